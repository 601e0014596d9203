"""The ways in which the player whose turn it is could bring a pawn to each place."""

from engine.games.coop.events import Hop, Travel
from engine.games.coop.game import GAME
from engine.games.coop.phases import MOVE_VERBS
from engine.games.coop.state import State

Route = tuple[Travel | Hop, ...]


def routes(state: State, pawn: str) -> list[tuple[Route, str | None]]:
    """Each with the card that it costs, the shortest first.

    Every single move is listed. A longer route spends at most one card, and only if that saves an action.
    """
    seat, home = state.turn.seat, state.member(pawn).place
    found: list[tuple[Route, str | None]] = []
    reached: set[tuple[str, str | None]] = {(home, None)}
    frontier: list[tuple[Route, str | None, State]] = [((), None, state)]
    for _ in range(state.turn.actions_left):
        steps = [
            ((*route, move), spent or card, before)
            for route, spent, before in frontier
            for move in GAME.offered(before, seat, MOVE_VERBS)
            if isinstance(move, Travel | Hop) and move.traveller == pawn
            if not ((card := move.fare(before.member(pawn).place)) and spent)
        ]
        frontier = []
        for route, spent, before in sorted(steps, key=lambda step: step[1] is not None):
            move = route[-1]
            new = (move.place, None) not in reached and (move.place, spent) not in reached
            if new or len(route) == 1:
                found.append((route, spent))
            if new:
                reached.add((move.place, spent))
                frontier.append((route, spent, GAME.handlers[move.verb].effect(before, move)))
    return found
