import json
import signal
import socket
import subprocess
import sys
from contextlib import closing

import click
import pytest
from click.testing import CliRunner

from engine import load, new_match, save
from engine.live.intents import Act
from game.cli import host_loop, zeroday
from game.cli.host_loop import HostLoop
from game.library.open_save import OpenSave
from game.library.setup import Setup
from game.web import qr
from game.web.addresses import LOOPBACK, Listen
from tests.web.hosts import NAME, Host
from tests.web.sockets import Browser

NO_WINDOW = "import sys; sys.modules.update(arcade=None, pyglet=None); from game.cli import main; main()"
LISTEN = ["--listen", "127.0.0.1:0"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_plays_the_computers_seats_with_no_window_until_it_is_stopped(stop):
    flags = ["--players", "random,person", "--first", "blue", "--json", *LISTEN]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", NO_WINDOW, "host", "attack", *flags], text=True, **pipes
    ) as host:
        try:
            first = json.loads(host.stdout.readline())
            assert list(first["seats"]) == ["red"]
            red = Browser(first["seats"]["red"]).knock()
            red.until(lambda _: red.view.get("yours"))
            print("Red", file=host.stdin, flush=True)
            assert json.loads(host.stdout.readline())["seats"] != first["seats"]
            host.send_signal(stop)
            assert host.wait(30) == 0
            assert host.stderr.read().splitlines()[2] == "Red has joined."
        finally:
            host.kill()
    assert load(first["save"]).to_move == "red"


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["atack"], 2, "neither a file nor"),
        (["missing.zday"], 1, "missing.zday"),
        (["game.zday", "--seed", "0"], 2, "as it was set up"),
        (["--save", "game.zday"], 1, "already exists"),
        (["--save", "game.zday/under.zday"], 1, "cannot be written"),
        (["--listen", "127.0.0.1:http"], 2, "not an address"),
        (["--host-name", "a b"], 2, "not a machine's name"),
    ],
)
def test_what_cannot_be_hosted_is_refused(words, status, said, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(new_match("attack", seed=1), "game.zday")
    result = CliRunner().invoke(zeroday, ["host", *LISTEN, *words])
    assert (result.exit_code, said in result.stderr) == (status, True), result.stderr


def test_a_port_in_use_leaves_no_save(tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        listen = str(Listen(*taken.getsockname()))
        result = CliRunner().invoke(zeroday, ["host", "--listen", listen, "--save", str(tmp_path / "a.zday")])
    assert result.stderr.startswith(f"zeroday: {listen}: cannot listen there")
    assert list(tmp_path.iterdir()) == []


def test_a_qr_code_is_printed_square_for_square():
    modules = qr.modules("http://192.168.1.5:8000/seat/0123456789abcdefghijkl")
    lines = [click.unstyle(line) for line in host_loop.drawn(modules)]
    rows = [tuple(each in dark for each in line) for line in lines for dark in ("▀█", "▄█")]
    assert rows[: len(modules)] == list(modules)


@pytest.fixture
def loop():
    open_save = OpenSave.start(Setup("attack", {"first": "blue"}, {"series": "3"}).deal(seed=1))
    with closing(HostLoop(open_save.saved, Listen(LOOPBACK), None, as_json=True)) as loop:
        loop.sit_down(open_save)
        yield loop


def test_a_series_goes_on_with_the_same_links(loop, capsys):
    link, first = loop.hosting.invitation("red").link, loop.open_save.path
    loop.live.take("blue", Act("resign"))
    loop.step(0)
    loop.step(host_loop.SECONDS_BETWEEN_GAMES)
    line = json.loads(capsys.readouterr().out)
    assert (line["seats"]["red"], load(line["save"]).tags["series-game"]) == (link, "2")
    loop.close()
    again = Host(first)
    again.kill()
    assert (again.seats["red"].replace(NAME, LOOPBACK), again.save) == (link, line["save"])


def test_a_seat_that_was_taken_back_at_the_window_gets_a_new_link(loop):
    links = {seat: loop.hosting.invitation(seat).link for seat in ("blue", "red")}
    loop.live.move_seat("red", False)
    loop.close()
    resumed = OpenSave.resume(loop.open_save.path)
    with closing(HostLoop(resumed.saved, Listen(LOOPBACK), None, as_json=True)) as again:
        again.sit_down(resumed)
        assert [again.hosting.invitation(seat).link == link for seat, link in links.items()] == [True, False]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete an open file")
def test_a_game_whose_file_has_gone_is_saved_anew(loop, capsys):
    loop.step(0)
    loop.open_save.path.unlink()
    loop.live.take("blue", Act(loop.live.match.legal()[0]))
    loop.step(0)
    assert load(json.loads(capsys.readouterr().out)["save"]).to_move == "red"
