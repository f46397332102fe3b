"""Three shortcuts for the code that runs on every move. None of them knows a rule."""

from collections.abc import Callable
from typing import TypeVar

_Key = TypeVar("_Key")
_Item = TypeVar("_Item")

_MOST_REMEMBERED = 8192

# Makes a named tuple from all its items, without the call to its class.
made = tuple.__new__


def replaced(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def remembered(function: Callable[[_Key], _Item]) -> Callable[[_Key], _Item]:
    """A bounded cache for a function of one argument. A hit takes half as long as with `lru_cache`."""

    class Answers(dict[_Key, _Item]):
        def __missing__(self, key: _Key) -> _Item:
            if len(self) >= _MOST_REMEMBERED:
                self.clear()
            answer = self[key] = function(key)
            return answer

    return Answers().__getitem__
