"""A bot at the window's table, and what a forfeit leaves."""

from contextlib import closing

import pytest

from benchmarks.screens.visitor import Visitor
from engine import load, new_match
from engine.core.game import ONLOOKER
from game.library.index import summaries
from game.library.records.players import Records
from game.library.records.words import tables
from game.library.setup import Setup
from game.screens.playing.bot_stopped import BotStopped
from tests.bots import bot, eventually, noted, noting
from tests.web.pages import Pages

NAME = "<b>R2-D2 {0}"


@pytest.fixture
def visitor():
    visitor = Visitor()
    with closing(visitor.app):
        yield visitor


def stopped(visitor, source="sys.exit('Oops')", **tags):
    """Returns the save's path."""
    visitor.app.bots = (bot(source, NAME),)
    tags |= {"blue-seat": f"bot {NAME}", "red-name": "Grace"}
    visitor.app.start(Setup("attack", {"first": "blue"}, tags).deal(seed=1))
    visitor.wait_until(lambda: isinstance(visitor.app.top, BotStopped))
    return visitor.app.screen.open_save.path


def test_a_mended_bot_is_tried_again(visitor, tmp_path):
    (script := tmp_path / "bot.py").write_text("1 / 0")
    path = stopped(visitor, f"exec(open({str(script)!r}).read())")
    assert visitor.app.top.title == f"{NAME} has stopped"
    visitor.press("again")
    visitor.wait_until(lambda: isinstance(visitor.app.top, BotStopped))
    script.write_text("while True: print(legal()[0])")
    visitor.press("close", "bot", "again")
    visitor.wait_until(lambda: load(path).to_move == "red")
    assert not load(path).annotations.forfeits


@pytest.mark.parametrize(("level", "name"), [("person", "Blue"), ("level-3", "Packet")])
def test_its_seat_is_handed_over(visitor, level, name):
    path = stopped(visitor)
    visitor.press("reseat", f"seat:{level}")
    assert (load(path).seat("blue"), load(path).name("blue"), visitor.app.top) == (
        level,
        name,
        visitor.app.screen,
    )
    if level == "person":
        visitor.press("unveil")
        visitor.app.screen.act(visitor.app.screen.table.legal[0])
    visitor.wait_until(lambda: load(path).to_move == "red")


def test_a_bot_is_started_once_whatever_the_screens_and_ends_when_the_game_is_left(visitor, tmp_path):
    app, notes = visitor.app, tmp_path / "notes"
    app.bots = (bot(noting(notes), "Ada"), bot("sys.exit()", "Bob"))
    tags = {"admin-seat": "bot Ada", "hacker1-seat": "bot Bob"}
    app.start(Setup("z3r0d4y", {"seats": "2"}, tags).deal(seed=1))
    visitor.wait_until(lambda: isinstance(app.top, BotStopped))
    asked = len(noted(notes))
    visitor.press("reseat", "seat:easy")
    app.view_open_save(app.screen.open_save)
    app.key("escape")
    visitor.wait_until(lambda: len(noted(notes)) > asked > 0)
    app.go_home()
    eventually(lambda: noted(notes)[-1] == "closed")
    assert len({question["pid"] for question in noted(notes)[:-1]}) == 1


def test_a_forfeit_is_on_the_records_and_the_series_goes_on_only_with_the_command(visitor):
    app, path = visitor.app, stopped(visitor, series="3")
    visitor.press("forfeit")
    visitor.rest(9)
    record = Records(summaries()).of("Grace", "attack")
    assert [f"{NAME} (bot)"] in [[label for label, _ in rows] for rows in tables(record, "attack").values()]
    bots, app.bots = app.bots, ()
    with app.reporting():
        visitor.press("next game")
    assert (app.screen.open_save.path, len(summaries())) == (path, 1)
    app.bots = bots
    app.continue_series(load(path))
    assert (app.screen.match.tags["series-game"], app.screen.match.name("blue")) == ("2", NAME)


@pytest.mark.parametrize("actions", [0, 12])
@pytest.mark.parametrize(
    ("name", "options"), [("attack", {}), ("co-op", {"roles": "chosen"}), ("z3r0d4y", {"seats": "3"})]
)
def test_a_forfeit_can_be_shown_everywhere_even_before_the_deal_is_done(visitor, name, options, actions):
    app, match = visitor.app, new_match(name, options, seed=1)
    for _ in range(actions):
        match.play(match.legal()[0])
    match.forfeit(seat := match.to_move, "slow: it slept")
    story = f"{match.name(seat)} forfeited: it slept."
    for viewer in (seat, ONLOOKER):
        pages = Pages(match)
        pages.shown(viewer)
        pages.wait(9)
        assert story in repr(pages.shown(viewer))
        assert story in repr(pages.shown(viewer, wide=True))
    app.start(match)
    visitor.rest(9)
    assert app.top.table.ending_story() == story
    visitor.press("review")
    visitor.rest()
    app.open_library()
    visitor.rest()
