"""What systems do differently with a disk: running out of room in the middle of a write, and links."""

import os
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from engine.storage import system

moves_an_open_file = pytest.mark.skipif(
    sys.platform == "win32", reason="Windows lets nobody delete or rename an open file"
)


class LimitedDisk:
    """Any folder, under POSIX's limit on the size of a file."""

    refusal = "file too large"

    def __init__(self, folder):
        self.folder = folder

    @contextmanager
    def full(self, largest_file):
        import resource

        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (largest_file, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)


class SmallDisk:
    """A folder on a disk that is quickly filled. A file can then grow only to the end of its last block."""

    refusal = "no space left on device"

    def __init__(self, folder):
        self.folder = folder

    @contextmanager
    def full(self, largest_file):
        ballast = self.folder.with_suffix(".ballast")
        try:
            with pytest.raises(OSError, match="No space left"):
                ballast.write_bytes(bytes(2 << 20))
            yield
        finally:
            ballast.unlink()


@contextmanager
def disk_to_fill(folder):
    if sys.platform != "win32":
        yield LimitedDisk(folder)
        return
    if "SMALL_DISK" not in os.environ:
        pytest.skip("Windows has no limit on a file's size, and SMALL_DISK names no disk of 1 MiB to fill")
    root = Path(os.environ["SMALL_DISK"])
    # All the workers share the one disk.
    with (root / "turn").open("ab", buffering=0) as turn:
        while not system.lock(turn):
            time.sleep(0.05)
        with TemporaryDirectory(dir=root) as name:
            yield SmallDisk(Path(name))


def symlink(link, target):
    with suppress(OSError):
        link.symlink_to(target)
    if sys.platform == "win32" and not link.is_symlink():
        pytest.skip("Wine makes no symbolic links, and Windows only with a privilege")
    assert link.is_symlink()
