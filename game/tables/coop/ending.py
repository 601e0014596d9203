"""The end screen: the map as the game left it, and what each player did."""

from engine.core.words import counted, listed
from engine.games.coop import events
from engine.games.coop.cards import named
from engine.games.coop.describe import patch_status
from engine.games.coop.game import GAME
from engine.games.coop.state import State
from engine.games.coop.world import COLOUR_OF, COLOURS
from game.tables.coop import board
from game.tables.coop.art import marks
from game.tables.coop.art.palette import INKS, ROLE_INKS
from game.tables.coop.art.world import world
from game.tables.coop.layout import MAP
from game.tables.coop.panels import face_of
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene

_HEIGHT = 780
_LAST_MAP = Rect(480, 8, 1400, 526)
_PATCHES = Rect(72, 56, 380, 432)
_TEAM = Rect(72, 572, 1776, 190)
_PATCHED = "Patched"
_EVENTS = (events.Vpn, events.Search, events.Grant, events.Holiday, events.Harden)


def draw_ending(scene: Scene, view: TableView[State], rect: Rect) -> None:
    state = view.state
    width = min(rect.w, rect.h * CANVAS.w / _HEIGHT)
    with scene.within(Rect.around(rect.centre, width, width * _HEIGHT / CANVAS.w), CANVAS.w):
        _last_map(scene, view)
        for colour, row in zip(COLOURS, _PATCHES.rows(len(COLOURS), 24), strict=True):
            draw_patch(scene, state, colour, row)
        room = Rect.around(_TEAM.centre, min(_TEAM.w, 592 * len(state.team)), _TEAM.h)
        for seat, place in zip(state.seats, room.columns(len(state.team), 24), strict=True):
            draw_record(scene, view, seat, place)


def draw_patch(scene: Scene, state: State, colour: str, rect: Rect) -> None:
    patched, x, y = colour in state.patched, rect.x + 104, rect.centre[1]
    seal = marks.mark("patch", INKS[colour]) if patched else marks.mark("host", theme.OUTLINE)
    scene.draw(seal, rect._replace(w=rect.h).inset(4))
    scene.text(colour.capitalize(), (x, y - 18), theme.HEADING, INKS[colour], bold=True)
    scene.text(patch_status(state, colour), (x, y + 24), theme.LARGE, theme.TEXT if patched else theme.FAINT)


def _last_map(scene: Scene, view: TableView[State]) -> None:
    with scene.within(_LAST_MAP.moved(0, -MAP.y * _LAST_MAP.w / MAP.w), MAP.w):
        scene.draw(world(False), MAP)
        for news in view.state.news:
            if news.kind == "outbreak":
                board.draw_spill(scene, news)
                board.ring(scene, news.place, theme.RED_TEXT, 5)
        board.draw_places(scene, view.state, {}, names=False)
        board.draw_pawns(scene, view)


def deeds(view: TableView[State], seat: str) -> list[str]:
    """What the player spent their actions and cards on."""
    actions = [past.action for past in view.past if past.action.actor == seat]

    def count(*kinds: type) -> int:
        return sum(isinstance(action, kinds) for action in actions)

    patches = [COLOUR_OF[action.places[0]] for action in actions if isinstance(action, events.Patch)]
    tallies = (
        (count(events.Remove), "clean-up", ""),
        (count(events.Install), "host", " installed"),
        (count(events.Share), "card", " shared"),
        (count(*_EVENTS), "Event", " played"),
        (count(events.Travel, events.Hop) - count(events.Vpn), "move", ""),
    )
    lines = [f"{_PATCHED} {listed(patches, 'and')}"] if patches else []
    return lines + [counted(number, noun) + rest for number, noun, rest in tallies if number]


def draw_record(scene: Scene, view: TableView[State], seat: str, rect: Rect) -> None:
    role = view.state.member(seat).role
    scene.draw(face_of(view, seat), Rect(rect.x, rect.y, 80, 80))
    x, width = rect.x + 96, rect.w - 96
    scene.text(view.names[seat], (x, rect.y + 20), theme.LARGE, bold=True, width=width)
    scene.text(named(role or ""), (x, rect.y + 58), theme.BODY, ROLE_INKS[role], width=width)
    lines = deeds(view, seat) or ["Took no action"]
    room = Rect(rect.x, rect.y + 88, rect.w, 96)
    places = room._replace(y=room.y - 1, h=104).grid(2, 4, 0)
    if lines[0].startswith(_PATCHED):  # A list of patches needs a row to itself.
        places = [places[0].union(places[1]), *places[2:]]
    for line, place in zip(lines, places, strict=False):
        scene.text(line, (place.x, place.centre[1]), theme.SMALL + 2, theme.MUTED, width=place.w)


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
