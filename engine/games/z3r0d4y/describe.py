"""A position as JSON, and as a diagram in text."""

from typing import Any

from engine.core.words import counted
from engine.games.z3r0d4y.cards import ADMIN, HIDDEN, SPOTS
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.state import Note, Phase, Player, Setup, State, Turn


def spelled(cards: tuple[str, ...]) -> str:
    return " ".join(cards).upper() or "none"


def note_text(note: Note) -> str:
    """Without its subject."""
    cards, known = spelled(note.cards), HIDDEN not in note.cards
    if note.kind == "scramble":
        return f"scrambled the credentials {'once' if note.amount == 1 else f'{note.amount} times'}"
    if note.kind != "hack":
        seen, name = cards if known else counted(len(note.cards), "card"), (note.target or "").title()
        return f"denied {name}, and saw {seen}" if note.kind == "deny" else f"saw {seen} of {name}, by Victor"
    truth = "" if note.matches is None else f"; {note.matches} matched"
    keys, target = cards if known else counted(len(note.cards), "key"), "the pile " * bool(note.target)
    return f"hacked {target}with {keys} for {note.amount} info" + f" (protected{truth})" * note.protected


def _shown(cards: tuple[str, ...]) -> list[str] | None:
    return None if HIDDEN in cards else list(cards)


def _describe_player(player: Player) -> dict[str, Any]:
    described: dict[str, Any] = {"score": player.score, "credits": player.credits, "spot": player.spot}
    if player.seat != ADMIN:
        described |= {"proxies": player.proxies, "cell": player.cell, "installed": dict(player.installed)}
        described |= {"personal_virus": player.personal, "next_turn": player.boon}
    return described


def _describe_note(note: Note) -> dict[str, Any]:
    described: dict[str, Any] = {"kind": note.kind, "round": note.round, "player": note.seat}
    if note.kind == "scramble":
        return described | {"n": note.amount}
    described |= {
        "target": note.target or "credentials",
        "cards": _shown(note.cards),
        "count": len(note.cards),
    }
    if note.kind == "hack":
        described |= {"payout": note.amount, "protected": note.protected, "matches": note.matches}
    return described


def _note_details(note: Note) -> dict[str, Any]:
    if note.kind == "hack":
        return {"hand": list(note.hand), "stacked": note.stacked}
    return {"credentials": _shown(note.cards)} if note.kind == "scramble" else {}


def _describe_setup(setup: Setup) -> dict[str, Any]:
    """The other components are on the table."""
    components = setup.components
    return {
        "advanced": setup.advanced,
        "first_game": setup.first_game,
        "round_limit": components.round_limit,
        "operations": {name: list(table) for name, table in components.tables.items()},
        "viruses": {name: list(price) for name, price in components.prices.items()},
    }


def _describe_turn(turn: Turn) -> dict[str, Any]:
    return {
        "number": turn.number,
        "seat": turn.seat,
        "unfired": list(turn.unfired),
        "boon": turn.boon,
        "tile_due": turn.tile_due,
        "actions_left": turn.actions_left,
        "used": turn.used,
        "exchanged": turn.exchanged,
        "remote_used": turn.remote_used,
        "repeats": turn.repeats,
    }


def describe(state: State) -> dict[str, Any]:
    layout, hack = state.layout, state.hack
    return {
        "phase": str(state.phase),
        "to_move": state.mover,
        "round": state.round,
        "marker": max(0, state.marker),
        "active": state.turn.seat if state.marker >= 0 else None,
        "actions_left": state.turn.actions_left if state.phase is Phase.OPERATE else None,
        "n_left": state.task.left or None,
        "target_score": state.target_score,
        "players": {player.seat: _describe_player(player) for player in state.players},
        "city": {
            cell: {
                "district": state.district(cell),
                "at": list(layout.places[cell]),
                "jack_in": cell in layout.entrances[1],
                "pawns": state.pawns_on(cell),
                "token": state.token_on(cell),
            }
            for cell in layout.cells
        },
        "track": {
            str(spot): [str(state.face(spot)), str(state.face(spot, hidden_side=True))] for spot in SPOTS
        },
        "operations": {
            name: {"stack": _shown(stack), "size": len(stack), "n": n_for(state, name, len(stack)) or None}
            for name, stack in state.row
        },
        "deck": [None if name == HIDDEN else name for name in state.deck],
        "viruses": list(state.viruses),
        "credentials": _shown(state.credentials),
        "pile": _shown(state.pile),
        "pile_size": len(state.pile),
        "picked": _shown(state.draft),
        "picked_count": len(state.draft),
        "protection": state.protection,
        "history": {str(number): _describe_note(note) for number, note in enumerate(state.notes, 1)},
        "winner": "+".join(state.winners) or None,
        "ended_by": state.ended_by,
        "setup": _describe_setup(state.setup),
        "this_turn": _describe_turn(state.turn),
        "resolving": state.task.operation or None,
        "lifted": state.task.lifted,
        "hack": {
            "target": hack.target or "credentials",
            "keys": hack.keys,
            "spare": hack.spare,
            "repeat": hack.repeat,
        },
        "tokens": [list(token) for token in state.tokens],
        "deck_unseen": state.unseen,
        "history_details": [_note_details(note) for note in state.notes],
    }


def _player_line(state: State, player: Player) -> str:
    start = f"{player.seat}: {player.score} of {state.target_score}, {counted(player.credits, 'credit')}"
    if player.seat == ADMIN:
        return f"{start}, {state.protection} protection"
    facts = [
        counted(player.proxies, "proxy", "proxies"),
        f"on {player.cell}" if player.cell else "jacked out",
    ]
    facts += [f"own virus {player.personal}"] * bool(player.personal)
    return ", ".join([start, *facts, *(f"{virus} with {key}" for key, virus in player.installed)])


def diagram(state: State) -> str:
    layout, holders = state.layout, {player.spot: f" {player.seat}" for player in state.players}
    lines = [
        f"Round {state.round}, {state.phase}",
        *(_player_line(state, player) for player in state.players),
    ]
    lines.append(
        "Track: "
        + ", ".join(f"{'>' * (s == state.marker)}{s} [{state.face(s)}]{holders.get(s, '')}" for s in SPOTS)
    )
    for cell in layout.cells:
        facts = [state.district(cell), counted(state.pawns_on(cell), "pawn")]
        facts += [f"{state.token_on(cell)} token"] * bool(state.token_on(cell)) + ["jack-in"] * (
            cell in layout.entrances[1]
        )
        lines.append(f"  {cell}: {', '.join(facts)}; beside {' '.join(layout.jumps[cell, 1])}")
    tables = state.setup.components.tables
    lines += [
        f"{name} (N {' '.join(str(n or '-') for n in tables[name])}): {spelled(stack)}"
        for name, stack in state.row
    ]
    lines.append(f"Viruses: {', '.join(state.viruses)}")
    secrets = {"Credentials": state.credentials, "Pile": state.pile, "Picked": state.draft}
    lines.append(". ".join(f"{name}: {spelled(cards)}" for name, cards in secrets.items()))
    return "\n".join(lines + [f"Round {note.round}: {note.seat} {note_text(note)}" for note in state.notes])
