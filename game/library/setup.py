"""All that is chosen before a game."""

from collections.abc import Mapping, Sequence
from datetime import date
from uuid import uuid4

import msgspec

from engine.ai.names import COMPUTER_NAMES
from engine.core.game import LEVELS, AnyGame
from engine.core.own_words import own_words
from engine.core.registry import find_game
from engine.core.words import listed, name_key, printable
from engine.errors import UnreadableError
from engine.match.deal import new_match
from engine.match.match import Match
from engine.match.tags import (
    CONSENT,
    FAIR,
    HANDED_OVER,
    NO_UNDO,
    PERSON,
    SEEDED,
    bot_in,
    device_tag,
    level_in_words,
    name_tag,
    seat_tag,
)
from game.library.records.players import rating_of
from game.library.records.rating import nearest_level, rung
from game.library.records.renames import load_renames
from game.library.summary import Summary

TERMS = ("undo", "hints", "rated", "clock", "series", "series-deals")
_USUAL_TERMS = (FAIR, "on", "no", "fresh")
_QUIET_TERMS = ("undo", "hints", "series-deals")
_SEAT_TAGS = (name_tag, seat_tag, device_tag)
LONGEST_NAME = 40


def carried_over(match: Match) -> dict[str, str]:
    """The tags that another game takes from this one: who plays, and on what terms."""
    keys = {*TERMS, *(tag(player) for player in match.players for tag in _SEAT_TAGS)}
    return {key: value for key, value in match.tags.items() if key in keys}


