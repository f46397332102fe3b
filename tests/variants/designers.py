"""Variants as a designer writes them."""

import booty
from booty import battle, ring


class Misspelt(battle.Rules):
    def hit(self, card, target):
        """Every hit is a double hit."""
        return 2 if super().hits(card, target) else 0


class Drawing(ring.Rules):
    def dealt_hands(self, starter, rng):
        """Deal four cards each. The rest is a draw pile."""
        return {seat: hand[:4] for seat, hand in super().dealt_hands(starter, rng).items()}

    def draw(self, pile):
        """End your turn by drawing a card."""
        return pile[:1], pile[1:]


class Follow(battle.Rules):
    @booty.restriction("house.follow", "Follow colour")
    def follows(self, view, move):
        """Play a card of the same colour as the last one, if you can."""
        return not view.history or move.card[0] == view.history[-1].move.card[0]


class RedLast(battle.Rules):
    @booty.restriction("house.red", "Red at the end")
    def red_at_the_end(self, view, move):
        """Once the pile is gone, play a red card if you can."""
        return view.pile_size > 0 or move.card[0] == "R"


class MustCapture(battle.Rules):
    @booty.restriction("house.capture", "Capture if you can")
    def captures(self, view, move):
        """If you can capture a card, you must."""
        return any(effect.kind == "captured" for effect in view.explain(move).effects)


class Bounded(battle.Rules):
    @booty.restriction("house.board", "A 4 by 4 board")
    def on_board(self, view, move):
        """Cards must stay on a board of 4 by 4."""
        return 0 <= move.cell[0] < 4 and 0 <= move.cell[1] < 4


class TwinJokers(ring.Rules):
    def deck(self):
        """The jokers are the six mixed pairs, and four of them come twice."""
        numbers = [card for card in super().deck() if card[1].isdigit()]
        return (*numbers, "RG", "RB", "RY", "GB", "GY", "BY", "RG", "RB", "GY", "BY")
