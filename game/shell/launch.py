"""Opening the window, or saying in one message why this machine cannot."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.errors import ZeroDayError

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.window import GameWindow

_NO_DISPLAY = "there is no display to open a window on; run this in a desktop session, or set DISPLAY"
_NO_OPENGL = (
    "the window needs OpenGL 3.3 or later; update the graphics driver, or install Mesa (libgl1-mesa-dri)"
)
# By name, since these classes cannot be imported on the machines that raise them.
_MISSING = {
    "NoSuchDisplayException": _NO_DISPLAY,
    "NoSuchConfigException": _NO_OPENGL,
    "NoOpenGLException": _NO_OPENGL,
    "ContextException": _NO_OPENGL,
    "ConfigException": _NO_OPENGL,
    "GLXInfoException": _NO_OPENGL,
    "MissingFunctionException": _NO_OPENGL,
    "ShaderException": _NO_OPENGL,
}


def open_window(first_screen: Callable[["App"], object]) -> None:
    # Importing makes many objects and no garbage, so collecting would only delay the window.
    gc.disable()
    try:
        app, window = _started()
    finally:
        gc.freeze()
        gc.enable()
    try:
        try:
            first_screen(app)
        except ZeroDayError:
            raise  # A bad file that was named on the command line is reported there.
        except Exception as error:
            app.survive(error)
        window.run()
    finally:
        app.close()


def _started() -> tuple["App", "GameWindow"]:
    # Not at the top, so that commands with no window load neither Pillow nor arcade.
    from game.shell.app import App

    app = App(survives=True)
    try:
        # Importing arcade is the first thing to fail on a machine that cannot open a window.
        from game.shell.window import GameWindow

        return app, GameWindow(app)
    except ImportError as error:
        raise ZeroDayError(
            f"the window needs a system library that is missing: {error} (on Debian: libgl1)"
        ) from None
    except Exception as error:
        if type(error).__name__ not in _MISSING:
            raise
        raise ZeroDayError(_MISSING[type(error).__name__]) from None
