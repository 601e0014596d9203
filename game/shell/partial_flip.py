"""Showing only a part of a frame. Software OpenGL takes milliseconds to hand over the whole."""

import sys
from collections.abc import Callable
from ctypes import c_int, c_ulong, c_void_p, cast, string_at
from importlib import import_module

from arcade import ArcadeContext


def partial_flip(context: ArcadeContext) -> Callable[[int, int, int, int], None] | None:
    """A call that shows the pixels at a left, bottom, width and height, and leaves the frame as it is.

    A graphics card gets none: it flips for nothing, and in time with the screen.
    """
    if sys.platform == "linux" and "llvmpipe" in context.info.RENDERER:
        from pyglet.gl.lib_glx import link_GLX

        glx = import_module("pyglet.gl.glx")  # Its types cannot be read.
        display = glx.glXGetCurrentDisplay()
        if display and b"GLX_MESA_copy_sub_buffer" in string_at(glx.glXQueryExtensionsString(display, 0)):
            copy = link_GLX("glXCopySubBufferMESA", None, [c_void_p, c_ulong, *[c_int] * 4])
            return lambda *part: copy(cast(display, c_void_p), glx.glXGetCurrentDrawable(), *part)
    return None
