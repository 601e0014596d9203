"""Opening the window, or saying in one message why this machine cannot."""

import gc
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.errors import ZeroDayError
from engine.storage.system import in_pythons_folder

if TYPE_CHECKING:
    from game.shell.app import App
    from game.shell.window import GameWindow

# By name, since these classes cannot be imported on the machines that raise them.
_NO_DISPLAY = "NoSuchDisplayException"
_NO_OPENGL = (
    "NoSuchConfigException",
    "NoOpenGLException",
    "ContextException",
    "ConfigException",
    "GLXInfoException",
    "MissingFunctionException",
    "ShaderException",
)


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
    from game.shell.systems import this_system

    app, system = App(survives=True), this_system()
    system.before_arcade()
    try:
        # Importing arcade is the first thing to fail on a machine that cannot open a window.
        with in_pythons_folder():  # Pyglet cannot be imported from a deleted one.
            from game.shell.window import GameWindow

        return app, GameWindow(app)
    except ImportError as error:
        trouble = f"the window needs a system library that is missing: {error}; {system.no_library_advice}"
    except Exception as error:
        if type(error).__name__ == _NO_DISPLAY:
            trouble = f"there is no display to open a window on; {system.no_display_advice}"
        elif type(error).__name__ in _NO_OPENGL:
            trouble = f"the window needs OpenGL 3.3 or later; {system.no_opengl_advice}"
        else:
            raise
    raise ZeroDayError(trouble)
