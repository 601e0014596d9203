"""The versions of the log's format. Each has only added kinds of record, so an older log reads as it is."""

FORMAT_VERSION = 3

_ADDED = {
    2: ("branch", "remove", "restore", "note", "expect", "clock", "flag"),
    3: ("result", "takeback", "forfeit"),
}


def kinds_after(version: int) -> frozenset[str]:
    """Those that a log of this version cannot hold."""
    return frozenset(kind for later, kinds in _ADDED.items() if later > version for kind in kinds)
