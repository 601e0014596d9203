"""Text as mail and chat deliver it, and the notes and variations in it, in every game."""

import re
import textwrap
from functools import cache
from random import Random

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import GAME_NAMES, ZeroDayError, load, new_match, save
from engine.core.game import EVERYTHING
from engine.match.annotations import MARKS, Arrow, Note
from engine.match.journal import Expected, Removed
from engine.storage.text import read_text, write_text
from game.cli import zeroday
from tests.engine.storage.test_typed_text import CLEAN
from tests.paths import CASES

each_game = pytest.mark.parametrize("name", GAME_NAMES)
NAMES = ("Ada King", "Zoë")
LONG = "This was the turning point, as we saw later: nothing else would have held the line."


def played(name):
    match, rng = new_match(name, seed=1), Random(1)
    for seat, called in zip(match.players, NAMES, strict=True):
        match.set_tag(f"{seat}-name", called)
    match.set_tag("title", LONG)
    for _ in range(14):
        match.play(rng.choice(match.legal()))
    match.annotate(match.position(5), Note(LONG, "?"))
    return match


@cache
def clean(name):
    return write_text(played(name), viewer=EVERYTHING)


def prefixed(prefix):
    return lambda text: "".join(f"{prefix.format(n)}{line}\n" for n, line in enumerate(text.splitlines(), 1))


def wrapped(text, **how):
    return "".join(textwrap.fill(line, 72, **how) + "\n" for line in text.splitlines())


def named(text):
    for seat, called in re.findall(r"(?m)^(\w+)-name: (.*)", text):
        text = re.sub(rf"(?m)^{seat}:", f"{called}:", re.sub(rf"(?m) {seat}$", f" {called}", text))
    return text


def headers_above(text):
    game, *headers = text[: text.index("\n", text.index("title:"))].split("\n")
    return "\n".join([*headers, game]) + text[text.index("\n", text.index("title:")) :]


SILENT = {
    "quoted": prefixed("> "),
    "quoted twice": prefixed(">> "),
    "numbered": prefixed("{}. "),
    "numbered with brackets": prefixed("{}) "),
    "bulleted": prefixed("- "),
    "fenced": lambda text: f"```text\n{text}```\n",
    "wrapped": wrapped,
    "wrapped between words": lambda text: wrapped(text, break_long_words=False, break_on_hyphens=False),
    "named": named,
    "spaced seats": lambda text: re.sub(r"\b(hacker|p)(\d)(?!-)", r"\1 \2", text).replace("co-op", "Coop"),
    "smart quotes": lambda text: re.sub(r"(?m)^(game|\w+-name): (.*)", r"\1: “\2”", text),
    "headers above": headers_above,
    "wrapped above": lambda text: wrapped(headers_above(text)),
    "wrapped, then quoted": lambda text: prefixed("> ")(wrapped(named(text))),
    "listed, quoted, then wrapped": lambda text: wrapped(prefixed("> {}. ")(text)),
}
WARNED = {
    "words round a fence": lambda text: f"Look at this!\n```\n{text}```\nWhat do you think?\n",
    "a signature": lambda text: f"{text}-- \nAda King\nTel: 555 0100\n",
    "a phone": lambda text: f"{text}Sent from my phone\n",
    "a farewell": lambda text: f"{text}\nTake care,\nZoë\n",
    "a reply": lambda text: "On Monday, Ada wrote:\n" + prefixed("> ")(wrapped(text)) + "Well played.\n",
}


@each_game
@pytest.mark.parametrize("form", SILENT | WARNED)
def test_it_reads_as_the_clean_game_in_a_file_and_on_a_pipe(name, form):
    text = (SILENT | WARNED)[form](clean(name))
    match = read_text(text)
    assert write_text(match, viewer=EVERYTHING) == clean(name)
    assert bool(match.warnings) == (form in WARNED)
    result = CliRunner().invoke(zeroday, ["bot", "--level", "random"], input=f"{text}go\n" * 2)
    first, second = result.stdout.splitlines()
    assert first == second
    assert first in match.legal()
    assert ("warning" in result.stderr) == (form in WARNED)


@pytest.mark.parametrize("path", sorted((CASES / "typed").iterdir()), ids=lambda path: path.stem)
def test_texts_that_people_sent(path):
    match = load(path)
    actions = len(re.findall("(?:red|blue): [a-z]", path.read_text(encoding="utf-8")))
    assert (match.history.current.depth, match.warnings) == (actions, [])


@each_game
@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(st.lists(st.text() | st.sampled_from([*'#"\\\n\r >“', "game: attack", "-- ", "```", "red: end"])))
def test_any_comment_comes_back_to_the_letter(name, pieces):
    match, comment = read_text(clean(name)), "".join(pieces)
    for at in (0, 1, 14):
        match.annotate(match.position(at), Note(comment))
    match.edit(Expected(1, (comment[:250] or "x",)))
    for text in (write_text(match, viewer=EVERYTHING), prefixed("> ")(write_text(match, viewer=EVERYTHING))):
        again = read_text(text)
        assert [again.note(again.position(at)).comment for at in (0, 1, 14)] == [comment] * 3
        assert again.annotations.expectations == match.annotations.expectations


