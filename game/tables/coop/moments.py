"""Each step of the news as something to see and to hear."""

from engine.games.coop.cards import HIDDEN, named
from engine.games.coop.state import CARDS_PER_DRAW, News, State
from game.tables.coop import board
from game.tables.coop.art import faces, pieces, posters
from game.tables.coop.art.malware import cube
from game.tables.coop.art.palette import ALARM, BLACK, GOLD, MINT, WHITE
from game.tables.coop.cards import draw_card
from game.tables.coop.layout import INFECTION_PILES, MAP, PLAYER_PILES, SPOTS, cube_rect, link_lines
from game.ui import theme
from game.ui.art import halo
from game.ui.geometry import Rect, between
from game.ui.scene import Scene, eased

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

_POSTERS = {
    "discovery": (posters.discovery, GOLD),
    "outbreak": (posters.outbreak, ALARM),
    "patched": (posters.patch, MINT),
    "eradicated": (posters.patch, MINT),
}
_CUBE_SECONDS, _WAVE_SECONDS, _ENTRANCE_SECONDS = 0.7, 1.0, 0.25


def draw_moment(scene: Scene, state: State, news: News, start: float) -> None:
    """`state` is as that step left it."""
    if news.place:
        _on_the_map(scene, news, start)
    if news.kind in _POSTERS:
        _poster(scene, state, news, start)
    elif news.kind == "drew":
        _drawn(scene, news.cards or (HIDDEN,) * CARDS_PER_DRAW, start)
    elif news.kind == "intensify" and (share := scene.progress(start, _CUBE_SECONDS)) < 1:
        deck, discards = (pile.centre for pile in INFECTION_PILES.columns(2))
        scene.move(faces.back(True), Rect.around(between(discards, deck, eased(share)), 150, 80))


def _on_the_map(scene: Scene, news: News, start: float) -> None:
    colour = theme.RED if news.kind in GRAVE else theme.GREEN if news.kind in GOOD else theme.AMBER
    spot = SPOTS[news.place]
    scene.draw(halo(colour, 24, 42), Rect.around(spot, 132))
    for place in news.shielded:
        board.ring(scene, place, theme.GREEN)
    if news.kind in _POSTERS and (share := scene.progress(start, _WAVE_SECONDS)) < 1:
        scene.move(pieces.wave(colour), Rect.around(spot, 240), size=0.3 + 1.7 * share, opacity=1 - share)
    if (share := scene.progress(start, _CUBE_SECONDS)) < 1:
        for place in dict.fromkeys(news.cubes):
            spilt = news.kind == "outbreak"
            origin = link_lines(news.place, place)[-1][0] if spilt else INFECTION_PILES.columns(2)[1].centre
            at = between(origin, cube_rect(place, 0, 1, 0).centre, eased(share))
            scene.move(cube(news.colour), Rect.around(at, 72), size=1 - 0.6 * share)


def _poster(scene: Scene, state: State, news: News, start: float) -> None:
    """Across the map, where it hides neither the place nor those linked to it."""
    picture, ink = _POSTERS[news.kind]
    x = SPOTS[news.place][0] if news.place else 0
    rect = Rect.around((1510 if x < MAP.centre[0] else 476, 400), 540, 320)
    title = {
        "discovery": "Zero Day Discovery",
        "outbreak": f"Outbreak {state.outbreaks}: {named(news.place)}",
    }.get(news.kind, f"{news.colour.capitalize()} is {news.kind}")
    scene.shield("moment", rect, f"{title}.")
    scene.box(rect, BLACK, ink, width=4, radius=14)
    scene.text(
        title,
        (rect.centre[0], rect.bottom - 42),
        theme.HEADING,
        ink,
        align="centre",
        bold=True,
        width=rect.w - 40,
    )
    room = Rect(rect.x + 12, rect.y + 12, rect.w - 24, rect.h - 92)
    if (share := scene.progress(start, _ENTRANCE_SECONDS)) < 1:
        scene.move(picture(news.colour), room, size=1.3 - 0.3 * eased(share), opacity=share)
    else:
        scene.draw(picture(news.colour), room)


def _drawn(scene: Scene, cards: tuple[str, ...], start: float) -> None:
    """They rise from the deck, and turn over if hands are open."""
    share = eased(scene.progress(start, _ENTRANCE_SECONDS))
    room = PLAYER_PILES.inset(-10, -10).moved(0, -4)
    scene.shield("moment", room, "The cards that were drawn.")
    places = room.columns(len(cards), 8)
    for card, place in zip(cards, places, strict=True):
        if share < 1:
            at = between(PLAYER_PILES.columns(2)[0].centre, place.centre, share)
            scene.move(faces.back(False), Rect.around(at, place.w, place.h), size=0.6 + 0.4 * share)
        else:
            draw_card(scene, card, place, WHITE)
