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
from game.ui.fonts import text_width, wrapped
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Action, Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, card

TABLE = Rect(10, 10, 1536, 864)
_VERDICT = Rect(10, 884, 1536, 186)
_SIDE = Rect(1556, 10, 354, 1060)
_BUTTON, _GAP = 60, 10
_STORY_LINES, _STORY_SIZE, _NAME_WIDTH = 6, theme.BODY - 2, 200
_HOW = "Play on the table, as in a game. Any answer that does as well as the best is accepted."


class Stage(Enum):
    ASKING = auto()
    JUDGING = auto()
    RIGHT = auto()
    WRONG = auto()
    SHOWN = auto()


_COLOURS: dict[Stage, Colour] = {Stage.RIGHT: theme.GREEN, Stage.WRONG: theme.RED_TEXT}
_SOUNDS = {Stage.RIGHT: "success", Stage.WRONG: "refuse"}


class Task(NamedTuple):
    title: str
    subtitle: str
    words: str
    footnote: str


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

    def offers(self) -> Sequence[Command]:
        """The buttons under the task. They keep their places, whatever the stage."""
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
        return _VERDICT._replace(y=_VERDICT.bottom - 76, h=76).inset(200, 0)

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
        refusal = self.waiting_for or (None if self.taken else "there is nothing to undo")
        undo = Command("Undo", self.take_back, "", UNDO_KEYS, refusal, icon="undo")
        return [undo, self.rules_command()]

    def take(self, event: Event) -> None:
        """With no warning first, which would give the answer away."""
        before, self.pointed_at = self.match.history.current, None
        self.commit(event)
        self.answered(before)

    def take_back(self) -> None:
        self.ask_from(self.match.history.current.parent or self.start)

    def ask_from(self, position: Position) -> None:
        self.pointed_at = None
        self.tell(Stage.ASKING, f"{self.match.name(self.solver)} to play", _HOW)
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
        task, room = self.task(), _SIDE.inset(20)
        card(scene, _SIDE)
        leave = Command("← Back", self.back, "Leave this table.", ("escape",), key="back")
        button(scene, leave, room._replace(w=150, h=52))
        scene.text(task.title, (room.x, room.y + 96), theme.LARGE + 3, bold=True, width=room.w)
        y = scene.paragraph(
            task.subtitle, Rect(room.x, room.y + 124, room.w, 90), theme.SMALL + 1, theme.MUTED
        )
        offers = self.offers()
        top = room.bottom - len(offers) * (_BUTTON + _GAP) + _GAP
        for command, place in zip(
            offers, Rect(room.x, top, room.w, room.bottom - top).rows(len(offers), _GAP), strict=True
        ):
            button(scene, command, place)
        end = scene.paragraph(task.words, Rect(room.x, y + 20, room.w, top - y - 110), theme.BODY + 2)
        scene.keep_clear(Rect(room.x, y, room.w, end - y))
        footnote = Rect(room.x, top - 80, room.w, 70)
        scene.paragraph(task.footnote, footnote, theme.SMALL + 1, theme.MUTED, align="centre", middle=True)

    def _draw_verdict(self, scene: Scene) -> None:
        card(scene, _VERDICT, _COLOURS.get(self.stage, theme.OUTLINE))
        room = _VERDICT.inset(24, 12)
        verdict, story = room._replace(w=860), room._replace(x=room.x + 890, w=room.w - 890)
        colour = _COLOURS.get(self.stage, theme.AMBER)
        scene.text(
            self.headline, (verdict.x, verdict.y + 20), theme.LARGE, colour, bold=True, width=verdict.w
        )
        end = scene.paragraph(self.reason, verdict._replace(y=verdict.y + 44, h=verdict.h - 40))
        scene.keep_clear(verdict._replace(h=end - verdict.y))
        self._draw_story(scene, story)

    def _draw_story(self, scene: Scene, room: Rect) -> None:
        """The latest actions that fit, each in full."""
        lines: list[tuple[str, float, str]] = []
        for position in reversed(self.taken):
            actor = position.action.actor
            indent = 8 + min(_NAME_WIDTH, text_width(self.names[actor], _STORY_SIZE, True))
            words = wrapped(self._account(position), _STORY_SIZE, room.w - indent)
            if len(lines) + len(words) > _STORY_LINES:
                break
            lines[:0] = [("" if index else actor, indent, line) for index, line in enumerate(words)]
        for (actor, indent, line), row in zip(lines, room.rows(_STORY_LINES, 0), strict=False):
            y = row.centre[1]
            if actor:
                ink = self.table.ink(self.table.state, actor)
                scene.text(self.names[actor], (row.x, y), _STORY_SIZE, ink, bold=True, width=_NAME_WIDTH)
            scene.text(line, (row.x + indent, y), _STORY_SIZE)

    def _account(self, position: Position) -> str:
        action = self.match.seen_events(position, self.solver)[0]
        return self.table.account(
            action, self.match.seen(position.parent or position, self.solver), self.names
        )
