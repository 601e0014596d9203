"""The table on an upright phone: the same parts, one under another, with what the decision needs first."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from engine.core.events import Event
from engine.games.z3r0d4y.cards import ADMIN, KEYS
from engine.games.z3r0d4y.state import Phase, Player, State
from game.tables.picker import Picker
from game.tables.table_screen import Sheet
from game.tables.upright import GAP, INSIDE, MARGIN, THUMB, WIDTH, Pane
from game.tables.view import TableView
from game.tables.z3r0d4y import art, board, ending, hack_panel, notebook, operations, viruses, worksheet
from game.tables.z3r0d4y.cards import draw_hand
from game.tables.z3r0d4y.consequences import fresh_result, headline
from game.tables.z3r0d4y.icons import ICONS, about_icon, icon
from game.tables.z3r0d4y.initiative_track import ROW_GAP, draw_track
from game.tables.z3r0d4y.knowledge import Knowledge
from game.tables.z3r0d4y.layout import TRACK, cell_rects, city_size
from game.tables.z3r0d4y.panels import draw_panel
from game.tables.z3r0d4y.recent import lately
from game.tables.z3r0d4y.scroller import LINE, Item, draw_lines, lines_of
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import button, spotlight

_TILE_WIDTH, _TILE_SHAPE = 138, 1.27
"""The narrowest tile that holds a district's name, and how much taller it must then be."""
_PANEL, _ADMINS_PANEL, _HACK, _CLUE, _ENDING_NOTE, _ICON = 116, 136, 360, 40, 88, 48

_MOST_LATELY = 8

_AT_REST = ("hand", "notebook", "lately", "players", "track", "city", "operations", "viruses", "notes")
_FOR_DECISION = {
    Phase.CREDENTIALS: ("hand",),
    Phase.SCRAMBLE: ("hand", "notebook", "notes"),
    Phase.TOKENS: ("city", "operations"),
    Phase.START: ("viruses", "lately", "track"),
    Phase.OPERATE: ("hand", "operations", "track", "lately"),
    Phase.SHELL: ("hand", "operations"),
    Phase.SCAN: ("city",),
    Phase.PURGE: ("viruses",),
    Phase.TRAVEL: ("city", "lately", "operations"),
    Phase.LANDED: ("track", "viruses", "city", "operations"),
    Phase.SLUM: ("viruses",),
    Phase.KEYS: ("hand", "notebook", "notes"),
    Phase.PROTECT: ("notebook", "players", "notes"),
}
"""Every other decision is made on the track."""


def _grid(count: int, columns: int, room: Rect, gap: float = GAP) -> list[Rect]:
    return room.grid(columns, ceil(count / columns), gap)[:count]


def _grid_height(count: int, columns: int, gap: float = GAP) -> float:
    return ceil(count / columns) * (THUMB + gap) - gap


def legend() -> Sheet:
    """Each icon with its meaning, which the wide table keeps in a tooltip."""
    meanings = {name: lines_of([Item(about_icon(name), None, theme.TEXT)], INSIDE - _ICON) for name in ICONS}

    def draw(scene: Scene, room: Rect) -> None:
        room = room.inset(MARGIN, 0)
        for name, lines in meanings.items():
            scene.draw(icon(name), Rect(room.x + 4, room.y, LINE, LINE))
            draw_lines(scene, lines, room.moved(_ICON, 0))
            room = room.moved(0, LINE * len(lines) + 2 * GAP)

    return Sheet("Icons", WIDTH, sum(LINE * len(lines) + 2 * GAP for lines in meanings.values()), draw)


