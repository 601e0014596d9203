"""A clock that runs on while the computer sleeps, so that a game can tell that it has."""

import sys
import time


def uptime() -> float:
    """In seconds. Only on Windows does `perf_counter` count sleep."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    elif sys.platform == "win32":  # noqa: RET505
        return time.perf_counter()
    else:
        return time.clock_gettime(time.CLOCK_MONOTONIC)
