"""Bend Natural Earth's coasts to fit the table's data centers, and write them to map.json.

Run from the project's root, with land-110m.json of Mike Bostock's world-atlas:
uv run python assets/make_map.py land-110m.json
"""

import json
import sys
from itertools import accumulate
from math import dist
from pathlib import Path
from statistics import linear_regression

from engine.games.coop.world import COORDINATES
from game.tables.coop.layout import SPOTS
from game.ui.geometry import Point

CREDIT = "Coasts from Natural Earth (naturalearthdata.com, public domain), bent to fit the table."
SMOOTHING = 14
"""In degrees. The larger, the less each data center drags the coast beside it."""
FITS = [
    linear_regression([COORDINATES[place][axis] for place in SPOTS], [spot[axis] for spot in SPOTS.values()])
    for axis in (0, 1)
]


def bent(point: Point) -> list[int]:
    weights = {place: (dist(point, at) ** 2 + SMOOTHING**2) ** -2 for place, at in COORDINATES.items()}
    return [
        round(
            sum(
                w * (SPOTS[place][axis] + fit.slope * (point[axis] - COORDINATES[place][axis]))
                for place, w in weights.items()
            )
            / sum(weights.values())
        )
        for axis, fit in enumerate(FITS)
    ]


def main() -> None:
    topology = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    (scale_x, scale_y), (left, bottom) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [
            (x * scale_x + left, y * scale_y + bottom)
            for x, y in zip(*map(accumulate, zip(*arc, strict=True)), strict=True)
        ]
        for arc in topology["arcs"]
    ]
    coasts = []
    for outline, *_ in topology["objects"]["land"]["geometries"][0]["arcs"]:
        points = [point for index in outline for point in (arcs[index] if index >= 0 else arcs[~index][::-1])]
        if max(x for x, _ in points) > 179:
            # Land that crosses the date line stays on the eastern side.
            points = [(x + 360 * (x < -160), y) for x, y in points]
        if max(y for _, y in points) > -56 and min(y for _, y in points) < 72:
            coasts.append([value for point in points for value in bent(point)])
    text = json.dumps({"credit": CREDIT, "coasts": coasts}, separators=(",", ":"))
    Path(__file__).with_name("map.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
