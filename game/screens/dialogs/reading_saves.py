"""Waiting for the summaries of the saved games, where a rating needs them all."""

from collections.abc import Callable, Iterator

from game.screens.dialogs.progress import Progress
from game.screens.layer import Program
from game.store.index import Index, summarise_files
from game.store.paths import saves_folder
from game.store.saves import stamps
from game.store.summary import Summary


def latest_summaries() -> list[Summary]:
    """Those in the cache, and as many more as can be read in a moment."""
    return _known(_index())


def with_summaries(app: Program, use: Callable[[list[Summary]], object]) -> None:
    """At once if they can be had in a moment, and otherwise after a progress bar."""
    index = _index()
    if index.missing():
        app.open(Progress(app, "Reading the saved games", _read(index), lambda: use(_known(index))))
    else:
        use(_known(index))


def _index() -> Index:
    index = Index(saves_folder(), stamps(saves_folder()))
    index.add(next(summarise_files(index.folder, index.missing())))
    index.store()
    return index


def _read(index: Index) -> Iterator[float]:
    try:
        for batch in summarise_files(index.folder, index.missing()):
            index.add(batch)
            yield len(index.known) / len(index.files)
    finally:
        index.store()


def _known(index: Index) -> list[Summary]:
    return [summary for file in index.files if (summary := index.known.get(file))]
