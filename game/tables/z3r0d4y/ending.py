"""The end screen: the scores, the credentials, and the truth about every hack."""

from engine.core.words import counted
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Note, State
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.brush import GOLD
from game.tables.z3r0d4y.panels import draw_score
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import card

_MOST_ROWS = 20


def story(state: State) -> str:
    bluffs = counted(sum(note.protected for note in state.notes), "protection token")
    how = GAME.endings[state.ended_by or ""]
    return f"{how}\nIt ended in round {state.round}, and the Admin spent {bluffs}."


def draw_ending(scene: Scene, view: TableView[State], rect: Rect) -> None:
    state, left = view.state, rect._replace(w=520)
    card(scene, left)
    scene.text("The credentials", (left.x + 30, left.y + 44), theme.LARGE, theme.AMBER, bold=True)
    art.draw_cards(scene, state.credentials, (left.x + 30, left.y + 84), 130, GOLD)
    for index, player in enumerate(sorted(state.players, key=lambda player: -player.score)):
        y = left.y + 290 + 116 * index
        scene.draw(art.pawn(player.seat), Rect.around((left.x + 50, y), 40))
        scene.text(view.names[player.seat], (left.x + 82, y), theme.LARGE, bold=True, width=320)
        scene.text(
            str(player.score),
            (left.right - 30, y),
            theme.HEADING,
            art.INKS[player.seat],
            align="right",
            bold=True,
        )
        draw_score(scene, player, state.target_score, Rect(left.x + 30, y + 28, left.w - 60, 36))
    right = Rect(left.right + 20, rect.y, rect.w - left.w - 20, rect.h)
    card(scene, right)
    notes = [note for note in state.notes if note.kind in ("hack", "scramble")]
    # If they do not all fit, the honest hacks are the first to go.
    kept = sorted(sorted(range(len(notes)), key=lambda index: (notes[index].protected, index))[-_MOST_ROWS:])
    title = "Every hack, and every bluff" if len(kept) == len(notes) else "The bluffs, and the last hacks"
    scene.text(
        title if notes else "Nobody hacked",
        (right.x + 30, right.y + 44),
        theme.LARGE,
        theme.ACCENT,
        bold=True,
    )
    step = min(54, (right.h - 96) / max(1, len(kept)))
    for row, index in enumerate(kept):
        _draw_note(
            scene, view, notes[index], Rect(right.x + 30, right.y + 82 + step * row, right.w - 60, step - 4)
        )


def _draw_note(scene: Scene, view: TableView[State], note: Note, rect: Rect) -> None:
    y = rect.centre[1]
    scene.text(f"Round {note.round}", (rect.x, y), theme.SMALL, theme.MUTED)
    scene.draw(art.pawn(note.seat), Rect.around((rect.x + 116, y), 28))
    scene.text(view.names[note.seat], (rect.x + 138, y), colour=art.INKS[note.seat], width=170)
    height = min(rect.h, 340 / 0.9 / len(note.cards))
    art.draw_cards(
        scene,
        note.cards,
        (rect.x + 320, y - height / 2),
        height,
        GOLD if note.kind == "scramble" else art.PAINTS[note.seat],
    )
    if note.matches is None:
        scene.text("were the credentials, until a Scramble", (rect.x + 670, y), colour=theme.MUTED)
        return
    scene.text(
        f"{note.matches} {'in the pile' if note.target else 'matched'}, {note.amount} paid", (rect.x + 670, y)
    )
    if note.protected:
        change = note.amount - note.matches
        bluff = f"Bluff: {abs(change)} {'more' if change > 0 else 'fewer'}" if change else "Bluff: no change"
        scene.text(bluff, (rect.right, y), colour=theme.AMBER, align="right", bold=True)
