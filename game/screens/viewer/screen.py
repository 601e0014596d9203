"""The viewer: a game to replay, review, annotate and try other lines in. Looking writes nothing."""

from collections.abc import Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from engine.ai.review import Mistake, Review
from engine.core.game import EVERYTHING
from engine.core.words import printable, sentence
from engine.live.secrets import help_refusal, resume_refusal, rewind_refusal
from engine.match.history import Position
from engine.match.match import Match
from game.library.open_save import OpenSave
from game.library.saves import title_of
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.screens.dialogs.clipboard import copy_command, paste_command
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.menu import menu_command
from game.screens.dialogs.message import Message
from game.screens.layer import Layer, Program
from game.screens.viewer.action_list import ActionList
from game.screens.viewer.best_turns import BestTurns
from game.screens.viewer.board import Board
from game.screens.viewer.caption import Caption
from game.screens.viewer.findings import draw_findings, findings_caption
from game.screens.viewer.flaw_panel import FlawPanel
from game.screens.viewer.graph import Graph
from game.screens.viewer.note_tools import NoteTools
from game.screens.viewer.review_panel import ReviewPanel
from game.screens.viewer.reviewer import Reviewer
from game.screens.viewer.save_test import save_test_command
from game.screens.viewer.summary import Summary
from game.screens.viewer.transport import Transport
from game.screens.viewer.views import view_name, views_command
from game.study.replay_cursor import ReplayCursor
from game.tables.accounts import deed, face, news
from game.tables.notes import draw_arrows
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import ICON_BUTTON, Command, button, hairline, icon_button, keys_only

TABLE_ROOM = Rect(384, 0, 1536, 864)
_SIDE = Rect(0, 0, 376, 1080)
_CAPTION = Rect(408, 868, 1488, 92)
_TRANSPORT = Rect(400, 984, 216, 64)
_GRAPH = Rect(632, 964, 1264, 104)
_NEXT_STEP = Rect(16, 1004, 344, 60)
_LEAST_LIST, _ONE_MISTAKE = 150, 124
_MOST_WARNINGS = 8


