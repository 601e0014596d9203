"""A position as JSON, and as a diagram in text."""

from typing import Any

from engine.core.words import counted
from engine.games.coop.cards import HIDDEN, named
from engine.games.coop.rules.clues import layers
from engine.games.coop.state import LOSING_OUTBREAKS, Member, State, Turn
from engine.games.coop.world import COLOURS, PLACES


def patch_status(state: State, colour: str) -> str:
    return (
        "eradicated" if state.is_eradicated(colour) else "patched" if colour in state.patched else "unpatched"
    )


def _cubes(state: State) -> dict[str, dict[str, int]]:
    return {place: counts for place in sorted(PLACES) if (counts := state.cubes_at(place))}


def _describe_member(member: Member) -> dict[str, Any]:
    described: dict[str, Any] = {"role": member.role, "place": member.place, "hand": list(member.hand)}
    if HIDDEN in member.hand:
        known = [card for card in member.hand if card != HIDDEN]
        described |= {"hand": None, "hand_size": len(member.hand), "known_cards": known}
    return described


def _describe_turn(turn: Turn) -> dict[str, Any]:
    return {
        "hopped": turn.hopped,
        "drawn": turn.drawn,
        "discoveries_due": turn.discoveries_due,
        "intensify_due": turn.intensify_due,
        "infections": turn.turned,
        "passed": list(turn.passed),
        "muted": list(turn.muted),
    }


def describe(state: State) -> dict[str, Any]:
    return {
        "phase": str(state.phase),
        "to_move": state.mover,
        "turn": state.turn.number,
        "active": state.turn.seat if state.turn.number else None,
        "actions_left": state.turn.actions_left,
        "players": {member.seat: _describe_member(member) for member in state.team},
        "cubes": _cubes(state),
        "supply": dict(zip(COLOURS, state.supply, strict=True)),
        "patches": {colour: patch_status(state, colour) for colour in COLOURS},
        "hosts": list(state.hosts),
        "outbreaks": state.outbreaks,
        "discoveries": state.discoveries,
        "rate": state.rate,
        "deck_size": len(state.deck),
        "discards": list(state.discards),
        "stored": state.stored,
        "used_up": list(state.used_up),
        "infection_deck_size": len(state.infection_deck),
        "infection_discards": list(state.infection_discards),
        "hardened": list(state.hardened),
        "known_infections": [{"within": c.within, "cards": list(c.places)} for c in layers(state.clues)],
        "holiday": state.holiday,
        "searching": state.search.seat,
        "winner": state.ended_by and ("team" if state.ended_by == "patched" else "malware"),
        "ended_by": state.ended_by,
        "setup": {
            "discoveries": state.setup.discoveries,
            "open_hands": state.setup.open_hands,
            "choose_roles": state.setup.choose_roles,
        },
        "this_turn": _describe_turn(state.turn),
        "search_cards": None if HIDDEN in state.search.left else list(state.search.left),
        "search_size": len(state.search.left),
        "shown": list(state.shown),
        "glimpsed": [list(pair) for pair in state.glimpsed],
        "clues": [{"within": c.within, "cards": list(c.places), "known_to": c.known_to} for c in state.clues],
    }


def _names(cards: tuple[str, ...]) -> str:
    return ", ".join(map(named, cards)) or "none"


def diagram(state: State) -> str:
    turn = state.turn
    lines = [
        f"Turn {turn.number} ({turn.seat}), {state.phase}, {counted(turn.actions_left, 'action')} left",
        f"Outbreaks {state.outbreaks} of {LOSING_OUTBREAKS}, infection rate {state.rate}, "
        f"Discoveries {state.discoveries} of {state.setup.discoveries}, "
        f"{counted(len(state.deck), 'card')} in the deck",
        f"Secure Hosts: {_names(state.hosts)}",
    ]
    for colour, supply in zip(COLOURS, state.supply, strict=True):
        counts = sorted((-n, place) for place in PLACES if (n := state.count_at(place, colour)))
        infected = ", ".join(f"{named(place)} {-n}" for n, place in counts) or "clean"
        lines.append(f"{colour} ({patch_status(state, colour)}, {supply} in supply): {infected}")
    lines += [
        f"{m.seat} {named(m.role or 'no-role-yet')} in {named(m.place)}, holding: {_names(m.hand)}"
        for m in state.team
    ]
    lines += [f"Stored: {named(state.stored)}"] if state.stored else []
    lines += ["The next infection step is skipped"] if state.holiday else []
    lines += [
        f"Player discards: {_names(state.discards)}",
        f"Infection discards: {_names(state.infection_discards)}",
    ]
    lines += [f"Among the top {clue.within}: {_names(clue.places)}" for clue in layers(state.clues)]
    return "\n".join(lines)
