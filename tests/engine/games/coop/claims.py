"""Each kind of thing that a reason may say, with a check of it on the whole table, by the rules alone."""

import re
from typing import NamedTuple

from engine.games.coop import events
from engine.games.coop.cards import EVENT_CARDS, RESEARCHER, ROLES, named
from engine.games.coop.distances import distances
from engine.games.coop.game import GAME
from engine.games.coop.rules.hands import holds
from engine.games.coop.rules.malware import infected, shielded
from engine.games.coop.state import cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS, PLACES

_KEYS = {named(key): key for key in (*PLACES, *ROLES, *EVENT_CARDS)}
_SLOTS = {
    "PLACE": "|".join(re.escape(named(place)) for place in PLACES),
    "ROLE": "|".join(map(named, ROLES)),
    "EVENT": "|".join(map(named, EVENT_CARDS)),
    "COLOUR": "|".join(COLOURS),
    "COUNT": r"\d+|no",
}
_BRINK = "one cube from an outbreak"


class Said(NamedTuple):
    """A reason's position, the plan that it speaks for, and the plan that it is set against."""

    start: object
    plan: tuple
    other: tuple = ()

    def steps(self, plan=None):
        """Each action, between the positions before and after it."""
        state = self.start
        for action in self.plan if plan is None else plan:
            rule = GAME.handlers[action.verb]
            assert rule.refusal(state, action) is None
            yield state, action, (state := rule.effect(state, action))

    @property
    def end(self):
        return [self.start, *(after for _, _, after in self.steps())][-1]

    @property
    def other_end(self):
        return [self.start, *(after for _, _, after in self.steps(self.other))][-1]

    @property
    def pawn(self):
        return getattr(self.plan[0], "traveller", self.plan[0].actor)

    def does(self, kind, place):
        return [
            (before, action, after)
            for before, action, after in self.steps()
            if isinstance(action, kind) and before.member(action.actor).place == place
        ]


def _who(state, role):
    return next(member for member in state.team if member.role == role)


def _holder(state, card):
    return next((member for member in state.team if card in member.hand), None)


def _count(member, colour):
    return sum(COLOUR_OF.get(card) == colour for card in member.hand)


def _cubes(state, place):
    return state.count_at(place, COLOUR_OF[place])


def _breaks_out(state, place):
    return infected(state, "infection", place, 1).outbreaks > state.outbreaks


def _on_the_way(said):
    """The pawn is needed where it is going, and gets nearer to that place, or there sooner than on foot."""
    away, start, moves = distances(said.start.hosts), said.start.member(said.pawn).place, 0
    for before, action, _ in said.steps():
        moves += getattr(action, "traveller", None) == said.pawn
        goal = before.member(action.actor).place
        is_errand = isinstance(action, events.Remove | events.Patch | events.Share | events.Install)
        there = is_errand and before.member(said.pawn).place == goal
        if there and (away[said.plan[0].place][goal] < away[start][goal] or moves < away[start][goal]):
            return True
    return False


def _has_share(said, words, member_of):
    found = re.match(r"(at least )?(\d) of the (\d) (\w+)|a full (\w+) set", words)
    colour = found[4] or found[5]
    for _, _, state in said.steps():
        member = member_of(state)
        count, needed = _count(member, colour), cards_needed(member)
        if found[5] and count >= needed:
            return True
        enough = found[2] and (count >= int(found[2]) if found[1] else count == int(found[2]))
        if enough and needed == int(found[3]):
            return True
    return False


def _can_pass(said, place, card, colour):
    giver = _holder(said.end, card)
    allowed = giver and (card == place or (giver.role == RESEARCHER and giver.place == place))
    return allowed and COLOUR_OF[card] == colour and colour not in said.end.patched


