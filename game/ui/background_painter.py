"""Pictures for a window that cannot wait: what would hold up a frame is painted on another thread."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from math import inf, isclose
from time import perf_counter

from PIL import Image

from game.ui.art import Art, paint_box, paint_text
from game.ui.pictures import PictureKey, Pictures
from game.ui.slices import paint_fill, paint_slice

_NEVER_PUT_OFF = (paint_text, paint_box, paint_slice, paint_fill)
_USUAL_SECONDS_A_PIXEL = 80e-9
_DRAFT_SCALE = 0.25
_OVERDRAFT = 2
"""How many more allowances a frame may spend on drafts. After that, art is left out until it is ready."""
_SWITCH_SECONDS = 1e-4
_REMEMBERED = 2000
_NOTHING = Image.new("RGBA", (1, 1))


class BackgroundPainter(Pictures):
    """Gives a draft of a slow picture, of another size, until `collect` has taken in the real one.

    It keeps time by the wall: on Windows, a thread's own time moves in steps longer than a frame's allowance.
    """

    def __init__(self, room: int) -> None:
        super().__init__(room)
        self._allowance, self._spent = inf, 0.0
        self._thread = ThreadPoolExecutor(1, "art")
        self._jobs: dict[PictureKey, Future[Image.Image]] = {}
        self.drafts: dict[PictureKey, Image.Image] = {}
        self._rates: dict[Callable[..., Image.Image], float] = {}
        """Seconds a pixel, when each painter was last used."""
        self._latest: dict[tuple[Art, bool, int], PictureKey] = {}
        """By art, theme and quarter turns. The same art at another size makes the best draft."""

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def allow(self, seconds: float) -> None:
        """How long the coming frame may spend on new art. Words and boxes are never put off."""
        self._allowance, self._spent = seconds, 0

    def get(self, key: PictureKey) -> Image.Image:
        if key in self.drafts:
            return self.drafts[key]
        if key.art.painter in _NEVER_PUT_OFF or key in self._kept or self._allowance == inf:
            return super().get(key)
        start, rate = perf_counter(), self._rates.get(key.art.painter, _USUAL_SECONDS_A_PIXEL)
        if self._spent + key.pixels * rate <= self._allowance:
            image = self.keep(key, self._timed(key))
        else:
            image = self.drafts[key] = self._draft(key)
        self._spent += perf_counter() - start
        return image

    def keep(self, key: PictureKey, image: Image.Image) -> Image.Image:
        if key.art.painter not in _NEVER_PUT_OFF:
            if len(self._latest) > _REMEMBERED:
                self._latest.clear()
            self._latest[key.art, key.light, key.quarter_turns] = key
        return super().keep(key, image)

    def begin(self, ahead: Iterable[PictureKey] = ()) -> None:
        """Start on all that was drafted, and then on what will be wanted. Call this once a frame is out."""
        if self.drafts:
            self._jobs = {k: job for k, job in self._jobs.items() if k in self.drafts or not job.cancel()}
        for key in (*self.drafts, *ahead):
            if key in self._kept and key not in self.drafts:
                self._kept.move_to_end(key)
            elif key not in self._jobs:
                # Each call of OpenGL gives up the interpreter, and would wait 5 ms to have it back.
                sys.setswitchinterval(_SWITCH_SECONDS)
                self._jobs[key] = self._thread.submit(self._timed, key)

    def collect(self) -> set[PictureKey]:
        """Take in what has been painted, and tell which drafts that outdates. Never waits."""
        outdated = set()
        for key in [key for key, job in self._jobs.items() if job.done()]:
            self.keep(key, self._jobs.pop(key).result())
            if self.drafts.pop(key, None):
                outdated.add(key)
        return outdated

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _timed(self, key: PictureKey) -> Image.Image:
        start = perf_counter()
        image = key.paint()
        self._rates[key.art.painter] = (perf_counter() - start) / key.pixels
        return image

    def _draft(self, key: PictureKey) -> Image.Image:
        other = self._latest.get((key.art, key.light, key.quarter_turns))
        if other and other in self._kept and isclose(_shape(other), _shape(key), rel_tol=0.05):
            return self._kept[other]
        if self._spent > (1 + _OVERDRAFT) * self._allowance:
            return _NOTHING
        share = min(0.5, _DRAFT_SCALE / key.scale)
        size = max(1, round(key.size[0] * share)), max(1, round(key.size[1] * share))
        return key._replace(size=size, scale=key.scale * share).paint()


def _shape(key: PictureKey) -> float:
    return key.size[0] / key.size[1]
