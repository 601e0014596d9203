"""What a puzzle and a retried mistake share: a smaller table, with the task and the verdict round it."""

from collections.abc import Container, Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.core.events import Event
from engine.match.history import Position
from engine.match.match import Match
from game.screens.layer import Program
from game.screens.playing.commands import UNDO_KEYS
from game.screens.playing.scripted import ScriptedScreen
from game.tables.view import Names, levels_in
from game.ui import theme
from game.ui.art import Art
from game.ui.avatars import avatar
from game.ui.fonts import wrapped
from game.ui.geometry import CANVAS, Rect
from game.ui.icons import icon
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, hairline, keys_only, toolbar

TABLE = Rect(0, 0, 1632, 918)
_VERDICT = Rect(24, 932, 1584, 140)
_SIDE = Rect(1648, 16, 256, 1048)
_BUTTON, _GAP = 56, 8


class Stage(Enum):
    ASKING = auto()
    JUDGING = auto()
    RIGHT = auto()
    WRONG = auto()
    SHOWN = auto()


_VERDICTS = {
    Stage.RIGHT: (theme.GREEN, "done"),
    Stage.WRONG: (theme.RED_TEXT, "close"),
    Stage.SHOWN: (theme.AMBER, "look"),
}
_SOUNDS = {Stage.RIGHT: "success", Stage.WRONG: "refuse"}


class Task(NamedTuple):
    title: str
    subtitle: str
    words: str
    tally: str


