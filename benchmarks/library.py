"""How long the library takes to open, and paint, with 10 saves and with 1,000."""

import os
import tempfile
from statistics import median
from time import perf_counter

from game.shell.app import App
from game.store.paths import bundled, saves_folder
from game.ui.painter import Painter


def seconds_to_open(saves: int) -> float:
    with tempfile.TemporaryDirectory() as os.environ["ZERODAY_HOME"]:
        saves_folder().mkdir()
        game = (bundled("replays") / "attack" / "rulebook-endgame.zday").read_bytes()
        for number in range(saves):
            (saves_folder() / f"game-{number}.zday").write_bytes(game)
        times = []
        for _ in range(15):
            app, painter = App(), Painter((1920, 1080))
            start = perf_counter()
            app.open_library()
            painter.paint(app.scene.stamps)
            times.append(perf_counter() - start)
        return median(times)


if __name__ == "__main__":
    few, many = seconds_to_open(10), seconds_to_open(1000)
    print(f"10 saves: {few * 1000:.0f} ms; 1,000 saves: {many * 1000:.0f} ms; ratio {many / few:.2f}")
