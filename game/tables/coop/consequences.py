"""What the game did by itself after an action: in sentences, and timed to be shown a step at a time."""

from engine.core.words import counted, listed
from engine.games.coop import events
from engine.games.coop.cards import named
from engine.games.coop.rules.clues import after_intensify, after_turning
from engine.games.coop.rules.malware import with_cubes
from engine.games.coop.state import MOST_CUBES, News, State
from engine.games.coop.world import COLOUR_OF
from game.tables.view import TableView

_SECONDS = {"drew": 1.2, "infection": 1.2, "discovery": 2.4, "outbreak": 2.2, "patched": 2.2}
_USUAL_SECONDS = 1.5


def caption(news: News) -> str:
    place, colour = named(news.place), news.colour
    if news.cards:
        return f"Drawn: {listed(map(named, news.cards), 'and')}."
    if news.kind == "outbreak":
        spill = (
            f"{colour} spreads to {listed(map(named, news.cubes), 'and')}" if news.cubes else "no cube lands"
        )
        spared = f" Shielded: {listed(map(named, news.shielded), 'and')}." if news.shielded else ""
        return f"Outbreak in {place}: {spill}.{spared}"
    if news.kind in ("infection", "discovery"):
        result = f"gets {counted(len(news.cubes), colour + ' cube')}"
        if not news.cubes:
            result = "is shielded" if news.shielded else f"already has {MOST_CUBES} {colour} cubes"
        return (
            f"Zero Day Discovery! {place} {result}."
            if news.kind == "discovery"
            else f"Infection: {place} {result}."
        )
    return {
        "drew": "Two Player cards are drawn.",
        "short": f"{colour.capitalize()} needs a cube for {place}, and none is left.",
        "immune": f"{place} is turned, but {colour} is eradicated.",
        "intensify": "The Infection discards are shuffled, and go back on top of the deck.",
        "patched": f"{colour.capitalize()} is patched: one action now clears it from a place.",
        "holiday": "Holiday Weekend: nothing is infected this turn.",
        "swept": f"The SysAdmin clears {colour} from {place}.",
        "eradicated": f"{colour.capitalize()} is eradicated: it will never come back.",
    }[news.kind]


def _fresh(before: State | None, after: State) -> tuple[News, ...]:
    """A state keeps its news from the latest draw on."""
    told = len(before.news) if before and len(before.deck) == len(after.deck) else 0
    return after.news[told:]


def sentences(before: State, after: State) -> list[str]:
    return [caption(news) for news in _fresh(before, after)]


class Timeline:
    """The news that the last action brought."""

    def __init__(self, view: TableView[State]) -> None:
        self.state = view.state
        self.steps = _fresh(view.before, view.state)
        if isinstance(action := view.action, events.Patch):
            host = view.state.member(action.actor).place
            self.steps = (News("patched", host, COLOUR_OF[action.places[0]]), *self.steps)
        self._before = view.before or view.state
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
