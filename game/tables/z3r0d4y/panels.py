"""Each player's score and tokens."""

from engine.games.z3r0d4y.cards import ADMIN, CAP
from engine.games.z3r0d4y.state import Player, State
from game.tables.name_plate import draw_name
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art, layout
from game.tables.z3r0d4y.action_words import name_and_seat, seat_name
from game.tables.z3r0d4y.controls import piece
from game.tables.z3r0d4y.icons import ICONS, about_icon, phrase
from game.tables.z3r0d4y.strokes import GOLD
from game.ui import theme
from game.ui.avatars import avatar
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import icon_button, slide

_BOONS = {"maritime": "jump", "industrial": "free"}


def draw_panels(scene: Scene, view: TableView[State], picker: Picker) -> None:
    state, line = view.state, layout.ROUND
    scene.text(f"Round {state.round}", (line.x, line.centre[1]), theme.SMALL, bold=True)
    scene.text(
        f"{state.target_score} to win", (line.right, line.centre[1]), theme.SMALL, theme.MUTED, align="right"
    )
    for index, player in enumerate(state.players):
        draw_panel(scene, view, player, layout.player_panel(index), picker)


def score_name(player: Player) -> str:
    return "progress" if player.seat == ADMIN else "info"


def draw_avatar(scene: Scene, view: TableView[State], seat: str, rect: Rect, was: Rect | None = None) -> None:
    """With the pawn that stands for them in the city. It slides from where it `was`."""

    def corner(of: Rect) -> Rect:
        return Rect.around((of.right - 4, of.bottom - 5), round(of.w * 0.42))

    slide(
        scene, avatar(view.names[seat], art.INKS[seat], computer=seat in view.levels), was, rect, view.since
    )
    slide(scene, art.pawn(seat), was and corner(was), corner(rect), view.since)


def draw_score(scene: Scene, player: Player, target: int, rect: Rect) -> None:
    """A dash for each point that winning takes."""
    for index, dash in enumerate(rect.columns(target, 4)):
        scene.box(dash, art.INKS[player.seat] if index < player.score else theme.OUTLINE, radius=rect.h / 2)


def draw_panel(
    scene: Scene,
    view: TableView[State],
    player: Player,
    rect: Rect,
    picker: Picker,
    *,
    small_parts: bool = True,
) -> None:
    """Without `small_parts`, it is pressed only as a whole. A taller one has larger credentials."""
    state, seat, ink, goal = view.state, player.seat, art.INKS[player.seat], score_name(player)

    def holding(name: str, words: object, place: Rect) -> None:
        key, capped = f"holds:{seat}:{name}", name in ("credit", "proxy")
        tip = about_icon(name) + f" Any over {CAP} are lost as the turn ends." * capped
        if small_parts:
            piece(scene, picker, key, place, f"{seat_name(seat)}: {ICONS[name].name.lower()}", tip)
        if key in scene.controls:
            scene.controls[key].focusable = False
        if words is not None:
            phrase(scene, f"{{{name}}} {words}", (place.x, place.centre[1]))

    tip = f"{view.names[seat]} has {player.score} {goal}, and wins with {state.target_score}."
    piece(scene, picker, f"player:{seat}", rect, name_and_seat(seat, view.names), tip)
    scene.box(rect, theme.SURFACE, radius=12)
    if seat == state.mover:
        scene.box(Rect(rect.x - 12, rect.y + 12, 5, rect.h - 24), ink, radius=2)
    draw_avatar(scene, view, seat, Rect(rect.x + 12, rect.y + 10, 52, 52))
    x, right = rect.x + 84, rect.right - 14
    score = f"{player.score} {{{goal}}}"
    phrase(scene, score, (right, rect.y + 27), align="right")
    draw_name(scene, view, seat, (x, rect.y + 27), right - x - 68)
    draw_score(scene, player, state.target_score, Rect(x, rect.y + 53, right - x, 6))
    place = Rect(rect.x + 16, rect.y + 74, 68, rect.h - 80)
    holding("credit", player.credits, place)
    if seat == ADMIN:
        holding("protection", state.protection, place.moved(70, 0)._replace(w=56))
        holding("card", len(state.pile), place.moved(128, 0))
        holding("credential", None, place.moved(196, 0)._replace(w=120))
        art.draw_cards(scene, state.credentials, (place.x + 196, place.y - 1), place.h, GOLD)
    else:
        holding("proxy", player.proxies, place.moved(70, 0))
        if player.boon:
            holding(_BOONS[player.boon], "", place.moved(144, 0)._replace(w=40))
        if not player.cell:
            scene.text("jacked out", (place.x + 196, place.centre[1]), theme.SMALL, theme.FAINT)
    if look := picker.screen and picker.screen.hand_over(seat):
        look = look._replace(icon="hide" if look.label == "Hide" else "look")
        icon_button(scene, look, Rect(rect.right - 54, rect.bottom - 50, 48, 48))
