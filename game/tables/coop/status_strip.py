"""The tracks above the map: each colour's supply and patch, the outbreaks, the rate and the clock."""

from engine.core.words import counted
from engine.games.coop.describe import patch_status
from engine.games.coop.state import LOSING_OUTBREAKS, RATES, State
from engine.games.coop.world import COLOURS
from game.tables.coop.art import pieces
from game.tables.coop.art.malware import cube
from game.tables.coop.art.palette import BLACK, TOXIC
from game.tables.coop.layout import TRACKS
from game.tables.picker import Picker
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene

_FEW_CUBES, _FEW_TURNS, _FEW_OUTBREAKS = 6, 3, 2


def draw_tracks(scene: Scene, state: State, picker: Picker) -> None:
    y = TRACKS.centre[1]

    def plate(key: str, x: float, w: float, text: str, tip: str, urgent: bool, indent: float = 18) -> None:
        rect = TRACKS._replace(x=x, w=w)
        picker.piece(scene, f"track:{key}", rect, tip)
        scene.box(rect, theme.SURFACE, theme.RED_TEXT if urgent else theme.OUTLINE, radius=TRACKS.h / 2)
        scene.text(
            text, (x + indent, y), theme.SMALL + 1, theme.RED_TEXT if urgent else theme.TEXT, bold=True
        )

    for colour, supply, rect in zip(COLOURS, state.supply, TRACKS._replace(w=760).columns(4, 8), strict=True):
        status = patch_status(state, colour)
        gone = status == "eradicated"
        tip = f"{colour.capitalize()} is {status}. Needing a cube when none is left loses the game."
        plate(colour, rect.x, rect.w, "Gone" if gone else f"{supply} left", tip, supply <= _FEW_CUBES, 58)
        scene.draw(pieces.wiped_out(colour) if gone else cube(colour), Rect.around((rect.x + 30, y), 40))
        scene.draw(pieces.patch_seal(colour, status != "unpatched"), Rect.around((rect.right - 30, y), 38))

    tip = f"The {LOSING_OUTBREAKS}th outbreak loses the game."
    urgent = LOSING_OUTBREAKS - state.outbreaks <= _FEW_OUTBREAKS
    plate("outbreaks", 778, 400, f"Outbreaks {state.outbreaks}", tip, urgent)
    for index in range(LOSING_OUTBREAKS):
        centre, last = (942 + 30 * index, y), index == LOSING_OUTBREAKS - 1
        if index < state.outbreaks:
            scene.draw(pieces.burst(), Rect.around(centre, 34))
        else:
            scene.disc(centre, 13 if last else 10, theme.BACKGROUND, theme.RED_TEXT if last else theme.FAINT)

    plate("rate", 1186, 300, "Rate", "Infection cards a turn. Each Discovery moves it on.", False)
    for index, rate in enumerate(RATES[: state.setup.discoveries + 1]):
        spot, now = (1274 + 186 * index / state.setup.discoveries, y), index == state.discoveries
        if now:
            scene.disc(spot, 17, TOXIC, BLACK)
        scene.text(
            str(rate), spot, theme.SMALL + 3 * now, BLACK if now else theme.FAINT, align="centre", bold=now
        )

    found = f"Discoveries {state.discoveries} of {state.setup.discoveries}"
    plate("discoveries", 1494, 228, found, "They are spread evenly through the Player deck.", False)
    tip = (
        f"The Player deck has {counted(len(state.deck), 'card')}. A turn that cannot draw two loses the game."
    )
    clock = f"{counted(state.turns_left, 'turn')} left" if state.turn.number else "Setting up"
    clock = f"Turn {state.turn.number}" if state.ended_by else clock
    late = state.turn.number > 0 and state.turns_left <= _FEW_TURNS and state.ended_by in (None, "time")
    plate("clock", 1730, 180, clock, tip, late, 26)