class ExerciseScreen(ScriptedScreen):
    script_pace = 1.4

    def __init__(
        self, app: Program, match: Match, solver: str, back: Action, computers: Container[str] = ()
    ) -> None:
        """`computers` are the seats that the computer really played. No other is shown with a level."""
        self._levels = {p: level for p, level in levels_in(match).items() if p in computers and p != solver}
        self.solver, self.back = solver, back
        self.stage, self.headline, self.reason = Stage.ASKING, "", ""
        self.pointed_at: Event | None = None
        super().__init__(app, match, [solver])
        self.memory.deduces = False
        self.ask_from(self.start)

    def task(self) -> Task:
        raise NotImplementedError

    @property
    def how(self) -> str:
        return "Play on the table. Any answer that does as well as the best is accepted."

    def offers(self) -> Sequence[Command]:
        """The buttons under the task. They stand on the last, so those that come and go are first."""
        raise NotImplementedError

    def answered(self, before: Position) -> None:
        """The player has just taken an action in that position."""
        raise NotImplementedError

    @property
    def viewer(self) -> str:
        """An attempt may need a team-mate's decision too."""
        return (self.match.to_move if self.stage is Stage.ASKING else None) or self.solver

    @property
    def waiting_for(self) -> str | None:
        if self.script:
            return "watch what happens next"
        if self.stage is Stage.JUDGING:
            return "your action is being judged"
        return None if self.stage is Stage.ASKING else "choose Try again, or go on to the next"

    @property
    def notice_room(self) -> Rect:
        return Rect(200, TABLE.bottom - 64, TABLE.w - 400, 64)

    @property
    def facing(self) -> int:
        return 0

    @property
    def taken(self) -> list[Position]:
        """The positions since the start."""
        return self.match.history.current.line()[self.start.depth + 1 :]

    @property
    def names(self) -> Names:
        return self.table.view.names

    def may_interject(self, player: str) -> bool:
        return False

    def commands(self, player: str | None = None) -> list[Command]:
        """None for the table to place: they are beside it."""
        return []

    def take(self, event: Event) -> None:
        """With no warning first, which would give the answer away."""
        before, self.pointed_at = self.match.history.current, None
        self.commit(event)
        self.answered(before)

    def take_back(self) -> None:
        self.ask_from(self.match.history.current.parent or self.start)

    def ask_from(self, position: Position) -> None:
        self.pointed_at = None
        self.tell(Stage.ASKING, f"{self.match.name(self.solver)} to play", self.how)
        self.take_back_to(position)

    def tell(self, stage: Stage, headline: str, reason: str = "") -> None:
        self.stage, self.headline, self.reason = stage, headline, reason
        if self.table.view.seat != self.viewer:
            self._lay_table(self.table.view.since)
        if stage in _SOUNDS:
            self.sound(_SOUNDS[stage])
            self.app.input.focus = None
        self.app.refresh()

    def build(self, scene: Scene) -> None:
        self.table.hint = self.pointed_at
        self.table.view = self.table.view.replace(levels=self._levels)
        with scene.within(TABLE, CANVAS.w):
            self.draw_table(scene)
        self._draw_verdict(scene)
        self._draw_task(scene)
        self.table.draw_menus(scene)
        if self.now < self.table.settles_at:
            scene.refresh_at(self.table.settles_at)

    def draw_table(self, scene: Scene) -> None:
        self.table.draw(scene)

    def _draw_task(self, scene: Scene) -> None:
        task, room = self.task(), _SIDE
        hairline(scene, Rect(TABLE.right, 0, 2, CANVAS.h))
        refusal = self.waiting_for or (None if self.taken else "there is nothing to undo")
        icons = [
            Command("Undo", self.take_back, "", UNDO_KEYS, refusal, icon="undo"),
            *self.table.rare_commands(),
            self.rules_command(),
            Command("Leave", self.back, "", ("escape",), key="back", icon="close"),
        ]
        toolbar(scene, icons, room._replace(h=_BUTTON), "right")
        scene.text(task.title, (room.x, room.y + 96), theme.LARGE, bold=True, width=room.w)
        about = f"{task.subtitle}\n{task.tally}"
        y = scene.paragraph(about, Rect(room.x, room.y + 120, room.w, 136), theme.SMALL, theme.MUTED)
        offers = self.offers()
        keys_only(scene, *(offer for offer in offers if offer.refusal))
        shown = [offer for offer in offers if not offer.refusal]
        top = room.bottom - len(shown) * (_BUTTON + _GAP) + _GAP
        for index, offer in enumerate(shown):
            button(scene, offer, Rect(room.x, top + index * (_BUTTON + _GAP), room.w, _BUTTON))
        end = scene.paragraph(task.words, Rect(room.x, y + 24, room.w, top - y - 48))
        scene.keep_clear(Rect(room.x, y, room.w, end - y))

    def _draw_verdict(self, scene: Scene) -> None:
        hairline(scene, Rect(0, TABLE.bottom, TABLE.w, 2))
        colour, sign = _VERDICTS.get(self.stage, (theme.TEXT, ""))
        picture = icon(sign, colour) if sign else self._face(self.viewer)
        scene.draw(picture, Rect(_VERDICT.x, _VERDICT.y + 8, 64, 64))
        room = Rect(_VERDICT.x + 88, _VERDICT.y, 920, _VERDICT.h)
        scene.text(self.headline, (room.x, room.y + 22), theme.LARGE, colour, bold=True, width=room.w)
        end = scene.paragraph(self.reason, room._replace(y=room.y + 44, h=room.h - 42))
        scene.keep_clear(room._replace(h=end - room.y))
        self._draw_story(scene, Rect(room.right + 40, room.y, _VERDICT.right - room.right - 40, room.h))

    def _draw_story(self, scene: Scene, room: Rect) -> None:
        """The latest actions that fit, each in full."""
        rows = room.rows(5, 0)
        lines: list[tuple[str, str]] = []
        for position in reversed(self.taken):
            actor = position.action.actor
            words = wrapped(f"{self.names[actor]} {self._account(position)}", theme.SMALL, room.w - 32)
            if len(lines) + len(words) > len(rows):
                break
            lines[:0] = [("" if index else actor, line) for index, line in enumerate(words)]
        for (actor, line), row in zip(lines, rows, strict=False):
            if actor:
                scene.draw(self._face(actor), Rect.around((row.x + 12, row.centre[1]), 24))
            scene.text(line, (row.x + 32, row.centre[1]), theme.SMALL, theme.MUTED)

    def _face(self, seat: str) -> Art:
        return avatar(self.names[seat], self.table.ink(self.table.state, seat), computer=seat in self._levels)

    def _account(self, position: Position) -> str:
        action = self.match.seen_events(position, self.solver)[0]
        return self.table.account(
            action, self.match.seen(position.parent or position, self.solver), self.names
        )
