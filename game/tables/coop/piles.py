"""The two decks and their discards, which lie in the map's empty corners."""

from math import ceil

from engine.games.coop.rules.clues import layers
from engine.games.coop.state import State
from game.tables.coop.art import faces, pieces
from game.tables.coop.art.palette import BLACK, SEA, WHITE
from game.tables.coop.cards import draw_card
from game.tables.coop.layout import INFECTION_PILES, PLAYER_PILES
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import faded

_CARDS_AN_EDGE = 12


def near_the_top(state: State) -> list[str]:
    """The places that everybody knows may be infected next. What one player saw in a search is left out."""
    found: list[str] = []
    for layer in layers(tuple(clue for clue in state.clues if clue.known_to is None)):
        if len(found) < state.rate:
            found += layer.places
    return found


def draw_piles(scene: Scene, state: State) -> None:
    _pair(scene, PLAYER_PILES, "Player deck", len(state.deck), state.discards, infection=False)
    _pair(
        scene,
        INFECTION_PILES,
        "Infection deck",
        len(state.infection_deck),
        state.infection_discards,
        infection=True,
    )
    if known := len(near_the_top(state)):
        tag = _count(scene, INFECTION_PILES.x + 24, INFECTION_PILES.bottom - 30, known)
        scene.draw(pieces.threat(), Rect(tag.x - 19, tag.y, 20, tag.h))


def _pair(
    scene: Scene, room: Rect, title: str, left: int, discards: tuple[str, ...], *, infection: bool
) -> None:
    deck, pile = room.columns(2)
    for rect, count in ((deck, left), (pile, len(discards))):
        scene.box(rect, faded(SEA, 0.8), theme.FAINT, radius=9)
        for edge in range(min(3, ceil((count - 1) / _CARDS_AN_EDGE)), 0, -1):
            scene.box(rect.moved(1.5 * edge, 2 * edge), faces.STOCK, BLACK, width=1, radius=9)
    if left:
        scene.draw(faces.back(infection), deck)
    plate = Rect(deck.x + 3, deck.y + 3, deck.w - 6, 24)
    scene.box(plate, BLACK, radius=6)
    scene.text(title, plate.centre, theme.SMALL, WHITE, align="centre")
    _count(scene, deck.right - 42, deck.bottom - 30, left)
    if discards:
        draw_card(scene, discards[-1], pile)
        _count(scene, pile.right - 42, pile.bottom - 30, len(discards))
    else:
        scene.text("Discards", pile.centre, theme.SMALL, theme.MUTED, align="centre")


def _count(scene: Scene, x: float, y: float, count: int) -> Rect:
    tag = Rect(x, y, 36, 25)
    scene.box(tag, BLACK, radius=7)
    scene.text(str(count), tag.centre, theme.SMALL, WHITE, align="centre", bold=True)
    return tag
