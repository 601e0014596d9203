"""Actions in plain words."""

from engine.games.coop.cards import HIDDEN, named
from engine.games.coop.state import State
from engine.games.coop.world import COLOURS
from game.tables.table import Sight
from game.tables.wording import instruction

_PHRASES = {
    "role": "choose the {0}",
    "direct": "follow the link to {rest}",
    "ssh": "make an SSH Jump to {rest}",
    "reverse": "make a Reverse Connection to {rest}",
    "tunnel": "take a Secure Tunnel to {rest}",
    "join": "join the pawn in {rest}",
    "vpn": "play VPN, to {rest}",
    "hop": "hop to {0}, spending {2}",
    "install": "install a Secure Host {rest}",
    "remove": "remove {0} malware",
    "give": "give {rest}",
    "take": "take {rest}",
    "patch": "develop a patch",
    "store": "store {0}",
    "end": "end the turn",
    "discard": "discard {0}",
    "pass": "play no Event",
    "mute": "play no more Events this turn",
    "search": "play Dark Web Search",
    "order": "put {0} next in the Infection deck",
    "keep": "leave the rest as they lie",
    "grant": "play Government Grant on {rest}",
    "holiday": "play Holiday Weekend",
    "harden": "play Harden Data Center on {0}",
}
_AS_WRITTEN = {word: word for word in ("for", "from", "to", *COLOURS)} | {HIDDEN: "a card"}


def deed(sight: Sight[State], notation: str) -> str:
    known = _AS_WRITTEN | dict(sight.names)
    return instruction(notation, _PHRASES, lambda word: known.get(word) or named(word))
