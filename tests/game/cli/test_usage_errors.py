import pytest
from click.testing import CliRunner

from game.cli import zeroday

NAME = "a\x1b]0;title\x07\x1b[2J\nb"


@pytest.mark.parametrize(
    "words",
    [
        ["convert", "in.txt", "out.txt", NAME],
        ["convert", f"--{NAME}"],
        ["inspect", "in.txt", "--at", NAME],
        ["play", NAME],
        [f"--{NAME}"],
        [NAME],
    ],
)
def test_a_usage_error_spells_out_the_control_characters_that_it_repeats(words):
    result = CliRunner().invoke(zeroday, words, color=True)
    assert result.exit_code == 2
    assert result.stderr.replace("\n", "").isprintable()
    assert "x1b" in result.stderr.splitlines()[-1]
