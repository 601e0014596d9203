"""Write a picture of every screen and dialog, and print a line of JSON for each."""

import json
from argparse import ArgumentParser
from pathlib import Path

from benchmarks.screens.tours import TOURS, pictures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", nargs="+", choices=TOURS, default=TOURS)
    parser.add_argument("--light", action="store_true", help="in the light theme")
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    for name, scene, picture in pictures(given.only, light=given.light):
        path = given.folder / f"{name}{'-light' * given.light}.png"
        picture().save(path, compress_level=1)
        print(json.dumps({"screen": name, "picture": str(path), "buttons": len(scene.buttons)}), flush=True)


if __name__ == "__main__":
    main()
