"""A player's panel: who they are, how they stand, what they may do or last did, and their buttons."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.games.attack.state import ACTIONS_PER_TURN, Phase, PlayerPhase, State, opponent
from game.tables.attack import art, prompts
from game.tables.attack.action_words import reminder
from game.tables.attack.buttons import owned
from game.tables.attack.last_turn import latest_turn
from game.tables.attack.layout import FACING, PANELS
from game.tables.attack.previews import Preview, path_shown
from game.tables.clock_face import draw_clock
from game.tables.table import Table
from game.tables.view import TableView
from game.ui import theme
from game.ui.art import Art, halo
from game.ui.avatars import avatar
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button

FIGURE = 80
"""The size of a score."""


class _Places(NamedTuple):
    avatar: Rect
    name: Rect
    actions: Rect
    clock: Rect
    score: Rect
    phase: Rect
    note: Rect
    buttons: list[Rect]
    terms: Rect


_UPRIGHT = _Places(
    avatar=Rect(48, 4, 88, 88),
    name=Rect(0, 104, 184, 64),
    actions=Rect(0, 172, 184, 24),
    clock=Rect(8, 212, 168, 56),
    score=Rect(0, 284, 184, 136),
    phase=Rect(0, 436, 184, 40),
    note=Rect(0, 492, 184, 184),
    buttons=[Rect(0, y, 184, 56) for y in (688, 768, 832)],
    terms=Rect(0, 904, 184, 56),
)
_TABLETOP = _Places(
    avatar=Rect(8, 16, 88, 88),
    name=Rect(104, 8, 168, 64),
    actions=Rect(104, 80, 168, 24),
    clock=Rect(280, 8, 136, 56),
    score=Rect(424, 0, 152, 136),
    phase=Rect(424, 144, 152, 40),
    note=Rect(584, 0, 184, 184),
    buttons=[Rect(784, 0, 216, 56), Rect(784, 72, 216, 52), Rect(784, 132, 216, 52)],
    terms=Rect(272, 68, 152, 56),
)


def portrait(view: TableView[State], player: str) -> Art:
    return avatar(view.names[player], art.LINES[player], computer=player in view.levels)


def draw_panel(
    scene: Scene,
    table: Table[State],
    player: str,
    prompt: str | None,
    commands: Sequence[Command],
    preview: Preview | None,
    *,
    flat: bool,
) -> None:
    """On a tabletop it is `flat`: turned to face its player."""
    view, state, places = table.view, table.state, _TABLETOP if flat else _UPRIGHT
    active = state.active.player == player and state.phase is not Phase.OVER and not view.forfeit
    with scene.within(PANELS[player], quarter_turns=FACING[player] * flat):
        if active:
            scene.draw(halo(art.LINES[player], 16, 24), places.avatar.inset(-19))
        scene.draw(portrait(view, player), places.avatar)
        _name(scene, places.name, view, player)
        if active:
            _actions(scene, places.actions, state)
        if player in table.clocks:
            scene.clock(lambda on: draw_clock(on, places.clock, table.clocks[player], art.LINES[player]))
        _score(scene, places.score, state, player, preview)
        _phase(scene, places.phase, player, state.side(player).phase)
        _note(scene, places.note, view, player, prompt, prompts.warning(state) if active or flat else None)
        _terms(scene, places.terms, table, player)
        for command, row in zip(commands, (0, 1, 1, 2), strict=False):
            button(scene, owned(command, player), places.buttons[row], colour=art.INKS[player])


def room_for_notice(player: str) -> Rect:
    """Where their buttons would be, if they were at this screen."""
    first, *_, last = _UPRIGHT.buttons
    return first.union(last).inset(12, 0).moved(*PANELS[player][:2])


def draw_strip(scene: Scene, table: Table[State], player: str, preview: Preview | None, rect: Rect) -> None:
    """The panel in one row, for a phone."""
    view, state, y = table.view, table.state, rect.centre[1]
    face, name = Rect(rect.x, y - 24, 48, 48), Rect(rect.x + 60, y - 26, 186, 28)
    clock, under = Rect(name.right + 4, y - 20, 96, 40), name.moved(0, 26)
    if state.active.player == player and state.phase is not Phase.OVER and not view.forfeit:
        scene.draw(halo(art.LINES[player], 10, 14), face.inset(-12))
        _actions(scene, under._replace(w=72 if state.phase is Phase.SETUP else 138), state)
    else:
        phase = state.side(player).phase.capitalize()
        scene.text(phase, (under.x, under.centre[1]), theme.SMALL, theme.MUTED)
    scene.draw(portrait(view, player), face)
    room = name.w if player in table.clocks else clock.right - name.x
    scene.text(_with_level(view, player), (name.x, name.centre[1]), bold=True, width=room)
    if player in table.clocks:
        scene.clock(lambda on: draw_clock(on, clock, table.clocks[player], art.LINES[player]))
    score = _score_shown(scene, state, player, preview)
    scene.text(score.figure, (rect.right, y), theme.HEADING, score.ink, align="right", bold=True)
    for words, ink, at in ((score.title, theme.MUTED, name), (score.footnote, score.footnote_ink, under)):
        scene.text(words, (rect.right - 60, at.centre[1]), theme.SMALL, ink, align="right")


def _with_level(view: TableView[State], player: str) -> str:
    return view.names[player] + (f" ({view.levels[player]})" if player in view.levels else "")


def _name(scene: Scene, rect: Rect, view: TableView[State], player: str) -> None:
    if level := view.levels.get(player):
        x, y = rect.centre
        scene.text(view.names[player], (x, y - 14), theme.LARGE, align="centre", bold=True, width=rect.w)
        scene.text(level, (x, y + 18), theme.SMALL, theme.MUTED, align="centre", width=rect.w)
    else:
        scene.paragraph(
            view.names[player], rect.inset(0, -8), theme.LARGE, align="centre", bold=True, middle=True
        )


def _actions(scene: Scene, rect: Rect, state: State) -> None:
    """A dot for each action that is left."""
    (x, y), player = rect.centre, state.active.player
    if state.phase is Phase.SETUP:
        scene.text("to open", (x, y), theme.SMALL, art.INKS[player], align="centre", bold=True)
        return
    scene.text("to move", (x + 6, y), theme.SMALL, art.INKS[player], align="right", bold=True)
    for index in range(ACTIONS_PER_TURN):
        fill = art.LINES[player] if index < state.turn.actions_left else None
        scene.disc((x + 28 + 26 * index, y), 10, fill, art.LINES[player])


class _ScoreShown(NamedTuple):
    title: str
    figure: str
    ink: Colour
    footnote: str
    footnote_ink: Colour


def _score_shown(scene: Scene, state: State, player: str, preview: Preview | None) -> _ScoreShown:
    """While an action is pointed at, it shows what would follow. A path in prospect is dim."""
    now, was_in_prospect = path_shown(state, player, scene.settings)
    (own, purple, _), in_prospect = path_shown(preview.after if preview else state, player, scene.settings)
    title, ink = ("In prospect", theme.FAINT) if in_prospect else ("Score", theme.STARK)
    if own != now.own and in_prospect == was_in_prospect:
        title, ink = f"From {now.own} to", theme.AMBER
    if in_prospect:
        return _ScoreShown(title, str(own), ink, "no score yet", theme.MUTED)
    return _ScoreShown(title, str(own), ink, f"+{purple} purple", theme.PURPLE)


def _score(scene: Scene, rect: Rect, state: State, player: str, preview: Preview | None) -> None:
    score, x = _score_shown(scene, state, player, preview), rect.centre[0]
    scene.keep_clear(rect)
    scene.text(score.title, (x, rect.y + 12), theme.SMALL, theme.MUTED, align="centre")
    scene.text(score.figure, (x, rect.centre[1]), FIGURE, score.ink, align="centre", bold=True)
    scene.text(score.footnote, (x, rect.bottom - 12), theme.SMALL, score.footnote_ink, align="centre")


def _phase(scene: Scene, rect: Rect, player: str, phase: PlayerPhase) -> None:
    x, y = rect.centre
    scene.draw(art.token(player, phase, scene.settings.patterns), Rect.around((x - 36, y), 36))
    scene.text(phase.capitalize(), (x - 10, y), theme.SMALL, theme.MUTED)


def _note(
    scene: Scene, rect: Rect, view: TableView[State], player: str, prompt: str | None, warning: str | None
) -> None:
    """The prompt, for the player to move. Otherwise, what they last did."""
    turn = latest_turn(view, player)
    if warning or prompt or turn:
        scene.keep_clear(rect)
    if warning:
        end = scene.paragraph(warning, rect, theme.SMALL, theme.AMBER, align="centre", bold=True)
        rect = Rect(rect.x, end + 4, rect.w, rect.bottom - end - 4)
    if prompt:
        scene.paragraph(prompt, rect, align="centre", middle=True)
    elif turn:
        lines = [reminder(past.action) for past in turn[-ACTIONS_PER_TURN:]]
        if view.out_of_time == player:
            lines[-1] = "ran out of time"
        x, y = rect.centre[0], rect.centre[1] - 14 * len(lines)
        title = "Last turn" if turn[0].turns_ago else "This turn"
        scene.text(title, (x, y), theme.SMALL, theme.MUTED, align="centre", bold=True)
        for index, line in enumerate(lines, 1):
            scene.text(line, (x, y + 28 * index), theme.SMALL, theme.MUTED, align="centre", width=rect.w)


def terms(table: Table[State], player: str) -> list[str]:
    """What is at stake. In a series, each player reads their own wins first."""
    lines = ["Rated game"] * table.view.rated
    if series := table.series:
        lines.append(f"Best of {series.best_of}: {series.wins[player]}–{series.wins[opponent(player)]}")
    return lines


def _terms(scene: Scene, rect: Rect, table: Table[State], player: str) -> None:
    lines = terms(table, player)
    for index, line in enumerate(lines):
        at = (rect.centre[0], rect.centre[1] + 28 * (index - (len(lines) - 1) / 2))
        scene.text(line, at, theme.SMALL, align="centre", bold=True, width=rect.w)
