"""The system's own file dialog. It blocks whoever shows it, so it gets a process of its own."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

from engine.live.worker import JobError, Worker
from engine.storage import system
from game.ui.file_dialog import Answer, FileDialog, Request

_CANCELLED_ON_A_MAC = "(-128)"


class SystemDialog(FileDialog):
    @property
    def available(self) -> bool:
        if os.environ.get("ZERODAY_FILE_DIALOG") == "typed":
            return False
        try:
            import_module("crossfiledialog")
        except Exception:  # Its error for a system with no dialog cannot be imported on such a system.
            return False
        return True

    def open(self, request: Request) -> None:
        self._worker = Worker()
        self._worker.start(_ask, request)
        self._leader = self._worker.pid

    def answer(self) -> Answer | None:
        try:
            return next(iter(self._worker.answers()), None)
        except JobError:
            return Answer(failure="it has stopped")

    def close(self) -> None:
        self._worker.close()
        if self._leader:
            system.kill_process_group(self._leader)  # The dialog may be a further program.


def _ask(request: Request) -> Answer:
    system.lead_process_group()
    try:
        chosen = _show(request)
    except Exception as error:
        return Answer(failure=None if _CANCELLED_ON_A_MAC in str(error) else str(error))
    return Answer(Path(chosen) if chosen else None)


def _show(request: Request) -> Any:
    import crossfiledialog  # type: ignore[import-untyped]

    title, folder, name = request
    if name is None:
        return crossfiledialog.open_file(title, str(folder))
    # Each of the library's back ends takes a suggested name in a way of its own, and a Mac's in none.
    match crossfiledialog.save_file.__module__.rpartition(".")[2]:
        case "win32":
            return crossfiledialog.save_file(title, str(folder), default_name=name)
        case "kdialog":
            return crossfiledialog.save_file(title, str(folder / name))
        case "zenity":
            flags = ("file-selection", "save", "confirm-overwrite")
            return crossfiledialog.zenity.run_zenity(*flags, title=title, filename=folder / name)
        case _:
            return crossfiledialog.save_file(title, str(folder))
