"""The buttons under the map, and the data centers as things to press."""

from engine.core.events import Event
from engine.core.words import counted
from engine.games.coop import events
from engine.games.coop.cards import MANAGER, named
from engine.games.coop.distances import distances
from engine.games.coop.game import GAME
from engine.games.coop.phases import WINDOWS
from engine.games.coop.state import State, cards_needed
from engine.games.coop.world import PLACES
from game.tables.coop import board
from game.tables.coop.layout import target_rect
from game.tables.coop.piles import near_the_top
from game.tables.coop.tooltips import about_place
from game.tables.picker import Picker
from game.tables.table_screen import TableScreen
from game.ui import theme
from game.ui.scene import Scene
from game.ui.widgets import Command

_NO_ACTIONS = "it is not the time for actions"
_FREE = (events.Direct, events.Tunnel, events.Join)
_NEED_CARDS = ("share", "install", "patch")


def buttons(state: State, picker: Picker, screen: TableScreen, hold: Command | None) -> list[Command]:
    if state.phase in WINDOWS and not state.search.seat:
        waiting = screen.waiting_for or ""
        go_on = picker.command("pass", "Continue", "Play no Event now.", "c", waiting)
        mute = picker.command("mute", "Do not ask again this turn", "Pass until the next turn.", "n", waiting)
        return [*([hold] if hold else []), mute, go_on._replace(primary=True)]
    me = state.member(state.turn.seat)
    blocked = screen.waiting_for or ("" if state.taking_actions else _NO_ACTIONS)

    def objection(action: Event) -> str:
        return blocked or GAME.refusal(state, action) or ""

    here, patch = named(me.place), f"{cards_needed(me)} cards of one unpatched colour"
    unshared = f"two players must be together, with the {here} card or the Security Researcher among them"
    found = [
        picker.command(key, label, tip, key[0], blocked or refusal, secret=not blocked and key in _NEED_CARDS)
        for key, label, tip, refusal in (
            ("remove", "Remove malware", "Take a cube from here.", f"{here} is clean"),
            ("share", "Share a card", "Give a card to a player who is here, or take one.", unshared),
            ("install", "Install a host", "Put a Secure Host here.", objection(events.Install(me.seat))),
            ("patch", "Develop a patch", f"Spend {patch}.", f"a patch takes {patch}, at a Secure Host"),
            ("end", "End turn", "Give up the actions that are left, and draw.", ""),
        )
    ]
    if me.role == MANAGER:
        refusal = objection(events.Store(me.seat, ""))
        found.insert(-1, picker.command("store", "Store Event", "Take back a discarded Event.", "o", refusal))
    return found


def free_costs(picker: Picker) -> dict[str, int]:
    """The actions that it takes to get the mover's own pawn to each place with no card."""
    costs: dict[str, int] = {}
    for path in () if picker.pressed and not picker.private else picker.paths:
        free = [move for move in path.events if isinstance(move, _FREE) and not move.pawn]
        if len(free) == len(path.events):
            costs.setdefault(free[-1].place, len(free))
    return costs


def draw_targets(scene: Scene, state: State, picker: Picker, screen: TableScreen) -> None:
    steps = distances(state.hosts)[state.member(state.turn.seat).place]
    threatened = near_the_top(state)
    for place in PLACES:
        key = f"place:{place}"
        refusal = None
        if picker.pressed:
            refusal = f"{named(place)} is not among the choices"
        elif screen.can_act and not state.taking_actions:
            refusal = _NO_ACTIONS
        elif screen.can_act and steps[place]:
            refusal = (
                f"{named(place)} is {counted(steps[place], 'action')} away, and no card of yours is enough"
            )
        tip = about_place(state, place, place in threatened)
        hot = picker.piece(scene, key, target_rect(place), tip, refusal)
        # Where a press leads depends on the cards, so a map that others watch does not show it.
        pressed = () if picker.private else picker.pressed
        if hot or key in pressed:
            board.ring(scene, place, theme.STARK)
        elif pressed and key in picker.next:
            board.ring(scene, place, theme.GREEN)


def draw_chosen_route(scene: Scene, state: State, picker: Picker) -> None:
    path = picker.path_under(scene.hot)
    moves = [move for move in (path.events if path else ()) if isinstance(move, events.Travel | events.Hop)]
    if moves and (not picker.private or all(isinstance(move, _FREE) for move in moves)):
        start = state.member(moves[0].traveller).place
        board.draw_route(scene, [start, *(move.place for move in moves)])