def tree(match, position):
    below = {child.events: tree(match, child) for child in match.history.children(position)}
    return match.note(position), position is match.history.main, below


@each_game
def test_variations_come_back_as_the_same_tree(name, tmp_path):
    match, rng = played(name), Random(2)
    match.undo()
    for _ in range(40):
        here = rng.choice(match.history.positions)
        if legal := match.game.legal(here.state):
            arrows = (Arrow(*rng.choices(sorted(match.game.places), k=2)),) * rng.choice([0, 1, 12])
            match.annotate(
                match.branch(here, rng.choice(list(legal))), Note("a\nb", rng.choice(MARKS), arrows)
            )
    match.edit(Removed(len(match.history.positions) - 1))
    log, text = tmp_path / "game.zday", tmp_path / "game.txt"
    save(match, log)
    assert not CliRunner().invoke(zeroday, ["convert", str(log), str(text), "--variations"]).output
    for again in (load(text), read_text(prefixed("> ")(wrapped(text.read_text(encoding="utf-8"))))):
        assert tree(again, again.history.root) == tree(match, match.history.root)


@each_game
def test_a_secret_is_no_mark(name):
    match = played(name)
    with pytest.raises(ZeroDayError, match="hides a secret"):
        read_text(write_text(match, viewer=match.players[1]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLEAN + "\nred drow\n", "line 14: 'red drow' has no colon"),
        (CLEAN + "\nrde: draw\n", "line 14: 'rde' is no header"),
        (CLEAN + "\nsteal 7\n", "line 14: 'steal 7' has no colon"),
        (CLEAN + "red: steal ?\n", "line 13: '?' hides a secret"),
        (CLEAN + "red: drow ?\n", "line 13: 'drow' is not an action"),
        (CLEAN + "red: draw!!!\n", "line 13: '!!!' is not a mark"),
        (f"```\n{CLEAN}```\nor\n```\nred: draw\n```", "line 17: 'red: draw' looks like more of the game"),
        (f"```\n{CLEAN}```\n{CLEAN}", "line 15: a second game"),
        (
            CLEAN.replace("first", "pool-limt: 3\nfirst"),
            "line 2: 'pool-limt' is not a header: write 'pool-limit",
        ),
        (CLEAN.replace("first", "blue-name: Zoë\nfirst") + "Zoë: draw", "line 14: 'zoë' is ambiguous"),
        (
            CLEAN.replace("first", "blue-name: Red\nfirst") + "Zoë: draw\nRed: resign",
            "line 15: 'red' is ambig",
        ),
        (CLEAN + "arrows: c2>z9\n", "line 13: an arrow cannot touch 'z9'"),
        (CLEAN + "variation: onward\nred: draw\n", "line 13: this variation has no 'variation: end'"),
        (f"{CLEAN}# {LONG[:68]}\nred drow\n", "line 14: 'red drow' may be an action or the rest of"),
        (CLEAN + "variation: end\n", "line 13: there is no variation to end"),
    ],
    ids=range(15),
)
def test_what_is_unclear_is_refused_with_its_cause(text, message):
    with pytest.raises(ZeroDayError, match=f"^{re.escape(message)}"):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("pool-limit: 2\n" + CLEAN, "line 1: skipped: "),
        ("pool limt: 3\n" + CLEAN, "line 1: skipped: 'pool-limt' is not a header"),
        (prefixed("> ")(CLEAN) + CLEAN, "lines 1-3: skipped"),
        (CLEAN + "red: resign\nresult: Zoë wins\n", "line 14: the result 'Zoë wins' disagrees with the play"),
        ("result: draw\n" + CLEAN, "line 1: the result 'draw' disagrees with the play"),
        (CLEAN + "--\nAda\n", "lines 13-14: skipped"),
    ],
    ids=range(6),
)
def test_what_is_odd_gets_a_warning_that_names_the_file(text, warning, tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(text, encoding="utf-8")
    for command in ("inspect", "verify"):
        result = CliRunner().invoke(zeroday, [command, str(path)])
        assert result.exit_code == 0
        assert result.stderr.startswith(f"zeroday: warning: {path}: {warning}")


@pytest.mark.parametrize("result", ["Blue wins", "blue", "Zoë resigned", "Blue beat Zoë"])
def test_unknown_headers_and_a_true_result_are_kept(result):
    match = read_text(CLEAN.replace("first", f"Site: Oslo\nresult: {result}\nfirst") + "red: resign\n")
    assert (match.tags["site"], match.tags["result"], match.warnings) == ("Oslo", result, [])
