"""Playing a game: the table, and all that every table needs around it."""

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from engine.errors import IllegalActionError
from engine.protocol import ONLOOKER, Event
from engine.words import printable, sentence
from game import rewind
from game.privacy import people, shared_view
from game.screens.ending import EndScreen
from game.screens.layer import Layer, Menu, Message, SheetDialog
from game.screens.preferences import Preferences
from game.screens.rules import RulesScreen
from game.screens.sharing import ask_to_save_elsewhere, copy_command, paste_command, replay_session
from game.screens.thinker import Thinker
from game.session import Session
from game.table import Sheet, table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, card, notice

if TYPE_CHECKING:
    from game.app import App

_PAUSE_BEFORE_ENDING = 1.5
_PAUSE_BEFORE_COMPUTER = 0.8


class PlayScreen(Layer):
    def __init__(self, app: "App", session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.match = session.match
        self.game = self.match.game
        self.people = people(self.match)
        self._unveiled: str | None = None
        self._ending_due = inf
        self.thinker = Thinker(self.match, app.worker)
        self.position_changed()

    def enter(self) -> None:
        if self.session.notice:
            self.app.notify(self.session.notice)

    @property
    def unsaved(self) -> Session | None:
        return self.session if self.session.trouble else None

    def leave(self) -> None:
        self.thinker.forget()
        self.session.close()

    @property
    def facing(self) -> int:
        return self.table.facing(self.app.input.pointer) if self.app.settings.tabletop else 0

    @property
    def _facing_mover(self) -> int:
        return self.table.facing() if self.app.settings.tabletop else 0

    @property
    def now(self) -> float:
        return self.app.now

    @property
    def viewer(self) -> str | None:
        if self.match.to_move is None:
            return None
        return self._unveiled or shared_view(self.match)

    def _needs_curtain(self) -> bool:
        """Whether the person to move has secrets that the screen is not showing yet."""
        mover, state = self.match.to_move, self.match.state
        if mover not in self.people or mover == self.viewer:
            return False
        return bool(self.game.view(state, mover) != self.game.view(state, ONLOOKER))

    @property
    def can_act(self) -> bool:
        return self.waiting_for is None

    @property
    def waiting_for(self) -> str | None:
        mover = self.match.to_move
        if mover is None:
            return "the game is over"
        if mover not in self.people:
            return f"{self.match.name(mover)} is thinking…"
        return f"{self.match.name(mover)} must first lift the curtain" if self.curtained else None

    def build(self, scene: Scene) -> None:
        self.table.draw(scene)
        scene.shortcuts["ctrl+c"] = self._copy().act
        if trouble := self.session.trouble:
            save = partial(ask_to_save_elsewhere, self.app, self.session)
            warning = Command(
                "⚠ This game is not being saved. Save elsewhere…",
                save,
                sentence(printable(trouble)),
                key="unsaved",
            )
            button(
                scene,
                warning,
                Rect(6, 0, 520, 48),
                colour=theme.AMBER,
                size=theme.SMALL,
                chosen=True,
            )
        if self.can_act and self.thinker.asked and not self.app.notice:
            advice = self.thinker.advice
            notice(
                scene,
                f"Hint: {advice.action}. {advice.why}" if advice else "Thinking of a hint…",
                self._facing_mover,
            )
        if self.curtained:
            self._curtain(scene)
        elif self.match.to_move is None and self._ending_due == inf:
            result = Command("Show the result", self._show_ending, "Go back to the end screen.", primary=True)
            button(scene, result, Rect(1394, 0, 520, 48))

    def update(self) -> None:
        if self.app.layers[-1] is not self:
            return
        if self.thinker.listen() and self.can_act and self.thinker.advice:
            self.table.hint = self.thinker.advice.action
            self.app.refresh()
        if advice := self.thinker.due(self.now):
            self.commit(advice.action)
        elif self.now >= self._ending_due:
            self._show_ending()

    def commands(self) -> list[Command]:
        current = self.match.history.current
        nothing_to_redo = None if current.latest else "there is nothing to redo"
        return [
            Command(
                "Undo",
                self._undo,
                "Take back your last action.",
                ("ctrl+z", "z", "u"),
                rewind.undo_refusal(self.match),
            ),
            Command(
                "Redo",
                self._redo,
                "Play the undone action again.",
                ("ctrl+y", "ctrl+shift+z", "y"),
                nothing_to_redo,
            ),
            Command(
                "Hint", self._hint, "Show what the computer would do, and why.", ("h",), self.waiting_for
            ),
            self.rules_command(),
            Command("Menu", self._menu, "Resign, or leave this game.", ("escape",)),
        ]

    def act(self, event: Event) -> None:
        try:
            self.game.apply(self.match.state, event)
        except IllegalActionError as error:
            self.refuse(str(error))
            return
        if self.app.settings.confirm and (caution := self.table.caution(event)):
            go = Command(
                caution.answer, partial(self.commit, event), "Go ahead.", key="confirm", primary=True
            )
            self.app.open(Message(self.app, caution.question, caution.consequence, [go]))
        else:
            self.commit(event)

    def commit(self, event: Event) -> None:
        self.match.play(event)
        self.position_changed(since=self.now)

    def show(self, sheet: Sheet) -> None:
        self.app.open(SheetDialog(self.app, sheet))

    def sound(self, name: str) -> None:
        self.app.sound(name)

    def rules_command(self) -> Command:
        def read() -> None:
            self.app.open(RulesScreen(self.app, self.game.name))

        return Command("Rules", read, "Read the rules.", ("f1", "slash", "shift+slash", "shift+question"))

    def refuse(self, reason: str) -> None:
        self.app.refuse(reason)

    def focus_on(self, key: str) -> None:
        self.app.input.focus = key

    def position_changed(self, since: float = -inf) -> None:
        if self.match.to_move != self._unveiled:
            self._unveiled = None
        self.curtained = self._needs_curtain()
        self.table = table_for(
            self.match, self.match.history.current, self.viewer, self, since, self.app.input.dropping
        )
        self.thinker.forget(self.now + _PAUSE_BEFORE_COMPUTER)
        self._ending_due = inf if self.match.to_move else since + _PAUSE_BEFORE_ENDING
        if since != -inf:
            self.app.notice = None
            self.sound(self.table.sound())
        self.app.refresh()

    def _undo(self) -> None:
        rewind.undo(self.match)
        self.position_changed()

    def _redo(self) -> None:
        rewind.redo(self.match)
        self.position_changed(since=self.now)

    def _hint(self) -> None:
        self.app.notice = None
        self.thinker.ask()

    def _unveil(self) -> None:
        self._unveiled = self.match.to_move
        self.position_changed()

    def _curtain(self, scene: Scene) -> None:
        mover = self.match.to_move or ""
        colour, turns = self.table.colour(mover), self._facing_mover
        with scene.within(
            Rect.around(CANVAS.centre, *((330, 760) if turns else (760, 330))), quarter_turns=turns
        ):
            card(scene, Rect(0, 0, 760, 330), colour)
            scene.paragraph(
                self.match.name(mover),
                Rect(40, 26, 680, 84),
                theme.TITLE - 8,
                colour,
                align="centre",
                bold=True,
                middle=True,
            )
            words = "What comes next is for your eyes only.\nAsk the others to look away."
            scene.paragraph(words, Rect(40, 122, 680, 70), colour=theme.MUTED, align="centre")
            show = Command(
                f"Show my {self.table.curtain}", self._unveil, "Lift the curtain.", key="unveil", primary=True
            )
            button(scene, show, Rect(200, 224, 360, 68), colour=colour)

    def _show_ending(self) -> None:
        self._ending_due = inf
        self.sound("finish")
        self.app.open(EndScreen(self.app, self.session))

    def _copy(self) -> Command:
        return copy_command(self.app, self.match, self.match.history.current, self.viewer)

    def _menu(self) -> None:
        self.app.open(Menu(self.app, "Menu", self.menu_commands()))

    def menu_commands(self) -> list[Command]:
        app = self.app
        commands = [
            Command(
                "Replay",
                partial(replay_session, app, self.session),
                "Look back through this game and its variations.",
            ),
            self._copy(),
            paste_command(app),
            Command("Settings", lambda: app.open(Preferences(app)), "Sound, motion, colours and more."),
        ]
        if self.game.resignation(self.match.state):
            commands.append(
                Command("Resign", self._ask_to_resign, "Give the game up.", refusal=self.waiting_for)
            )
        return [
            *commands,
            Command(
                "Home",
                partial(app.leave_for, app.go_home),
                "Leave the table. The game is saved, and Continue brings you back.",
            ),
            Command("Quit", app.quit, "Close the window. The game is saved."),
        ]

    def _ask_to_resign(self) -> None:
        if resignation := self.game.resignation(self.match.state):
            confirm = Command("Resign", lambda: self.act(resignation), "Give the game up.", key="confirm")
            self.app.open(
                Message(
                    self.app, "Resign?", f"{self.match.name(resignation.actor)} loses at once.", [confirm]
                )
            )
