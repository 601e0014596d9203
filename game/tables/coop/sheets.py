"""The piles and the log, which are one press away."""

from collections.abc import Sequence

from engine.games.coop.events import Mute, Pass
from engine.games.coop.rules.clues import layers
from engine.games.coop.state import State
from game.tables.coop.action_words import wording
from game.tables.coop.consequences import caption
from game.tables.coop.panels import by_colour, draw_card
from game.tables.table import Host, Sheet
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command

_ACROSS, _CARD_HEIGHT, _WIDTH = 9, 46, 1760
_MOST_LINES = 24
Groups = Sequence[tuple[str, Sequence[str]]]


def sheet_commands(view: TableView[State], host: Host) -> list[Command]:
    state = view.state
    return [
        Command(
            f"Player discards ({len(state.discards)})",
            lambda: host.show(_cards("Player discards", _player_cards(state))),
            "See the Player discard pile.",
            ("d",),
            key="discards",
        ),
        Command(
            f"Infection cards ({len(state.infection_discards)})",
            lambda: host.show(_cards("Infection cards", _infection_cards(state))),
            "See the Infection discards, and what is known of the deck.",
            ("t",),
            key="infections",
        ),
        Command(
            "What happened",
            lambda: host.show(_log(view)),
            "Read the last infections and actions.",
            ("l",),
            key="log",
        ),
    ]


def _player_cards(state: State) -> Groups:
    groups = [("Discarded", sorted(state.discards, key=by_colour))]
    return groups + [("Out of the game", list(state.used_up))] * bool(state.used_up)


def _infection_cards(state: State) -> Groups:
    groups: list[tuple[str, Sequence[str]]] = [("Discarded", sorted(state.infection_discards, key=by_colour))]
    known = layers(state.clues)
    # Cards whose very places are known read best as one row.
    exact = [clue.places[0] for depth, clue in enumerate(known, 1) if clue.within == depth]
    groups += [("On top of the deck, in this order", exact)] * bool(exact)
    groups += [(f"Among the top {c.within}", sorted(c.places, key=by_colour)) for c in known[len(exact) :]]
    groups += [("Out of the game", state.hardened)] * bool(state.hardened)
    return groups


def _cards(title: str, groups: Groups) -> Sheet:
    heights = [(_CARD_HEIGHT + 4) * max(1, -(-len(cards) // (_ACROSS - 1))) + 10 for _, cards in groups]

    def draw(scene: Scene, room: Rect) -> None:
        y = room.y
        for (heading, cards), height in zip(groups, heights, strict=True):
            label, *places = Rect(room.x, y, room.w, _CARD_HEIGHT).columns(_ACROSS, 4)
            scene.paragraph(heading, label.inset(0, -4), theme.SMALL, theme.MUTED, middle=True)
            for index, name in enumerate(cards):
                row, column = divmod(index, len(places))
                draw_card(scene, name, places[column].moved(0, row * (_CARD_HEIGHT + 4)))
            if not cards:
                scene.text("Nothing yet.", (places[0].x, label.centre[1]), theme.SMALL, theme.FAINT)
            y += height

    return Sheet(title, _WIDTH, sum(heights), draw)


def _log(view: TableView[State]) -> Sheet:
    news = [caption(step) for step in view.state.news][-_MOST_LINES:]
    actions = [
        f"{view.names[action.actor]} {wording(action, view.names).account}."
        for action, _, turns_ago in view.recent()
        if turns_ago < 4 and not isinstance(action, Pass | Mute)
    ]
    columns = (
        ("Since the last draw", news, 0, 1040),
        ("The latest actions", actions[:_MOST_LINES][::-1], 1070, 690),
    )

    def draw(scene: Scene, room: Rect) -> None:
        for heading, lines, x, width in columns:
            scene.text(heading, (room.x + x, room.y + 12), theme.BODY, theme.ACCENT, bold=True)
            for index, line in enumerate(lines or ["Nothing yet."]):
                scene.text(line, (room.x + x, room.y + 52 + 31 * index), theme.SMALL + 1, width=width)

    return Sheet("What happened", _WIDTH, 50 + 31 * max(1, *(len(column[1]) for column in columns)), draw)
