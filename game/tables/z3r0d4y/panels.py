"""Each player's score and tokens."""

from engine.games.z3r0d4y.cards import ADMIN, CAP
from engine.games.z3r0d4y.state import Player, State
from game.tables.name_plate import draw_name
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art, layout
from game.tables.z3r0d4y.brush import GOLD
from game.tables.z3r0d4y.icons import about_icon, icon, phrase
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import button

_BOONS = {"maritime": "jump", "industrial": "free"}


def draw_panels(scene: Scene, view: TableView[State], picker: Picker) -> None:
    for index, player in enumerate(view.state.players):
        _draw_panel(scene, view, player, layout.player_panel(index), picker)


def _score_icon(player: Player) -> str:
    return "progress" if player.seat == ADMIN else "info"


def draw_score(scene: Scene, player: Player, target: int, rect: Rect) -> None:
    """A socket for each point that winning takes."""
    for index, socket in enumerate(rect.columns(target, 2)):
        if index < player.score:
            scene.draw(icon(_score_icon(player)), Rect.around(socket.centre, rect.h))
        else:
            scene.disc(socket.centre, rect.h * 0.32, theme.BACKGROUND, theme.OUTLINE)


def _draw_holding(scene: Scene, picker: Picker, seat: str, name: str, words: object, rect: Rect) -> None:
    key, capped = f"holds:{seat}:{name}", name in ("credit", "proxy")
    picker.piece(scene, key, rect, about_icon(name) + f" Any over {CAP} are lost as the turn ends." * capped)
    if key in scene.controls:
        scene.controls[key].focusable = False
    phrase(scene, f"{{{name}}} {words}", (rect.x, rect.centre[1]), theme.BODY + 3)


def _draw_panel(scene: Scene, view: TableView[State], player: Player, rect: Rect, picker: Picker) -> None:
    state, seat, ink = view.state, player.seat, art.INKS[player.seat]
    admin, moving, goal = seat == ADMIN, seat == state.mover, _score_icon(player)
    tip = f"{view.names[seat]} has {player.score} {goal}, and wins with {state.target_score}."
    picker.piece(scene, f"player:{seat}", rect, tip)
    fill = theme.mix(theme.SURFACE, ink, 0.08 * moving)
    scene.box(rect, fill, ink if moving else theme.OUTLINE, width=2 + moving, radius=16)
    scene.draw(art.pawn(seat), Rect(rect.x + 10, rect.y + 7, 38, 38))
    look = picker.screen and picker.screen.hand_over(seat)
    right = rect.right - (90 if look else 14)
    score = scene.text(
        f"{player.score} {goal}", (right, rect.y + 26), theme.BODY, ink, align="right", bold=True
    )
    draw_name(scene, view, seat, (rect.x + 54, rect.y + 26), right - score - rect.x - 64)
    if look:
        button(scene, look, Rect(rect.right - 80, rect.y + 9, 68, 34), size=theme.SMALL)
    draw_score(scene, player, state.target_score, Rect(rect.x + 12, rect.y + 47, rect.w - 24, 29))
    place = Rect(rect.x + 14, rect.y + 80, 86, 38)
    _draw_holding(scene, picker, seat, "credit", player.credits, place)
    other = ("protection", state.protection) if admin else ("proxy", player.proxies)
    _draw_holding(scene, picker, seat, *other, place.moved(92, 0))
    if admin:
        _draw_holding(scene, picker, seat, "card", f"{len(state.pile)}", place.moved(176, 0))
        _draw_holding(scene, picker, seat, "credential", "", place.moved(0, 46)._replace(w=rect.w - 28))
        scene.text("Credentials", (rect.x + 56, rect.y + 145), theme.SMALL + 1, theme.MUTED)
        art.draw_cards(scene, state.credentials, (rect.x + 190, rect.y + 121), 48, GOLD)
        return
    if player.boon:
        _draw_holding(scene, picker, seat, _BOONS[player.boon], "", place.moved(176, 0))
    if not player.cell:
        scene.text("jacked out", (rect.right - 14, place.centre[1]), theme.SMALL, theme.MUTED, align="right")
