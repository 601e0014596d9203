"""Filling an index in another process, while the window goes on."""

from game.play.thinking_process import Worker
from game.store.index import Index, summarise_files


class Indexing:
    def __init__(self, index: Index) -> None:
        self.index = index
        self._worker = Worker()
        if missing := index.missing():
            self._worker.start(summarise_files, index.folder, missing)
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
            self.index.add(batch)
        if not self.busy:
            self.close()
        return bool(batches) or not self.busy

    def close(self) -> None:
        self._worker.close()
        self.index.store()
