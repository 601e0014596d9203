"""What the player can do about a bot that has failed, or whose command was not given."""

from collections.abc import Callable

from engine.core.words import sentence
from engine.live.bot import MISSING, Fault
from engine.live.game import LiveGame
from engine.match.tags import PERSON
from game.library.setup import level_labels
from game.screens.dialogs.dialog import Dialog, draw_answers
from game.screens.dialogs.drop_down import values
from game.screens.dialogs.menu import Menu
from game.screens.layer import Program
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, hairline

_WIDTH, _MOST_LINES = 1000, 12
_LINE = theme.SMALL * LINE_HEIGHT
_NOT_SAVED = "A save never holds a command, so start Zero Day again with that, or hand the seat over."


class BotStopped(Dialog):
    def __init__(
        self, app: Program, live: LiveGame, fault: Fault, hand_over: Callable[[str], object]
    ) -> None:
        """`hand_over` is given a level, or `PERSON`."""
        self._name, self._missing = live.match.name(live.match.to_move or ""), fault.kind == MISSING
        super().__init__(app, f"{self._name} {'is not running' if self._missing else 'has stopped'}")
        self._live, self._fault, self._hand_over = live, fault, hand_over
        self._words = f"{sentence(fault.words)} {_NOT_SAVED if self._missing else fault.advice}".rstrip()
        self._errors = wrapped(fault.errors, theme.SMALL, _WIDTH)[-_MOST_LINES:] if fault.errors else []

    @property
    def _words_height(self) -> float:
        return len(wrapped(self._words, theme.BODY, _WIDTH)) * theme.BODY * LINE_HEIGHT

    def size(self) -> tuple[float, float]:
        errors = 80 + len(self._errors) * _LINE if self._errors else 0
        return _WIDTH, self._words_height + errors + 96

    def fill(self, scene: Scene, room: Rect) -> None:
        y = scene.paragraph(self._words, room._replace(h=self._words_height + 8))
        if self._errors:
            hairline(scene, Rect(room.x, y + 24, room.w, 1))
            scene.text("The end of its standard error", (room.x, y + 56), theme.SMALL, bold=True)
        for number, line in enumerate(self._errors):
            scene.text(line, (room.x, y + 92 + number * _LINE), theme.SMALL, theme.MUTED, width=room.w)
        draw_answers(scene, self._commands(), room)

    def _commands(self) -> list[Command]:
        live, close = self._live, self.cancel("See the table")
        hand_over = Command("Hand the seat to…", self._ask_who, key="reseat", primary=self._missing)
        if self._missing:
            return [hand_over, close]
        loser = "The team" if live.match.game.cooperative else self._name
        again = Command("Try again", live.restart_bot, "Start it afresh, here.", key="again", primary=True)
        forfeit = Command("Let it forfeit", live.forfeit_if_failed, f"{loser} loses.", key="forfeit")
        return [self.closing(again), hand_over, self.closing(forfeit), close]

    def _ask_who(self) -> None:
        labels = {PERSON: "Person", **level_labels(self._live.match.game)}
        self.app.open(Menu(self.app, "Who plays on", values("seat", labels, self._hand_over)))
