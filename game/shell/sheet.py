"""A scene as sprites, at one size and in one theme. Its still part is kept in a framebuffer."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import TypeAlias
from weakref import WeakValueDictionary

from arcade import ArcadeContext, BasicSprite, Camera2D, Sprite
from PIL import Image

from game.shell.atlas import Atlas
from game.shell.changes import changed, merged
from game.ui import theme
from game.ui.art import Size
from game.ui.background_painter import BackgroundPainter
from game.ui.geometry import CANVAS
from game.ui.pictures import Box, PictureKey, place
from game.ui.scene import Mover, Scene
from game.ui.slices import sliced
from game.ui.stamps import Stamp


class _Picture:
    """There is one for each key in the scene. Keys are slow to hash, and these are compared by identity."""

    def __init__(self, key: PictureKey, pictures: BackgroundPainter) -> None:
        self.key, self._pictures = key, pictures

    @cached_property
    def image(self) -> Image.Image:
        """It is painted only when it is first in sight."""
        return self._pictures.get(self.key)

    @cached_property
    def opaque(self) -> bool:
        image = self.image
        return image.getpixel((0, 0))[3] == 255 and image.getchannel("A").getextrema()[0] == 255  # type: ignore[index]


_Piece: TypeAlias = tuple[_Picture, Box]


class Sheet:
    def __init__(
        self, context: ArcadeContext, size: Size, light: bool, pictures: BackgroundPainter, atlas: Atlas
    ) -> None:
        self.size, self.light, self._scale = size, light, size[0] / CANVAS.w
        self._pictures, self._atlas = pictures, atlas
        self.still = context.texture(size, wrap_x=context.CLAMP_TO_EDGE, wrap_y=context.CLAMP_TO_EDGE)
        self._framebuffer = context.framebuffer(color_attachments=[self.still])
        self._camera = Camera2D(render_target=self._framebuffer)
        self._by_key: WeakValueDictionary[PictureKey, _Picture] = WeakValueDictionary()
        self._pieces_of: dict[Stamp, list[_Piece]] = {}
        self._pieces: list[_Piece] = []
        self._stale: list[Box] = [(0, 0, *size)]

    def draw_still(self, stamps: Iterable[Stamp]) -> None:
        """Bring the kept picture up to date."""
        known, self._pieces_of, pieces = self._pieces_of, {}, []
        for stamp in stamps:
            own = self._pieces_of[stamp] = known.get(stamp) or self._cut(stamp)
            pieces += own
        areas = merged(self._stale + changed(self._pieces, pieces), self.size)
        self._pieces, self._stale = pieces, []
        self._camera.use()
        self._atlas.smooth = False
        in_sight = [self._in_sight(area) for area in areas]
        # All at once, since a driver may have to finish drawing before it can change the atlas.
        self._atlas.load(picture.image for near, _ in in_sight for picture, _ in near)
        for (left, top, right, bottom), (near, covered) in zip(areas, in_sight, strict=True):
            self._framebuffer.scissor = area = left, self.size[1] - bottom, right - left, bottom - top
            if not covered:
                self._framebuffer.clear(color=theme.BACKGROUND.shade(self.light), viewport=area)
            for picture, box in near:
                self._add(picture.image, box)
            self._atlas.draw()

    def draw_movers(self, movers: Iterable[Mover]) -> None:
        """On the active framebuffer, whose viewport stands for the canvas."""
        self._atlas.smooth = True
        for mover in movers:
            self._add_mover(mover)
        self._atlas.draw()

    def outdate(self, drafts: Collection[PictureKey]) -> None:
        """Their real pictures are ready."""
        for key in drafts:
            self._by_key.pop(key, None)
        # With new pictures, their pieces count as changed.
        self._pieces_of = {
            stamp: own for stamp, own in self._pieces_of.items() if own[0][0].key not in drafts
        }

    def lacking(self, scene: Scene) -> list[PictureKey]:
        """The pictures of another scene that this one does not hold."""
        stamps = (stamp for stamp in scene.stamps if stamp not in self._pieces_of)
        keys = [key for stamp in stamps for key, _ in sliced(*place(stamp, self._scale, self.light))]
        return [key for key in keys if key not in self._by_key] + [*map(self._key_of, scene.movers)]

    def images(self) -> list[Image.Image]:
        """Those that have been in sight."""
        return [picture.image for picture in self._by_key.values() if "image" in vars(picture)]

    def _cut(self, stamp: Stamp) -> list[_Piece]:
        return [
            (self._by_key.setdefault(key, _Picture(key, self._pictures)), box)
            for key, box in sliced(*place(stamp, self._scale, self.light))
        ]

    def _in_sight(self, area: Box) -> tuple[list[_Piece], bool]:
        """From the bottom up. And whether the first of them hides all the background there."""
        left, top, right, bottom = area
        near = [
            (picture, box)
            for picture, box in self._pieces
            if box[0] < right and box[2] > left and box[1] < bottom and box[3] > top
        ]
        for index, (picture, (x, y, r, b)) in reversed([*enumerate(near)]):
            if x <= left and y <= top and r >= right and b >= bottom and picture.opaque:
                return near[index:], True
        return near, False

    def _add(self, image: Image.Image, box: Box) -> None:
        left, top, right, bottom = box
        x, y = (left + right) / 2, self.size[1] - (top + bottom) / 2
        sprite = BasicSprite(self._atlas.texture(image), 1, x, y)
        if image.size != (size := (right - left, bottom - top)):
            sprite.size = size
        self._atlas.add(sprite)

    def _add_mover(self, mover: Mover) -> None:
        key, (x, y) = self._key_of(mover), mover.stamp.rect.centre
        texture = self._atlas.texture(self._pictures.get(key))
        sprite = Sprite(texture, 1, x * self._scale, self.size[1] - y * self._scale, mover.degrees)
        sprite.size = key.size[0] * mover.size, key.size[1] * mover.size
        sprite.alpha = round(255 * mover.opacity)
        self._atlas.add(sprite)

    def _key_of(self, mover: Mover) -> PictureKey:
        """The same wherever it has come to."""
        at_the_corner = mover.stamp._replace(rect=mover.stamp.rect._replace(x=0, y=0))
        return place(at_the_corner, self._scale, self.light)[0]
