"""The system's own file dialog. It blocks whoever shows it, so it gets a process of its own."""

import multiprocessing
import os
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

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
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(request, theirs), daemon=True)
        self._process.start()
        theirs.close()

    def answer(self) -> Answer | None:
        # On Windows, a process that dies while it starts leaves its end of the pipe open.
        alive = self._process.is_alive()
        with suppress(EOFError, OSError):
            if self._pipe.poll():
                answer: Answer = self._pipe.recv()
                return answer
            if alive:
                return None
        return Answer(failure="it has stopped")

    def close(self) -> None:
        self._process.kill()
        if self._process.pid:
            system.kill_process_group(self._process.pid)  # The dialog may be a further program.
        self._process.join()
        self._pipe.close()


def _serve(request: Request, pipe: Any) -> None:
    system.lead_process_group()
    try:
        chosen = _show(request)
        answer = Answer(Path(chosen) if chosen else None)
    except Exception as error:
        answer = Answer(failure=None if _CANCELLED_ON_A_MAC in str(error) else str(error))
    with suppress(OSError):
        pipe.send(answer)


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
