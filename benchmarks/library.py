"""What the library costs with 10 saves and with 10,000: the first time, and once they are indexed."""

import os
import tempfile
from collections.abc import Callable
from statistics import median
from time import perf_counter, sleep

from game.screens.library import LibraryScreen
from game.shell.app import App
from game.store.index import summaries
from game.store.paths import bundled, cache_folder, saves_folder
from game.ui.painter import Painter

ROUNDS = 7


class Visit:
    """Opens the library. Each step is timed up to the end of its painting."""

    def __init__(self) -> None:
        self.app, self.painter = App(), Painter((1920, 1080))
        self.screen = LibraryScreen(self.app)
        self.opening = self.timed(lambda: self.app.show(self.screen))

    def timed(self, step: Callable[[], object]) -> float:
        start = perf_counter()
        step()
        self.painter.paint(self.app.scene.stamps)
        return perf_counter() - start

    def frame(self) -> float:
        return self.timed(lambda: self.app.tick(1 / 60))

    def search(self) -> float:
        return self.timed(lambda: self.app.type("blue attack"))


def measure(saves: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as os.environ["ZERODAY_HOME"]:
        saves_folder().mkdir()
        game = (bundled("replays") / "attack" / "rulebook-endgame.zday").read_bytes()
        for number in range(saves):
            (saves_folder() / f"game-{number}.zday").write_bytes(game)
        Visit().app.close()  # Fonts and pictures are loaded once, whatever the number of saves.
        first, start = Visit(), perf_counter()
        frames = [first.frame()]
        while first.screen.indexing and first.screen.indexing.busy:
            sleep(1 / 60)
            frames.append(first.frame())
        indexing = perf_counter() - start
        first.app.close()
        later = []
        for _ in range(ROUNDS):
            visit = Visit()
            later.append((visit.opening, visit.frame(), visit.search()))
            assert len(visit.screen.listed) == saves
            visit.app.close()
        start = perf_counter()
        assert len(summaries()) == saves
        folding = perf_counter() - start
        opening, reading, searching = map(median, zip(*later, strict=True))
        return {
            "first time: open (ms)": first.opening * 1000,
            "first time: index in the background (s)": indexing,
            "first time: longest frame meanwhile (ms)": max(frames) * 1000,
            "later: open (ms)": opening * 1000,
            "later: next frame, which reads the cache (ms)": reading * 1000,
            "later: a search (ms)": searching * 1000,
            "later: every summary, with no window (ms)": folding * 1000,
            "cache (KiB)": (cache_folder() / "saves.index").stat().st_size / 1024,
        }


if __name__ == "__main__":
    few, many = measure(10), measure(10_000)
    print(f"{'saves':48}{10:>10,}{10_000:>10,}")
    for what in few:
        print(f"{what:48}{few[what]:>10.1f}{many[what]:>10.1f}")
