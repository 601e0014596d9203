"""Where the files that several tests read are."""

from pathlib import Path

from game.library.paths import saves_folder
from game.library.saves import stamps

CASES = Path(__file__).with_name("cases")


def saved_games():
    """The names of the files among the saves, the latest first."""
    return [stamp.name for stamp in stamps(saves_folder())]
