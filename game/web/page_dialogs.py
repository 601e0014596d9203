"""What a page asks, or shows on top of the table. The browser lays these out, to fit its own screen."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple, Protocol

from engine.core.events import Event
from engine.live import intents
from engine.live.seats import same_person
from engine.live.shared_screen import SharedScreen
from engine.match.match import Match
from game.screens.playing import commands
from game.screens.score_words import score_in_words
from game.study.lessons_and_rulebook import pages
from game.tables.accounts import deed
from game.tables.table import Caution, Table
from game.tables.table_screen import Sheet
from game.ui.scene import Action
from game.ui.widgets import Command
from game.web.snapshot import Section

_ENDING = (1800, 740)


class Card(NamedTuple):
    title: str
    sections: Sequence[Section] = ()
    commands: Sequence[Command] = ()
    """Each closes the card first."""
    sheet: Sheet | None = None
    closable: bool = True
    lasts: bool = False
    """Whether it stays open while the game moves on."""
    pending: Event | None = None
    """The action that it asks about."""
    wide_only: bool = False
    """Whether an upright page has all this already."""


class Seated(Protocol):
    match: Match
    shared: SharedScreen
    table: Table[Any]
    seat: str

    def open(self, card: Card) -> None: ...

    def act(self, *events: Event) -> None: ...


def _saying(*lines: str) -> list[Section]:
    return [Section("", tuple(filter(None, lines)))]


def question(title: str, words: str, answer: str, go: Action) -> Card:
    return Card(title, _saying(words), [Command(answer, go, key="confirm", primary=True)])


def caution_card(event: Event, caution: Caution, go: Action) -> Card:
    return question(*caution, go)._replace(pending=event)


def ending_words(page: Seated) -> list[str]:
    series = page.table.series
    score = (
        f"Game {series.number} of {series.best_of}: {score_in_words(page.match, series)}." if series else ""
    )
    return [*filter(None, (*page.table.ending_story().splitlines(), score))]


def result_card(page: Seated) -> Card:
    sheet = Sheet("", *_ENDING, page.table.draw_ending)
    return Card(page.match.result(), _saying(*ending_words(page)), sheet=sheet, wide_only=True)


def clocks_in_words(table: Table[Any]) -> tuple[str, ...]:
    return tuple(f"{table.view.names[seat]}: {face.digits}" for seat, face in table.clocks.items())


def called_for(page: Seated) -> Card | None:
    """What the game itself puts on top: a pause, or a takeback that this seat must answer."""
    view, match, send = page.shared.view, page.match, partial(page.shared.send, None)
    if view.paused:
        go_on = Command("Go on", partial(send, intents.Pause(False)), key="go-on", primary=True)
        words = _saying("The table is covered while the clocks stand still.", *clocks_in_words(page.table))
        return Card("Paused", words, [go_on] * len(page.shared.seats), closable=False)
    asked = view.question.waiting_for if view.question and page.shared.seats else ()
    if view.question and any(same_person(match, page.seat, each) for each in asked):
        answers = [
            Command("Refuse", partial(send, intents.Consent(False)), key="refuse"),
            Command("Allow it", partial(send, intents.Consent(True)), key="allow"),
        ]
        asker, last = view.question.asker, match.history.current
        done = f"{deed(match, last, page.seat)}." if last.action.actor == asker else ""
        words = _saying(done, f"May {match.name(asker)} take back the last action?")
        return Card("Undo?", words, answers, closable=False)
    return None


def rare_commands(page: Seated) -> list[Command]:
    """The menu's."""
    match, shared = page.match, page.shared

    def opening(card: Callable[[], Card]) -> Action:
        return lambda: page.open(card())

    idle = None if page.table.legal else shared.waiting_for or "there is no action to take"
    listed = [
        Command("All actions", opening(partial(_all_actions, page)), refusal=idle, key="all-actions"),
        commands.redo(shared),
        *page.table.rare_commands(),
        Command("Rules", opening(lambda: Card("Rules", [*_rules(match.game.name)], lasts=True)), "", ("f1",)),
    ]
    if match.to_move and commands.can_open_hands(shared):
        open_them = partial(shared.send, None, intents.OpenHands())
        ask = question("Open your hands?", commands.OPENING_HANDS, "Open them", open_them)
        listed.append(
            Command("Open our hands", partial(page.open, ask._replace(lasts=True)), key="open-hands")
        )
    if match.to_move and (resignation := match.game.resignation(match.state, page.seat)):
        resign = partial(shared.send, None, intents.Act(resignation.line))
        ask = question("Resign?", "You lose at once.", "Resign", resign)
        listed.append(Command("Resign", partial(page.open, ask._replace(lasts=True))))
    return listed


def _all_actions(page: Seated) -> Card:
    """A way to play any game without its pictures. The tips teach the notation."""
    actions, worded = [], {action: page.table.in_exact_words(action) for action in page.table.legal}
    alike = Counter(worded.values())
    for action, words in worded.items():
        notation = action.line.partition(": ")[2]
        label = words[:1].upper() + words[1:] + f" ({notation})" * (alike[words] > 1)
        actions.append(Command(label, partial(page.act, action), notation, key=f"action:{notation}"))
    return Card("All actions", commands=actions)


def _rules(game: str) -> Iterator[Section]:
    for page in pages(game):
        yield Section(page.title, tuple(line.removeprefix("# ") for line in page.text.splitlines() if line))
