"""Lines of play as people type them: with names for seats, with marks, and with slips."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from difflib import get_close_matches

from engine.core.events import SECRET, Event
from engine.core.game import AnyGame
from engine.core.words import listed, plain, quoted
from engine.errors import UnreadableError
from engine.match.annotations import MARKS
from engine.match.tags import name_tag
from engine.storage.text.headers import chance_keys
from engine.storage.text.lines import Line, as_key

_MOST_WORDS = 12
_LONGEST_FIGURE = 3
"""A tile, a cell or a node, as against a telephone number."""
_NEAR = 0.75


class Actions:
    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self.chance = chance_keys(game)
        self._verbs = [verb.kind.verb for verb in game.verbs if not verb.kind.chance]
        self._actors = {actor: actor for actor in (*game.seats, *self.chance)}
        for seat in game.seats:
            if seat[-1].isdigit():
                stems = (seat[:-1], "player") if seat[:-1] == "p" else (seat[:-1],)
                self._actors |= {f"{stem}{gap}{seat[-1]}": seat for stem in stems for gap in ("", "-")}
        self._names: dict[str, list[str]] = {}
        self._by_name = False
        """Whether this text has called a player by name."""

    def learn_names(self, tags: Mapping[str, str]) -> None:
        for seat in self._game.seats:
            if name := as_key(tags.get(name_tag(seat), "")):
                self._names.setdefault(name, []).append(seat)

    def is_actor(self, key: str | None) -> bool:
        return key in self._actors or key in self._names

    def clash(self, key: str) -> str | None:
        """Why the key could stand for either of two seats."""
        named = self._names.get(key, [])
        if key in self._actors:
            others = [seat for seat in named if seat != self._actors[key]]
            return (
                f"{quoted(key)} is ambiguous: it is a seat, and the name of {others[0]}" if others else None
            )
        if len(named) > 1:
            return f"{quoted(key)} is ambiguous: it is the name of {listed(named, 'and')}, so write the seat"
        return None

    def _actor(self, key: str) -> str:
        if key not in self._actors and key in self._names:
            self._by_name = True
        # A text that uses only seats, as ours do, means the seat.
        if self._by_name and key not in self.chance and (clash := self.clash(key)):
            raise UnreadableError(clash)
        return self._actors.get(key) or self._names.get(key, [key])[0]

    def read(self, key: str, rest: str) -> tuple[Event, str]:
        """The event, and its mark."""
        actor, words = self._actor(key), plain(rest.partition("#")[0])
        action = words if actor in self.chance else words.rstrip("!?")
        mark = words[len(action) :]
        try:
            event = self._parse(actor, action.strip())
        except UnreadableError:
            if mark == SECRET:  # After half an action it is no mark, and the grammar says so.
                self._parse(actor, words)
            raise
        if mark and mark not in MARKS:
            raise UnreadableError(f"{quoted(mark)} is not a mark: use {listed(MARKS)}")
        return event, mark

    def _parse(self, actor: str, words: str) -> Event:
        try:
            return self._game.parse(f"{actor}: {words}")
        except UnreadableError:
            with_seats = self._with_seats(words)
            with suppress(UnreadableError):
                return self._game.parse(f"{actor}: {with_seats}")
            raise

    def _with_seats(self, words: str) -> str:
        """'give essen to ada' as 'give essen to p2'."""
        names = sorted(
            {*self._names, *self._actors} - {*self._game.seats, *self.chance}, key=len, reverse=True
        )
        if not names:
            return words
        either = "|".join("[ _-]".join(map(re.escape, name.split("-"))) for name in names)
        return re.sub(rf"(?<!\S)(?:{either})(?!\S)", lambda found: self._actor(as_key(found[0])), words)

    def parses(self, words: str) -> bool:
        try:
            self._game.parse(f"{self._game.seats[0]}: {words.rstrip('!? ')}")
        except UnreadableError:
            return False
        return True

    def is_play(self, line: Line) -> bool:
        """Whether it is an event, though it may lack its colon or its player."""
        if line.key in self._actors:
            return True
        words = line.words.replace(":", " ").split()
        return len(words) <= _MOST_WORDS and any(
            word in self._verbs
            and (not at or line.key is not None or self.is_actor("-".join(words[:at])))
            and self.parses(" ".join(words[at:]))
            for at, word in enumerate(each.rstrip("!?.") for each in words[:3])
        )

    def may_be_play(self, line: Line) -> bool:
        """Whether it could be an event with a slip in it."""
        if self.is_play(line):
            return True
        words = re.sub(r"(?<=[a-z]) (?=\d:? [a-z])", "", line.words, count=1).replace(":", " ").split()
        if line.key in self._names:
            words = [line.key, *plain(line.rest).split()]
        if len(words) < 2:
            return False
        first, second = words[:2]
        if first in self.chance:
            return self._parses_as_chance(first, second)
        if len(words) > _MOST_WORDS:
            return line.key is not None and _near(first, self.chance)
        figures = any(map(str.isdigit, second))
        if self.is_actor(first) or _near(first, self._actors):
            return figures or _near(second.rstrip("!?."), self._verbs)
        return figures and line.key is None and len(second) <= _LONGEST_FIGURE and _near(first, self._verbs)

    def _parses_as_chance(self, actor: str, word: str) -> bool:
        try:
            self._game.parse(f"{actor}: {word}")
        except UnreadableError:
            return False
        return True


def _near(word: str, known: Iterable[str]) -> bool:
    return bool(get_close_matches(word[:40], known, 1, _NEAR))
