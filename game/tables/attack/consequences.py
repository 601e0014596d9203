"""What the game did by itself after an action, in sentences."""

from engine.games.attack.state import Phase, PlayerPhase, State, both_opened
from game.tables.view import Names


def is_breach(before: State, after: State) -> bool:
    return before.active.phase is PlayerPhase.ATTACK and after.side(before.active.player).exploit is not None


def sentences(before: State, after: State, names: Names) -> list[str]:
    was, now = before.active, after.side(before.active.player)
    name, told = names[was.player], []
    if not both_opened(before):
        told += ["Both hands are turned face up."] * both_opened(after)
    elif len(after.deck) < len(before.deck):
        told += [f"{name} gets tile {tile}." for tile in now.pool if tile not in was.pool]
        told += ["The deck is empty."] * (not after.deck)
    if is_breach(before, after):
        told.append(f"{name} breaches the firewall.")
    if now.phase is PlayerPhase.GHOST and was.phase is not PlayerPhase.GHOST:
        told.append(f"{name}'s Ghost leaves the Exploit.")
    if after.phase is Phase.ENDGAME and before.phase is not Phase.ENDGAME:
        told.append(f"{names[after.active.player]} has the final turn.")
    return told
