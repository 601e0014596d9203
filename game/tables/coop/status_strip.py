"""The strip above the map: each colour's patch and supply, the outbreaks, the rate and the clock."""

from engine.core.words import counted, listed
from engine.games.coop.describe import patch_status
from engine.games.coop.state import LOSING_OUTBREAKS, RATES, State
from engine.games.coop.world import COLOURS
from game.tables.coop import art
from game.tables.coop.layout import TRACKS
from game.tables.picker import Picker
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour

_FEW_CUBES, _FEW_TURNS, _FEW_OUTBREAKS = 6, 3, 2


def draw_tracks(scene: Scene, state: State, picker: Picker) -> None:
    def tile(key: str, rect: Rect, text: str, tip: str, ink: Colour = theme.TEXT, indent: float = 14) -> None:
        picker.piece(scene, f"track:{key}", rect, tip)
        scene.box(rect, theme.SURFACE, theme.OUTLINE if ink is theme.TEXT else ink)
        scene.text(text, (rect.x + indent, rect.centre[1]), theme.SMALL + 1, ink, width=rect.w - indent - 8)

    for colour, supply, rect in zip(
        COLOURS, state.supply, TRACKS._replace(w=1000).columns(4, 8), strict=True
    ):
        status = patch_status(state, colour)
        text = {"unpatched": f"{supply} cubes left", "patched": f"✓ patched, {supply} left"}.get(
            status, "✓ eradicated"
        )
        ink = theme.RED_TEXT if supply <= _FEW_CUBES else theme.TEXT if status == "unpatched" else theme.GREEN
        tip = f"{colour.capitalize()} is {status}. Needing a cube when none is left loses the game."
        tile(colour, rect, text, tip, ink, 46)
        scene.draw(art.cube(colour), Rect.around((rect.x + 24, rect.centre[1]), 26))

    rect = Rect(1018, TRACKS.y, 322, TRACKS.h)
    ink = theme.RED_TEXT if LOSING_OUTBREAKS - state.outbreaks <= _FEW_OUTBREAKS else theme.TEXT
    tile(
        "outbreaks",
        rect,
        f"Outbreaks {state.outbreaks}",
        f"The {LOSING_OUTBREAKS}th outbreak loses the game.",
        ink,
    )
    for index in range(LOSING_OUTBREAKS):
        last = index == LOSING_OUTBREAKS - 1
        fill = theme.RED if index < state.outbreaks else None
        scene.disc(
            (rect.x + 160 + 20 * index, rect.centre[1]), 8, fill, theme.RED_TEXT if last else theme.FAINT
        )

    text = f"Rate {state.rate}  ·  Discoveries {state.discoveries} of {state.setup.discoveries}"
    tip = f"Infection cards a turn. With each Discovery the rate goes on through {listed(RATES, 'and')}."
    tile("rate", Rect(1348, TRACKS.y, 316, TRACKS.h), text, tip)
    tip = (
        f"The Player deck has {counted(len(state.deck), 'card')}. A turn that cannot draw two loses the game."
    )
    clock = f"{counted(state.turns_left, 'turn')} left" if state.turn.number else "Setting up"
    late = state.turn.number and state.turns_left <= _FEW_TURNS
    tile("clock", Rect(1672, TRACKS.y, 238, TRACKS.h), clock, tip, theme.RED_TEXT if late else theme.TEXT)
