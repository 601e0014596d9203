"""The replay viewer. It writes nothing unless the player plays on or changes the main line."""

from functools import partial
from math import inf
from pathlib import Path

from engine.ai.review import Mistake, Review
from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.errors import SaveError
from engine.match.history import Position
from engine.match.match import Match
from game.play.privacy import first_view, view_refusal
from game.play.replay_cursor import ReplayCursor
from game.screens.dialogs.clipboard import copy_command, paste_command
from game.screens.dialogs.export import ask_to_export
from game.screens.dialogs.message import Message
from game.screens.layer import Layer, Program
from game.screens.viewer.action_list import ActionList
from game.screens.viewer.graph import Series, draw_graph
from game.screens.viewer.reopen_save import reopen
from game.screens.viewer.review import MISTAKE_HEIGHT, draw_mistakes, start_review
from game.store.saves import title_of
from game.store.session import Session
from game.store.study import is_finished
from game.tables.table import table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, button_row, choices

_TABLE = Rect(16, 76, 1440, 810)
_GRAPH = Rect(16, 888, 1440, 124)
_TRANSPORT = Rect(16, 1020, 1440, 52)
_SIDE = Rect(1476, 76, 428, 996)
_SECONDS_AN_ACTION = {"½×": 2.0, "1×": 1.0, "2×": 0.5, "4×": 0.25}
_ALL = "all"


