"""All that a seat sees of the table, in sentences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from engine.core.events import Event
from engine.core.words import counted, listed
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL, HIDDEN, SPOTS
from engine.games.z3r0d4y.deduction import closeness
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import Phase, Player, State
from game.tables.view import TableView
from game.tables.z3r0d4y import ending, hack_panel, notebook, prompts, viruses
from game.tables.z3r0d4y.action_words import KINDS, name_and_seat, tile_name, trade
from game.tables.z3r0d4y.consequences import fresh_result, headline
from game.tables.z3r0d4y.knowledge import Knowledge
from game.tables.z3r0d4y.panels import score_name
from game.tables.z3r0d4y.tooltips import TILE_ACTIONS, about_cell, about_operation, about_spot, about_virus

_BOONS = {
    "maritime": "Next turn, a jump may go two tiles.",
    "industrial": "Next turn, the spot charges nothing.",
}


def description(
    view: TableView[State], legal: Sequence[Event], known: Knowledge | None
) -> dict[str, list[str]]:
    state = view.state
    own_first = sorted(state.players, key=lambda player: player.seat != view.seat)
    sections: dict[str, Iterable[str]] = {
        "Now": _now(view),
        "What you can do": _choices(state, legal),
        "Your secrets" if view.seat == ADMIN else "The Admin's cards": _admins_cards(state),
        "Players": (_player(view, player) for player in own_first),
        "Notebook": _notebook(view, known),
        "Initiative track": _track(view),
        "City": _city(view),
        "Operations": (_operation(state, name) for name, _ in state.row),
        "Viruses": (about_virus(state, virus, view.names) for virus in viruses.on_offer(state)),
    }
    said = {title: [line for line in lines if line] for title, lines in sections.items()}
    return {title: lines for title, lines in said.items() if lines}


def _cards(cards: Sequence[str]) -> str:
    return counted(len(cards), "face-down card") if HIDDEN in cards else listed(map(str.upper, cards), "and")


def _now(view: TableView[State]) -> Iterator[str]:
    state = view.state
    if view.forfeit:
        yield view.forfeit
        return
    if state.ended_by:
        yield f"{listed((view.names[seat] for seat in state.winners), 'and')} won."
        yield from ending.story(state).splitlines()
        return
    yield f"Round {state.round} of at most {state.setup.components.round_limit}."
    yield headline(view)
    if result := fresh_result(view):
        yield "{}. {}".format(*hack_panel.result_words(view, result))
    elif hack_panel.hacking(state):
        yield "{}. {}".format(*hack_panel.attempt_words(view))
    yield prompts.prompt(view)
    if state.draft and HIDDEN not in state.draft:
        which = "The keys sent" if state.phase is Phase.PROTECT else "Picked so far"
        yield f"{which}: {_cards(state.draft)}."
        targets = state.pile if state.hack.target else state.credentials
        if state.phase is Phase.PROTECT and (matching := [key for key in state.draft if key in targets]):
            yield f"Those that match: {_cards(matching)}."
    if state.task.lifted is not None:
        yield f"The tile at spot {state.task.lifted} is lifted."


def _choices(state: State, legal: Sequence[Event]) -> Iterator[str]:
    """Each kind of action once, with what it can be done to."""
    objects: dict[str, dict[str, None]] = defaultdict(dict)
    for action in legal:
        objects[KINDS[action.verb]][_object(state, action)] = None
    for kind, each in objects.items():
        yield f"{kind}: {listed(each)}." if any(each) else f"{kind}."


def _object(state: State, action: Event) -> str:
    match action:
        case events.Exchange(amount=count, goods=goods):
            return trade(goods, count)
        case events.Use():
            return TILE_ACTIONS[state.district(state.active.cell or "")][1].removesuffix(".")
        case events.Stack(operation=name):
            return f"on {name.title()}"
        case events.Uninstall(key=key):
            return f"{dict(state.player(action.actor).installed)[key].title()} with key {key}"
        case events.Attempt(target=target):
            return f"the {target or 'credentials'}"
        case events.Protect(change=change):
            return {"-1": "1 info less", "0": "no change", "+1": "1 info more"}[change]
    if cell := getattr(action, "cell", None):
        return _tile(state, cell)
    fields = (getattr(action, field, None) for field in ("operation", "virus", "spot", "card", "key"))
    return next((str(value).title() for value in fields if value is not None), "")


def _admins_cards(state: State) -> Iterator[str]:
    if state.credentials and HIDDEN not in state.credentials:
        yield f"The credentials are {_cards(state.credentials)}."
    yield f"The pile has {_cards(state.pile)}."


def _tile(state: State, cell: str) -> str:
    return tile_name(state, cell).replace(":", "")


def _player(view: TableView[State], player: Player) -> str:
    state, seat = view.state, player.seat
    roles = [name_and_seat(seat, view.names), *["you"] * (seat == view.seat)]
    roles += [f"{view.levels[seat]} computer"] if seat in view.levels else []
    other = (
        counted(state.protection, "protection token")
        if seat == ADMIN
        else counted(player.proxies, "proxy", "proxies")
    )
    score = f"{player.score} of {state.target_score} {score_name(player)}"
    facts = [f"{', '.join(roles)}: {score}, {counted(player.credits, 'credit')}, {other}."]
    facts += [f"At spot {player.spot}."] * (player.spot is not None)
    if seat != ADMIN:
        facts.append(f"On {_tile(state, player.cell)}." if player.cell else "Jacked out.")
        if laid := [f"{virus.title()} with key {key}" for key, virus in player.installed]:
            facts.append(f"Has {listed(laid, 'and')}. Keys in hand: {_cards(player.hand)}.")
        facts += [_BOONS[player.boon]] if player.boon else []
    return " ".join(facts)


def _notebook(view: TableView[State], known: Knowledge | None) -> Iterator[str]:
    state = view.state
    for note in state.notes:
        who = "you" if note.seat == view.seat else view.names[note.seat]
        voided = " Earlier notes are about other credentials." * (note.kind == "scramble")
        yield f"Round {note.round}: {who} {note_text(note)}.{voided}"
    if not state.notes:
        yield "No hack, peek or Scramble yet."
    elif view.seat == ADMIN and not state.ended_by:
        for hacker in state.hackers:
            near = closeness(state, hacker.seat)
            proven = f" Proved: {_cards(sorted(near.proven))}." * bool(near.proven)
            yield notebook.about_closeness(near, view.names[hacker.seat]) + proven
    if known and not state.ended_by:
        yield from (f"Card {card.upper()}. {about}" for card in known.cards if (about := known.about(card)))
        if known.deduces:
            yield notebook.deductions(known)[-1].text
            # Spaced, or a set would be read out as one number.
            sets = known.sets if len(known.sets) <= notebook.MOST_SETS_LISTED else []
            yield (
                "Still possible: " + "; ".join(" ".join(each).upper() for each in sets) + "." if sets else ""
            )


def _track(view: TableView[State]) -> Iterator[str]:
    state = view.state
    holders = {player.spot: f" {view.names[player.seat]} is here." for player in state.players}
    coming = sorted(
        (player.spot <= state.marker, player.spot, view.names[player.seat])
        for player in state.players
        if player.spot is not None and player.spot != state.marker
    )
    if coming and not state.ended_by:
        yield f"Next to act: {', then '.join(name + ' next round' * later for later, _, name in coming)}."
    yield from (about_spot(state, spot) + holders.get(spot, "") for spot in SPOTS)


def _city(view: TableView[State]) -> Iterator[str]:
    state, layout = view.state, view.state.layout
    if waiting := [token for token, cell in state.tokens if cell is None]:
        yield f"Tokens to be placed: {listed(waiting, 'and')}."
    for cell in layout.cells:
        here = "".join(f" {view.names[each.seat]} is here." for each in state.hackers if each.cell == cell)
        beside = ("the Central" if each == CENTRAL else each.upper() for each in layout.jumps[cell, 1])
        letter = f"Tile {cell.upper()}: " * (cell != CENTRAL)
        yield f"{letter}{about_cell(state, cell)}{here} It is beside {listed(beside, 'and')}."


def _operation(state: State, name: str) -> str:
    stack, table = state.stack_on(name), state.setup.components.tables[name]
    numbers = ", ".join(str(n or "nothing") for n in table)
    held = f"Its stack has {_cards(stack)}." if stack else "Its stack is empty."
    return f"{about_operation(state, name)} {held} From 1 card to {len(table)}, its numbers are {numbers}."