_SHARE = r"((?:at least )?\d of the \d \w+ cards needed|a full \w+ set)"
CLAIMS = {
    r"On the way to (?:remove|patch|pass|take|put)": _on_the_way,
    r"remove COLOUR malware in PLACE": lambda s, colour, place: any(
        action.colour == colour for _, action, _ in s.does(events.Remove, place)
    ),
    rf"remove COLOUR malware in PLACE, which is {_BRINK}": lambda s, colour, place: (
        s.start.count_at(place, colour) == 3
    ),
    r"eradicates COLOUR": lambda s, colour: s.end.is_eradicated(colour) and not s.start.is_eradicated(colour),
    r"patch COLOUR in PLACE, number COUNT": lambda s, colour, place, number: any(
        colour in after.patched and len(after.patched) == number
        for _, _, after in s.does(events.Patch, place)
    ),
    r"and win|wins the game": lambda s: len(s.end.patched) == 4,
    r"the COLOUR patch in PLACE this turn": lambda s, colour, place: (
        s.does(events.Patch, place) and colour in s.end.patched and colour not in s.other_end.patched
    ),
    r"so that COLOUR can be patched there": lambda s, colour: colour in s.end.patched,
    r"(?:puts? a|keeps the) Secure Host in PLACE": lambda s, place: place in s.end.hosts,
    r"tunnel from PLACE to PLACE": lambda s, start, end: any(
        action.verb == "tunnel" and (before.member(action.traveller).place, action.place) == (start, end)
        for before, action, _ in s.steps()
    ),
    rf"the PLACE card (?:to|for) the ROLE, who then has {_SHARE}": lambda s, card, role, share: (
        any(card in _who(after, role).hand for _, _, after in s.steps())
        and _has_share(s, share, lambda state: _who(state, role))
    ),
    rf"(?:which makes|and keep) {_SHARE}": lambda s, share: _has_share(
        s,
        share,
        lambda state: state.member(s.plan[0].actor if s.plan[0].verb == "discard" else state.turn.seat),
    ),
    r"since COLOUR is patched already": lambda s, colour: (
        COLOUR_OF[s.plan[0].card] == colour and colour in s.start.patched
    ),
    r"(?:Gets to|Goes on to|Stays in) PLACE": lambda s, place: s.end.member(s.pawn).place == place,
    r"(?:Brings|puts|keeps) the ROLE (?:to|in) PLACE": lambda s, role, place: (
        _who(s.end, role).place == place
    ),
    r"PLACE, COUNT steps? from PLACE": lambda s, start, steps, end: (
        distances(s.end.hosts)[start][end] == steps
    ),
    rf"(?:to|from|in) PLACE, which is {_BRINK}": lambda s, place: any(
        3 in state.cubes_at(place).values() for state in (s.start, s.end)
    ),
    r"PLACE(?: next)?, which has COUNT COLOUR cube": lambda s, place, count, colour: (
        s.end.count_at(place, colour) == count
    ),
    r"PLACE, which has a Secure Host": lambda s, place: place in s.end.hosts,
    r"carrying a full COLOUR set": lambda s, colour: any(
        _count(m, colour) >= cards_needed(m) for m in s.end.team
    ),
    r"PLACE, where the PLACE card can change hands for the COLOUR patch": _can_pass,
    r"PLACE, for patches and tunnels, where the nearest is otherwise COUNT": lambda s, place, steps: (
        min(distances(s.other_end.hosts)[place][host] for host in s.other_end.hosts) == steps
    ),
    r"PLACE, where a teammate stands": lambda s, place: any(m.place == place for m in s.end.team),
    r"shield(?:s|ing) PLACE": lambda s, place: _cubes(s.end, place) == 3 and not _breaks_out(s.end, place),
    r"PLACE next, which is shielded": lambda s, place: place in shielded(s.start, COLOUR_OF[place]),
    r"patched malware in PLACE": lambda s, place: any(
        s.start.count_at(place, colour) and not s.end.count_at(place, colour) for colour in s.start.patched
    ),
    r"Waiting in PLACE tells": lambda s, place: place in s.start.member(s.pawn).hand,
    rf"PLACE, which otherwise stays {_BRINK}": lambda s, place: (
        _breaks_out(s.other_end, place) and not _breaks_out(s.end, place)
    ),
    r"PLACE, which otherwise [^.]* near the top": lambda s, place: place in s.start.infection_deck[:12],
    r"removes COUNT more cube": lambda s, count: sum(s.other_end.cubes) - sum(s.end.cubes) == count,
    r"by cleaning PLACE": lambda s, place: s.end.cubes_at(place) != s.start.cubes_at(place),
    r"saves spending the PLACE card later in the turn, and keeps " + _SHARE: lambda s, card, share: (
        not _holder(s.other_end, card) and _has_share(s, share, lambda state: _holder(s.end, card))
    ),
    r"saves spending EVENT": lambda s, card: (
        any(holds(s.end, seat, card) for seat in s.end.seats)
        and not any(holds(s.other_end, seat, card) for seat in s.end.seats)
    ),
    r"(?:keeps|spending) the PLACE card, which the COLOUR patch": lambda s, card, colour: (
        _holder(s.end, card) and not _holder(s.other_end, card) and colour not in s.end.patched
    ),
    r"(?:[Kk]eeps|wins? back) EVENT": lambda s, card: any(
        holds(state, seat, card)
        for state in (s.end, *(after for *_, after in s.steps()))
        for seat in state.seats
    ),
    r"left COUNT actions? unused": lambda s, count: s.start.turn.actions_left == count,
    r"PLACE(?: could|, which would) break out": lambda s, place: _breaks_out(s.start, place),
    r"could start an outbreak in ([^.]*)\.": lambda s, places: all(
        named(place) in places
        for place in s.start.infection_deck[: s.start.rate]
        if _breaks_out(s.start, place)
    ),
    r"PLACE, with COUNT cube": lambda s, place, count: _cubes(s.start, place) == count,
}
_PATTERNS = {
    claim: re.compile(re.sub("|".join(_SLOTS), lambda slot: f"({_SLOTS[slot[0]]})", claim))
    for claim in CLAIMS
}


def _value(word):
    return 0 if word == "no" else int(word) if word.isdigit() else _KEYS.get(word, word)


def checked(words, said):
    """The kinds of claim that the words make. It fails on a false one."""
    assert len(words.split()) <= 30, words
    assert not re.search(r"\d\.\d|\bp\d\b|'\w+ \w+'", words), words
    made = set()
    for claim, pattern in _PATTERNS.items():
        for found in pattern.finditer(words):
            assert CLAIMS[claim](said, *map(_value, found.groups())), (words, said.plan, said.other)
            made.add(claim)
    return made
