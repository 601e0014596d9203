"""What every registered game must do, checked over seeded random games under each of its options."""

import json
import pickle
from copy import deepcopy
from functools import cache
from random import Random

import pytest

from engine import GAME_NAMES, IllegalActionError, find_game, new_match
from engine.ai.advice import advise
from engine.ai.review import assess_each, decisions, summarise
from engine.core.game import EVERYTHING, ONLOOKER
from engine.live.selfplay import play_out
from engine.match.view import movers_view
from engine.storage.log import LogWriter, digest, read_log
from engine.storage.text import read_text, write_text


def values_of(option):
    read = option.file.read if option.file else str
    return [*option.settled_choices, *map(read, option.examples)]


def setups(name):
    choices = [((o.key, value),) for o in find_game(name).options for value in values_of(o)]
    return [(name, options, seed) for seed, options in enumerate([(), (), *choices])]


@cache
def random_game(name, options, seed):
    seats = find_game(name).players(dict(options))
    return play_out(name, dict(options), ["random"] * len(seats), seed)


@pytest.fixture(
    params=[setup for name in GAME_NAMES for setup in setups(name)], ids=lambda s: f"{s[0]}-{s[2]}"
)
def setup(request):
    return request.param


@pytest.fixture
def match(setup):
    """A finished game that the tests share, and so must not change."""
    return random_game(*setup)


def states(match):
    return [position.state for position in match.history.current.line()]


def tree(match):
    """All that a log must keep."""
    history = match.history
    positions = [
        (p.parent and p.parent.number, (after := history.latest(p)) and after.number, p.events, p.state)
        for p in history.positions
    ]
    return match.options, match.tags, positions, history.current.number, history.main.number


@pytest.mark.parametrize("name", GAME_NAMES)
def test_an_option_that_takes_other_values_gives_examples_of_them(name):
    assert [o.key for o in find_game(name).options if o.read_other and not o.examples] == []


@pytest.mark.parametrize(("level", "count"), [("easy", 30), ("medium", 8), ("hard", 2)])
def test_every_level_gives_legal_advice_with_a_sentence(match, level, count):
    playing = match.history.current.line()[:-1]
    for position in playing[3 :: len(playing) // count + 1]:
        action, why, *_ = advise(movers_view(match, position), level, 5)
        assert action in match.game.legal(position.state)
        assert why[0].isupper()
        assert why.endswith(".")
        assert len(why) < 140


def test_a_review_gives_the_same_sides_a_chance_in_every_position(match):
    whole = match.history.current.line()
    for line in (whole[4:8], whole[-4:]):
        review = summarise(match, line, list(assess_each(decisions(match, line))))
        assert len(review.chances) == len(line)
        for chances in review.chances:
            assert chances.keys() == review.chances[-1].keys()
            assert all(0 <= chance <= 1 for chance in chances.values())


def test_a_copy_and_a_pickle_hold_the_whole_match_and_go_their_own_way(match):
    for copy in (deepcopy(match), pickle.loads(pickle.dumps(match))):
        assert tree(copy) == tree(match)
        copy.undo()
        assert copy.to_move
        assert match.to_move is None


def test_a_game_goes_on_until_it_has_an_outcome(match):
    game = match.game
    *playing, last = states(match)
    for state in playing:
        assert state.mover in match.players
        assert game.legal(state)
        assert game.outcome(state) is state.chance_due is None
    assert (last.mover, list(game.legal(last))) == (None, [])
    assert match.outcome.ended_by in game.endings
    assert set(match.outcome.winners) <= set(match.players)


def test_each_listed_action_applies_and_is_listed_once(match):
    game = match.game
    for state in states(match):
        actions = game.legal(state)
        assert len(set(map(str, actions))) == len(actions)
        for action in actions:
            assert action.actor == state.mover
            assert game.apply(state, action) != state


def test_each_action_that_is_legal_only_elsewhere_is_refused_with_a_reason(match):
    game, line = match.game, states(match)
    events = {action for state in line for action in game.legal(state)}
    events |= {event for position in match.history.positions for event in position.events}
    for state in [*line[:3], *line[3::12], line[-1]]:
        unasked = {action for player in match.players for action in game.interjections(state, player)}
        for event in events - {
            *game.legal(state),
            *unasked,
            *(game.resignation(state, p) for p in match.players),
        }:
            with pytest.raises(IllegalActionError, match=r"\w+ \w+"):
                game.apply(state, event)


def test_events_are_hashable_and_read_back_from_their_notation(match):
    events = {event for position in match.history.positions for event in position.events}
    events |= {action for state in states(match) for action in match.game.legal(state)}
    assert {match.game.parse(event.line): event for event in events} == {event: event for event in events}


def test_states_are_hashable_and_a_digest_tells_them_apart(match):
    distinct = set(states(match))
    assert len({digest(match.game, state) for state in distinct}) == len(distinct) > 1


def test_every_position_prints_for_every_viewer(match):
    for position in match.history.current.line()[::-7]:
        for viewer in (EVERYTHING, ONLOOKER, *match.players):
            described = match.seen_as_json(position, viewer)
            assert json.loads(json.dumps(described)) == described
            assert {"phase", "to_move", "legal", "winner"} <= described.keys()
            assert (described["phase"] == "over") == (position is match.history.current)
            assert viewer in (EVERYTHING, described["to_move"]) or described["legal"] == []
            assert match.game.diagram(match.seen(position, viewer))


def test_a_view_is_enough_to_list_the_actions(match):
    game = match.game
    for state in states(match)[:-1]:
        assert game.legal(game.view(state, state.mover)) == game.legal(state)
        for player in match.players:
            assert game.interjections(game.view(state, player), player) == game.interjections(state, player)


def test_an_action_out_of_turn_applies_and_a_view_of_a_view_hides_no_more(match):
    game = match.game
    for state in states(match):
        for player in match.players:
            for action in game.interjections(state, player)[::20]:
                assert action.actor == player != state.mover
                assert game.apply(state, action) != state
            seen = game.view(state, player)
            assert game.view(seen, player) == seen


def test_undo_restores_each_state_and_redo_returns(match):
    copy, line = read_text(write_text(match, viewer=EVERYTHING)), states(match)
    for expected in line[-2::-1]:
        copy.undo()
        assert copy.state == expected
    for expected in line[1:]:
        copy.redo()
        assert copy.state == expected


def test_text_reads_back_the_same(match):
    text = write_text(match, viewer=EVERYTHING)
    assert tree(read_text(text)) == tree(match)
    assert write_text(read_text(text), viewer=EVERYTHING) == text


def test_a_log_reads_back_the_same_with_its_variations(setup):
    name, options, seed = setup
    match, rng = new_match(name, dict(options), seed=seed), Random(seed)
    for _ in range(120):
        here, lot = match.history.current, rng.random()
        if lot < 0.05:
            rng.choice([match.go_to, match.make_main])(rng.randrange(len(match.history.positions)))
        elif lot < 0.2 and match.history.latest(here):
            match.redo()
        elif here.parent and (lot < 0.35 or not match.to_move):
            match.undo()
        else:
            match.play(rng.choice(match.legal()))
    data = bytes(LogWriter(match).data())
    again = read_log(data)
    assert again.flaw is None
    assert tree(again) == tree(match)
    assert LogWriter(again).data() == LogWriter(deepcopy(match)).data() == data


def test_the_same_seed_gives_the_same_game(setup, match):
    assert tree(random_game.__wrapped__(*setup)) == tree(match)
