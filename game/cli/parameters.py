"""Arguments and flags that several commands share."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from engine.core.game import LEVELS, AnyGame
from engine.core.options import RANDOM, SEATS_KEY
from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import listed, plain, quoted
from engine.errors import UnreadableError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.reading import load_option
from game.web.addresses import Listen, read_listen

# Click's own checks would report a bad file as wrong usage, and in other words than the window's.
PATH = click.Path(path_type=Path, readable=False)
GAME = click.Choice(GAME_NAMES, case_sensitive=False)
SEED = click.INT


def _listen(context: click.Context, flag: click.Parameter, text: str | None) -> Listen | None:
    try:
        return None if text is None else read_listen(text)
    except UnreadableError as error:
        raise click.BadParameter(str(error)) from None


listen_option = click.option(
    "--listen",
    callback=_listen,
    metavar="ADDRESS:PORT",
    help="Where to serve seats on other devices. Port 0 is any free one.",
)
at_option = click.option(
    "--at", type=click.IntRange(min=0), metavar="N", help="The position after N actions; 0 is the deal."
)
as_option = click.option(
    "--as", "player", metavar="PLAYER", help="Leave out all that this player may not see."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


def _read_level(context: click.Context, parameter: click.Parameter, text: str) -> str:
    """The games are loaded only for a level that not all of them have."""
    level = plain(text)
    if level not in LEVELS and not any(level in find_game(name).ladder for name in GAME_NAMES):
        raise click.BadParameter(f"{quoted(text)} is not {listed((*LEVELS, 'level-1 to level-8'))}")
    return level


level_option = click.option(
    "--level",
    callback=_read_level,
    default="hard",
    metavar="L",
    help=f"{', '.join(LEVELS)} (the default); for attack also level-1 to level-8.",
)
seed_option = click.option(
    "--seed", type=SEED, default=0, metavar="N", help="The same seed gives the same action."
)
partial_option = click.option("--partial", is_flag=True, help="Of a damaged log, write the good part.")
force_option = click.option("--force", is_flag=True, help="Overwrite OUT if it exists.")


class DealingCommand(click.Command):
    """A command with a flag for every option of every game. The games load only if it is used."""

    def get_params(self, context: click.Context) -> list[click.Parameter]:
        known = {parameter.name for parameter in self.params}
        games = [find_game(name) for name in GAME_NAMES]
        for option in {option.key: option for game in games for option in game.options}.values():
            if option.key.replace("-", "_") not in known:
                values = "|".join(
                    [*option.choices, *["FILE" if option.file else "..."] * bool(option.read_other)]
                )
                owners = ", ".join(game.name for game in games if option in game.options)
                self.params.append(
                    click.Option([f"--{option.key}"], metavar=values, help=f"{owners}: {option.help}")
                )
        return super().get_params(context)


def chosen_options(game: AnyGame, flags: dict[str, Any], *by_seat: str | None) -> dict[str, str]:
    """Unless `--seats` is given, any list of one value a seat tells how many there are."""
    options = {option.key: option for option in game.options}
    chosen = {name.replace("_", "-"): value for name, value in flags.items() if value is not None}
    counts = [str(text.count(",") + 1) for text in by_seat if text is not None]
    if counts and SEATS_KEY in options and counts[0] in options[SEATS_KEY].choices:
        chosen.setdefault(SEATS_KEY, counts[0])
    for key, value in chosen.items():
        if key not in options:
            raise click.UsageError(f"--{key} is not an option of {game.name}")
        if (file := options[key].file) and plain(value) not in options[key].choices:
            chosen[key] = load_option(file, Path(value))
        elif not (plain(value) == RANDOM and RANDOM in options[key].choices):
            try:
                chosen[key] = options[key].read(value)
            except UnreadableError as error:
                raise click.BadParameter(str(error), param_hint=f"--{key}") from None
    return chosen


def one_a_seat(text: str, players: Sequence[str], flag: str, allowed: Sequence[str] = ()) -> list[str]:
    values = [plain(value) if allowed else value.strip() for value in text.split(",")]
    if len(values) != len(players):
        raise click.BadParameter(
            f"give one each for {listed(players, 'and')}, with commas between", param_hint=flag
        )
    for value in values:
        if allowed and value not in allowed:
            raise click.BadParameter(f"{quoted(value)} is not {listed(allowed)}", param_hint=flag)
    return values


def viewer_in(match: Match, player: str | None, otherwise: str) -> str:
    """The seat that --as names."""
    if player is None:
        return otherwise
    if (player := plain(player)) not in match.players:
        raise click.BadParameter(f"{quoted(player)} is not {listed(match.players)}", param_hint="--as")
    return player


def position_in(match: Match, file: Path, at: int | None) -> Position:
    try:
        return match.position(at)
    except UnreadableError as error:
        raise UnreadableError(f"{file}: {error}") from None
