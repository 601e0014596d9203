"""The viewer: a game to replay, review, annotate and try other lines in. Looking writes nothing."""

from collections.abc import Sequence
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from engine.ai.review import Mistake, Review
from engine.core.words import printable, sentence
from engine.live.secrets import help_refusal, resume_refusal, rewind_refusal
from engine.match.history import Position
from engine.match.match import Match
from game.library.open_save import OpenSave
from game.library.saves import title_of
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.screens.dialogs.clipboard import copy_command, paste_command
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.message import Message
from game.screens.layer import Layer, Program
from game.screens.viewer.action_list import ActionList
from game.screens.viewer.best_turns import BestTurns
from game.screens.viewer.board import Board
from game.screens.viewer.findings import draw_findings
from game.screens.viewer.flaw_panel import FlawPanel
from game.screens.viewer.graph import Graph
from game.screens.viewer.note_tools import NoteTools
from game.screens.viewer.review_panel import ReviewPanel
from game.screens.viewer.reviewer import Reviewer
from game.screens.viewer.save_test import save_test_command
from game.screens.viewer.summary import Summary
from game.screens.viewer.transport import Transport
from game.screens.viewer.views import draw_views
from game.study.replay_cursor import ReplayCursor
from game.tables.notes import draw_arrows
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, button_row

