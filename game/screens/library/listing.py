"""Which rows a folder of games makes. No file is read here."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from game.library.records.standing import SeriesKey, series_key, series_place
from game.library.saves import Stamp
from game.library.summary import Summary

Known: TypeAlias = Mapping[Stamp, Summary | None]


def played(files: list[Stamp], known: Known) -> list[Stamp]:
    """Without the games in which nobody acted. What a damaged save lacks may have been played."""
    idle = {file for file, each in known.items() if each and not (each.acted or each.damaged)}
    return [file for file in files if file not in idle] if idle else files


def series_of(summary: Summary | None) -> SeriesKey | None:
    """The series whose row stands for this save. A damaged one keeps a row of its own, to be seen."""
    return series_key(summary) if summary and not summary.damaged else None


def folded(files: list[Stamp], known: Known) -> list[Stamp]:
    """Of each series, only the first of these files."""
    series = {file: series_of(each) for file, each in known.items() if each and "series-id" in each.tags}
    if not series:
        return files
    rows: dict[SeriesKey | Stamp, Stamp] = {}
    for file in files:
        rows.setdefault(series.get(file) or file, file)
    return list(rows.values())


def in_series(files: Iterable[Stamp], known: Known, key: SeriesKey) -> list[Stamp]:
    """From its first game on."""
    found = {file: each for file in files if (each := known.get(file)) and series_key(each) == key}
    return sorted(found, key=lambda file: (series_place(found[file].tags), len(file.name)))


def related(files: Sequence[Stamp], known: Known) -> list[Summary]:
    """These saves, their copies and the rest of their series: all that a page needs of thousands."""
    shown = [each for file in files if (each := known.get(file))]
    ids, series = {each.id for each in shown}, {each.tags.get("series-id") for each in shown} - {None}
    return [
        each for each in known.values() if each and (each.id in ids or each.tags.get("series-id") in series)
    ]
