"""Changed copies of the tuples that states are made of."""

from typing import Any, TypeVar

T = TypeVar("T", bound=tuple[Any, ...])


def quick_to_replace(kind: type[T]) -> type[T]:
    """For a wide named tuple. The usual `_replace` looks up every field, and this only those that change."""
    index = {name: number for number, name in enumerate(vars(kind)["_fields"])}

    def replace(self: T, **changes: Any) -> T:
        values = list(self)
        for name, value in changes.items():
            values[index[name]] = value
        return tuple.__new__(kind, values)

    kind._replace = replace  # type: ignore[attr-defined]
    return kind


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
