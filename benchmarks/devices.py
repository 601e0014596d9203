"""How soon a page answers a tap, and what devices cost the window. It needs a display and Chromium."""

import json
import os
import secrets
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from math import ceil
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic, perf_counter
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page, sync_playwright
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.typing import Origin

from benchmarks.devices_window import SPECTATORS, THINKING_SECONDS, TIMED_GAME, script
from benchmarks.released_bot import ROOT, checked_out
from benchmarks.window import TARGETS, start_up, verdict
from benchmarks.window_running import GAMES
from engine.core.game import ONLOOKER

PARTS = ("taps", "crowd", "start-up")
BEFORE_DEVICES = "8d0345a"
_PHONE: Any = {"viewport": {"width": 360, "height": 740}, "device_scale_factor": 3, "has_touch": True}
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--no-proxy-server",
]
_SECONDS_BETWEEN_BEATS = 4
_FIGURES: dict[str, Callable[[list[float]], float]] = {
    "median": median,
    "95th": lambda ratios: sorted(ratios)[ceil(0.95 * len(ratios)) - 1],
    "worst": max,
}

# From the tap until the frame that has the answer has been painted.
_STOPWATCH = """() => { window.stopwatch = new Promise((resolve) => {
    addEventListener("click", ({ timeStamp }) => {
        const panels = document.getElementById("panels");
        const stop = () => resolve((performance.now() - timeStamp) / 1000);
        const look = () => panels.ariaBusy === "false" && requestAnimationFrame(() => setTimeout(stop));
        const watcher = new MutationObserver(() => look() && watcher.disconnect());
        watcher.observe(panels, { attributes: true });
    }, { once: true });
}) }"""


@contextmanager
def _window(*arguments: object) -> Iterator[Callable[[], Any]]:
    """Gives what reads its next line."""
    command = [sys.executable, "-m", "benchmarks.devices_window", *map(str, arguments)]
    with TemporaryDirectory() as home:
        environment = os.environ | {"ZERODAY_HOME": home}
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as process:
            try:
                yield lambda: json.loads(next(process.stdout or iter(())))
            finally:
                process.kill()


def _tap(page: Page, key: str) -> float:
    page.wait_for_timeout(1000 * THINKING_SECONDS)
    page.evaluate(_STOPWATCH)
    page.locator(f'button[data-key="{key}"]').tap()
    return float(page.evaluate("stopwatch"))


def _play(browser: Browser, game: str, count: int) -> Iterator[tuple[float, int]]:
    """For each action, the seconds from its tap, and the most bytes that any seat was sent for it."""
    received = Counter[str]()
    with _window("serve", game, 2, count) as read:
        links = read()
        pages = {seat: browser.new_page(**_PHONE) for seat in links if seat != ONLOOKER}

        def listen(seat: str, socket: Any) -> None:
            socket.on("framereceived", lambda data: received.update({seat: len(data)}))

        for seat, page in pages.items():
            page.on("websocket", partial(listen, seat))
            page.goto(links[seat])
            page.wait_for_selector("body[data-revision]")
        for action in script(game, 2, count):
            _tap(page := pages[action.actor], "all-actions")
            received.clear()
            seconds = _tap(page, f"action:{action.line.partition(': ')[2]}")
            page.wait_for_timeout(1000 * THINKING_SECONDS)
            yield seconds, max(received.values())
        for page in pages.values():
            page.close()


def taps(games: Sequence[str], count: int) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        for game in games:
            with _window("alone", game, 2, count) as read:
                own = read()
            seconds, sizes = zip(*_play(browser, game, count), strict=True)
            ratios = [tap / time for tap, time in zip(seconds, own, strict=True) if time]
            middle, worst, size = median(ratios), max(ratios), median(sizes) / 1000
            print(
                f"{game}: a tap takes {median(seconds) * 1000:.0f} ms, against "
                f"{median(filter(None, own)) * 1000:.0f}; median ratio {middle:.1f}: {verdict(middle, 5)}; "
                f"worst {worst:.1f}: {verdict(worst, 15)}; {size:.0f} KB an action: {verdict(size, 50)}",
                flush=True,
            )


def _stand_in(link: str, about: dict[str, object]) -> None:
    """It asks of the host all that a browser does, and shows nothing."""
    url, token = urlsplit(link), secrets.token_urlsafe(16)
    hello = {"door": "hello", "link": url.path.rpartition("/")[2], "key": token, "tab": token, "about": about}
    options: Any = {"origin": Origin(f"http://{url.netloc}"), "proxy": None, "ping_interval": None}
    with suppress(ConnectionClosed), connect(f"ws://{url.netloc}/socket", max_size=None, **options) as socket:
        socket.send(json.dumps(hello))
        while True:
            due = monotonic() + _SECONDS_BETWEEN_BEATS
            with suppress(TimeoutError):
                while True:
                    socket.recv(due - monotonic())
            socket.send(json.dumps({"door": "beat"}))


def crowd(games: Sequence[str], count: int) -> None:
    shapes: list[dict[str, object]] = [{"scale": 2}, {"wide": True, "scale": 0.75}]
    for game in games:
        seats = 2 if game == "attack" else 4
        with _window("crowd", game, seats, count) as read:
            watch = (links := read()).pop(ONLOOKER)
            devices = [(link, shapes[0]) for link in links.values()]
            for device in devices + [(watch, shapes[number % 2]) for number in range(SPECTATORS)]:
                Thread(target=_stand_in, args=device, daemon=True).start()
            ratios, idle = read(), {"idle": 100 * read()}
            if game == TIMED_GAME:
                idle["with a clock running"] = 100 * read()
                assert read(), "the clock stood still"
        with _window("frames", game, seats, count) as read:
            alone = read()
        print(f"{game}, with {seats} seats and {SPECTATORS} spectators (and with none):")
        for kind in sorted(ratios.keys() & alone.keys()):
            for name, most in TARGETS[kind].items():
                figure, otherwise = (_FIGURES[name](each[kind]) for each in (ratios, alone))
                print(f"  {kind}, {name}: {figure:.1f} ({otherwise:.1f}): {verdict(figure, most)}")
        for kind, share in idle.items():
            print(f"  {kind}: {share:.2f}% of a core: {verdict(share, 1)}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--actions", type=int, default=30)
    given = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.pop("LP_NUM_THREADS", None)  # With none, software OpenGL would draw on the window's thread.
    if "taps" in given.only:
        taps(given.games, given.actions)
    if "crowd" in given.only:
        crowd(given.games, given.actions)
    if "start-up" in given.only:
        with checked_out(BEFORE_DEVICES, "assets", "replays") as before:
            start_up(before, 15, perf_counter)


if __name__ == "__main__":
    main()
