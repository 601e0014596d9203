"""Someone at the window, who acts through its mouse and key events alone."""

import os
import sys
import time
from math import dist

from game.shell.app import App
from game.ui.art import paint_box, paint_text
from game.ui.geometry import CANVAS, letterbox

LEFT, RIGHT = 1, 4
POINTER_MOVED = {"win32": 0x200, "linux": 6}  # WM_MOUSEMOVE and MotionNotify

# No test, and no process that one starts, may open the system's file dialog and wait there for a person.
os.environ["ZERODAY_FILE_DIALOG"] = "typed"

_tried = set()


def _try_new_pictures(scene):
    """In place of a frame that nobody looks at: paint each picture once a process, and small."""
    for art, rect, zoom, quarter_turns in (*scene.stamps, *(mover.stamp for mover in scene.movers)):
        if art.painter not in (paint_text, paint_box) and hash(art) not in _tried:
            _tried.add(hash(art))
            size = max(1, round(rect.w / 4)), max(1, round(rect.h / 4))
            art.paint(size[::-1] if quarter_turns % 2 else size, zoom / 4)


class User:
    def __init__(self, size=(1280, 720), survives=False, real_pointer=False, real_clipboard=False):
        from game.shell.window import GameWindow

        self.app = App(survives=survives)
        self.window = GameWindow(self.app, size)
        if not real_pointer:
            # The system reports it when it likes, which would undo a test's hovering.
            getattr(self.window, "_view_event_handlers", {}).pop(POINTER_MOVED.get(sys.platform), None)
        if not real_clipboard:
            # The system's is shared with earlier tests, other workers and whoever runs them.
            copied = [""]
            self.window.set_clipboard_text, self.window.get_clipboard_text = copied.append, lambda: copied[-1]
        self.window.output.patient = True
        self.draws = False
        """Whether frames are really painted and shown. A screenshot is, whatever this says."""
        self.last_click = (-99, -99)
        self.app.go_home()
        self.frame()

    @property
    def match(self):
        return self.app.screen.match

    @property
    def controls(self):
        return self.app.scene.controls

    def top(self):
        return type(self.app.layers[-1]).__name__

    def text(self):
        """All the words in sight, above any dimmed screen."""
        scene = self.app.scene
        return " ".join(
            s.art.arguments[0] for s in scene.stamps[scene.covered :] if s.art.painter is paint_text
        )

    def send(self, event, *arguments):
        self.window.dispatch_event(event, *arguments)
        self.window.dispatch_events()

    def frame(self, seconds=1 / 60):
        self.send("on_update", seconds)
        if self.draws:
            self.window.draw(seconds)
            self.window.dispatch_events()
        else:
            _try_new_pictures(self.app.scene)

    def wait_until(self, condition):
        """Let frames pass while the computer thinks."""
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, "the computer never answered"
            time.sleep(0.005)
            self.frame(0.5)

    def pixel(self, target):
        """The window pixel of a control or a canvas point."""
        assert not isinstance(target, str) or self.controls[target].kind != "keys", f"{target} is absent"
        x, y = self.controls[target].rect.centre if isinstance(target, str) else target
        area = letterbox(*self.window.get_size())
        return int(area.x + x * area.w / CANVAS.w), int(self.window.height - area.y - y * area.h / CANVAS.h)

    def hover(self, target):
        self.send("on_mouse_motion", *self.pixel(target), 0, 0)
        self.frame()

    def click(self, *targets, button=LEFT):
        """Deliberate clicks. So that no time need pass, the pointer leaves between two in one place."""
        for target in targets:
            self.tap(self.aim(target), button)

    def choose(self, key, menu="menu"):
        """A command that is put away in a menu."""
        self.click(menu, key)

    def refusal(self, key, menu="menu"):
        """Why a menu leaves a command out, or None."""
        self.click(menu)
        refusal = self.controls[key].refusal
        self.click("close")
        return refusal

    def double_click(self, target, gap=0.12):
        pixel = self.aim(target)
        self.tap(pixel)
        self.frame(gap)
        self.tap(pixel)

    def aim(self, target):
        pixel = self.pixel(target)
        if min(dist(pixel, self.last_click), dist(pixel, self.pixel(self.app.input.pointer or (0, 0)))) < 30:
            self.send("on_mouse_motion", *self.pixel((-200, -200)), 0, 0)
        return pixel

    def tap(self, pixel, button=LEFT):
        self.last_click = pixel
        self.send("on_mouse_press", *pixel, button, 0)
        self.send("on_mouse_release", *pixel, button, 0)
        self.frame()

    def let_go(self, target):
        """Of a drag, after one more twitch."""
        pixel = self.pixel(target)
        self.send("on_mouse_drag", *pixel, 0, 0, LEFT, 0)
        self.send("on_mouse_release", *pixel, LEFT, 0)
        self.frame()

    def drag(self, source, target, drop=True):
        self.send("on_mouse_press", *self.pixel(source), LEFT, 0)
        self.send("on_mouse_drag", *self.pixel((-50, -50)), 0, 0, LEFT, 0)
        end = self.pixel(target)
        self.send("on_mouse_drag", *end, 0, 0, LEFT, 0)
        self.frame()
        if drop:
            self.send("on_mouse_release", *end, LEFT, 0)
            self.frame()

    def press(self, *keys):
        from pyglet.window import key as codes

        for key in keys:
            *held, name = key.split("+")
            if name == "backspace":
                self.send("on_text_motion", codes.MOTION_BACKSPACE)
            else:
                modifiers = codes.MOD_ACCEL * ("ctrl" in held) | codes.MOD_SHIFT * ("shift" in held)
                self.send(
                    "on_key_press", getattr(codes, "_" + name if name.isdigit() else name.upper()), modifiers
                )
            self.frame()

    def reach(self, key):
        """Press a control by keyboard alone."""
        for _ in range(len(self.controls) + 1):
            if self.app.input.by_keyboard and self.app.scene.hot == key:
                self.press("enter")
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {key}")

    def type(self, text):
        for character in text:
            self.send("on_text", character)
        self.frame()

    def screenshot(self):
        import arcade

        self.window.switch_to()
        self.window.on_draw()
        return arcade.get_image().convert("RGB")

    def close(self):
        if not self.window.closed:
            self.window.close()
