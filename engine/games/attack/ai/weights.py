"""The evaluation's weights. `python -m training.attack_fit` prints candidates, to be tried in matches."""

from typing import NamedTuple


class Weights(NamedTuple):
    points: dict[str, tuple[float, float]]
    """What each feature adds to the expected final margin: with every tile to come, and with none."""
    spread: tuple[float, float]
    """The lead, in points, that is worth one unit of log-odds, at the same two stages."""


WEIGHTS = Weights(
    {
        "now": (0.0, 0.04),
        "after_one_move": (0.01, 0.08),
        "after_two_moves": (0.06, 0.02),
        "longest": (0.04, 0.46),
        "longest_less_moves": (0.05, 0.16),
        "growing": (0.5, 0.24),
        "growing_here": (0.19, 0.27),
        "room": (0.14, -0.03),
        "open_ends": (0.19, 0.02),
        "connected": (0.22, 0.0),
        "on_board": (0.14, -0.01),
        "unbreached": (-0.07, -0.72),
        "moves_to_breach": (-0.17, -0.25),
        "gap": (-0.17, -2.05),
        "shut_in": (-2.0, 0.0),
        "tiles": (0.09, 0.03),
        "own_tiles": (0.2, 0.05),
        "to_move": (0.54, 0.01),
    },
    (2.0, 0.6),
)
