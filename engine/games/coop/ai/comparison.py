"""Why one way to play is better than another, by what differs on the table when each is over."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ai.brain import MOST_WORDS, Course, Reason
from engine.core.events import Event
from engine.core.words import counted, listed
from engine.games.coop import events
from engine.games.coop.ai import facts, positioning
from engine.games.coop.ai.event_worth import CARD_OF
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.facts import BRINK, the
from engine.games.coop.ai.translation import after_all, for_certain
from engine.games.coop.cards import EVENT_CARDS, GRANT, HIDDEN, VPN, named
from engine.games.coop.distances import to_host
from engine.games.coop.state import Member, State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS, PLACES


class Point(NamedTuple):
    weight: float
    """How much a player would care, which settles only what is said first."""
    words: str
    """To follow 'It'."""
    rings: tuple[str, ...] = ()
    pawn: str | None = None
    """Whose route shows it, if not that of the player whose turn it is."""


def why_better(seen: State, best: Course[State], taken: Course[State]) -> Reason:
    seen, played = for_certain(seen, ())[0], taken.actions[0]
    if reason := _of_a_card(seen, best.actions[0] if best.actions else None, played):
        return reason
    if not best.actions:
        idle = len(taken.after.patched) <= len(best.after.patched)
        words = f"Waiting keeps {named(VPN if isinstance(played, events.Vpn) else GRANT)} for later."
        return Reason(words + " Played here, it brings no extra patch this turn." * idle)
    points = sorted(_points(seen, best, taken), key=lambda point: -point.weight)
    if not points:
        return explain(seen, best.actions)
    first = points[0]
    second = next((each for each in points[1:] if _adds_to(first, each)), None)
    it = "That plan" if sum(action.verb != "end" for action in best.actions) > 1 else "It"
    ways = [(f"{it} {first.words}.", first.rings)]
    if isinstance(played, events.End):
        unused = counted(seen.turn.actions_left, "action")
        ways.append((f"Ending the turn left {unused} unused. Playing on {first.words}.", first.rings))
    elif second:
        # Where a pawn stands says nothing without its merit, but a deed can do without its consequence.
        for also in [second.words] if second.pawn else [second.words.split(", ")[0], second.words]:
            ways.append((f"{it} {first.words}. It also {also}.", first.rings + second.rings))
    words, rings = next(way for way in reversed(ways) if len(way[0].split()) <= MOST_WORDS or way is ways[0])
    path = facts.route(seen, first.pawn or seen.turn.seat, best.actions)
    if not first.pawn:
        last = max((index for index, place in enumerate(path) if place in rings), default=0)
        path = path[: last + 1] if last else ()
    return Reason(words, path, tuple(dict.fromkeys(rings)))


def _adds_to(first: Point, other: Point) -> bool:
    return 3 * other.weight > first.weight and not (other.rings and other.rings == first.rings)


def _of_a_card(seen: State, better: Event | None, played: Event) -> Reason | None:
    """Roles, and the Events that work on the Infection deck, leave no mark on the map."""
    if isinstance(played, events.Order | events.Keep):
        place = played.place if isinstance(played, events.Order) else seen.search.left[0]
        if place in facts.exposed(seen):
            words = (
                f"{named(place)} is {BRINK}, and its card could have gone lower, leaving time to clean it."
            )
            return Reason(words, rings=(place,))
        if better and (worst := [each for each in facts.exposed(seen) if each in seen.search.left]):
            return Reason(f"It lets {named(worst[0])}, which is {BRINK}, go lower.", rings=(worst[0],))
    if isinstance(better, events.Harden) and isinstance(played, events.Harden):
        has = [counted(facts.own_cubes(seen, each.place), "cube") for each in (better, played)]
        words = f"{named(better.place)}, with {has[0]}, has more to fear from its card than"
        return Reason(f"{words} {named(played.place)}, with {has[1]}.", rings=(better.place, played.place))
    if better and (
        type(better) in CARD_OF or isinstance(better, events.ChooseRole | events.Order | events.Keep)
    ):
        return explain(seen, (better,))
    if isinstance(played, events.Harden):
        return Reason("Harden Data Center is best kept for a Discovery, when the discards go back on top.")
    places = tuple(facts.threatened(seen))
    if isinstance(played, events.Mute):
        danger = f", when {listed(map(named, places[:3]))} could break out" * bool(places)
        return Reason(f"Passing keeps the Event ready for this turn's infections{danger}.", rings=places[:3])
    if type(played) not in CARD_OF:
        return None
    card = named(CARD_OF[type(played)])
    if seen.turn.turned:
        return Reason(f"This turn's infections had begun, so {card} was better kept until the next were due.")
    if len(places) > 2:
        return Reason(f"{card} was worth keeping for a Discovery, which puts infected places back on top.")
    danger = f"only {listed(map(named, places))}" if places else "no place"
    words = f"Short of a Discovery, the next Infection cards could start an outbreak in {danger}."
    return Reason(f"{words} {card} was worth keeping.", rings=places)


def _points(seen: State, best: Course[State], taken: Course[State]) -> Iterator[Point]:
    good, bad = best.after, taken.after
    for state, action in facts.steps(seen, [each for each in best.actions if each.verb != "end"]):
        if isinstance(action, events.Patch) and (colour := COLOUR_OF[action.places[0]]) not in bad.patched:
            place = state.member(action.actor).place
            gain = "wins the game with" if len(good.patched) == len(COLOURS) else "leads to"
            weight = 100 if len(good.patched) == len(COLOURS) else 30
            yield Point(weight, f"{gain} the {colour} patch in {named(place)} this turn", (place,))
    played = [each for each in taken.actions[:1] if each.verb != "end"]
    yield from _cards(after_all(seen, played), seen, good, bad)
    yield from _malware(good, bad)
    for place in good.hosts:
        if place not in bad.hosts:
            verb = "keeps the" if place in seen.hosts else "puts a"
            off = counted(to_host(bad.hosts)[place], "step")
            use = f"for patches and tunnels, where the nearest is otherwise {off} away"
            yield Point(3.5, f"{verb} Secure Host in {named(place)}, {use}", (place,))
    for member, other in zip(good.team, bad.team, strict=True):
        if merit := member.place != other.place and positioning.best_merit(good, member.seat, other.place):
            verb = "keeps" if member.place == seen.member(member.seat).place else "puts"
            where = f"{verb} {the(member)} in {named(member.place)}, {merit.words}"
            yield Point(merit.weight, where, merit.rings, member.seat)


def _cards(played: State, seen: State, good: State, bad: State) -> Iterator[Point]:
    """`played` is just after the worse action, which may not be the one that spends a card."""

    def short(member: Member, colour: str) -> int:
        return max(0, cards_needed(member) - facts.held(member, colour))

    def in_hands(state: State) -> set[str]:
        return {card for member in state.team for card in member.hand} | {state.stored or HIDDEN}

    saved = sorted(in_hands(good) - in_hands(bad) - {HIDDEN})
    later = {*saved} & in_hands(played)
    for colour in COLOURS:
        if colour in good.patched or colour in bad.patched:
            continue
        member = min(good.team, key=lambda each: short(each, colour))
        lacks, other = short(member, colour), bad.member(member.seat)
        more = [card for card in member.hand if COLOUR_OF.get(card) == colour and card not in other.hand]
        if more and lacks < min(short(each, colour) for each in bad.team) and facts.held(member, colour) > 1:
            card, share = more[0], facts.share_of_set(member, colour)
            how = (
                f"keeps the {named(card)} card for"
                if card in seen.member(member.seat).hand
                else f"gets the {named(card)} card to"
            )
            words = f"{how} {the(member)}, who then has {share}"
            if card in later and card in seen.member(member.seat).hand:
                words = f"saves spending the {named(card)} card later in the turn, and keeps {share}"
            yield Point(20 / (1 + lacks), words, (card,))
        elif spare := [card for card in saved if COLOUR_OF.get(card) == colour]:
            keeps = "saves spending" if spare[0] in later else "keeps"
            words = f"{keeps} the {named(spare[0])} card, which the {colour} patch can use"
            yield Point(3, words, (spare[0],))
    for card in saved:
        if card in EVENT_CARDS and card in later:
            yield Point(6, f"saves spending {named(card)} later in the turn")
        elif card in EVENT_CARDS:
            yield Point(6, f"{'keeps' if card in in_hands(seen) else 'wins back'} {named(card)} for later")


def _malware(good: State, bad: State) -> Iterator[Point]:
    left_open, due = facts.exposed(good), facts.threatened(bad)
    spared = [place for place in facts.exposed(bad) if place not in left_open]
    for place in spared[:1]:
        how = "shields" if place in facts.on_the_brink(good) else "removes malware from"
        soon = place in due and any(place in clue.places for clue in bad.clues)
        danger = ", with its card near the top of the deck" * soon
        weight = (12 if soon else 7) / (1 + len(left_open) - len(facts.exposed(bad)) + len(spared))
        yield Point(weight, f"{how} {named(place)}, which otherwise stays {BRINK}{danger}", (place,))
    for colour in COLOURS:
        if good.is_eradicated(colour) and not bad.is_eradicated(colour) and colour in bad.patched:
            yield Point(8, f"eradicates {colour} this turn")
    cleaner = [
        each for each in PLACES if sum(good.cubes_at(each).values()) < sum(bad.cubes_at(each).values())
    ]
    if (more := sum(bad.cubes) - sum(good.cubes)) > 0 and cleaner != spared[:1]:
        where = listed(map(named, cleaner[:3]), "and")
        words = f"removes {counted(more, 'more cube')} this turn, by cleaning {where}"
        yield Point(min(6, 2.1 * more), words, tuple(cleaner))
