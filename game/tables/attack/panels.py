"""A player's panel: who they are, how they stand, what they did, and their buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.attack.rules.scoring import score
from engine.games.attack.state import ACTIONS_PER_TURN, Phase, PlayerPhase, State, opponent
from engine.games.attack.tiles import BLUE, RED
from game.store.series import Standing
from game.tables.attack import art
from game.tables.attack.action_words import reminder
from game.tables.attack.layout import PANELS
from game.tables.clock_face import draw_clock
from game.tables.table import Table
from game.tables.view import RecentAction, TableView
from game.ui import theme
from game.ui.art import translucent
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button


class _Places(NamedTuple):
    whole: Rect
    name: Rect
    status: Rect
    phases: Rect
    score: Rect
    buttons: list[Rect]
    past: Rect
    series: Rect
    clock: Rect = Rect(0, 0, 0, 0)


_UPRIGHT = _Places(
    whole=Rect(0, 0, 194, 1000),
    name=Rect(8, 8, 178, 130),
    status=Rect(8, 140, 178, 64),
    phases=Rect(26, 226, 150, 114),
    score=Rect(8, 360, 178, 130),
    buttons=Rect(12, 520, 170, 270).rows(4, 10),
    past=Rect(16, 812, 166, 110),
    series=Rect(8, 928, 178, 60),
)
_UPRIGHT_WITH_CLOCK = _UPRIGHT._replace(
    name=Rect(8, 8, 178, 104),
    clock=Rect(12, 118, 170, 64),
    status=Rect(8, 192, 178, 64),
    phases=Rect(26, 268, 150, 108),
    score=Rect(8, 382, 178, 124),
)

_TABLETOP = _Places(
    whole=Rect(0, 0, 1000, 194),
    name=Rect(10, 36, 196, 84),
    status=Rect(10, 120, 196, 64),
    phases=Rect(208, 40, 130, 118),
    score=Rect(330, 38, 110, 120),
    buttons=Rect(444, 38, 546, 120).grid(6, 2, 6),
    past=Rect(448, 160, 540, 28),
    series=Rect(210, 160, 228, 28),
)
_TABLETOP_WITH_CLOCK = _TABLETOP._replace(
    name=Rect(10, 33, 196, 60),
    status=Rect(10, 93, 196, 28),
    clock=Rect(12, 125, 186, 60),
    past=Rect(448, 160, 434, 28),
)
_TABLETOP_PAUSE = Rect(886, 161, 104, 28)
FACING = {BLUE: 1, RED: 3}
"""The quarter turns that make text face a player at their end of a tabletop."""


def draw_tabletop_line(scene: Scene, player: str, text: str, warning: str | None) -> None:
    with scene.within(PANELS[player], quarter_turns=FACING[player]):
        scene.text(text, (16, 20), theme.SMALL + 1, width=480)
        scene.text(
            warning or "", (986, 20), theme.SMALL + 1, theme.AMBER, align="right", bold=True, width=480
        )


def draw_panel(
    scene: Scene, table: Table[State], player: str, status: str, commands: Sequence[Command]
) -> None:
    """It lies on its side in tabletop mode, unless it has no buttons and so is only being watched."""
    flat = scene.settings.tabletop and bool(commands)
    view, state, ink, face = table.view, table.state, art.INKS[player], table.clocks.get(player)
    plain, clocked = (_TABLETOP, _TABLETOP_WITH_CLOCK) if flat else (_UPRIGHT, _UPRIGHT_WITH_CLOCK)
    places = clocked if face else plain
    rects = iter(places.buttons)
    active = state.active.player == player and state.phase is not Phase.OVER
    with scene.within(PANELS[player], quarter_turns=FACING[player] * flat):
        fill = theme.mix(theme.SURFACE, ink, 0.05) if active else theme.SURFACE
        outline = art.LINES[player] if active else theme.mix(theme.SURFACE, ink, 0.2)
        scene.box(places.whole, fill, outline, width=3 if active else 2, radius=14)
        _name(scene, places.name, view, player)
        if face:
            draw_clock(scene, places.clock, face, art.LINES[player])
        if table.series:
            _series(scene, places.series, table.series, player)
        _status(scene, places.status, state, player, status, active)
        _phases(scene, places.phases, player, state.side(player).phase)
        _score(scene, places.score, state, player)
        for command in commands:
            button(
                scene,
                command._replace(key=f"{player}:{command.key or command.label.lower()}"),
                _TABLETOP_PAUSE if command.label == "Pause" else next(rects),
                colour=ink,
                size=theme.SMALL + 1 if flat else theme.BODY,
            )
        _last_turn(scene, places.past, latest_turn(view, player), late=view.out_of_time == player)


def latest_turn(view: TableView[State], player: str) -> list[RecentAction[State]]:
    own = [past for past in view.recent() if past.action.actor == player]
    return [past for past in reversed(own) if past.turns_ago == own[0].turns_ago]


def _name(scene: Scene, rect: Rect, view: TableView[State], player: str) -> None:
    if level := view.levels.get(player):
        at = (rect.centre[0], rect.bottom - 12)
        scene.text(f"computer, {level}", at, theme.SMALL, theme.MUTED, align="centre")
        rect = rect._replace(h=rect.h - 24)
    scene.paragraph(view.names[player], rect, 35, art.INKS[player], align="centre", bold=True, middle=True)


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


def _status(scene: Scene, rect: Rect, state: State, player: str, status: str, active: bool) -> None:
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
            picture if now else translucent(picture, 0.3), Rect.around((row.x + 16, row.centre[1]), 30)
        )
        ink = art.INKS[player] if now else theme.FAINT
        scene.text(phase.capitalize(), (row.x + 42, row.centre[1]), theme.BODY - 1, ink, bold=now)


def _score(scene: Scene, rect: Rect, state: State, player: str) -> None:
    own, purple, _ = score(state, player)
    scene.text(
        str(own),
        (rect.centre[0], rect.y + rect.h * 0.37),
        rect.h * 0.66,
        theme.STARK,
        align="centre",
        bold=True,
    )
    scene.text(
        f"+{purple} purple", (rect.centre[0], rect.bottom - 14), theme.SMALL + 1, theme.PURPLE, align="centre"
    )


def _last_turn(scene: Scene, rect: Rect, turn: list[RecentAction[State]], *, late: bool) -> None:
    if not turn:
        return
    title = "Last turn" if turn[0].turns_ago else "This turn"
    lines = [reminder(past.action) for past in turn[-ACTIONS_PER_TURN:]]
    if late:
        lines[-1] = "ran out of time"
    scene.text(title, (rect.x, rect.y + 14), theme.SMALL, theme.MUTED, bold=True)
    if rect.w > 2 * rect.h:
        scene.text(", ".join(lines), (rect.x + 100, rect.y + 14), theme.SMALL, width=rect.w - 100)
    else:
        for index, line in enumerate(lines):
            scene.text(line, (rect.x, rect.y + 44 + 28 * index), theme.SMALL + 1, width=rect.w)