class ViewerScreen(Layer):
    def __init__(self, app: Program, match: Match, source: Session | Path | None, back: Action) -> None:
        super().__init__(app)
        self.match, self.source, self.back = match, source, back
        self.session = source if isinstance(source, Session) else None
        """The game that was on the table. It stays open, so that there is always a way back to it."""
        at = self.session.match.history.current if self.session else match.shown
        self.replay = ReplayCursor(match, match.history.positions[at.number])
        if not at.state.mover:
            self.replay.seek(0)
        self.viewer = first_view(match)
        self.actions = ActionList(self.replay, self.go_to)
        self.speed = "1×"
        self._next_step = inf
        self._scores: dict[Position, dict[str, int]] = {}
        self._reviews: dict[Position, Review] = {}
        self._graph_chances = True
        self._moved()

    def enter(self) -> None:
        if self.match.flaw:
            self.app.open(Message(self.app, "Only part of this game can be read", self.match.flaw))

    @property
    def unsaved(self) -> Session | None:
        return self.session if self.session and self.session.trouble else None

    def leave(self) -> None:
        if self.session:
            self.session.close()

    def _go_back(self) -> None:
        if self.session and self.session.match.to_move:
            self.app.play(self.session.hand_over())
        else:
            self.app.leave_for(self.back)

    def update(self) -> None:
        if self.app.now >= self._next_step and self.app.top is self:
            self.seek(self.replay.index + 1)
            if self.replay.position is not self.replay.line[-1]:
                self._next_step = self.app.now + _SECONDS_AN_ACTION[self.speed]

    def seek(self, index: int) -> None:
        forwards = index == self.replay.index + 1 < len(self.replay.line)
        self.replay.seek(index)
        self._moved(self.app.now if forwards else -inf)
        if forwards:
            self.app.sound(self.table.sound())

    def go_to(self, position: Position) -> None:
        self.replay.go_to(position)
        self._moved()

    def _moved(self, since: float = -inf) -> None:
        self._next_step = inf
        self.table = table_for(self.match, self.replay.position, self.viewer, since=since)
        self.actions.follow()
        self.app.refresh()

    def build(self, scene: Scene) -> None:
        with scene.within(_TABLE, CANVAS.w):
            self.table.draw(scene)
        self._header(scene)
        self._transport(scene)
        draw_graph(scene, _GRAPH, self._series(), self.replay.index, self.seek)
        self._views(scene, _SIDE._replace(h=100))
        room = Rect(_SIDE.x, _SIDE.y + 110, _SIDE.w, _SIDE.h - 232)
        self.actions.notes = {}
        if review := self.review:
            height = MISTAKE_HEIGHT * max(1, len(review.mistakes)) + 8
            draw_mistakes(
                scene,
                room._replace(h=height),
                self.match,
                review.mistakes,
                self._show_mistake,
                self._play_better,
            )
            room = Rect(room.x, room.y + height + 10, room.w, room.h - height - 10)
            self.actions.notes = {self.replay.line[mistake.at + 1]: "?" for mistake in review.mistakes}
        self.actions.draw(scene, room, self.viewer)
        over = None if self.replay.position.state.mover else "the game is over here; step back first"
        already = "this is the main line already" if self.replay.on_main_line else None
        lines = Rect(_SIDE.x, _SIDE.bottom - 112, _SIDE.w, 112).rows(2, 8)
        tip = "The old main line stays, as a variation."
        button(scene, Command("Make this the main line", self._make_main, tip, (), already, "main"), lines[0])
        play = Command(
            "Play from here",
            self.play_from,
            "Take over at this point. Nothing is lost: it becomes a variation.",
            ("p",),
            over,
            "play",
        )
        button(scene, play, lines[1], chosen=True)

    def _header(self, scene: Scene) -> None:
        app, match, replay = self.app, self.match, self.replay
        button(
            scene,
            Command("← Back", self._go_back, "Leave the viewer.", ("escape",), key="back"),
            Rect(16, 12, 140, 52),
        )
        scene.text(title_of(match), (176, 24), theme.BODY + 1, bold=True, width=860)
        line = "Main line" if replay.on_main_line else "Variation"
        end = replay.line[-1]
        result = "unfinished" if end.state.mover else match.result(end)
        facts = f"{line}  ·  action {replay.index} of {end.depth}  ·  {result}"
        scene.text(
            facts, (176, 55), theme.SMALL, theme.MUTED if replay.on_main_line else theme.AMBER, width=860
        )
        export = partial(ask_to_export, app, match, replay.position, self.viewer, replay.line[-1])
        commands = [
            self._review_command(),
            copy_command(app, match, replay.line[-1], self.viewer),
            paste_command(app),
            Command("Export", export, "Write the game or a picture of it to a file."),
        ]
        button_row(
            scene,
            commands,
            Rect(1904 - 170 * len(commands) + 8, 12, 170 * len(commands) - 8, 52),
            size=theme.SMALL + 2,
            gap=8,
        )

    def _transport(self, scene: Scene) -> None:
        replay = self.replay
        at_start = "this is the deal" if replay.index == 0 else None
        at_end = "this line ends here" if replay.position is replay.line[-1] else None
        playing = self._next_step != inf

        def step(label: str, key: str, index: int, tip: str, shortcut: str) -> Command:
            refusal = at_start if index < replay.index else at_end
            return Command(label, partial(self.seek, index), tip, (shortcut,), refusal, key, repeats=True)

        commands = [
            step("First", "first", -1, "Go to the deal.", "home"),
            step("‹‹ Turn", "turn-back", replay.turn_start(-1), "Back to the start of a turn.", "up"),
            step("‹ Action", "action-back", replay.index - 1, "Back one action.", "left"),
            Command(
                "Pause" if playing else "▶ Autoplay",
                self._toggle_autoplay,
                "Step through the game by itself.",
                ("space",),
                key="autoplay",
            ),
            step("Action ›", "action-on", replay.index + 1, "On one action.", "right"),
            step("Turn ››", "turn-on", replay.turn_start(1), "On to the next turn.", "down"),
            step("Last", "last", len(replay.line), "Go to the end of this line.", "end"),
        ]
        button_row(scene, commands, _TRANSPORT._replace(w=1100), size=theme.SMALL + 2, gap=8)
        speeds = {speed: speed for speed in _SECONDS_AN_ACTION}
        choices(
            scene,
            "speed",
            _TRANSPORT._replace(x=1146, w=310),
            speeds,
            self.speed,
            partial(setattr, self, "speed"),
            "The speed of autoplay.",
            theme.SMALL + 2,
        )

    def _toggle_autoplay(self) -> None:
        playing = self._next_step != inf
        if not playing and self.replay.position is self.replay.line[-1]:
            self.seek(0)
        self._next_step = inf if playing else self.app.now

    def _series(self) -> list[Series]:
        line, game = self.replay.line, self.match.game
        if self.review and self._graph_chances:
            chances = self.review.chances
            return [
                Series(
                    self._label(side),
                    self.table.colour(side),
                    tuple(round(100 * each[side]) for each in chances),
                    "%",
                )
                for side in chances[0]
            ]
        for position in line:
            if position not in self._scores:
                self._scores[position] = dict(game.scores(position.state))
        return [
            Series(
                self._label(name),
                self.table.colour(name),
                tuple(self._scores[position][name] for position in line),
            )
            for name in self._scores[line[0]]
        ]

    def _label(self, name: str) -> str:
        return self.match.name(name) if name in self.match.players else name.capitalize()

    @property
    def review(self) -> Review | None:
        return self._reviews.get(self.replay.line[-1])

    def _review_command(self) -> Command:
        if self.review:
            label = "Graph scores" if self._graph_chances else "Graph chances"
            switch = partial(setattr, self, "_graph_chances", not self._graph_chances)
            return Command(label, switch, "Switch what the graph shows.", key="review")
        line = self.replay.line
        begin = partial(
            start_review, self.app, self.match, line, partial(self._reviews.__setitem__, line[-1])
        )
        tip = "Work out each side's chances, and find the turns that cost most."
        secret = (
            None
            if is_finished(self.match) or self.viewer is None
            else "a review shows everybody's secrets; finish the game, or choose See all"
        )
        return Command("Review", begin, tip, ("r",), secret)

    def _show_mistake(self, mistake: Mistake) -> None:
        self.go_to(self.replay.line[mistake.at])
        self.table.hint = mistake.better.action

    def _play_better(self, mistake: Mistake) -> None:
        self.go_to(self.replay.line[mistake.at])
        self.play_from(mistake.better.action)

    def _views(self, scene: Scene, rect: Rect) -> None:
        views: dict[str | None, str] = {None: "See all", ONLOOKER: "As a spectator"}
        players: dict[str | None, str] = {player: self.match.name(player) for player in self.match.players}
        for labels, row in zip((views, players), rect.rows(2, 6), strict=True):
            for (viewer, label), place in zip(labels.items(), row.columns(len(labels), 6), strict=True):
                tip = "Show everything, hidden or not." if viewer is None else "Show only what is public."
                tip = f"Show only what {label} could see." if viewer in players else tip
                command = Command(
                    label,
                    partial(self._ask_to_view, viewer),
                    tip,
                    (),
                    view_refusal(self.match, viewer),
                    f"as:{viewer or _ALL}",
                )
                button(scene, command, place, size=theme.SMALL + 1, chosen=viewer == self.viewer)

    def _ask_to_view(self, viewer: str | None) -> None:
        def switch() -> None:
            self.viewer = viewer
            self._moved()

        if is_finished(self.match) or viewer in (self.viewer, ONLOOKER, first_view(self.match)):
            switch()
        else:
            whose = "every secret" if viewer is None else f"the secrets of {self.match.name(viewer)}"
            reveal = Command("Reveal", switch, "Show them.", key="confirm")
            self.app.open(Message(self.app, "This game is not over", f"This view shows {whose}.", [reveal]))

    def play_from(self, action: Event | None = None) -> None:
        position = self.replay.position

        def play(session: Session) -> None:
            session.go_to(position.number)
            if action:
                session.match.play(action)
            self.app.play(session)

        reopen(self.app, self.match, self.source, play, rewinds=position is not self.match.history.current)

    def _make_main(self) -> None:
        end, here = self.replay.line[-1].number, self.replay.position.number

        def promote(session: Session) -> None:
            session.make_main(end)
            if not self.session:
                session.close()
                if session.trouble:
                    raise SaveError(f"The change could not be saved: {session.trouble}")
            source = session if self.session else session.path
            self.app.view(session.saved, source, self.back, session.saved.history.positions[here])
            if session.notice:
                self.app.notify(session.notice)

        reopen(self.app, self.match, self.source, promote, rewinds=True)
