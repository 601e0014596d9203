"""Other people's programs in the seats of a live game."""

import json
import socket
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from engine import GAME_NAMES, find_game, load, new_match, save
from engine.errors import IllegalActionError, UnreadableError
from engine.live import bot_process, intents
from engine.live.bot import Bot, Fault
from engine.live.game import LiveGame
from engine.live.worker import SameProcess
from tests.bots import DOCUMENTED, bot, eventually, noted, noting
from tests.engine.live.tables import act


def seated(each, name="attack", options=None, **tags):
    """By default, Ada starts against a person."""
    tags = {key.replace("_", "-"): value for key, value in (tags or {"blue_seat": "bot Ada"}).items()}
    match = new_match(name, options or ({"first": "blue"} if name == "attack" else {}), seed=1, tags=tags)
    return LiveGame(match, SameProcess(), bots=[each])


def tick_until(live, condition):
    eventually(lambda: live.tick(live.now) or condition())


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_bot_in_the_docs_plays_every_seat_of_every_game(name):
    assert len(DOCUMENTED.splitlines()) <= 10
    live = seated(
        bot(DOCUMENTED), name, **{f"{seat}_seat": "bot Ada" for seat in find_game(name).players({})}
    )
    live.play_out()
    assert live.match.outcome.ended_by in live.match.game.endings.keys() - {"resign"}


@pytest.mark.parametrize(("name", "seat"), [("attack", "red"), ("co-op", "p2"), ("z3r0d4y", "hacker1")])
def test_one_process_is_sent_its_seats_view_and_nothing_else(name, seat, tmp_path):
    seats = {f"{each}_seat": "random" for each in find_game(name).players({})} | {f"{seat}_seat": "bot ada"}
    options = {"difficulty": "standard"} if name == "co-op" else None
    live = seated(bot(noting(tmp_path / "notes"), seconds=30.0), name, options, **seats)
    live.play_out()
    *questions, last = noted(tmp_path / "notes")
    match, pid = live.match, questions[0]["pid"]
    expected = [
        {
            "protocol": 1,
            "game": name,
            "seat": seat,
            "seconds": 30,
            "position": json.loads(json.dumps(match.describe(here, seat))),
            "history": [event.line for each in here.line() for event in match.seen_events(each, seat)],
            "pid": pid,
        }
        for here in match.history.current.line()
        if here.state.mover == seat
    ]
    assert (questions, last) == (expected, "closed")
    assert "?" in "".join(questions[-1]["history"])


@pytest.mark.parametrize(
    ("source", "kind", "words"),
    [
        ("legal(); sys.exit(3)", "exited", "status 3"),
        ("legal(); print('hello')", "nonsense", "'hello'"),
        ("legal(); print()", "nonsense", "''"),
        (r"legal(); os.write(1, b'\xff\x1b[2J\n')", "nonsense", r"\x1b[2J"),
        ("legal(); print('end'); legal()", "illegal", "must first open"),
        ("legal(); print('red: resign'); legal()", "illegal", "it plays blue"),
        ("legal(); os.write(1, b'thinking\\nend\\n'); legal()", "flooded", "'thinking', then 'end'"),
        ("while True: print('y' * 9999, end='')", "flooded", "4,096 bytes"),
        ("while True: print('y' * 9999, 'last words', file=sys.stderr)", "flooded", "standard error"),
    ],
)
def test_a_faulty_bot_forfeits_and_the_save_says_why(source, kind, words, tmp_path):
    live = seated(
        bot(f"print('last words', file=sys.stderr)\n{source}"), blue_seat="bot Ada", red_seat="random"
    )
    live.play_out()
    for file in ("game.zday", "game.txt"):
        save(live.match, tmp_path / file)
        again = load(tmp_path / file)
        ((seat, cause),) = again.annotations.forfeits.values()
        fault = Fault.read(cause)
        assert (again.outcome, again.seat(seat), fault.kind) == ((("red",), "forfeit"), "bot Ada", kind)
        assert words in fault.words
        assert "last words" in fault.errors or "yyy" in fault.errors
        assert b"last words', file" not in (tmp_path / file).read_bytes()


def test_a_bot_that_never_reads_holds_nothing_up():
    live = seated(bot("time.sleep(99)", seconds=0.1), blue_seat="bot Ada", red_seat="random")
    live._running_bots.by_seat["blue"]._questions.put(b"x" * 1_000_000)
    live.play_out()
    assert live.match.annotations.forfeits == {0: ("blue", "slow: it gave no answer within 0.1 seconds")}


def test_much_on_standard_error_is_no_fault_if_it_is_spread_over_the_game(monkeypatch):
    monkeypatch.setattr(bot_process, "MOST_ERROR_BYTES", 500_000)
    chatty = "while True: action = legal()[0]; print('y' * 100_000, file=sys.stderr); print(action)"
    live = seated(bot(chatty), blue_seat="bot Ada", red_seat="random")
    live.play_out()
    assert sum(each.action.actor == "blue" for each in live.match.history.current.line()[1:]) > 5
    assert not live.match.annotations.forfeits


