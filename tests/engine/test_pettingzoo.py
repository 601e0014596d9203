"""Zero-Day Attack as a PettingZoo environment. Without the extra these are skipped, except by .ci/run."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import engine
from engine import IllegalActionError, UnreadableError, new_match
from engine.games.attack.game import GAME
from engine.games.attack.numbering import ACTIONS, observation
from engine.games.attack.state import both_opened
from engine.storage.text import read_text
from tests.engine.games.test_json_is_whole import STRANGE, grafted, grafts, samples

CHECKOUT = Path(__file__).parents[2]


@pytest.fixture
def make():
    if "ZERODAY_TEST_EXTRAS" not in os.environ:
        pytest.importorskip("pettingzoo", reason="the extra 'pettingzoo' is not installed")
    return engine.pettingzoo.env


def started(make, seed=1, **options):
    env = make(**options)
    env.reset(seed=seed)
    return env


def bits(env, agent):
    return {key: value.tobytes() for key, value in env.observe(agent).items()}


# Its advice on style: our agents have the seats' names, and an observation is a dict, to carry the mask.
@pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test.api_test")
@pytest.mark.parametrize("options", [{}, {"first": "red", "pool_limit": 3}])
def test_pettingzoos_own_tests_pass(make, options):
    from pettingzoo.test import api_test, seed_test

    api_test(make(**options), num_cycles=300)
    seed_test(lambda: make(**options), num_cycles=100)


@pytest.mark.parametrize("seed", range(4))
def test_a_game_is_that_of_new_match_with_its_legal_actions_and_its_result(make, seed):
    env, rng, rewards = started(make, seed, pool_limit=4), Random(seed), {}
    match = new_match("attack", {"pool-limit": 4}, seed=seed)
    for agent in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        assert env.match.state == match.state
        assert sorted(map(env.notation, seen["action_mask"].nonzero()[0])) == match.legal()
        if over:
            rewards[agent] = reward
            env.step(None)
            continue
        assert (agent, reward) == (match.to_move, 0)
        assert not env.observe("red" if agent == "blue" else "blue")["action_mask"].any()
        action = rng.choice(match.legal())
        match.play(action)
        env.step(env.number(action))
    expected = {(): (0, 0), ("blue",): (1, -1), ("red",): (-1, 1)}[match.outcome.winners]
    assert (rewards["blue"], rewards["red"]) == expected


def test_a_seed_settles_the_later_deals_too_and_they_differ(make):
    def deals():
        env = started(make)
        return [env.reset() or env.match.state for _ in range(3)]

    assert deals() == deals()
    assert len(set(deals())) == 3


def test_an_observation_shows_each_field_that_json_shows():
    rng, tried = Random(0), set()
    for field, paths in samples("attack").items():
        for state, path, new, _ in grafts(paths, rng):
            seat = rng.choice(GAME.seats)
            one, other = (GAME.view(each, seat) for each in (state, grafted(state, path, new)))
            # A hidden hand's size follows from the rest, and no pool can reach a limit of 999.
            moot = (field.endswith("pool") and not both_opened(one)) or {
                one.pool_limit,
                other.pool_limit,
            } == {None, 999}
            if one != other and new is not STRANGE and not moot and field != "active.player":
                assert observation(one, seat, ()) != observation(other, seat, ()), (field, new)
                tried.add(field)
    assert tried >= {"board.cells", "discarded", "pool_limit", "turn.guarded", "turn.stolen", "waiting.pool"}


def dealt(make, red, blue, deck, *lines):
    env = started(make)
    env.unwrapped.match = read_text(
        "\n".join(["game: attack", "first: red", f"deck: {red} {blue} {deck}", *lines])
    )
    return env


REST = "12 14 15 16 17 18 19 20 21 22 23 24 25"


def test_an_observation_holds_nothing_of_the_other_hand_or_the_decks_order(make):
    one = dealt(make, "1 2 3 4 5", "6 7 8 9 10", f"11 {REST}")
    other = dealt(make, "1 2 3 4 5", "6 7 8 9 11", f"{REST} 10")
    assert bits(one, "red") == bits(other, "red")
    assert one.match.describe(player="red") == other.match.describe(player="red")
    assert bits(one, "blue") != bits(other, "blue")


def test_only_the_opener_knows_which_tile_went_back(make):
    one, other = (
        dealt(
            make,
            f"1 2 3 4 {back}",
            "6 7 8 9 10",
            f"{left} {REST}",
            f"red: open 1 c2 0 return {back}",
            f"deck: {back} {left} {REST}",
        )
        for back, left in ((5, 11), (11, 5))
    )
    assert bits(one, "blue") == bits(other, "blue")
    assert [
        env.observe("red")["observation"][env.parts["returned"]].argmax() + 1 for env in (one, other)
    ] == [5, 11]


def test_no_observation_of_a_whole_game_depends_on_the_decks_order(make):
    env, rng = started(make), Random(1)
    while env.match.to_move:
        here, seen = env.match.history.current, [bits(env, agent) for agent in env.agents]
        real, here.state = here.state, here.state.replace(deck=here.state.deck[::-1])
        assert [bits(env, agent) for agent in env.agents] == seen
        here.state = real
        env.step(env.number(rng.choice(env.match.legal())))


def test_numbers_and_notation_go_both_ways(make):
    env = make()
    assert [env.number(env.notation(number)) for number in range(0, len(ACTIONS), 7)] == [
        *range(0, len(ACTIONS), 7)
    ]
    assert len(set(ACTIONS)) == len(ACTIONS) == env.action_space("red").n
    assert env.number("Move C4S") == env.number("move c3n")
    with pytest.raises(IllegalActionError, match="'resign' has no number"):
        env.number("resign")


@pytest.mark.parametrize(
    ("action", "words"), [(0, "must first open"), (-1, "from 0 to"), (10**6, "from 0 to"), (None, "not None")]
)
def test_a_bad_action_is_refused_with_its_cause_and_changes_nothing(make, action, words):
    env = started(make)
    before = bits(env, env.agent_selection)
    with pytest.raises(IllegalActionError, match=words):
        env.step(action)
    assert bits(env, env.agent_selection) == before


@pytest.mark.parametrize("options", [{"pool_limit": 1}, {"colour": "red"}, {"render_mode": "rgb_array"}])
def test_a_bad_option_is_refused_at_once(make, options):
    with pytest.raises(UnreadableError, match=next(iter(options)).replace("_", ".")):
        make(**options)


def test_the_table_is_rendered_as_the_agent_sees_it(make, capsys):
    text = started(make, render_mode="ansi").render()
    assert text.count("5 hidden tiles") == 1
    assert started(make, render_mode="human").render() is None
    assert capsys.readouterr().out == f"{text}\n"


def test_without_the_extra_the_engine_imports_and_the_error_says_what_to_install():
    program = "import sys; sys.modules['pettingzoo'] = None; import engine; engine.pettingzoo.env()"
    run = subprocess.run([sys.executable, "-c", program], cwd=CHECKOUT, capture_output=True, text=True)
    assert "install Zero Day with its extra 'pettingzoo'" in run.stderr.splitlines()[-1]


def test_the_manuals_example_runs(make, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    section = (CHECKOUT / "docs" / "bots.md").read_text(encoding="utf-8").partition("\n## PettingZoo\n")[2]
    example = re.search(r"```pycon\n(.*?)```", section, re.DOTALL)[1]
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(example, {}, "bots.md", None, 0)
    )
    assert f"{len(ACTIONS):,} numbers" in section
    assert f"{make().observation_space('red')['observation'].shape[0]:,} bits" in section
    assert results.attempted
    assert not results.failed
