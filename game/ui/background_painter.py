"""Pictures for a window that cannot wait: what would hold up a frame is painted on another thread."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from math import inf, isclose
from time import thread_time

from PIL import Image

from game.ui.art import Art, paint_box, paint_text
from game.ui.pictures import Picture, PictureKey, Pictures

_USUAL_SECONDS_A_PIXEL = 80e-9
_DRAFT_SCALE = 0.25
_SMOOTH_DRAFT = 300 * 300
"""Up to this many pixels, there is time to resize a draft smoothly."""
_OVERDRAFT = 2
"""How many more allowances a frame may spend on drafts. After that, art is left out until it is ready."""
_SWITCH_SECONDS = 1e-4
_REMEMBERED = 2000


class BackgroundPainter(Pictures):
    """Gives a rough draft of a slow picture, until `collect` has taken in the real one."""

    def __init__(self, room: int) -> None:
        super().__init__(room)
        self._allowance, self._spent = inf, 0.0
        self._thread = ThreadPoolExecutor(1, "art")
        self._jobs: dict[PictureKey, Future[Picture]] = {}
        self._drafts: dict[PictureKey, Picture] = {}
        self._rates: dict[Callable[..., Image.Image], float] = {}
        """Seconds a pixel, when each painter was last used."""
        self._latest: dict[tuple[Art, int], PictureKey] = {}
        """By art and quarter turns. The same art at another size makes the best draft."""

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def drafting(self) -> bool:
        return bool(self._drafts)

    def allow(self, seconds: float) -> None:
        """How long the coming frame may spend on new art. Words and boxes are never put off."""
        self._allowance, self._spent = seconds, 0

    def get(self, order: PictureKey) -> Picture:
        if order.art.painter in (paint_text, paint_box) or order in self._kept or self._allowance == inf:
            return super().get(order)
        if order in self._drafts:
            return self._drafts[order]
        start, rate = thread_time(), self._rates.get(order.art.painter, _USUAL_SECONDS_A_PIXEL)
        if self._spent + order.pixels * rate <= self._allowance:
            picture = self.keep(order, self._timed(order))
        else:
            picture = self._drafts[order] = self._draft(order)
        self._spent += thread_time() - start
        return picture

    def keep(self, order: PictureKey, picture: Picture) -> Picture:
        if order.art.painter not in (paint_text, paint_box):
            if len(self._latest) > _REMEMBERED:
                self._latest.clear()
            self._latest[order.art, order.quarter_turns] = order
        return super().keep(order, picture)

    def begin(self, ahead: Iterable[PictureKey] = ()) -> None:
        """Start on all that was drafted, and then on what will be wanted. Call this once a frame is out."""
        if self._drafts:
            self._jobs = {o: job for o, job in self._jobs.items() if o in self._drafts or not job.cancel()}
        for order in (*self._drafts, *ahead):
            if order in self._kept and order not in self._drafts:
                self._kept.move_to_end(order)
            elif order not in self._jobs:
                # Each paste gives up the interpreter, and by default would wait 5 ms to have it back.
                sys.setswitchinterval(_SWITCH_SECONDS)
                self._jobs[order] = self._thread.submit(self._timed, order)

    def collect(self) -> bool:
        """Take in what has been painted, and tell whether that outdates a draft. Never waits."""
        outdated = False
        for order in [order for order, job in self._jobs.items() if job.done()]:
            self.keep(order, self._jobs.pop(order).result())
            outdated |= self._drafts.pop(order, None) is not None
        return outdated

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _timed(self, order: PictureKey) -> Picture:
        start = thread_time()
        picture = order.picture()
        self._rates[order.art.painter] = (thread_time() - start) / order.pixels
        return picture

    def _draft(self, order: PictureKey) -> Picture:
        if self._spent > (1 + _OVERDRAFT) * self._allowance:
            return Picture(order.size, [], draft=True)
        other = self._latest.get((order.art, order.quarter_turns))
        if other and other in self._kept and isclose(_shape(other), _shape(order), rel_tol=0.05):
            model = self._kept[other].whole()
        else:
            share = min(0.5, _DRAFT_SCALE / order.scale)
            size = max(1, round(order.size[0] * share)), max(1, round(order.size[1] * share))
            model = order._replace(size=size, scale=order.scale * share).image()
        smooth = max(order.pixels, model.width * model.height) <= _SMOOTH_DRAFT
        resampling = Image.Resampling.BILINEAR if smooth else Image.Resampling.NEAREST
        return Picture.of(model.resize(order.size, resampling), draft=True)


def _shape(order: PictureKey) -> float:
    return order.size[0] / order.size[1]
