"""The rules of ending and scoring a game of Battle."""

from typing import NamedTuple

from booty.battle.cards import COLOURS
from booty.battle.options import Rules
from booty.battle.position import Position
from booty.core.i18n import say
from booty.core.rulebook import rule


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    scores: tuple[int, ...]

    def to_json(self) -> dict[str, object]:
        return {"winners": list(self.winners), "scores": list(self.scores)}


class Score(NamedTuple):
    """Points for cards, for sets and for rows."""

    cards: int
    sets: int
    rows: int


@rule("battle.over", say("The end of the game"))
def is_over(hands: tuple[tuple[str, ...], ...]) -> bool:
    """Ruling: The game is over when nobody has a card in hand. Whatever is still on the table counts for
    no one.

    >>> is_over((("BGR",), ())), is_over(((), ()))
    (False, True)
    """
    return not any(hands)


@rule("battle.score", say("Scoring"))
def score(rules: Rules, cards: tuple[str, ...]) -> Score:
    """Capture as many cards as you can, and collect them in combinations: cards that are alike, and rows of
    one colour.

    Stand-in: Every captured card is worth 1 point. A set, meaning all three cards with the same two marks,
    adds 3. Your cards of one colour form a row, in which the third and each later card adds 1. The same
    card may be in a set and in a row. You may agree on other values.

    Stand-in: The most points win. A tie goes to the player with more cards, and after that it is shared.

    >>> score(Rules(), ("RGB", "YGB", "PGB", "RYP", "RPY"))
    Score(cards=5, sets=3, rows=1)
    """
    marks, colours = [card[1:] for card in cards], [card[0] for card in cards]
    sets = sum([marks.count(pair) == 3 for pair in set(marks)])
    past_two = sum([max(colours.count(colour) - 2, 0) for colour in COLOURS])
    return Score(len(cards) * rules.card_points, sets * rules.set_points, past_two * rules.row_points)


def outcome(position: Position) -> Outcome:
    """The result, were the game to stop here."""
    scores = tuple(sum(score(position.rules, cards)) for cards in position.captured)
    merit = [(points, len(cards)) for points, cards in zip(scores, position.captured, strict=True)]
    best = max(merit)
    return Outcome(tuple(player for player in position.seats if merit[player] == best), scores)
