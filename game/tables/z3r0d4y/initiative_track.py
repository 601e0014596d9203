"""The initiative track: who acts next, and what each spot costs or pays."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import SPOTS
from engine.games.z3r0d4y.components import Face
from engine.games.z3r0d4y.state import Phase, State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y.controls import piece, refusal
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.panels import draw_avatar
from game.tables.z3r0d4y.tooltips import about_spot, is_spent
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene

_SIGNS = {"score": "+1 {point}", "admin-only": "{admin} only", "pointer": "Pointer", "none": "nothing"}
_PAD, _AVATAR = 18, 44
ROW_GAP = 20


def _sign(face: Face) -> str:
    return _SIGNS.get(face.effect, f"{'−' if face.effect == 'pay' else '+'}{face.credits} {{credit}}")


def _reverse(face: Face) -> str:
    """With no icons, so that it stays behind the side that counts."""
    return {"score": "point", "admin-only": "Admin"}.get(face.effect, _sign(face).removesuffix(" {credit}"))


def pad(rect: Rect) -> Point:
    return rect.centre[0], rect.y + 28


def draw_track(scene: Scene, view: TableView[State], room: Rect, picker: Picker, rows: int = 1) -> None:
    """A trace with a pad for each spot. It is alight as far as the marker has come."""
    state, across = view.state, len(SPOTS) // rows
    rects = [rect for row in room.rows(rows, ROW_GAP) for rect in row.columns(across, 0)]
    for spot, rect in enumerate(rects):
        _draw_spot(scene, state, spot, rect, picker)
        if spot % across:
            x, y = pad(rects[spot - 1])
            trace = Rect(x + _PAD + 12, y - 1, rect.w - 2 * _PAD - 24, 3)
            scene.box(trace, theme.AMBER if spot <= state.marker else theme.OUTLINE, radius=1)
    for player in state.players:
        if player.spot is not None:
            was = view.before.player(player.seat).spot if view.before else None
            here, there = (
                Rect.around(pad(rects[spot]), _AVATAR)
                for spot in (player.spot, player.spot if was is None else was)
            )
            draw_avatar(scene, view, player.seat, here, there)


def _draw_spot(scene: Scene, state: State, spot: int, rect: Rect, picker: Picker) -> None:
    key, seat, spent = f"spot:{spot}", state.turn.seat, is_spent(state, spot)
    face, back = state.face(spot, hidden_side=spent), state.face(spot, hidden_side=not spent)
    optimizing = state.phase is Phase.OPTIMIZE and state.task.lifted is None
    why_not = refusal(
        state,
        picker.screen,
        events.Move(seat, spot),
        (events.Lift if optimizing else events.Swap)(seat, spot),
    )
    hot, lit = (
        piece(scene, picker, key, rect, f"Spot {spot}", about_spot(state, spot), why_not),
        key in picker.next,
    )
    if hot:
        scene.box(rect.inset(2, 0), theme.RAISED, radius=12)
    if spot in (state.marker, state.task.lifted):
        scene.box(Rect.around(pad(rect), _AVATAR + 10), None, theme.AMBER, width=3, radius=15)
    elif lit:
        scene.box(Rect.around(pad(rect), _AVATAR + 6), None, theme.GREEN, width=3, radius=14)
    if all(player.spot != spot for player in state.players):
        if not lit:
            scene.box(Rect.around(pad(rect), 2 * _PAD), None, theme.OUTLINE, radius=10)
        ink = theme.TEXT if lit else theme.FAINT
        scene.text(str(spot), pad(rect), theme.SMALL, ink, align="centre", bold=lit)
    x, ink = rect.centre[0], theme.RED_TEXT if face.effect == "pay" else theme.TEXT
    phrase(scene, _sign(face), (x, rect.y + 73), theme.SMALL, ink, align="centre")
    scene.text(f"↻ {_reverse(back)}", (x, rect.y + 97), theme.SMALL, theme.FAINT, align="centre")
