"""A scene as sprites, at one size and in one theme. Its still part is kept in a framebuffer."""

from collections.abc import Iterable

from arcade import ArcadeContext, BasicSprite, Camera2D, Sprite, SpriteList
from PIL import Image

from game.shell.textures import Textures
from game.ui import theme
from game.ui.art import Size
from game.ui.background_painter import BackgroundPainter
from game.ui.geometry import CANVAS
from game.ui.pictures import Box, PictureKey, place
from game.ui.scene import Mover, Scene
from game.ui.slices import sliced
from game.ui.stamps import Stamp

_PASS_COST = 0.04
"""One more pass over the sprites costs about as much as redrawing this share of the picture."""


class _Piece:
    """A picture in its place. Stamps are slow to hash, and these are compared by identity."""

    __slots__ = ("box", "key", "sprite")

    def __init__(self, key: PictureKey, box: Box) -> None:
        self.key, self.box = key, box
        self.sprite: BasicSprite | None = None


class Sheet:
    def __init__(self, context: ArcadeContext, size: Size, light: bool, pictures: BackgroundPainter) -> None:
        self.size, self.light, self._scale = size, light, size[0] / CANVAS.w
        self._context, self._pictures = context, pictures
        self.still = context.texture(size, wrap_x=context.CLAMP_TO_EDGE, wrap_y=context.CLAMP_TO_EDGE)
        self._framebuffer = context.framebuffer(color_attachments=[self.still])
        self._camera = Camera2D(render_target=self._framebuffer)
        # Arcade's usual blending would thin the alpha of what is under a soft edge.
        self._blending = (*context.BLEND_DEFAULT, context.ONE, context.ONE_MINUS_SRC_ALPHA)
        self.textures = Textures(context, size)
        self._pieces_of: dict[Stamp, list[_Piece]] = {}
        self._pieces: list[_Piece] = []
        self._drafted: set[PictureKey] = set()
        self._stale: list[Box] = [(0, 0, *size)]
        self._moving: list[PictureKey] = []
        self._new_lists()

    def lay_out(self, scene: Scene) -> None:
        """Bring the sprites and the still picture up to date."""
        before, self._pieces = self._pieces, self._cut(scene.stamps)
        self._moving = [self._key_of(mover) for mover in scene.movers]
        for piece in set(before).difference(self._pieces):
            self._remove(piece)
        wanted = [piece.key for piece in self._pieces if piece.sprite is None] + self._moving
        images = {key: self._pictures.get(key) for key in wanted if key not in self.textures}
        self._drafted.update(images.keys() & self._pictures.drafts.keys())
        self._stale += _changed(before, self._pieces)
        if not self.textures.add(images):
            self._empty_atlas()
        self._fill_list()
        self._move(scene.movers)
        self._redraw()

    def draw_movers(self) -> None:
        """On the active framebuffer, whose viewport stands for the canvas."""
        self._movers.draw(blend_function=self._blending)

    def take(self, images: dict[PictureKey, Image.Image]) -> bool:
        """Finished art. Tells whether it outdates a draft."""
        if outdated := self._drafted & images.keys():
            self._drafted -= outdated
            for key in outdated:
                self.textures.discard(key)
            for piece in self._pieces:
                if piece.key in outdated:
                    self._remove(piece)
                    self._stale.append(piece.box)
        return bool(outdated)

    def lacking(self, scene: Scene) -> list[PictureKey]:
        """The pictures of another scene that have no texture."""
        stamps = (stamp for stamp in scene.stamps if stamp not in self._pieces_of)
        keys = [key for stamp in stamps for key, _ in sliced(*place(stamp, self._scale, self.light))]
        return [key for key in (*keys, *map(self._key_of, scene.movers)) if key not in self.textures]

    def tidy(self) -> None:
        """Make room while nobody waits, so that the next frame need not."""
        if self.textures.crowded:
            self._empty_atlas()
            self._fill_list()

    def _cut(self, stamps: Iterable[Stamp]) -> list[_Piece]:
        """A stamp of the last scene keeps its pieces, and so its sprites."""
        known, self._pieces_of, pieces = self._pieces_of, {}, []
        for stamp in stamps:
            own = known.pop(stamp, None) or [
                _Piece(*each) for each in sliced(*place(stamp, self._scale, self.light))
            ]
            self._pieces_of.setdefault(stamp, own)
            pieces += own
        return pieces

    def _key_of(self, mover: Mover) -> PictureKey:
        """The same wherever it has come to."""
        at_the_corner = mover.stamp._replace(rect=mover.stamp.rect._replace(x=0, y=0))
        return place(at_the_corner, self._scale, self.light)[0]

    def _remove(self, piece: _Piece) -> None:
        if piece.sprite:
            self._sprites.remove(piece.sprite)
            piece.sprite = None

    def _empty_atlas(self) -> None:
        self.textures.keep_only([piece.key for piece in self._pieces] + self._moving)
        for piece in self._pieces:
            piece.sprite = None
        # A list and its sprites refer to each other, and would hold the old atlas until a full collection.
        self._sprites.clear()
        self._movers.clear()
        self._new_lists()

    def _new_lists(self) -> None:
        self._sprites: SpriteList[BasicSprite] = SpriteList(atlas=self.textures.atlas, capacity=1024)
        self._movers: SpriteList[Sprite] = SpriteList(atlas=self.textures.atlas)

    def _fill_list(self) -> None:
        for piece in self._pieces:
            if piece.sprite is None and piece.key in self.textures:
                left, top, right, bottom = piece.box
                x, y = (left + right) / 2, self.size[1] - (top + bottom) / 2
                piece.sprite = BasicSprite(self.textures[piece.key], 1, x, y)
                piece.sprite.size = right - left, bottom - top
                self._sprites.append(piece.sprite)
        rank = {piece.sprite: index for index, piece in enumerate(self._pieces)}
        self._sprites.sort(key=rank.get)

    def _move(self, movers: list[Mover]) -> None:
        while self._movers:
            self._movers.pop()
        for key, (stamp, degrees, opacity, size) in zip(self._moving, movers, strict=True):
            x, y = (along * self._scale for along in stamp.rect.centre)
            sprite = Sprite(self.textures[key], 1, x, self.size[1] - y, degrees)
            sprite.size = key.size[0] * size, key.size[1] * size
            sprite.alpha = round(255 * opacity)
            self._movers.append(sprite)

    def _redraw(self) -> None:
        self._camera.use()
        background = theme.BACKGROUND.shade(self.light)
        for left, top, right, bottom in _merged(self._stale, self.size):
            area = left, self.size[1] - bottom, right - left, bottom - top
            self._framebuffer.clear(color=background, viewport=area)  # type: ignore[arg-type]
            self._framebuffer.scissor = area
            self._sprites.draw(pixelated=True, blend_function=self._blending)
        self._stale = []

    def close(self) -> None:
        self._sprites.clear()
        self._movers.clear()


