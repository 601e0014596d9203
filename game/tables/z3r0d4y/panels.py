"""Each player's score and tokens, and under them what has just been done."""

from engine.core.words import counted
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.cards import ADMIN, CAP
from engine.games.z3r0d4y.describe import note_text
from engine.games.z3r0d4y.state import Phase, Player, State
from game.tables.name_plate import draw_name
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.action_words import wording
from game.tables.z3r0d4y.layout import PANELS
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import button, card

_HEIGHT, _ADMIN_EXTRA, _GAP = 118, 46, 6
_BOONS = {None: "", "maritime": "long jump", "industrial": "no fee"}
_SMALL_STEPS = (
    events.Pick, events.Lift, events.Tile, events.Begin, events.Done, events.Key, events.Attempt, events.Send,
)  # fmt: skip
_TIPS = (
    "Credits pay for operations and initiative tiles. A protection token changes a hack's payout by up to 1.",
    "Credits pay for hacks and most else; proxies pay for viruses.",
)


def draw_panels(scene: Scene, view: TableView[State], picker: Picker) -> None:
    y = PANELS.y
    for player in view.state.players:
        rect = Rect(PANELS.x, y, PANELS.w, _HEIGHT + _ADMIN_EXTRA * (player.seat == ADMIN))
        _draw_panel(scene, view, player, rect, picker)
        y = rect.bottom + _GAP
    _draw_recent(scene, view, Rect(PANELS.x, y, PANELS.w, PANELS.bottom - y))


def draw_score(scene: Scene, player: Player, target: int, rect: Rect) -> None:
    for index, pip in enumerate(rect.columns(target, 4)):
        scene.box(pip, art.INKS[player.seat] if index < player.score else theme.RAISED, radius=4)


def _draw_panel(scene: Scene, view: TableView[State], player: Player, rect: Rect, picker: Picker) -> None:
    state, seat, ink = view.state, player.seat, art.INKS[player.seat]
    admin = seat == ADMIN
    picker.piece(
        scene, f"player:{seat}", rect, f"{_TIPS[not admin]} Anything over {CAP} is lost as the turn ends."
    )
    card(scene, rect, ink if seat == state.mover else theme.OUTLINE)
    scene.draw(art.pawn(seat), Rect(rect.x + 12, rect.y + 10, 34, 34))
    look = picker.host and picker.host.hand_over(seat)
    right = rect.right - (90 if look else 14)
    score = scene.text(
        f"{player.score} {'progress' if admin else 'info'}",
        (right, rect.y + 27),
        theme.BODY,
        ink,
        align="right",
        bold=True,
    )
    draw_name(scene, view, seat, (rect.x + 54, rect.y + 27), right - score - rect.x - 64)
    if look:
        button(scene, look, Rect(rect.right - 80, rect.y + 10, 68, 34), size=theme.SMALL)
    draw_score(scene, player, state.target_score, Rect(rect.x + 14, rect.y + 54, rect.w - 28, 12))
    y = rect.y + 91
    scene.text(counted(player.credits, "credit"), (rect.x + 14, y), theme.BODY, theme.AMBER)
    other = f"{state.protection} protection" if admin else counted(player.proxies, "proxy", "proxies")
    scene.text(other, (rect.x + 150, y), theme.BODY)
    if admin:
        scene.text("Credentials", (rect.x + 14, y + 42), theme.SMALL, theme.MUTED)
        art.draw_cards(scene, state.credentials, (rect.x + 130, y + 21), 42, theme.AMBER)
        scene.text(
            f"Pile: {len(state.pile)}", (rect.right - 14, y + 42), theme.SMALL, theme.MUTED, align="right"
        )
    else:
        status = _BOONS[player.boon] if player.cell else "jacked out"
        scene.text(status, (rect.right - 14, y), theme.SMALL, theme.MUTED, align="right")


def _recent(view: TableView[State]) -> list[tuple[str, str]]:
    """Who did what, the latest first. The small steps of a choice are left out."""
    lines = []
    notes = [note for note in view.state.notes if note.kind in ("hack", "deny")]
    answered = view.state.phase is Phase.PROTECT
    for action, before, _ in view.recent():
        answer = isinstance(action, events.Allow | events.Protect)
        if answer or isinstance(action, events.Deny) or (isinstance(action, events.Send) and not answered):
            note = notes.pop()
            lines.append((note.seat, note_text(note)))
        elif not isinstance(action, _SMALL_STEPS):
            lines.append((action.actor, wording(action, before).account))
        answered = answer
    return lines


def _draw_recent(scene: Scene, view: TableView[State], rect: Rect) -> None:
    card(scene, rect)
    y, width = rect.y + 12, rect.w - 58
    for index, (seat, text) in enumerate(_recent(view)):
        height = len(wrapped(text, theme.SMALL, width)) * theme.SMALL * LINE_HEIGHT
        if y + height > rect.bottom - 8:
            break
        scene.draw(art.pawn(seat), Rect(rect.x + 14, y + 1, 24, 24))
        y = 3 + scene.paragraph(
            text, Rect(rect.x + 46, y, width, height), theme.SMALL, theme.MUTED if index else theme.TEXT
        )
