"""The initiative track: who acts next, and what each spot costs or pays."""

from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.components import Face
from engine.games.z3r0d4y.rules.initiative import wait_for
from engine.games.z3r0d4y.state import Phase, State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.brush import CYAN, GOLD, LIME, RED, STEEL, VIOLET, dim, pale
from game.tables.z3r0d4y.controls import refusal
from game.tables.z3r0d4y.icons import phrase
from game.tables.z3r0d4y.layout import ROUND, SPOT_RECTS
from game.tables.z3r0d4y.tooltips import face_words
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import card, piece_frame, slide

_PAINTS = {"gain": LIME, "pay": RED, "score": GOLD, "admin-only": VIOLET, "pointer": CYAN, "none": STEEL}
_SIGNS = {"score": "+1 {point}", "admin-only": "{admin} only", "pointer": "{swap} Pointer", "none": "nothing"}


def _sign(face: Face) -> str:
    return _SIGNS.get(face.effect, f"{'−' if face.effect == 'pay' else '+'}{face.credits} {{credit}}")


def _token_rect(spot: int) -> Rect:
    return Rect(SPOT_RECTS[spot].x + 6, SPOT_RECTS[spot].bottom - 39, 34, 34)


def draw_track(scene: Scene, view: TableView[State], picker: Picker) -> None:
    state = view.state
    card(scene, ROUND)
    scene.text("Round", (ROUND.centre[0], ROUND.y + 26), theme.SMALL, theme.MUTED, align="centre")
    scene.text(str(state.round), ROUND.centre, theme.HEADING, align="centre", bold=True)
    scene.text(
        f"{state.target_score} to win",
        (ROUND.centre[0], ROUND.bottom - 26),
        theme.SMALL,
        theme.MUTED,
        align="centre",
    )
    holders = {player.spot: player.seat for player in state.players if player.spot is not None}
    upcoming = min(
        (spot for spot in holders if spot != state.marker),
        key=lambda spot: wait_for(state, spot),
        default=None,
    )
    for spot, rect in enumerate(SPOT_RECTS):
        _draw_spot(scene, state, spot, picker)
        if spot in holders and state.mover and spot in (state.marker, upcoming):
            now = spot == state.marker
            scene.text(
                "now" if now else "next",
                (rect.right - 10, rect.y + 17),
                theme.SMALL,
                theme.AMBER if now else theme.TEXT,
                align="right",
                bold=True,
            )
    for spot, seat in holders.items():
        was, rect = view.before.player(seat).spot if view.before else None, _token_rect(spot)
        slide(scene, art.pawn(seat), None if was is None else _token_rect(was), rect, view.since)
        scene.text(
            view.names[seat],
            (rect.right + 6, rect.centre[1]),
            theme.SMALL,
            art.INKS[seat],
            bold=True,
            width=114,
        )


def _draw_spot(scene: Scene, state: State, spot: int, picker: Picker) -> None:
    rect, key, seat = SPOT_RECTS[spot], f"spot:{spot}", state.turn.seat
    # This turn's tile has flipped already, but it goes on showing the side that counted.
    spent = spot == state.marker and not state.turn.tile_due
    face, back = state.face(spot, hidden_side=spent), state.face(spot, hidden_side=not spent)
    (label, meaning), reverse = face_words(face), face_words(back)[0]
    when = "this round" if spot > state.marker else "next round"
    tip = f"Spot {spot}: a turn {when}. As it starts, {meaning}. The tile then flips to {reverse}."
    if spent:
        tip = f"Spot {spot}: this turn began with {label}. The next to come here gets {reverse}."
    optimizing = state.phase is Phase.OPTIMIZE and state.task.lifted is None
    why_not = refusal(
        state,
        picker.screen,
        events.Move(seat, spot),
        (events.Lift if optimizing else events.Swap)(seat, spot),
    )
    hot = picker.piece(scene, key, rect, tip, why_not)
    marked = spot in (state.marker, state.task.lifted)
    piece_frame(scene, rect, theme.AMBER if marked else theme.OUTLINE, lit=key in picker.next, hot=hot)
    scene.text(
        str(spot),
        (rect.x + 12, rect.y + 18),
        theme.BODY,
        theme.FAINT if spot < state.marker else theme.TEXT,
        bold=True,
    )
    paint, tile = _PAINTS[face.effect], Rect(rect.x + 7, rect.y + 32, rect.w - 14, 70)
    scene.box(tile, theme.fixed(dim(paint, 0.86)), theme.fixed(dim(paint, 0.4)), width=1, radius=8)
    scene.box(tile._replace(h=42), theme.fixed(dim(paint, 0.68)), theme.fixed(dim(paint, 0.2)), radius=8)
    x = tile.centre[0]
    phrase(
        scene, _sign(face), (x, tile.y + 21), theme.BODY + 2, theme.fixed(pale(paint, 0.7)), align="centre"
    )
    phrase(
        scene, f"↻ {_sign(back)}", (x, tile.y + 56), theme.SMALL, art.SMALL_PRINT, align="centre", bold=False
    )
