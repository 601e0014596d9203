"""Zero-Day Attack's table, put together from its parts."""

from functools import partial

from engine.core.events import Event
from engine.core.options import Options
from engine.core.words import counted
from engine.games.attack.events import Draw, End
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_BY_NAME
from engine.games.attack.rules.actions import discard_refusal
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import PLAYERS, Phase, State, both_opened, opponent
from engine.games.attack.tiles import HIDDEN
from game.tables.attack import advice, art, ending, hints, motion, targets
from game.tables.attack.board import board_in, draw_cell_names, draw_tiles, draw_tokens, light
from game.tables.attack.hand import Hand
from game.tables.attack.layout import CELL_RECTS, PANELS
from game.tables.attack.panel import FACING, draw_panel, draw_tabletop_line, latest_turn
from game.tables.attack.pools import draw_pool
from game.tables.table import Caution, Host, Privacy, Sight, Table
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
    blurb = "Two players lay tiles to breach the firewall, then slip away along the longest path."
    credit = "By Bradley Momberger, Jonathon Myers, Joshua A.C. Newman and Jonathan Venezian."
    curtain = "tiles"

    def __init__(self, sight: Sight[State], host: Host | None = None) -> None:
        super().__init__(sight, host)
        self.hand = Hand(self.state, host) if host else None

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
        state, hand = self.state, self.hand
        moving = motion.animate(scene, self.sight)
        for player in (state.active.player, state.waiting.player):
            draw_pool(scene, state, player, hand, moving.tile)
        draw_tiles(scene, state.board, without=moving.cell)
        self._mark_last_turn(scene)
        if not (hand and hand.token_picked):
            for player in PLAYERS:
                light(scene, score(state, player).path)
        if hand:
            targets.draw_cells(scene, hand)
            targets.draw_routes(scene, hand)
        draw_cell_names(scene, state)
        draw_tokens(scene, state, lifted=moving.token)
        if hand:
            targets.draw_nodes(scene, hand)
            targets.draw_clashes(scene, hand)
            targets.draw_dragged(scene, hand)
            _shortcuts(scene, hand)
        self._panels(scene)
        if self.hint:
            hints.draw_hint(scene, state, self.hint)

    def in_words(self, action: Event) -> str:
        return hints.in_words(action)

    @property
    def notice_room(self) -> Rect:
        return hints.room_beside(self.hint)

    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None:
        with board_in(scene, rect):
            draw_tiles(scene, self.state.board, line_width=16)
            draw_tokens(scene, self.state)

    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        ending.draw_count(scene, self.sight, rect)

    def ending_story(self) -> str:
        return ending.story(self.sight)

    def caution(self, event: Event) -> Caution | None:
        return advice.caution(self.state, event)

    def sound(self) -> str:
        before, past = self.sight.before, self.sight.past
        if before and motion.is_breach(before, self.state):
            return "alarm"
        return _SOUNDS.get(past[0].text.split()[0], "tap") if past else "tap"

    def facing(self, pointer: Point | None = None) -> int:
        at = (player for player in PLAYERS if pointer and PANELS[player].holds(pointer))
        return FACING[next(at, self.state.active.player)]

    def _mark_last_turn(self, scene: Scene) -> None:
        player = self.state.waiting.player
        for heard in latest_turn(self.sight.past, player):
            verb, *words = heard.text.split()
            if verb in ("open", "place"):
                scene.box(
                    CELL_RECTS[CELL_BY_NAME[words[1]]].inset(3), None, theme.faded(art.LINES[player], 0.55)
                )

    def _status(self, player: str) -> str:
        if self.state.phase is Phase.OVER:
            return "game over"
        if player != self.state.active.player:
            return "waiting"
        return {Phase.SETUP: "to open", Phase.ENDGAME: "final turn"}.get(self.state.phase, "to move")

    def _buttons(self, player: str) -> list[Command]:
        hand, state = self.hand, self.state
        if hand is None:
            return []
        blocked = hand.host.waiting_for or (None if player == hand.player else f"it is {hand.player}'s turn")
        unpicked = "pick one of your tiles first" if hand.tile is None else None
        draw, end = Draw(hand.player), End(hand.player)
        no_discard = GAME.refusal(state, end) or discard_refusal(state)
        return [
            Command(
                "Rotate ↻",
                hand.rotate,
                "Turn the picked tile. The wheel does too.",
                ("r",),
                blocked or unpicked,
                "rotate",
                repeats=True,
            ),
            Command(
                f"Draw ({len(state.deck)})",
                partial(hand.host.act, draw),
                "Take the top tile of the deck, for one action.",
                ("d",),
                blocked or GAME.refusal(state, draw),
                "draw",
            ),
            Command(
                "Discard",
                hand.discard,
                "Put the picked tile out of the game, for one action.",
                ("x",),
                blocked or no_discard or unpicked,
            ),
            Command(
                "End turn",
                partial(hand.host.act, end),
                "Give up what is left of this turn.",
                ("e",),
                blocked or GAME.refusal(state, end),
                "end",
            ),
        ]

    def _shared_commands(self, player: str | None = None) -> list[Command]:
        if self.host is None:
            return []
        show = partial(self.host.show, advice.unseen_sheet(self.state))
        unseen = Command("Unseen", show, "Look at the tiles that are still to come.", ("t",))
        commands = list(self.host.commands(player))
        return [*commands[:-2], unseen, *commands[-2:]]

    def _panels(self, scene: Scene) -> None:
        hand, warning = self.hand, advice.warning(self.state)
        flat = hand is not None and scene.settings.tabletop
        for player in PLAYERS:
            shared = self._shared_commands(player) if flat else []
            draw_panel(scene, self.sight, player, self._status(player), self._buttons(player) + shared)
            if hand and flat:
                draw_tabletop_line(scene, player, advice.prompt(hand) * (player == hand.player), warning)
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
        if hand:
            scene.text(advice.prompt(hand), (14, 20), theme.SMALL + 1, width=_STRIP_WIDTH)
            command_bar(scene, self._shared_commands())
        elif deck and HIDDEN not in deck:
            order = "Next in the deck: " + " ".join(map(str, deck))
            scene.text(order, (1906, 1061), theme.SMALL, theme.MUTED, align="right", width=_STRIP_WIDTH)


def _shortcuts(scene: Scene, hand: Hand) -> None:
    if hand.busy:
        scene.shortcuts["escape"] = hand.put_down
    for key, degrees in (("wheel-down", 90), ("right-click", 90), ("wheel-up", -90), ("shift+r", -90)):
        scene.shortcuts[key] = partial(hand.rotate, degrees)
