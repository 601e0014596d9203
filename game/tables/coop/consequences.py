"""What the game did by itself after an action: in sentences, and timed to be shown a step at a time."""

from collections.abc import Iterable
from itertools import accumulate

from engine.core.game import ONLOOKER
from engine.core.words import counted, listed
from engine.games.coop.cards import named
from engine.games.coop.game import GAME
from engine.games.coop.state import LOSING_OUTBREAKS, MOST_CUBES, News, State
from engine.games.coop.world import COLOURS
from game.tables.view import Names, TableView

_SECONDS = {"drew": 1.2, "infection": 1.2, "discovery": 2.4, "outbreak": 2.2, "patched": 2.2}
_USUAL_SECONDS = 1.5


def caption(news: News, names: Names) -> str:
    if news.kind == "drew":
        cards = _all(news.cards) if news.cards else "two Player cards"
        return f"{names[news.board.turn.seat]} draws {cards}."
    if news.kind in ("infection", "discovery"):
        return _infection(news)
    return _outbreak(news) if news.kind == "outbreak" else _plain(news)


def _all(places: Iterable[str]) -> str:
    return listed(map(named, places), "and")


def _infection(news: News) -> str:
    result = f"gets {counted(len(news.cubes), news.colour + ' cube')}"
    if not news.cubes:
        result = "is shielded" if news.shielded else f"already has {MOST_CUBES} {news.colour} cubes"
    cause = "Zero Day Discovery!" if news.kind == "discovery" else "Infection:"
    return f"{cause} {named(news.place)} {result}{', and breaks out' * bool(news.full)}."


def _outbreak(news: News) -> str:
    if news.board.outbreaks == LOSING_OUTBREAKS:
        return f"Outbreak in {named(news.place)}: it is the {LOSING_OUTBREAKS}th, and the game is lost."
    effects = [f"{news.colour} spreads to {_all(news.cubes)}"] if news.cubes else []
    effects += [f"the chain runs on to {_all(news.full)}"] if news.full else []
    if not effects and news.board.supply[COLOURS.index(news.colour)]:
        effects = ["each neighbour " + "is shielded or " * bool(news.shielded) + "has broken out already"]
    spared = f" Shielded: {_all(news.shielded)}." if news.shielded else ""
    return f"Outbreak in {named(news.place)}{': ' * bool(effects)}{'; '.join(effects)}.{spared}"


def _plain(news: News) -> str:
    place, colour = named(news.place), news.colour
    return {
        "short": f"{colour.capitalize()} needs a cube for {place}, and none is left.",
        "immune": f"{place} is turned, but {colour} is eradicated.",
        "intensify": "The Infection discards are shuffled, and go back on top of the deck.",
        "patched": f"{colour.capitalize()} is patched: one action now clears it from a place.",
        "holiday": "Holiday Weekend: nothing is infected this turn.",
        "swept": f"The SysAdmin clears {colour} from {place}.",
        "eradicated": f"{colour.capitalize()} is eradicated: it will never come back.",
    }[news.kind]


def sentences(after: State, names: Names) -> list[str]:
    """A patch is left to the account of its action."""
    return [caption(news, names) for news in after.news if news.kind != "patched"]


def drawn(view: TableView[State]) -> set[str]:
    """The cards in sight that were drawn in the turn of the last action."""
    turn = (view.before or view.state).turn.number
    told = (news for state in (view.state, *view.earlier) for news in state.news)
    return {card for news in told if news.board.turn.number == turn for card in news.cards}


class Timeline:
    """When each step of the last action's news is shown."""

    def __init__(self, view: TableView[State]) -> None:
        # Everybody reads these, even while one player's cards are in sight.
        self.steps = GAME.view(view.state, ONLOOKER).news
        kinds = [news.kind for news in self.steps]
        if view.carried and "drew" in kinds:
            self.steps = self.steps[kinds.index("drew") :]  # The pause has shown the rest.
        seconds = (_SECONDS.get(news.kind, _USUAL_SECONDS) for news in self.steps)
        self.starts = list(accumulate(seconds, initial=view.since))

    def index_at(self, now: float) -> int | None:
        return next((index for index, end in enumerate(self.starts[1:]) if now < end), None)
