"""The compiled games that the co-op's networks learn from, held to the rules and to the planner."""

import json
from functools import cache
from random import Random

import pytest

from engine.games.coop.ai.evaluation import Judge, Network, fitted
from engine.games.coop.ai.model import CARDS, NUMBER, Node, members
from engine.games.coop.ai.moves import Limits
from engine.games.coop.ai.search import plans
from engine.games.coop.ai.translation import actions_of, after_all, bits, node_of, situation_of
from engine.games.coop.cards import EVENT_CARDS, GRANT, HARDEN, HOLIDAY, SEARCH, VPN
from engine.games.coop.events import Discard, End, Harden, Holiday, InfectionShuffle, Order, Pass, Search
from engine.games.coop.game import GAME
from engine.games.coop.state import HAND_LIMIT, SEARCH_DEPTH, SEAT_INDEX, Phase

pytest.importorskip("Cython", reason="needs the training group, and a C compiler")

from training.coop_network import OPEN, PRIVATE, make
from training.coop_quick import compiled, deal, quick_node, quick_table


@cache
def networks():
    return [compiled().Network(*each) for each in fitted()]


def node_from(quick, seats):
    cubes = bytes(
        (quick["ones"][colour] >> place & 1) + 2 * (quick["twos"][colour] >> place & 1)
        for place in range(48)
        for colour in range(4)
    )
    node = Node(quick["places"][:seats], quick["hands"][:seats], cubes, quick["hosts"], quick["patched"])
    node.stored = quick["stored"]
    return node


def actions_along(state, line):
    node = node_of(state)
    for step, quick in line:
        before, node = node, node_from(quick, len(state.team))
        node.parent, node.step = before, step
    return actions_of(state, node)


