"""Each step of the news as something to see and to hear."""

from engine.games.coop.cards import DISCOVERY, HIDDEN, named
from engine.games.coop.state import CARDS_PER_DRAW, News, State
from game.tables.coop import board
from game.tables.coop.art import marks, pieces
from game.tables.coop.art.palette import WHITE
from game.tables.coop.cards import draw_card
from game.tables.coop.layout import INFECTION_PILES, MAP, PLAYER_PILES, SPOTS, cube_rect, link_lines
from game.ui import theme
from game.ui.art import halo
from game.ui.fonts import text_width
from game.ui.geometry import Rect, between
from game.ui.scene import Scene, eased
from game.ui.widgets import card

SOUNDS = {
    "discovery": "discovery",
    "outbreak": "outbreak",
    "patched": "patch",
    "short": "alarm",
    "eradicated": "success",
    "infection": "place",
    "drew": "draw",
    "intensify": "draw",
}
GRAVE = ("outbreak", "discovery", "short")
GOOD = ("patched", "eradicated", "swept", "holiday", "immune")

_BIG = {
    "discovery": (DISCOVERY, theme.AMBER),
    "outbreak": ("outbreak", theme.RED_TEXT),
    "patched": ("patch", theme.GREEN),
    "eradicated": ("patch", theme.GREEN),
}
"""The mark and the ink of each moment that is announced across the map."""
_CUBE_SECONDS, _WAVE_SECONDS, _ENTRANCE_SECONDS = 0.7, 1.0, 0.25


def draw_moment(scene: Scene, state: State, news: News, start: float) -> None:
    """`state` is as that step left it."""
    if news.kind in _BIG:
        _announce(scene, state, news)
    elif news.kind == "drew":
        _drawn(scene, news.cards or (HIDDEN,) * CARDS_PER_DRAW, start)
    elif news.kind == "intensify" and (share := scene.progress(start, _CUBE_SECONDS)) < 1:
        deck, discards = (pile.centre for pile in INFECTION_PILES.columns(2))
        scene.move(pieces.back(True), Rect.around(between(discards, deck, eased(share)), 150, 80))


def mark_place(scene: Scene, news: News, start: float) -> None:
    colour = theme.RED if news.kind in GRAVE else theme.GREEN if news.kind in GOOD else theme.AMBER
    spot = SPOTS[news.place]
    scene.draw(halo(colour, 24, 30), Rect.around(spot, 108))
    for place in news.shielded:
        board.ring(scene, place, theme.GREEN)
    if news.kind in _BIG and (share := scene.progress(start, _WAVE_SECONDS)) < 1:
        scene.move(pieces.wave(colour), Rect.around(spot, 240), size=0.3 + 1.7 * share, opacity=1 - share)
    if (share := scene.progress(start, _CUBE_SECONDS)) < 1:
        for place in dict.fromkeys(news.cubes):
            spilt = news.kind == "outbreak"
            origin = link_lines(news.place, place)[-1][0] if spilt else INFECTION_PILES.columns(2)[1].centre
            at = between(origin, cube_rect(place, 0, 1, 0).centre, eased(share))
            scene.move(pieces.cube(news.colour), Rect.around(at, 56), size=1 - 0.6 * share)


def _announce(scene: Scene, state: State, news: News) -> None:
    """Where it hides neither the place nor those linked to it."""
    mark, ink = _BIG[news.kind]
    title = {
        "discovery": "Zero Day Discovery",
        "outbreak": f"Outbreak {state.outbreaks}: {named(news.place)}",
    }.get(news.kind, f"{news.colour.capitalize()} is {news.kind}")
    width = text_width(title, theme.HEADING, True) + 168
    left = news.place and SPOTS[news.place][0] >= MAP.centre[0]
    rect = Rect(64 if left else MAP.right - 64 - width, 340, width, 120)
    scene.shield("moment", rect, f"{title}.")
    card(scene, rect, ink)
    scene.draw(marks.mark(mark, ink), Rect(rect.x + 32, rect.y + 24, 72, 72))
    scene.text(title, (rect.x + 128, rect.centre[1]), theme.HEADING, ink, bold=True)


def _drawn(scene: Scene, cards: tuple[str, ...], start: float) -> None:
    """They rise from the deck, and turn over if hands are open."""
    share = eased(scene.progress(start, _ENTRANCE_SECONDS))
    room = PLAYER_PILES.inset(-4)
    scene.shield("moment", room, "The cards that were drawn.")
    places = room.columns(len(cards), 8)
    for name, place in zip(cards, places, strict=True):
        if share < 1:
            at = between(PLAYER_PILES.columns(2)[0].centre, place.centre, share)
            scene.move(pieces.back(False), Rect.around(at, place.w, place.h), size=0.6 + 0.4 * share)
        else:
            draw_card(scene, name, place, WHITE)
