"""The end screen: a picture of the outcome, the map as the game left it, and what each player did."""

from engine.core.words import counted, listed
from engine.games.coop import events
from engine.games.coop.cards import named
from engine.games.coop.game import GAME
from engine.games.coop.state import State
from engine.games.coop.world import COLOUR_OF, COLOURS
from game.tables.coop import board
from game.tables.coop.art import pieces, posters
from game.tables.coop.art.palette import ROLE_INKS
from game.tables.coop.art.world import world
from game.tables.coop.layout import MAP, SPOTS
from game.tables.coop.panels import draw_portrait
from game.tables.coop.status_strip import draw_tracks
from game.tables.picker import Picker
from game.tables.view import TableView
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import card

_HEIGHT = 780
_POSTER = Rect(10, 62, 760, 424)
_LAST_MAP = Rect(782, 62, 1128, 424)
_TEAM = Rect(10, 500, 1900, 276)
_EVENTS = (events.Vpn, events.Search, events.Grant, events.Holiday, events.Harden)


def won(state: State) -> bool:
    return state.ended_by == "patched"


def draw_ending(scene: Scene, view: TableView[State], picker: Picker, rect: Rect) -> None:
    state = view.state
    width = min(rect.w, rect.h * CANVAS.w / _HEIGHT)
    with scene.within(Rect.around(rect.centre, width, width * _HEIGHT / CANVAS.w), CANVAS.w):
        draw_tracks(scene, state, picker)
        if won(state):
            scene.draw(posters.victory(tuple(member.role for member in state.team)), _POSTER)
        else:
            scene.draw(posters.defeat(tuple(c for c in COLOURS if c not in state.patched)), _POSTER)
        _last_map(scene, view)
        for frame in (_POSTER, _LAST_MAP):
            scene.box(frame.inset(-3), None, theme.GREEN if won(state) else theme.RED, width=4, radius=8)
        room = Rect.around(_TEAM.centre, min(_TEAM.w, 640 * len(state.team)), _TEAM.h)
        for seat, place in zip(state.seats, room.columns(len(state.team)), strict=True):
            _record(scene, view, seat, place)


def _last_map(scene: Scene, view: TableView[State]) -> None:
    with scene.within(_LAST_MAP.moved(0, -MAP.y * _LAST_MAP.w / MAP.w), MAP.w):
        scene.draw(world(), MAP)
        outbreaks = [news for news in view.state.news if news.kind == "outbreak"]
        for news in outbreaks:
            board.draw_spill(scene, news)
        for news in outbreaks:
            scene.draw(pieces.burst(), Rect.around(SPOTS[news.place], 110).kept_inside(MAP))
        board.draw_places(scene, view.state, names=False)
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
    lines = [f"Patched {listed(patches, 'and')}"] if patches else []
    return lines + [counted(number, noun) + rest for number, noun, rest in tallies if number]


def _record(scene: Scene, view: TableView[State], seat: str, rect: Rect) -> None:
    role = view.state.member(seat).role
    card(scene, rect)
    picture = rect.inset(10)._replace(w=rect.w * 0.33)
    draw_portrait(scene, role, picture)
    x, width = picture.right + 14, rect.right - picture.right - 24
    scene.text(view.names[seat], (x, rect.y + 28), theme.LARGE, bold=True, width=width)
    scene.text(named(role or ""), (x, rect.y + 60), theme.BODY, ROLE_INKS[role], width=width)
    lines = "\n".join(deeds(view, seat)) or "Took no action"
    scene.paragraph(lines, Rect(x, rect.y + 80, width, rect.h - 86), theme.BODY)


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