@cache
def positions():
    """From whole games by the rules, in which the compiled planner acts and all else is left to chance."""
    found = []
    for seed in range(18):
        rng = Random(seed)
        state = deal(seed, 2 + seed % 3, 4 + seed // 6, False).replace(phase=Phase.ACTIONS)
        state = GAME.run_on(state)
        while not state.ended_by:
            if state.chance_due:
                action = GAME.roll(state, rng)
            elif state.taking_actions:
                found.append(state)
                line = compiled().searched(quick_table(state), networks())[0]
                action = (*actions_along(state, line), End(state.mover))[0]
            else:
                legal = GAME.legal(state)
                action = rng.choice([each for each in legal if each.verb != "search"])
                action = Pass(state.mover) if Pass(state.mover) in legal and rng.random() < 0.8 else action
            state = GAME.apply(state, action)
    return found


def plain(table):
    """Without what lies beyond the decks' ends, or the numbers that tell the layers apart."""
    layers = table["layers"][: table["infections_size"]]
    return table | {
        "deck": table["deck"][: table["deck_size"]],
        "infections": table["infections"][: table["infections_size"]],
        "layers": [layer and layers.index(layer) + 1 for layer in layers],
        "last_layer": None,
        "leanings": None,
        "node": table["node"] | {"shown": table["node"]["shown"] & sum(table["node"]["hands"])},
    }


@pytest.mark.parametrize(("private", "spectator"), [(False, True), (True, True), (True, False)])
def test_the_networks_are_told_what_the_engine_tells_them(private, spectator):
    rng = Random(0)
    for state in positions()[::3]:
        drawn, seat = rng.random() < 0.2, state.turn.seat
        state = state.replace(setup=state.setup._replace(open_hands=not private)).with_turn(drawn=drawn)
        state = state.replace(phase=Phase.DISCARD) if drawn else state
        seen = state if spectator else GAME.view(state, seat)
        leanings = [[rng.uniform(-1, 0.3) for _ in range(4)] for _ in range(4)]
        judge = Judge(situation_of(seen)._replace(leanings=leanings), node_of(seen))
        table = quick_table(state) | {"leanings": leanings}
        figures, value = compiled().judged(table, -1 if spectator else SEAT_INDEX[seat], drawn, networks())
        assert figures == pytest.approx(judge.all_figures(node_of(seen)), abs=1e-9)
        assert value == pytest.approx(judge.value(node_of(seen)), abs=1e-3)


def test_every_plan_is_legal_and_ends_where_the_rules_do():
    rng, verbs = Random(0), set()
    for state in positions()[::4]:
        lines = compiled().searched(quick_table(state), networks())
        rng.shuffle(lines)
        for verb, line in {line[-1][0].verb: line for line in lines if line}.items():
            played = state
            for action in actions_along(state, line):
                assert action in GAME.handlers[action.verb].offer(played, action.actor)
                played = after_all(played, [action])
            assert line[-1][1] | {"shown": 0} == quick_node(node_of(played)) | {"shown": 0}
            verbs.add(verb)
    assert verbs == {*compiled().VERBS}


def test_it_chooses_plans_as_good_as_the_engines():
    same = []
    for state in positions()[::12]:
        judge = Judge(situation_of(state), node_of(state))
        best = plans(node_of(state), judge, 2, Limits(bits([VPN, GRANT])))[0]
        line = compiled().searched(quick_table(state), networks())[0]
        chosen = node_of(after_all(state, actions_along(state, line)))
        same.append(judge.value(chosen) == pytest.approx(judge.value(best), abs=0.01))
    # They try steps in another order, so a tie may keep another plan in the beam.
    assert sum(same) > 0.95 * len(same)


def without_events(state):
    def places(cards):
        return tuple(card for card in cards if card not in EVENT_CARDS)

    team = tuple(member.replace(hand=places(member.hand)) for member in state.team)
    return state.replace(team=team, deck=places(state.deck), stored=None)


def with_the_same_shuffles_and_discards(state, table):
    """The rules' next turn, given the order of the cards that the quick table has left."""
    kept = [CARDS[card] for card in members(table["node"]["hands"][SEAT_INDEX[state.turn.seat]])]
    order = [CARDS[card] for card in reversed(table["infections"])]
    state = GAME.apply(state, End(state.mover))
    while not (state.ended_by or state.taking_actions):
        if state.chance_due:
            action = InfectionShuffle(
                InfectionShuffle.verb, tuple(sorted(state.infection_discards, key=order.index))
            )
        else:
            hand = state.member(state.mover).hand
            assert len(hand) > HAND_LIMIT
            action = Discard(state.mover, next(card for card in hand if card not in kept))
        state = GAME.apply(state, action)
    return state


def test_the_cards_do_what_the_rules_say():
    endings = set()
    for state in map(without_events, positions()):
        game = compiled().Game(quick_table(state), networks())
        game.turn_cards()
        table = game.position
        # A card that was turned is still in its place, beyond the deck's end.
        top = table["infections_size"] + state.rate + 1
        turned = [
            card
            for card in table["infections"][table["infections_size"] : top]
            if table["turned"] >> card & 1
        ]
        order = [*table["infections"][: table["infections_size"]], *turned]
        rest = [card for card in range(48) if card not in order]
        after = with_the_same_shuffles_and_discards(state, table | {"infections": rest + order})
        endings.add(after.ended_by)
        assert table["lost"] == bool(after.ended_by)
        if not after.ended_by:
            assert plain(table) == plain(quick_table(after))
    assert endings >= {None, "outbreaks", "time"}


@pytest.mark.parametrize("card", [HOLIDAY, HARDEN, SEARCH])
def test_an_event_does_what_the_rules_say(card):
    holders = [(state, each.seat) for state in positions() for each in state.team if card in each.hand]
    holders = [(state, seat) for state, seat in holders if state.infection_discards and not state.holiday]
    assert holders
    for state, seat in holders[::5]:
        table = compiled().after_event(quick_table(state), 1 << NUMBER[card])
        if card == SEARCH:
            top = plain(table)["infections"][::-1][: SEARCH_DEPTH - 1]
            actions = [Search(seat), *[Order(seat, CARDS[place]) for place in top]]
        elif card == HARDEN:
            actions = [Harden(seat, CARDS[members(table["hardened"] & ~bits(state.hardened))[0]])]
        else:
            actions = [Holiday(seat)]
        for action in actions:
            state = GAME.apply(state, action)
        assert plain(table) == plain(quick_table(state))


def test_a_redeal_changes_only_what_nobody_knows():
    for state in positions()[::10]:
        table = quick_table(state)
        again = compiled().redealt(table)
        assert sorted(again["deck"]) == sorted(table["deck"])
        assert {*zip(again["infections"], again["layers"], strict=True)} == {
            *zip(table["infections"], table["layers"], strict=True)
        }
        first = 0
        for pile in reversed(table["piles"]):
            assert (-1 in again["deck"][first : first + pile]) == (-1 in table["deck"][first : first + pile])
            first += pile


def test_a_seed_makes_the_same_networks_and_the_engine_can_read_them():
    stages = OPEN._replace(rounds=1), PRIVATE._replace(rounds=1)
    made = json.dumps(make(1, 3, stages))
    assert made == json.dumps(make(1, 3, stages))
    shapes = [(len(each.rows), len(each.direct)) for each in fitted()]
    assert [(len(Network(**each).rows), len(each["direct"])) for each in json.loads(made)] == shapes
