"""The two decks and their discards, which lie in the map's empty corners."""

from engine.games.coop.rules.clues import layers
from engine.games.coop.state import State
from game.tables.coop.art import marks
from game.tables.coop.art.palette import FACE, GOLD, MINT, WHITE
from game.tables.coop.cards import draw_card
from game.tables.coop.layout import INFECTION_PILES, PLAYER_PILES
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene


def near_the_top(state: State) -> list[str]:
    """The places that everybody knows may be infected next. What one player saw in a search is left out."""
    found: list[str] = []
    for layer in layers(tuple(clue for clue in state.clues if clue.known_to is None)):
        if len(found) < state.rate:
            found += layer.places
    return found


def draw_piles(
    scene: Scene, state: State, player: Rect = PLAYER_PILES, infection: Rect = INFECTION_PILES
) -> None:
    _pair(scene, player, len(state.deck), state.discards, infection=False)
    _pair(scene, infection, len(state.infection_deck), state.infection_discards, infection=True)


def _pair(scene: Scene, room: Rect, left: int, discards: tuple[str, ...], *, infection: bool) -> None:
    deck, pile = room.columns(2, 8)
    scene.box(deck, FACE, theme.bright(theme.OUTLINE), radius=12)
    title, mark, ink = ("Infection deck", "outbreak", GOLD) if infection else ("Player deck", "host", MINT)
    scene.text(title, (deck.x + 13, deck.y + 20), theme.SMALL, theme.bright(theme.MUTED))
    scene.text(str(left), (deck.x + 13, deck.bottom - 25), theme.LARGE, WHITE, bold=True)
    scene.draw(marks.mark(mark, ink), Rect.around((deck.right - 28, deck.bottom - 25), 30))
    if discards:
        draw_card(scene, discards[-1], pile)
    else:
        scene.box(pile, None, theme.OUTLINE, radius=12)
        scene.text("No discards", pile.centre, theme.SMALL, theme.FAINT, align="centre")
