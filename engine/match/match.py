"""One game from its deal on: its history, and the journal of everything that was done to it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import attrgetter
from random import Random, SystemRandom
from typing import Any

from engine.core.game import ONLOOKER, RANDOM, AnyGame, Event, Options, Outcome
from engine.core.registry import find_game
from engine.core.words import listed, plain, printable, quoted
from engine.errors import IllegalActionError, UnreadableError
from engine.match.history import History, Position
from engine.match.tags import FAIR, PERSON, name_tag, read_tag, seat_tag

_TEXT = attrgetter("text")


Entry = tuple[str, Any, Any]
"""One thing done: its kind, its value, and the state after it. A log has one record for each."""


class Match:
    def __init__(
        self, game: AnyGame, options: Options, tags: Mapping[str, str], deal: tuple[Event, ...], state: Any
    ) -> None:
        self.game = game
        self.options = options
        self.players = game.players(options)
        self.first_tags = {key: read_tag(key, value, self.players) for key, value in tags.items()}
        self.tags = dict(self.first_tags)
        self.history = History(deal, state)
        self.journal: list[Entry] = []
        self.flaw: str | None = None
        """Why the file that this came from could be read only in part."""
        self.on_change: Callable[[], None] | None = None

    @property
    def state(self) -> Any:
        return self.history.current.state

    @property
    def to_move(self) -> str | None:
        return self.game.to_move(self.state)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.state)

    @property
    def shown(self) -> Position:
        """What stands for the game: the main line's end if that is finished, else the current position."""
        main = self.history.main
        return self.history.current if self.game.to_move(main.state) else main

    @property
    def fair(self) -> bool:
        return self.tags.get("undo") == FAIR

    def name(self, player: str) -> str:
        """What to call the player on a screen."""
        return printable(self.tags.get(name_tag(player), "")).strip() or player.capitalize()

    def seat(self, player: str) -> str:
        return self.tags.get(seat_tag(player), PERSON)

    def result(self, position: Position | None = None) -> str:
        """How the game stands, in a few words."""
        state = (position or self.history.current).state
        outcome = self.game.outcome(state)
        if outcome is None:
            return f"{self.name(self.game.to_move(state) or '')} to move"
        return self.game.verdict(outcome, self.name)

    def legal(self) -> list[str]:
        return sorted(map(_TEXT, self.game.legal(self.history.current.state)))

    def play(self, action: Event | str) -> None:
        """Take an action, given as an event or in notation, and roll whatever chance it calls for."""
        here = self.history.current
        if isinstance(action, str):
            action = _read(self.game, action, self.game.to_move(here.state) or self.players[0])
        elif not isinstance(action, Event):
            raise UnreadableError(
                f"an action is a line of notation, such as legal() lists, not {action!r:.40}"
            )
        state = self.game.apply(here.state, action)
        if self.game.chance_due(state):
            self._play_with_chance(action, state)
            return
        self.journal.append(("act", action, state))
        self.history.add((action,), state)
        if self.on_change:
            self.on_change()

    def _play_with_chance(self, action: Event, state: Any) -> None:
        here, steps = self.history.current, [(action, state)]
        # An action that was undone comes out as it did before, so undo cannot reroll a shuffle.
        for event in next((events[1:] for events in here.children if events[0] == action), ()):
            steps.append((event, self.game.apply(steps[-1][1], event)))
        self.add(steps + roll_chance(self.game, steps[-1][1], _dice(self.tags.get("seed"), here.depth + 1)))

    def add(self, steps: list[tuple[Event, Any]]) -> None:
        """Record an action and its chance events, each with the state that the rules gave for it."""
        events: tuple[Event, ...] = ()
        for event, state in steps:
            self.journal.append(("chance" if events else "act", event, state))
            events += (event,)
        self.history.add(events, state)
        if self.on_change:
            self.on_change()

    def undo_refusal(self, position: Position) -> str | None:
        """Why the action that led to this position may not be taken back."""
        if position.parent is None:
            return "there is nothing to undo"
        if self.fair and self.game.reveals(position.parent.state, position.state):
            return "undo is fair in this game, and that action revealed something hidden"
        return None

    def undo(self) -> None:
        if reason := self.undo_refusal(self.history.current):
            raise IllegalActionError(reason)
        self.history.undo()
        self._note("undo", None)

    def redo(self) -> None:
        self.history.redo()
        self._note("redo", None)

    def go_to(self, number: int) -> None:
        """Go on from another position, in a variation."""
        self.history.go_to(number)
        self._note("goto", number)

    def make_main(self, number: int) -> None:
        self.history.make_main(number)
        self._note("main", number)

    def set_tag(self, key: str, value: str) -> None:
        self.tags[key] = read_tag(key, value, self.players)
        self._note("tag", (key, self.tags[key]))

    def seen(self, position: Position, player: str | None) -> Any:
        """The position as the player sees it. None stands for someone who may see everything."""
        return position.state if player is None else self.game.view(position.state, player)

    def heard(self, position: Position, player: str | None) -> str:
        """The action that led to the position, as the player hears it."""
        if player is None or position.parent is None:
            return str(position.action)
        return self.game.view_event(position.action, player)

    def describe(self, at: Position | int | None = None, player: str | None = None) -> dict[str, Any]:
        """The position after `at` actions, or the current one, as JSON. With `player`, as they see it."""
        player = player if player in (None, ONLOOKER) else self.read_seat(player)
        seen = self.seen(at if isinstance(at, Position) else self.position(at), player)
        legal = self.game.legal(seen) if player in (None, self.game.to_move(seen)) else ()
        return self.game.describe(seen) | {"legal": sorted(map(str, legal))}

    def read_seat(self, typed: object) -> str:
        if (seat := plain(str(typed))) not in self.players:
            raise UnreadableError(f"{quoted(str(typed))} is not {listed(self.players)}")
        return seat

    def position(self, at: int | None = None) -> Position:
        current = self.history.current
        if at is None:
            return current
        if at not in range(current.depth + 1):
            raise UnreadableError(f"there is no position {at!r}: this game runs from 0 to {current.depth}")
        return current.line()[at]

    def __reduce__(self) -> tuple[object, ...]:
        """A copy replays the journal, since a long line of positions is too deep to copy by recursion."""
        root = self.history.root
        start = (self.game.name, self.options, self.first_tags, root.events, root.state)
        return _rebuilt, (*start, self.journal, self.flaw)

    def _note(self, kind: str, value: object) -> None:
        self.journal.append((kind, value, self.state))
        if self.on_change:
            self.on_change()


