"""Waiting for the summaries of the saved games, where a rating needs them all."""

from collections.abc import Callable, Iterator

from game.library.index import Index, index_in_a_moment, summarise_files
from game.library.summary import Summary
from game.screens.dialogs.progress import Progress
from game.screens.layer import Program


def latest_summaries() -> list[Summary]:
    """Those in the cache, and as many more as can be read in a moment."""
    return index_in_a_moment().summaries()


def with_summaries(app: Program, use: Callable[[list[Summary]], object]) -> None:
    """At once if they can be had in a moment, and otherwise after a progress bar."""
    index = index_in_a_moment()
    if index.missing():
        app.open(Progress(app, "Reading the saved games", _read(index), lambda: use(index.summaries())))
    else:
        use(index.summaries())


def _read(index: Index) -> Iterator[float]:
    try:
        for batch in summarise_files(index.folder, index.missing()):
            index.add(batch)
            yield len(index.known) / len(index.files)
    finally:
        index.store()
