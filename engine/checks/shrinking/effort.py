"""Work is counted in steps and never in seconds, so that a search gives the same answer on any machine."""

DEFAULT_EFFORT = 200_000
QUESTION = 500
"""The steps that it costs to ask the computer. To try an action, or to look at a position, costs one."""


class OutOfEffort(BaseException):
    """Not an `Exception`, since a search takes any of those for a fault in the rules."""


class Effort:
    def __init__(self, limit: int = DEFAULT_EFFORT) -> None:
        self.limit, self.spent = limit, 0

    def spend(self, steps: int = 1) -> None:
        if self.spent + steps > self.limit:
            raise OutOfEffort
        self.spent += steps
