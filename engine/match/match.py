"""One game from its deal on: its history, and the journal of everything that was done to it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random, SystemRandom
from typing import Any, Generic, assert_never

from engine.core.events import Event, action_notation
from engine.core.game import ONLOOKER, AnyGame, Game, Outcome
from engine.core.options import Options
from engine.core.registry import find_game
from engine.core.rules import S
from engine.core.words import listed, plain, printable, quoted
from engine.errors import IllegalActionError, UnreadableError
from engine.match.history import History, Position
from engine.match.journal import Acted, Edit, Entry, MadeMain, Redid, Rolled, Tagged, Undid, WentTo
from engine.match.tags import FAIR, PERSON, name_tag, read_tag, seat_tag


class Match(Generic[S]):
    def __init__(
        self, game: Game[S], options: Options, tags: Mapping[str, str], deal: tuple[Event, ...], state: S
    ) -> None:
        self.game = game
        self.options = options
        self.players = game.players(options)
        self.first_tags = {key: read_tag(key, value, self.players) for key, value in tags.items()}
        self.tags = dict(self.first_tags)
        self.history = History(deal, state)
        self.journal: list[tuple[Entry, S]] = []
        """Everything that was done, each with the state after it."""
        self.flaw: str | None = None
        """Why the file that this came from could be read only in part."""
        self.on_change: Callable[[], None] | None = None

    @property
    def state(self) -> S:
        return self.history.current.state

    @property
    def to_move(self) -> str | None:
        return self.state.mover

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def shown(self) -> Position[S]:
        """What stands for the game: the main line's end if that is finished, else the current position."""
        main = self.history.main
        return self.history.current if main.state.mover else main

    @property
    def fair(self) -> bool:
        return self.tags.get("undo") == FAIR

    def name(self, player: str) -> str:
        """What to call the player on a screen."""
        return printable(self.tags.get(name_tag(player), "")).strip() or player.capitalize()

    def seat(self, player: str) -> str:
        return self.tags.get(seat_tag(player), PERSON)

    def result(self, position: Position[S] | None = None) -> str:
        """How the game stands, in a few words."""
        state = (position or self.history.current).state
        outcome = self.game.outcome(state)
        if outcome is None:
            return f"{self.name(state.mover or '')} to move"
        return self.game.verdict(outcome, self.name)

    def legal(self) -> list[str]:
        return sorted(map(action_notation, self.game.legal(self.history.current.state)))

    def play(self, action: Event | str) -> None:
        """Take an action, given as an event or in notation, and roll whatever chance it calls for."""
        state = self.history.current.state
        if isinstance(action, str):
            action = _read(self.game, action, state.mover or self.players[0])
        elif not isinstance(action, Event):
            raise UnreadableError(
                f"an action is a line of notation, such as legal() lists, not {action!r:.40}"
            )
        state = self.game.apply(state, action)
        self.add([(action, state), *(self._chance_after(action, state) if state.chance_due else ())])

    def _chance_after(self, action: Event, state: S) -> list[tuple[Event, S]]:
        here, steps = self.history.current, []
        # An action that was undone comes out as it did before, so undo cannot reroll a shuffle.
        for event in next(
            (each.events[1:] for each in self.history.children(here) if each.action == action), ()
        ):
            state = self.game.apply(state, event)
            steps.append((event, state))
        return steps + roll_chance(self.game, state, dice(self.tags.get("seed"), here.depth + 1))

    def add(self, steps: list[tuple[Event, S]]) -> None:
        """Record an action and its chance events, each with the state that the rules gave for it."""
        events: tuple[Event, ...] = ()
        for event, state in steps:
            self.journal.append((Rolled(event) if events else Acted(event), state))
            events += (event,)
        self.history.add(events, state)
        if self.on_change:
            self.on_change()

    def undo_refusal(self, position: Position[S]) -> str | None:
        """Why the action that led to this position may not be taken back."""
        if position.parent is None:
            return "there is nothing to undo"
        if self.fair and self.game.reveals(position.parent.state, position.state):
            return "undo is fair in this game, and that action revealed something hidden"
        return None

    def undo(self) -> None:
        self.edit(Undid())

    def redo(self) -> None:
        self.edit(Redid())

    def go_to(self, number: int) -> None:
        self.edit(WentTo(number))

    def make_main(self, number: int) -> None:
        self.edit(MadeMain(number))

    def set_tag(self, key: str, value: str) -> None:
        self.edit(Tagged(key, read_tag(key, value, self.players)))

    def edit(self, entry: Edit) -> None:
        match entry:
            case Undid():
                if reason := self.undo_refusal(self.history.current):
                    raise IllegalActionError(reason)
                self.history.undo()
            case Redid():
                self.history.redo()
            case WentTo(number):
                self.history.go_to(number)
            case MadeMain(number):
                self.history.make_main(number)
            case Tagged(key, value):
                self.tags[key] = read_tag(key, value, self.players)
            case _:
                assert_never(entry)
        self.journal.append((entry, self.state))
        if self.on_change:
            self.on_change()

    def seen(self, position: Position[S], player: str | None) -> S:
        """The position as the player sees it. None stands for someone who may see everything."""
        return position.state if player is None else self.game.view(position.state, player)

    def seen_events(self, position: Position[S], player: str | None) -> tuple[Event, ...]:
        """The events that led to the position, likewise."""
        if player is None:
            return position.events
        return tuple(self.game.view_event(event, player) for event in position.events)

    def describe(self, at: Position[S] | int | None = None, player: str | None = None) -> dict[str, Any]:
        """The position after `at` actions, or the current one, as JSON. With `player`, as they see it."""
        player = player if player in (None, ONLOOKER) else self.read_seat(player)
        seen = self.seen(at if isinstance(at, Position) else self.position(at), player)
        legal = self.game.legal(seen) if player in (None, seen.mover) else ()
        return self.game.describe(seen) | {"legal": sorted(map(str, legal))}

    def read_seat(self, typed: object) -> str:
        if (seat := plain(str(typed))) not in self.players:
            raise UnreadableError(f"{quoted(str(typed))} is not {listed(self.players)}")
        return seat

    def position(self, at: int | None = None) -> Position[S]:
        current = self.history.current
        if at is None:
            return current
        if at not in range(current.depth + 1):
            raise UnreadableError(f"there is no position {at!r}: this game runs from 0 to {current.depth}")
        return current.line()[at]

    def __reduce__(self) -> tuple[object, ...]:
        """A copy replays the journal, since a long line of positions is too deep to copy by recursion."""
        root = self.history.root
        start = (self.game.name, self.options, self.first_tags, root.events, root.state)
        return _rebuilt, (*start, self.journal, self.flaw)


def _rebuilt(
    name: str,
    options: Options,
    tags: Mapping[str, str],
    deal: tuple[Event, ...],
    state: S,
    journal: list[tuple[Entry, S]],
    flaw: str | None,
) -> Match[S]:
    match, steps = Match(find_game(name), options, tags, deal, state), []
    for entry, after in journal:
        if isinstance(entry, Acted | Rolled):
            steps.append((entry.event, after))
            if not after.chance_due:
                match.add(steps)
                steps = []
        else:
            match.edit(entry)
    match.flaw = flaw
    return match


@lru_cache(maxsize=4096)
def _read(game: AnyGame, action: str, mover: str) -> Event:
    text = plain(action)
    return game.parse(text if ":" in text else f"{mover}: {text}")


def dice(seed: str | None, depth: int) -> Random:
    return Random(f"{seed}/{depth}") if seed else SystemRandom()


def roll_chance(game: Game[S], state: S, rng: Random) -> list[tuple[Event, S]]:
    steps = []
    while state.chance_due:
        event = game.roll(state, rng)
        state = game.apply(state, event)
        steps.append((event, state))
    return steps
