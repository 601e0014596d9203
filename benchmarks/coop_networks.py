"""How often the training's quick player wins with each file of networks, on the same deals."""

import json
from argparse import ArgumentParser
from pathlib import Path

from engine.live.shares import share
from training.coop_quick import compiled, deal, quick_table

FIRST_SEED = 5_000_000
TABLES = [
    *((seats, discoveries, False, 600) for discoveries in (5, 6) for seats in (2, 3, 4)),
    *((4, discoveries, True, 1000) for discoveries in (5, 6)),
]
"""Seats, Discoveries, whether hands are private, and deals."""

if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, metavar="NETWORK.json")
    for path in parser.parse_args().files:
        quick = compiled()
        networks = [quick.Network(**each) for each in json.loads(path.read_text(encoding="utf-8"))]
        for seats, discoveries, private, deals in TABLES:
            wins = share(
                quick.Game(quick_table(deal(seed, seats, discoveries, private)), networks).play(seed) == 4
                for seed in range(FIRST_SEED, FIRST_SEED + deals)
            )
            print(f"{path}: {seats} seats, {discoveries} Discoveries{', private' * private}: {wins}")
