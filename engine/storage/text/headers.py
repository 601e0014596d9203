"""The headers of a text, on either side of `game:`: options, tags, and slips that are neither."""

from difflib import get_close_matches

from engine.core.game import AnyGame
from engine.core.words import plain, quoted
from engine.errors import UnreadableError
from engine.match.tags import IDENTITY, MOST_TAGS, RESERVED_KEYS, name_tag, read_tag, tag_keys
from engine.storage.text.lines import Line, blaming
from engine.storage.text.quoting import read_value
from engine.storage.text.remarks import Remarks

RESULT = "result"
_NEAR = 0.8


def chance_keys(game: AnyGame) -> list[str]:
    return [verb.kind.chance for verb in game.verbs if verb.kind.chance]


def meant_by(game: AnyGame, key: str, value: str) -> str | None:
    """The option or the shuffle that an unknown header is probably a slip for."""
    if key in tag_keys(game.seats):
        return None
    for option in game.options:
        related = {*option.key.split("-"), plain(option.label).replace(" ", "-")}
        if key in related and (value.isdigit() or plain(value) in option.choices):
            return option.key
    known = [*(option.key for option in game.options), *chance_keys(game)]
    return next(iter(get_close_matches(key, known, 1, _NEAR)), None)


class Headers:
    def __init__(self, game: AnyGame, remarks: Remarks) -> None:
        self._game, self._remarks = game, remarks
        self._options = {option.key: option for option in game.options}
        self._given: dict[str, tuple[int, str]] = {}
        self._above: set[str] = set()
        """The tags that stood above `game:`, which give way to those below."""

    def knows(self, key: str) -> bool:
        return key in self._options or key in (*tag_keys(()), RESULT) or key.endswith(("-name", "-seat"))

    def is_option(self, key: str | None) -> bool:
        return key in self._options

    def is_whole_option(self, line: Line) -> bool:
        value, comment = read_value(line.rest)
        if not line.key or line.key not in self._options or comment is not None or value.endswith(","):
            return False
        try:
            self._options[line.key].read(value)
        except UnreadableError:
            return False
        return True

    def line_of(self, key: str) -> int:
        return self._given[key][0]

    def take(self, key: str, line: Line) -> None:
        value = self._read(key, line, names=True)
        if key in self._given and self._given[key][1] != value:
            if key not in self._above:
                raise UnreadableError(f"{quoted(key)} was already given on line {self.line_of(key)}")
            self._replace(key, line)
        self._above.discard(key)
        self._given[key] = line.number, value

    def take_above(self, key: str, line: Line) -> None:
        """It may be only a title, so what is wrong with it is no error."""
        try:
            value = self._read(key, line, names=False)
            if key not in self._options:
                read_tag(key, value, self._game.seats, self._game.levels)
        except UnreadableError as error:
            self._remarks.add(line.number, f"skipped: {error}")
            return
        if key in self._given and self._given[key][1] != value:
            self._replace(key, line)
        if key not in self._options:
            self._above.add(key)
        self._given[key] = line.number, value

    def _replace(self, key: str, line: Line) -> None:
        self._remarks.add(self.line_of(key), f"skipped: line {line.number} gives {quoted(key)} again")

    def _read(self, key: str, line: Line, *, names: bool) -> str:
        value, _ = read_value(line.rest)
        if option := self._options.get(key):
            may_be_a_name = names and self._names_a_seat(key) and plain(value) not in option.choices
            return value if may_be_a_name else option.read(value)
        if key in RESERVED_KEYS:
            raise UnreadableError(f"{quoted(key)} cannot be a header")
        if not self.knows(key):
            if key not in IDENTITY and len(self._given.keys() - IDENTITY) >= MOST_TAGS + len(self._options):
                raise UnreadableError(f"a game can have no more than {MOST_TAGS} tags")
            if not line.rest.startswith('"') and (meant := meant_by(self._game, key, value)):
                raise UnreadableError(
                    f"{quoted(key)} is not a header: write '{meant}:', or put a tag's value in quotes"
                )
        return value

    def _names_a_seat(self, key: str) -> bool:
        return self._game.seats[0] in self._options[key].choices

    def settle(self, number: int) -> tuple[dict[str, str], dict[str, str]]:
        """The options and the tags, once the deal starts on this line."""
        given = {key: self._option(key) for key in self._given if key in self._options}
        with blaming(number):
            options = self._game.read_options(given)
        players, tags = self._game.players(options), {}
        # Those below `game:` have the first claim to the room.
        spare = MOST_TAGS - len(self._given.keys() - given - self._above - set(IDENTITY))
        for key, (at, value) in self._given.items():
            if key in self._above and key not in IDENTITY:
                spare -= 1
                if spare < 0 or (key in tag_keys(self._game.seats) and key not in tag_keys(players)):
                    self._remarks.add(at, f"skipped: this game has no room for {quoted(key)}")
                    continue
            if key not in given:
                with blaming(at):
                    tags[key] = read_tag(key, value, players, self._game.levels)
        return options, tags

    def _option(self, key: str) -> str:
        number, value = self._given[key]
        if not self._names_a_seat(key) or value in self._options[key].choices:
            return value
        names = {seat: self._given.get(name_tag(seat), (0, ""))[1] for seat in self._game.seats}
        seats = [seat for seat, name in names.items() if name and plain(name) == plain(value)]
        with blaming(number):
            if len(seats) > 1:
                raise UnreadableError(f"{quoted(value)} is the name of more than one seat: write the seat")
            return self._options[key].read(seats[0] if seats else value)
