"""The buttons under the map, and the data centers as things to press."""

from collections.abc import Mapping, Sequence
from functools import partial

from engine.core.events import Event
from engine.core.words import counted
from engine.games.coop import events
from engine.games.coop.cards import HELP_DESK, MANAGER, named
from engine.games.coop.distances import distances
from engine.games.coop.game import GAME
from engine.games.coop.phases import WINDOWS
from engine.games.coop.state import State, cards_needed
from engine.games.coop.world import PLACES
from game.tables.coop import board
from game.tables.coop.layout import PROMPT, target_rect
from game.tables.coop.piles import near_the_top
from game.tables.coop.tooltips import about_place, offer, place_name
from game.tables.picker import Picker
from game.tables.table_screen import TableScreen
from game.tables.view import TableView
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, keys_only

_NO_ACTIONS = "it is not the time for actions"
_FREE = (events.Direct, events.Tunnel, events.Join)
_NEED_CARDS = ("share", "install", "patch")


def buttons(state: State, picker: Picker, screen: TableScreen, hold: Command | None) -> list[Command]:
    if state.phase in WINDOWS and not state.search.seat:
        waiting = screen.waiting_for or ""
        go_on = picker.command("pass", "Continue", "", "c", waiting)
        mute = picker.command("mute", "Do not ask again this turn", "", "n", waiting)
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
            ("remove", "Remove malware", "", f"{here} is clean"),
            ("share", "Share a card", "Give a card to a player who is here, or take one.", unshared),
            ("install", "Install a host", "Put a Secure Host here.", objection(events.Install(me.seat))),
            ("patch", "Develop a patch", f"Spend {patch}.", f"a patch takes {patch}, at a Secure Host"),
            ("end", "End turn", "", ""),
        )
    ]
    if me.role == MANAGER:
        refusal = objection(events.Store(me.seat, ""))
        found.insert(-1, picker.command("store", "Store Event", "Take back a discarded Event.", "o", refusal))
    return found


def draw_buttons(scene: Scene, commands: Sequence[Command]) -> Rect:
    """At the right of the prompt, each as wide as its words. Returns the room that is left."""
    keys_only(scene, *(command for command in commands if command.refusal))
    shown = [command for command in commands if not command.refusal]
    widths = [
        text_width(command.label, theme.SMALL, True) + 48 + 24 * bool(command.icon) for command in shown
    ]
    x = left = PROMPT.right - sum(widths) - 8 * (len(widths) - 1)
    for command, width in zip(shown, widths, strict=True):
        button(scene, command, Rect(x, PROMPT.y + 1, width, PROMPT.h - 2), size=theme.SMALL)
        x += width + 8
    return PROMPT._replace(w=left - 16 - PROMPT.x)


def stops_for_events(holds: Mapping[str, tuple[bool, Command]]) -> Command:
    """One switch for everybody at the screen."""
    stopping = [switch for holding, switch in holds.values() if not holding]
    switches = stopping or [switch for _, switch in holds.values()]
    label = "Ask about Events only at key moments" if stopping else "Ask about Events at every card"
    refusal = None if holds else "nobody here is asked"
    return Command(label, lambda: [each.act() for each in switches], "", (), refusal, "stops", icon="pause")


def free_costs(picker: Picker) -> dict[str, int]:
    """The actions that it takes to get to each place with no card: for the pawn picked, or the mover's."""
    costs: dict[str, int] = {}
    picked = picker.pressed[0] if picker.pressed and not picker.private else ""
    for path in picker.paths:
        free = [move for move in path.events if isinstance(move, _FREE)]
        if len(free) == len(path.events) and picked == (f"pawn:{free[0].pawn}" if free[0].pawn else ""):
            costs.setdefault(free[-1].place, len(free))
    return costs


def draw_targets(scene: Scene, view: TableView[State], picker: Picker, screen: TableScreen) -> None:
    state = view.state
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
        if key == scene.hot and (path := picker.path_under(key)) and path.presses[-1].tip:
            tip = f"{path.presses[-1].tip}."
        hot = offer(scene, picker, key, target_rect(place), place_name(view, place), tip, refusal)
        # Where a press leads depends on the cards, so a map that others watch does not show it.
        pressed = () if picker.private else picker.pressed
        if hot or key in pressed:
            board.ring(scene, place, theme.STARK)
        elif pressed and key in picker.next and len(picker.next) < len(PLACES) / 2:
            board.ring(scene, place, theme.GREEN)


def offer_pawns(scene: Scene, view: TableView[State], picker: Picker) -> None:
    """Those of others, to the Help Desk Manager."""
    state = view.state
    if not (state.taking_actions and picker.paths and state.member(state.turn.seat).role == HELP_DESK):
        return
    for seat, rect in board.pawn_rects(state).items():
        key, name = f"pawn:{seat}", f"{view.names[seat]}'s pawn"
        if seat != state.turn.seat and picker.pressed in ([], [key]):
            hot = offer(scene, picker, key, rect, name, "Pick it, and then where it goes.")
            if hot or (picker.pressed and not picker.private):
                scene.disc(rect.centre, rect.w / 2 + 4, None, theme.STARK, 3)


def pawn_buttons(view: TableView[State], picker: Picker) -> list[Command]:
    """The same, where a pawn is too small to press."""
    return [
        Command(f"Move {name}", partial(picker.press, key), "Then pick where the pawn goes.", key=key)
        for seat, name in view.names.items()
        if (key := f"pawn:{seat}") in picker.next
    ]


def draw_chosen_route(scene: Scene, state: State, picker: Picker) -> None:
    path = picker.path_under(scene.hot)
    moves = [move for move in (path.events if path else ()) if isinstance(move, events.Travel | events.Hop)]
    if moves and (not picker.private or all(isinstance(move, _FREE) for move in moves)):
        start = state.member(moves[0].traveller).place
        board.draw_route(scene, [start, *(move.place for move in moves)])
