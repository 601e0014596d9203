"""Renaming a player, merging two, and the way back."""

from collections.abc import Callable
from functools import partial

from engine.core.words import counted, name_key
from game.library.records.players import Records
from game.library.records.renames import Rename, keep, undo
from game.library.records.rivalry import rivalries
from game.library.setup import LONGEST_NAME
from game.screens.dialogs.message import Message
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Program
from game.ui.widgets import Command

_SUGGESTED = 4


class Renaming:
    def __init__(self, app: Program, records: Records, player: str, changed: Callable[[str], object]) -> None:
        """`changed` is given the player's new name."""
        self._app, self._records, self._player, self._changed = app, records, player, changed

    def commands(self) -> list[Command]:
        tip = f"Give {self._player} another name, or another player's to merge the two."
        commands = [Command("Rename or merge…", self._ask, tip, key="rename", icon="pencil")] * bool(
            self._player
        )
        if last := self._last_change():
            ask = partial(self._ask_to_undo, last)
            commands.append(Command(f"Undo {last.old} → {last.new}…", ask, key="undo", icon="undo"))
        return commands

    def _last_change(self) -> Rename | None:
        """This player's, or else one that left nobody to choose: two who had played only each other."""
        records, latest_first = self._records, self._records.renames.in_force[::-1]
        unseen = (each for each in latest_first if records.known_as(each.new) not in records.players)
        return records.renames.last_for(self._player) or next(unseen, None)

    def _ask(self) -> None:
        others = [(name, name) for name in self._records.players if name != self._player][:_SUGGESTED]
        title = f"A new name for {self._player}, or a player to merge with"
        self._app.open(TextEntry(self._app, title, self._player, self._named, LONGEST_NAME, others))

    def _named(self, typed: str) -> None:
        name, player = " ".join(typed.split()), self._player
        if not name_key(name) or name == player:
            return
        other = self._records.known_as(name)
        if other in (None, player):
            self._make(Rename(player, name))
            return
        between = sum(
            rivalry.games.played
            for record in self._records.players[player].values()
            if (rivalry := rivalries(record).get(other))
        )
        text = f"Every game of {player} will count as {other}'s, in one record and one rating."
        if between:
            text += f" The two have met in {counted(between, 'game')}, and to beat yourself is no result."
        text += " No save is changed, and you can undo this here."
        merge = Command("Merge", partial(self._make, Rename(player, other)), text, key="confirm")
        self._app.open(Message(self._app, f"Merge {player} with {other}?", text, [merge]))

    def _make(self, rename: Rename) -> None:
        keep(rename)
        self._changed(rename.new)

    def _ask_to_undo(self, rename: Rename) -> None:
        def take_back() -> None:
            undo(rename)
            self._changed(rename.old)

        text = f"Games played as {rename.old} count as {rename.old}'s again."
        text += f" Any played as {rename.new} stay with {rename.new}."
        confirm = Command("Undo", take_back, text, key="confirm")
        self._app.open(Message(self._app, f"Undo {rename.old} → {rename.new}?", text, [confirm]))
