import sys
import time

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="moves Linux's clock")
def test_the_time_that_the_computer_slept_is_told_before_the_next_input(display, monkeypatch):
    from game.shell.frame_timer import FrameTimer

    told, real = [], time.clock_gettime
    timer = FrameTimer(told.append, lambda: 0)
    timer.start()
    timer._frame(0)
    monkeypatch.setattr(time, "clock_gettime", lambda kind: real(kind) + 600 * (kind == time.CLOCK_BOOTTIME))
    timer.wake()
    timer.stop()
    assert told[-1] >= 600