def _changed(before: list[_Piece], after: list[_Piece]) -> list[Box]:
    """Where a piece has come, gone, or risen over another."""
    rank = {piece: index for index, piece in enumerate(before)}
    boxes, highest = [], -1
    for piece in after:
        was = rank.pop(piece, -1)
        if was <= highest:
            boxes.append(piece.box)
        else:
            highest = was
    return boxes + [piece.box for piece in rank]


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _merged(boxes: list[Box], size: Size) -> list[Box]:
    """Few boxes that cover these, as far as they are in sight."""
    w, h = size
    cost = _PASS_COST * w * h
    in_sight = {(max(x, 0), max(y, 0), min(r, w), min(b, h)) for x, y, r, b in boxes}
    waiting = sorted((box for box in in_sight if box[0] < box[2] and box[1] < box[3]), key=_area)
    areas: list[Box] = []
    while waiting:
        left, top, right, bottom = box = waiting.pop()
        for area in areas:
            both = min(area[0], left), min(area[1], top), max(area[2], right), max(area[3], bottom)
            if both == area:
                break
            if _area(both) <= _area(area) + _area(box) + cost:
                areas.remove(area)
                waiting.append(both)
                break
        else:
            areas.append(box)
    return areas if sum(_area(area) + cost for area in areas) < w * h else [(0, 0, w, h)]
