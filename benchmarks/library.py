"""What the library and the records cost with 10 saves and with 10,000: the first time, and once indexed."""

import gc
import os
import tempfile
from collections.abc import Callable
from statistics import median
from time import perf_counter, sleep, thread_time

from benchmarks.records import write_saves
from game.library.index import summaries
from game.library.paths import cache_folder
from game.screens.library import LibraryScreen
from game.screens.records import RecordsScreen
from game.shell.app import App
from game.ui.painter import Painter

ROUNDS = 7


class Visit:
    """Opens a screen. Each step is timed to the end of its painting, in processor time."""

    def __init__(self, screen: type[LibraryScreen] | type[RecordsScreen] = LibraryScreen) -> None:
        self.app, self.painter = App(), Painter((1920, 1080))
        self.screen = screen(self.app)
        self.opening = self.timed(lambda: self.app.show(self.screen))

    def timed(self, step: Callable[[], object]) -> float:
        start = thread_time()
        step()
        self.painter.paint(self.app.scene.stamps)
        return thread_time() - start

    def frame(self) -> float:
        return self.timed(lambda: self.app.tick(1 / 60))

    def search(self) -> float:
        return self.timed(lambda: self.app.type("zero attack"))


def visit_records(saves: int) -> tuple[float, float]:
    visit = Visit(RecordsScreen)
    filling = visit.frame()
    assert isinstance(visit.screen, RecordsScreen) and visit.screen.records
    played = sum(games["attack"].results.played for games in visit.screen.records.players.values())
    assert played == saves * 3 // 2
    visit.app.close()
    return visit.opening, filling


def measure(saves: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as os.environ["ZERODAY_HOME"]:
        write_saves(saves)
        Visit().app.close()  # Fonts and pictures are loaded once, whatever the number of saves.
        gc.freeze()  # As the program does.
        first, start = Visit(), perf_counter()
        frames = [first.frame()]
        while first.screen.indexing and first.screen.indexing.busy:
            sleep(1 / 60)
            frames.append(first.frame())
        indexing = perf_counter() - start
        first.app.close()
        later, records = [], []
        for _ in range(ROUNDS):
            visit = Visit()
            later.append((visit.opening, visit.frame(), visit.search()))
            assert isinstance(visit.screen, LibraryScreen) and len(visit.screen.listed) == saves
            visit.app.close()
            records.append(visit_records(saves))
        start = thread_time()
        assert len(summaries()) == saves
        folding = thread_time() - start
        opening, reading, searching = map(median, zip(*later, strict=True))
        records_opening, filling = map(median, zip(*records, strict=True))
        return {
            "first time: open (ms)": first.opening * 1000,
            "first time: index in the background (s)": indexing,
            "first time: longest frame meanwhile (ms)": max(frames) * 1000,
            "later: open (ms)": opening * 1000,
            "later: next frame, which reads the cache (ms)": reading * 1000,
            "later: a search (ms)": searching * 1000,
            "later: every summary, with no window (ms)": folding * 1000,
            "records: open (ms)": records_opening * 1000,
            "records: next frame, cache and fold (ms)": filling * 1000,
            "cache (KiB)": (cache_folder() / "saves.index").stat().st_size / 1024,
        }


if __name__ == "__main__":
    few, many = measure(10), measure(10_000)
    print(f"{'saves':48}{10:>10,}{10_000:>10,}")
    for what in few:
        print(f"{what:48}{few[what]:>10.1f}{many[what]:>10.1f}")
