"""What the judge counts, in points of score. Set by hand, from what `training.z3r0d4y_fit` suggests."""

from typing import NamedTuple


class Weights(NamedTuple):
    admin_credit: float = 0.36
    admin_action: float = 0.62
    admin_wait: float = 0.33
    """For each spot that the marker passes."""
    shortfall: float = 0.21
    """For each credit that the Admin lacks to resolve an operation."""
    stacking: float = 1.4
    """The most that a stacked card is worth, in actions."""
    booster: float = 0.91
    """The share that is counted of the work which Booster would save."""
    finish: float = 0.63
    """A stack that could win the game."""
    protection: float = 0.71
    deny_risk: float = 0.51
    """From a Hacker who is one jump from the token, and moves before the Admin."""
    later_deny_risk: float = 0.31
    """From one who is further off, but has time to get there."""
    exposure: float = 0.19
    """From one who is near, but moves after the Admin."""
    admin_rivalry: float = 0.64
    hacker_credit: float = 0.29
    proxy: float = 0.12
    hacker_wait: float = 0.28
    jacked_in: float = 0.25
    near_central: float = 0.84
    knowledge: float = 0.7
    learning: float = 0.31
    """The share of what is unknown that one hack reveals."""
    virus: float = 0.45
    hacker_rivalry: float = 0.51
    sharing: float = 0.61
    """The power of the number of Hackers by which one's concern with the Admin shrinks."""
    trust: float = 0.42
    """How much a later turn of a plan counts."""
    doom: float = 1.56
    lurking: float = 0.33
    """Being within a jump of the token that can deny Progress."""
