"""Frozen values, and changed copies of them and of the tuples that they hold."""

from typing import TYPE_CHECKING, Any, Self, TypeVar, dataclass_transform

from msgspec import Struct

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
class Value(Struct, frozen=True, gc=False):
    """Immutable, hashable and equal by its fields. `replace(field=...)` gives a changed copy."""

    if TYPE_CHECKING:

        def replace(self, **changes: Any) -> Self: ...

    else:
        replace = Struct.__replace__


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], *leaving: T) -> tuple[T, ...]:
    """One copy fewer of each."""
    kept = list(items)
    for item in leaving:
        kept.remove(item)
    return tuple(kept)


def joined(items: tuple[Any, ...], *coming: Any) -> tuple[Any, ...]:
    """With these too, sorted."""
    return tuple(sorted(items + coming))
