"""What the table tells a player: what to do next, and what to think twice about."""

from collections.abc import Sequence

from engine.core.events import Event
from engine.core.words import counted, sentence
from engine.games.attack.events import End, Move, Place
from engine.games.attack.game import GAME
from engine.games.attack.rules.scoring import prospect, standing
from engine.games.attack.state import STALL_TURNS, STALL_WARNING_TURNS, Phase, State, opponent
from game.tables.attack.action_words import exactly
from game.tables.attack.consequences import is_breach
from game.tables.attack.input import Selection
from game.tables.attack.previews import preview_of
from game.tables.attack.taps import Taps
from game.tables.table import Caution

_VERBS = {"place": "place a tile", "move": "move", "draw": "draw", "steal": "steal", "discard": "discard"}


def prompt(selection: Selection) -> str:
    if selection.screen.waiting_for:
        return sentence(selection.screen.waiting_for)
    if selection.opening_cell is not None:
        return "Now choose a tile to return to the deck."
    if selection.token_picked:
        return "Choose where to move."
    if selection.tile is not None:
        if fits := selection.fits():
            return (
                "Choose a cell, or rotate the tile."
                + "\nDots are actions." * (selection.state.phase is not Phase.SETUP)
                if any(fits.values())
                else "Rotate the tile until it fits."
            )
        can_discard = any(action.verb == "discard" for action in selection.legal)
        return "This tile fits nowhere in reach." + " You may discard it." * can_discard
    if selection.state.phase is Phase.SETUP:
        return "Pick a tile to place above or below the centre."
    return _choices(selection.legal)


def tap_prompt(taps: Taps) -> str:
    """An action that is being tried is said in full, with what it costs."""
    state, action = taps.state, taps.aimed
    if not taps.busy and state.phase is not Phase.SETUP:
        # A large pool pushes the dots that say so out of sight.
        return f"{counted(state.turn.actions_left, 'action')}: {prompt(taps).lower()}"
    if action is None:
        return "Tap a cell to try the tile there." if taps.cell is None and taps.fits() else prompt(taps)
    words = exactly(action)
    if isinstance(action, Place):
        words += f", for {counted(state.board.sites(state.active.token)[action.cell], 'action')}"
    elif isinstance(action, Move) and is_breach(state, preview_of(state, action).after):
        words += ", and breach the firewall"
    return sentence(words + "?")


def _choices(legal: Sequence[Event]) -> str:
    verbs = {action.verb for action in legal}
    *others, last = [words for verb, words in _VERBS.items() if verb in verbs] or ["end your turn"]
    return sentence(f"{', '.join(others)} or {last}" if others else last)


def warning(state: State) -> str | None:
    if state.phase is Phase.ENDGAME:
        return "Final turn! The game ends after it."
    if state.phase is Phase.PLAY and state.turn.quiet and state.turn.quiet_before >= STALL_WARNING_TURNS:
        left = counted(STALL_TURNS - state.turn.quiet_before, "more quiet turn")
        return f"{left} will end the game."
    return None


def caution(state: State, event: Event) -> Caution | None:
    after, player = GAME.apply(state, event), event.actor
    warnings = []
    if is_breach(state, after):
        warnings.append(
            "Your token becomes your Exploit and stays here for good. The best path from here has "
            f"{counted(prospect(after, player).own, f'{player} segment')} so far."
        )
    # A final turn ends the game whatever is done in it, so only giving it up is worth a question.
    by_choice = state.phase is Phase.PLAY or isinstance(event, End)
    ours, theirs = standing(after, player), standing(after, opponent(player))
    if (
        after.phase in (Phase.ENDGAME, Phase.OVER)
        and after.ended_by != "resign"
        and by_choice
        and ours < theirs
    ):
        when = "at once" if after.phase is Phase.OVER else f"after {opponent(player)}'s final turn"
        gap = f"{ours[0]} to {theirs[0]}" if ours[0] != theirs[0] else "on the tie-break"
        return Caution(
            "End the game while behind?",
            " ".join([*warnings, f"The game ends {when}, and you are behind, {gap}."]),
            "End it",
        )
    return Caution("Breach the firewall here?", warnings[0], "Breach") if warnings else None
