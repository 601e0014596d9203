"""The system's own file dialog. It blocks whoever shows it, so it gets a process of its own."""

import os
import subprocess
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from engine.live.worker import JobError, Worker
from engine.storage import system
from game.ui.file_dialog import Answer, FileDialog, Request

_CANCELLED_ON_A_MAC = "(-128)"
_QUICKEST_CANCEL_SECONDS = 0.3


class SystemDialog(FileDialog):
    def __init__(self, make_way: Callable[[bool], object]) -> None:
        """`make_way` is told when the dialog opens, and when it closes."""
        self._make_way = make_way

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
        self._make_way(True)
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
        self._make_way(False)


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
    start = f"{folder}{os.sep}{name or ''}"
    # The library takes any failure of these two programs for Cancel, so we run them ourselves.
    match crossfiledialog.save_file.__module__.rpartition(".")[2]:
        case "zenity":
            saving = ("--save", "--confirm-overwrite") if name else ()
            return _run("zenity", "--file-selection", *saving, f"--title={title}", f"--filename={start}")
        case "kdialog":
            return _run(
                "kdialog", "--getsavefilename" if name else "--getopenfilename", start, "--title", title
            )
        case "win32":
            # It would take our window as the dialog's owner, and Windows disables an owner.
            import_module("crossfiledialog.win32")._dialog_owner = lambda: None  # type: ignore[attr-defined]
            if name:
                return crossfiledialog.save_file(title, str(folder), default_name=name)
    return (crossfiledialog.save_file if name else crossfiledialog.open_file)(title, str(folder))


def _run(*command: str) -> str:
    """The path that was chosen, or nothing for Cancel."""
    started = time.monotonic()
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if done.returncode == 0:
        return os.fsdecode(done.stdout).removesuffix("\n")
    if b"open display" in done.stderr:
        raise OSError(f"{command[0]} could not open the display")
    # Cancel has status 1, often with warnings. So has a failure to start, but that is over at once.
    if done.returncode == 1 and time.monotonic() > started + _QUICKEST_CANCEL_SECONDS:
        return ""
    raise OSError(f"{command[0]} ended with status {done.returncode}")
