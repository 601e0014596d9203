"""Write a picture of every screen and dialog, and print a line of JSON for each."""

import json
import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.screens.tours import TOURS, walk
from game.ui.geometry import CANVAS
from game.ui.painter import Painter


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=TOURS, default=TOURS)
    parser.add_argument("--light", action="store_true", help="in the light theme")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    painter = Painter((int(CANVAS.w), int(CANVAS.h)), light=given.light)
    for tour in given.only:
        with TemporaryDirectory() as os.environ["ZERODAY_HOME"]:
            for name, scene in walk(tour):
                path = given.folder / f"{name}{'-light' * given.light}.png"
                painter.paint([*scene.stamps, *(mover.stamp for mover in scene.movers)]).save(
                    path, compress_level=1
                )
                line = {"screen": name, "picture": str(path), "buttons": len(scene.buttons)}
                print(json.dumps(line), flush=True)


if __name__ == "__main__":
    main()
