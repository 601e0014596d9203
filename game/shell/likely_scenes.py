"""Scenes that may come next, so that their art can be painted while the player thinks. None is ever shown."""

from collections.abc import Iterator
from math import inf
from typing import Any

from engine import new_match
from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.core.registry import GAME_NAMES
from engine.errors import ZeroDayError
from engine.match.history import Position
from engine.match.match import Match
from engine.match.steps import steps_from
from game.library.settings import Settings
from game.screens.home import HomeScreen
from game.screens.layer import Layer, Program
from game.screens.library import LibraryScreen
from game.screens.new_game import NewGameScreen
from game.screens.playing.screen import PlayScreen
from game.screens.rulebook import RulesScreen
from game.screens.viewer.screen import TABLE_ROOM, ViewerScreen
from game.tables.picker import PickingTable
from game.tables.table import Table, table_for
from game.tables.table_screen import TableScreen
from game.ui.art import paint_text
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene

_MOST_ACTIONS = 6
_REFRESH_EVERY = 12


class LikelyScenes:
    def __init__(self) -> None:
        self._layer: Layer | None = None
        self._subject: object = None
        self._scenes: Iterator[Scene] = iter(())

    def next_scene(self, layer: Layer) -> Scene | None:
        """One at a time, since input waits while a scene is built."""
        if layer.app.input.carrying:
            return None  # Laying a viewer's table would put the piece back.
        subject = _subject(layer)
        if layer is not self._layer or subject is not self._subject:
            self._layer, self._subject, self._scenes = layer, subject, _likely(layer)
        try:
            return next(self._scenes, None)
        except ZeroDayError:
            return None  # The real screen will say what is wrong, if it is ever opened.


def _subject(layer: Layer) -> object:
    """What is likely changes only when this does."""
    if isinstance(layer, NewGameScreen):
        return layer.setup.game
    return layer.table if isinstance(layer, PlayScreen | ViewerScreen) else None


def _likely(layer: Layer) -> Iterator[Scene]:
    settings = layer.app.settings
    if isinstance(layer, HomeScreen):
        # It offers the game that was set up last, which is also the likeliest to be continued.
        yield _built(form := NewGameScreen(layer.app, None, None))
        yield from _likely(form)
    elif isinstance(layer, NewGameScreen):
        match = new_match(layer.setup.name, seed=1)
        yield from _table(settings, match, match.history.current, match.to_move or ONLOOKER)
    elif isinstance(layer, PlayScreen):
        for action in _varied(layer.match):
            yield from _table(settings, layer.match, _after(layer.match, action), layer.viewer)
        # Now and then, since what is not used falls out of the cache.
        if layer.match.history.current.depth % _REFRESH_EVERY == 0 or layer.match.finished:
            yield _built(RulesScreen(layer.app, layer.game.name))
            yield _viewers_words(layer.app, layer.game.name)
    elif isinstance(layer, LibraryScreen):
        yield from (_viewers_words(layer.app, name) for name in GAME_NAMES)
    elif isinstance(layer, ViewerScreen):
        replay = layer.replay
        for position in replay.line[replay.index + 1 : replay.index + 2]:
            yield from _table(settings, layer.match, position, layer.viewer, TABLE_ROOM)
            _find_paths(table_for(layer.match, position, layer.viewer), layer.board)


def _built(layer: Layer) -> Scene:
    scene = Scene(layer.app.settings)
    layer.build(scene)
    return scene


def _table(
    settings: Settings, match: Match, position: Position, viewer: str, room: Rect = CANVAS
) -> Iterator[Scene]:
    """As the action that led there starts to be shown, and at rest."""
    table = table_for(match, position, viewer, since=0)
    for now in (0, inf):
        scene = Scene(settings, now)
        with scene.within(room, CANVAS.w):
            table.draw(scene)
        yield scene
        if scene.stale_at == inf:
            return


def _find_paths(table: Table[Any], screen: TableScreen) -> None:
    """A table remembers the paths that are slow to find, such as the co-op's routes."""
    if isinstance(table, PickingTable):
        table.screen = screen  # Only now, since a table that is laid for a screen writes to its memory.
        list(table.paths())


def _viewers_words(app: Program, name: str) -> Scene:
    """Words are what a first frame cannot do without, and they take little room."""
    scene = _built(ViewerScreen(app, new_match(name, seed=1), None, app.go_home))
    return Scene(stamps=[stamp for stamp in scene.stamps if stamp.art.painter is paint_text])


def _varied(match: Match) -> list[Event]:
    """One legal action of each kind. Others of that kind mostly need the same art."""
    legal = match.game.legal(match.state) if match.to_move else ()
    return list({action.verb: action for action in legal}.values())[:_MOST_ACTIONS]


def _after(match: Match, action: Event) -> Position:
    """A position that the match knows nothing of."""
    history = match.history
    steps = steps_from(match.game, history, history.current, action, match.tags.get("seed"))
    return Position(history.current, tuple(event for event, _ in steps), steps[-1][1], len(history.positions))
