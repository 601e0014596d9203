"""The buttons of a game in play. Each shows what the live game offers, and sends it an intent."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.live import intents
from engine.live.shared_screen import SharedScreen
from game.ui.widgets import Command

UNDO_KEYS, _REDO_KEYS = ("ctrl+z", "z", "u"), ("ctrl+y", "ctrl+shift+z", "y")
OPENING_HANDS = "From now on everybody sees every hand and search, the computer too. This cannot be undone."


class Steady:
    """Keeps buttons in sight while an action is shown, so that they neither blink nor tell how it ends."""

    def __init__(self, refuse: Callable[[str], object]) -> None:
        self._refuse = refuse
        self._in_sight: dict[str | None, set[str]] = {}

    def __call__(self, commands: Sequence[Command], player: str | None, *, settled: bool) -> list[Command]:
        held = set() if settled else self._in_sight.get(player, set())
        steady = [
            each._replace(act=partial(self._refuse, each.refusal), refusal=None)
            if each.refusal and each.label in held
            else each
            for each in commands
        ]
        self._in_sight[player] = {each.label for each in steady if not each.refusal}
        return steady


def undo(shared: SharedScreen, player: str | None) -> Command:
    offer = shared.view.undo
    # Of two panels, the keys speak for the one whose action it was.
    keys = UNDO_KEYS if player is None or offer.seat in (None, player) else ()
    refusal = offer.refusal or (None if shared.seats else _not_here(shared, offer.seat))
    return Command("Undo", partial(shared.take_back, player), "", keys, refusal, icon="undo")


def redo(shared: SharedScreen) -> Command:
    offer = shared.view.redo
    refusal = offer.refusal or _not_here(shared, offer.seat)
    return Command("Redo", shared.redo, "", _REDO_KEYS, refusal, icon="redo")


def _not_here(shared: SharedScreen, seat: str | None) -> str | None:
    return f"that is for {shared.live.match.name(seat)} to do" if seat and seat in shared.elsewhere else None


def pause(shared: SharedScreen) -> list[Command]:
    if not (shared.view.clocks and shared.seats):
        return []
    over = None if shared.live.match.to_move else "the game is over"
    stop = partial(shared.send, None, intents.Pause(True))
    return [Command("Pause", stop, "", ("p",), over, icon="pause")]


def hint(shared: SharedScreen, ask: Callable[[], object]) -> Command:
    refusal = shared.live.match.hint_refusal or shared.waiting_for or shared.view.hint_refusal
    return Command("Hint", ask, "", ("h",), refusal, icon="hint")


def draw_cards(shared: SharedScreen) -> Command | None:
    if (seat := shared.view.draws_next) is None:
        return None
    draw = partial(shared.send, seat, intents.Draw())
    return Command(
        "Draw cards", draw, "This ends the turn.", ("c",), _not_here(shared, seat), "draw", primary=True
    )


def can_open_hands(shared: SharedScreen) -> bool:
    match = shared.live.match
    shut = not match.hands_opened and match.game.with_open_hands(match.state) != match.state
    return shut and bool(shared.seats)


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
            tip = f"Ask {name} only after a Discovery or a new Event. They can still play one."
            found[seat] = False, Command("Hold until I say", switch, tip, ("o",), key="hold")
    return found
