"""Save as a test: tick what to expect of a position, and write the game up to it."""

from functools import partial
from pathlib import Path

from engine.core.words import quoted
from engine.live.secrets import secrets_refusal
from engine.match.annotations import LONGEST_EXPECTATION, MOST_EXPECTATIONS
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.writing import TEXT_SUFFIX, write_whole
from game.screens.dialogs.choose_file import ask_for_path
from game.screens.dialogs.dialog import Dialog, draw_answers
from game.screens.dialogs.message import Message
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Program
from game.screens.row_list import scroll_bar
from game.screens.viewer.board import Board
from game.study.expectations import (
    LEGAL,
    REFUSED,
    VALUES,
    Offer,
    as_test,
    first_choice,
    offers,
    own_offer,
    title_from,
)
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.icons import icon
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, choices

_WIDTH, _ROW, _ROWS, _WHEEL_ROWS = 1200, 48, 12, 3
_TABS = {VALUES: "Values", LEGAL: "Legal actions", REFUSED: "Refused actions"}


def save_test_command(board: Board) -> Command:
    app = board.app

    def choose() -> None:
        app.open(SaveTest(app, board.match, board.position))

    def ask() -> None:
        go = Command("Show them", choose, "Go on to choose what to expect.", key="confirm")
        words = "A test, and the values to choose from, hold every secret of this unfinished game."
        app.open(Message(app, "Show the secrets?", words, [go]))

    tip = "Write the game up to this position as a test, with what you expect of it."
    act = choose if board.open_to_all else ask
    refusal = secrets_refusal(board.match, "a test")
    return Command("Save as a test…", act, tip, ("ctrl+t",), refusal, "test", icon="done")


