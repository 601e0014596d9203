"""Where the cards that a player has not seen could be: in private hands, and in the two decks."""

from functools import cached_property, lru_cache
from random import Random
from typing import Self

from engine.core.events import Event
from engine.core.knowledge import Knowledge, shuffled
from engine.core.values import joined
from engine.games.coop.cards import DISCOVERY, EVENT_CARDS, HARDEN, HIDDEN, RESEARCHER
from engine.games.coop.dealer import Dealer
from engine.games.coop.events import End, Mute, Pass, Share, Take
from engine.games.coop.phases import WINDOWS
from engine.games.coop.private_hands import PrivateHand, Start
from engine.games.coop.rules.automatic_steps import in_turn_order
from engine.games.coop.rules.clues import Clues, after_search, layers
from engine.games.coop.rules.hands import playable_events, untimely
from engine.games.coop.rules.setup import pile_sizes
from engine.games.coop.state import SEARCH_DEPTH, SEAT_INDEX, Clue, Phase, State, Turn
from engine.games.coop.view import unseen_cards, within_reach
from engine.games.coop.world import PLACES, SERVERS

Hands = dict[str, PrivateHand]


class CardKnowledge(Knowledge[State]):
    start: Start | None = None

    def __init__(self, seen: State, seat: str, hands: Hands | None = None) -> None:
        super().__init__(seen, seat)
        self.glimpsed = seen.glimpsed
        self.hands = hands or {
            member.seat: PrivateHand().grown_to(member.hand.count(HIDDEN))
            for member in seen.team
            if HIDDEN in member.hand
        }
        if self.hands:
            self._note_reach()
            self._note_window()
            if not hands and seen.turn == Turn(1, seen.turn.seat) and not seen.discards:
                self._note_start()

    @staticmethod
    def needs_memory(seen: State, seat: str) -> bool:
        return not seen.setup.open_hands

    def after(self, action: Event, seen: State) -> Self:
        before = self.seen
        if not before.turn.number:
            return type(self)(seen, self.seat)
        hands, shown = self._hands_after(action, seen)
        known = type(self)(seen, self.seat, hands)
        known.glimpsed, known.start = self.glimpsed, self.start
        if reached := [(before.turn.seat, card) for card in within_reach(before)]:
            known.glimpsed = joined((), *{*self.glimpsed, *reached})
        for seat, card in shown:
            if known.start and seat == known.start.seat:
                known.start = known.start._replace(shown=max(known.start.shown, SERVERS.get(card, 0)))
        return known

    def _hands_after(self, action: Event, seen: State) -> tuple[Hands, list[tuple[str, str]]]:
        """And each card that has come into sight from one of them, with its seat."""
        before, hands = self.seen, dict(self.hands)
        holders = {
            card: member.seat
            for member, earlier in zip(seen.team, before.team, strict=True)
            if member.hand != earlier.hand
            for card in member.hand
        }
        new = [card for card in (*holders, *seen.discards[len(before.discards) :]) if card in self._unseen]
        giver = action.partner if isinstance(action, Take) else action.actor
        spent = [c for c in new if c not in holders or (isinstance(action, Share) and c == action.card)]
        turned_up = [
            (holders[card], card) for card in new if card not in spent and holders[card] != self.seat
        ]
        for card in spent:
            hands[giver] = hands[giver].showing(card)
        declined = [*before.turn.passed, *before.turn.muted] + [action.actor] * isinstance(
            action, Pass | Mute
        )
        if len(seen.deck) < len(before.deck):
            hands = _unasked(hands, declined + [action.actor] * isinstance(action, End), _timely(before))
            if (drawer := before.turn.seat) != self.seat:
                size = seen.member(drawer).hand.count(HIDDEN) + sum(seat == drawer for seat, _ in turned_up)
                hands[drawer] = hands.get(drawer, PrivateHand()).grown_to(size)
        for seat, card in turned_up:
            hands[seat] = hands[seat].showing(card)
        if seen.turn.number > before.turn.number:
            hands = _unasked(hands, declined, _timely(seen))
        elif seen.turn.turned > before.turn.turned:
            hands = _unasked(hands, declined, [card for card in EVENT_CARDS if card != HARDEN])
        return hands, [(giver, card) for card in spent] + turned_up

    def _note_start(self) -> None:
        first = self.seen.turn.seat
        best = {each.seat: max(SERVERS.get(card, 0) for card in each.hand) for each in self.seen.team}
        self.start = Start(first, best[first], max(best.values()))
        for seat, hand in self.hands.items():
            self.hands[seat] = hand._replace(slots=tuple(slot._replace(dealt=True) for slot in hand.slots))

    def _note_reach(self) -> None:
        """On their turn a player sees any card that they could take, and so also that there is none."""
        seen = self.seen
        if seen.phase is Phase.ACTIONS and seen.turn.seat == self.seat:
            here = seen.member(self.seat).place
            for seat, hand in self.hands.items():
                if (other := seen.member(seat)).place == here:
                    self.hands[seat] = hand.lacking(PLACES if other.role == RESEARCHER else (here,))

    def _note_window(self) -> None:
        """Only those who could play an Event are asked, in turn order."""
        seen = self.seen
        if seen.phase not in WINDOWS or seen.search.seat:
            return
        for seat in in_turn_order(seen):
            if seat == seen.mover:
                if seat in self.hands and not playable_events(seen, seat):
                    self.hands[seat] = self.hands[seat].holding_one_of(_timely(seen))
                return
            if seat in self.hands and seat not in (*seen.turn.passed, *seen.turn.muted):
                self.hands[seat] = self.hands[seat].lacking(_timely(seen))

    @cached_property
    def _unseen(self) -> dict[str, None]:
        """An ordered set."""
        return dict.fromkeys(unseen_cards(self.seen))

    @cached_property
    def _dealer(self) -> Dealer:
        return _dealer(tuple(self.hands.items()), tuple(self._unseen), self.start)

    def deal(self, rng: Random) -> State:
        seen = self.seen
        state = seen.replace(infection_deck=self._infection_deck(rng), glimpsed=self.glimpsed)
        if seen.search.seat and HIDDEN in seen.search.left:
            top = state.infection_deck[:SEARCH_DEPTH]
            search = seen.search.replace(left=top[-len(seen.search.left) :])
            state = state.replace(search=search, clues=after_search(seen.clues, seen.search.seat, top))
        if not seen.turn.number:
            return state
        team, left = list(seen.team), self._unseen.copy()
        for seat, cards in self._dealer.deal(rng).items() if self.hands else ():
            member = seen.member(seat)
            # A hand is sorted, so its hidden cards come first.
            team[SEAT_INDEX[seat]] = member.replace(hand=joined(member.hand[len(cards) :], *cards))
            for card in cards:
                del left[card]
        deck = shuffled(left, rng)
        for start, size in self._discovery_piles:
            deck.insert(start + int(rng.random() * size), DISCOVERY)
        return state.replace(team=tuple(team), deck=tuple(deck))

    @cached_property
    def _discovery_piles(self) -> list[tuple[int, int]]:
        """Where what is left of each pile that still has its Discovery starts, and its size."""
        seen, piles = self.seen, []
        sizes = pile_sizes(seen)
        end = len(seen.deck) - sum(sizes)
        for pile, size in enumerate(sizes):
            start, end = max(0, end), end + size
            if pile >= seen.discoveries + seen.turn.discoveries_due:
                piles.append((start, end - start))
        return piles

    def _infection_deck(self, rng: Random) -> tuple[str, ...]:
        seen = self.seen
        deck: list[str] = []
        gaps: list[int] = []
        for places, within, _ in _infection_layers(seen.clues, seen.infection_discards + seen.hardened):
            if not gaps and len(deck) + len(places) == within:
                deck += shuffled(places, rng)
                continue
            # A search has blurred this layer, so that deeper cards may lie among its own.
            gaps = shuffled([*gaps, *range(len(deck), within)], rng)
            deck += [HIDDEN] * (within - len(deck))
            for place in places:
                deck[gaps.pop()] = place
        return tuple(deck)


@lru_cache(maxsize=64)
def _infection_layers(clues: Clues, gone: tuple[str, ...]) -> list[Clue]:
    """The last has all the cards that no clue tells of."""
    known = layers(clues)
    placed = set(gone).union(*(clue.places for clue in known))
    return [*known, Clue(tuple(place for place in PLACES if place not in placed), len(PLACES) - len(gone))]


def _timely(seen: State) -> list[str]:
    return [card for card in EVENT_CARDS if not untimely(seen, card)]


def _unasked(hands: Hands, declined: list[str], events: list[str]) -> Hands:
    """A chance to play Events has gone by, so whoever had not declined it had none of these."""
    return {seat: hand if seat in declined else hand.lacking(events) for seat, hand in hands.items()}


@lru_cache(maxsize=64)
def _dealer(
    hands: tuple[tuple[str, PrivateHand], ...], unseen: tuple[str, ...], start: Start | None
) -> Dealer:
    """Most actions change nothing that it goes by."""
    return Dealer(dict(hands), unseen, start)
