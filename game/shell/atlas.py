"""Draws pictures as arcade's sprites, from one atlas that is emptied whenever it has no more room."""

from collections.abc import Iterable
from itertools import count

from arcade import ArcadeContext, BasicSprite, DefaultTextureAtlas, SpriteList, Texture, hitbox
from PIL import Image
from pyglet.image.atlas import AllocatorException

from game.ui.art import Size

_MOST_TEXTURES = 4000
"""An atlas has 4,096 slots."""
_NEARLY_FULL = 0.8
_names = map(str, count())


class Atlas:
    def __init__(self, context: ArcadeContext, size: Size) -> None:
        self._context = context
        # Arcade's usual blending would thin the alpha of what is under a soft edge.
        self._blending = (*context.BLEND_DEFAULT, context.ONE, context.ONE_MINUS_SRC_ALPHA)
        self._textures: dict[int, Texture] = {}
        """By the identity of the image, which the texture keeps alive."""
        self._height_used = 0
        self.smooth = False
        """For sprites that turn, grow or lie between pixels."""
        self._make(size)

    @property
    def size(self) -> Size:
        return self._atlas.size

    @property
    def crowded(self) -> bool:
        return max(self._height_used / self.size[1], len(self._textures) / _MOST_TEXTURES) > _NEARLY_FULL

    def texture(self, image: Image.Image) -> Texture:
        """Made once, for as long as there is room."""
        if not (texture := self._textures.get(id(image)) or self._load(image)):
            self.draw()
            self.empty()
            if image.width > self.size[0] or image.height > self.size[1]:
                self._make((max(image.width, self.size[0]), max(image.height, self.size[1])))
            texture = self._load(image)
        assert texture
        return texture

    def load(self, images: Iterable[Image.Image]) -> None:
        """Those for which there is room. The atlas is packed in rows, so the tallest go first."""
        new = {id(image): image for image in images if id(image) not in self._textures}
        for image in sorted(new.values(), key=lambda each: -each.height):
            self._load(image)

    def _load(self, image: Image.Image) -> Texture | None:
        """None if there is no room."""
        if len(self._textures) < _MOST_TEXTURES:
            texture = Texture(image, hash=next(_names), hit_box_algorithm=hitbox.algo_bounding_box)
            try:
                _, region = self._atlas.add(texture)
            except AllocatorException:
                return None
            self._textures[id(image)] = texture
            self._height_used = max(self._height_used, region.y + region.height)
        return self._textures.get(id(image))

    def add(self, sprite: BasicSprite) -> None:
        """Above those that are waiting to be drawn."""
        self._sprites.append(sprite)

    def draw(self) -> None:
        """All that are waiting, on the active framebuffer."""
        self._sprites.draw(pixelated=not self.smooth, blend_function=self._blending)
        for _ in range(len(self._sprites)):
            self._sprites.pop()

    def empty(self) -> None:
        # An atlas lets go of a texture when nothing else refers to it, and frees its room when rebuilt.
        self._textures.clear()
        self._atlas.rebuild()
        self._height_used = 0

    def _make(self, size: Size) -> None:
        longest = self._context.info.MAX_TEXTURE_SIZE
        size = min(size[0], longest), min(size[1], longest)
        self._atlas = DefaultTextureAtlas(size, border=0, auto_resize=False, capacity=1)
        self._sprites: SpriteList[BasicSprite] = SpriteList(atlas=self._atlas)
