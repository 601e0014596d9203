"""Which font draws a name."""

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont

from game.ui import fonts


def family(text):
    return fonts.font_for(text, 20, False).getname()[0]


@pytest.fixture
def dejavu(monkeypatch):
    try:
        file = ImageFont.truetype("DejaVuSans.ttf").path
    except OSError:
        pytest.skip("DejaVu Sans is not installed")
    monkeypatch.setattr(fonts, "_system_files", lambda: [file])
    return file


@pytest.mark.parametrize("text", ["Ada", "Zoë…", "Зоя", "Ζωή", "Ada\u200e", "a\xa0b", "→\ufe0f"])
def test_the_bundled_font_draws_what_it_can_with_no_search(text, monkeypatch):
    monkeypatch.setattr(fonts, "_system_files", lambda: pytest.fail("the system's fonts were searched"))
    assert family(text) == "Inter"


@pytest.mark.parametrize("text", ["زينب", "שרה", "Ada علی\u200cرضا", "زينب 明"])
def test_a_system_font_draws_a_name_of_which_it_has_more(text, dejavu):
    assert family(text) == "DejaVu Sans"


def test_a_name_that_no_font_has_stays_in_the_bundled_one(dejavu):
    assert family("Ada 小明") == "Inter"


@pytest.mark.parametrize(
    "word", ["AVATAR", "Today,", "office", "player's", "1741", "14:59", "3x4", "(A)", "->"]
)
def test_a_word_drawn_in_parts_looks_as_it_does_whole(word):
    font, whole = fonts.font_for(word, 200, False), Image.new("L", (1000, 300))
    in_parts = whole.copy()
    ImageDraw.Draw(whole).text((20, 220), word, 255, font, anchor="ls")
    [(_, parts)] = fonts.ink_starts(word, 200, False)
    for part, x in parts:
        ImageDraw.Draw(in_parts).text((20 + x, 220), part, 255, font, anchor="ls")
    assert ImageChops.difference(whole, in_parts).reduce(8).getextrema()[1] < 40


@pytest.mark.parametrize(("bold", "width"), [(False, 2956.0), (True, 3080.0)])
def test_text_is_as_wide_on_every_system(bold, width):
    assert fonts.text_width("AVATAR, Today 14:59 -> office", 200, bold) == pytest.approx(width, abs=0.5)


def test_a_name_in_another_script_is_shaped_where_that_can_be_done(dejavu):
    assert fonts.font_for("زينب", 20, False).layout_engine == ImageFont.truetype(dejavu).layout_engine


def test_a_missing_vowel_sign_is_seen_to_be_missing(dejavu):
    assert fonts._lacks(dejavu, "\N{DEVANAGARI VOWEL SIGN I}")
    assert not fonts._lacks(dejavu, "\N{ARABIC FATHA}")
