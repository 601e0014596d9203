"""What a fork, a hint and a text must be in every registered game, over seeded random games."""

import pickle
from copy import deepcopy
from functools import cache
from io import BytesIO
from itertools import accumulate, pairwise
from random import Random

import pytest
from msgspec.structs import asdict

from engine import (
    GAME_NAMES,
    IllegalActionError,
    Match,
    SaveError,
    UnreadableError,
    find_game,
    load,
    new_match,
    save,
)
from engine.core.game import ONLOOKER
from engine.core.options import SEAT_COUNT
from engine.core.values import replaced


def setups(name):
    """The defaults, the last choice of every option, and three seats, with private hands in the co-op."""
    options = {option.key: option.settled_choices for option in find_game(name).options}
    three = {SEAT_COUNT.key: "3"} | ({"difficulty": "standard"} if name == "co-op" else {})
    last = {key: [*choices][-1] for key, choices in options.items()}
    return [(name, tuple(each.items())) for each in [{}, last] + [three] * (SEAT_COUNT.key in options)]


@cache
def random_game(name, options, seed=1):
    match, rng = new_match(name, dict(options), seed=seed), Random(seed)
    while legal := match.legal():
        match.play(rng.choice(legal))
    return match


@pytest.fixture(
    params=[each for name in GAME_NAMES for each in setups(name)], ids=lambda s: f"{s[0]}-{len(s[1])}"
)
def whole(request):
    """A finished game that the tests share, and so must not change."""
    return random_game(*request.param)


