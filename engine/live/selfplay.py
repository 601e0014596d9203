"""Whole games among computer players, bots and functions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeAlias

from engine.core.options import Options
from engine.core.registry import find_game
from engine.live.bot import Bot
from engine.live.game import LiveGame
from engine.live.worker import SameProcess
from engine.match.deal import new_match
from engine.match.match import Match
from engine.match.tags import bot_seat, name_tag, seat_tag


class Function(NamedTuple):
    """A player for experiments. It is handed the match itself, and so is trusted with its secrets."""

    name: str
    choose: Callable[[Match[Any]], str]


Player: TypeAlias = str | Bot | Function
"""A string is a level."""


def name_of(player: Player) -> str:
    return player if isinstance(player, str) else player.name


class Sitting(NamedTuple):
    """One game that is to be played."""

    game: str
    options: Options
    players: tuple[Player, ...]
    seed: int
    """It makes the deal, and the players are not told it."""
    shift: int = 0
    """The first player takes this seat, and the others follow round the table."""

    @property
    def seats(self) -> tuple[str, ...]:
        """Each player's, in their order."""
        seats = find_game(self.game).players(self.options)
        return seats[self.shift :] + seats[: self.shift]


def sittings(
    game: str, options: Options, players: Sequence[Player], seeds: Iterable[int], *, paired: bool = False
) -> Iterator[Sitting]:
    """A game for each seed, or if `paired` as many as give every player each seat of that deal."""
    for seed in seeds:
        for shift in range(len(players) if paired else 1):
            yield Sitting(game, options, tuple(players), seed, shift)


def play(sitting: Sitting, watch: Callable[[Match[Any]], None] | None = None) -> Match[Any]:
    """`watch` is called after each action."""
    match = deal(sitting)
    match.on_change = partial(watch, match) if watch else None
    finish(sitting, match)
    return match


def deal(sitting: Sitting) -> Match[Any]:
    tags: dict[str, str] = {}
    for seat, player in zip(sitting.seats, sitting.players, strict=True):
        if isinstance(player, Bot):
            tags |= {name_tag(seat): player.name, seat_tag(seat): bot_seat(player.name)}
        elif isinstance(player, str):
            tags[seat_tag(seat)] = player
    return new_match(sitting.game, sitting.options, seed=sitting.seed, tags=tags)


def finish(sitting: Sitting, match: Match[Any]) -> None:
    seated = zip(sitting.seats, sitting.players, strict=True)
    functions = {seat: player.choose for seat, player in seated if isinstance(player, Function)}
    bots = [player for player in sitting.players if isinstance(player, Bot)]
    LiveGame(match, SameProcess(), bots=bots).play_out(functions)


def play_out(name: str, options: Options, players: Sequence[Player], seed: int) -> Match[Any]:
    return play(Sitting(name, options, tuple(players), seed))
