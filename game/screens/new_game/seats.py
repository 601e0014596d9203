"""The rows that say who sits where."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from engine.core.words import name_key, printable
from engine.match.tags import PERSON, name_tag, seat_tag
from game.library.setup import LONGEST_NAME, Setup, level_labels
from game.screens.dialogs.drop_down import drop_down, field, values
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Program
from game.tables.table import table_class
from game.ui import theme
from game.ui.avatars import avatar
from game.ui.geometry import Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, button, form_row

_NAMES_IN_A_ROW = 5
_NAMES_IN_A_LIST = 20
_DEVICE = "device"
_PICKED = "a rated game picks the level nearest to your rating"


class Seats(NamedTuple):
    app: Program
    setup: Setup
    known: Sequence[str]
    renamed: Action

    def draw_seat(self, scene: Scene, player: str, row: Rect) -> None:
        setup, colour = self.setup, table_class(self.setup.name).colour(player)
        name, computer = printable(setup.names()[player]), player not in setup.people
        scene.draw(avatar(name or player.capitalize(), colour, computer=computer), row._replace(w=row.h))
        beside = row._replace(x=row.x + 72, w=row.w - 72)
        left, right = form_row(scene, beside, player.capitalize(), colour, 188).columns(2, 8)
        picked = _PICKED if setup.rated else None
        naming = Command(
            name or "Add a name", partial(self._ask_name, player), key=f"name:{player}", icon="pencil"
        )
        field(scene, naming._replace(refusal=picked if computer else None), left, faint=not name)
        field(scene, self._who(player)._replace(refusal=picked), right)

    def _who(self, player: str) -> Command:
        """A person, here or on another device, or one of the computer's levels."""
        setup, key = self.setup, seat_tag(player)
        labels = {PERSON: "Person", _DEVICE: "Person, on another device", **level_labels(setup.game)}
        listed = values(key, labels, partial(self._give_seat, player))
        chosen = _DEVICE if player in setup.on_devices else setup.seat(player)
        return drop_down(self.app, f"Who plays {player.capitalize()}", key, listed, chosen)

    def _give_seat(self, player: str, who: str) -> None:
        if who in (PERSON, _DEVICE):
            self.setup.seat_person(player, on_device=who == _DEVICE)
        else:
            self.setup.give_seat(player, who)

    def draw_known_names(self, scene: Scene, row: Rect) -> None:
        places = form_row(scene, row, "Known names", theme.MUTED).columns(_NAMES_IN_A_ROW, 8)
        more = len(self.known) > _NAMES_IN_A_ROW
        for index, name in enumerate(self.known[: _NAMES_IN_A_ROW - more]):
            command = Command(name, partial(self._toggle, name), key=f"known:{index}")
            button(scene, command, places[index], chosen=bool(self._seat_of(name)))
        if more:
            names = {name: name for name in self.known[:_NAMES_IN_A_LIST] if not self._seat_of(name)}
            others = drop_down(self.app, "Known names", "known", values("known", names, self._toggle), "")
            field(scene, others._replace(label="More"), places[-1])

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
