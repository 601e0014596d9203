"""Retake the screenshots, and redraw the phase diagrams, from the program as it is.

Run from the project's root: xvfb-run -a -s '-screen 0 1920x1080x24' uv run python -m docs.make_pictures
"""

import os
import re
import tempfile
from pathlib import Path

from PIL import Image

from engine import GAME_NAMES, Match, find_game, load
from engine.core.game import EVERYTHING
from engine.storage.text import read_text, write_text
from game.cli import zeroday
from game.library.saves import examples_folder
from tests.game.games import cut
from tests.game.user import User

DOCS = Path(__file__).parent


def keep(user: User, name: str, crop: tuple[int, int, int, int] | None = None, width: int = 1280) -> None:
    user.frame(0.5)
    image = user.screenshot().crop(crop)
    image.thumbnail((width, width), Image.Resampling.LANCZOS)
    image.save(DOCS / "pictures" / f"{name}.png", optimize=True)


def example(game: str, name: str) -> Match:
    return load(examples_folder() / game / f"{name}.txt")


def taken_over(game: str, name: str, actions: int | None = None) -> Match:
    """An example up to that many actions, with people in its seats."""
    whole = example(game, name)
    tags = {key: value for key, value in whole.tags.items() if not key.endswith("-seat")}
    whole.tags = tags | ({"blue-name": "Ada", "red-name": "Grace"} if game == "attack" else {})
    return read_text(
        write_text(whole, whole.history.current.line()[-1 if actions is None else actions], EVERYTHING)
    )


def attack(user: User) -> None:
    user.app.start(taken_over("attack", "by-one-segment", 66))
    keep(user, "attack")
    user.app.start(cut("rulebook-endgame", 2))
    user.press("1")
    keep(user, "attack-place", (640, 220, 1280, 860), 480)
    user.app.start(cut("rulebook-endgame", 44))
    user.press("m")
    keep(user, "attack-move", (560, 220, 1200, 860), 480)
    user.app.start(taken_over("attack", "by-one-segment"))
    user.frame()
    user.frame(9)
    keep(user, "attack-count")
    user.app.view(example("attack", "by-one-segment"))
    user.click("last", "turn-back", "turn-back")
    keep(user, "viewer")


def other_games(user: User) -> None:
    user.app.start(taken_over("co-op", "not-one-outbreak", 76))
    keep(user, "co-op")
    line = example("z3r0d4y", "the-fourth-key").history.current.line()
    at = next(each.depth for each in line[150:] if each.state.phase == "travel")
    user.app.start(taken_over("z3r0d4y", "the-fourth-key", at))
    keep(user, "z3r0d4y")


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
    with tempfile.TemporaryDirectory() as os.environ["ZERODAY_HOME"]:
        user = User((1920, 1080))
        other_games(user)
        attack(user)
        user.close()
        animation()


if __name__ == "__main__":
    main()
