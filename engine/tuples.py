"""Changed copies of the tuples that states are made of."""

from typing import Any


def replaced(items: tuple[Any, ...], index: int, item: Any) -> tuple[Any, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[Any, ...], *leaving: Any) -> tuple[Any, ...]:
    """One copy fewer of each."""
    kept = list(items)
    for item in leaving:
        kept.remove(item)
    return tuple(kept)


def joined(items: tuple[Any, ...], *coming: Any) -> tuple[Any, ...]:
    """With these too, sorted."""
    return tuple(sorted(items + coming))
