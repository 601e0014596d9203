"""Text loses nothing: variations, the ending that stands, takebacks, forfeits and letters."""

import pytest
from click.testing import CliRunner

from engine import GAME_NAMES, SaveError, UnreadableError, load, new_match, save
from engine.core.game import EVERYTHING
from engine.match.annotations import LONGEST_COMMENT, Note
from engine.match.journal import TookBack
from engine.storage.text import read_text, write_text, writer
from engine.storage.text.tree import TRACES
from game.cli import zeroday
from tests.paths import CASES

TAGS = {"id": "one", "started": "2026-03-01T19:00:00Z", "finished": "2026-03-01T19:04:05Z"}


def begun(name="attack", actions=4, **tags):
    match = new_match(name, seed=1, tags=tags)
    for _ in range(actions):
        match.play(next(action for action in match.legal() if action != "resign"))
    return match


def lines(match):
    return {tuple(each.events for each in end.line()) for end in match.history.positions}


def convert(*words):
    return CliRunner().invoke(zeroday, ["convert", *map(str, words)])


@pytest.fixture
def through_text(tmp_path):
    def there_and_back(match, *flags):
        save(match, tmp_path / "a.zday", overwrite=True)
        assert convert(tmp_path / "a.zday", tmp_path / "b.txt", "--force", *flags).exit_code == 0
        assert convert(tmp_path / "b.txt", tmp_path / "c.zday", "--force").exit_code == 0
        return load(tmp_path / "c.zday")

    return there_and_back


def outplayed(**tags):
    """One seat resigned. Then a line in which the other resigns was promoted."""
    match = begun(**tags)
    before = match.history.current
    match.play("resign")
    match.make_main(match.branch(match.branch(before, "end"), "resign").number)
    return match


def test_only_lines_that_were_merely_undone_are_left_out(through_text):
    match = begun()
    here, (studied, noted, replayed, undone, *_) = match.history.current, match.legal()
    match.branch(here, studied)
    match.play(noted)
    match.annotate(match.history.current, Note("Too slow."))
    match.undo()
    match.play(replayed)
    kept = lines(match)
    match.undo()
    match.play(undone)
    match.undo()
    match.play(replayed)
    assert lines(through_text(match)) == kept != lines(match)
    assert lines(through_text(match, "--variations")) == lines(match)
    assert len(lines(through_text(match, "--main-line"))) == 6


def test_a_main_line_that_gave_way_to_a_promotion_is_kept(through_text):
    match = begun()
    match.make_main(match.branch(match.position(2), "end").number)
    assert lines(through_text(match)) == lines(match)


def test_the_first_ending_stands_after_a_promotion(through_text):
    match = outplayed(**TAGS)
    again = through_text(match)
    assert again.outcome_at(again.ending) == match.outcome_at(match.ending) != again.outcome
    assert again.tags == match.tags


def test_an_ending_that_was_only_undone_is_kept(through_text):
    match = begun(**TAGS)
    match.play("resign")
    match.undo()
    again = through_text(match)
    assert (again.ending.depth, again.history.main.depth, again.finished) == (5, 4, False)


def test_a_text_without_the_ending_cannot_pass_for_the_result(through_text):
    match = outplayed(rated="no", series="3", result="red", **TAGS)
    rest = {"id": "one", "started": TAGS["started"], "seed": "1"}
    assert through_text(match, "--main-line").tags == rest | {"imported": "yes"}
    start = read_text(write_text(match, match.position(3), EVERYTHING))
    assert (start.ending, start.tags) == (None, rest | {"rated": "no", "series": "3"})


def test_a_plain_finished_game_needs_no_mark():
    match = begun(**TAGS)
    match.play("resign")
    text = write_text(match, viewer=EVERYTHING, variations=None)
    assert text.endswith(": resign\n")
    assert read_text(text).ending.depth == 5


