"""Where things are. The map is bent so that every data center has room for its name, cubes and pawns."""

from engine.games.coop.cards import named
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Point, Rect

TRACKS = Rect(16, 4, 1888, 46)
MAP = Rect(0, 54, 1920, 722)
INFECTION_PILES = Rect(1124, 62, 318, 76)
PLAYER_PILES = Rect(1088, 684, 318, 76)
PROMPT = Rect(16, 781, 1888, 50)
"""What to do next, with the buttons at its right."""
PANELS = Rect(16, 836, 1888, 182)
TALK = Rect(16, 1033, 1560, 42)
"""What was last done or said. Hints and refusals appear over it."""

CUBE = 22

# fmt: off
SPOTS: dict[str, Point] = {
    "san-francisco": (80, 236), "chicago": (244, 166), "montreal": (398, 122), "new-york": (538, 196),
    "atlanta": (318, 296), "washington": (482, 316), "los-angeles": (126, 396), "mexico-city": (222, 482),
    "miami": (412, 428), "bogota": (368, 545), "lima": (236, 622), "santiago": (262, 722),
    "buenos-aires": (432, 720), "sao-paulo": (542, 622),
    "london": (668, 128), "essen": (832, 96), "st-petersburg": (996, 94), "paris": (762, 218),
    "milan": (926, 190), "madrid": (646, 304),
    "lagos": (738, 522), "khartoum": (962, 545), "kinshasa": (828, 632), "johannesburg": (962, 720),
    "moscow": (1126, 179), "istanbul": (1000, 282), "algiers": (792, 368), "cairo": (956, 414),
    "baghdad": (1112, 368), "tehran": (1252, 243), "riyadh": (1096, 486), "karachi": (1276, 400),
    "delhi": (1396, 306), "mumbai": (1262, 520), "kolkata": (1512, 388), "chennai": (1379, 606),
    "beijing": (1526, 140), "seoul": (1690, 104), "tokyo": (1812, 206), "shanghai": (1622, 262),
    "osaka": (1826, 316), "taipei": (1772, 404), "hong-kong": (1650, 478), "bangkok": (1510, 548),
    "ho-chi-minh-city": (1664, 618), "manila": (1822, 560), "jakarta": (1516, 706), "sydney": (1800, 722),
}
# fmt: on

_PACIFIC = {
    ("san-francisco", "tokyo"): (150, 132),
    ("manila", "san-francisco"): (490, 330),
    ("los-angeles", "sydney"): (520, 668),
}
"""The height at which each end of a link leaves the map."""


def link_lines(one: str, other: str) -> list[tuple[Point, Point]]:
    """From the one to the other: a line, or two that run off the edges."""
    heights = _PACIFIC.get((one, other)) or _PACIFIC.get((other, one), ())[::-1]
    start, end = SPOTS[one], SPOTS[other]
    if not heights:
        return [(start, end)]
    leave, enter = (0, CANVAS.w) if start[0] < end[0] else (CANVAS.w, 0)
    return [(start, (leave, heights[0])), ((enter, heights[1]), end)]


def shores() -> list[tuple[Point, str]]:
    """Beside each link that runs off the map, a place for the name of where it leads."""
    return [
        ((x, y + (18 if y > SPOTS[start][1] else -16)), end)
        for link in _PACIFIC
        for start, end in (link, link[::-1])
        for x, y in [link_lines(start, end)[0][1]]
    ]


def label_rect(place: str) -> Rect:
    x, y = SPOTS[place]
    return Rect.around((x, y + 35), text_width(named(place), theme.SMALL) + 12, 22)


def target_rect(place: str) -> Rect:
    """What can be pressed, and is lit by a lesson: the data center with all of its name."""
    x, y = SPOTS[place]
    return Rect(x - 40, y - 28, 80, 74).union(label_rect(place))


def cube_rect(place: str, row: int, rows: int, index: int) -> Rect:
    """Each colour has a row. The rows grow upwards, away from the name."""
    x, y = SPOTS[place]
    return Rect.around((x + 32.5 + index * (CUBE - 1), y + 11 * (rows > 1) - row * (CUBE - 1)), CUBE)


def threat_rect(place: str) -> Rect:
    x, y = SPOTS[place]
    return Rect.around((x - 15, y - 25), 18, 24)


def pawn_rect(place: str, index: int, count: int) -> Rect:
    x, y = SPOTS[place]
    if count == 1:
        return Rect.around((x - 46, y - 2), 48)
    if count == 2:
        return Rect.around((x - 39 - index * 21, y + 6 - index * 27), 36)
    return Rect.around((x - 35 - index % 2 * 28, y + 8 - index // 2 * 28), 30)
