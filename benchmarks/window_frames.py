"""From an input to the frame that answers it, for one game at one size.

`benchmarks.window` runs this as a script, in this checkout or in the release's, and reads its JSON.
"""

import gc
import json
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time, sleep, thread_time
from typing import Any, NamedTuple

import arcade
import pyglet
from arcade.gl import geometry

from engine import Match, new_match
from engine.core.registry import GAME_NAMES
from game.shell.app import App
from game.shell.window import GameWindow
from game.ui.geometry import CANVAS, Point
from game.ui.scene import Action, Control

FRAME = 1 / 60
_LONGEST_ANIMATION = 600
_ANIMATION_STEP = 4 * FRAME


class Trial(NamedTuple):
    game: str
    width: int
    height: int
    actions: int
    busy_machine: bool
    prepares: bool
    """Whether the window may finish painting ahead between two inputs."""


class Sample(NamedTuple):
    first: float
    """Seconds to the first frame that shows the answer, perhaps with rough drafts of some art."""
    complete: float
    thread: float
    """Of the first, the CPU time of the window's thread."""


class Player:
    """Gives the window its events, and its frames as its loop would. Its art starts cold."""

    def __init__(self, trial: Trial) -> None:
        self.size, self.prepares = (trial.width, trial.height), trial.prepares
        self.clock = process_time if trial.busy_machine else perf_counter
        self.app: Any = App()
        self.window = GameWindow(self.app, self.size)
        gc.freeze()  # As the program does.
        self.samples: dict[str, list[Sample]] = defaultdict(list)
        self.rng = Random(1)
        self.app.change_settings(confirm=False, draw_pause=False)
        self.app.go_home()
        self.settle()

    def frame(self, seconds: float = FRAME) -> bool:
        """Whether it was drawn."""
        drawn = self.window.frames
        self.window.on_update(seconds)
        self.window.draw(seconds)
        self.window.ctx.finish()
        return self.window.frames > drawn

    def settle(self) -> None:
        """The time that a person takes to look and to aim."""
        self.frame()
        while self.window.unfinished or self.window.output.busy or (self.prepares and self.window.prepare()):
            sleep(FRAME / 4)
            self.frame(FRAME / 4)
        pyglet.clock.tick()
        pyglet.app.platform_event_loop.dispatch_posted_events()

    def time(self, kind: str, give: Callable[[], object]) -> None:
        """An input that changes nothing is not counted."""
        before, start, begun = self.app.scene, self.clock(), perf_counter()
        worked = thread_time()
        give()
        self.frame(0)
        first, worked, after = self.clock() - start, thread_time() - worked, self.app.scene
        shown = ended = perf_counter()
        while self.window.unfinished:
            sleep(FRAME)
            self.frame()
            ended = perf_counter()
        if kind == "resize" or (before.stamps, before.movers) != (after.stamps, after.movers):
            self.samples[kind].append(Sample(first, first if ended == shown else ended - begun, worked))
        self.animate()
        self.settle()

    def animate(self) -> None:
        for _ in range(_LONGEST_ANIMATION):
            settles_at = getattr(getattr(self.app.screen, "table", None), "settles_at", 0)
            if self.app.scene.stale_at > self.app.now and settles_at <= self.app.now:
                return
            start, worked = self.clock(), thread_time()
            if self.frame(_ANIMATION_STEP):
                taken = self.clock() - start
                self.samples["animation"].append(Sample(taken, taken, thread_time() - worked))

    def pixel(self, point: Point) -> tuple[int, int]:
        return int(point[0] * self.size[0] / CANVAS.w), int((1 - point[1] / CANVAS.h) * self.size[1])

    def hover(self) -> None:
        controls = [control for control in self.app.scene.controls.values() if control.focusable]
        at = self.pixel(self.rng.choice(controls).rect.centre)
        self.time("hover", partial(self.window.on_mouse_motion, *at, 0, 0))

    def press(self, act: Action) -> None:
        self.time("action", partial(self.app.input.activate, Control("action", CANVAS, act, "")))

    def key(self, kind: str, symbol: int) -> None:
        self.time(kind, partial(self.window.on_key_press, symbol, 0))

    def play(self, match: Match, actions: int) -> None:
        self.time("screen", partial(self.app.start, match))
        screen = self.app.screen
        for number in range(actions):
            if "unveil" in self.app.scene.controls:
                self.press(self.app.scene.controls["unveil"].act)
            if not match.to_move:
                return
            self.hover()
            # The press that completes an action ends here. Finding that press differs from table to table.
            self.press(partial(screen.act, self.rng.choice(match.game.legal(match.state))))
            if number % 20 == 10 and match.to_move:
                self.time("dialog", partial(self.app.open_rules, match.game.name))
                for _ in ("leave the rules", "open the menu", "close it"):
                    self.key("dialog", arcade.key.ESCAPE)

    def view(self, match: Match, steps: int) -> None:
        self.time("screen", partial(self.app.view, match, at=match.history.current.line()[0]))
        for _ in range(steps):
            self.key("step", arcade.key.RIGHT)

    def resize(self) -> None:
        def to(width: int, height: int) -> None:
            self.window.set_size(width, height)
            self.window.dispatch_events()

        for share in (0.9, 1):
            self.time("resize", partial(to, round(self.size[0] * share), round(self.size[1] * share)))

    def visit(self, game: str) -> None:
        app, other = self.app, _played(next(name for name in GAME_NAMES if name != game), 20)
        lesson, unseen_game = partial(app.open_lesson, game, 0), partial(app.view, other)
        for route in (app.open_library, unseen_game, app.open_lessons, lesson, app.go_home):
            self.time("screen", route)

    def picture_frames(self) -> Iterator[float]:
        """One textured quad over the whole window, with no clearing and no blending."""
        context, quad = self.window.ctx, geometry.quad_2d_fs()
        noise = os.urandom(4 * self.size[0] * self.size[1])
        texture = context.texture(self.size, data=noise, filter=(context.NEAREST,) * 2)
        context.screen.use(force=True)
        for _ in range(25):
            start = self.clock()
            texture.use(0)
            with context.enabled_only():
                quad.render(context.utility_textured_quad_program)
            self.window.flip()
            context.finish()
            yield self.clock() - start


def _played(game: str, actions: int) -> Match:
    match, rng = new_match(game, seed=2), Random(2)
    while match.to_move and match.history.current.depth < actions:
        match.play(rng.choice(match.game.legal(match.state)))
    return match


def measure(trial: Trial) -> tuple[float, dict[str, list[Sample]]]:
    """The time of a frame that shows one picture, and the samples of each kind."""
    player, game = Player(trial), trial.game
    player.time("screen", partial(player.app.open_new_game, game))
    player.play(new_match(game, seed=1), trial.actions)
    player.resize()
    player.view(_played(game, trial.actions), trial.actions)
    player.visit(game)
    picture = median(player.picture_frames())
    player.window.close()
    return picture, player.samples


if __name__ == "__main__":
    print(json.dumps(measure(Trial(*json.loads(sys.argv[1])))))
