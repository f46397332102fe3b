"""Setting up a game of Battle."""

from random import Random

from booty.battle.cards import COLOURED_CARDS
from booty.battle.rules.options import Options
from booty.core.chance import shuffled
from booty.core.i18n import say
from booty.core.rulebook import rule


class SettingUp(Options):
    @rule("battle.deck", say("The deck"))
    def deck(self) -> tuple[str, ...]:
        """Battle is played with 66 cards and 20 hit markers. There are five colours, with twelve cards each.
        Besides its own colour, a card shows two marks. The single mark is the colour that it hits once, and
        the double mark is the colour that it hits twice. The six jokers have marks but no colour, and a white
        mark hits any colour.

        Stand-in: The colours are red, green, blue, yellow and purple, and each possible card appears once.
        Every joker has a white single mark. Their double marks are the five colours and white.

        Also:

        Stand-in: You may agree on any other six jokers.

        Stand-in: If you have the real deck, play with that. It may have other colours, and several copies of
        a card.

        >>> deck = battle.Rules().deck()
        >>> len(deck), sum(card[0] == "R" for card in deck)
        (66, 12)
        """
        return self.cards or COLOURED_CARDS + self.joker_faces

    @rule("battle.deal", say("Dealing"))
    def dealt_cards(self, players: int, rng: Random) -> tuple[list[list[str]], list[str]]:
        """Two to six can play. Shuffle, deal six cards each, and put the others face down as the draw pile.
        Keep the hit markers within everybody's reach: they are the supply.

        Ruling: Agree who starts. This book calls that player Player 1. Play goes to the left. Everybody may
        see the captured cards, and may count any hand and the pile.

        Also:

        House rule: You may agree to deal any number of cards from one to ten.

        >>> hands, pile = battle.Rules().dealt_cards(3, Random(1))
        >>> [len(hand) for hand in hands], len(pile)
        ([6, 6, 6], 48)
        >>> [len(hand) for hand in battle.Rules(hand_size=2).dealt_cards(3, Random(1))[0]]
        [2, 2, 2]
        """
        cards, dealt = shuffled(self.deck(), rng), players * self.hand_size
        return [cards[player:dealt:players] for player in range(players)], cards[dealt:]
