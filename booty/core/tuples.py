"""Changed copies of tuples, which is what states are made of."""

from typing import TypeVar

_Item = TypeVar("_Item")


def replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def without(items: tuple[_Item, ...], item: _Item) -> tuple[_Item, ...]:
    changed = [*items]
    changed.remove(item)
    return tuple(changed)
