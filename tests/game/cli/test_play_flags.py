from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from game.cli import open_window


@pytest.fixture
def play(monkeypatch):
    dealt = []
    app = SimpleNamespace(
        start=lambda match, save: dealt.append(match),
        start_setup=lambda setup, seed, save: dealt.append(setup.deal(seed=seed)),
        go_home=lambda: None,
        devices=SimpleNamespace(),
    )
    monkeypatch.setattr(open_window, "open_window", lambda first_screen: first_screen(app))
    return lambda line: (CliRunner().invoke(open_window.play, line.split()), dealt)


@pytest.mark.parametrize(
    ("line", "tags"),
    [
        ("--clock 5+3 --series 3", {"clock": "5+3", "series": "3", "series-game": "1", "undo": "fair"}),
        ("--series 5 --series-deals paired --clock 1,2+1", {"series-deals": "paired", "clock": "1+0,2+1"}),
        ("co-op --undo consent --hints off", {"undo": "consent", "hints": "off"}),
        ("--players level-6,level-6", {"blue-name": "Kernel", "red-name": "Kernel 2"}),
        ("--players person,hard --names Ada,Hal", {"red-name": "Hal"}),
        ("--rated --names Ada", {"rated": "yes", "undo": "none", "hints": "off", "red-seat": "level-3"}),
        ("--rated --names ,Ada", {"red-name": "Ada", "blue-name": "Packet"}),
    ],
)
def test_each_choice_has_a_flag(play, line, tags):
    result, dealt = play(line)
    assert result.exit_code == 0, result.output
    assert dealt[0].tags.items() >= tags.items()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("co-op --clock 5+3", "--clock is not an option of co-op"),
        ("z3r0d4y --series 3", "--series is not an option of z3r0d4y"),
        ("co-op --rated --names Ada", "--rated is not an option of co-op"),
        ("--clock soon", "is not a clock"),
        ("--series 4", "'4' is not one of"),
        ("--series-deals paired", "needs --series"),
        ("--players person,easy --undo consent", "needs two people"),
        ("--rated", "one person's name"),
        ("--rated --names Ada,Grace", "one person's name"),
        ("--rated --names Ada --undo free", "no undo or hints"),
        ("--rated --names Ada --series 3", "a single game"),
        ("--rated --names Ada --players person,hard", "picks its own level"),
    ],
)
def test_wrong_usage_is_explained(play, line, words):
    result, dealt = play(line)
    assert (result.exit_code, dealt) == (2, [])
    assert words in result.output
