"""Zero-Day Attack's table, put together from its parts."""

from collections.abc import Mapping, Sequence
from functools import partial

from engine.core.events import Event
from engine.core.options import Options
from engine.core.words import counted
from engine.games.attack.events import Draw, End, Laying
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.rules.actions import discard_refusal
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import PLAYERS, Phase, State, both_opened, opponent
from engine.games.attack.tiles import HIDDEN
from game.tables.attack import (
    action_words,
    animation,
    art,
    consequences,
    controls,
    ending,
    hint_marks,
    prompts,
    sheets,
)
from game.tables.attack.board import board_in, draw_cell_names, draw_tiles, draw_tokens, light
from game.tables.attack.input import Selection
from game.tables.attack.layout import CELL_RECTS, NODE_CENTRES, PANELS
from game.tables.attack.panels import FACING, draw_panel, draw_tabletop_line, latest_turn
from game.tables.attack.pools import draw_pool
from game.tables.table import Caution, Host, Privacy, Table, Wording
from game.tables.view import Names, TableView
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, command_bar

_SOUNDS = {
    "open": "place",
    "place": "place",
    "move": "move",
    "draw": "draw",
    "steal": "steal",
    "discard": "steal",
}
_STRIP_WIDTH = 515
"""The room above and below the panels that no token on the firewall can reach."""


class AttackTable(Table[State]):
    game = GAME
    blurb = "Two players lay tiles to breach the firewall, then slip away along the longest path."
    credit = "By Bradley Momberger, Jonathon Myers, Joshua A.C. Newman and Jonathan Venezian."
    curtain = "tiles"

    def __init__(self, view: TableView[State], host: Host | None = None) -> None:
        super().__init__(view, host)
        self.selection = Selection(self.state, self.legal, host) if host else None

    @classmethod
    def colour(cls, name: str) -> Colour:
        return art.INKS[name]

    @classmethod
    def privacy(cls, seen: State, player: str) -> Privacy:
        return Privacy.PUBLIC if both_opened(seen) else Privacy.SECRET

    @classmethod
    def rematch_options(cls, options: Options) -> Options:
        return {**options, "first": opponent(options["first"])}

    def draw(self, scene: Scene) -> None:
        state, selection = self.state, self.selection
        moving = animation.animate(scene, self.view)
        for player in (state.active.player, state.waiting.player):
            draw_pool(scene, state, player, selection, moving.tile)
        draw_tiles(scene, state.board, without=moving.cell)
        self._mark_last_turn(scene)
        if not (selection and selection.token_picked):
            for player in PLAYERS:
                light(scene, score(state, player).path)
        if selection:
            controls.draw_cells(scene, selection)
            controls.draw_routes(scene, selection)
        draw_cell_names(scene, state)
        draw_tokens(scene, state, lifted=moving.token)
        if selection:
            controls.draw_nodes(scene, selection)
            controls.draw_clashes(scene, selection)
            controls.draw_dragged(scene, selection)
            _shortcuts(scene, selection)
        self._panels(scene)
        if self.hint:
            hint_marks.draw_hint(scene, state, self.hint)

    @classmethod
    def wording(cls, action: Event, before: State, names: Names) -> Wording:
        return action_words.wording(action)

    @classmethod
    def consequences(cls, before: State, after: State, names: Names) -> list[str]:
        return consequences.sentences(before, after, names)

    @property
    def notice_room(self) -> Rect:
        return hint_marks.room_beside(self.hint)

    def spots(self) -> Mapping[str, Point]:
        cells = {name: rect.centre for name, rect in zip(CELL_NAMES, CELL_RECTS, strict=True)}
        return cells | dict(zip(NODE_NAMES, NODE_CENTRES, strict=True))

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

    def ending_story(self) -> str:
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

    def _mark_last_turn(self, scene: Scene) -> None:
        player = self.state.waiting.player
        for past in latest_turn(self.view, player):
            if isinstance(past.action, Laying):
                scene.box(CELL_RECTS[past.action.cell].inset(3), None, theme.faded(art.LINES[player], 0.55))

    def _status(self, player: str) -> str:
        if self.state.phase is Phase.OVER:
            return "game over"
        if player != self.state.active.player:
            return "waiting"
        return {Phase.SETUP: "to open", Phase.ENDGAME: "final turn"}.get(self.state.phase, "to move")

    def _buttons(self, player: str) -> list[Command]:
        selection, state = self.selection, self.state
        if selection is None:
            return []
        blocked = selection.host.waiting_for or (
            None if player == selection.player else f"it is {selection.player}'s turn"
        )
        unpicked = "pick one of your tiles first" if selection.tile is None else None
        draw, end = Draw(selection.player), End(selection.player)
        no_discard = GAME.refusal(state, end) or discard_refusal(state)
        return [
            Command(
                "Rotate ↻",
                selection.rotate,
                "Turn the picked tile. The wheel does too.",
                ("r",),
                blocked or unpicked,
                "rotate",
                repeats=True,
            ),
            Command(
                f"Draw ({len(state.deck)})",
                partial(selection.host.act, draw),
                "Take the top tile of the deck, for one action.",
                ("d",),
                blocked or GAME.refusal(state, draw),
                "draw",
            ),
            Command(
                "Discard",
                selection.discard,
                "Put the picked tile out of the game, for one action.",
                ("x",),
                blocked or no_discard or unpicked,
            ),
            Command(
                "End turn",
                partial(selection.host.act, end),
                "Give up what is left of this turn.",
                ("e",),
                blocked or GAME.refusal(state, end),
                "end",
            ),
        ]

    def _shared_commands(self, player: str | None = None) -> list[Command]:
        if self.host is None:
            return []
        show = partial(self.host.show, sheets.unseen_sheet(self.state))
        unseen = Command("Unseen", show, "Look at the tiles that are still to come.", ("t",))
        commands = list(self.host.commands(player))
        return [*commands[:-2], unseen, *commands[-2:]]

    def _panels(self, scene: Scene) -> None:
        selection, warning = self.selection, prompts.warning(self.state)
        flat = selection is not None and scene.settings.tabletop
        for player in PLAYERS:
            shared = self._shared_commands(player) if flat else []
            draw_panel(scene, self, player, self._status(player), self._buttons(player) + shared)
            if selection and flat:
                draw_tabletop_line(
                    scene, player, prompts.prompt(selection) * (player == selection.player), warning
                )
        if flat:
            return
        deck = self.state.deck
        corner = warning or f"{counted(len(deck), 'tile')} in the deck"
        scene.text(
            corner,
            (1906, 20),
            theme.SMALL + 1,
            theme.AMBER if warning else theme.MUTED,
            align="right",
            bold=bool(warning),
            width=_STRIP_WIDTH,
        )
        if selection:
            scene.text(prompts.prompt(selection), (14, 20), theme.SMALL + 1, width=_STRIP_WIDTH)
            command_bar(scene, self._shared_commands())
        if deck and HIDDEN not in deck and not (self.host and self.host.commands()):
            order = "Next in the deck: " + " ".join(map(str, deck))
            scene.text(order, (14, 1061), theme.SMALL, theme.MUTED, width=_STRIP_WIDTH)


def _shortcuts(scene: Scene, selection: Selection) -> None:
    if selection.busy:
        scene.shortcuts["escape"] = selection.put_down
    if selection.tile is None:
        return
    for key, degrees in (("wheel-down", 90), ("right-click", 90), ("wheel-up", -90), ("shift+r", -90)):
        scene.shortcuts[key] = partial(selection.rotate, degrees)