class Setup(msgspec.Struct):
    name: str
    """Of the game."""
    options: dict[str, str]
    tags: dict[str, str]

    @classmethod
    def usual(cls, name: str) -> "Setup":
        return cls(name, {option.key: option.default for option in find_game(name).options}, {"undo": FAIR})

    @classmethod
    def like(cls, match: Match) -> "Setup":
        """For another such game: a series starts afresh, and a rated game picks its level anew."""
        setup = cls(match.game.name, dict(match.options), carried_over(match))
        setup.follow_renames()
        return setup

    @property
    def game(self) -> AnyGame:
        return find_game(self.name)

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.players(self.options)

    @property
    def people(self) -> list[str]:
        return [player for player in self.players if self.seat(player) == PERSON]

    @property
    def on_devices(self) -> list[str]:
        return [player for player in self.people if self.tags.get(device_tag(player)) == "yes"]

    @property
    def rated(self) -> bool:
        return self.tags.get("rated") == "yes"

    @property
    def undo(self) -> str:
        """Where there is no other person to consent, the nearest thing is fair undo."""
        mode = self.tags.get("undo", FAIR)
        return FAIR if mode == CONSENT and len(self.people) < 2 else mode

    @property
    def terms(self) -> dict[str, str]:
        """Those that are not the usual ones."""
        return {key: value for key in TERMS if (value := self.tags.get(key)) and value not in _USUAL_TERMS}

    def seat(self, player: str) -> str:
        return self.tags.get(seat_tag(player), PERSON)

    def give_seat(self, player: str, level: str) -> None:
        """A name stays with neither another kind of player nor another level."""
        if level != self.seat(player):
            self.tags.pop(name_tag(player), None)
            self.tags.pop(device_tag(player), None)
        self.tags[seat_tag(player)] = level

    def seat_person(self, player: str, *, on_device: bool) -> None:
        self.give_seat(player, PERSON)
        if on_device:
            self.tags[device_tag(player)] = "yes"
        else:
            self.tags.pop(device_tag(player), None)

    def given_name(self, player: str) -> str:
        return own_words(self.tags.get(name_tag(player), ""))

    def follow_renames(self) -> None:
        renames = load_renames()
        for player in filter(self.given_name, self.people):
            self.tags[name_tag(player)] = renames.now(self.given_name(player))

    def names(self) -> dict[str, str]:
        """By seat, with a handle for each computer that has no name. A person may have none."""
        names = {player: self.given_name(player) for player in self.players}
        for player in self.players:
            seat = self.seat(player)
            if not names[player] and (handle := bot_in(seat) or COMPUTER_NAMES.get(seat)):
                numbered = (f"{handle} {count}" for count in range(2, len(names) + 2))
                taken = set(map(name_key, names.values()))
                names[player] = next(each for each in (handle, *numbered) if name_key(each) not in taken)
        return names

    def refusal(self) -> str | None:
        """Why no game can be dealt from this."""
        if self.rated and not (
            self.game.ladder and len(self.people) == 1 and name_key(self.given_name(self.people[0]))
        ):
            return "a rated game needs one person, with a name"
        return None

    def match_rating(self, summaries: Sequence[Summary], person: str) -> None:
        """Make it a rated game for this seat, against the nearest level."""
        level = nearest_level(rating_of(summaries, self.given_name(person)))
        for player in self.players:
            self.give_seat(player, PERSON if player == person else level)
        self.tags["rated"] = "yes"

    def unrate(self, before: Mapping[str, str]) -> None:
        """Give back the seats that rating it took. `before` are the tags as they were then."""
        stays = [player for player in self.people if before.get(seat_tag(player), PERSON) == PERSON]
        taken = {
            *map(seat_tag, self.players),
            *(tag(each) for each in self.players if each not in stays for tag in _SEAT_TAGS),
        }
        self.tags = {key: value for key, value in self.tags.items() if key not in (*taken, "rated")}
        self.tags |= {key: before[key] for key in taken if key in before}

    def deal(self, summaries: Sequence[Summary] = (), seed: int | None = None) -> Match:
        """Only a rated game needs the summaries of the saved games."""
        if reason := self.refusal():
            raise UnreadableError(reason)
        if self.rated:
            self.match_rating(summaries, self.people[0])
        unused = {tag(seat) for seat in self.game.seats[len(self.players) :] for tag in _SEAT_TAGS}
        tags = {"date": date.today().isoformat(), **self.tags, "undo": self.undo}
        tags |= {name_tag(seat): name for seat, name in self.names().items()}
        if self.rated:
            tags |= {"undo": NO_UNDO, "hints": "off", "series": ""}
        if tags.get("series"):
            tags |= {"series-id": uuid4().hex, "series-game": "1", SEEDED: "" if seed is None else "yes"}
        else:
            unused.add("series-deals")
        tags = {key: value for key, value in tags.items() if value and key not in unused}
        return new_match(self.name, self.options, seed=seed, tags=tags)

    def in_words(self) -> str:
        """Who plays, and on what terms."""
        names = {player: printable(name) or player.capitalize() for player, name in self.names().items()}
        names |= {player: f"{names[player]} (device)" for player in self.on_devices}
        who = [f"{names[self.people[0]]}, rated"] if self.rated else [listed(names.values(), "and")]
        # A rated game is dealt as a single one.
        terms = ({} if self.rated else {"series": "best of {}"}) | {"clock": "clock {}"}
        return ", ".join(
            who + [form.format(self.tags[key]) for key, form in terms.items() if self.tags.get(key)]
        )

    def details(self) -> list[str]:
        """What else is out of the ordinary, to tell it from another with the same players."""
        options = [
            f"{option.label.lower()}: {option.choices.get(option.choice_for(value), 'your own')}"
            for option in self.game.options
            if (value := self.options.get(option.key, option.default)) != option.default
        ]
        terms = self.terms.items() if not self.rated else ()
        return options + [f"{key.replace('-', ' ')}: {value}" for key, value in terms if key in _QUIET_TERMS]


def reseat(match: Match, seat: str, level: str) -> None:
    """In the middle of a game. The name goes with whoever had the seat."""
    setup = Setup(match.game.name, dict(match.options), carried_over(match))
    setup.give_seat(seat, level)
    if any(each.parent and each.action.actor == seat for each in match.history.positions):
        match.set_tag(HANDED_OVER, "yes")
    match.set_tag(seat_tag(seat), level)
    match.set_tag(name_tag(seat), setup.names()[seat])


def level_label(level: str) -> str:
    return level_in_words(level).capitalize()


def level_labels(game: AnyGame) -> dict[str, str]:
    """As a list offers them for a seat."""
    labels = {each: f"Computer, {each}" for each in LEVELS if each != "random"}
    also = {rung(game.name, each): f" ({each})" for each in LEVELS} if game.ladder else {}
    return labels | {
        each: f"{level_label(each)}: {COMPUTER_NAMES[each]}{also.get(each, '')}" for each in game.ladder
    }
