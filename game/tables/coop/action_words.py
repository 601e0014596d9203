"""Each action in plain words: as an instruction, and as an account of what somebody does."""

from engine.core.events import Event
from engine.core.words import counted, listed
from engine.games.coop import events
from engine.games.coop.cards import HIDDEN, SYSADMIN, named
from engine.games.coop.state import State
from engine.games.coop.world import COLOUR_OF
from game.tables.table import Wording
from game.tables.view import Names

MOVES = {
    "direct": "Direct Connection",
    "ssh": "SSH Jump",
    "reverse": "Reverse Connection",
    "tunnel": "Secure Tunnel",
    "join": "Join a pawn",
    "hop": "Hop from the host",
}
KINDS = MOVES | {
    "role": "Choose a role",
    "install": "Install a host",
    "remove": "Remove malware",
    "give": "Share a card",
    "take": "Share a card",
    "patch": "Develop a patch",
    "store": "Store Event",
    "end": "End turn",
    "discard": "Discard",
    "pass": "Continue",
    "mute": "Do not ask again this turn",
    "vpn": "VPN",
    "search": "Dark Web Search",
    "order": "Put a card next",
    "keep": "Leave the rest as they lie",
    "grant": "Government Grant",
    "holiday": "Holiday Weekend",
    "harden": "Harden Data Center",
}


def wording(action: Event, names: Names) -> Wording:
    match action:
        case events.Vpn(place=place, pawn=str(pawn)):
            return Wording.of("play", "plays", f"VPN, sending {names[pawn]}'s pawn to {named(place)}")
        case events.Join(place=place, pawn=str(pawn)):
            return Wording.of("send", "sends", f"{names[pawn]}'s pawn to join the one in {named(place)}")
        case events.Travel(place=place, pawn=str(pawn)):
            return Wording.of(
                "move", "moves", f"{names[pawn]}'s pawn to {named(place)} by {MOVES[action.verb]}"
            )
        case events.Direct(place=place):
            return Wording.of("follow", "follows", f"the link to {named(place)}")
        case events.Ssh(place=place):
            return Wording.of("make", "makes", f"an SSH Jump to {named(place)}")
        case events.Reverse(place=place):
            return Wording.of("make", "makes", f"a Reverse Connection to {named(place)}")
        case events.Tunnel(place=place):
            return Wording.of("take", "takes", f"a Secure Tunnel to {named(place)}")
        case events.Join(place=place):
            return Wording.of("join", "joins", f"the pawn in {named(place)}")
        case events.Vpn(place=place):
            return Wording.of("play", "plays", f"VPN, to {named(place)}")
        case events.Hop(place=place, card=card):
            return Wording.of("hop", "hops", f"to {named(place)}, spending {named(card)}")
        case events.ChooseRole(role=role):
            return Wording.of("choose", "chooses", f"the {named(role)}")
        case events.Install(origin=origin):
            return Wording.of("install", "installs", f"a Secure Host{_moved_from(origin)}")
        case events.Remove(colour=colour):
            return Wording.of("remove", "removes", f"{colour} malware")
        case events.Give(card=card, partner=partner):
            return Wording.of("give", "gives", f"{named(card)} to {names[partner]}")
        case events.Take(card=card, partner=partner):
            return Wording.of("take", "takes", f"{named(card)} from {names[partner]}")
        case events.Patch(places=cards):
            return Wording.of("develop", "develops", f"the {COLOUR_OF[cards[0]]} patch")
        case events.Store(card=card):
            return Wording.of("store", "stores", f"{named(card)}")
        case events.End():
            return Wording.of("end", "ends", "the turn")
        case events.Discard(card=card):
            return Wording.of("discard", "discards", f"{named(card)}")
        case events.Pass():
            return Wording.of("play", "plays", "no Event")
        case events.Mute():
            return Wording.of("play", "plays", "no more Events this turn")
        case events.Search():
            return Wording.of("play", "plays", "Dark Web Search")
        case events.Order(place=place):
            card = "a card" if place == HIDDEN else named(place)
            return Wording.of("put", "puts", f"{card} next in the Infection deck")
        case events.Keep():
            return Wording.of("leave", "leaves", "the rest as they lie")
        case events.Grant(place=place, origin=origin):
            return Wording.of("play", "plays", f"Government Grant on {named(place)}{_moved_from(origin)}")
        case events.Holiday():
            return Wording.of("play", "plays", "Holiday Weekend")
        case events.Harden(place=place):
            return Wording.of("play", "plays", f"Harden Data Center on {named(place)}")
        case events.InfectionShuffle():
            return Wording.of("shuffle", "shuffles", "the Infection cards")
        case events.RoleDeal():
            return Wording.of("deal", "deals", "the roles")
        case events.Deal():
            return Wording.of("deal", "deals", "the Player cards")
    raise ValueError(f"no words for {action!r}")


def account(action: Event, before: State, names: Names) -> str:
    """Fuller than the `wording`, since it is read when the table no longer shows where, or at what cost."""
    words = wording(action, names).account
    if action.actor not in before.seats:
        return words
    me = before.member(action.actor)
    match action:
        case events.Join(place=place):
            there = listed((names[each.seat] for each in before.team if each.place == place), "and")
            moves = f"moves {names[action.pawn]}'s pawn to join" if action.pawn else "joins"
            return f"{moves} {there} in {named(place)}"
        case events.Travel() if card := action.fare(before.member(action.traveller).place):
            return f"{words}, spending {named(card)}"
        case events.Install(origin=origin):
            return f"installs a Secure Host in {named(me.place)}{_moved_from(origin)}"
        case events.Remove(colour=colour):
            thorough = me.role == SYSADMIN or colour in before.patched
            count = before.count_at(me.place, colour) if thorough else 1
            return f"removes {counted(count, colour + ' cube')} from {named(me.place)}"
        case events.Patch(places=cards):
            return f"{words}, spending {listed(map(named, cards), 'and')}"
        case events.Store():
            return f"{words} from the discards"
        case events.Keep():
            return "leaves the rest of the Infection cards as they lie"
    return words


def _moved_from(origin: str | None) -> str:
    return f", moving the host from {named(origin)}" if origin else ""
