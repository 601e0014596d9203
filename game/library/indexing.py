"""Filling an index in another process, while the window goes on."""

from engine.live.worker import Worker
from game.library.index import Index, fill_cache


class Indexing:
    def __init__(self, index: Index) -> None:
        self.index = index
        self._worker = Worker()
        if missing := index.missing():
            self._worker.start(fill_cache, index.folder, index.files, missing)
        else:
            index.store()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    def update(self) -> bool:
        """Take in what has been read, and tell whether anything has changed. Never waits."""
        if not self.busy:
            return False
        batches = self._worker.answers()
        for batch in batches:
            self.index.add(batch, may_store=False)
        if batches and self.index.complete:
            self.index.take_cached()  # Placing thousands of old saves here would hold up a frame.
        if not self.busy:
            self.close()
        return bool(batches) or not self.busy

    def close(self) -> None:
        self._worker.close()
        self.index.store()
