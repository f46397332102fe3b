"""Drawing a card in Battle, and winning."""

from collections.abc import Iterator
from itertools import compress

from booty.battle.cards import COLOURS
from booty.battle.moves import Move
from booty.battle.names import point_count, seat_name
from booty.battle.position import Position
from booty.battle.rules.attacking import Attacking
from booty.battle.scoring import Outcome, Score
from booty.core.i18n import Phrase, all_of, say
from booty.core.rulebook import rule, why_not
from booty.core.types import Hands
from booty.core.verdict import Effect


class Winning(Attacking):
    @rule("battle.draw", say("Drawing"))
    def draw(self, pile: tuple[str, ...]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Ruling: End your turn by drawing the top card of the pile. When the pile is gone, play on with the
        cards that you have.

        >>> drawn, rest = battle.Rules().draw(("PYG", "RGB"))
        >>> drawn, rest
        (('PYG',), ('RGB',))
        """
        return pile[:1], pile[1:]

    @rule("battle.over", say("The end of the game"), helpers=("ends_early", "_why_over", "ending_effect"))
    def is_over(self, hands: Hands) -> bool:
        """Ruling: The game is over when nobody has a card in hand. Whatever is still on the table counts for
        no one.

        >>> battle.Rules().is_over((("BGR",), ())), battle.Rules().is_over(((), ()))
        (False, True)
        """
        return not any(hands)

    def ends_early(self, position: Position) -> bool:
        """Whether the game is over though cards are left. A house rule may say so."""
        return False

    @why_not
    def _why_over(self, position: Position, move: Move) -> Phrase:
        return say("The game is over, so no more cards can be played.")

    def ending_effect(self) -> Effect:
        last = say("That is the last card, so the game ends.")
        return self.effect("over", "battle.over", last, plainly=say("The game ends."))

    @rule("battle.score", say("Scoring"), helpers=("outcome", "counting"))
    def score(self, cards: tuple[str, ...]) -> Score:
        """Capture as many cards as you can, and try to make combinations of them: identical cards, and rows
        of one colour.

        Stand-in: Every captured card is worth 1 point. A set is all three cards that have the same single
        mark and the same double mark, and adds 3. A row is all your cards of one colour: its third card adds
        1, and so does each card after that. A card may count in both.

        Ruling: The most points win. If points are equal, the player with more cards wins. If those are equal
        too, the win is shared.

        Also:

        Stand-in: You may agree on other values for cards, sets and rows.

        Stand-in: With another deck, any three cards with the same two marks are a set, so six of them are two
        sets. Each pair of identical cards adds 2 as well.

        >>> battle.Rules().score(("RGB", "YGB", "PGB", "RYP", "RPY"))
        Score(cards=5, sets=3, rows=1)
        """
        marks, colours = [card[1:] for card in cards], [card[0] for card in cards]
        sets = sum([marks.count(both) // 3 for both in set(marks)])
        pairs = sum([cards.count(card) // 2 for card in set(cards)])
        past_two = sum([max(colours.count(colour) - 2, 0) for colour in COLOURS])
        for_sets = sets * self.set_points + pairs * self.pair_points
        return Score(len(cards) * self.card_points, for_sets, past_two * self.row_points)

    def outcome(self, position: Position) -> Outcome:
        """The result, were the game to stop here."""
        scores = tuple(sum(self.score(cards)) for cards in position.captured)
        merit = [(points, len(cards)) for points, cards in zip(scores, position.captured, strict=True)]
        return Outcome(tuple(player for player in position.seats if merit[player] == max(merit)), scores)

    def counting(self, position: Position) -> Iterator[Effect]:
        winners, scores = self.outcome(position)
        for player, cards in enumerate(position.captured):
            seat, total, score = seat_name(player), scores[player], self.score(cards)
            points = point_count(total)
            line = plainly = say("{seat} scores {points}.", seat=seat, points=points)
            if score.sets or score.rows:
                parts = (
                    say("{count} for cards", count=score.cards),
                    say("{count} for sets", count=score.sets),
                    say("{count} for rows", count=score.rows),
                )
                earned = all_of(compress(parts, score))
                line = say("{seat} scores {points}: {parts}.", seat=seat, points=points, parts=earned)
            yield self.effect("score", "battle.score", line, amount=total, plainly=plainly)
        names = all_of(map(seat_name, winners))
        result = plainly = say("{seat} wins.", seat=names)
        if len(winners) > 1:
            result = say("{seats} are level on points and on cards, and share the win.", seats=names)
            plainly = say("{seats} win.", seats=names)
        elif scores.count(max(scores)) > 1:
            result = say("The points tie, so {seat} wins with more cards.", seat=names)
        yield self.effect("result", "battle.score", result, plainly=plainly)
