"""All that differs between Linux, macOS and Windows in files, pipes and child processes."""

import errno
import os
import re
import signal
import stat
import struct
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BufferedReader, FileIO
from pathlib import Path, PurePath
from typing import TypeVar

from engine.storage.limits import MOST_BYTES

T = TypeVar("T")

_WINDOWS = sys.platform == "win32"
HAS_XDG_MENUS = sys.platform not in ("win32", "darwin")
REDIRECTED_ENCODING = "utf-8" if _WINDOWS else None
"""For output to a file or a pipe, where Windows would use a code page of 256 characters."""

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5)
_LOCKED_BYTE = 2 * MOST_BYTES
_MOUNTS = Path("/proc/self/mountinfo")
_SHARING_VIOLATION, _LOCK_VIOLATION = 32, 33
_UNSUPPORTED = (errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL, errno.ENOTTY)
_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)", re.IGNORECASE)
_FORBIDDEN = re.compile(r'[<>:"|?*\x00-\x1f]')

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes.wintypes import DWORD, HANDLE, LPCWSTR, LPVOID

    _create_file = ctypes.WinDLL("kernel32", use_last_error=True).CreateFileW
    _create_file.argtypes = LPCWSTR, DWORD, DWORD, LPVOID, DWORD, DWORD, HANDLE
    _create_file.restype = HANDLE
    _READ, _WRITE, _SHARE_BOTH, _EXISTING = 0x80000000, 0x40000000, 3, 3

    def _open(name: str, flags: int) -> int:
        """Python's own `open` says "permission denied" of a file that is merely held."""
        access = _READ | _WRITE if flags & os.O_RDWR else _READ
        handle = _create_file(name, access, _SHARE_BOTH, None, _EXISTING, 0, None)
        if handle == HANDLE(-1).value:
            raise ctypes.WinError(ctypes.get_last_error())
        return msvcrt.open_osfhandle(handle, os.O_NOINHERIT)

    def _lock(file: FileIO) -> None:
        """Locked bytes cannot be read, so the lock lies past the end of any log."""
        file.seek(_LOCKED_BYTE)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        finally:
            file.seek(0)

    def sync(descriptor: int) -> None:
        os.fsync(descriptor)

    def lead_process_group() -> None:
        """Nothing that we show on Windows is a further program."""

    def kill_process_group(leader: int) -> None:
        """There is none."""

else:
    import fcntl

    def _open(name: str, flags: int) -> int:
        return os.open(name, flags)

    def _lock(file: FileIO) -> None:
        """On an SMB mount, Linux makes `flock` a lock on every byte, which keeps readers out too.

        There we lock the byte that Windows does. It is among those of a `flock`, so each excludes the other.
        """
        if sys.platform == "linux" and _is_on_smb(file):
            one_byte = struct.pack("hhqqi0q", fcntl.F_WRLCK, os.SEEK_SET, _LOCKED_BYTE, 1, 0)
            fcntl.fcntl(file, fcntl.F_OFD_SETLK, one_byte)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _is_on_smb(file: FileIO) -> bool:
        device = os.fstat(file.fileno()).st_dev
        mount = rb"^\d+ \d+ %d:%d .* - (cifs|smb3) " % (os.major(device), os.minor(device))
        try:
            return bool(re.search(mount, _MOUNTS.read_bytes(), re.MULTILINE))
        except OSError:
            return False

    def sync(descriptor: int) -> None:
        """On macOS, `fsync` leaves the data in the drive's own cache."""
        if full_sync := getattr(fcntl, "F_FULLFSYNC", None):
            try:
                fcntl.fcntl(descriptor, full_sync)
                return
            except OSError as error:
                if error.errno not in _UNSUPPORTED:
                    raise
        os.fsync(descriptor)

    def lead_process_group() -> None:
        os.setpgrp()

    def kill_process_group(leader: int) -> None:
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def patiently(action: Callable[[], T]) -> T:
    """On Windows, a sync tool or a virus scanner keeps us from a file for as long as it reads it."""
    for pause in _PAUSES if _WINDOWS else ():
        try:
            return action()
        except PermissionError:
            time.sleep(pause)
    return action()


