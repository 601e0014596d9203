"""A player's panel: who they are, how they stand, and their buttons. And the note above their pool."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.attack.rules.scoring import score
from engine.games.attack.state import ACTIONS_PER_TURN, Phase, PlayerPhase, State, opponent
from engine.games.attack.tiles import BLUE, PURPLE, RED
from game.library.records.standing import Standing
from game.tables.attack import art
from game.tables.attack.action_words import reminder
from game.tables.attack.furniture import name_board, processor
from game.tables.attack.last_turn import latest_turn
from game.tables.attack.layout import FACING, NOTES, PANELS
from game.tables.attack.previews import Preview
from game.tables.clock_face import draw_clock
from game.tables.table import Table
from game.tables.view import TableView
from game.ui import theme
from game.ui.art import translucent
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button

_CALLS = {BLUE: theme.fixed(0x0B69B8), RED: theme.fixed(0xC81434)}
"""Behind the prompt."""
_WARNING, _TABLETOP_WARNING = Rect(1498, 5, 412, 30), Rect(500, 4, 490, 26)


class _Places(NamedTuple):
    whole: Rect
    name: Rect
    status: Rect
    phases: Rect
    score: Rect
    buttons: list[Rect]
    series: Rect
    clock: Rect = Rect(0, 0, 0, 0)


_UPRIGHT = _Places(
    whole=Rect(0, 0, 194, 1000),
    name=Rect(8, 8, 178, 130),
    status=Rect(8, 166, 178, 64),
    phases=Rect(20, 440, 156, 150),
    score=Rect(12, 260, 170, 160),
    buttons=Rect(12, 618, 170, 290).rows(4, 10),
    series=Rect(8, 928, 178, 60),
)
_UPRIGHT_WITH_CLOCK = _UPRIGHT._replace(
    clock=Rect(12, 158, 170, 64),
    status=Rect(8, 230, 178, 64),
    score=Rect(12, 308, 170, 140),
    phases=Rect(20, 460, 156, 144),
)
_TABLETOP = _Places(
    whole=Rect(0, 0, 1000, 194),
    name=Rect(8, 8, 196, 92),
    status=Rect(8, 116, 196, 64),
    phases=Rect(210, 40, 132, 144),
    score=Rect(346, 40, 144, 140),
    buttons=Rect(500, 32, 490, 155).grid(4, 3, 4),
    series=Rect(226, 6, 228, 28),
)
_TABLETOP_WITH_CLOCK = _TABLETOP._replace(
    name=Rect(8, 8, 196, 82), status=Rect(8, 95, 196, 28), clock=Rect(12, 126, 186, 60)
)


def draw_warning(scene: Scene, warning: str, *, flat: bool) -> None:
    """Once above the table, or once in front of each player."""
    if not flat:
        _warning(scene, _WARNING, warning)
    for player in PANELS if flat else ():
        with scene.within(PANELS[player], quarter_turns=FACING[player]):
            _warning(scene, _TABLETOP_WARNING, warning)


def _warning(scene: Scene, rect: Rect, warning: str) -> None:
    scene.box(rect, theme.AMBER, radius=8)
    scene.text(
        warning, rect.centre, theme.SMALL, theme.BACKGROUND, align="centre", bold=True, width=rect.w - 8
    )
    scene.keep_clear(rect)


def draw_note(scene: Scene, view: TableView[State], player: str, prompt: str | None, *, flat: bool) -> None:
    """The prompt, for the player to move. Otherwise, what they last did."""
    rect, turn = NOTES[player], latest_turn(view, player)
    if not (prompt or turn):
        return
    scene.keep_clear(rect)
    scene.box(rect.moved(2, 4), theme.faded(art.BLACK, 0.3), radius=14)
    fill, outline = (_CALLS[player], art.PALE[player]) if prompt else (theme.SURFACE, theme.OUTLINE)
    scene.box(rect, fill, outline, radius=14)
    with scene.within(rect, quarter_turns=FACING[player] * flat):
        room = Rect(0, 0, *((rect.h, rect.w) if flat else (rect.w, rect.h))).inset(8)
        if prompt:
            scene.paragraph(prompt, room, theme.BODY + 2, art.WHITE, align="centre", bold=True, middle=True)
            return
        lines = [reminder(past.action) for past in turn[-ACTIONS_PER_TURN:]]
        if view.out_of_time == player:
            lines[-1] = "ran out of time"
        x, y = room.centre[0], room.centre[1] - 17 * len(lines)
        title = "Last turn" if turn[0].turns_ago else "This turn"
        scene.text(title, (x, y), theme.SMALL, art.INKS[player], align="centre", bold=True)
        for index, line in enumerate(lines, 1):
            scene.text(line, (x, y + 34 * index), theme.BODY, align="centre", width=room.w + 10)


def draw_panel(
    scene: Scene, table: Table[State], player: str, commands: Sequence[Command], preview: Preview | None
) -> None:
    """It lies on its side in tabletop mode, unless the table is only being watched."""
    flat = scene.settings.tabletop and table.screen is not None
    view, state, ink, face = table.view, table.state, art.INKS[player], table.clocks.get(player)
    plain, clocked = (_TABLETOP, _TABLETOP_WITH_CLOCK) if flat else (_UPRIGHT, _UPRIGHT_WITH_CLOCK)
    places = clocked if face else plain
    active = state.active.player == player and state.phase is not Phase.OVER
    scene.box(PANELS[player].moved(2, 4), theme.faded(art.BLACK, 0.3), radius=14)
    with scene.within(PANELS[player], quarter_turns=FACING[player] * flat):
        outline = art.LINES[player] if active else theme.OUTLINE
        scene.box(places.whole, theme.SURFACE, outline, width=3 if active else 2, radius=14)
        _name(scene, places.name, view, player)
        if face:
            scene.clock(lambda on: draw_clock(on, places.clock, table.clocks[player], art.LINES[player]))
        if table.series:
            _series(scene, places.series, table.series, player)
        _status(scene, places.status, state, player, active)
        _phases(scene, places.phases, player, state.side(player).phase)
        _score(scene, places.score, state, player, preview)
        if player in view.levels and not commands:
            room = places.buttons[0].union(places.buttons[-1])
            scene.draw(processor(art.NEON[player]), Rect.around(room.centre, 160))
        spots = places.buttons
        if len(commands) > len(spots):  # On a tabletop, Pause makes the last row longer.
            spots = [*spots[:-4], *spots[-4].union(spots[-1]).columns(len(commands) - len(spots) + 4, 4)]
        for index, command in enumerate(commands):
            button(
                scene,
                command._replace(key=f"{player}:{command.key or command.label.lower()}"),
                spots[index],
                colour=ink,
                size=theme.SMALL + 1 if flat else theme.BODY,
            )


def _name(scene: Scene, rect: Rect, view: TableView[State], player: str) -> None:
    scene.draw(name_board(art.NEON[player]), rect)
    words = rect.inset(10, 0)
    if level := view.levels.get(player):
        at = (rect.centre[0], rect.bottom - 16)
        scene.text(f"computer, {level}", at, theme.SMALL, art.WHITE, align="centre", width=rect.w)
        words = words._replace(h=rect.h - 24)
    scene.paragraph(view.names[player], words, 35, art.WHITE, align="centre", bold=True, middle=True)


def _series(scene: Scene, rect: Rect, series: Standing, player: str) -> None:
    """Each player reads their own wins first."""
    x, score = rect.centre[0], f"{series.wins[player]}–{series.wins[opponent(player)]}"
    if rect.h < 2 * theme.BODY:
        scene.text(
            f"Best of {series.best_of}:  {score}", rect.centre, theme.SMALL + 1, align="centre", bold=True
        )
        return
    scene.text(f"Series {score}", (x, rect.y + 16), theme.BODY + 2, align="centre", bold=True)
    words = f"game {series.number}, best of {series.best_of}"
    scene.text(words, (x, rect.y + 46), theme.SMALL, theme.MUTED, align="centre")


def _status(scene: Scene, rect: Rect, state: State, player: str, active: bool) -> None:
    status = {Phase.SETUP: "to open", Phase.ENDGAME: "final turn"}.get(state.phase, "to move")
    if not active:
        status = "game over" if state.phase is Phase.OVER else "waiting"
    x, colour = rect.centre[0], art.LINES[player]
    counting = state.phase in (Phase.PLAY, Phase.ENDGAME)
    beside = counting and rect.h < 2 * theme.BODY
    scene.text(
        status,
        (x - 34 * beside, rect.y + 14),
        theme.BODY,
        theme.TEXT if active else theme.FAINT,
        align="centre",
        bold=active,
        width=rect.w,
    )
    if counting:
        for index in range(ACTIONS_PER_TURN):
            left = active and index < state.turn.actions_left
            scene.disc(
                (x + 48 + 28 * index, rect.y + 14) if beside else (x - 19 + 38 * index, rect.y + 50),
                11 if beside else 13,
                colour if left else None,
                colour if left else theme.OUTLINE,
            )


def _phases(scene: Scene, rect: Rect, player: str, reached: PlayerPhase) -> None:
    for phase, row in zip(PlayerPhase, rect.rows(len(PlayerPhase), 0), strict=True):
        picture = art.token(player, phase, scene.settings.patterns)
        now = phase is reached
        scene.draw(
            picture if now else translucent(picture, 0.3), Rect.around((row.x + 22, row.centre[1]), 44)
        )
        ink = art.INKS[player] if now else theme.FAINT
        scene.text(phase.capitalize(), (row.x + 52, row.centre[1]), theme.BODY - 1, ink, bold=now)


def _score(scene: Scene, rect: Rect, state: State, player: str, preview: Preview | None) -> None:
    """A lit display. While an action is pointed at, it shows the score that would follow."""
    now = score(state, player)
    own, purple, _ = score(preview.after, player) if preview else now
    x, ink = rect.centre[0], art.GOLD if own != now.own else art.WHITE
    scene.box(
        rect, art.BLACK, art.GOLD if preview else theme.mix(art.BLACK, art.NEON[player], 0.5), radius=12
    )
    title = f"from {now.own} to" if own != now.own else "would stay" if preview else "path"
    scene.keep_clear(rect)
    scene.text(title, (x, rect.y + 20), theme.SMALL, art.PRINT, align="centre")
    scene.text(str(own), (x, rect.centre[1]), rect.h - 76, ink, align="centre", bold=True)
    scene.text(f"+{purple} purple", (x, rect.bottom - 20), theme.SMALL + 1, art.PALE[PURPLE], align="centre")
