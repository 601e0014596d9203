"""Starting a program so that it, and all that it starts, ends when we say so or when we die."""

import os
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from engine.core.words import printable

Tethered = tuple["Popen[bytes]", Callable[[], None]]
"""The process, with a pipe for each of its streams, and what ends it. That must be called, and only once."""

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import DWORD, HANDLE
    from subprocess import CREATE_NO_WINDOW

    _kernel = ctypes.WinDLL("kernel32", use_last_error=True)
    _kernel.CreateJobObjectW.restype = HANDLE
    _SUSPENDED, _EXTENDED_LIMITS, _KILL_ON_CLOSE = 4, 9, 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", DWORD),
            ("sizes", ctypes.c_size_t * 4),
            ("classes", DWORD * 2),
            ("counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    def _must(result: int | None) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    def start(command: Sequence[str]) -> Tethered:
        """In a job, which Windows ends when our handle to it closes. It runs only once it is in there."""
        with ExitStack() as end:
            job, limits = HANDLE(_must(_kernel.CreateJobObjectW(None, None))), _Limits(flags=_KILL_ON_CLOSE)
            end.callback(_kernel.CloseHandle, job)
            size = ctypes.sizeof(limits)
            _must(_kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, ctypes.byref(limits), size))
            words = [shutil.which(command[0]) or command[0], *command[1:]]
            process = Popen(words, 0, None, PIPE, PIPE, PIPE, creationflags=_SUSPENDED | CREATE_NO_WINDOW)
            end.callback(process.kill)
            handle = HANDLE(process._handle)  # type: ignore[attr-defined]
            _must(_kernel.AssignProcessToJobObject(job, handle))
            ctypes.WinDLL("ntdll").NtResumeProcess(handle)
            return process, end.pop_all().close

    def _script_refusal(program: Path) -> str | None:
        runs = program.suffix.lower() in (".exe", ".com", ".bat", ".cmd")
        return None if runs else "is not a program, so put what runs it in front, such as python"

else:
    # It is told a process, and waits for the end of its input, which even our being killed brings about.
    # Only Linux lists children, and so finds those that have left the process group.
    _KEEPER = """
    fell() {
        kill -s STOP "$1" && for child in $(cat /proc/"$1"/task/*/children); do fell "$child"; done
        kill -s KILL -- "-$1"; kill -s KILL "$1"
    }
    read leader && { read nothing; fell "$leader"; }
    """

    def start(command: Sequence[str]) -> Tethered:
        """In a session of its own, where Ctrl+C does not reach it and so cannot be taken for its fault."""
        with ExitStack() as end:
            keeper = Popen(
                ["/bin/sh", "-c", _KEEPER], 0, None, PIPE, DEVNULL, DEVNULL, start_new_session=True
            )
            end.enter_context(keeper)
            process = Popen(command, 0, None, PIPE, PIPE, PIPE, start_new_session=True)
            end.callback(process.kill)
            end.callback(keeper.communicate)
            assert keeper.stdin
            keeper.stdin.write(b"%d\n" % process.pid)
            return process, end.pop_all().close

    def _script_refusal(program: Path) -> str | None:
        with suppress(OSError), program.open("rb") as file:
            head = file.read(256)
            if not head.startswith(b"#!"):
                return (
                    None if b"\0" in head else "has no #! line, so put what runs it in front, such as python"
                )
            runner = head[2:].partition(b"\n")[0].replace(b"\t", b" ").strip(b" ").partition(b" ")[0]
            if not shutil.which(runner):
                return f"asks for '{printable(runner.decode(errors='replace'))}', which is not there"
        return None


def split(command: str) -> tuple[str, ...]:
    """As a shell splits words, but on Windows a backslash belongs to a path. Raises ValueError."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if sys.platform == "win32":
        words.escape = ""
    return tuple(words)


def start_refusal(program: str) -> str | None:
    """Why it could not be started, as far as that can be told without running it."""
    if found := shutil.which(program):
        reason = _script_refusal(Path(found))
    elif os.path.lexists(program):
        reason = "cannot be run as it is, so put what runs it in front, such as python"
    else:
        reason = "was not found"
    return reason and f"'{printable(program)}' {reason}"
