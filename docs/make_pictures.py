"""Retake the screenshots, and redraw the phase diagrams, from the program as it is.

Run from the project's root: uv run python -m docs.make_pictures
"""

import re
from pathlib import Path

from PIL import Image

from benchmarks.screens.tours import pictures
from engine import GAME_NAMES, find_game
from game.cli import zeroday
from game.library.saves import examples_folder

DOCS = Path(__file__).parent
WHOLE = ("attack", "attack-count", "co-op", "z3r0d4y", "viewer")
BOARD_ONLY = ("attack-placing", "attack-moving")
BOARD = (420, 0, 1500, 1080)


def screenshots() -> None:
    for name, _, picture in pictures([*GAME_NAMES, "study"]):
        if name in WHOLE + BOARD_ONLY:
            image, side = (picture(), 1280) if name in WHOLE else (picture().crop(BOARD), 640)
            image.thumbnail((side, side), Image.Resampling.LANCZOS)
            image.save(DOCS / "pictures" / f"{name}.png", optimize=True)


def animation() -> None:
    source, target = examples_folder() / "attack" / "shut-out.txt", DOCS / "pictures" / "replay.gif"
    zeroday(["export", str(source), str(target), "--force"], standalone_mode=False)


def with_diagrams(name: str, page: str) -> str:
    """The page with its mermaid blocks replaced, in order, by the game's machines."""
    machines = iter(find_game(name).machines)
    return re.sub(
        r"```mermaid\n.*?```", lambda _: f"```mermaid\n{next(machines).mermaid()}\n```", page, flags=re.S
    )


def main() -> None:
    for name in GAME_NAMES:
        page = DOCS / f"{name}.md"
        page.write_text(with_diagrams(name, page.read_text(encoding="utf-8")), encoding="utf-8")
    screenshots()
    animation()


if __name__ == "__main__":
    main()
