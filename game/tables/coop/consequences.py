"""What the game did by itself after an action: in sentences, and timed to be shown a step at a time."""

from collections.abc import Iterable, Sequence
from itertools import pairwise, zip_longest

from engine.core.game import ONLOOKER
from engine.core.words import counted, listed
from engine.games.coop import events
from engine.games.coop.cards import DISCOVERY, HIDDEN, named
from engine.games.coop.game import GAME
from engine.games.coop.rules.clues import after_intensify, after_turning
from engine.games.coop.rules.malware import with_cubes
from engine.games.coop.state import CARDS_PER_DRAW, LOSING_OUTBREAKS, MOST_CUBES, News, State
from engine.games.coop.world import COLOUR_OF, NEIGHBOURS
from game.tables.view import Names, TableView

_SECONDS = {"drew": 1.2, "infection": 1.2, "discovery": 2.4, "outbreak": 2.2, "patched": 2.2}
_USUAL_SECONDS = 1.5


def captions(steps: Sequence[News], before: State, after: State, names: Names) -> list[str]:
    """One for each step."""
    found, broken = [], list[str]()
    for news, following in zip_longest(steps, steps[1:]):
        if news.kind == "drew":
            found.append(_draw(news, before, after, names))
        elif news.kind in ("infection", "discovery"):
            broken = []
            found.append(_infection(news, breaks_out=bool(following and following.kind == "outbreak")))
        elif news.kind != "outbreak":
            found.append(_plain(news))
        elif following is None and after.ended_by == "outbreaks":
            found.append(
                f"Outbreak in {named(news.place)}: it is the {LOSING_OUTBREAKS}th, and the game is lost."
            )
        else:
            broken.append(news.place)
            found.append(_outbreak(news, broken, cut_short=bool(following and following.kind == "short")))
    return found


def _all(places: Iterable[str]) -> str:
    return listed(map(named, places), "and")


def _draw(news: News, before: State, after: State, names: Names) -> str:
    """The cards are named if the hand that they joined is in sight."""
    seat, cards = before.turn.seat, news.cards
    had, has = before.member(seat).hand, after.member(seat).hand
    if not cards and HIDDEN not in (*had, *has) and (had or before.setup.open_hands):
        cards = tuple(card for card in has if card not in (*had, *after.shown))
        cards += (DISCOVERY,) * (CARDS_PER_DRAW - len(cards))
    return f"{names[seat]} draws {_all(cards) if cards else 'two Player cards'}."


def _infection(news: News, *, breaks_out: bool) -> str:
    result = f"gets {counted(len(news.cubes), news.colour + ' cube')}"
    if not news.cubes:
        result = "is shielded" if news.shielded else f"already has {MOST_CUBES} {news.colour} cubes"
    cause = "Zero Day Discovery!" if news.kind == "discovery" else "Infection:"
    return f"{cause} {named(news.place)} {result}{', and breaks out' * breaks_out}."


def _outbreak(news: News, broken: Sequence[str], *, cut_short: bool) -> str:
    """`broken` are those of this chain so far. One that is cut short has not reached every neighbour."""
    passed_over = (*news.cubes, *news.shielded, *broken)
    full = [] if cut_short else [place for place in NEIGHBOURS[news.place] if place not in passed_over]
    effects = [f"{news.colour} spreads to {_all(news.cubes)}"] if news.cubes else []
    effects += [f"the chain runs on to {_all(full)}"] if full else []
    if not effects and not cut_short:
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


def _fresh(before: State | None, after: State) -> tuple[News, ...]:
    """A state keeps its news from the latest draw on, which loses that of the action before it."""
    if before is None or len(before.deck) == len(after.deck):
        return after.news[len(before.news) if before else 0 :]
    gone = (colour for colour in after.patched if after.is_eradicated(colour) > before.is_eradicated(colour))
    return *(News("eradicated", colour=colour) for colour in gone), *after.news


def sentences(before: State, after: State, names: Names) -> list[str]:
    return captions(_fresh(before, after), before, after, names)


def drawn(view: TableView[State]) -> set[str]:
    """The cards in sight that were drawn in the turn of the last action."""
    for after, before in pairwise([view.state, *(past.before for past in view.recent())]):
        if view.before and before.turn.number == view.before.turn.number and before.deck != after.deck:
            seat = before.turn.seat
            return {*after.member(seat).hand} - {*before.member(seat).hand, HIDDEN}
    return set()


class Timeline:
    """The news that the last action brought."""

    def __init__(self, view: TableView[State]) -> None:
        self.state = view.state
        self.steps = _fresh(view.before, view.state)
        if isinstance(action := view.action, events.Patch) and not view.carried:
            screen = view.state.member(action.actor).place
            self.steps = (News("patched", screen, COLOUR_OF[action.places[0]]), *self.steps)
        self._before = view.before or view.state
        # Everybody reads these, even while one player's cards are in sight.
        self.captions = captions(self.steps, GAME.view(self._before, ONLOOKER), view.state, view.names)
        self.starts = [view.since]
        for step in self.steps:
            self.starts.append(self.starts[-1] + _SECONDS.get(step.kind, _USUAL_SECONDS))

    def index_at(self, now: float) -> int | None:
        return next((index for index, end in enumerate(self.starts[1:]) if now < end), None)

    def state_after(self, index: int) -> State:
        """The cubes and the tracks as they stood after that step."""
        state = self.state.replace(ended_by=None)
        for step in self.steps[index + 1 :]:
            for place in step.cubes:
                state = with_cubes(state, place, step.colour, -1)
            state = state.replace(
                outbreaks=state.outbreaks - (step.kind == "outbreak"),
                discoveries=state.discoveries - (step.kind == "discovery"),
            )
        return state

    def piles_after(self, index: int) -> State:
        """The Infection cards as they lay after that step, so that the piles give nothing away early."""
        state = self._before
        for step in self.steps[: index + 1]:
            if step.kind == "intensify":
                deck = state.infection_deck + state.infection_discards
                clues = after_intensify(state.clues, state.infection_discards)
                state = state.replace(infection_deck=deck, infection_discards=(), clues=clues)
            elif step.kind in ("infection", "discovery", "immune"):
                deck, discards = state.infection_deck[1:], (*state.infection_discards, step.place)
                clues = after_turning(state.clues, step.place, len(deck), from_top=step.kind != "discovery")
                state = state.replace(infection_deck=deck, infection_discards=discards, clues=clues)
        return state.replace(deck=self.state.deck, discards=self.state.discards)
