"""A second reader of logs, which uses only what docs/formats.md says and nothing of the engine.

It trusts that the actions are legal, and recomputes every checksum and digest.
"""

from copy import deepcopy
from hashlib import blake2b
from io import BytesIO
from zlib import crc32

import msgpack
import pytest

from engine import new_match, save
from game.library.paths import bundled
from tests.engine.games.attack.setups import DATA
from tests.engine.storage.logs import GOLDEN_2

STEPS = {"n": (0, 1), "e": (1, 0), "s": (0, -1), "w": (-1, 0)}
POINTS = [(x, y) for x in range(11) for y in range(11) if (x + y) % 2]


def centre(cell):
    return 2 * "abcde".index(cell[0]) + 1, 2 * int(cell[1]) - 1


def node(name):
    (x, y), (right, up) = centre(name), STEPS[name[2]]
    return POINTS.index((x + right, y + up))


class Table:
    def __init__(self, options):
        self.phase, self.cells = "setup", bytearray(25)
        self.lay("13", "c3", "0")
        self.sides = [["blue", "attack", node("c3w"), None, []], ["red", "attack", node("c3e"), None, []]]
        if options["first"] == "red":
            self.sides.reverse()
        self.left, self.quiet_turns, self.quiet, self.guarded, self.stolen = 1, 0, True, [], []
        self.deck, self.discarded = [tile for tile in range(1, 26) if tile != 13], []
        self.limit = None if options["pool-limit"] == "none" else int(options["pool-limit"])
        self.shuffle_due, self.ended_by = True, None

    def digest(self):
        sides = [[*side[:4], sorted(side[4])] for side in self.sides]
        turn = [self.left, self.quiet_turns, self.quiet, self.guarded, self.stolen]
        rest = [self.deck, sorted(self.discarded), self.limit, self.shuffle_due, self.ended_by]
        packed = msgpack.packb([self.phase, bytes(self.cells), *sides, turn, *rest])
        return blake2b(packed, digest_size=8).digest()

    def lay(self, tile, cell, degrees):
        self.cells[5 * "abcde".index(cell[0]) + int(cell[1]) - 1] = 4 * int(tile) + int(degrees) // 90

    def take(self, line):
        side, other = self.sides
        match line.split():
            case ["deck:", *tiles]:
                self.deck, self.shuffle_due = list(map(int, tiles)), False
                if len(tiles) == 24:
                    side[4], other[4], self.deck = self.deck[:5], self.deck[5:10], self.deck[10:]
                elif len(tiles) == 16:
                    self.phase, self.left = "play", 2
            case [_, "open", tile, cell, degrees, "return", returned]:
                self.lay(tile, cell, degrees)
                side[4] = [held for held in side[4] if held not in (int(tile), int(returned))]
                self.deck.append(int(returned))
                self.sides, self.shuffle_due = [other, side], True
            case [who, "resign"]:
                self.sides = [side, other] if who == f"{side[0]}:" else [other, side]
                self.phase, self.ended_by = "over", "resign"
                self.left, self.quiet, self.guarded, self.stolen = 0, True, [], []
            case [_, verb, *words]:
                self.left -= self.act(side, other, verb, words)
                self.quiet &= verb not in ("draw", "place", "discard")
                if self.left <= 0:
                    self.end_turn(side, other)

    def act(self, side, other, verb, words):
        """Returns the cost."""
        if verb == "draw":
            side[4].append(self.deck.pop(0))
        elif verb == "steal":
            other[4].remove(int(words[0]))
            side[4].append(int(words[0]))
            self.stolen.append(int(words[0]))
        elif verb == "discard":
            side[4].remove(int(words[0]))
            self.discarded.append(int(words[0]))
            return 1 if side[4] else 2
        elif verb == "place":
            side[4].remove(int(words[0]))
            self.lay(*words)
            return 1 if side[2] in [node(words[1] + way) for way in STEPS] else 2
        elif verb == "move":
            side[2] = node(words[0])
            if side[1] != "attack":
                side[1] = "ghost"
            elif {0, 10} & set(POINTS[side[2]]):
                side[1], side[3] = "exploit", side[2]
        return 2 if verb == "end" else 1

    def end_turn(self, side, other):
        self.quiet_turns = self.quiet_turns + 1 if self.quiet else 0
        self.guarded = sorted(self.stolen) if len(self.stolen) == 2 else []
        self.sides, self.left, self.quiet, self.stolen = [other, side], 2, True, []
        if self.phase == "endgame":
            self.ended_by = "tiles"
        elif not self.deck and not side[4]:
            self.phase = "endgame"
        elif self.quiet_turns == 20:
            self.ended_by = "stall"
        if self.ended_by:
            self.phase, self.left, self.guarded = "over", 0, []


def checked_values(data):
    unpacker, start, chain = msgpack.Unpacker(BytesIO(data)), 0, 0
    for value in unpacker:
        end = unpacker.tell()
        chain = crc32(data[start : end - 4], chain)
        assert data[end - 6 : end] == b"\xc4\x04" + chain.to_bytes(4, "big")
        start = end
        yield value
    assert start == len(data)


def read(data):
    """Returns the kinds of the records, having checked them all."""
    header, *records = checked_values(data)
    assert list(header) == [
        "format",
        "version",
        "game",
        "rules",
        "options",
        "tags",
        "deal",
        "digest",
        "check",
    ]
    assert [header[key] for key in ("format", "game", "rules")] == ["zeroday", "attack", 1]
    assert header["version"] in (1, 2, 3)
    table = Table(header["options"])
    for line in header["deal"]:
        table.take(line)
    assert table.digest() == header["digest"]

    # A position is known by the steps that lead to it, and numbered in order of first appearance.
    tables, redo, here, step = {(): table}, {}, (), ()
    for expected, (number, kind, value, digest, _) in enumerate(records, 1):
        if kind in ("act", "branch", "chance"):
            if kind != "chance":
                start, value = (here, value) if kind == "act" else (list(tables)[value[0]], value[1])
                table, step, moves = deepcopy(tables[start]), (), kind == "act"
            step = (*step, value)
            table.take(value)
            if not table.shuffle_due:
                tables.setdefault((*start, step), table)
                if moves:
                    here = redo[start] = (*start, step)
        else:
            if kind == "undo":
                redo[here[:-1]] = here
                here = here[:-1]
            elif kind == "redo":
                here = redo[here]
            elif kind in ("goto", "main"):
                here = list(tables)[value]
            table = tables[here]
        assert (number, digest) == (expected, table.digest())
    return {record[1] for record in records}


@pytest.mark.parametrize("path", sorted(DATA.glob("*.txt")), ids=lambda path: path.stem)
def test_the_reference_games(path):
    data = (bundled("replays") / "attack" / f"{path.stem}.zday").read_bytes()
    assert read(data) >= {"act", "chance"}


def test_every_kind_of_record(tmp_path):
    match = new_match("attack", seed=3)
    for action in (None, None, "draw", "end"):
        match.play(action or match.legal()[0])
    match.undo()
    match.undo()
    match.play("draw")
    match.redo()
    match.go_to(1)
    match.play(match.legal()[-1])
    match.set_tag("title", "Every kind")
    match.make_main(3)
    match.play(f"{match.players[match.to_move == 'blue']}: resign")
    save(match, tmp_path / "game.zday")
    kinds = read((tmp_path / "game.zday").read_bytes())
    assert kinds == {"act", "chance", "undo", "redo", "goto", "main", "tag", "result"}


def test_the_golden_log_of_format_2():
    assert read(GOLDEN_2.read_bytes()) >= {"branch", "remove", "restore", "note", "expect", "clock", "flag"}
