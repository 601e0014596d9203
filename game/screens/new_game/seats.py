"""The rows that say who sits where."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from engine.ai.names import COMPUTER_NAMES
from engine.core.game import LEVELS
from engine.core.words import name_key, printable
from engine.match.tags import PERSON, name_tag, seat_tag
from game.library.setup import LONGEST_NAME, Setup, level_label
from game.screens.dialogs.dialog import Dialog
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Program
from game.tables.table import table_class
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, form_row

_NAMES_IN_A_ROW = 5
_NAMES_IN_A_LIST = 20
_PICKED = "a rated game picks the level nearest to your rating"


class Seats(NamedTuple):
    app: Program
    setup: Setup
    known: Sequence[str]
    renamed: Action

    def draw_seat(self, scene: Scene, player: str, row: Rect) -> None:
        setup, key = self.setup, seat_tag(player)
        rect = form_row(scene, row, player.capitalize(), table_class(setup.name).colour(player))
        picked = _PICKED if setup.rated and player not in setup.people else None
        label, ask = printable(setup.names()[player]) or "Add a name…", partial(self._ask_name, player)
        naming = Command(label, ask, "Give this player a name.", refusal=picked, key=f"name:{player}")
        button(scene, naming, rect._replace(w=258))
        tip = "A person, or the computer. Hard plays best of these, as opponent or as teammate."
        level = setup.seat(player)
        kinds = [
            Command(level_label(each), partial(setup.give_seat, player, each), tip, key=f"{key}:{each}")
            for each in (PERSON, *LEVELS)
            if each != "random"
        ]
        on_ladder = level in setup.game.ladder
        if setup.game.ladder:
            label, ask = level_label(level) if on_ladder else "Level…", partial(self._ask_level, player)
            tip = f"Choose among {len(setup.game.ladder)} levels of the computer."
            kinds.append(Command(label, ask, tip, key=f"{key}:ladder"))
        places = Rect(rect.x + 274, rect.y, rect.w - 274, rect.h).columns(len(kinds), 8)
        for command, place in zip(kinds, places, strict=True):
            chosen = command.key == f"{key}:{'ladder' if on_ladder else level}"
            if setup.rated:
                command = command._replace(act=partial(self.app.refuse, _PICKED))
            refusal = _PICKED if setup.rated and not chosen else None
            button(scene, command._replace(refusal=refusal), place, chosen=chosen)

    def draw_known_names(self, scene: Scene, row: Rect) -> None:
        places = form_row(scene, row, "Known names", theme.MUTED).columns(_NAMES_IN_A_ROW, 8)
        more = len(self.known) > _NAMES_IN_A_ROW
        refusal = None if self.setup.people else "every seat is a computer's"
        for index, name in enumerate(self.known[: _NAMES_IN_A_ROW - more]):
            seated = self._seat_of(name)
            tip = (
                f"Take {name} out of the seat."
                if seated
                else f"Seat {name} as {self._free_seat().capitalize()}."
            )
            command = Command(name, partial(self._toggle, name), tip, refusal=refusal, key=f"known:{index}")
            button(scene, command, places[index], chosen=bool(seated))
        if more:
            names = {name: name for name in self.known[:_NAMES_IN_A_LIST] if not self._seat_of(name)}
            choose = self._toggle
            picker = partial(
                Picker, self.app, "Known names", "known", names, None, choose, "Seat this player."
            )
            command = Command(
                "More…", lambda: self.app.open(picker()), "Other names.", refusal=refusal, key="known"
            )
            button(scene, command, places[-1])

    def _seat_of(self, name: str) -> str | None:
        setup, key = self.setup, name_key(name)
        return next((seat for seat in setup.people if name_key(setup.given_name(seat)) == key), None)

    def _free_seat(self) -> str:
        """The first person's that has no name, or else the last person's."""
        people = self.setup.people or self.setup.players
        return next((seat for seat in people if not self.setup.given_name(seat)), people[-1])

    def _toggle(self, name: str) -> None:
        seated = self._seat_of(name)
        self._rename(seated or self._free_seat(), "" if seated else name)

    def _rename(self, player: str, name: str) -> None:
        self.setup.tags[name_tag(player)] = name
        self.renamed()

    def _ask_name(self, player: str) -> None:
        title, name = f"{player.capitalize()}'s name", self.setup.given_name(player)
        self.app.open(TextEntry(self.app, title, name, partial(self._rename, player), LONGEST_NAME))

    def _ask_level(self, player: str) -> None:
        setup = self.setup
        levels = {level: f"{level_label(level)}\n{COMPUTER_NAMES[level]}" for level in setup.game.ladder}
        tip = "A child can beat the first level, and each is stronger than the one before."
        title, choose = f"{player.capitalize()}'s level", partial(setup.give_seat, player)
        self.app.open(Picker(self.app, title, seat_tag(player), levels, setup.seat(player), choose, tip))


class Picker(Dialog):
    """A grid of values. One press chooses, and closes it."""

    def __init__(
        self,
        app: Program,
        title: str,
        key: str,
        labels: Mapping[str, str],
        chosen: str | None,
        choose: Callable[[str], object],
        tip: str,
    ) -> None:
        super().__init__(app, title)
        self._chosen, self._rows = f"{key}:{chosen}", (len(labels) + 3) // 4
        self._commands = [
            self.closing(Command(label, partial(choose, value), tip, key=f"{key}:{value}"))
            for value, label in labels.items()
        ]

    def size(self) -> tuple[float, float]:
        return 880, 100 * self._rows + 70

    def fill(self, scene: Scene, room: Rect) -> None:
        cells = room._replace(h=room.h - 82).grid(4, self._rows)
        for command, cell in zip(self._commands, cells, strict=False):
            button(scene, command, cell, chosen=command.key == self._chosen)
        button(scene, self.cancel(), Rect(room.right - 220, room.bottom - 60, 220, 60))
