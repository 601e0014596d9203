"""z3r0d4y's table, put together from its parts."""

from collections.abc import Iterator, Mapping, Sequence

from engine.core.events import Event
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import TASKS, Phase, State
from game.tables.picker import PickingTable, PressPath
from game.tables.table import Caution, Host, Privacy, Wording
from game.tables.view import Names, TableView
from game.tables.z3r0d4y import action_words, art, board, cards, consequences, ending, prompts
from game.tables.z3r0d4y.consequences import fresh_hacks, headline
from game.tables.z3r0d4y.controls import buttons
from game.tables.z3r0d4y.initiative_track import draw_track
from game.tables.z3r0d4y.input import paths
from game.tables.z3r0d4y.layout import BUTTONS, NOTEBOOK, PROMPT, cell_rects
from game.tables.z3r0d4y.panels import draw_panels
from game.tables.z3r0d4y.sheets import Notebook
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, command_bar

_SECRET = (Phase.CREDENTIALS, Phase.OPERATE, *TASKS, Phase.KEYS, Phase.PROTECT)
_SOUNDS = {
    "stack": "place", "place": "place", "install": "place", "resolve": "success", "deny": "steal",
    "move": "move", "jump": "move", "jack-in": "move", "use": "draw", "rest": "draw",
}  # fmt: skip
_READING_SECONDS = 1.2
_SMALL_STEP_SECONDS = 0.15


class Z3r0d4yTable(PickingTable[State]):
    game = GAME
    blurb = "One Admin races to patch the Central, while up to three rival Hackers deduce its credentials."
    credit = "By Tomoki Motohashi, published by Takoashi Games."
    small_print = (
        "The rulebook's pictures are lost: the layouts, the initiative tiles and most N tables "
        "are our reconstruction, not the published game's."
    )
    curtain = "secrets"

    def __init__(self, view: TableView[State], host: Host | None = None) -> None:
        super().__init__(view, host)
        state = self.state
        self._hacked = bool(fresh_hacks(view))
        self._failed = any(each.kind == "failed" for each in state.news)
        self.settles_at += _READING_SECONDS * (self._hacked or self._failed)
        if state.draft and state.phase is not Phase.PROTECT:
            self.pause = _SMALL_STEP_SECONDS

    def paths(self) -> Iterator[PressPath]:
        return paths(self.state, self.legal)

    @classmethod
    def colour(cls, name: str) -> Colour:
        return art.INKS[name]

    @classmethod
    def privacy(cls, seen: State, player: str) -> Privacy:
        return Privacy.SECRET if seen.phase in _SECRET or player in seen.unread else Privacy.PUBLIC

    def draw(self, scene: Scene) -> None:
        view, host, picker = self.view, self.host, self.picker
        draw_track(scene, view, picker)
        draw_panels(scene, view, picker)
        board.draw_city(scene, view, picker)
        cards.draw_operations(scene, self.state, picker)
        cards.draw_viruses(scene, view, picker)
        cards.draw_cards_in_use(scene, view, picker)
        scene.paragraph(
            headline(view),
            PROMPT._replace(y=PROMPT.y - 14, h=54),
            theme.BODY - 2,
            theme.AMBER,
            align="centre",
            middle=True,
        )
        scene.paragraph(
            self.asking or prompts.prompt(view),
            PROMPT._replace(y=PROMPT.y + 40, h=38),
            theme.BODY - 2,
            align="centre",
            middle=True,
        )
        if host:
            self.draw_buttons(scene, buttons(self.state, picker, host), BUTTONS, 260)
            command_bar(scene, host.commands())
            notebook = Command(
                "Notebook",
                lambda: host.show(Notebook(view).sheet()),
                "Read the hacks and peeks so far.",
                ("n",),
            )
            button(scene, notebook, NOTEBOOK, size=theme.SMALL + 1)

    @classmethod
    def wording(cls, action: Event, before: State, names: Names) -> Wording:
        return action_words.wording(action, before)

    @classmethod
    def consequences(cls, before: State, after: State, names: Names) -> list[str]:
        return consequences.sentences(before, after, names)

    @property
    def notice_room(self) -> Rect:
        return PROMPT.moved(0, -4)

    def spots(self) -> Mapping[str, Point]:
        return {cell: rect.centre for cell, rect in cell_rects(self.state.layout).items()}

    def course(self, scene: Scene, action: Event, before: State) -> Sequence[Point]:
        spots, here = self.spots(), before.player(action.actor).cell
        if cell := getattr(action, "cell", None):
            return [spots[each] for each in (here, cell) if each]
        keys = [f"{field}:{getattr(action, field, '')}" for field in ("card", "operation", "virus", "spot")]
        pieces = [scene.rect_of(key).centre for key in keys if key in scene.controls]
        return pieces[:2] or ([spots[here]] if here else [])

    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None:
        board.draw_sketch(scene, self.state, rect)

    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        ending.draw_ending(scene, self.view, rect)

    def ending_story(self) -> str:
        return ending.story(self.state)

    def caution(self, event: Event) -> Caution | None:
        return prompts.caution(self.state, self.legal, event)

    def sound(self) -> str:
        if self._hacked:
            return "alarm"
        return "refuse" if self._failed else _SOUNDS.get(self.view.last_verb, "tap")
