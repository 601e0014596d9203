"""The 48 data centers and their links."""

import json
from pathlib import Path

_DATA = json.loads(Path(__file__).with_name("data-centers.json").read_text(encoding="utf-8"))


def _key(name: str) -> str:
    return name.lower().replace(".", "").replace(" ", "-")


_CENTERS = {_key(center["name"]): center for center in _DATA["data_centers"]}

PLACES: tuple[str, ...] = tuple(_CENTERS)
COLOURS = ("blue", "yellow", "black", "red")
HOME = "atlanta"
PLACE_NAMES: dict[str, str] = {place: center["name"] for place, center in _CENTERS.items()}
COLOUR_OF: dict[str, str] = {place: center["color"] for place, center in _CENTERS.items()}
SERVERS: dict[str, int] = {place: center["servers"] for place, center in _CENTERS.items()}
COORDINATES = {place: (float(center["lon"]), float(center["lat"])) for place, center in _CENTERS.items()}
LINKS = tuple((_key(one), _key(other)) for one, other in _DATA["links"])
NEIGHBOURS = {
    place: tuple(sorted(end for link in LINKS if place in link for end in link if end != place))
    for place in PLACES
}
"""In alphabetical order, which is the order in which an outbreak reaches them."""

SLOTS = {
    place: {colour: len(COLOURS) * row + column for column, colour in enumerate(COLOURS)}
    for row, place in enumerate(PLACES)
}
"""Where a state's `cubes` keeps each count."""
