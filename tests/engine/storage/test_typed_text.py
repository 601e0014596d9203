"""Text as people type and paste it."""

import codecs
import subprocess
import sys

import pytest

from engine import IllegalActionError, UnreadableError
from engine.core.game import EVERYTHING
from engine.storage.reading import read_game
from engine.storage.text import NO_GAME, write_text
from tests.engine.storage.logs import DATA

CLEAN = """\
game: attack
first: red
red-name: Zoë
deck: 12 20 24 18 22 14 6 10 11 25 1 21 17 9 23 4 19 3 2 7 5 16 15 8
red: open 12 c2 0 return 20
deck: 16 2 17 15 4 7 5 23 1 9 3 21 19 8 20
blue: open 14 c4 0 return 6
deck: 7 4 3 15 23 6 17 16 19 21 9 5 20 8 2 1
red: place 18 d3 0
red: steal 25
blue: draw
blue: move c2n
"""
TYPED = {
    "clean": CLEAN,
    "capitals": CLEAN.upper().replace("ZOË", "Zoë"),
    "spaces and tabs": CLEAN.replace(" ", " \t ").replace(":", " :").replace("\n", " \n\t"),
    "no space after a colon": CLEAN.replace(": ", ":"),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n\n \n"),
    "commas in a deck": CLEAN.replace("12 20 24 18", "12, 20,24 ,18,"),
    "degrees": CLEAN.replace("c2 0", "c2 0°").replace("d3 0", "d3 0 °"),
    "a node's other name": CLEAN.replace("c2n", "c3s"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last newline": CLEAN.rstrip(),
    "a title": "Friday's match\n=====\n" + CLEAN,
    "a title like a header": "Game: the final\nFirst: a word of thanks\n" + CLEAN,
    "a quoted title and a long preface": "“Our final”\n" + "Some words.\n" * 500 + CLEAN,
}
ENCODINGS = [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]


@pytest.mark.parametrize("form", TYPED)
def test_it_reads_as_the_clean_file_does_in_any_encoding(form):
    for mark, encoding in [*ENCODINGS, ("", "mac-roman" if form == "CR" else "cp1252")]:
        assert write_text(read_game((mark + TYPED[form]).encode(encoding)), viewer=EVERYTHING) == CLEAN, (
            encoding
        )


@pytest.mark.parametrize("name", ["Зоя", "Ζωή", "小明", "زينب", "한희", "Ã©", "a\ufeffb", "🎲"])
def test_a_name_in_any_script_is_kept_to_the_letter(name):
    text = CLEAN.replace("Zoë", name)
    for mark, encoding in ENCODINGS:
        assert read_game((mark + text).encode(encoding)).tags["red-name"] == name, encoding


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_a_windows_1252_comment_among_utf_8_leaves_the_play_alone(mark):
    match = read_game(mark + f"pool-limit: 5\n{CLEAN}".encode() + "# café\n".encode("cp1252"))
    assert match.options["pool-limit"] == "5"
    assert write_text(match, viewer=EVERYTHING).endswith(CLEAN[CLEAN.index("deck:") : -1] + "  # café\n")


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_an_encoding_that_editors_do_not_write_is_refused(encoding):
    with pytest.raises(UnreadableError, match=NO_GAME):
        read_game(CLEAN.encode(encoding))


def test_utf_16_that_stops_inside_a_character_is_refused():
    with pytest.raises(UnreadableError, match="starts as UTF-16 but is cut off"):
        read_game(CLEAN.encode("utf-16")[:-1])


def test_a_log_is_read_without_importing_the_decoder():
    script = (
        "import sys; from engine.storage.reading import read_game;"
        "print(read_game(sys.stdin.buffer.read()).flaw, 'ftfy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], input=DATA).split() == [b"None", b"False"]


@pytest.mark.parametrize(
    ("old", "new", "error", "message"),
    [
        ("first: red\n", "", UnreadableError, "line 3: the header 'first:' is missing"),
        ("first: red", "first: green", UnreadableError, "line 2: first must be blue or red"),
        ("red-name", "pink-name", UnreadableError, "line 3: 'pink-name' is not a header"),
        ("blue: draw", "blue draw", UnreadableError, "line 11: 'blue draw' has no colon"),
        ("blue: draw", "blue: drow", UnreadableError, "line 11: 'drow' is not an action"),
        ("blue: draw", "pool-limit: 5", UnreadableError, "line 11: the header 'pool-limit' must come before"),
        ("blue: draw", "game: attack", UnreadableError, "line 11: a second game starts here"),
        ("d3 0", "f3 0", UnreadableError, "line 9: 'f3' is not a cell"),
        ("d3 0", "d3 45", UnreadableError, "line 9: '45' is not a rotation"),
        ("steal 25", "steal " + "9" * 5000, UnreadableError, "line 10: '9+…' is not a tile"),
        ("blue: draw", "red: draw", IllegalActionError, "line 11: .* it is blue's turn"),
        ("8 2 1\n", "8 2 2\n", IllegalActionError, "line 8: .* lacks 1 and repeats 2"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_anything_else_names_the_line_and_the_cause(old, new, error, message):
    with pytest.raises(error, match=f"^{message}"):
        read_game(CLEAN.replace(old, new).replace("\n", "\r\n").encode())
