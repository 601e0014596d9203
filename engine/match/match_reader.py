"""All that can be asked of a match: how it stands, what its terms allow, and what each viewer sees."""

from typing import Any, Generic

from engine.core.events import Event, action_notation
from engine.core.game import EVERYTHING, ONLOOKER, Game, Outcome
from engine.core.options import Options
from engine.core.own_words import own_words
from engine.core.rules import S
from engine.core.words import listed, plain, printable, quoted
from engine.errors import UnreadableError
from engine.match.annotations import NO_NOTE, Annotations, Note
from engine.match.forks import Redeal
from engine.match.history import History, Position
from engine.match.results import FORFEIT, ON_TIME
from engine.match.tags import (
    DEALT_AGAIN,
    FAIR,
    FREE,
    GIVEN_UP,
    NO_UNDO,
    OPEN_HANDS,
    PERSON,
    name_tag,
    seat_tag,
)


class MatchReader(Generic[S]):
    """The half of `Match` that changes nothing."""

    game: Game[S]
    options: Options
    players: tuple[str, ...]
    history: History[S]
    tags: dict[str, str]
    annotations: Annotations
    redeal: Redeal[S] | None = None
    """Set in a fork for a player, and in its forks."""

    @property
    def state(self) -> S:
        return self.history.current.state

    @property
    def to_move(self) -> str | None:
        return self.mover_at(self.history.current)

    def mover_at(self, position: Position[S]) -> str | None:
        return None if position.number in self.annotations.forfeits else position.state.mover

    @property
    def outcome(self) -> Outcome | None:
        return self.outcome_at(self.history.current)

    def outcome_at(self, position: Position[S]) -> Outcome | None:
        if forfeit := self.annotations.forfeits.get(position.number):
            others = tuple(seat for seat in self.players if seat != forfeit[0])
            return Outcome(() if self.game.cooperative else others, FORFEIT)
        outcome = self.game.outcome(position.state)
        return outcome._replace(ended_by=ON_TIME) if outcome and self.out_of_time(position) else outcome

    def out_of_time(self, position: Position[S]) -> str | None:
        """The seat that lost on time, if that is the resignation which led here."""
        before = position.parent if self.annotations.flags else None
        if before and (seat := self.annotations.flags.get(before.number)):
            return seat if position.action == self.game.resignation(before.state, seat) else None
        return None

    @property
    def finished(self) -> bool:
        """Whether the main line is over, wherever the current position is."""
        return self.mover_at(self.history.main) is None

    @property
    def shown(self) -> Position[S]:
        """What stands for the game: the main line's end if that is finished, else the current position."""
        return self.history.main if self.finished else self.history.current

    @property
    def studying(self) -> bool:
        """Whether the game is finished, and play goes on in a variation."""
        return self.history.current is not self.shown

    @property
    def rated(self) -> bool:
        return self.tags.get("rated") == "yes"

    @property
    def given_up(self) -> bool:
        return self.tags.get(GIVEN_UP) in ("yes", DEALT_AGAIN) and not self.finished

    @property
    def hands_opened(self) -> bool:
        return self.tags.get(OPEN_HANDS) == "yes"

    @property
    def undo_mode(self) -> str:
        return NO_UNDO if self.rated else self.tags.get("undo", FREE)

    @property
    def fair(self) -> bool:
        return self.undo_mode == FAIR

    @property
    def hint_refusal(self) -> str | None:
        """Why the computer may not help. Once the game is finished, it may."""
        if not self.finished and (self.rated or self.tags.get("hints") == "off"):
            return "a rated game has no hints" if self.rated else "this game is played without hints"
        return None

    def name(self, player: str) -> str:
        """What to call the player on a screen."""
        return own_words(printable(self.tags.get(name_tag(player), "")).strip()) or player.capitalize()

    def seat(self, player: str) -> str:
        return self.tags.get(seat_tag(player), PERSON)

    def is_person(self, player: str) -> bool:
        return player in self.players and self.seat(player) == PERSON

    @property
    def people(self) -> list[str]:
        return list(filter(self.is_person, self.players))

    def result(self, position: Position[S] | None = None) -> str:
        """How the game stands, in a few words."""
        position = position or self.history.current
        outcome = self.outcome_at(position)
        if outcome is None:
            return f"{self.name(position.state.mover or '')} to move"
        manner = " on time" * bool(self.out_of_time(position)) + " by forfeit" * (outcome.ended_by == FORFEIT)
        return self.game.verdict(outcome, self.name) + manner

    def forfeit_story(self, position: Position[S]) -> str:
        """Empty unless somebody forfeited there. It has the cause's first line, without the kind of fault."""
        if (forfeit := self.annotations.forfeits.get(position.number)) is None:
            return ""
        seat, cause = forfeit
        why = printable(cause.partition("\n")[0]).split(": ", 1)[-1].rstrip(".")
        return f"{self.name(seat)} forfeited{': ' * bool(why)}{why}."

    def legal(self) -> list[str]:
        return sorted(map(action_notation, self.game.legal(self.state))) if self.to_move else []

    def undo_refusal(self, position: Position[S]) -> str | None:
        """Why the action that led to this position may not be taken back."""
        if self.redeal and position.depth <= self.redeal.depth:
            return f"there is nothing to undo: this fork was dealt here, for {self.redeal.seat}"
        if position.parent is None:
            return "there is nothing to undo"
        if position is self.history.main and (reason := self.rewind_refusal):
            return reason
        if self.fair and self.game.reveals(position.parent.state, position.state):
            return "undo is fair in this game, and that action revealed something hidden"
        return None

    @property
    def rewind_refusal(self) -> str | None:
        """Without undo the main line only grows. Variations, which change no result, stay free."""
        if self.undo_mode == NO_UNDO:
            return "a rated game has no undo" if self.rated else "this game is played without undo"
        return None

    def note(self, position: Position[S]) -> Note:
        return self.annotations.notes.get(position.number, NO_NOTE)

    def seen(self, position: Position[S], viewer: str = ONLOOKER) -> S:
        """The position as a seat sees it, or the onlooker, or `EVERYTHING`."""
        state = self.game.with_open_hands(position.state) if self.hands_opened else position.state
        return state if viewer == EVERYTHING else self.game.view(state, self._seat_or_onlooker(viewer))

    def seen_events(self, position: Position[S], viewer: str = ONLOOKER) -> tuple[Event, ...]:
        """The events that led to the position, likewise."""
        if viewer == EVERYTHING:
            return position.events
        return tuple(self.game.view_event(event, self._seat_or_onlooker(viewer)) for event in position.events)

    def _seat_or_onlooker(self, viewer: str) -> str:
        return viewer if viewer in self.players else ONLOOKER

    def describe(self, at: Position[S] | int | None = None, player: str | None = None) -> dict[str, Any]:
        """For programs: the position after `at` actions, or the current one. With no `player`, all of it."""
        viewer, position = self.read_viewer(player), at if isinstance(at, Position) else self.position(at)
        if self.redeal and position.depth < self.redeal.depth:
            witness = self.redeal.witness(position.depth)
            viewer = witness if viewer in (EVERYTHING, witness) else ONLOOKER
        return self.seen_as_json(position, viewer)

    def read_viewer(self, player: str | None) -> str:
        if player is None:
            return EVERYTHING
        return player if player in self.players or player == ONLOOKER else self.read_seat(player)

    def seen_as_json(self, position: Position[S], viewer: str = ONLOOKER) -> dict[str, Any]:
        seen = self.seen(position, viewer)
        legal = self.game.legal(seen) if viewer in (EVERYTHING, seen.mover) else ()
        described = self.game.describe(seen) | {"legal": sorted(map(action_notation, legal))}
        if position.number in self.annotations.forfeits and (outcome := self.outcome_at(position)):
            ending = {"winner": self.game.winner(outcome), "ended_by": FORFEIT}
            return described | {"phase": "over", "to_move": None, "legal": []} | ending
        return described | {"ended_by": ON_TIME} if self.out_of_time(position) else described

    def diagram(self, position: Position[S], viewer: str = ONLOOKER) -> str:
        seen = self.seen(position, viewer)
        return self.game.diagram(seen.replace(ended_by=ON_TIME) if self.out_of_time(position) else seen)

    def read_seat(self, typed: object) -> str:
        if (seat := plain(str(typed))) not in self.players:
            raise UnreadableError(f"{quoted(str(typed))} is not {listed(self.players)}")
        return seat

    def position(self, at: int | None = None) -> Position[S]:
        current = self.history.current
        if at is None or at == current.depth:
            return current
        if at not in range(current.depth + 1):
            raise UnreadableError(f"there is no position {at!r}: this game runs from 0 to {current.depth}")
        return current.line()[at]
