"""What both of the bundle's programs run."""

import multiprocessing
import os
import sys
from collections.abc import MutableMapping


def restore_library_path(environment: MutableMapping[str, str]) -> None:
    """On Linux PyInstaller puts our libraries first, which would break a program such as the file dialog."""
    if (original := environment.pop("LD_LIBRARY_PATH_ORIG", None)) is None:
        environment.pop("LD_LIBRARY_PATH", None)
    else:
        environment["LD_LIBRARY_PATH"] = original
    # Our own further processes do need the libraries, and this makes each set the path for itself.
    environment["PYINSTALLER_RESET_ENVIRONMENT"] = "1"


def start() -> None:
    if sys.platform == "linux":
        restore_library_path(os.environ)
    # The thinking process and the file dialog are this program again. They go no further than this.
    multiprocessing.freeze_support()

    from game.cli import main

    main()


if __name__ == "__main__":
    start()
