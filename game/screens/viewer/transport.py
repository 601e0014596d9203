"""The viewer's buttons for stepping through a line, by hand or by itself."""

from functools import partial
from math import inf

from game.screens.dialogs.drop_down import values
from game.screens.dialogs.menu import Menu
from game.screens.viewer.board import Board
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, keys_only, toolbar

_SECONDS_AN_ACTION = {"½×": 2.0, "1×": 1.0, "2×": 0.5, "4×": 0.25}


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

        def step(label: str, key: str, index: int, shortcut: str, icon: str = "") -> Command:
            go, refusal = partial(self.board.seek, index), at_start if index < replay.index else at_end
            return Command(label, go, "", (shortcut,), refusal, key, repeats=True, icon=icon)

        label, icon = ("Pause", "pause") if self.playing else ("Autoplay", "play")
        commands = [
            step("Previous action", "action-back", replay.index - 1, "left", "previous"),
            Command(label, self._toggle, shortcuts=("space",), key="autoplay", icon=icon),
            step("Next action", "action-on", replay.index + 1, "right", "next"),
        ]
        toolbar(scene, commands, rect, "centre")
        keys_only(
            scene,
            step("The deal", "first", -1, "home"),
            step("The end", "last", len(replay.line), "end"),
            step("Previous turn", "turn-back", replay.turn_start(-1), "up"),
            step("Next turn", "turn-on", replay.turn_start(1), "down"),
        )

    def speed_command(self) -> Command:
        app = self.board.app
        speeds = values("speed", {each: each for each in _SECONDS_AN_ACTION}, partial(setattr, self, "speed"))
        return Command(
            "Autoplay speed…",
            lambda: app.open(Menu(app, "Autoplay speed", speeds, f"speed:{self.speed}")),
            key="speed",
            icon="clock",
        )

    def _toggle(self) -> None:
        board, playing = self.board, self.playing
        if not playing and board.position is board.replay.line[-1]:
            board.seek(0)
        self._next_step, self._table = inf if playing else board.now, board.table
