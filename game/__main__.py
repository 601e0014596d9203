import os
import sys

if __name__ == "__main__":
    # `python -m` puts the current folder first, and any file there could then pass for a library.
    checkout = os.path.dirname(os.path.dirname(__file__))  # noqa: PTH120
    first = sys.path[0]
    if first != checkout and os.path.isdir(first) and os.path.samefile(first, os.curdir):  # noqa: PTH112, PTH121
        del sys.path[0]

    from game.cli import main

    main()
