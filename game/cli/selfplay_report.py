"""What `zeroday selfplay` prints: a line for each game and then a summary, in words or as JSON."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

from engine.core.game import AnyGame
from engine.core.words import counted, printable
from engine.live.selfplay import Player, name_of
from engine.live.shares import Share
from engine.live.tally import Result, Tally


class Run(NamedTuple):
    game: AnyGame
    players: Sequence[Player]
    games: int
    """As many as were asked for."""
    paired: bool
    tally: Tally


class InWords:
    def __init__(self, run: Run) -> None:
        self._run = run
        # Else a seat tells who won, and the lines stay as scripts know them.
        self._by_name = run.paired or not all(isinstance(each, str) for each in run.players)

    def game(self, number: int, path: Path, result: Result) -> str:
        def name(seat: str) -> str:
            player = f"{self._run.tally.name_at(result, seat)} as " if self._by_name else ""
            return player + seat.capitalize()

        scores = ", ".join(f"{key} {value}" for key, value in result.scores.items())
        line = f"{path}: {self._verdict(result, name)} ({scores}; ended by {result.outcome.ended_by})"
        if result.forfeit:
            line += f". {name(result.forfeit[0])}: {result.forfeit[1].words}"
        return printable(line)

    def summary(self) -> str:
        run, rows = self._run, list(self._rows())
        width, played = max((len(label) for label, _ in rows), default=0), len(run.tally.results)
        lines = [f"{label:{width}}  {text}".rstrip() for label, text in rows]
        verdicts = sorted(Counter(map(self._winners, run.tally.results)).items(), key=_most_first)
        stopped = f" of {run.games}" if played < run.games else ""
        counts = "; ".join(f"{verdict}: {count}" for verdict, count in verdicts)
        return "\n".join([*lines, f"{counted(played, 'game')}{stopped}. {counts}".rstrip()])

    def _rows(self) -> Iterator[tuple[str, str]]:
        run, tally = self._run, self._run.tally
        if not (lengths := _lengths(tally)):
            return
        yield "", ""
        yield "Wins", "with 95% intervals" + f", over {counted(tally.deals, 'paired deal')}" * run.paired
        if run.game.cooperative:
            yield "  The team", str(tally.player(0))
        else:
            yield from ((f"  {name}", str(tally.player(at))) for at, name in enumerate(tally.names))
            yield "By seat", ""
            yield from ((f"  {seat.capitalize()}", str(tally.seat(seat))) for seat in tally.seats)
            yield "  The starter", str(tally.starter)
        yield "Length", "{min} to {max} actions, median {median:g}, mean {mean:.1f}".format_map(lengths)
        yield "Ended by", _counts(tally.endings)
        yield "Forfeits", "" if tally.forfeits else "none"
        yield from ((f"  {name}", _counts(causes)) for name, causes in tally.forfeits.items())
        yield "", ""

    def _winners(self, result: Result) -> str:
        if not self._by_name:
            return self._verdict(result, str.capitalize)
        names = dict(zip(result.seats, self._run.tally.names, strict=True))
        in_order = result.outcome._replace(
            winners=tuple(sorted(result.outcome.winners, key=result.seats.index))
        )
        return self._verdict(result._replace(outcome=in_order), names.__getitem__)

    def _verdict(self, result: Result, name: Callable[[str], str]) -> str:
        return self._run.game.verdict(result.outcome, name) + " by forfeit" * bool(result.forfeit)


class AsJson:
    def __init__(self, run: Run) -> None:
        self._run = run

    def game(self, number: int, path: Path, result: Result) -> str:
        names = dict(zip(result.seats, map(name_of, self._run.players), strict=True))
        forfeit = None
        if result.forfeit:
            seat, fault = result.forfeit
            forfeit = {"seat": seat, "cause": fault.kind, "why": fault.words, "stderr": fault.errors}
        return json.dumps(
            {
                "number": number,
                "file": str(path),
                "seed": result.seed,
                "players": {seat: names[seat] for seat in self._run.tally.seats},
                "winners": result.outcome.winners,
                "ended_by": result.outcome.ended_by,
                "scores": result.scores,
                "starter": result.starter,
                "actions": result.actions,
                "forfeit": forfeit,
            }
        )

    def summary(self) -> str:
        run, tally = self._run, self._run.tally
        return json.dumps(
            {
                "games": len(tally.results),
                "deals": tally.deals,
                "complete": len(tally.results) == run.games,
                "by_player": {name: _share(tally.player(at)) for at, name in enumerate(tally.names)},
                "by_seat": {seat: _share(tally.seat(seat)) for seat in tally.seats},
                "starter": _share(tally.starter),
                "lengths": _lengths(tally),
                "endings": tally.endings,
                "forfeits": tally.forfeits,
            }
        )


def _share(share: Share) -> dict[str, Any]:
    return {"wins": share.wins, "games": share.games, "interval": [round(share.low, 4), round(share.high, 4)]}


def _lengths(tally: Tally) -> dict[str, float] | None:
    if not (each := [result.actions for result in tally.results]):
        return None
    return {"min": min(each), "median": median(each), "mean": round(fmean(each), 2), "max": max(each)}


def _most_first(item: tuple[str, int]) -> tuple[int, str]:
    return -item[1], item[0]


def _counts(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items(), key=_most_first))
