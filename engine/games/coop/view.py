"""Who sees what."""

from msgspec.structs import asdict

from engine.core.events import Event
from engine.games.coop.cards import EVENT_CARDS, HIDDEN
from engine.games.coop.events import Deal, InfectionShuffle, Order
from engine.games.coop.state import Member, News, Phase, State, shareable
from engine.games.coop.world import PLACES


def within_reach(state: State) -> list[str]:
    """The cards that the player whose turn it is could take. They must see them in order to choose."""
    if state.phase is not Phase.ACTIONS:
        return []
    me = state.member(state.turn.seat)
    return [
        card
        for other in state.team
        if other is not me and other.place == me.place
        for card in shareable(other)
    ]


def before_event(state: State, event: Event) -> State:
    """An action starts the news afresh. Cards that were within reach stay known, wherever it leads."""
    if state.news and not event.chance:
        state = state.replace(news=())
    if not state.setup.open_hands and (cards := within_reach(state)):
        glimpsed = {*state.glimpsed, *((state.turn.seat, card) for card in cards)}
        state = state.replace(glimpsed=tuple(sorted(glimpsed)))
    return state


def _showing(member: Member, known: set[str]) -> Member:
    """A hand is sorted, with its hidden cards first."""
    shown = tuple(filter(known.__contains__, member.hand))
    return member.replace(hand=(HIDDEN,) * (len(member.hand) - len(shown)) + shown)


def view(state: State, player: str) -> State:
    """A team with open hands searches in the open too, so only the decks are hidden from it."""
    deck, infection_deck = (HIDDEN,) * len(state.deck), (HIDDEN,) * len(state.infection_deck)
    if state.setup.open_hands:
        return state.replace(deck=deck, infection_deck=infection_deck, glimpsed=())
    search, glimpsed = state.search, tuple(each for each in state.glimpsed if each[0] == player)
    known = {*state.shown, *(card for _, card in glimpsed)}
    known.update(within_reach(state) if player == state.turn.seat else ())
    return state.replace(
        team=tuple([each if each.seat == player else _showing(each, known) for each in state.team]),
        deck=deck,
        infection_deck=infection_deck,
        glimpsed=glimpsed,
        clues=tuple(clue for clue in state.clues if clue.known_to in (None, player)),
        search=search if search.seat == player else search.replace(left=(HIDDEN,) * len(search.left)),
        news=tuple(
            news.replace(cards=()) if news.cards and news.board.turn.seat != player else news
            for news in state.news
        ),
    )


def unseen_cards(seen: State) -> list[str]:
    """The Player cards that a view hides, apart from the Discoveries."""
    shown = {*seen.discards, *seen.used_up, seen.stored}.union(*[member.hand for member in seen.team])
    return [card for card in (*PLACES, *EVENT_CARDS) if card not in shown]


def view_during(seen: State, news: News) -> State:
    """A view as that step of its news left the table, when nobody knows yet how the turn will end."""
    shown = asdict(news.board)
    shown["infection_deck"] = (HIDDEN,) * shown.pop("infection_deck_size")
    return seen.replace(**shown, mover=news.board.turn.seat, ended_by=None)


def pooled(seen: State, other: State, seat: str) -> State:
    return seen.replace(
        team=tuple(other.member(seat) if member.seat == seat else member for member in seen.team),
        search=other.search if other.search.seat == seat else seen.search,
    )


def view_event(event: Event, player: str) -> Event:
    match event:
        case Deal(deck=cards):
            return event.replace(deck=(HIDDEN,) * len(cards))
        case InfectionShuffle(places=cards):
            return event.replace(places=(HIDDEN,) * len(cards))
        case Order() if event.actor != player:
            return event.replace(place=HIDDEN)
    return event


def reveals(before: State, after: State) -> bool:
    if after.phase is Phase.OVER or (after.search.seat and not before.search.seat):
        return True
    if (before.deck, len(before.infection_deck)) != (after.deck, len(after.infection_deck)):
        return True
    known = {*within_reach(before), *after.shown}
    return not before.setup.open_hands and not known.issuperset(within_reach(after))