def stages(whole, count=None):
    """One match, as it plays that game again: at each position, or at about so many."""
    match, line = new_match(whole.game.name, whole.options, seed=1), whole.history.current.line()
    for position in line:
        if position.parent:
            match.play(position.action)
        if not count or position.depth % (len(line) // count + 1) == (len(line) >= count):
            yield match


def after(whole, actions):
    return next(match for match in stages(whole) if match.history.current.depth == actions)


def halfway(whole):
    return after(whole, whole.history.current.depth // 2)


def play_on(match, actions, seed=0):
    rng = Random(seed)
    for _ in range(actions):
        if legal := match.legal():
            match.play(rng.choice(legal))
    return match


def all_about(fork):
    viewers, depth = (None, *fork.players), fork.history.current.depth
    positions = [fork.describe(at, viewer) for at in (0, depth // 2, depth) for viewer in viewers]
    return positions, [fork.text(viewer) for viewer in viewers], fork.tags, fork.state


def test_a_fork_is_the_same_game_and_goes_its_own_way(whole, tmp_path):
    match = halfway(whole)
    text, journal, fork = match.text(), list(match.journal), match.fork()
    assert fork.text() == text
    assert play_on(match.fork(), 30).text() == play_on(deepcopy(match), 30).text()
    for _ in range(3):
        fork.undo()
    fork.redo()
    play_on(fork, 9)
    assert (match.text(), match.journal) == (text, journal)
    for name in ("fork.zday", "fork.txt"):
        save(fork, tmp_path / name)
        assert load(tmp_path / name).text() == fork.text() == deepcopy(fork).text()


def test_a_fork_leaves_out_what_was_undone_and_later_play(whole):
    match = halfway(whole)
    expected = match.text()
    for action in match.legal()[:5]:
        match.play(action)
        match.undo()
    fork = match.fork()
    play_on(match, 5)
    assert fork.text() == expected
    assert len(fork.history.positions) == fork.history.current.depth + 1


def test_a_fork_of_a_finished_game_has_its_result(whole):
    assert whole.fork().text() == whole.text()
    assert whole.fork(whole.players[0]).result() == whole.result()


def test_a_fork_for_a_player_looks_the_same_to_them_and_hides_nothing(whole):
    for match in stages(whole, 150):
        for player in match.players:
            fork = match.fork(player, seed=match.history.current.depth)
            assert fork.game.view(fork.state, player) == match.game.view(match.state, player)
            assert "'?'" not in repr(fork.game.snapshot(fork.state))
            assert bool(fork.legal()) == bool(match.legal())


def test_a_fork_for_a_player_plays_to_the_end_and_forks_again(whole):
    for seed, match in enumerate(stages(whole, 2)):
        fork = match.fork(match.players[seed % len(match.players)], seed=seed)
        while fork.to_move:
            again = fork.fork(fork.to_move, seed=seed)
            assert again.describe(player=fork.to_move) == fork.describe(player=fork.to_move)
            fork = play_on(again, 7, seed).fork()
        assert fork.text().count("\n") > fork.history.current.depth


def other_secrets(game, before, event, player):
    """Events that look the same to the player: another choice, or a shuffle with two cards changed over."""
    seen = game.view_event(event, player)
    if not event.chance:
        return [
            each for each in game.legal(before) if each != event and game.view_event(each, player) == seen
        ]
    name, cards = next(pair for pair in asdict(event).items() if pair[1] != getattr(seen, pair[0]))
    # The bottom stays unseen the longest. The top, which went into hands, is tried first.
    pairs = ((at, low) for low in range(len(cards))[-2:] for at in range(low))
    return (
        event.replace(**{name: replaced(replaced(cards, at, cards[low]), low, cards[at])})
        for at, low in pairs
    )


def alike(game, state, events, views, player):
    """Each event with the state after it, or None unless the player is shown these very views."""
    steps = []
    for event, view in zip(events, views, strict=True):
        if game.refusal(state, event) or game.view(state := game.apply(state, event), player) != view:
            return None
        steps.append((event, state))
    return steps


def twin_of(match, player):
    """A match that this player never could tell from the given one, with other secrets and another seed."""
    game = match.game
    events = [event for position in match.history.current.line() for event in position.events]
    states = list(accumulate(events, game.apply, initial=game.start(match.options)))
    views = [game.view(state, player) for state in states[1:]]
    secrets = [at for at, event in enumerate(events) if game.view_event(event, player) != event]
    for at in secrets:
        if events[at].chance or at in secrets[-12:]:
            others = other_secrets(game, states[at], events[at], player)
            tries = (
                alike(game, states[at], [each, *events[at + 1 :]], views[at:], player) for each in others
            )
            if steps := next(filter(None, tries), None):
                events[at:], states[at + 1 :] = zip(*steps, strict=True)
    starts = [at for at, event in enumerate(events) if not event.chance]
    twin = Match(game, match.options, {"seed": "99"}, tuple(events[: starts[0]]), states[starts[0]])
    for first, last in pairwise([*starts, len(events)]):
        twin.add(list(zip(events[first:last], states[first + 1 : last + 1], strict=True)))
    return twin


@pytest.mark.parametrize("share", [0, 0.5, 1], ids=["start", "middle", "end"])
def test_a_fork_for_a_player_depends_on_no_secret(whole, share):
    """The end is the last position at which the player has more than one deal to choose from."""
    for player in whole.players[:2]:
        line = whole.history.current.line()
        open_ones = (each for each in reversed(line[:-1]) if has_secrets(whole, each, player))
        match = after(whole, max(1, int(share * next(open_ones).depth)))
        twin = twin_of(match, player)
        assert twin.state != match.state
        assert twin.text(player) == match.text(player)
        one, other = (play_on(each.fork(player, seed=4), 10) for each in (match, twin))
        assert all_about(one) == all_about(other)
        assert pickled(one) == pickled(other)


def pickled(match):
    """By value alone, whichever of its parts are one object."""
    pickler = pickle.Pickler(file := BytesIO())
    pickler.fast = True
    pickler.dump(match)
    return file.getvalue()


def has_secrets(whole, position, player):
    known = whole.game.knowledge(whole.seen(position, player), player)
    return len({known.deal(Random(seed)) for seed in range(9)}) > 1


def test_a_fork_of_a_fork_for_the_same_player_owes_nothing_to_the_first_deal(whole):
    for match in stages(whole, 4):
        for player in match.players:
            direct = match.fork(player, seed=1)
            assert match.fork(player, seed=2).fork().fork(player, seed=1).state == direct.state
            assert pickle.loads(pickle.dumps(direct)).fork(player, seed=1).state == direct.state


def test_the_past_of_a_fork_for_a_player_is_what_they_saw(whole, tmp_path):
    match = halfway(whole)
    player, other, depth = *match.players[:2], match.history.current.depth
    fork = match.fork(player, seed=3)
    assert fork.text(player) == match.text(player)
    assert fork.text().replace("seed: 3\n", "") == match.text(player)
    assert all_about(deepcopy(fork)) == all_about(fork)
    for at in (0, 1, depth - 1):
        assert fork.describe(at) == fork.describe(at, player) == match.describe(at, player)
        assert fork.describe(at, other) == fork.fork(other).describe(at) == match.describe(at, ONLOOKER)
    for position in fork.history.current.line()[:-1]:
        assert position.state == fork.game.view(position.state, player)
    before = fork.describe()
    play_on(fork, 1).undo()
    for each in (fork, fork.fork(), deepcopy(fork)):
        with pytest.raises(IllegalActionError, match=f"was dealt here, for {player}"):
            each.undo()
        assert each.describe() == before
        for name in ("fork.zday", "fork.txt"):
            with pytest.raises(SaveError, match=f"a fork for {player} cannot be saved"):
                save(each, tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_seeds_give_different_deals(whole):
    match = next(stages(whole, 9))
    player = match.players[-1]
    assert len({match.fork(player, seed=seed).state for seed in range(-10, 10)}) == 20
    assert match.fork(player).state != match.fork(player).state


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_long_chain_of_forks_has_its_whole_past(name):
    fork = match = play_on(new_match(name, seed=1), 6)
    for _ in range(1500):
        fork = fork.fork()
    assert fork.text() == match.text()


def test_a_hint_is_legal_and_rests_on_the_movers_view(whole):
    match = halfway(whole)
    action = match.hint("easy", seed=2)
    assert action in match.legal()
    assert match.fork(match.to_move).hint("easy", seed=2) == action
    for player in match.players:
        fork = match.fork(player, seed=0)
        assert fork.hint("easy") in fork.legal()
    with pytest.raises(IllegalActionError, match="the game is over"):
        whole.hint()


@pytest.mark.parametrize(
    "call",
    [
        lambda match: match.fork("nobody"),
        lambda match: match.fork("everything"),
        lambda match: match.fork(seed=1.5),
        lambda match: match.fork(seed=10**20),
        lambda match: match.text("everything"),
        lambda match: match.hint("expert"),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(UnreadableError):
        call(new_match("attack", seed=1))