def is_held(error: Exception) -> bool:
    """Whether the cause is that another program has the file open."""
    return getattr(error, "winerror", None) in (_SHARING_VIOLATION, _LOCK_VIOLATION)


def open_to_read(path: Path) -> BufferedReader:
    return BufferedReader(patiently(lambda: FileIO(os.fspath(path), "r", opener=_open)))


def open_to_update(path: Path) -> FileIO:
    return patiently(lambda: FileIO(os.fspath(path), "r+", opener=_open))


def lock(file: FileIO) -> bool:
    """False if somebody else has the lock.

    It is on the file itself, so it holds under any name and dies with the process. Locking libraries use a
    second file, or on Windows lock bytes that a viewer needs to read.
    """
    try:
        _lock(file)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # Some network drives have no locks. There, the second writer finds the file changed.
    return True


def rename(source: Path, target: Path) -> None:
    """In one step, which outlasts a power cut. Any file that has the name is replaced."""
    try:
        patiently(lambda: source.replace(target))
    except PermissionError:
        if _WINDOWS and target.is_file():
            target.rename(target)  # Changes nothing, but says that a file is held, and not "access denied".
        raise
    for folder in dict.fromkeys([target.parent, source.parent]):
        _sync_folder(folder)


def claim(draft: Path, path: Path) -> None:
    """Give a draft its name, unless another process took that first. The draft may be left behind."""
    if _WINDOWS:
        patiently(lambda: draft.rename(path))
        return
    try:
        path.hardlink_to(draft)  # A POSIX rename would overwrite.
    except FileExistsError:
        raise
    except OSError:  # FAT and some network drives have no links.
        draft.rename(path)
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """Windows and some drives cannot, and the rename has been made all the same."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)


def remove(path: Path) -> None:
    """A file that is not there is no error."""
    with suppress(FileNotFoundError):
        if _WINDOWS and not os.access(path, os.W_OK):
            path.chmod(stat.S_IWRITE)
        patiently(path.unlink)


def name_refusal(path: PurePath) -> str | None:
    """Why no file can have this path. Windows would take it for a device, or for a part of another file."""
    for name in path.parts[bool(path.anchor) :] if _WINDOWS else ():
        if device := _DEVICE.match(name):
            return f"Windows keeps the name '{device[1]}' for a device"
        if forbidden := _FORBIDDEN.search(name):
            return f"Windows allows no {forbidden[0]!r} in a name"
    return None


@contextmanager
def in_pythons_folder() -> Iterator[str | None]:
    """For work that must not depend on the current folder. Yields that, or None if it has been deleted."""
    with ExitStack() as back:
        try:
            folder = os.getcwd()  # noqa: PTH109
            back.callback(os.chdir, folder)
        except FileNotFoundError:
            folder, nameless = None, os.open(os.curdir, os.O_RDONLY)
            back.callback(os.close, nameless)
            back.callback(os.chdir, nameless)
        os.chdir(sys.base_prefix)
        yield folder


@contextmanager
def ctrl_c_held() -> Iterator[None]:
    """A new process inherits this, and so prints no traceback if Ctrl+C comes before it can ignore that."""
    if sys.platform == "win32":
        yield
    else:
        from multiprocessing import resource_tracker  # Slow to import, and most commands start no process.

        resource_tracker.ensure_running()  # Its first start would let the signal through again.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def font_folders() -> list[str]:
    if sys.platform == "win32":
        folders = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "$HOME/Library/Fonts"]
    else:
        own = os.environ.get("XDG_DATA_HOME") or "$HOME/.local/share"
        shared = os.environ.get("XDG_DATA_DIRS", "").split(":")
        roots = dict.fromkeys([own, *shared, "/usr/local/share", "/usr/share"])
        folders = ["$HOME/.fonts", *(f"{root}/fonts" for root in roots if root)]
    return [*map(os.path.expandvars, folders)]


def fail_to_read_in_background() -> None:
    """For this thread. A job that reads its terminal from the background is otherwise suspended, whole."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTTIN])


def is_closed_pipe(error: OSError) -> bool:
    return error.errno == errno.EPIPE or (_WINDOWS and error.errno == errno.EINVAL and not error.filename)
