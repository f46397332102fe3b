"""One edit each. They stand in a module of their own so that worker processes can import them."""

import booty
from booty import battle, ring
from booty.battle.scoring import Score
from booty.ring.board import slots_of


class CornersTouch(battle.Rules):
    def neighbours(self, cell):
        """Cards that meet at a corner touch too."""
        x, y = cell
        return (*super().neighbours(cell), (x + 1, y - 1), (x + 1, y + 1), (x - 1, y + 1), (x - 1, y - 1))


class CoverOwnColour(battle.Rules):
    def may_cover(self, card, below):
        """A card may cover its own colour."""
        return card[0] == below[0]


class CaptureAtFour(battle.Rules):
    def is_captured(self, markers, new_hits):
        """The fourth hit captures."""
        return markers + new_hits >= 4


class CaptureAtTwo(battle.Rules):
    def is_captured(self, markers, new_hits):
        """The second hit captures."""
        return markers + new_hits >= 2


class Brawl(battle.Rules):
    def hits(self, card, target):
        """Every hit is a double hit."""
        return 2 if super().hits(card, target) else 0

    @booty.restriction("house.narrow", "A narrow table")
    def stays_narrow(self, view, move):
        """Play within two columns of the first card."""
        return abs(move.cell[0]) <= 2


class TripleHits(battle.Rules):
    def hits(self, card, target):
        """A double mark deals 3 hits."""
        return {2: 3}.get(dealt := super().hits(card, target), dealt)


class HeavyRecoil(battle.Rules):
    def recoil(self, markers, new_hits):
        """Every capture sends two hits back."""
        return 2


class MortalJokers(battle.Rules):
    def takes_hits(self, card):
        """White marks hit jokers as well."""
        return True


class MustHit(battle.Rules):
    @booty.restriction("house.must-hit", "Hit if you can")
    def hits_something(self, view, move):
        """You must hit a card if you can."""
        table = view.position.table
        return any(self.hits(move.card, table[near]) for near in self.neighbours(move.cell) if near in table)


class FirstOut(battle.Rules):
    def is_over(self, hands):
        """Play stops when anybody runs out of cards."""
        return not all(hands)


class RedsOnly(battle.Rules):
    def score(self, cards):
        """Only red cards score."""
        return Score(sum(card[0] == "R" for card in cards), 0, 0)


class ReachAnyField(ring.Rules):
    def reaches(self, seat, field):
        """A number may go on any field."""
        return True


class StrengthIsASum(ring.Rules):
    def strength(self, fields, numbers, field):
        """A region is as strong as all its numbers together."""
        cards = (numbers[slot] for slot in slots_of(*self.region(fields, field)))
        return sum(int(card[1]) for card in cards if card and card[0] == fields[field])


class OnesCannotBeCalled(ring.Rules):
    def may_call(self, hand, colour, card):
        """Nobody may call a 1."""
        return card[1] != "1" and super().may_call(hand, colour, card)


class DoubleBonus(ring.Rules):
    def bonus_points(self, swept, own):
        """A bonus is worth 2."""
        return 2 * super().bonus_points(swept, own)


class LowBeatsHigh(ring.Rules):
    def beats(self, card, colour, strength):
        """Only a lower number takes a guarded field, even of its own colour."""
        return not strength or int(card[1]) < strength


class JokersAnyWay(ring.Rules):
    def joker_reaches(self, seat, pair):
        """A joker covers any two fields."""
        return True


class ThreeFieldsSweep(ring.Rules):
    def swept_colour(self, before, after):
        """A third field in one colour is a sweep."""
        return next((colour for colour in "RGBY" if after.count(colour) >= 3 > before.count(colour)), None)


class FreeDiscards(ring.Rules):
    def discardable(self, hand, placements):
        """Any card may be discarded."""
        return hand


class NorthWestWins(ring.Rules):
    def dominance(self, position):
        """The colour on NW wins."""
        return (position.fields[0], "fields") if position.fields[0] else (None, "draw")


class NoEchoes(ring.Rules):
    @booty.restriction("house.echo", "No <b>echoes</b>")
    def differs_from_the_last(self, view, move):
        """Do not play in the {colours} of the last move."""
        return not view.history or move.colours != view.history[-1].move.colours


VARIANTS = [
    kind for game in (battle, ring) for kind in game.Rules.__subclasses__() if kind.__module__ == __name__
]