def _rebuilt(
    name: str,
    options: Options,
    tags: Mapping[str, str],
    deal: tuple[Event, ...],
    state: Any,
    journal: list[Entry],
    flaw: str | None,
) -> Match:
    match, steps = Match(find_game(name), options, tags, deal, state), []
    for kind, value, after in journal:
        if kind in ("act", "chance"):
            steps.append((value, after))
            if not match.game.chance_due(after):
                match.add(steps)
                steps = []
        elif kind == "tag":
            match.set_tag(*value)
        elif kind in ("goto", "main"):
            (match.go_to if kind == "goto" else match.make_main)(value)
        else:
            (match.undo if kind == "undo" else match.redo)()
    match.flaw = flaw
    return match


@lru_cache(maxsize=4096)
def _read(game: AnyGame, action: str, mover: str) -> Event:
    text = plain(action)
    return game.parse(text if ":" in text else f"{mover}: {text}")


def _dice(seed: str | None, depth: int) -> Random:
    return Random(f"{seed}/{depth}") if seed else SystemRandom()


def roll_chance(game: AnyGame, state: Any, rng: Random) -> list[tuple[Event, Any]]:
    steps = []
    while game.chance_due(state):
        event = game.roll(state, rng)
        state = game.apply(state, event)
        steps.append((event, state))
    return steps


def read_options(game: AnyGame, given: Options) -> dict[str, str]:
    """A value for each of the game's options."""
    known = {option.key: option for option in game.options}
    for key in given:
        if key not in known:
            raise UnreadableError(f"{quoted(key)} is not an option of {game.title}")
    for key, option in known.items():
        if option.required and key not in given:
            raise UnreadableError(f"the header '{key}:' is missing")
    return {key: option.read(given.get(key, option.default)) for key, option in known.items()}


def _as_text(headers: Mapping[str, str | int] | None) -> dict[str, str]:
    for key, value in (headers or {}).items():
        if not isinstance(value, str | int):
            raise UnreadableError(f"{key} must be text or a whole number, not {value!r:.40}")
    return {str(key): str(value) for key, value in (headers or {}).items()}


def new_match(
    name: str,
    options: Mapping[str, str | int] | None = None,
    *,
    seed: int | None = None,
    tags: Mapping[str, str | int] | None = None,
) -> Match:
    """Deal a game. The seed settles every option that is left to chance, and every shuffle."""
    game = find_game(name)
    seed_text = str(SystemRandom().getrandbits(48) if seed is None else seed)
    given = _as_text(options)
    for option in game.options:
        if plain(given.get(option.key, option.default)) == RANDOM:
            given[option.key] = Random(f"{seed_text}/{option.key}").choice(option.settled_choices)
    settled = read_options(game, given)
    deal = roll_chance(game, game.start(settled), _dice(seed_text, 0))
    return Match(game, settled, _as_text(tags) | {"seed": seed_text}, tuple(e for e, _ in deal), deal[-1][1])
