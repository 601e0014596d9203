"""The dialogs for a series and for serious play. Each choice holds as soon as it is pressed."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from engine.match.tags import CONSENT, FAIR, FREE, NO_UNDO, SERIES_LENGTHS
from game.library.setup import Setup
from game.screens.dialogs.dialog import Dialog, draw_answers
from game.screens.layer import Program
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, choices, form_row

_UNDO = {
    FREE: (
        "Free",
        "Free undo",
        "Undo goes back any distance. The log tells of each reveal that is taken back.",
    ),
    FAIR: ("Fair", "Fair undo", "Undo stops at anything that revealed hidden information."),
    CONSENT: ("By consent", "Undo by consent", "An undo needs the other person's consent."),
    NO_UNDO: ("None", "No undo", "Nothing can be taken back."),
}


class TermsDialog(Dialog):
    heading: ClassVar[str]
    key: ClassVar[str]
    when_rated: ClassVar[str | None] = None
    """Why a rated game does not offer it."""

    def __init__(self, app: Program, setup: Setup) -> None:
        super().__init__(app, self.heading)
        self.setup, self.tags = setup, setup.tags
        self.focus = self.in_force()

    def in_force(self) -> str:
        """The key of the choice that holds now, where the keyboard starts."""
        return f"{self.key}:{self.tags.get(self.key, '')}"

    @classmethod
    def opener(cls, app: Program, setup: Setup) -> Command:
        """The button on the form, which says what is chosen."""
        refusal = cls.when_rated if setup.rated else None
        return Command(cls.label(setup), lambda: app.open(cls(app, setup)), refusal=refusal, key=cls.key)

    @classmethod
    def label(cls, setup: Setup) -> str:
        raise NotImplementedError

    def size(self) -> tuple[float, float]:
        return 900, 350

    def choice(
        self, scene: Scene, row: Rect, label: str, key: str, labels: Mapping[str, str], tip: str
    ) -> None:
        """Of a tag, whose default is the first."""
        rect, chosen = form_row(scene, row, label, label_width=150), self.tags.get(key, next(iter(labels)))
        choices(scene, key, rect, labels, chosen, partial(self.tags.__setitem__, key), tip)

    def footer(self, scene: Scene, room: Rect, text: str) -> None:
        scene.paragraph(text, Rect(room.x, room.bottom - 180, room.w, 110), colour=theme.MUTED)
        draw_answers(scene, [self.cancel("Done", primary=True)], room)


class SeriesDialog(TermsDialog):
    heading, key = "Series", "series"
    when_rated = "a rated game is a single game"

    @classmethod
    def label(cls, setup: Setup) -> str:
        length = not setup.rated and setup.tags.get("series")
        paired = ", paired" * (setup.tags.get("series-deals") == "paired")
        return f"Best of {length}{paired}" if length else "Single game"

    def fill(self, scene: Scene, room: Rect) -> None:
        first, second = room._replace(h=148).rows(2, 16)
        lengths = {"": "Single game"} | {length: f"Best of {length}" for length in SERIES_LENGTHS}
        self.choice(scene, first, "Games", "series", lengths, "")
        text = "You take turns to start. A draw is not replayed, so a series can end level."
        if self.tags.get("series"):
            deals = {"fresh": "A new deal each game", "paired": "Each deal from both sides"}
            tip = "From both sides, every second game gives its starter the tiles that the last starter had."
            self.choice(scene, second, "Deals", "series-deals", deals, tip)
            if self.tags.get("series-deals") == "paired":
                text += " The last game has a deal of its own."
        self.footer(scene, room, text)


class SeriousPlayDialog(TermsDialog):
    heading, key = "Undo and hints", "serious play"
    when_rated = "a rated game has no undo or hints"

    @classmethod
    def label(cls, setup: Setup) -> str:
        if setup.rated:
            return "No undo, no hints"
        return _UNDO[setup.undo][1] + (", no hints" if setup.tags.get("hints") == "off" else ", hints")

    def in_force(self) -> str:
        return f"undo:{self.setup.undo}"

    def fill(self, scene: Scene, room: Rect) -> None:
        first, second = room._replace(h=148).rows(2, 16)
        modes = [mode for mode in _UNDO if mode != CONSENT or len(self.setup.people) > 1]
        places = form_row(scene, first, "Undo", label_width=150).columns(len(modes), 8)
        for mode, place in zip(modes, places, strict=True):
            label, _, tip = _UNDO[mode]
            command = Command(label, partial(self.tags.__setitem__, "undo", mode), tip, key=f"undo:{mode}")
            button(scene, command, place, chosen=mode == self.setup.undo)
        self.choice(scene, second, "Hints", "hints", {"on": "Allowed", "off": "None"}, "")
        self.footer(scene, room, _UNDO[self.setup.undo][2])