class SaveTest(Dialog):
    def __init__(self, app: Program, match: Match, position: Position) -> None:
        when = f"after action {position.depth}" if position.parent else "at the deal"
        super().__init__(app, f"Save as a test: what should hold {when}?")
        self._match, self._position = match, position
        self.offers = offers(match, position)
        self.ticked: list[str] = []
        for offer in reversed(first_choice(match, position, self.offers)):
            self._include(offer)
        self._kind, self._top = VALUES, 0

    @property
    def _listed(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.kind == self._kind]

    def size(self) -> tuple[float, float]:
        return _WIDTH, 70 + _ROW * _ROWS + 16 + 80

    def fill(self, scene: Scene, room: Rect) -> None:
        counts = {kind: sum(o.kind == kind and o.text in self.ticked for o in self.offers) for kind in _TABS}
        labels = {kind: f"{name} ({counts[kind]})" if counts[kind] else name for kind, name in _TABS.items()}
        choices(scene, "kind", room._replace(h=56), labels, self._kind, self._show, "")
        scene.keep_clear(room._replace(h=56))
        self._list(scene, Rect(room.x - 16, room.y + 70, room.w + 32, _ROW * _ROWS + 16))
        none = None if self.ticked else "nothing is ticked"
        commands = [
            Command("Save…", self._ask_where, "", ("ctrl+s",), none, "save", primary=True),
            Command("Add your own…", self._ask_for_own, key="own"),
            Command("Untick all", self.ticked.clear, refusal=none, key="none"),
            self.cancel(),
        ]
        draw_answers(scene, commands, room)
        scene.keep_clear(room._replace(y=room.bottom - 56, h=56))

    def _list(self, scene: Scene, rect: Rect) -> None:
        listed = self._listed
        for index, offer in enumerate(listed[self._top : self._top + _ROWS]):
            row = Rect(rect.x + 8, rect.y + 8 + index * _ROW, rect.w - 44, _ROW)
            self._row(scene, row, offer, self._top + index)
        if not listed:
            scene.text("There are none here.", rect.centre, colour=theme.MUTED, align="centre")
        if len(listed) > _ROWS:
            scroll_bar(scene, rect, self._top, _ROWS, len(listed), self._scroll_to)
        moves = {"up": -1, "down": 1, "pageup": -_ROWS, "pagedown": _ROWS}
        for key, rows in (moves | {"home": -len(listed), "end": len(listed)}).items():
            scene.shortcuts[key] = partial(self._move, rows)
        for key, step in (("wheel-up", -_WHEEL_ROWS), ("wheel-down", _WHEEL_ROWS)):
            scene.shortcuts[key] = partial(self._scroll_to, self._top + step)
        kinds = list(_TABS)
        for key, step in (("left", -1), ("right", 1)):
            scene.shortcuts[key] = partial(
                self._turn_to, kinds[(kinds.index(self._kind) + step) % len(kinds)]
            )

    def _row(self, scene: Scene, row: Rect, offer: Offer, index: int) -> None:
        ticked, y = offer.text in self.ticked, row.centre[1]
        cut = text_width(f"{offer.text} {offer.remark}", theme.BODY) > row.w / 2
        tip = f"{offer.text}\n{offer.remark}".strip() * cut
        if scene.control(Control(f"offer:{index}", row, partial(self._toggle, offer), tip, label=offer.text)):
            scene.box(row.inset(0, 2), theme.RAISED, radius=8)
        box = Rect.around((row.x + 24, y), 28)
        scene.box(
            box, theme.GREEN if ticked else theme.SURFACE, theme.GREEN if ticked else theme.FAINT, radius=6
        )
        if ticked:
            scene.draw(icon("done", theme.BACKGROUND), box.inset(3))
        width = row.w * 0.55 if offer.remark else row.w - 64
        used = 52 + scene.text(offer.text, (row.x + 52, y), theme.BODY, width=width)
        at = (row.right - 12, y)
        scene.text(offer.remark, at, theme.SMALL, theme.MUTED, align="right", width=max(1, row.w - used - 40))

    def _show(self, kind: str) -> None:
        self._kind, self._top = kind, 0

    def _turn_to(self, kind: str) -> None:
        self._show(kind)
        self._focus_on(0)

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, len(self._listed) - _ROWS))

    def _move(self, rows: int) -> None:
        name, _, number = (self.app.input.focus or "").partition(":")
        if name == "offer" and int(number) - self._top in range(_ROWS):
            self._focus_on(int(number) + rows)
        else:
            self._focus_on(self._top + (rows if abs(rows) > 1 else 0))

    def _focus_on(self, index: int) -> None:
        index = max(0, min(index, len(self._listed) - 1))
        self._scroll_to(max(index - _ROWS + 1, min(self._top, index)))
        self.app.input.steer(f"offer:{index}" if self._listed else f"kind:{self._kind}")

    def _toggle(self, offer: Offer) -> None:
        if offer.text in self.ticked:
            self.ticked.remove(offer.text)
        else:
            self._include(offer)

    def _include(self, offer: Offer) -> None:
        if all(each.text != offer.text for each in self.offers):
            self.offers.insert(0, offer)
        if offer.text in self.ticked:
            return
        if len(self.ticked) < MOST_EXPECTATIONS:
            self.ticked.append(offer.text)
        else:
            self.app.refuse(f"a position can have {MOST_EXPECTATIONS} expectations at most")

    def _add_own(self, offer: Offer) -> None:
        self._include(offer)
        self._show(offer.kind)
        self._scroll_to([each.text for each in self._listed].index(offer.text))

    def _ask_for_own(self) -> None:
        def take(text: str) -> None:
            offer = own_offer(self._match, self._position, text)
            if not offer.fails:
                self._add_own(offer)
                return
            anyway = Command("Expect it anyway", partial(self._add_own, offer), key="confirm")
            words = f"{quoted(offer.text)} {offer.remark}.\n\nThe test will fail until the rules meet it."
            self.app.open(Message(self.app, "Is this a fault to mend?", words, [anyway]))

        title = "Expect: PATH = VALUE, legal ACTION or refused ACTION"
        self.app.open(TextEntry(self.app, title, "", take, LONGEST_EXPECTATION))

    def _ask_where(self) -> None:
        name = f"{self._match.game.name}-after-action-{self._position.depth}{TEXT_SUFFIX}"
        ask_for_path(self.app, "Save the test as", name, self._write, here_first=True)

    def _write(self, path: Path) -> None:
        chosen = [offer for offer in self.offers if offer.text in self.ticked]
        text = as_test(self._match, self._position, [offer.text for offer in chosen], title_from(path))
        # A file that is there already is one that the user has agreed to replace.
        write_whole(path, text.encode(), overwrite=path.exists())
        self.dismiss()
        failing = ", which fails today," * any(offer.fails for offer in chosen)
        self.app.notify(f"The test{failing} is written to {path}")
