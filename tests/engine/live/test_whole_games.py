"""Whole games with clocks, takebacks and talk, and what each seat is told of them. No screen takes part."""

import subprocess
import sys
from collections import Counter
from contextlib import closing, suppress
from random import Random

import msgspec
import pytest

from engine import IllegalActionError, ZeroDayError, load, new_match
from engine.core.game import ONLOOKER
from engine.live import intents
from engine.live.game import LiveGame
from engine.live.selfplay import play_out
from engine.live.views import LiveView
from engine.live.worker import SameProcess
from engine.match.match import Match
from engine.storage.recorder import Recorder
from tests.engine.live.tables import act, live_game, opened

TABLES = {
    "attack": ({}, {"clock": "30+2", "undo": "consent"}),
    "co-op": ({"seats": 3, "hands": "open"}, {"p2-seat": "easy", "undo": "free"}),
    "z3r0d4y": ({"seats": 3}, {"hacker2-seat": "random", "undo": "consent"}),
}


def wish(views, rng):
    """A seat and its intent, chosen from what the seats were sent and nothing else."""
    public = views[ONLOOKER]
    if public.question:
        return public.question.waiting_for[0], intents.Consent(rng.random() < 0.7)
    if put := public.talk and public.talk.proposal:
        return put.person, rng.choice([intents.Agree(put.steps), intents.Decline(put.steps)])
    if not public.undo.refusal and rng.random() < 0.1:
        return public.undo.seat, intents.TakeBack()
    if public.draws_next:
        return public.draws_next, intents.Draw()
    if public.waiting:
        return None
    mover = public.position["to_move"]
    if public.talk and not public.talk.requests and rng.random() < 0.1:
        place = "lima" if public.position["players"]["p2"]["place"] == "paris" else "paris"
        return mover, intents.MakeRequest({"kind": "GoTo", "seat": "p2", "place": place})
    return mover, intents.Act(rng.choice(views[mover].position["legal"]))


def play_through(name, path, seed=2):
    """Returns how often each kind of intent was taken."""
    match, rng, sent, taken = (
        new_match(name, TABLES[name][0], seed=seed, tags=TABLES[name][1]),
        Random(1),
        [],
        [],
    )
    with closing(Recorder.create(match, path)):
        live = LiveGame(match, SameProcess())
        live.pause_before_draws(True)
        people = [seat for seat in match.players if match.seat(seat) == "person"]
        sent.append(live.subscribe([ONLOOKER, *people], sent.append))
        for second in range(99_999):
            live.tick(second)
            over_the_wire = msgspec.json.decode(msgspec.json.encode(sent[-1]), type=dict[str, LiveView])
            if over_the_wire[ONLOOKER].position["to_move"] is None:
                break
            if wished := wish(over_the_wire, rng):
                intent = msgspec.json.decode(msgspec.json.encode(wished[1]), type=intents.Intent)
                live.take(wished[0], intent)
                taken.append(type(intent).__name__)
        live.close()
    revisions = [views[ONLOOKER].revision for views in sent]
    assert revisions == sorted(revisions)
    assert load(path).describe() == match.describe() and match.ending
    return Counter(taken)


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("attack", {"Act", "TakeBack", "Consent"}),
        ("co-op", {"Act", "TakeBack", "Draw", "MakeRequest"}),
        ("z3r0d4y", {"Act", "TakeBack", "Consent"}),
    ],
)
def test_a_whole_game_is_played_through_json_alone_with_no_program_or_opengl(name, kinds, tmp_path):
    script = f"""
import sys, pathlib
from {__name__} import play_through
print(*play_through({name!r}, pathlib.Path(sys.argv[1])))
print(*{{name.partition(".")[0] for name in sys.modules}})
"""
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "game.zday"], text=True)
    taken, imported = (set(line.split()) for line in output.splitlines())
    assert taken >= kinds
    assert imported & {"engine", "game", "arcade", "pyglet", "PIL"} == {"engine"}
    assert bool(load(tmp_path / "game.zday").annotations.clocks) == (name == "attack")


def rebuilt(match, steps):
    """With these steps ready to be played again, each with the same chance. It stops at a refused one."""
    game, state = match.game, match.game.start(match.options)
    for event in steps[0]:
        state = game.apply(state, event)
    again = Match(game, match.options, {"undo": "free"}, steps[0], state)
    with suppress(IllegalActionError):
        for events in steps[1:]:
            state = again.state
            again.add([(event, state := game.apply(state, event)) for event in events])
    return again


