"""Pictures and animations of a game. They are painted without a window, so they need no display."""

from collections.abc import Iterator, Sequence
from io import BytesIO
from math import ceil
from pathlib import Path

from PIL import Image

from engine.match.annotations import NO_NOTE, Note
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.writing import write_whole
from game.library.settings import Settings
from game.tables.notes import note_for
from game.tables.poster import draw_poster
from game.ui.geometry import CANVAS
from game.ui.painter import Painter
from game.ui.scene import Scene

PNG_WIDTH, GIF_WIDTH = 1920, 960
MOST_FRAMES = 600
"""A longer game is sampled, since a GIF's frames are all held in memory."""
_FRAME_MS, _LAST_FRAME_MS = 600, 4000
_MS_A_LETTER, _LONGEST_READING_MS = 50, 12_000


class Export:
    """Iterate over it to do the work, one step at a time. The file is written in the last step."""

    def __init__(
        self,
        match: Match,
        end: Position,
        viewer: str,
        path: Path,
        settings: Settings,
        *,
        overwrite: bool = False,
    ) -> None:
        self._match, self._viewer, self._settings = match, viewer, settings
        self._path, self._overwrite = path, overwrite
        self._animated = path.suffix.lower() == ".gif"
        line = end.line() if self._animated else [end]
        noted = [position for position in line if self._note(position) != NO_NOTE][: MOST_FRAMES // 2]
        sampled = {*noted, *line[:: -ceil(len(line) / (MOST_FRAMES - len(noted)))]}
        self._positions: Sequence[Position] = [position for position in line if position in sampled]
        width = GIF_WIDTH if self._animated else PNG_WIDTH
        self._painter = Painter((width, round(width * CANVAS.h / CANVAS.w)), light=settings.light_theme)

    def __len__(self) -> int:
        return len(self._positions) + 1

    def __iter__(self) -> Iterator[None]:
        encoded = BytesIO()
        if self._animated:
            palette, frames = self._palette(), []
            for position in self._positions:
                frames.append(self._paint(position).quantize(palette=palette, dither=Image.Dither.NONE))
                yield
            durations = [*map(self._duration, self._positions[:-1]), _LAST_FRAME_MS]
            frames[0].save(
                encoded,
                "GIF",
                save_all=True,
                append_images=frames[1:],
                duration=durations if frames[1:] else _LAST_FRAME_MS,
                loop=0,
                optimize=True,
            )
        else:
            self._paint(self._positions[0]).save(encoded, "PNG")
            yield
        write_whole(self._path, encoded.getvalue(), overwrite=self._overwrite)
        yield

    def _note(self, position: Position) -> Note:
        return note_for(self._match, position, self._viewer)

    def _duration(self, position: Position) -> int:
        note = self._note(position)
        reading = min(_LONGEST_READING_MS, _FRAME_MS * 2 + _MS_A_LETTER * len(note.comment))
        return _FRAME_MS + (0 if note == NO_NOTE else reading)

    def _paint(self, position: Position) -> Image.Image:
        scene = Scene(self._settings)
        draw_poster(scene, self._match, position, self._viewer)
        return self._painter.paint(scene.stamps)

    def _palette(self) -> Image.Image:
        """One palette for every frame, so that nothing flickers and only changes are stored."""
        samples = self._positions[:: -ceil(len(self._positions) / 5)]
        width, height = self._painter.size
        sheet = Image.new("RGB", (width, height * len(samples)))
        for index, position in enumerate(samples):
            sheet.paste(self._paint(position), (0, index * height))
        return sheet.quantize(255, Image.Quantize.FASTOCTREE)
