"""The viewer's buttons for stepping through a line, by hand or by itself."""

from functools import partial
from math import inf

from game.screens.viewer.board import Board
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button_row, choices

_SECONDS_AN_ACTION = {"½×": 2.0, "1×": 1.0, "2×": 0.5, "4×": 0.25}
_SPEEDS_WIDTH = 236


class Transport:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.speed = "1×"
        self._next_step = inf
        self._table: object = None
        """The one that autoplay laid last. Any other means that somebody has taken over."""

    @property
    def playing(self) -> bool:
        return self._next_step != inf and self._table is self.board.table

    @property
    def rest(self) -> float:
        return self._next_step - self.board.now if self.playing else inf

    def update(self) -> None:
        board = self.board
        if self.playing and board.now >= self._next_step:
            board.seek(board.replay.index + 1)
            ended = board.position is board.replay.line[-1]
            self._table = board.table
            self._next_step = inf if ended else board.now + _SECONDS_AN_ACTION[self.speed]

    def draw(self, scene: Scene, rect: Rect) -> None:
        replay = self.board.replay
        at_start = "this is the deal" if replay.index == 0 else None
        at_end = "this line ends here" if replay.position is replay.line[-1] else None

        def step(label: str, key: str, index: int, tip: str, shortcut: str) -> Command:
            refusal = at_start if index < replay.index else at_end
            return Command(
                label, partial(self.board.seek, index), tip, (shortcut,), refusal, key, repeats=True
            )

        label = "Pause" if self.playing else "Autoplay"
        commands = [
            step("First", "first", -1, "Go to the deal.", "home"),
            step("‹‹ Turn", "turn-back", replay.turn_start(-1), "Back to the start of a turn.", "up"),
            step("‹ Action", "action-back", replay.index - 1, "Back one action.", "left"),
            Command(label, self._toggle, "Step through the game by itself.", ("space",), key="autoplay"),
            step("Action ›", "action-on", replay.index + 1, "On one action.", "right"),
            step("Turn ››", "turn-on", replay.turn_start(1), "On to the next turn.", "down"),
            step("Last", "last", len(replay.line), "Go to the end of this line.", "end"),
        ]
        button_row(scene, commands, rect._replace(w=rect.w - _SPEEDS_WIDTH - 20), size=theme.SMALL + 1, gap=6)
        choices(
            scene,
            "speed",
            rect._replace(x=rect.right - _SPEEDS_WIDTH, w=_SPEEDS_WIDTH),
            {speed: speed for speed in _SECONDS_AN_ACTION},
            self.speed,
            partial(setattr, self, "speed"),
            "The speed of autoplay.",
            theme.SMALL + 1,
        )

    def _toggle(self) -> None:
        board, playing = self.board, self.playing
        if not playing and board.position is board.replay.line[-1]:
            board.seek(0)
        self._next_step, self._table = inf if playing else board.now, board.table
