"""The table on an upright phone: the other player above the board, and the seat's own tiles under it."""

from functools import partial
from math import ceil

from engine.core.words import sentence
from engine.games.attack.events import Laying
from engine.games.attack.state import PLAYERS, Phase, State, opponent
from game.tables.attack import action_words, ending, hint_marks, last_turn, piles, prompts, sheets
from game.tables.attack.animation import InTransit
from game.tables.attack.board import board_in
from game.tables.attack.buttons import action_buttons
from game.tables.attack.layout import CELL_RECTS, POOL_SLOTS
from game.tables.attack.lit_board import draw_board, pointed_at
from game.tables.attack.panels import draw_strip, terms
from game.tables.attack.pools import draw_pool
from game.tables.attack.previews import preview_if_wanted
from game.tables.attack.taps import BOARD_SCALE, CONFIRM, Taps
from game.tables.table import Table
from game.tables.upright import INSIDE, MARGIN, WIDTH, Choices, Pane
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, spotlight

_STRIP, _TILE, _ROW = 60, 80, 108
"""A row has room under its tiles for a tab."""
_COLUMNS = 6


def panes(table: Table[State], taps: Taps | None) -> list[Pane]:
    view = table.view
    near = view.seat if view.seat in PLAYERS else PLAYERS[0]
    if outcome := table.game.outcome(table.state):
        first = next(iter(outcome.winners), near)
        return [_path(table, player) for player in (first, opponent(first))]
    found = [
        _player(table, taps, opponent(near), piles.discards_of(view), pool_first=False),
        Pane("Board", WIDTH, partial(_draw_board, table, taps), titled=False),
        _player(table, taps, near, piles.deck_of(table.state), pool_first=True),
    ]
    if lines := terms(table, near):
        found.append(Pane("At stake", 32, partial(_draw_line, " · ".join(lines)), titled=False))
    return found


def _path(table: Table[State], player: str) -> Pane:
    def draw(scene: Scene, rect: Rect) -> None:
        ending.draw_path(scene, table.view, player, rect.inset(0, 8))

    return Pane(f"{player.capitalize()}'s path", WIDTH + ending.HEADER + 16, draw, titled=False)


def _draw_line(words: str, scene: Scene, rect: Rect) -> None:
    scene.text(words, rect.centre, theme.SMALL, theme.MUTED, align="centre", width=rect.w)


def _player(
    table: Table[State], taps: Taps | None, player: str, pile: piles.Pile | None, *, pool_first: bool
) -> Pane:
    """Their tiles lie next to the board, with one of the piles at the end of the first row."""
    state = table.state
    pool = state.side(player).pool
    count = max(len(pool), POOL_SLOTS) + bool(pile)
    rows, pitch = ceil(count / _COLUMNS), (INSIDE - _TILE) / (_COLUMNS - 1)

    def draw(scene: Scene, rect: Rect) -> None:
        room = rect.inset(MARGIN, 0)
        strip = room._replace(y=room.bottom - _STRIP if pool_first else room.y, h=_STRIP)
        top = (room.y if pool_first else strip.bottom) + 4
        preview = preview_if_wanted(scene, state, pointed_at(scene, table, taps))
        draw_strip(scene, table, player, preview, strip)
        slots = [
            Rect(room.x + index % _COLUMNS * pitch, top + index // _COLUMNS * _ROW, _TILE, _TILE)
            for index in range(count)
        ]
        pile_slot = slots.pop(_COLUMNS - 1) if pile else None
        draw_pool(scene, state, player, slots, taps, None, last_turn.gains(table.view), flat=False)
        places = {f"tile:{tile}": slot for tile, slot in zip(pool, slots, strict=False)}
        if pile and pile_slot:
            place = places[pile.name.lower()] = pile_slot
            piles.draw_top(scene, pile, place)
            size = f"{'Deck' if pile.name == 'Deck' else 'Out'} {pile.size}"
            scene.text(size, (place.centre[0], place.bottom + 13), theme.SMALL, theme.MUTED, align="centre")
        if taps and "deck" in places and state.phase is not Phase.SETUP:
            piles.offer_deck(scene, taps, places["deck"])
        for key in hint_marks.parts_of(table.hint) if table.hint else ():
            if key in places:
                spotlight(scene, places[key])

    return Pane(player.capitalize(), _STRIP + rows * _ROW + 2, draw, titled=False)


def _draw_board(table: Table[State], taps: Taps | None, scene: Scene, rect: Rect) -> None:
    hint = table.hint
    with board_in(scene, rect):
        draw_board(scene, table, taps, pointed_at(scene, table, taps), InTransit(), scale=BOARD_SCALE)
        # A tile that is being tried on the hint's cell must not be seen through the hint's own.
        if hint and not (taps and isinstance(hint, Laying) and hint.cell in taps.fits()):
            hint_marks.mark_board(scene, table.state, hint)
        if isinstance(hint, Laying):
            spotlight(scene, CELL_RECTS[hint.cell].inset(4))


def choices(table: Table[State], taps: Taps | None) -> Choices:
    state, screen = table.state, table.screen
    if state.phase is Phase.OVER or table.view.forfeit:
        return Choices(table.ending_story())
    unseen = [sheets.unseen_command(state, screen, INSIDE)] if screen else []
    if taps is None:
        prompt, commands = sentence(screen.waiting_for) if screen and screen.waiting_for else "", unseen
    else:
        prompt, commands = (
            prompts.tap_prompt(taps),
            _commands(table, taps) + unseen * (not (taps.busy or table.hint)),
        )
    words = " ".join(filter(None, (prompts.warning(state), prompt)))
    return Choices(words, [command for command in commands if not command.refusal])


def _commands(table: Table[State], taps: Taps) -> list[Command]:
    rotate, draw, discard, end = action_buttons(taps)
    hint, commands = table.hint, [] if taps.aimed else [discard] if taps.busy else [draw, end]
    if taps.tile is not None and (taps.cell is None or len(taps.fitting_angles(taps.cell)) > 1):
        commands.insert(0, rotate._replace(tip=""))
    if taps.aimed:
        commands.append(Command(action_words.order(taps.aimed), taps.confirm, key=CONFIRM, primary=True))
    elif hint and hint in taps.legal and not taps.busy:
        commands.append(Command("Try the hint", partial(taps.choose, hint), key="try-hint", primary=True))
    return [Command("Cancel", taps.put_down, shortcuts=("escape",), icon="close")] * taps.busy + commands
