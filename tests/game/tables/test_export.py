import os
import subprocess
import sys

import pytest
from click.testing import CliRunner
from PIL import Image

from engine import save
from engine.core.game import EVERYTHING
from engine.match.annotations import Arrow, Note
from engine.storage.text import read_text
from game.cli import zeroday
from game.library.settings import Settings
from game.tables.accounts import deed, face
from game.tables.export import Export
from game.tables.poster import draw_poster
from game.ui.art import paint_text
from game.ui.scene import Scene
from tests.game.games import cut, example
from tests.game.legibility import faults

GAME = str(example("rulebook-endgame"))


def test_a_picture_needs_no_display(tmp_path):
    command = [sys.executable, "-m", "game", "export", GAME, tmp_path / "out.png", "--at", "0"]
    subprocess.run(command, env=os.environ | {"DISPLAY": ""}, check=True, capture_output=True)
    picture = Image.open(tmp_path / "out.png")
    assert picture.size == (1920, 1080)
    assert len(picture.getcolors(10**6)) > 500


@pytest.mark.parametrize(
    ("game", "name"), [("attack", "thieves"), ("co-op", "win"), ("z3r0d4y", "admin-wins")]
)
@pytest.mark.parametrize("depth", [20, None])
def test_a_picture_has_the_players_and_a_caption_in_words(game, name, depth):
    match = cut(name, depth, game)
    draw_poster(scene := Scene(), match, end := match.history.current, EVERYTHING)
    words = " ".join(stamp.art.arguments[0] for stamp in scene.stamps if stamp.art.painter is paint_text)
    assert deed(match, end, EVERYTHING) in words
    assert depth or match.result().lower() in words.lower()
    for seat in match.players:
        assert face(match, end, EVERYTHING, seat) in [stamp.art for stamp in scene.stamps]
    assert faults(scene) == []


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
    def picture(returned, *flags):
        text, out = tmp_path / "game.txt", tmp_path / "out.png"
        deck = " ".join(str(tile) for tile in range(1, 26) if tile != 13)
        match = read_text(f"game: attack\nfirst: red\nundo: fair\ndeck: {deck}\n")
        alike = [each for each in match.legal() if each.split()[:-1] == match.legal()[0].split()[:-1]]
        match.play(alike[returned])
        save(match, text, overwrite=True)
        assert CliRunner().invoke(zeroday, ["export", str(text), str(out), "--force", *flags]).exit_code == 0
        return out.read_bytes()

    assert picture(0) == picture(1)
    assert picture(0, "--secrets") != picture(1, "--secrets")