def test_a_takeback_leaves_a_trace_without_its_action(through_text):
    match = begun()
    seat, action = match.to_move, next(each for each in match.legal() if each.startswith("place"))
    match.play(action)
    match.edit(TookBack(seat))
    match.undo()
    assert through_text(match).annotations.takebacks == {4: [seat]}
    assert through_text(match, "--variations").annotations.takebacks == {5: [seat]}
    assert "took-back" not in write_text(match, match.position(3), EVERYTHING)
    for player in match.players:
        text = write_text(match, viewer=player, variations=None)
        assert text.endswith(f"took-back: {seat}\n")
        assert action not in text


def test_one_players_text_has_no_studied_line_until_the_game_is_over():
    match = begun()
    match.branch(match.history.current, "end")
    assert "variation" not in write_text(match, viewer="red", variations=None)
    match.play("resign")
    assert "variation" in write_text(match, viewer="red", variations=None)


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize(("actions", "cause"), [(0, ""), (3, "no answer"), (3, ' said "#1"\n\x1b')])
def test_a_forfeit_comes_back_with_its_cause(name, actions, cause, through_text):
    match = begun(name, actions)
    match.forfeit(match.to_move, cause)
    again = through_text(match)
    assert again.annotations.forfeits == match.annotations.forfeits
    assert again.outcome_at(again.ending) == match.outcome


@pytest.mark.parametrize("key", TRACES)
def test_the_words_for_traces_may_still_be_tags_and_names(key):
    match = begun(**{key: "here", "red-name": key})
    assert read_text(write_text(match, viewer=EVERYTHING).replace("\nred:", f"\n{key}:")).tags == match.tags


def test_a_game_with_every_tag_taken_has_room_for_its_identity(through_text):
    match = begun(**{f"tag{number}": "x" for number in range(59)}, **TAGS, imported="yes")
    assert through_text(match).tags == match.tags


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("first-ending: here", "not over"),
        ("first-ending: there", "must be here"),
        ("took-back: green", "not blue or red"),
        ("forfeited:", "not blue or red"),
        ("# " + "x" * (LONGEST_COMMENT + 1), "longer than 10,000"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_line_is_refused_by_its_number(line, cause):
    text = write_text(begun(), viewer=EVERYTHING)
    with pytest.raises(UnreadableError, match=f"^line {len(text.splitlines()) + 1}: .*{cause}"):
        read_text(text + line)


@pytest.mark.parametrize("at", [0, 1, 3])
def test_the_longest_comment_comes_back(at):
    match, note = begun(), Note((" a\n\nb#\x00" * LONGEST_COMMENT)[:LONGEST_COMMENT])
    match.annotate(match.position(at), note)
    again = read_text(write_text(match, viewer=EVERYTHING))
    assert again.note(again.position(at)) == note


@pytest.mark.parametrize("limit", ["MOST_RECORDS", "MOST_BYTES", "LONGEST_RECORD"])
def test_a_text_that_could_not_be_read_back_is_not_written(limit, monkeypatch, tmp_path):
    monkeypatch.setattr(writer, limit, 5)
    with pytest.raises(SaveError, match=r"long\.txt: .*too long to read back"):
        save(begun(), tmp_path / "long.txt")
    assert not (tmp_path / "long.txt").exists()


@pytest.mark.parametrize("name", ["stray-byte.txt", "cp1251.txt"])
def test_an_assumed_encoding_is_named(name):
    result = CliRunner().invoke(zeroday, ["verify", str(CASES / name)])
    assert "Windows-1252" in result.stderr
    assert "--encoding" in result.stderr
    assert ": ok with 1 warning, " in result.stdout


def test_another_encoding_can_be_named(tmp_path):
    out = tmp_path / "out.txt"
    stray = convert(CASES / "stray-byte.txt", out, "--encoding", "utf-8")
    assert stray.exit_code == 1
    assert "stray-byte.txt: line 19: the byte e8 is not utf-8" in stray.stderr
    for name in ("klingon", "hex", ""):
        assert convert(CASES / "cp1251.txt", out, "--encoding", name).exit_code == 2
    assert not convert(CASES / "cp1251.txt", out, "--encoding", "cp1251").output
    assert load(out).name("red") == "Иван"
