"""Which font draws a name."""

import pytest
from PIL import ImageFont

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


def test_a_missing_vowel_sign_is_seen_to_be_missing(dejavu):
    assert fonts._lacks(dejavu, "\N{DEVANAGARI VOWEL SIGN I}")
    assert not fonts._lacks(dejavu, "\N{ARABIC FATHA}")
