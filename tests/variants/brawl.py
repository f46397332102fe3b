"""A designer's file of rules, as text."""

BRAWL = '''\
import statistics

import booty
from booty import battle


class Brawl(battle.Rules):
    def hits(self, card, target):
        """Every hit is a <b>double</b> hit."""
        return 2 if super().hits(card, target) else 0

    @booty.restriction("house.narrow", "A narrow table")
    def stays_narrow(self, view, move):
        """Play within two columns of the first card."""
        return abs(move.cell[0]) <= statistics.mode([2])
'''
