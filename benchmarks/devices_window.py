"""The window's part of `benchmarks.devices`, in a process of its own. It prints lines of JSON."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import median
from time import perf_counter, process_time, sleep

from engine import Match, new_match
from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.live import intents
from engine.match.tags import device_tag, holds_tag

SIZE = (1920, 1080)
SPECTATORS = 20
TIMED_GAME = "attack"
THINKING_SECONDS = 0.3
"""Between two actions."""
_CALMING_SECONDS, _IDLE_SECONDS = 3, 10


def dealt(game: str, seats: int, tags: dict[str, str] | None = None) -> Match:
    """Nobody is answered for, so that every action is one that is timed."""
    match = new_match(game, {"seats": seats} if seats > 2 else {}, seed=1, tags=tags)
    for seat in match.players:
        match.set_tag(holds_tag(seat), "no")
    return match


def script(game: str, seats: int, count: int) -> Iterator[Event]:
    """Random actions, the same each time, of those that their players can name."""
    match, rng = dealt(game, seats), Random(1)
    while match.to_move and match.history.current.depth < count:
        seen = match.game.legal(match.seen(match.history.current, match.to_move))
        yield (action := rng.choice([each for each in match.game.legal(match.state) if each in seen]))
        match.play(action)


def _say(value: object) -> None:
    print(json.dumps(value), flush=True)


class Trials:
    def __init__(self, game: str, seats: int, count: int) -> None:
        from benchmarks.window_frames import Player, Trial

        self._player = Player(Trial(game, *SIZE, count, busy_machine=False, prepares=True))
        self._app, self._actions = self._player.app, list(script(game, seats, count))
        self._deal = partial(dealt, game, seats)
        self._app.start(self._deal())
        self._player.settle()

    def alone(self) -> None:
        """The seconds for each action at one screen, or None if it changes nothing there."""
        player, times = self._player, []
        for action in self._actions:
            if "unveil" in self._app.scene.controls:
                player.press(self._app.scene.controls["unveil"].act)
            player.samples.clear()
            player.press(partial(self._app.screen.act, action))
            times.append(next((sample.first for sample in player.samples["action"]), None))
        _say(times)

    def serve(self) -> None:
        self._host()
        self._player.window.run()

    def crowd(self) -> None:
        """Its frames. Then the share of a core that the real loop takes at rest, and with a clock running."""
        self._host()
        while self._app.devices.served.watching < SPECTATORS:
            self._idle(0.1)
        self.frames()
        self._measure_rest(self._start_a_clock)
        self._player.window.run()

    def frames(self) -> None:
        """As ratios to the quad."""
        player, live = self._player, self._app.screen.live
        self._send_everybody_away()
        self._idle(_CALMING_SECONDS)
        quad = median(player.picture_frames())
        for action in self._actions:
            self._idle(THINKING_SECONDS)
            player.hover()
            player.time("action", partial(live.take, action.actor, intents.Act(action.line)))
        _say({kind: [each.first / quad for each in samples] for kind, samples in player.samples.items()})

    def _measure_rest(self, then: Callable[[], object]) -> None:
        import arcade

        def begin(_: float) -> None:
            arcade.schedule_once(partial(end, process_time(), perf_counter()), _IDLE_SECONDS)

        def end(worked: float, began: float, _: float) -> None:
            _say((process_time() - worked) / (perf_counter() - began))
            then()

        arcade.schedule_once(begin, _CALMING_SECONDS)

    def _start_a_clock(self) -> None:
        app = self._app
        if app.screen.game.name == TIMED_GAME:
            away = {device_tag(seat): "yes" for seat in app.screen.match.players}
            app.start(self._deal({"clock": "10+0"} | away))
            app.platform.wake()
            clock, at_first = app.screen.live.clock, app.screen.live.clock.left
            self._measure_rest(lambda: _say(clock.left != at_first))

    def _idle(self, seconds: float) -> None:
        end = perf_counter() + seconds
        while perf_counter() < end:
            sleep(0.02)
            self._player.settle()

    def _send_everybody_away(self) -> None:
        live = self._app.screen.live
        for seat in live.match.players:
            live.move_seat(seat, True)

    def _host(self) -> None:
        live, devices = self._app.screen.live, self._app.devices
        self._send_everybody_away()
        devices.open("127.0.0.1")
        _say({seat: devices.invitation(seat).link for seat in (*live.match.players, ONLOOKER)})


if __name__ == "__main__":
    trial, game, seats, count = sys.argv[1:]
    getattr(Trials(game, int(seats), int(count)), trial)()
    os._exit(0)
