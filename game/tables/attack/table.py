"""Zero-Day Attack's table, put together from its parts."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engine.core.events import Event
from engine.core.options import Options
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.state import PLAYERS, State, opponent
from engine.games.attack.tiles import HIDDEN
from game.tables.attack import (
    action_words,
    animation,
    art,
    consequences,
    controls,
    description,
    ending,
    hint_marks,
    last_turn,
    panes,
    previews,
    prompts,
    sheets,
)
from game.tables.attack.board import board_in, draw_tiles, draw_tokens
from game.tables.attack.buttons import action_buttons, draw_shared_commands
from game.tables.attack.cover import COVER
from game.tables.attack.input import Selection
from game.tables.attack.layout import CELL_RECTS, FACING, NODE_CENTRES, PANELS, TRAY, pool_slots
from game.tables.attack.lit_board import draw_board, pointed_at
from game.tables.attack.panels import draw_panel, room_for_notice
from game.tables.attack.piles import draw_piles
from game.tables.attack.pools import draw_pool
from game.tables.attack.previews import Preview
from game.tables.attack.taps import Taps
from game.tables.table import Caution, Table, Wording
from game.tables.table_screen import TableScreen
from game.tables.upright import Choices, Pane
from game.tables.view import Names, TableView
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command

_SOUNDS = {
    "open": "place",
    "place": "place",
    "move": "move",
    "draw": "draw",
    "steal": "steal",
    "discard": "steal",
}
_ORDER_SHOWN = 5


class AttackTable(Table[State]):
    game = GAME
    blurb = "Two players lay tiles to breach the firewall, then slip away along the longest path."
    credit = "By Bradley Momberger, Jonathon Myers, Joshua A.C. Newman and Jonathan Venezian."
    length = "15 to 25 minutes"
    cover = COVER
    curtain = "tiles"
    kinds = action_words.KINDS

    def __init__(self, view: TableView[State], screen: TableScreen | None = None) -> None:
        super().__init__(view, screen)
        self.selection = Selection(self.state, self.legal, screen) if screen else None
        self.taps = Taps(self.state, self.legal, screen) if screen else None
        """Takes its place in the panes."""

    @classmethod
    def colour(cls, name: str) -> Colour:
        return art.INKS[name]

    @classmethod
    def rematch_options(cls, options: Options) -> Options:
        return {**options, "first": opponent(options["first"])}

    def draw(self, scene: Scene) -> None:
        state, selection = self.state, self.selection
        moving = animation.animate(scene, self.view)
        pointed = pointed_at(scene, self, selection)
        preview = previews.preview_if_wanted(scene, state, pointed)
        gains, flat = last_turn.gains(self.view), selection is not None and scene.settings.tabletop
        for player in (state.active.player, state.waiting.player):
            slots = pool_slots(player, len(state.side(player).pool))
            draw_pool(scene, state, player, slots, selection, moving.tile, gains, flat=flat)
        draw_piles(scene, self.view, selection, flat=flat)
        draw_board(scene, self, selection, pointed, moving, plate=previews.plate_rect(preview))
        if selection:
            controls.draw_clashes(scene, selection)
            controls.draw_dragged(scene, selection)
            _shortcuts(scene, selection)
        self._panels(scene, preview, flat)
        if self.hint:
            hint_marks.draw_hint(scene, state, self.hint, selection)
        previews.draw_plate(scene, state, preview)

    def panes(self) -> Sequence[Pane]:
        return panes.panes(self, self._taps_if_to_move)

    def choices(self) -> Choices:
        return panes.choices(self, self._taps_if_to_move)

    def described(self) -> Mapping[str, Sequence[str]]:
        in_use = next((each for each in (self.taps, self.selection) if each and each.busy), self.taps)
        return description.described(self, in_use)

    @property
    def _taps_if_to_move(self) -> Taps | None:
        return self.taps if self.legal else None

    @classmethod
    def wording(cls, action: Event, before: State, names: Names) -> Wording:
        return action_words.wording(action)

    def in_exact_words(self, action: Event) -> str:
        return action_words.exactly(action)

    @classmethod
    def consequences(cls, before: State, after: State, names: Names) -> list[str]:
        return consequences.sentences(before, after, names)

    @property
    def stage(self) -> Rect:
        return TRAY

    @property
    def notice_room(self) -> Rect:
        return hint_marks.room_beside(self.hint)

    def room_about(self, player: str) -> Rect:
        return room_for_notice(player)

    def to_light(self, keys: Sequence[str], wanted: Callable[[Event], bool]) -> Sequence[str]:
        """A piece is no longer lit once it is in hand, nor a cell until the tile fits it."""
        selection = self.selection
        if selection is None or not selection.busy:
            return keys
        if selection.opening_cell is not None:
            return [key for key in keys if key.startswith("tile:")]
        if f"{selection.player}:rotate" in keys:
            early = [f"cell:{CELL_NAMES[cell]}" for cell, fits in selection.fits().items() if not fits]
            keys = [key for key in keys if key not in early]
        held = "token" if selection.token_picked else f"tile:{selection.tile}"
        return [key for key in keys if not key.startswith(("token", "tile:"))] if held in keys else keys

    def spots(self) -> Mapping[str, Point]:
        cells = {name: rect.centre for name, rect in zip(CELL_NAMES, CELL_RECTS, strict=True)}
        return cells | dict(zip(NODE_NAMES, NODE_CENTRES, strict=True))

    def place_names(self) -> Mapping[str, str]:
        return {name: name for name in (*CELL_NAMES, *NODE_NAMES)}

    def way(self, one: str, other: str) -> Sequence[Sequence[Point]]:
        return hint_marks.wire_between(one, other) or super().way(one, other)

    def path_of(self, plan: Sequence[Event]) -> tuple[str, ...]:
        return hint_marks.new_path(self.state, plan)

    def course(self, scene: Scene, action: Event, before: State) -> Sequence[Point]:
        return hint_marks.course(scene, action, before)

    def preview(self, scene: Scene, action: Event) -> None:
        hint_marks.draw_laid(scene, action)

    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None:
        with board_in(scene, rect):
            draw_tiles(scene, self.state.board, line_width=16)
            draw_tokens(scene, self.state)

    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        ending.draw_count(scene, self.view, rect)

    def story_by_the_rules(self) -> str:
        return ending.story(self.view)

    def caution(self, event: Event) -> Caution | None:
        return prompts.caution(self.state, event)

    def sound(self) -> str:
        before = self.view.before
        if before and consequences.is_breach(before, self.state):
            return "alarm"
        return _SOUNDS.get(self.view.last_verb, "tap")

    def facing(self, pointer: Point | None = None) -> int:
        at = (player for player in PLAYERS if pointer and PANELS[player].holds(pointer))
        return FACING[next(at, self.state.active.player)]

    def facing_of(self, player: str) -> int:
        return FACING[player]

    def _buttons(self, player: str) -> list[Command]:
        """Only the mover has any, and a computer only where a person may act for it, as in analysis."""
        selection = self.selection
        if selection is None or player != selection.player or (player in self.view.levels and not self.legal):
            return []
        return action_buttons(selection)

    def _panels(self, scene: Scene, preview: Preview | None, flat: bool) -> None:
        selection = self.selection
        for player in PLAYERS:
            prompt = prompts.prompt(selection) if selection and player == self.state.mover else None
            draw_panel(scene, self, player, prompt, self._buttons(player), preview, flat=flat)
        if self.screen:
            unseen = sheets.unseen_command(self.state, self.screen)
            draw_shared_commands(scene, self.screen, unseen, flat=flat)
        deck = self.state.deck
        if deck and HIDDEN not in deck and not (self.screen and self.screen.commands()):
            order = (
                "Next in the deck: "
                + " ".join(map(str, deck[:_ORDER_SHOWN]))
                + " …" * (len(deck) > _ORDER_SHOWN)
            )
            scene.text(order, (16, 1050), theme.SMALL, theme.MUTED, width=340)


def _shortcuts(scene: Scene, selection: Selection) -> None:
    if selection.busy:
        scene.shortcuts["escape"] = selection.put_down
    if selection.tile is None:
        return
    for key, degrees in (("wheel-down", 90), ("right-click", 90), ("wheel-up", -90), ("shift+r", -90)):
        scene.shortcuts[key] = partial(selection.rotate, degrees)
