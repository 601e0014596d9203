"""How text is shaped: its fonts, its directions and its clusters."""

import subprocess
import sys
from pathlib import Path

import pytest

from engine import load
from engine.core import own_words
from game.ui import theme, typefaces
from game.ui.art import LINE_HEIGHT, paint_text
from game.ui.editing import Line
from game.ui.fonts import shortened, text_width, wrapped
from game.ui.shaping import runs, spans

SAMIR, DANA = "سمير", "דנה"
FAMILY = "👩\u200d👩\u200d👧"


@pytest.fixture(autouse=True)
def no_names_known(monkeypatch):
    monkeypatch.setattr(own_words, "_words", ())


@pytest.fixture
def noto():
    if not {"NotoSansTamil-Regular", "NotoColorEmoji"} <= {file.stem for file in typefaces._installed()}:
        pytest.skip("install Noto's fonts: on Debian, fonts-noto-core and fonts-noto-color-emoji")


def seen(text):
    """The characters from the left."""
    return "".join(run.text[::-1] if run.backwards else run.text for _, run in runs(text, False))


def test_ordinary_text_needs_no_search_and_no_slow_import():
    program = (
        "import sys; from game.ui import fonts, typefaces; typefaces._installed = None;"
        "fonts.wrapped('Zoë… Зоя · Ζωή → 3–1 ✓', 20, 30); assert not {'regex', 'bidi'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_letters_are_kerned():
    assert text_width("DAY", 100, True) < sum(text_width(letter, 100, True) for letter in "DAY") - 5


def test_signs_stay_as_they_were_typed():
    assert [len(run.glyphs) for _, run in runs("->", False)] == [2]


@pytest.mark.parametrize("name", ["प्रिया", SAMIR, DANA, "கவிதா 🦊", "สมศักดิ์"])
def test_a_name_has_its_own_font_and_our_words_keep_theirs(name, noto):
    line = [run for _, run in runs(f"{name} wins", False)]
    assert all(glyph.number for run in line for glyph in run.glyphs)
    assert (line[-1].text.strip(), line[-1].font) == ("wins", typefaces.inter(False))


def test_arabic_is_joined(noto):
    assert text_width(SAMIR, 100) < 0.9 * sum(text_width(letter, 100) for letter in SAMIR)


def test_an_emoji_has_its_own_colours(noto):
    picture = paint_text((60, 60), 1, False, "🦊", 40, theme.TEXT, False)
    assert any(a == 255 and r > 200 and b < 80 for _, (r, _, b, a) in picture.getcolors(3600))


def test_a_damaged_font_is_passed_over(tmp_path):
    (tmp_path / "bad.ttf").write_bytes(b"no font")
    for name in ("bad.ttf", "gone.ttf"):
        assert not typefaces.has(typefaces._opened(tmp_path / name), "a")


@pytest.mark.parametrize("sentence", ["{} wins", "{} 3–1 {}", "{}, {} and Ada", "{}: 12", "Ask {} ({})."])
def test_each_name_keeps_its_place_and_its_own_direction(sentence):
    names = [own_words.own_words(name) for name in (SAMIR, f"{DANA} 2!")]
    assert seen(sentence.format(*names)) == sentence.format(*(name[::-1] for name in names))


def test_a_comment_runs_its_own_way_even_with_a_name_in_it():
    own_words.own_words(DANA)
    comment = f"{DANA}, מה נשמע?"
    assert seen(comment) == comment[::-1]


@pytest.mark.parametrize("odd", ["\u200d", "\u2067", "\u202e", "\t", "\U0010ffff", "\u0301", "\ud800"])
def test_no_character_is_lost_or_refused(odd):
    for text in (odd + DANA, DANA + odd + SAMIR, f"a {DANA}{odd}"):
        assert sorted(seen(text)) == sorted(text)
        assert paint_text((90, 30), 1, False, text, 20, theme.TEXT, False).getbbox()


@pytest.mark.parametrize("cluster", ["e\u0301", "வி", FAMILY, "🇮🇳"])
def test_a_cluster_is_never_split(cluster):
    assert wrapped(cluster * 3, 20, 1) == (cluster,) * 3
    assert shortened(cluster * 3, 20, 1) == cluster + "…"
    line = Line.of(cluster * 2)
    assert line.erased(line.beside(-1)).text == cluster
    assert line.moved(0).beside(1) == len(cluster)


def test_the_caret_goes_leftward_through_hebrew():
    first, second, third = spans(DANA, False)
    assert first.entry > first.exit == second.entry > third.entry > third.exit == 0


def test_a_line_of_a_comment_runs_as_the_comment_does():
    own_words.own_words(f"{DANA} Ada {SAMIR} ועוד")
    assert seen(f"Ada {SAMIR}") == f"{SAMIR[::-1]} Ada"


@pytest.mark.parametrize("case", ["hindi", "arabic", "tamil-emoji"])
def test_a_winner_from_a_save_stands_before_our_word_with_no_boxes(case, noto):
    name = load(Path(__file__).parents[2] / "cases" / f"{case}-wins.txt").name("red")
    assert own_words.right_to_left_words() == ([SAMIR] if case == "arabic" else [])
    assert seen(f"{name} wins") == f"{name[::-1] if case == 'arabic' else name} wins"
    assert all(glyph.number for _, run in runs(name, True) for glyph in run.glyphs)


@pytest.mark.parametrize("name", ["علي", "جميع", "ปั๊น้ำ", "कुँवर", "ஸ்ரீ", "Ẫgjy", "🦊"])
def test_tall_and_deep_letters_are_not_cut_off(name, noto):
    def ink(height):
        picture = paint_text((300, height), 1, False, name, 50, theme.TEXT, True)
        return sum(picture.getchannel("A").tobytes())

    assert ink(round(50 * LINE_HEIGHT)) == ink(200)
