"""Retake the screenshots, and redraw the phase diagrams, from the program as it is.

Run from the project's root: xvfb-run -a -s '-screen 0 1920x1080x24' uv run python -m docs.make_pictures
"""

import os
import re
import tempfile
from pathlib import Path

from PIL import Image

from engine import GAME_NAMES, find_game
from tests.game.games import cut, first_position
from tests.game.user import User

DOCS = Path(__file__).parent


def keep(user: User, name: str, crop: tuple[int, int, int, int] | None = None, width: int = 1280) -> None:
    user.frame(0.5)
    image = user.screenshot().crop(crop)
    image.thumbnail((width, width), Image.Resampling.LANCZOS)
    image.save(DOCS / "pictures" / f"{name}.png", optimize=True)


def attack(user: User) -> None:
    user.app.start(cut("both-ghost", -3, blue_name="Ada", red_name="Grace"))
    user.press("1")
    keep(user, "attack")
    user.app.start(cut("rulebook-endgame", 2))
    user.press("1")
    keep(user, "attack-place", (640, 220, 1280, 860), 480)
    user.app.start(cut("rulebook-endgame", 44))
    user.press("m")
    keep(user, "attack-move", (560, 220, 1200, 860), 480)
    user.app.start(cut("rulebook-endgame"))
    user.frame()
    user.frame(9)
    keep(user, "attack-count")
    user.click("replay", "last", "turn-back", "turn-back")
    keep(user, "viewer")


def other_games(user: User) -> None:
    user.app.start(cut("win", 62, "co-op", p1_name="Ada", p2_name="Grace", p3_name="Edsger"))
    keep(user, "co-op")
    at = first_position(
        "admin-wins", "z3r0d4y", lambda state: state.phase == "travel" and len(state.notes) > 3
    )
    user.app.start(cut("admin-wins", at, "z3r0d4y", hacker1_name="Ada", hacker2_name="Grace"))
    keep(user, "z3r0d4y")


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


if __name__ == "__main__":
    main()
