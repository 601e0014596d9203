"""Everything that can go wrong, each with a message that a player can read."""


class ZeroDayError(Exception):
    """The base of every error that this project raises on purpose."""


class UnreadableError(ZeroDayError):
    """The input is not a game, or not an action, in any form that we know."""


class IllegalActionError(ZeroDayError):
    """The action was understood, and the rules refuse it."""


class FlawedLogError(UnreadableError):
    """A log is damaged, or the rules dispute it, but it has a good part that can be asked for."""


class SaveError(ZeroDayError):
    """A game could not be written to disk."""


class SaveInUseError(SaveError):
    """Another window is recording into the same file, or another program holds it."""
