"""The buttons of a game in play. Each shows what the live game offers, and sends it an intent."""

from collections.abc import Callable
from functools import partial

from engine.live import intents
from engine.live.shared_screen import SharedScreen
from game.ui.widgets import Command

UNDO_KEYS, _REDO_KEYS = ("ctrl+z", "z", "u"), ("ctrl+y", "ctrl+shift+z", "y")


def undo_and_redo(shared: SharedScreen, player: str | None) -> list[Command]:
    undo, redo = shared.view.undo, shared.view.redo
    # Of two panels, the keys speak for the one whose action it was.
    keys = UNDO_KEYS if player is None or undo.seat in (None, player) else ()
    return [
        Command("Undo", partial(shared.take_back, player), "", keys, undo.refusal, icon="undo"),
        Command("Redo", shared.redo, "", _REDO_KEYS, redo.refusal, icon="redo"),
    ]


def pause(shared: SharedScreen) -> list[Command]:
    if not (shared.view.clocks and shared.seats):
        return []
    over = None if shared.live.match.to_move else "the game is over"
    stop = partial(shared.send, None, intents.Pause(True))
    return [Command("Pause", stop, "Stop the clocks, and cover the table.", ("p",), over, icon="pause")]


def hint(shared: SharedScreen, ask: Callable[[], object]) -> Command:
    refusal = shared.live.match.hint_refusal or shared.waiting_for or shared.view.hint_refusal
    return Command("Hint", ask, "", ("h",), refusal, icon="hint")


def draw_cards(shared: SharedScreen) -> Command | None:
    if (seat := shared.view.draws_next) is None:
        return None
    draw = partial(shared.send, seat, intents.Draw())
    return Command("Draw cards", draw, "End the turn, and draw two cards.", ("c",), key="draw", primary=True)


def holds(shared: SharedScreen) -> dict[str, tuple[bool, Command]]:
    """For each person, whether they are holding, and the command that changes it."""
    match, found = shared.live.match, {}
    for seat in shared.seats if match.to_move else ():
        name, holding = match.name(seat), seat in shared.view.holding
        switch = partial(shared.send, seat, intents.Hold(not holding))
        if holding:
            tip = f"{name} is not being asked about Events. Press to be asked again."
            found[seat] = True, Command("Held", switch, tip, key=f"release:{seat}")
        else:
            tip = f"Do not ask {name} about Events until they say otherwise. They can still play one."
            found[seat] = False, Command("Hold until I say", switch, tip, ("o",), key="hold")
    return found