class ViewerScreen(Layer):
    def __init__(self, app: Program, match: Match, source: OpenSave | Path | None, back: Action) -> None:
        super().__init__(app)
        self.back = back
        self.board = Board(app, match, source)
        self.actions = ActionList(self.board)
        self.transport = Transport(self.board)
        self.notes = NoteTools(self.board)
        self.best = BestTurns(self.board)
        self.reviewer = Reviewer(self.board)
        self.summary = Summary(self.reviewer)
        self._review_panel = ReviewPanel(self.reviewer, self.summary, self._retry)
        self._graph = Graph(self.reviewer)
        self._flaw_panel = FlawPanel(self.board)

    @property
    def match(self) -> Match:
        return self.board.match

    @property
    def replay(self) -> ReplayCursor:
        return self.board.replay

    @property
    def table(self) -> Table[Any]:
        return self.board.table

    @property
    def viewer(self) -> str:
        return self.board.viewer

    @property
    def open_save(self) -> OpenSave | None:
        return self.board.kept.open_save

    @property
    def review(self) -> Review | None:
        return self.reviewer.review

    @property
    def unsaved(self) -> OpenSave | None:
        return self.open_save if self.open_save and self.open_save.trouble else None

    @property
    def notice_room(self) -> Rect:
        return _CAPTION.columns(2)[1]

    def enter(self) -> None:
        if warnings := self.match.warnings:
            more = len(warnings) - _MOST_WARNINGS
            lines = [sentence(printable(each)) for each in warnings[:_MOST_WARNINGS]]
            lines += [f"And {more} more, which zeroday verify lists."] * (more > 0)
            self.app.open(Message(self.app, "Something is odd about this game", "\n".join(lines)))
            warnings.clear()  # Once is enough, however often the viewer is come back to.
        if self.match.torn:
            self.app.notify(self.match.torn)

    def leave(self) -> None:
        self.reviewer.stop()
        self.best.close()
        self.board.kept.close()

    @property
    def rest(self) -> float:
        stepping = self.transport.rest if self.app.top is self else inf
        return 0 if self.reviewer.running else min(self.best.rest, stepping)

    def update(self) -> None:
        self.reviewer.update()
        self.best.update()
        if self.app.top is self:
            self.transport.update()

    def go_to(self, position: Position) -> None:
        self.board.go_to(position)

    def start_review(self) -> None:
        """Of the line that is being followed."""
        if refusal := self.reviewer.refusal:
            self.app.refuse(refusal)
        else:
            self.reviewer.start(self.replay.line[-1])
            self.summary.open()
            self.app.refresh()

    def build(self, scene: Scene) -> None:
        table = table_for(self.match, self.board.position, self.viewer) if self.notes.drawing else self.table
        self._side(scene, _SIDE)
        if self.summary.is_open:
            self.summary.draw(scene, TABLE_ROOM.inset(24, 16).moved(0, 16))
        else:
            with scene.within(TABLE_ROOM, CANVAS.w):
                self._draw_table(scene, table)
        self._caption().draw(scene, _CAPTION, lambda *words: self.app.open(Message(self.app, *words)))
        self.transport.draw(scene, _TRANSPORT)
        self._graph.draw(scene, _GRAPH)
        if not self.summary.is_open:
            with scene.within(TABLE_ROOM, CANVAS.w):
                table.draw_menus(scene)

    def _draw_table(self, scene: Scene, table: Table[Any]) -> None:
        table.beside_history = True
        scene.may_lead = False
        table.draw(scene)
        scene.may_lead = True
        if self.best.on and not table.busy:
            self.best.draw_on_table(scene)
        elif not table.busy:
            draw_findings(scene, table, self.reviewer)
        draw_arrows(scene, table, self.notes.note.arrows)
        if self.notes.drawing:
            self.notes.draw(scene)

    def _caption(self) -> Caption:
        if special := (
            self.summary.caption()
            or self.notes.caption()
            or self.best.caption()
            or findings_caption(self.reviewer)
        ):
            return special
        match, here, viewer = self.match, self.board.position, self.viewer
        actor = face(match, here, viewer, here.action.actor) if here.parent else None
        headline = [(deed(match, here, viewer) + self.notes.note.mark, theme.TEXT)]
        return Caption(headline, " ".join(news(match, here, viewer)), actor)

    def _side(self, scene: Scene, rect: Rect) -> None:
        scene.box(rect, theme.SURFACE, radius=0)
        commands = self._commands()
        keys_only(scene, *commands, self._main_line_command())
        self._icons(scene, rect.inset(12)._replace(h=ICON_BUTTON), commands)
        top = self._title(scene, Rect(rect.x + 24, rect.y + 80, rect.w - 48, 92)) + 24
        self._panels(scene, Rect(rect.x + 8, top, rect.w - 16, _NEXT_STEP.y - 8 - top))
        button(scene, self._next_step(), _NEXT_STEP, colour=theme.AMBER if self.unsaved else theme.ACCENT)

    def _icons(self, scene: Scene, row: Rect, commands: Sequence[Command]) -> None:
        back = Command("Back", self._go_back, shortcuts=("escape",), icon="back")
        icon_button(scene, back, row._replace(w=row.h))
        last = row._replace(x=row.right - row.h, w=row.h)
        best = Command(
            "Best turns", self._toggle_best, "", ("h",), help_refusal(self.match), "best", icon="hint"
        )
        icon_button(scene, best, last.moved(-row.h - 8, 0), colour=theme.AMBER, chosen=self.best.on)
        icon_button(scene, menu_command(self.app, commands), last)

    def _title(self, scene: Scene, room: Rect) -> float:
        """Returns where it ends."""
        match, end = self.match, self.replay.line[-1]
        facts = [
            *["Variation"] * (not self.replay.on_main_line),
            "Unfinished" if match.mover_at(end) else match.result(end),
            *[view_name(self.board, self.viewer)] * (self.viewer != EVERYTHING),
        ]
        y = scene.paragraph(title_of(match), room, theme.LARGE, bold=True)
        ink = theme.MUTED if self.replay.on_main_line else theme.AMBER
        return round(scene.paragraph(" · ".join(facts), room._replace(y=y, h=110), theme.SMALL, ink))

    def _panels(self, scene: Scene, room: Rect) -> None:
        under_best = _LEAST_LIST + _ONE_MISTAKE * bool(self.reviewer.so_far)
        panels = ((self._flaw_panel, 0), (self.best, under_best), (self._review_panel, _LEAST_LIST))
        for panel, spare in panels:
            if taken := round(panel.draw(scene, room._replace(h=room.h - spare))):
                hairline(scene, Rect(room.x + 8, room.y + taken + 12, room.w - 16, 1))
                room = Rect(room.x, room.y + taken + 20, room.w, room.h - taken - 20)
        line = self.reviewer.line
        mistakes = review.mistakes if (review := self.reviewer.so_far) else ()
        marks = {line[each.at + 1].number: each.sign for each in mistakes}
        mistake = None if self.summary.is_open else self.reviewer.mistake_here
        self.actions.draw(scene, room, marks, line[mistake.at + 1] if mistake else None)

    def _next_step(self) -> Command:
        """The one button in words: the first of these that applies."""
        if open_save := self.unsaved:
            save = partial(ask_to_save_elsewhere, self.app, open_save)
            why = sentence(printable(open_save.trouble or ""))
            return Command("⚠ Not saved. Save elsewhere…", save, why, key="unsaved", primary=True)
        if self.reviewer.running:
            return self._review_command()
        reviewable = self.match.finished and not self.reviewer.covers_this_line
        steps = [
            *[Command("Done", self.notes.toggle, icon="done")] * self.notes.drawing,
            self._flaw_panel.command(),
            self._main_line_command(),
            self._review_panel.learn_command(),
            *[self._review_command()] * reviewable,
            self._play_command(),
        ]
        return next((step for step in steps if not step.refusal), steps[-1])._replace(primary=True)

    def _commands(self) -> list[Command]:
        """The menu's, the commonest first."""
        app, match, replay = self.app, self.match, self.replay
        end = replay.line[-1]
        export = partial(ask_to_export, app, match, replay.position, self.viewer, end)
        return [
            self._review_command(),
            self._play_command(),
            *self._variation_commands(),
            *self.table.rare_commands(),
            views_command(self.board),
            *self.notes.commands(),
            Command("Export…", export, key="export", icon="export"),
            copy_command(app, match, end, self.viewer)._replace(icon="copy"),
            paste_command(app)._replace(icon="paste"),
            self.actions.notation_command(),
            self.transport.speed_command(),
            save_test_command(self.board),
        ]

    def _toggle_best(self) -> None:
        self.summary.close()
        self.best.toggle()

    def _review_command(self) -> Command:
        if self.reviewer.running:
            return Command("Stop the review", self.reviewer.stop, key="review", icon="close")
        if self.reviewer.covers_this_line:
            label = "Graph the scores" if self._graph.chances else "Graph the chances"
            switch = partial(setattr, self._graph, "chances", not self._graph.chances)
            return Command(label, switch, key="review", icon="chart")
        tip = "Find the mistakes, and the turns that decided it."
        return Command(
            "Review", self.start_review, tip, ("ctrl+r",), self.reviewer.refusal, "review", icon="chart"
        )

    def _main_line_command(self) -> Command:
        here = "this is the main line" if self.replay.on_main_line else None
        return Command(
            "Back to the main line", self._to_main_line, "", ("b",), here, "main line", icon="undo"
        )

    def _variation_commands(self) -> list[Command]:
        board, replay, first = self.board, self.replay, self.replay.variation
        stuck = self._main_line_command().refusal or rewind_refusal(self.match)
        delete = partial(board.delete, first or replay.position)
        outside = None if first else "the main line cannot be deleted; step into a variation"
        none = None if self.match.history.removed else "no variation has been deleted"
        return [
            Command("Make this the main line", board.make_main, refusal=stuck, key="main", icon="branch"),
            Command("Delete this variation", delete, "", ("delete",), outside, "delete", icon="discard"),
            Command("Restore a variation", board.restore, "", ("ctrl+z",), none, "restore", icon="history"),
        ]

    def _to_main_line(self) -> None:
        fork = self.replay.main_fork
        self.replay.go_to(self.match.history.main)
        self.go_to(fork)

    def _play_command(self) -> Command:
        tip = "At the full table, where the computer plays its seats."
        return Command(
            "Play from here",
            self._play_from_here,
            tip,
            ("ctrl+p",),
            self._play_refusal(),
            "play",
            icon="play",
        )

    def _play_refusal(self) -> str | None:
        position = self.replay.position
        if self.board.mover is None:
            return "the game is over here; step back first"
        return (resume_refusal if position is self.match.history.current else rewind_refusal)(self.match)

    def _play_from_here(self) -> None:
        position = self.replay.position

        def play(open_save: OpenSave) -> None:
            open_save.go_to(position.number)
            self.app.play(open_save.hand_over())

        studies = self.match.finished and not self.match.fair
        self.board.kept.open(play, rewinds=position is not self.match.history.current and not studies)

    def _go_back(self) -> None:
        if self.board.kept.on_the_table and self.open_save and self.open_save.sit_down_again():
            self.app.play(self.open_save.hand_over())
        else:
            self.app.leave_for(self.back)

    def _retry(self, mistakes: Sequence[Mistake]) -> None:
        app, match, end = self.app, self.match, self.reviewer.line[-1]
        path, back, here = self.board.kept.path, self.back, self.replay.position
        from_summary = self.summary.is_open

        def come_back() -> None:
            app.view(match, path, back)
            if isinstance(viewer := app.top, ViewerScreen):
                viewer.board.viewer = self.viewer
                viewer.replay.go_to(end)
                viewer.go_to(here)
                viewer.reviewer.start(end)
                if from_summary:
                    viewer.summary.open()

        app.leave_for(partial(app.retry_mistakes, match, mistakes, come_back, end))