class Panes:
    def __init__(
        self,
        view: TableView[State],
        picker: Picker,
        hint: Event | None,
        known: Knowledge | None,
        toggle: Callable[[str], None] | None,
    ) -> None:
        self.view, self.state, self.picker = view, view.state, picker
        self.hint, self.known, self.toggle = hint, known, toggle
        self.me = next((each for each in view.state.players if each.seat == view.seat), None)

    def in_order(self, *, city_first: bool, track_first: bool) -> list[Pane]:
        state, me = self.state, self.me
        parts = {
            "hand": self._hand(),
            "notebook": self._notebook(),
            "track": [self._pane("Initiative track", 2 * TRACK.h + ROW_GAP, self._draw_track)],
            "city": [self._city()],
            "operations": [self._operations()],
            "viruses": [self._viruses()],
            "lately": self._lately(),
            "players": [self._players("Players", [each for each in state.players if each is not me])],
            "notes": [self._words("Hacks and peeks", notebook.notes(self.view, self.known))]
            * bool(state.notes),
        }
        if state.ended_by:
            return self._ending() + [
                pane for name in ("track", "city", "operations", "viruses") for pane in parts[name]
            ]
        standing = f"Round {state.round}, {state.target_score} to win"
        head = [self._players(standing, [me])] if me else [parts.pop("players")[0]._replace(title=standing)]
        city = parts.pop("city") if city_first else []
        track = parts.pop("track") if track_first else []
        rest = [pane for name in self._order() for pane in parts.get(name, ())]
        return [*head, *track, *city, *self._news(), *rest]

    def _order(self) -> list[str]:
        state, order = self.state, list(_AT_REST)
        if self.known and not self.known.clues:
            order.sort(key=lambda name: name == "notebook")
        if state.mover != self.view.seat:
            return order
        first = _FOR_DECISION.get(state.phase, ("track",))
        if self._installing:
            first = ("hand", "viruses", "notebook")
        elif state.phase is Phase.LANDED and fresh_result(self.view):
            first = ("track", "notebook")
        return list(dict.fromkeys((*first, *order)))

    @property
    def _installing(self) -> bool:
        """Whether a virus is chosen, and waits for its key."""
        return "install" in self.picker.pressed

    def _pane(
        self, title: str, height: float, draw: Callable[[Scene, Rect], None], margin: float = MARGIN
    ) -> Pane:
        """With a margin round it, and the hint's next press marked if it has that."""

        def draw_and_mark(scene: Scene, rect: Rect) -> None:
            before = set(scene.controls)
            draw(scene, rect.inset(margin, GAP))
            own = scene.controls.keys() - before
            scene.lit += [scene.controls[key].rect for key in self.picker.next if key in own]
            for key in own.intersection(self.picker.next_presses(lambda action: action == self.hint)[:1]):
                spotlight(scene, scene.rect_of(key), scene.controls[key].outline)

        return Pane(title, height + 2 * GAP, draw_and_mark)

    def _words(self, title: str, items: Sequence[Item]) -> Pane:
        lines = lines_of(items, INSIDE)
        return self._pane(title, LINE * len(lines), lambda scene, room: draw_lines(scene, lines, room))

    def _players(self, title: str, players: Sequence[Player]) -> Pane:
        heights = [_ADMINS_PANEL if each is self.me and each.seat == ADMIN else _PANEL for each in players]

        def draw(scene: Scene, room: Rect) -> None:
            for player, height in zip(players, heights, strict=True):
                draw_panel(scene, self.view, player, room._replace(h=height), self.picker, small_parts=False)
                room = room.moved(0, height + GAP)

        return self._pane(title, sum(heights) + GAP * (len(heights) - 1), draw)

    def _news(self) -> list[Pane]:
        """A hack or a Deny, or else what this seat must not miss: a peek, or a lost turn."""
        view, state = self.view, self.state
        if result := fresh_result(view):
            draw = lambda scene, room: hack_panel.draw_result(scene, view, result, room)  # noqa: E731
            return [self._pane(f"The {'hack' if result.kind == 'hack' else 'Deny'}", _HACK, draw)]
        if hack_panel.hacking(state) and not self.toggle:
            return [
                self._pane("The hack", _HACK, lambda scene, room: hack_panel.draw_attempt(scene, view, room))
            ]
        failed = any(each.kind == "failed" and each.seat == view.seat for each in state.news)
        words = headline(view) if failed or view.seat in state.unread else ""
        return [self._words("Just now", [Item(words, None, theme.AMBER)])] if words else []

    def _lately(self) -> list[Pane]:
        items = lately(self.view, _MOST_LATELY)
        if items and not self._news() and (words := headline(self.view)):
            items.append(Item(words, None, theme.AMBER))
        return [self._words("Lately", items)] if items else []

    def _hand(self) -> list[Pane]:
        """A Hacker's keys are there only while one can be used. Otherwise the notebook stands for them."""
        state, me = self.state, self.me
        if me and me.seat == ADMIN and state.pile:
            title, count, columns, gap = "Your pile", len(state.pile), 7 if len(state.pile) <= 7 else 6, GAP
        elif me and (self.toggle or self._installing):
            # There is room over each key for its signs.
            title, count, columns, gap = "Your keys", len(KEYS), 5, 18
        else:
            return []

        def draw(scene: Scene, room: Rect) -> None:
            places = _grid(count, columns, room._replace(y=room.y + gap - GAP, h=height), gap)
            draw_hand(scene, state, me, places, self.picker, self.known, self.toggle)

        height = _grid_height(count, columns, gap)
        return [self._pane(title, height + gap - GAP, draw)]

    def _notebook(self) -> list[Pane]:
        view, known, hackers = self.view, self.known, self.state.hackers
        if known:
            clues = worksheet.own_notes(known) if known.memory.deduces else []
            sheet = self._pane("Your notes", _CLUE * (len(clues) + 1), partial(self._draw_clues, known))
            return [sheet] * bool(clues) + [self._pencil_marks(known)]
        if view.seat != ADMIN or not self.state.notes:
            return []

        def draw(scene: Scene, room: Rect) -> None:
            for hacker, rect in zip(hackers, room.rows(len(hackers), 0), strict=True):
                notebook.draw_closeness(scene, view, hacker.seat, rect, self.picker)

        return [self._pane("What the Hackers know", THUMB * len(hackers), draw)]

    def _draw_clues(self, known: Knowledge, scene: Scene, room: Rect) -> None:
        clues, picked = worksheet.own_notes(known), self.state.draft if self.toggle else ()
        heads = Rect(room.x + 92, room.y, room.w - 172, 30).columns(len(KEYS), 4)
        for key, head in zip(KEYS, heads, strict=True):
            ink = art.INKS[known.seat] if key in picked else theme.MUTED
            scene.text(key, head.centre, theme.SMALL, ink, align="centre", bold=key in picked)
        starts = [(room.x, room.y + _CLUE * (row + 1.5)) for row in range(len(clues))]
        worksheet.draw_clues(scene, known, clues, picked, heads, starts)

    def _pencil_marks(self, known: Knowledge) -> Pane:
        count, columns = len(known.cards), ceil(len(known.cards) / 2)
        lines, height = lines_of(notebook.deductions(known), INSIDE), _grid_height(count, columns)
        offered = known.memory.deduces and bool(known.clues)

        def draw(scene: Scene, room: Rect) -> None:
            for card, place in zip(known.cards, _grid(count, columns, room._replace(h=height)), strict=True):
                x, y = place.centre
                face, slip = Rect(x - 39, y - 23, 40, 50), Rect(x + 5, y - 15, 34, 34)
                notebook.draw_mark(scene, known, card, place, face, slip)
            if offered:
                below = Rect(room.x, room.y + height + GAP, room.w, THUMB)
                button(scene, notebook.deducing(known), below)
                draw_lines(scene, lines, below.moved(0, THUMB + GAP))

        return self._pane("Pencil marks", height + offered * (THUMB + 2 * GAP + LINE * len(lines)), draw)

    def _draw_track(self, scene: Scene, room: Rect) -> None:
        draw_track(scene, self.view, room, self.picker, rows=2)

    def _city(self) -> Pane:
        """A city of one's own components may be wider than the phone."""
        layout = self.state.layout
        columns, rows = city_size(layout)
        # Unplaced tokens wait in the corner, which a tile may otherwise fill.
        top = 40 * any(cell is None for _, cell in self.state.tokens)

        def draw(scene: Scene, room: Rect) -> None:
            rects = cell_rects(layout, room._replace(y=room.y + top, h=room.h - top), _TILE_SHAPE)
            board.draw_city(scene, self.view, room.inset(MARGIN, 0), rects, self.picker, self.hint)

        pane = self._pane("City", top + ceil(rows * _TILE_WIDTH * _TILE_SHAPE) + 2, draw, margin=0)
        width = max(WIDTH, columns * _TILE_WIDTH + 2)
        return pane._replace(width=width, focus=(width / 2, pane.height / 2))

    def _operations(self) -> Pane:
        rows = max(1, len(self.state.row))
        return self._pane(
            "Operations",
            operations.full_height(rows),
            lambda scene, room: operations.draw_operations(scene, self.state, room, self.picker, rows),
        )

    def _viruses(self) -> Pane:
        return self._pane(
            "Viruses",
            viruses.full_height(self.state),
            lambda scene, room: viruses.draw_viruses(scene, self.view, room, self.picker),
        )

    def _ending(self) -> list[Pane]:
        view, count = self.view, len(ending.hacks_and_scrambles(self.state))

        def draw_hacks(scene: Scene, room: Rect) -> None:
            for index, rect in enumerate(room.rows(count, 0)):
                ending.draw_note(scene, view, index, rect.inset(0, 6))

        return [
            self._pane(
                "Scores",
                ending.scores_height(self.state),
                lambda scene, room: ending.draw_scores(scene, view, room),
            ),
            *[self._pane("Every hack, and every bluff", _ENDING_NOTE * count, draw_hacks)] * bool(count),
        ]
