"""Figures that need the whole program. It is run as a script, in this checkout or in an earlier one."""

import gc
import os
import sys
from pathlib import Path
from random import Random
from time import perf_counter, process_time, sleep
from typing import Any

SIZE = (1920, 1080)
GAMES = ("attack", "co-op", "z3r0d4y")
_CALMING_SECONDS = 5
_LONGEST_GAME = 120
_DRAWN_EVERY = 15


def _opened() -> tuple[Any, Any]:
    from game.shell.app import App
    from game.shell.window import GameWindow

    app = App()
    app.change_settings(draw_pause=False)
    return app, GameWindow(app, SIZE)


def start_up() -> None:
    """The real command, until its first frame is out."""
    import arcade

    from game.cli import main

    flip = arcade.Window.flip

    def flip_and_leave(window: arcade.Window) -> None:
        flip(window)
        window.ctx.finish()
        os._exit(0)

    arcade.Window.flip = flip_and_leave  # type: ignore[method-assign, assignment]
    del sys.argv[1:]
    main()


def idle(seconds: str, clock: str = "") -> float:
    """The share of a core that the real event loop takes, a little after an action and its sound."""
    import arcade

    from engine import new_match

    (app, window), match = _opened(), new_match("attack", seed=1)
    if clock:
        match.set_tag("clock", clock)
    app.start(match)
    rng = Random(1)
    for _ in range(20):
        app.screen.commit(rng.choice(match.game.legal(match.state)))
    assert "unveil" not in app.scene.controls, "a curtain would stop the clock"
    marks: list[tuple[float, float]] = []

    def mark(_: float) -> None:
        marks.append((process_time(), perf_counter()))
        if len(marks) == 1:
            arcade.schedule_once(mark, float(seconds))
        else:
            arcade.exit()

    arcade.schedule_once(mark, _CALMING_SECONDS)
    window.run()
    return (marks[1][0] - marks[0][0]) / (marks[1][1] - marks[0][1])


def memory(games: str) -> float:
    """Resident MiB after random games of each kind in turn. Every action is sounded, and some are drawn."""
    import pyglet

    from engine import new_match

    (app, window), rng = _opened(), Random(1)

    def show(seconds: float) -> None:
        window.on_update(seconds)
        window.draw(seconds)
        window.dispatch_events()
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()

    for number in range(int(games)):
        app.start(match := new_match(GAMES[number % len(GAMES)], seed=number))
        screen = app.screen
        while match.to_move and (depth := match.history.current.depth) < _LONGEST_GAME:
            screen.commit(rng.choice(match.game.legal(match.state)))
            if depth % _DRAWN_EVERY == 0:
                show(0.1)
        for _ in range(3):
            show(5)
        while window.output.busy or window.prepare():
            sleep(0.005)
            show(0)
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


if __name__ == "__main__":
    print(globals()[sys.argv[1]](*sys.argv[2:]), flush=True)
    os._exit(0)