def disguised(match, seat, rng):
    """The game's steps, with one event changed in a way that is hidden from the seat."""
    game, line = match.game, match.history.main.line()
    steps = [list(position.events) for position in line]
    hidden = [
        (i, j)
        for i, step in enumerate(steps[:30])
        for j, e in enumerate(step)
        if game.view_event(e, seat) != e
    ]
    i, j = rng.choice(hidden)
    event = steps[i][j]
    if event.chance:
        words = str(event).split()
        a, b = rng.randrange(len(words)), rng.randrange(len(words))
        words[a], words[b] = words[b], words[a]
        steps[i][j] = game.parse(f"{event.actor}: {' '.join(words)}")
    else:
        steps[i][j] = rng.choice(game.legal(line[i - 1].state))
    return list(map(tuple, steps))


def twins(match, seat):
    """Two games that differ, cut to the stretch in which the rules show the seat no difference."""
    rng = Random(0)
    for _ in range(300):
        with suppress(ZeroDayError):
            twin, alike = rebuilt(match, disguised(match, seat, rng)), []
            for pair in zip(match.history.main.line(), twin.history.main.line(), strict=False):
                if len({(match.seen(each, seat), match.seen_events(each, seat)) for each in pair}) > 1:
                    break
                alike.append(pair)
            if sum(ours.state != theirs.state for ours, theirs in alike) >= 8:
                return [rebuilt(match, [pair[side].events for pair in alike]) for side in (0, 1)]
    raise AssertionError("no such pair of games")


def bytes_sent(match, seat):
    actions, sent = [position.action for position in match.history.main.line()[1:]], []
    match.make_main(0)
    live = LiveGame(match, SameProcess())
    sent.append(live.subscribe([seat], sent.append))
    for action in actions:
        for intent in (intents.Act(action.line), intents.TakeBack(), intents.Redo()):
            live.take(action.actor, intent)
    assert len(sent) > 3 * len(actions)
    return msgspec.json.encode(sent)


@pytest.mark.parametrize(
    ("name", "options"),
    [("attack", {}), ("co-op", {"seats": "3", "difficulty": "standard"}), ("z3r0d4y", {"seats": "3"})],
)
def test_games_that_differ_only_in_what_a_seat_may_not_know_give_it_equal_bytes(name, options):
    match = play_out(name, options, ["random"] * int(options.get("seats", 2)), 5)
    for seat in (ONLOOKER, *match.players):
        ours, theirs = twins(match, seat)
        assert bytes_sent(ours, seat) == bytes_sent(theirs, seat)


def test_a_seat_is_refused_what_is_not_its_own_and_nothing_changes():
    live = opened(undo="free")
    before = live.view("red")
    for seat, intent, reason in [
        ("blue", intents.Act("draw"), "it is red's turn"),
        ("blue", intents.Act("red: draw"), "cannot act for red"),
        ("blue", intents.AskHint(), "not your turn"),
        ("blue", intents.Consent(True), "not been asked"),
        ("red", intents.Draw(), "no draw to make"),
        ("red", intents.Pause(True), "no clock"),
        ("red", intents.OpenHands(), "rivals"),
        ("red", intents.Agree(()), "no computer teammate"),
        (ONLOOKER, intents.Act("draw"), "is not blue or red"),
    ]:
        with pytest.raises(ZeroDayError, match=reason):
            live.take(seat, intent)
    assert live.view("red") == before


def test_nobody_speaks_for_a_computer():
    live = live_game(options={"first": "red"}, red_seat="easy")
    with pytest.raises(IllegalActionError, match="played by the computer"):
        act(live)


def test_only_the_mover_is_told_of_a_hint():
    live, sent = opened(), []
    live.subscribe(["blue", ONLOOKER], sent.append)
    live.take("red", intents.AskHint())
    live.tick(0)
    assert live.view("red").hint.action.removeprefix("red: ") in live.match.legal()
    assert sent == []


def test_a_view_that_names_nobody_is_the_onlookers():
    live = live_game()
    assert [side["pool"] for side in live.view().position["players"].values()] == [None, None]
