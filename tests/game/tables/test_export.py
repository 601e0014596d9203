import os
import subprocess
import sys

import pytest
from click.testing import CliRunner
from PIL import Image

from engine.core.game import EVERYTHING
from engine.match.annotations import Arrow, Note
from game.cli import zeroday
from game.library.settings import Settings
from game.tables.export import Export
from game.ui import theme
from tests.game.games import cut, example

GAME = str(example("rulebook-endgame"))


def test_a_picture_needs_no_display(tmp_path):
    command = [sys.executable, "-m", "game", "export", GAME, tmp_path / "out.png", "--at", "0"]
    subprocess.run(command, env=os.environ | {"DISPLAY": ""}, check=True, capture_output=True)
    picture = Image.open(tmp_path / "out.png")
    assert picture.size == (1920, 1080)
    assert picture.getpixel((960, 540)) == pytest.approx(theme.PURPLE.dark, abs=20)


def test_an_animation_has_a_frame_for_each_position_and_is_not_overwritten(tmp_path):
    arguments = ["export", GAME, str(tmp_path / "out.gif"), "--at", "4"]
    assert CliRunner().invoke(zeroday, arguments).exit_code == 0
    assert Image.open(tmp_path / "out.gif").n_frames == 5
    assert CliRunner().invoke(zeroday, arguments).exit_code == 1
    assert CliRunner().invoke(zeroday, ["export", GAME, str(tmp_path / "out.bmp")]).exit_code == 2


@pytest.mark.parametrize("suffix", [".png", ".gif"])
def test_each_kind_of_note_shows_in_a_picture(tmp_path, suffix):
    match, pictures = cut("thieves", 1), set()
    end = match.history.current
    for note in (
        Note(),
        Note("One"),
        Note("Two\x00" * 2000),
        Note(mark="!"),
        Note(arrows=(Arrow("a1", "c3"),)),
    ):
        match.annotate(end, note)
        list(Export(match, end, EVERYTHING, tmp_path / f"out{suffix}", Settings(), overwrite=True))
        with Image.open(tmp_path / f"out{suffix}") as image:
            image.seek(image.n_frames - 1)
            pictures.add(image.convert("RGB").tobytes())
    assert len(pictures) == 5


def test_an_unfinished_game_is_pictured_with_its_secrets_only_when_asked(tmp_path):
    def picture(deck, *flags):
        text, out = tmp_path / "game.txt", tmp_path / "out.png"
        text.write_text(f"game: attack\nfirst: red\nundo: fair\ndeck: {' '.join(map(str, deck))}\n")
        assert CliRunner().invoke(zeroday, ["export", str(text), str(out), "--force", *flags]).exit_code == 0
        return out.read_bytes()

    deck = [tile for tile in range(1, 26) if tile != 13]
    assert picture(deck) == picture(deck[::-1])
    assert picture(deck, "--secrets") != picture(deck[::-1], "--secrets")
