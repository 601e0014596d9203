"""The tracks above the map: each colour's supply and patch, the outbreaks, the rate and the clock."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.words import counted
from engine.games.coop.describe import patch_status
from engine.games.coop.state import LOSING_OUTBREAKS, RATES, State
from engine.games.coop.world import COLOURS
from game.tables.coop.art import marks, pieces
from game.tables.coop.layout import TRACKS
from game.tables.coop.tooltips import offer
from game.tables.picker import Picker
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene

_FEW_CUBES, _FEW_TURNS, _FEW_OUTBREAKS = 6, 3, 2
_STRETCHES = {"outbreaks": (720, 330), "rate": (1120, 210), "discoveries": (1410, 210), "clock": (1750, 156)}
"""Where each track starts, and its width."""
_ROW = 38
NARROW_HEIGHT = 2 * _ROW


class Track(NamedTuple):
    key: str
    number: int
    words: str
    brief: str
    """In place of the `words`, where there is little room."""
    tip: str
    urgent: bool = False


def tracks(state: State) -> Iterator[Track]:
    words, urgent = (
        "outbreak" + "s" * (state.outbreaks != 1),
        LOSING_OUTBREAKS - state.outbreaks <= _FEW_OUTBREAKS,
    )
    tip = f"The {LOSING_OUTBREAKS}th outbreak loses the game."
    yield Track("outbreaks", state.outbreaks, words, words, tip, urgent)
    rates = ", ".join(map(str, RATES[: state.setup.discoveries + 1]))
    yield Track(
        "rate", state.rate, "infections a turn", "infections", f"Each Discovery moves it on: {rates}."
    )
    words, tip = (
        f"of {state.setup.discoveries} Discoveries",
        "They are spread evenly through the Player deck.",
    )
    yield Track("discoveries", state.discoveries, words, f"of {state.setup.discoveries} Discoveries", tip)
    tip = (
        f"The Player deck has {counted(len(state.deck), 'card')}. A turn that cannot draw two loses the game."
    )
    if state.ended_by:
        yield Track("clock", state.turn.number, "turns played", "turns", tip, state.ended_by == "time")
    elif state.turn.number:
        turns = "turn" + "s" * (state.turns_left != 1)
        yield Track("clock", state.turns_left, f"{turns} left", turns, tip, state.turns_left <= _FEW_TURNS)


def _figure(scene: Scene, at: Point, number: int, words: str, urgent: bool) -> None:
    ink = theme.RED_TEXT if urgent else None
    width = scene.text(str(number), at, theme.BODY, ink or theme.TEXT, bold=True)
    scene.text(words, (at[0] + width + 6, at[1] + 1), theme.SMALL, ink or theme.MUTED)


def _supply(scene: Scene, state: State, colour: str, at: Point, *, brief: bool = False) -> None:
    """If `brief`, the mark of a patch takes the place of a word."""
    (x, y), supply, status = at, state.supply[COLOURS.index(colour)], patch_status(state, colour)
    patched, brief = status != "unpatched", brief and status == "patched"
    scene.draw(pieces.cube(colour), Rect.around((x + 13, y), 26))
    if status == "eradicated":
        scene.text("Gone", (x + 32, y), theme.BODY, theme.GREEN, bold=True)
    else:
        _figure(scene, (x + 32, y), supply, "" if brief else "left", supply <= _FEW_CUBES)
    if patched:
        scene.draw(marks.mark("patch", theme.GREEN), Rect.around((x + (80 if brief else 110), y), 28))


def draw_tracks(scene: Scene, state: State, picker: Picker) -> None:
    y = TRACKS.centre[1]
    for index, colour in enumerate(COLOURS):
        x, status = TRACKS.x + 164 * index, patch_status(state, colour)
        tip = f"{colour.capitalize()} is {status}. Needing a cube when none is left loses the game."
        name = f"{counted(state.supply[index], colour + ' cube')} left"
        offer(scene, picker, f"track:{colour}", TRACKS._replace(x=x - 8, w=152), name, tip)
        _supply(scene, state, colour, (x, y))
    for track in tracks(state):
        (x, w), name = _STRETCHES[track.key], f"{track.number} {track.words}"
        offer(scene, picker, f"track:{track.key}", TRACKS._replace(x=x - 8, w=w), name, track.tip)
        _figure(scene, (x, y), track.number, track.words, track.urgent)
    for index in range(LOSING_OUTBREAKS):
        edge = theme.RED_TEXT if index < state.outbreaks or index == LOSING_OUTBREAKS - 1 else theme.OUTLINE
        scene.disc((860 + 23 * index, y + 1), 8, edge if index < state.outbreaks else None, edge)


def draw_narrow_tracks(scene: Scene, state: State, room: Rect) -> None:
    """In two rows."""
    supplies, figures = room.rows(2, 0)
    for colour, place in zip(COLOURS, supplies.columns(len(COLOURS), 8), strict=True):
        _supply(scene, state, colour, (place.x, place.centre[1]), brief=True)
    for track, x in zip(tracks(state), (0, 134, 264, 446), strict=False):
        _figure(scene, (figures.x + x, figures.centre[1]), track.number, track.brief, track.urgent)
