"""Pictures for a window that cannot wait: what would hold up a frame is painted on another thread."""

import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from math import inf
from time import thread_time

from PIL import Image

from game.ui.art import paint_box, paint_text
from game.ui.pictures import Order, Picture, Pictures

_USUAL_SECONDS_A_PIXEL = 80e-9
_DRAFT_SCALE = 0.25
_SMOOTH_DRAFT = 400 * 400
"""Up to this many pixels, there is time to enlarge a draft smoothly."""
_SWITCH_SECONDS = 1e-4


class Studio(Pictures):
    """Gives a rough draft of a slow picture, until `collect` has taken in the real one."""

    def __init__(self, room: int) -> None:
        super().__init__(room)
        self._allowance = inf
        self._thread = ThreadPoolExecutor(1, "art")
        self._jobs: dict[Order, Future[Picture]] = {}
        self._drafts: dict[Order, Picture] = {}
        self._rates: dict[Callable[..., Image.Image], float] = {}
        """Seconds a pixel, when each painter was last used."""

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def allow(self, seconds: float) -> None:
        """How long the coming frame may spend on new art. Words and boxes are never put off."""
        self._allowance = seconds

    def get(self, order: Order) -> Picture:
        if order in self._kept or order.art.painter in (paint_text, paint_box):
            return super().get(order)
        if self._allowance == inf:
            return self.keep(order, order.picture())
        if order not in self._drafts:
            start = thread_time()
            if order.pixels * self._rates.get(order.art.painter, _USUAL_SECONDS_A_PIXEL) <= self._allowance:
                picture = self.keep(order, self._timed(order))
            else:
                picture = self._drafts[order] = _draft(order)
            self._allowance -= thread_time() - start
            return picture
        return self._drafts[order]

    def begin(self, ahead: Iterable[Order] = ()) -> None:
        """Start on all that was drafted, and then on what will be wanted. Call this once a frame is out."""
        for order in (*self._drafts, *ahead):
            if order not in self._jobs and order not in self._kept:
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

    def _timed(self, order: Order) -> Picture:
        start = thread_time()
        picture = order.picture()
        self._rates[order.art.painter] = (thread_time() - start) / order.pixels
        return picture


def _draft(order: Order) -> Picture:
    share = min(0.5, _DRAFT_SCALE / order.scale)
    size = max(1, round(order.size[0] * share)), max(1, round(order.size[1] * share))
    small = order._replace(size=size, scale=order.scale * share).image()
    resampling = Image.Resampling.BILINEAR if order.pixels <= _SMOOTH_DRAFT else Image.Resampling.NEAREST
    return Picture.of(small.resize(order.size, resampling), draft=True)
