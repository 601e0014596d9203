"""Ways past an error in something that the table does by itself, and so would do again on going back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from engine.ai.advice import dice_for
from engine.checks.crash_replay import ADVISE, INTERJECT, PLAY, Attempt
from engine.core.events import Event
from engine.errors import IllegalActionError
from engine.live.pauses import set_holding, standing_answer
from engine.live.talk import TeamTalk
from engine.match.match import Match
from engine.match.steps import steps_from
from engine.match.tags import PERSON
from engine.match.view import movers_view
from game.library.open_save import OpenSave
from game.screens.playing.screen import PlayScreen
from game.shell.routes import Routes
from game.ui.widgets import Command


def recovery_commands(app: Routes, open_save: OpenSave, attempts: Sequence[Attempt]) -> Iterator[Command]:
    if not attempts:
        return
    match, (task, seat, action, *_) = open_save.match, attempts[0]
    if match.seat(seat) == PERSON:
        if task == PLAY and action == standing_answer(match, match.history.current):
            tip = f"Go on, and ask {match.name(seat)} about Events again."
            yield Command("Stop holding", partial(_stop_holding, app, open_save, seat), tip, key="release")
    elif task == INTERJECT or (task == PLAY and seat != match.to_move):
        tip = "Go on. Until you leave the table, the computer plays nothing out of turn."
        yield Command("In turn only", partial(_in_turn_only, app, open_save), tip, key="in-turn")
    elif task in (ADVISE, PLAY):
        tip = "Take one action at random for the computer, and go on from there."
        yield Command("Random action", partial(_act_at_random, app, open_save, action), tip, key="act")


def _stop_holding(app: Routes, open_save: OpenSave, seat: str) -> None:
    set_holding(open_save.match, seat, False)
    app.play(open_save)


def _in_turn_only(app: Routes, open_save: OpenSave) -> None:
    app.play(open_save)
    if isinstance(app.screen, PlayScreen) and (computers := app.screen.live.computers):
        computers.thinker.interjects = False


def _act_at_random(app: Routes, open_save: OpenSave, failed: Event | None) -> None:
    open_save.match.play(random_action(open_save.match, failed))
    app.play(open_save)


def random_action(match: Match, failed: Event | None = None) -> Event:
    """One that the rules can carry out, and that needs no person's agreement."""
    view, talk, history = movers_view(match), TeamTalk(match), match.history
    for action in dice_for(view).sample(view.legal, len(view.legal)):
        if action != failed and not talk.must_ask(action):
            with suppress(Exception):  # The fault may lie in many actions, and has its report.
                steps_from(match.game, history, history.current, action, match.tags.get("seed"))
                return action
    raise IllegalActionError("the computer has no other action that it can take here")