def test_a_fault_stops_the_clock_until_the_bot_is_tried_again(tmp_path):
    notes = str(tmp_path / "notes")
    once = f"if not os.path.exists({notes!r}): sys.exit(open({notes!r}, 'w'))\n"
    with closing(seated(bot(once + noting(notes)), blue_seat="bot Ada", clock="0.5")) as live:
        tick_until(live, lambda: live.bots.fault)
        live.tick(4)
        view = live.view("red")
        assert (view.waiting, view.clocks, live.match.finished) == (
            "Blue has stopped",
            (30_000, 30_000),
            False,
        )
        live.restart_bot()
        tick_until(live, lambda: live.match.to_move == "red")
        assert noted(tmp_path / "notes")[0]["seconds"] == 30


def test_the_answer_to_a_position_that_was_taken_back_is_not_played(tmp_path):
    gate, notes = tmp_path / "gate", tmp_path / "notes"
    waits = f"legal()\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.01)\nprint('resign')\n"
    with closing(seated(bot(waits + noting(notes)), red_seat="bot Ada")) as live:
        act(live)
        live.tick(0)
        live.take("blue", intents.TakeBack())
        act(live, live.match.legal()[1])
        gate.touch()
        tick_until(live, lambda: live.match.history.current.depth > 1)
        assert (live.match.history.current.action.verb, len(noted(notes))) == ("open", 1)


def test_a_person_must_agree_to_a_bots_favour_and_it_is_asked_again_without_it(tmp_path):
    greedy = noting(tmp_path / "notes", "max(asked['position']['legal'], key=lambda each: 'p1' in each)")
    options = {"roles": "white-hat-hacker,help-desk-manager", "hands": "open"}
    with closing(seated(bot(greedy), "co-op", options, p2_seat="bot Ada")) as live:
        while live.match.to_move == "p1":
            act(live, "end" if "end" in live.match.legal() else None)
        tick_until(live, lambda: live.view("p1").talk.proposal)
        steps, depth = live.view("p1").talk.proposal.steps, live.position.depth
        assert list(live.computers.thinker.talk.open_requests("p1")) == []
        live.take("p1", intents.Decline(steps))
        tick_until(live, lambda: live.view("p1").talk.proposal)
        before, after = (each["position"]["legal"] for each in noted(tmp_path / "notes")[-2:])
        assert ({f"p2: {each}" for each in {*before} - {*after}}, live.position.depth) == ({*steps}, depth)
        live.take("p1", intents.Agree(steps := live.view("p1").talk.proposal.steps))
        tick_until(live, lambda: live.position.depth > depth)
        assert (live.position.action.line,) == steps


def test_bots_and_a_computer_make_a_team():
    options = {"seats": "3", "difficulty": "standard"}
    live = seated(bot(DOCUMENTED), "co-op", options, p1_seat="bot Ada", p2_seat="easy", p3_seat="bot Ada")
    live.play_out()
    assert {each.action.actor for each in live.match.history.current.line()[1:]} == {"p1", "p2", "p3"}
    assert live.match.outcome.ended_by != "forfeit"


def test_a_bot_that_was_not_given_cannot_forfeit():
    live = seated(bot("", name="Another"))
    with pytest.raises(IllegalActionError, match='--bot "Ada=COMMAND"'):
        live.play_out()
    assert not live.match.finished


def test_a_program_that_has_gone_is_a_fault_and_no_crash():
    assert "could not be started" in seated(Bot("Ada", ("./no-such-bot",))).bots.fault.words


@pytest.mark.parametrize("seat", ["bot", "bot a,b", "bot a=rm", "bot \x1b[2J", "bot " + "a" * 41])
def test_a_seat_holds_only_a_name(seat):
    with pytest.raises(UnreadableError):
        new_match("attack", tags={"red-seat": seat})


_HOST = """
import sys
from engine.live.bot import Bot
from engine.live.bot_process import BotProcess
from threading import Event
process = BotProcess(Bot("Ada", tuple(sys.argv[1:])), Event())
input()
process.close()
input()
"""


@pytest.mark.parametrize("end", ["closed", "killed", "bot exits"])
def test_no_grandchild_is_left_behind(end):
    """It holds a socket, which closes when it ends, and it is in a session of its own where that is found."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"socket.create_connection({server.getsockname()})"
        child = f"import socket, time; held = {connect}; print(flush=True); time.sleep(99)"
        apart = sys.platform == "linux" and end != "bot exits"
        parent = bot(
            "from subprocess import Popen\n"
            f"child = Popen([sys.executable, '-c', {child!r}], stdout=-1, start_new_session={apart})\n"
            f"child.stdout.readline(); time.sleep({0 if end == 'bot exits' else 99})"
        )
        with subprocess.Popen([sys.executable, "-c", _HOST, *parent.command], stdin=subprocess.PIPE) as host:
            try:
                server.settimeout(60)
                with server.accept()[0] as held:
                    held.settimeout(30)
                    if end == "killed":
                        host.kill()
                    elif end == "closed":
                        host.stdin.write(b"\n")
                        host.stdin.flush()
                    with suppress(ConnectionResetError):
                        assert held.recv(1) == b""
            finally:
                host.kill()
