"""What the Hacker at the screen knows of each card, and the signs for it that the cards carry."""

from collections.abc import Mapping
from functools import cached_property

from engine.games.z3r0d4y.cards import KEYS
from engine.games.z3r0d4y.deduction import CARDS, belief, clues, possible
from engine.games.z3r0d4y.state import State
from game.tables.memory import TableMemory
from game.tables.z3r0d4y.strokes import GOLD, GREEN, NIGHT, RED, WHITE, Figure, placed
from game.ui.art import drawing
from game.ui.geometry import Rect
from game.ui.icons import ICONS, draw_strokes
from game.ui.pen import Pen, arc
from game.ui.scene import Scene
from game.ui.theme import fixed

_NEXT_MARK = {"": "no", "no": "yes", "yes": "maybe", "maybe": ""}
_MARK_WORDS = {"no": "not a credential", "yes": "a credential", "maybe": "a maybe"}
PAINTS = {"no": RED, "yes": GREEN, "maybe": GOLD}
_FIGURES: dict[str, Figure] = {
    "no": ICONS["close"],
    "yes": ICONS["done"],
    "maybe": [[*arc((12, 7.5), 4.5, 190, 420), (12, 14)], [(12, 20.5)]],
}


@drawing(24)
def sign(pen: Pen, verdict: str, pencilled: bool) -> None:
    """A fact is a coloured disc, and a pencil mark a slip of paper."""
    if pencilled:
        pen.box(pen.area, fixed(WHITE), NIGHT, 1, 5)
    else:
        pen.disc(pen.area.centre, 12, fixed(PAINTS[verdict]), NIGHT, 1)
    draw_strokes(pen, placed(_FIGURES[verdict], 12, 12, 0.7), NIGHT, 2.4)


class Deducing:
    """The seats that have asked for deductions, or for none, whatever the setting says."""

    def __init__(self) -> None:
        self.asked: dict[str, bool] = {}


class Knowledge:
    def __init__(self, state: State, seat: str, memory: TableMemory, *, watched: bool = False) -> None:
        """`state` is as that seat sees it. While it is `watched`, the pencil is put away."""
        self.watched = watched
        self.deduces_unasked = False
        """The setting, which holds at the window but not on somebody else's device."""
        self.state, self.seat, self.memory = state, seat, memory
        self.cards = CARDS if state.setup.advanced else KEYS
        self.clues = clues(state, seat)
        # A Scramble turns the page, and undoing it turns back.
        self._page = f"{seat}:{sum(note.kind == 'scramble' for note in state.notes)}"

    @cached_property
    def sets(self) -> list[str]:
        """The credentials that are still possible."""
        return sorted("".join(sorted(cards)) for cards in possible(belief(self.state, self.seat)))

    def holding(self, card: str) -> int:
        return sum(card in each for each in self.sets)

    @property
    def deduces(self) -> bool:
        return self.memory.deduces and self.memory.kept(Deducing).asked.get(self.seat, self.deduces_unasked)

    def ask_for_deductions(self, wanted: bool) -> None:
        self.memory.kept(Deducing).asked[self.seat] = wanted

    @property
    def marks(self) -> Mapping[str, str]:
        if self.watched:
            return {}
        return {card: mark for card, mark in self.memory.marks.on(self._page).items() if mark in _MARK_WORDS}

    def pencil(self, card: str) -> None:
        if self.watched:
            return
        self.memory.marks.mark(self._page, card, _NEXT_MARK[self.marks.get(card, "")])

    def fact(self, card: str) -> tuple[str, str]:
        """'yes', 'no' or nothing, and the reason. Most puzzles would be solved by the cards seen alone."""
        if not self.memory.deduces:
            return "", ""
        for note in self.clues:
            if note.kind != "hack" and card in note.cards:
                return "no", f"You saw it in a stack in round {note.round}, so it is not a credential."
        if self.deduces and self.holding(card) == 0:
            return "no", "Your notes rule it out."
        if self.deduces and self.holding(card) == len(self.sets):
            return "yes", "Your notes prove it a credential."
        return "", ""

    def about(self, card: str) -> str:
        tries = [note for note in self.clues if note.kind == "hack" and card in note.cards]
        paid = ", ".join(f"{note.amount}{' on the pile' * bool(note.target)}" for note in tries)
        mark = self.marks.get(card)
        parts = (
            self.fact(card)[1],
            paid and f"Your hacks with it paid {paid}.",
            mark and f"You marked it as {_MARK_WORDS[mark]}.",
        )
        return " ".join(filter(None, parts))

    def pencil_name(self, word: str, card: str) -> str:
        """Of a control, as in 'Mark 3: maybe'."""
        return f"{word} {card.upper()}" + (f": {self.marks[card]}" if card in self.marks else "")

    def about_pencil(self, card: str) -> str:
        if self.watched:
            return "Your pencil marks are hidden while others watch. Press Look to use them."
        following = _NEXT_MARK[self.marks.get(card, "")]
        change = f"Mark {card.upper()} as {_MARK_WORDS[following]}" if following else "Rub this mark out"
        return f"{change}. Only you see your pencil marks."

    def draw_signs(self, scene: Scene, card: str, rect: Rect, *, pencil: bool) -> None:
        """On the card's top edge, where neither can be taken for its neighbour's."""
        size = min(rect.w, rect.h) * 0.46
        verdicts = (self.fact(card)[0], False), (self.marks.get(card, "") * pencil, True)
        signs = [sign(verdict, pencilled) for verdict, pencilled in verdicts if verdict]
        for index, art in enumerate(signs):
            x = rect.centre[0] + size * (index - (len(signs) - 1) / 2)
            scene.draw(art, Rect.around((x, rect.y + 4), size))
