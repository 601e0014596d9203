"""A bot that fails, one that was not given, and what a forfeit leaves on each game's table."""

import sys
from collections.abc import Iterator

from benchmarks.screens.visitor import Visitor, taken_over
from engine.live.bot import Bot
from engine.match.tags import bot_seat, name_tag, seat_tag
from game.library.open_save import OpenSave
from game.screens.playing.bot_stopped import BotStopped

_FAULTY = "import json\ndef choose(asked): return asked['legal'][0]\nprint(choose(json.loads(input())))"
_GAMES = {"attack": "by-one-segment", "co-op": "not-one-outbreak", "z3r0d4y": "a-lie-in-time"}


def tour(visitor: Visitor) -> Iterator[str]:
    app = visitor.app
    for game, example in _GAMES.items():
        match = taken_over(game, example, 30)
        seat = match.to_move or ""
        match.set_tag(seat_tag(seat), bot_seat("Greedy"))
        match.set_tag(name_tag(seat), "Greedy")
        if not app.bots:
            app.play(open_save := OpenSave.start(match))
            visitor.wait_until(lambda: isinstance(app.top, BotStopped))
            yield "bot-missing"
            visitor.press("reseat")
            yield "bot-hand-over"
            app.bots = (Bot("Greedy", (sys.executable, "-c", _FAULTY)),)
            app.play(open_save.hand_over())
        else:
            app.start(match)
        visitor.wait_until(lambda: isinstance(app.top, BotStopped))
        yield f"bot-stopped-{game}"
        visitor.press("close")
        yield f"bot-waits-{game}"
        visitor.press("bot", "forfeit")
        visitor.rest(20)
        yield f"bot-forfeit-{game}"
        visitor.press("close")
        yield f"bot-forfeit-table-{game}"
