"""With private hands, to end a turn early in a data center says "I hold its card".

The figures here tell the network what the others know of a hand, and what saying more would be worth.
"""

from __future__ import annotations

from engine.games.coop.ai.infection_risk import REACH
from engine.games.coop.ai.model import COUNT, IN_SUIT, SUIT, WHOLE_SUIT, Node, Roads, Situation
from engine.games.coop.ai.patch_progress import Collector, Progress
from engine.games.coop.cards import RESEARCHER

SIGNAL_FIGURES = (
    *(f"signals one of {count}" for count in (1, 2, 3)),
    *("others near the card", "known to collect", "known to spare", "known meetings", "near a spare card"),
    *(f"mover {short} short" for short in range(4)),
)


def misleads(known: Situation, node: Node) -> bool:
    """Whether to end the turn here would claim a card that the mover does not hold."""
    here = node.places[known.mover]
    return bool(
        known.private and node.left and known.unseen >> here & 1 and not node.patched >> here // SUIT & 1
    )


def hoped_for(known: Situation, node: Node, needed: int) -> int | None:
    """A card to stand for the fair chance that the Researcher has one of the mover's best colour."""
    if RESEARCHER not in known.roles or known.hidden[researcher := known.roles.index(RESEARCHER)] < 2:
        return None
    most, card = 1, None
    for colour in range(4):
        mine, theirs, unseen = (
            IN_SUIT[cards >> SUIT * colour & WHOLE_SUIT]
            for cards in (node.hands[known.mover], node.hands[researcher], known.unseen)
        )
        if most < len(mine) < needed and len(unseen) > 1 and not theirs and not node.patched >> colour & 1:
            most, card = len(mine), SUIT * colour + unseen[0]
    return card


def signal_figures(
    known: Situation, progress: Progress, node: Node, ways: Roads, collectors: dict[int, Collector]
) -> list[float]:
    figures = [0.0] * len(SIGNAL_FIGURES)
    here, public = node.places[known.mover], progress.public(node)
    steps = ways.steps(here)
    for colour, (collector, _, _, meeting, giver, best_card) in collectors.items():
        first = SUIT * colour
        mine = node.hands[known.mover] >> first & WHOLE_SUIT
        count = COUNT[mine]
        for index in IN_SUIT[mine]:
            card = first + index
            if not public >> card & 1:
                figures[7] = max(figures[7], 5.0 - steps[card] if count < 3 else 0.0)
            elif card == here:
                figures[min(count, 3) - 1] = float(not node.shown >> card & 1)
                figures[3] = sum([REACH[steps[place]] for place in node.places]) - REACH[0]
        for seat, hand in enumerate(node.hands):
            figures[4 if seat == collector else 5] += COUNT[(hand & public) >> first & WHOLE_SUIT]
        if giver >= 0 and public >> best_card & 1:
            figures[6] += meeting
        short = max(0, progress.needs[known.mover] - count)
        if count and short < 4:
            figures[8 + short] += 1
    return figures
