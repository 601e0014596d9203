"""Pictures as arcade's textures, in one atlas that is emptied of the past whenever it fills."""

from collections.abc import Collection
from itertools import count

from arcade import ArcadeContext, DefaultTextureAtlas, Texture, hitbox
from PIL import Image
from pyglet.image.atlas import AllocatorException

from game.ui.art import Size
from game.ui.pictures import PictureKey

_ACROSS, _DOWN = 2, 3
"""The atlas's size, in windows."""
_MOST_TEXTURES = 3000
"""Far fewer than an atlas has slots for."""
_NEARLY_FULL = 0.8
_names = map(str, count())


class Textures:
    def __init__(self, context: ArcadeContext, size: Size) -> None:
        self._longest = context.info.MAX_TEXTURE_SIZE
        self._made: dict[PictureKey, Texture] = {}
        self._height_used = self._kept_last_time = 0
        self.atlas = self._new_atlas(_ACROSS * size[0], _DOWN * size[1])

    def __contains__(self, key: PictureKey) -> bool:
        return key in self._made

    def __getitem__(self, key: PictureKey) -> Texture:
        return self._made[key]

    @property
    def crowded(self) -> bool:
        """Whether it will soon be full, and emptying it would help."""
        full = max(self._height_used / self.atlas.height, len(self._made) / _MOST_TEXTURES)
        return full > _NEARLY_FULL and len(self._made) > 1.5 * self._kept_last_time

    def add(self, images: dict[PictureKey, Image.Image]) -> bool:
        """Each replaces any draft of itself. Unless all had room, `keep_only` must follow."""
        textures = {
            key: Texture(image, hash=next(_names), hit_box_algorithm=hitbox.algo_bounding_box)
            for key, image in images.items()
        }
        self._made |= textures
        return len(self._made) <= _MOST_TEXTURES and self._upload(textures.values())

    def discard(self, key: PictureKey) -> None:
        self._made.pop(key, None)

    def keep_only(self, keys: Collection[PictureKey]) -> None:
        """In a new atlas, which is larger only if these alone need it."""
        self._made = {key: self._made[key] for key in keys if key in self._made}
        self._kept_last_time = len(self._made)
        width, height = self.atlas.size
        while True:
            self.atlas = self._new_atlas(width, height)
            if self._upload(self._made.values()):
                return
            if min(width, height) >= self._longest:
                raise MemoryError("the scene does not fit in the graphics card's largest texture")
            width, height = width * 3 // 2, height * 3 // 2

    def _new_atlas(self, width: int, height: int) -> DefaultTextureAtlas:
        self._height_used = 0
        size = min(width, self._longest), min(height, self._longest)
        return DefaultTextureAtlas(size, border=1, auto_resize=False, capacity=1)

    def _upload(self, textures: Collection[Texture]) -> bool:
        # The atlas is packed in rows, and a row is as tall as its tallest.
        for texture in sorted(textures, key=lambda each: -each.height):
            try:
                _, region = self.atlas.add(texture)
            except AllocatorException:
                return False
            self._height_used = max(self._height_used, region.y + region.height)
        return True
