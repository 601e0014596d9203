"""The end screen: the map as the game left it, and what decided the game."""

from engine.core.words import counted, listed
from engine.games.coop.cards import named
from engine.games.coop.game import GAME
from engine.games.coop.state import State
from engine.games.coop.world import COLOURS
from game.tables.coop import board
from game.tables.coop.consequences import Timeline
from game.tables.coop.status_strip import draw_tracks
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene


def draw_ending(scene: Scene, view: TableView[State], picker: Picker, rect: Rect) -> None:
    with scene.within(rect.moved(0, 20), CANVAS.w):
        board.draw_world(scene)
        fatal = [news for news in Timeline(view).steps if news.kind in ("outbreak", "short")]
        for news in fatal:
            board.draw_spill(scene, news)
        board.draw_places(scene, view.state)
        board.draw_pawns(scene, view)
        draw_tracks(scene, view.state, picker)


def story(state: State) -> str:
    missing = [colour for colour in COLOURS if colour not in state.patched]
    if not missing:
        spare = counted(state.turns_left - 1, "turn")
        outbreaks = counted(state.outbreaks, "outbreak")
        detail = f"Done on turn {state.turn.number}, with {spare} to spare and {outbreaks}."
    else:
        last = state.news[-1] if state.ended_by != "time" else None
        blow = f"The last blow was {last.colour} malware in {named(last.place)}. " if last else ""
        detail = f"{blow}Still unpatched: {listed(missing, 'and')}."
    return f"{GAME.endings[state.ended_by or '']}\n{detail}"
