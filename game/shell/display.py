"""Puts scenes on the screen: the still part as one picture, and what moves as textures above it."""

from collections.abc import Callable
from ctypes import byref, c_ubyte
from functools import cached_property, lru_cache
from math import cos, hypot, inf, radians, sin

from arcade import ArcadeContext
from arcade.gl import Geometry, Program, Texture2D, geometry
from pyglet import gl

from game.shell.systems.system import PartialFlip
from game.ui.art import Size
from game.ui.background_painter import BackgroundPainter
from game.ui.geometry import CANVAS, Rect, letterbox
from game.ui.painter import CACHED_CANVASES, Painter
from game.ui.pictures import Picture, PictureKey
from game.ui.pixels import Box
from game.ui.scene import Mover, Scene

_ART_SECONDS_A_PIXEL = 1.5e-9
"""A frame's allowance for new art: 3 ms at 1920 × 1080."""

_VERTEX_SHADER = """#version 330
uniform vec2 centre, across, down;
in vec2 in_vert;
out vec2 uv;
void main() {
    uv = in_vert / 2.0 + 0.5;
    gl_Position = vec4(centre + in_vert.x * across + in_vert.y * down, 0.0, 1.0);
}"""
_FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
uniform float opacity;
in vec2 uv;
out vec4 colour;
void main() { colour = texture(picture, uv) * vec4(1.0, 1.0, 1.0, opacity); }"""


class _Sheet:
    """A painter for one size and theme, with the texture that mirrors its picture."""

    def __init__(self, context: ArcadeContext, size: Size, light: bool) -> None:
        self.background = BackgroundPainter(CACHED_CANVASES * size[0] * size[1])
        self.painter = Painter(size, light=light, pictures=self.background)
        self.texture = context.texture((1, 1))
        # Given no format of ours, Mesa takes the window's own. Showing the texture is then a plain copy,
        # which software OpenGL does fifteen times faster than it draws a quad.
        self.texture.use(0)
        gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, None)
        self.framebuffer = context.framebuffer(color_attachments=[self.texture])

    def upload(self, area: Box) -> None:
        left, top, right, bottom = area
        pixels = byref(c_ubyte.from_buffer(self.painter.pixels.starting_at(left, top)))
        self.texture.use(0)
        gl.glPixelStorei(gl.GL_UNPACK_ROW_LENGTH, self.painter.size[0])
        gl.glTexSubImage2D(
            gl.GL_TEXTURE_2D,
            0,
            left,
            top,
            right - left,
            bottom - top,
            gl.GL_RGBA,
            gl.GL_UNSIGNED_BYTE,
            pixels,
        )
        gl.glPixelStorei(gl.GL_UNPACK_ROW_LENGTH, 0)


class Display:
    def __init__(
        self, context: ArcadeContext, flip_all: Callable[[], None], flip_part: PartialFlip | None
    ) -> None:
        self._context, self._flip_all = context, flip_all
        self._window: Size | None = None
        self.patient = False
        """Whether every frame waits for all its art, and so is never a draft or stretched."""
        self._sheet: _Sheet | None = None
        self._next: _Sheet | None = None
        """For a new size. It takes over when its art is ready."""
        self._texture_of = lru_cache(maxsize=32)(self._make_texture)
        self._warm = False
        samples = gl.GLint()
        gl.glGetIntegerv(gl.GL_SAMPLE_BUFFERS, samples)
        self._can_copy = not samples.value  # A driver may force multisampling on us.
        self._flip_part = flip_part if self._can_copy else None
        self._intact = False
        """Whether the last frame is still there to be drawn over."""
        self._under_movers: list[Box] = []
        self._unflipped: list[tuple[int, int, int, int]] | None = None
        """The parts of the window that differ from the frame, as OpenGL measures them. None is all of it."""

    @property
    def busy(self) -> bool:
        """Whether art is being painted for a later frame."""
        return self._next is not None or (self._sheet is not None and self._sheet.background.busy)

    @property
    def unfinished(self) -> bool:
        """Whether some of that art is missing from the frame that is shown."""
        return self._next is not None or (self._sheet is not None and self._sheet.background.drafting)

    def collect(self) -> bool:
        """Take in such art, and tell whether the same scene would now look better."""
        if self._next:
            self._next.background.collect()
            if not self._next.background.busy:
                self._take(self._next)
                return True
        return self._sheet is not None and self._sheet.background.collect()

    def show(self, scene: Scene, window: Size, *, afresh: bool = False) -> None:
        """At a new size, the old picture is stretched until `sharpen` has made another."""
        resized = self._window not in (None, window)
        if afresh or resized:
            self.forget()
        if resized and self._flip_part:
            self._flip_all()  # Only then does Mesa look at the window's size.
        self._window = window
        area, light = letterbox(*window), scene.settings.light_theme
        size, sheet = (int(area.w), int(area.h)), self._sheet
        if not sheet or sheet.painter.light != light or (self.patient and sheet.painter.size != size):
            sheet = self._take(_Sheet(self._context, size, light))
        pixels = sheet.painter.size[0] * sheet.painter.size[1]
        sheet.background.allow(
            inf if self.patient else _ART_SECONDS_A_PIXEL * max(pixels, CANVAS.w * CANVAS.h)
        )
        movers = [(mover, sheet.background.get(_order(mover, sheet.painter))) for mover in scene.movers]
        changed = sheet.painter.paint(scene.stamps)
        for part in changed:
            sheet.upload(part)
        changed += self._under_movers
        self._under_movers = [box for mover in scene.movers if (box := _reach(mover, sheet.painter))]
        changed += [box for box in self._under_movers if box not in changed]

        self._context.screen.use(force=True)
        left, bottom = int(area.x), window[1] - int(area.bottom)
        beside = [(0, 0, left, window[1]), (left + size[0], 0, window[0] - left - size[0], window[1])]
        across = [(0, 0, window[0], bottom), (0, bottom + size[1], window[0], int(area.y))]
        # Not with arcade's `clear`, which would take these pixels for a Mac's points.
        gl.glClearColor(0, 0, 0, 1)
        for bar in beside + across:
            if bar[2] and bar[3]:
                gl.glScissor(*bar)
                gl.glClear(gl.GL_COLOR_BUFFER_BIT)
        gl.glScissor(0, 0, *window)
        gl.glViewport(left, bottom, *size)
        gl.glDisable(gl.GL_SCISSOR_TEST)
        if sheet.painter.size == size and self._can_copy:
            for part in changed if self._intact else [(0, 0, *size)]:
                self._copy(sheet, part, left, bottom + size[1])
            if self._unflipped is not None:
                self._unflipped += [(left + x, bottom + size[1] - b, r - x, b - y) for x, y, r, b in changed]
            self._intact = True
        else:
            self.forget()
            with self._context.enabled_only():
                self._draw(sheet.texture, CANVAS)
        with self._context.enabled_only(self._context.BLEND):
            for mover, picture in movers:
                rect = mover.stamp.rect
                rect = Rect.around(rect.centre, rect.w * mover.size, rect.h * mover.size)
                self._draw(self._texture_of(picture), rect, mover.degrees, mover.opacity)
        gl.glEnable(gl.GL_SCISSOR_TEST)

    def flip(self) -> None:
        """Bring what `show` has drawn to the screen."""
        if self._flip_part and self._unflipped is not None:
            for part in self._unflipped:
                self._flip_part(*part)
            self._context.gc()
        else:
            self._flip_all()
            self._intact = False
        self._unflipped = []

    def forget(self) -> None:
        """Take nothing for granted of what the window holds."""
        self._intact, self._unflipped = False, None

    def prepare(self, scene: Scene | None = None) -> None:
        """Once a frame is out: start on the art that it lacked, and on that of a scene to come."""
        if sheet := self._sheet:
            sheet.background.begin(_orders(scene, sheet.painter) if scene else ())

    def warm_up(self) -> None:
        """A driver compiles a shader when it first draws, which would make the first animation stumble."""
        if self._sheet and not self._warm:
            self._warm, speck = True, Rect(0, 0, 4, 4)
            with self._context.enabled_only():
                self._draw(self._sheet.texture, speck)
            with self._context.enabled_only(self._context.BLEND):
                self._draw(self._texture_of(Picture((2, 2), [])), speck, 10)
            self._context.finish()
            self._intact = False

    def sharpen(self, scene: Scene, window: Size) -> None:
        """Start painting for the size at which the window has come to rest."""
        area = letterbox(*window)
        size = int(area.w), int(area.h)
        if self._next:
            self._next.background.close()
            self._next = None
        if self._sheet and self._sheet.painter.size != size:
            self._next = _Sheet(self._context, size, self._sheet.painter.light)
            self._next.background.begin(_orders(scene, self._next.painter))

    def close(self) -> None:
        for sheet in (self._sheet, self._next):
            if sheet:
                sheet.background.close()
        self._sheet = self._next = None
        self._texture_of.cache_clear()
        self.forget()

    def _take(self, sheet: _Sheet) -> _Sheet:
        if self._next is sheet:
            self._next = None
        self.close()
        self._sheet = sheet
        return sheet

    def _copy(self, sheet: _Sheet, part: Box, left: int, top: int) -> None:
        """To a picture whose corner is at this place in the window."""
        corners = left + part[0], top - part[1], left + part[2], top - part[3]
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, sheet.framebuffer.glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*part, *corners, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)

    def _draw(self, texture: Texture2D, rect: Rect, degrees: float = 0, opacity: float = 1) -> None:
        (program, quad), (x, y) = self._shader, rect.centre
        along, aside = cos(radians(degrees)), sin(radians(degrees))
        program["centre"] = 2 * x / CANVAS.w - 1, 1 - 2 * y / CANVAS.h
        program["across"] = rect.w * along / CANVAS.w, -rect.w * aside / CANVAS.h
        program["down"] = -rect.h * aside / CANVAS.w, -rect.h * along / CANVAS.h
        program["opacity"] = opacity
        texture.use(0)
        quad.render(program)

    @cached_property
    def _shader(self) -> tuple[Program, Geometry]:
        program = self._context.program(vertex_shader=_VERTEX_SHADER, fragment_shader=_FRAGMENT_SHADER)
        return program, geometry.quad_2d_fs()

    def _make_texture(self, picture: Picture) -> Texture2D:
        edge = self._context.CLAMP_TO_EDGE
        return self._context.texture(picture.size, data=picture.whole().tobytes(), wrap_x=edge, wrap_y=edge)


def _order(mover: Mover, painter: Painter) -> PictureKey:
    """The same wherever it has come to."""
    return painter.order(mover.stamp._replace(rect=mover.stamp.rect._replace(x=0, y=0)))


def _reach(mover: Mover, painter: Painter) -> Box | None:
    """The pixels that it may touch, however it is turned."""
    rect, scale = mover.stamp.rect, painter.scale
    w, h = (hypot(rect.w, rect.h),) * 2 if mover.degrees else (rect.w, rect.h)
    room = Rect.around(rect.centre, w * mover.size, h * mover.size)
    left, top = max(0, int(room.x * scale) - 2), max(0, int(room.y * scale) - 2)
    right = min(painter.size[0], int(room.right * scale) + 3)
    bottom = min(painter.size[1], int(room.bottom * scale) + 3)
    return (left, top, right, bottom) if left < right and top < bottom else None


def _orders(scene: Scene, painter: Painter) -> list[PictureKey]:
    return [*map(painter.order, scene.stamps), *(_order(mover, painter) for mover in scene.movers)]
