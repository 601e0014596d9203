"""A player's panel: who they are, how they stand, what they did, and their buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.attack.rules.scoring import score
from engine.games.attack.state import ACTIONS_PER_TURN, Phase, PlayerPhase, State
from engine.games.attack.tiles import BLUE, RED
from game.tables.attack import art
from game.tables.attack.action_words import reminder
from game.tables.attack.layout import PANELS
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


_UPRIGHT = _Places(
    whole=Rect(0, 0, 194, 1000),
    name=Rect(8, 8, 178, 130),
    status=Rect(8, 140, 178, 64),
    phases=Rect(26, 226, 150, 114),
    score=Rect(8, 360, 178, 130),
    buttons=Rect(12, 520, 170, 270).rows(4, 10),
    past=Rect(16, 830, 166, 110),
)


_TABLETOP = _Places(
    whole=Rect(0, 0, 1000, 194),
    name=Rect(10, 36, 196, 84),
    status=Rect(10, 120, 196, 64),
    phases=Rect(208, 50, 130, 126),
    score=Rect(330, 46, 110, 130),
    buttons=Rect(444, 38, 546, 120).grid(5, 2, 6),
    past=Rect(448, 160, 540, 28),
)
FACING = {BLUE: 1, RED: 3}
"""The quarter turns that make text face a player at their end of a tabletop."""


def draw_tabletop_line(scene: Scene, player: str, text: str, warning: str | None) -> None:
    with scene.within(PANELS[player], quarter_turns=FACING[player]):
        scene.text(text, (16, 20), theme.SMALL + 1, width=480)
        scene.text(
            warning or "", (986, 20), theme.SMALL + 1, theme.AMBER, align="right", bold=True, width=480
        )


def draw_panel(
    scene: Scene, view: TableView[State], player: str, status: str, commands: Sequence[Command]
) -> None:
    """It lies on its side in tabletop mode, unless it has no buttons and so is only being watched."""
    flat = scene.settings.tabletop and bool(commands)
    state, places, ink = view.state, _TABLETOP if flat else _UPRIGHT, art.INKS[player]
    active = state.active.player == player and state.phase is not Phase.OVER
    with scene.within(PANELS[player], quarter_turns=FACING[player] * flat):
        fill = theme.mix(theme.SURFACE, ink, 0.05) if active else theme.SURFACE
        outline = art.LINES[player] if active else theme.mix(theme.SURFACE, ink, 0.2)
        scene.box(places.whole, fill, outline, width=3 if active else 2, radius=14)
        scene.paragraph(view.names[player], places.name, 35, ink, align="centre", bold=True, middle=True)
        _status(scene, places.status, state, player, status, active)
        _phases(scene, places.phases, player, state.side(player).phase)
        _score(scene, places.score, state, player)
        for command, rect in zip(commands, places.buttons, strict=False):
            button(
                scene,
                command._replace(key=f"{player}:{command.key or command.label.lower()}"),
                rect,
                colour=ink,
                size=theme.SMALL + 1 if flat else theme.BODY,
            )
        _last_turn(scene, places.past, latest_turn(view, player))


def latest_turn(view: TableView[State], player: str) -> list[RecentAction[State]]:
    own = [past for past in view.recent() if past.action.actor == player]
    return [past for past in reversed(own) if past.turns_ago == own[0].turns_ago]


def _status(scene: Scene, rect: Rect, state: State, player: str, status: str, active: bool) -> None:
    x, colour = rect.centre[0], art.LINES[player]
    scene.text(
        status,
        (x, rect.y + 14),
        theme.BODY,
        theme.TEXT if active else theme.FAINT,
        align="centre",
        bold=active,
        width=rect.w,
    )
    if state.phase in (Phase.PLAY, Phase.ENDGAME):
        for index in range(ACTIONS_PER_TURN):
            left = active and index < state.turn.actions_left
            scene.disc(
                (x - 19 + 38 * index, rect.y + 50),
                13,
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
        theme.WHITE,
        align="centre",
        bold=True,
    )
    scene.text(
        f"+{purple} purple", (rect.centre[0], rect.bottom - 14), theme.SMALL + 1, theme.PURPLE, align="centre"
    )


def _last_turn(scene: Scene, rect: Rect, turn: list[RecentAction[State]]) -> None:
    if not turn:
        return
    title = "Last turn" if turn[0].turns_ago else "This turn"
    lines = [reminder(past.action) for past in turn[-ACTIONS_PER_TURN:]]
    scene.text(title, (rect.x, rect.y + 14), theme.SMALL, theme.MUTED, bold=True)
    if rect.w > 2 * rect.h:
        scene.text(", ".join(lines), (rect.x + 100, rect.y + 14), theme.SMALL)
    else:
        for index, line in enumerate(lines):
            scene.text(line, (rect.x, rect.y + 44 + 28 * index), theme.SMALL + 1, width=rect.w)
