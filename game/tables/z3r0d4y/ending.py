"""The end screen: the scores, the credentials, and the truth about every hack."""

from engine.core.words import counted
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Note, State
from game.tables.view import TableView
from game.tables.z3r0d4y import art
from game.tables.z3r0d4y.panels import draw_avatar, draw_score, score_name
from game.tables.z3r0d4y.strokes import GOLD
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene

_WIDTH, _HEIGHT, _LEAST_ROW, _MOST_ROW = 1460, 604, 32, 56


def story(state: State) -> str:
    bluffs = counted(sum(note.protected for note in state.notes), "protection token")
    how = GAME.endings[state.ended_by or ""]
    return f"{how}\nIt ended in round {state.round}, and the Admin spent {bluffs}."


def hacks_and_scrambles(state: State) -> list[Note]:
    return [note for note in state.notes if note.kind in ("hack", "scramble")]


def scores_height(state: State) -> float:
    return 96 * len(state.players) + 220


def draw_ending(scene: Scene, view: TableView[State], rect: Rect) -> None:
    zoom = min(rect.w / _WIDTH, rect.h / _HEIGHT)
    hacks = len(hacks_and_scrambles(view.state))
    height = min(rect.h / zoom, max(scores_height(view.state), 112 + _MOST_ROW * hacks))
    with scene.within(Rect.around(rect.centre, _WIDTH * zoom, height * zoom), _WIDTH):
        draw_scores(scene, view, Rect(0, 0, 456, height))
        _draw_hacks(scene, view, Rect(480, 0, _WIDTH - 480, height))


def draw_scores(scene: Scene, view: TableView[State], rect: Rect) -> None:
    state, room = view.state, rect.inset(32)
    scene.box(rect, theme.SURFACE, radius=16)
    for index, player in enumerate(sorted(state.players, key=lambda player: -player.score)):
        y, x = room.y + 96 * index, room.x + 88
        draw_avatar(scene, view, player.seat, Rect(room.x, y, 64, 64))
        score = f"{player.score} {score_name(player)}"
        width = scene.text(
            score, (room.right, y + 20), colour=art.INKS[player.seat], align="right", bold=True
        )
        scene.text(view.names[player.seat], (x, y + 20), bold=True, width=room.right - x - width - 12)
        draw_score(scene, player, state.target_score, Rect(x, y + 48, room.right - x, 8))
    y = room.y + 96 * len(state.players) + 12
    scene.text("The credentials", (room.x, y), theme.SMALL, theme.MUTED)
    art.draw_cards(scene, state.credentials, (room.x, y + 24), 117, GOLD, state.credentials)


def _draw_hacks(scene: Scene, view: TableView[State], rect: Rect) -> None:
    notes = hacks_and_scrambles(view.state)
    room = rect.inset(32)
    # If they do not all fit, the honest hacks are the first to go.
    fit = int((room.h - 48) / _LEAST_ROW)
    kept = sorted(sorted(range(len(notes)), key=lambda index: (notes[index].protected, index))[-fit:])
    title = "Every hack, and every bluff" if len(kept) == len(notes) else "The bluffs, and the last hacks"
    scene.box(rect, theme.SURFACE, radius=16)
    scene.text(title if notes else "Nobody hacked", (room.x, room.y + 16), bold=True)
    step = min(_MOST_ROW, (room.h - 48) // max(1, len(kept)))
    for row, index in enumerate(kept):
        draw_note(scene, view, index, Rect(room.x, room.y + 48 + step * row, room.w, step))


def draw_note(scene: Scene, view: TableView[State], index: int, rect: Rect) -> None:
    """One of the `hacks_and_scrambles`, against the credentials of its time. A narrow one takes two lines."""
    note, *_ = later = hacks_and_scrambles(view.state)[index:]
    credentials = next((each.cards for each in later if each.kind == "scramble"), view.state.credentials)
    wide = rect.w > _WIDTH / 2
    first, second = (rect, rect.moved(300, 0)) if wide else rect.rows(2, 0)
    y, size = first.centre[1], theme.SMALL
    scene.text(f"Round {note.round}", (rect.x, y), size, theme.FAINT)
    scene.draw(art.pawn(note.seat), Rect.around((rect.x + 112, y), 22))
    scene.text(view.names[note.seat], (rect.x + 132, y), size, width=160 if wide else 230)
    height, middle = min(second.h - 4, 40, 250 / 0.86 / len(note.cards)), second.centre[1]
    matched = () if note.target else credentials
    art.draw_cards(scene, note.cards, (second.x, middle - height / 2), height, art.PAINTS[note.seat], matched)
    found = f"{note.matches} {'in the pile' if note.target else 'matched'}, {note.amount} paid"
    found = "were the credentials, until a Scramble" if note.matches is None else found
    at = second.x + 260 if wide else rect.right, middle
    scene.text(found, at, size, theme.MUTED, align="left" if wide else "right")
    if note.protected and note.matches is not None:
        change = note.amount - note.matches
        bluff = f"Bluff: {abs(change)} {'more' if change > 0 else 'fewer'}" if change else "Bluff: no change"
        scene.text(bluff, (rect.right, y), size, theme.AMBER, align="right", bold=True)
