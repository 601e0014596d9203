import os
import subprocess
import sys

from click.testing import CliRunner
from PIL import Image

from game.cli import zeroday
from game.ui import theme
from tests.game.games import example

GAME = str(example("rulebook-endgame"))


def test_a_picture_needs_no_display(tmp_path):
    command = [sys.executable, "-m", "game", "export", GAME, tmp_path / "out.png", "--at", "0"]
    subprocess.run(command, env=os.environ | {"DISPLAY": ""}, check=True, capture_output=True)
    picture = Image.open(tmp_path / "out.png")
    assert picture.size == (1920, 1080)
    assert picture.getpixel((960, 540)) == theme.PURPLE


def test_an_animation_has_a_frame_for_each_position_and_is_not_overwritten(tmp_path):
    arguments = ["export", GAME, str(tmp_path / "out.gif"), "--at", "4"]
    assert CliRunner().invoke(zeroday, arguments).exit_code == 0
    assert Image.open(tmp_path / "out.gif").n_frames == 5
    assert CliRunner().invoke(zeroday, arguments).exit_code == 1
    assert CliRunner().invoke(zeroday, ["export", GAME, str(tmp_path / "out.bmp")]).exit_code == 2
