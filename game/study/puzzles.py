"""The puzzles that come with the program."""

import msgspec

from engine.ai.puzzles import Puzzle, by_difficulty
from game.library.paths import bundled


def bundled_puzzles() -> list[Puzzle]:
    """Of every game, the easiest first."""
    decoder = msgspec.json.Decoder(Puzzle)
    files = (bundled("assets") / "puzzles").glob("*.jsonl")
    return sorted(
        (each for file in files for each in decoder.decode_lines(file.read_bytes())), key=by_difficulty
    )
