"""The tracks above the map: each colour's supply and patch, the outbreaks, the rate and the clock."""

from engine.core.words import counted
from engine.games.coop.describe import patch_status
from engine.games.coop.state import LOSING_OUTBREAKS, RATES, State
from engine.games.coop.world import COLOURS
from game.tables.coop.art import marks, pieces
from game.tables.coop.layout import TRACKS
from game.tables.coop.tooltips import offer
from game.tables.picker import Picker
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene

_FEW_CUBES, _FEW_TURNS, _FEW_OUTBREAKS = 6, 3, 2


def draw_tracks(scene: Scene, state: State, picker: Picker) -> None:
    y = TRACKS.centre[1]

    def track(key: str, x: float, w: float, name: str, tip: str) -> None:
        offer(scene, picker, f"track:{key}", TRACKS._replace(x=x - 8, w=w), name, tip)

    def figure(x: float, number: str, words: str, urgent: bool = False) -> None:
        ink = theme.RED_TEXT if urgent else None
        x += scene.text(number, (x, y), theme.BODY, ink or theme.TEXT, bold=True)
        scene.text(words, (x + 7, y + 1), theme.SMALL, ink or theme.MUTED)

    for index, (colour, supply) in enumerate(zip(COLOURS, state.supply, strict=True)):
        x, status = TRACKS.x + 164 * index, patch_status(state, colour)
        tip = f"{colour.capitalize()} is {status}. Needing a cube when none is left loses the game."
        track(colour, x, 152, f"{colour.capitalize()} malware", tip)
        scene.draw(pieces.cube(colour), Rect.around((x + 13, y), 26))
        if status == "eradicated":
            scene.text("Gone", (x + 34, y), theme.BODY, theme.GREEN, bold=True)
        else:
            figure(x + 34, str(supply), "left", supply <= _FEW_CUBES)
        if status != "unpatched":
            scene.draw(marks.mark("patch", theme.GREEN), Rect.around((x + 122, y), 30))

    track("outbreaks", 720, 330, "Outbreaks", f"The {LOSING_OUTBREAKS}th outbreak loses the game.")
    urgent = LOSING_OUTBREAKS - state.outbreaks <= _FEW_OUTBREAKS
    figure(720, str(state.outbreaks), "outbreak" + "s" * (state.outbreaks != 1), urgent)
    for index in range(LOSING_OUTBREAKS):
        edge = theme.RED_TEXT if index < state.outbreaks or index == LOSING_OUTBREAKS - 1 else theme.OUTLINE
        scene.disc((860 + 23 * index, y + 1), 8, edge if index < state.outbreaks else None, edge)

    rates = ", ".join(map(str, RATES[: state.setup.discoveries + 1]))
    track("rate", 1120, 210, "Infection rate", f"Each Discovery moves it on: {rates}.")
    figure(1120, str(state.rate), "infections a turn")

    track("discoveries", 1410, 210, "Discoveries", "They are spread evenly through the Player deck.")
    figure(1410, str(state.discoveries), f"of {state.setup.discoveries} Discoveries")

    deck = f"The Player deck has {counted(len(state.deck), 'card')}."
    track("clock", 1750, 156, "Turns left", f"{deck} A turn that cannot draw two loses the game.")
    if state.ended_by:
        figure(1750, str(state.turn.number), "turns played", state.ended_by == "time")
    elif state.turn.number:
        left = state.turns_left
        figure(1750, str(left), "turn left" if left == 1 else "turns left", left <= _FEW_TURNS)