TABLE_ROOM = Rect(16, 72, 1440, 810)
_GRAPH = Rect(16, 886, 1440, 132)
_TRANSPORT = Rect(16, 1024, 1060, 48)
_NOTE_TOOLS = Rect(1096, 1024, 360, 48)
_HEADER_BUTTONS = Rect(920, 12, 984, 52)
_VIEWS = Rect(1476, 72, 428, 86)
_PANELS = Rect(1476, 166, 428, 800)
_LINES = Rect(1476, 974, 428, 44)
_FOOT = Rect(1476, 1024, 428, 48)
_LEAST_LIST, _USUAL_LIST, _ONE_MISTAKE = 120, 240, 350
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
        board = self.board
        self._header(scene)
        table = table_for(self.match, board.position, self.viewer) if self.notes.drawing else self.table
        if self.summary.is_open:
            self.summary.draw(scene, TABLE_ROOM)
        else:
            with scene.within(TABLE_ROOM, CANVAS.w):
                self._draw_table(scene, table)
        self._graph.draw(scene, _GRAPH)
        self.transport.draw(scene, _TRANSPORT)
        commands = self.notes.commands()
        for command, place in zip(commands, _NOTE_TOOLS.columns(len(commands), 6), strict=True):
            chosen = self.notes.drawing and command.act == self.notes.toggle
            button(scene, command, place, size=theme.SMALL + 1, colour=theme.GREEN, chosen=chosen)
        draw_views(scene, _VIEWS, board)
        self._panels(scene)
        button_row(scene, self._line_commands(), _LINES, size=theme.SMALL, gap=4)
        self._foot(scene)
        if not self.summary.is_open:
            with scene.within(TABLE_ROOM, CANVAS.w):
                table.draw_menus(scene)

    def _draw_table(self, scene: Scene, table: Table[Any]) -> None:
        table.draw(scene)
        if self.best.on and not table.busy:
            self.best.draw_on_table(scene)
        elif not table.busy:
            draw_findings(scene, table, self.reviewer)
        draw_arrows(scene, table, self.notes.note.arrows)
        if self.notes.drawing:
            self.notes.draw(scene)

    def _panels(self, scene: Scene) -> None:
        room = _PANELS
        under_best = _LEAST_LIST + _ONE_MISTAKE * bool(self.reviewer.so_far)
        panels = ((self._flaw_panel, 0), (self.best, under_best), (self._review_panel, _USUAL_LIST))
        for panel, spare in panels:
            if taken := panel.draw(scene, room._replace(h=room.h - spare)):
                room = Rect(room.x, room.y + taken + 8, room.w, room.h - taken - 8)
        line = self.reviewer.line
        mistakes = review.mistakes if (review := self.reviewer.so_far) else ()
        self.actions.draw(scene, room, {line[each.at + 1].number: each.sign for each in mistakes})

    def _header(self, scene: Scene) -> None:
        app, match, replay = self.app, self.match, self.replay
        back = Command("← Back", self._go_back, "Leave the viewer.", ("escape",), key="back")
        button(scene, back, Rect(16, 12, 140, 52))
        end = replay.line[-1]
        line = "Main line" if replay.on_main_line else "Variation"
        unfinished = "the rest cannot be read" if match.flaw else "unfinished"
        result = unfinished if match.mover_at(end) else match.result(end)
        ink = theme.MUTED if replay.on_main_line else theme.AMBER
        width = 400 if self.unsaved else 730
        scene.text(title_of(match), (176, 24), theme.BODY + 1, bold=True, width=width)
        facts = f"{line}  ·  action {replay.index} of {end.depth}  ·  {result}"
        scene.text(facts, (176, 55), theme.SMALL, ink, width=width)
        if open_save := self.unsaved:
            save = partial(ask_to_save_elsewhere, app, open_save)
            why = sentence(printable(open_save.trouble or ""))
            warning = Command("⚠ Not saved. Save elsewhere…", save, why, key="unsaved")
            button(scene, warning, Rect(586, 12, 326, 52), colour=theme.AMBER, size=theme.SMALL, chosen=True)
        export = partial(ask_to_export, app, match, replay.position, self.viewer, end)
        tip = "Show the three best turns of each position, or stop."
        commands = [
            Command("Best turns", self._toggle_best, tip, ("h",), help_refusal(match), "best"),
            self._review_command(),
            copy_command(app, match, end, self.viewer),
            paste_command(app),
            Command("Export", export, "Write the game or a picture of it to a file."),
            save_test_command(self.board),
        ]
        for command, place in zip(commands, _HEADER_BUTTONS.columns(len(commands), 8), strict=True):
            button(scene, command, place, size=theme.SMALL + 1, chosen=command.key == "best" and self.best.on)

    def _toggle_best(self) -> None:
        self.summary.close()
        self.best.toggle()

    def _review_command(self) -> Command:
        if self.reviewer.running:
            return Command("Stop review", self.reviewer.stop, "Give up working it out.", key="review")
        if self.reviewer.covers_this_line:
            label = "Graph scores" if self._graph.chances else "Graph chances"
            switch = partial(setattr, self._graph, "chances", not self._graph.chances)
            return Command(label, switch, "Switch what the graph shows.", key="review")
        tip = "Work out each side's chances along this line, and tell the story of the game."
        return Command("Review", self.start_review, tip, ("ctrl+r",), self.reviewer.refusal)

    def _line_commands(self) -> list[Command]:
        board, replay, first = self.board, self.replay, self.replay.variation
        here = "this is the main line" if replay.on_main_line else None
        none = None if self.match.history.removed else "no variation has been deleted"
        return [
            Command(
                "Main line", self._to_main_line, "Go back to where this leaves the main line.", ("b",), here
            ),
            Command(
                "Promote",
                board.make_main,
                "Make this the main line. The old one stays, as a variation.",
                refusal=here or rewind_refusal(self.match),
                key="main",
            ),
            Command(
                "Delete",
                partial(board.delete, first or replay.position),
                "Delete this variation. Restore brings it back.",
                ("delete",),
                None if first else "the main line cannot be deleted; step into a variation",
            ),
            Command("Restore", board.restore, "Bring back the variation deleted last.", ("ctrl+z",), none),
        ]

    def _to_main_line(self) -> None:
        fork = self.replay.main_fork
        self.replay.go_to(self.match.history.main)
        self.go_to(fork)

    def _foot(self, scene: Scene) -> None:
        switch = partial(setattr, self.actions, "notation", not self.actions.notation)
        notation = Command("Notation", switch, "List the actions in notation, or in words.", ("ctrl+n",))
        button(scene, notation, _FOOT._replace(w=140), size=theme.SMALL + 1, chosen=self.actions.notation)
        play = Command(
            "Play from here",
            self._play_from_here,
            "Take this position to the full table, where the computer plays its seats. Nothing is lost.",
            ("ctrl+p",),
            self._play_refusal(),
            "play",
        )
        button(scene, play, Rect(_FOOT.x + 146, _FOOT.y, _FOOT.w - 146, _FOOT.h), chosen=True)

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
