"""Zero-Day Attack's table, put together from its parts."""

from functools import partial

from engine.attack import rules
from engine.attack.events import Draw, End
from engine.attack.grid import CELL_BY_NAME
from engine.attack.phases import Phase
from engine.attack.scoring import score
from engine.attack.state import PLAYERS, STALL_TURNS, STALL_WARNING_TURNS, State, opponent
from engine.attack.tiles import HIDDEN
from engine.protocol import Options
from engine.words import counted, sentence
from game.attack import art, ending, targets
from game.attack.board import board_in, draw_cell_names, draw_tiles, draw_tokens, light
from game.attack.hand import Hand
from game.attack.layout import CELL_RECTS
from game.attack.panel import draw_panel, latest_turn
from game.attack.pools import draw_pool
from game.table import Host, Sight, Table
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button_row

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
    def rematch_options(cls, options: Options) -> Options:
        return {**options, "first": opponent(options["first"])}

    def draw(self, scene: Scene) -> None:
        state, hand = self.state, self.hand
        for player in (state.active.player, state.waiting.player):
            draw_pool(scene, state, player, hand, None)
        draw_tiles(scene, state.board)
        self._mark_last_turn(scene)
        if not (hand and hand.token_picked):
            for player in PLAYERS:
                light(scene, score(state, player).path)
        if hand:
            targets.draw_cells(scene, hand)
            targets.draw_routes(scene, hand)
        draw_cell_names(scene)
        draw_tokens(scene, state)
        if hand:
            targets.draw_nodes(scene, hand)
            targets.draw_dragged(scene, hand)
            _shortcuts(scene, hand)
        for player in PLAYERS:
            draw_panel(scene, self.sight, player, self._status(player), self._buttons(player))
        self._strips(scene)

    def draw_thumbnail(self, scene: Scene, rect: Rect) -> None:
        with board_in(scene, rect):
            draw_tiles(scene, self.state.board, line_width=16)
            draw_tokens(scene, self.state)

    def draw_ending(self, scene: Scene, rect: Rect) -> None:
        ending.draw_count(scene, self.sight, rect)

    def ending_story(self) -> str:
        return ending.story(self.sight)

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
        no_discard = rules.refusal(state, end) or rules.discard_refusal(state)
        return [
            Command(
                "Rotate ↻",
                hand.rotate,
                "Turn the picked tile. The wheel does too.",
                ("r",),
                blocked or unpicked,
                "rotate",
            ),
            Command(
                f"Draw ({len(state.deck)})",
                partial(hand.host.act, draw),
                "Take the top tile of the deck, for one action.",
                ("d",),
                blocked or rules.refusal(state, draw),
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
                blocked or rules.refusal(state, end),
                "end",
            ),
        ]

    def _strips(self, scene: Scene) -> None:
        warning = self.warning()
        scene.text(self.prompt(), (14, 20), theme.SMALL + 1, width=_STRIP_WIDTH)
        deck = f"{counted(len(self.state.deck), 'tile')} in the deck"
        scene.text(
            warning or deck,
            (1906, 20),
            theme.SMALL + 1,
            theme.AMBER if warning else theme.MUTED,
            align="right",
            bold=bool(warning),
            width=_STRIP_WIDTH,
        )
        if not self.host and self.state.deck and HIDDEN not in self.state.deck:
            order = "Next in the deck: " + " ".join(map(str, self.state.deck))
            scene.text(order, (1906, 1061), theme.SMALL, theme.MUTED, align="right", width=_STRIP_WIDTH)
        if self.host:
            commands = self.host.commands()
            half = (len(commands) + 1) // 2
            for some, x in (
                (commands[:half], 10),
                (commands[half:], 1910 - 134 * (len(commands) - half) + 8),
            ):
                button_row(scene, some, Rect(x, 1044, 134 * len(some) - 8, 33), size=theme.SMALL + 1, gap=8)

    def warning(self) -> str | None:
        state = self.state
        if state.phase is Phase.ENDGAME:
            return "Final turn! The game ends after it."
        if state.phase is Phase.PLAY and state.turn.quiet and state.turn.quiet_before >= STALL_WARNING_TURNS:
            left = counted(STALL_TURNS - state.turn.quiet_before, "more quiet turn")
            return f"Stalling: {left} will end the game."
        return None

    def prompt(self) -> str:
        hand = self.hand
        if hand is None:
            return ""
        if hand.host.waiting_for:
            return sentence(hand.host.waiting_for)
        if hand.opening_cell is not None:
            return "Now choose a tile to return to the deck."
        if hand.token_picked:
            return "Choose where to move."
        if hand.tile is not None:
            return (
                "Rotate the tile, then choose a cell."
                if hand.fits()
                else "This tile fits nowhere in reach just now."
            )
        if self.state.phase is Phase.SETUP:
            return "Pick a tile to place above or below the centre."
        return "Place a tile, move your token, draw or steal."


def _shortcuts(scene: Scene, hand: Hand) -> None:
    if hand.busy:
        scene.shortcuts["escape"] = hand.put_down
    for key, degrees in (("wheel-down", 90), ("right-click", 90), ("wheel-up", -90), ("shift+r", -90)):
        scene.shortcuts[key] = partial(hand.rotate, degrees)
