"""Shuffling that gives one order for one seed, on every Python and in the browser."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import TypeVar

from booty.core.i18n import say
from booty.core.input.parsing import invalid, native

_Item = TypeVar("_Item")


def generator(seed: int | None) -> Random:
    seed = native(seed)
    if seed is not None and not isinstance(seed, int):
        raise invalid(seed, say("a whole number to use as a seed"))
    return Random(seed)


def shuffled(cards: Iterable[_Item], rng: Random) -> list[_Item]:
    # Python promises the sequence of random() across versions, but not that of shuffle().
    return sorted(cards, key=partial(next, iter(rng.random, None)))  # Each card's key is the next number.
