"""Choose the bundled puzzles from those that `zeroday puzzles --from ... --json` prints to standard input."""

import sys
from collections import Counter
from pathlib import Path

import msgspec

from engine.ai.puzzles import Puzzle, by_difficulty

FOLDER = Path(__file__).parents[1] / "assets" / "puzzles"
MOST_OF_A_THEME = 70
MOST_FROM_A_GAME = 2


def deal(puzzle: Puzzle) -> str:
    """The first shuffle, which tells one game from another."""
    return "\n".join(event.line for event in puzzle.match().history.root.events)


def shape(puzzle: Puzzle) -> tuple[str, ...]:
    return (puzzle.theme, *(action.split()[0] for action in puzzle.solution))


def chosen(found: list[Puzzle]) -> list[Puzzle]:
    """Scarce themes choose first. The shapes of solution take turns, so that none crowds out the rest."""
    supply = Counter(puzzle.theme for puzzle in found)
    met, queue = Counter[tuple[str, ...]](), []
    for puzzle in sorted(found, key=lambda puzzle: puzzle.id):
        met[shape(puzzle)] += 1
        queue.append(((supply[puzzle.theme], met[shape(puzzle)]), puzzle))
    themes, kept = Counter[str](), dict[str, list[Puzzle]]()
    for _, puzzle in sorted(queue, key=lambda entry: entry[0]):
        siblings = kept.setdefault(deal(puzzle), [])
        room = themes[puzzle.theme] < MOST_OF_A_THEME and len(siblings) < MOST_FROM_A_GAME
        if room and not any(alike(puzzle, other) for other in siblings):
            siblings.append(puzzle)
            themes[puzzle.theme] += 1
    return sorted((puzzle for siblings in kept.values() for puzzle in siblings), key=by_difficulty)


def alike(one: Puzzle, other: Puzzle) -> bool:
    """Of two puzzles from one game: they have the same answer, or too few actions lie between them."""
    apart = abs(one.text.count("\n") - other.text.count("\n"))
    return one.solution == other.solution or apart <= (8 if one.theme == other.theme else 4)


if __name__ == "__main__":
    puzzles = chosen(msgspec.json.Decoder(Puzzle).decode_lines(sys.stdin.buffer.read()))
    for game in {puzzle.game for puzzle in puzzles}:
        lines = msgspec.json.Encoder().encode_lines([puzzle for puzzle in puzzles if puzzle.game == game])
        (FOLDER / f"{game}.jsonl").write_bytes(lines)
    print(*(f"{name}: {count}" for name, count in Counter(p.theme for p in puzzles).items()), sep="\n")
