"""What the window costs, beside an empty arcade window of the same size. Needs a display of 1920 by 1080.

Each figure comes from a process of its own.
"""

import gc
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time
from typing import Any

SIZE = (1920, 1080)
ROUNDS = 7
IDLE_SECONDS = 10

_FIRST_FRAME = """
import os, arcade
flip = arcade.Window.flip
arcade.Window.flip = lambda window: (flip(window), window.ctx.finish(), os._exit(0))
"""
_EMPTY_START = """
width, height = arcade.get_display_size()
window = arcade.Window(round(width * 0.85), round(height * 0.85), antialiasing=False)
window.on_draw = window.clear
window.run()
"""
_OUR_START = "from game.cli import main; main()"


def our_window(actions: int | None = None) -> tuple[Any, Any]:
    from game.play.lessons_and_rulebook import Setup
    from game.shell.app import App
    from game.shell.window import GameWindow

    app = App()
    window = GameWindow(app, SIZE)
    app.start(Setup("attack", example="rulebook-endgame", at=actions).match())
    return app, window


def idle_share(window: Any) -> float:
    import arcade

    marks: list[tuple[float, float]] = []

    def mark(_: float) -> None:
        marks.append((process_time(), perf_counter()))
        if len(marks) == 2:
            arcade.exit()

    arcade.schedule_once(mark, 2)
    arcade.schedule_once(lambda seconds: mark(seconds), 2 + IDLE_SECONDS)
    window.run()
    return (marks[1][0] - marks[0][0]) / (marks[1][1] - marks[0][1])


def idle_ours() -> float:
    return idle_share(our_window(60)[1])


def idle_empty() -> float:
    import arcade

    return idle_share(arcade.Window(*SIZE, antialiasing=False))


def show(window: Any) -> None:
    """Outside the run loop, `draw` would only queue the event."""
    window.switch_to()
    window.on_draw()
    window.flip()
    window.ctx.finish()


def frame_time(window: Any, change: Callable[[int], object]) -> float:
    times = []
    for step in range(150):
        start = perf_counter()
        change(step)
        show(window)
        times.append(perf_counter() - start)
    return median(times[30:])


def frame_ours() -> float:
    """Dragging the last tile to and fro over a board of 24."""
    app, window = our_window(75)
    app.press(app.scene.controls["tile:1"].rect.centre)
    return frame_time(window, lambda step: app.point((500 + step * 23 % 900, 100 + step * 17 % 900)))


def frame_picture() -> float:
    """The least that we found: one textured quad, with no clearing and no blending."""
    import arcade
    from arcade.gl import geometry

    window = arcade.Window(*SIZE, antialiasing=False)
    context, quad = window.ctx, geometry.quad_2d_fs()
    texture = context.texture(SIZE, data=os.urandom(4 * SIZE[0] * SIZE[1]), filter=(context.NEAREST,) * 2)

    def draw() -> None:
        texture.use(0)
        with context.enabled_only():
            quad.render(context.utility_textured_quad_program)

    window.on_draw = draw  # type: ignore[method-assign]
    return frame_time(window, lambda _: None)


def memory_growth() -> float:
    """Resident memory after 50 random games over that after 5, every action drawn and sounded."""
    import pyglet

    from engine import new_match

    app, window = our_window()
    rng, resident = Random(1), []
    for number in range(50):
        app.start(new_match("attack", seed=number))
        screen = app.screen
        while screen.match.to_move:
            screen.commit(rng.choice(screen.game.legal(screen.match.state)))
            app.tick(0.1)
            show(window)
            pyglet.clock.tick()
            pyglet.app.platform_event_loop.dispatch_posted_events()
        for _ in range(3):
            app.tick(5)
            show(window)
        gc.collect()
        resident.append(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE"))
    print(f"  {resident[4] >> 20} MiB after 5 games, {resident[-1] >> 20} MiB after 50", file=sys.stderr)
    return resident[-1] / resident[4]


def apart(measure: Callable[[], float]) -> float:
    code = f"import os, benchmarks.window as w; print(w.{measure.__name__}(), flush=True); os._exit(0)"
    return float(subprocess.run([sys.executable, "-c", code], check=True, stdout=subprocess.PIPE).stdout)


def start_time(code: str) -> float:
    start = perf_counter()
    subprocess.run([sys.executable, "-c", _FIRST_FRAME + code], check=True)
    return perf_counter() - start


def compare(label: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    pairs = [(ours(), theirs()) for _ in range(ROUNDS)]
    mine, base = (median(times) for times in zip(*pairs, strict=True))
    print(f"{label}: {mine * 1000:.1f} ms against {base * 1000:.1f} ms, ratio {mine / base:.2f}")


def main() -> None:
    # Both sides start with their bytecode cached, as after any first run.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as os.environ["ZERODAY_HOME"]:
        print(f"idle CPU: {apart(idle_ours):.1%} of a core; the empty window {apart(idle_empty):.0%}")
        compare("a frame of a drag", lambda: apart(frame_ours), lambda: apart(frame_picture))
        compare("start-up", lambda: start_time(_OUR_START), lambda: start_time(_EMPTY_START))
        print(f"memory after 50 games over that after 5: {apart(memory_growth):.3f}")


if __name__ == "__main__":
    main()
