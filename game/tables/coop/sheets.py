"""What is in the piles, which is one press away."""

from collections.abc import Sequence
from functools import partial

from engine.games.coop.cards import named
from engine.games.coop.rules.clues import layers
from engine.games.coop.state import Clue, State
from game.tables.coop.cards import by_colour, card_places, cards_height, draw_card
from game.tables.coop.layout import INFECTION_PILES, PLAYER_PILES
from game.tables.table_screen import Sheet, TableScreen
from game.tables.upright import GAP, MARGIN, WIDTH
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button

_ACROSS, _WIDTH = 8, 1480
_LOWEST_CARD, _TALLEST_CARD, _MOST_HEIGHT, _HEADING = 44, 64, 720, 44
Groups = Sequence[tuple[str, Sequence[str]]]


def offer_piles(
    scene: Scene,
    state: State,
    screen: TableScreen,
    player: Rect = PLAYER_PILES,
    infection: Rect = INFECTION_PILES,
) -> None:
    """What they open fits the screen that they are on."""
    sheet = _cards if player == PLAYER_PILES else _narrow_cards
    piles = (
        Control(
            "discards",
            player,
            lambda: screen.show(sheet("Player discards", player_cards(state))),
            "",
            shortcuts=("d",),
            label="Player discards",
        ),
        Control(
            "infections",
            infection,
            lambda: screen.show(sheet("Infection cards", infection_cards(state))),
            "An amber mark on the map is a card that is known to be near the top of the deck.",
            shortcuts=("t",),
            label="Infection cards",
        ),
    )
    for pile in piles:
        if scene.control(pile):
            scene.box(pile.rect.inset(-5), None, theme.STARK, radius=16)


def offer_search(scene: Scene, state: State, screen: TableScreen, room: Rect) -> None:
    """A sheet would lie over the map, so what only this player knows of the deck is told in their panel."""
    if any(clue.known_to for clue in state.clues):
        order = ", ".join(named(clue.places[0]) for clue in _exactly_placed(state))
        tell = partial(screen.explain, f"From the top: {order}")
        command = Command("My search", tell, "What you saw of the Infection deck.", key="my-search")
        button(scene, command, Rect(room.right - 124, room.bottom - 34, 120, 30), size=theme.SMALL)


def _exactly_placed(state: State) -> list[Clue]:
    return [clue for depth, clue in enumerate(layers(state.clues), 1) if clue.within == depth]


def player_cards(state: State) -> Groups:
    groups = [(f"Discarded: {len(state.discards)}", sorted(state.discards, key=by_colour))]
    return groups + [("Out of the game", list(state.used_up))] * bool(state.used_up)


def infection_cards(state: State) -> Groups:
    discards = sorted(state.infection_discards, key=by_colour)
    groups: list[tuple[str, Sequence[str]]] = [(f"Discarded: {len(discards)}", discards)]
    known = layers(state.clues)
    # Cards whose very places are known read best as one row.
    exact = [clue.places[0] for clue in _exactly_placed(state)]
    groups += [("On top of the deck, in this order", exact)] * bool(exact)
    groups += [(f"Among the top {c.within}", sorted(c.places, key=by_colour)) for c in known[len(exact) :]]
    groups += [("Out of the game", state.hardened)] * bool(state.hardened)
    return groups


def _cards(title: str, groups: Groups) -> Sheet:
    rows = [max(1, -(-len(cards) // (_ACROSS - 1))) for _, cards in groups]
    tall = max(_LOWEST_CARD, min(_TALLEST_CARD, (_MOST_HEIGHT - 16 * len(rows)) // sum(rows) - 4))
    heights = [(tall + 4) * count + 16 for count in rows]

    def draw(scene: Scene, room: Rect) -> None:
        y = room.y
        for (heading, cards), height in zip(groups, heights, strict=True):
            label, *places = Rect(room.x, y, room.w, tall).columns(_ACROSS, 4)
            scene.paragraph(
                heading, label.inset(0, -4)._replace(w=label.w - 8), theme.SMALL, theme.MUTED, middle=True
            )
            for index, name in enumerate(cards):
                row, column = divmod(index, len(places))
                draw_card(scene, name, places[column].moved(0, row * (tall + 4)))
            if not cards:
                scene.text("Nothing yet.", (places[0].x, label.centre[1]), theme.SMALL, theme.FAINT)
            y += height

    return Sheet(title, _WIDTH, sum(heights), draw)


def _narrow_cards(title: str, groups: Groups) -> Sheet:
    """Each heading is above its cards."""
    heights = [cards_height(len(cards), _LOWEST_CARD) if cards else 0 for _, cards in groups]

    def draw(scene: Scene, room: Rect) -> None:
        room = room.inset(MARGIN, 0)
        for (heading, cards), height in zip(groups, heights, strict=True):
            scene.text(heading, (room.x, room.y + _HEADING / 2 + 4), theme.SMALL, theme.MUTED)
            room = room.moved(0, _HEADING)._replace(h=height)
            for name, place in zip(cards, card_places(room, len(cards)), strict=True):
                draw_card(scene, name, place)
            room = room.moved(0, height)

    return Sheet(title, WIDTH, sum(heights) + _HEADING * len(groups) + GAP, draw)
