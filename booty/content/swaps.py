"""Puts a deck's own cards in place of those that the book names."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, permutations
from random import Random

from booty.content.book import book_of
from booty.core.chance import shuffled
from booty.core.i18n import COLOUR_NAMES, Phrase
from booty.core.rulebook import GameRules

_WORD = re.compile(r"\b[A-Z][A-Z0-9]{1,2}\b")
_TRIES = 120


class Swap(dict[str, str]):
    """For each card, the one that takes its place."""

    def of(self, notation: str) -> str:
        # A move may spell one of Ring's jokers backwards.
        backwards = {old[::-1]: new[::-1] for old, new in self.items()}
        return _WORD.sub(lambda word: self.get(word[0]) or backwards.get(word[0], word[0]), notation)


def nearest(cards: Sequence[str], rules: GameRules) -> list[str]:
    """Those of the cards that are in the deck, and for each other the one most like it."""
    return [*_matched(cards, cards, rules, rules.deck(), ()).values()]


def swaps(notation: str, rules: GameRules, told: Iterable[Phrase] = ()) -> Iterator[Swap]:
    """Ways to play a position with this deck, the least changed first.

    Each leaves the colours and numbers that `told` speaks of just where they are.
    """
    usual, deck, named = rules.game.rules().deck(), rules.deck(), _named_in(told)
    spellings = {card[::-1]: card for card in usual} | {card: card for card in usual}
    cards = [*dict.fromkeys(spellings[word] for word in _WORD.findall(notation) if word in spellings)]
    yield Swap()
    if sorted(deck) == sorted(usual):
        return
    free = [colour for colour in book_of(rules.game).card_colours if colour not in named]
    others = [each for each in dict.fromkeys(card[0] for card in deck) if each not in (*named, "J")]
    others = [*dict.fromkeys(others + free)][: max(len(others), len(free))]
    orders = sorted(
        islice(permutations(others, len(free)), 10 * _TRIES), key=lambda order: _differences(free, order)
    )
    seen, rng = list[Swap](), Random(0)
    for attempt in range(2 * _TRIES):
        recoloured = str.maketrans(dict(zip(free, orders[attempt % len(orders)], strict=True)))
        ideals, order = [card.translate(recoloured) for card in cards], shuffled(deck, rng)
        swap = _matched(cards, ideals, rules, order, named, closest=attempt < _TRIES)
        if swap not in seen and not any(_moved(old, new, named) for old, new in swap.items()):
            seen.append(swap)
            yield swap


def _matched(
    cards: Sequence[str],
    ideals: Sequence[str],
    rules: GameRules,
    deck: Sequence[str],
    named: Collection[str],
    *,
    closest: bool = True,
) -> Swap:
    suit, left, found = book_of(rules.game).suit, Counter(deck), Swap()

    def distance(ideal: str, card: str) -> tuple[int, ...]:
        gap = abs(int(ideal[1]) - int(card[1])) if (ideal[1] + card[1]).isdigit() else 0
        is_twin = card in found.values()
        kinds_differ = (suit(ideal) == "J") != (suit(card) == "J")
        unlike = suit(ideal) != suit(card), _differences(ideal, card) + is_twin, gap
        return left[card] < 1, kinds_differ, _moved(ideal, card, named), *(unlike if closest else ())

    for card, ideal in sorted(zip(cards, ideals, strict=True), key=lambda pair: not left[pair[1]]):
        found[card] = ideal if left[ideal] > 0 else min(dict.fromkeys(deck), key=partial(distance, ideal))
        left[found[card]] -= 1
    return Swap({card: found[card] for card in cards})


def _differences(one: Sequence[str], other: Sequence[str]) -> int:
    return sum(a != b for a, b in zip(one, other, strict=True))


def _moved(old: str, new: str, named: Collection[str]) -> bool:
    return any(a != b and (a in named or b in named) for a, b in zip(old, new, strict=True))


def _named_in(told: Iterable[Phrase]) -> set[str]:
    words = set(re.findall(r"\w+", " ".join(map(str, told)).lower().replace("sevens", "7")))
    return {letter for letter, name in COLOUR_NAMES.items() if str(name) in words} | (words & {*"123456789"})
