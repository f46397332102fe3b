"""Ring as numbers. The actions are the moves with the usual cards, and with any others in the deck.

The usual deck has 402 actions, which mean the same in every position. The observation also has `used`
(by seat and card), `fields` and `colours` (by colour), `numbers` (by slot and colour), `caller`, `partner`,
`call` (colour, card, and whether shown), `spent`, `bonus` and `faults`.
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain

from booty.analysis.encoding import Feature, among, one_of
from booty.ring.board import SEATS
from booty.ring.cards import COLOURS, JOKERS, USUAL_NUMBERS, VALUE, in_order
from booty.ring.moves import CALL, CHOOSE, DISCARD, JOKER_MOVES, NUMBER_ON, Move
from booty.ring.position import Call
from booty.ring.rules import Rules
from booty.ring.state import State
from booty.ring.view import View

_MOVES = (
    *chain.from_iterable(moves.values() for moves in NUMBER_ON.values()),
    *chain.from_iterable(JOKER_MOVES.values()),
    *DISCARD.values(),
    *CHOOSE.values(),
    *CALL.values(),
)
_NO_CALL = Call("", "", "", None, revealed=False)


class Encoding:
    def __init__(self, rules: Rules) -> None:
        self._most_points = len(rules.deck())
        self._cards = in_order((Counter([*USUAL_NUMBERS, *JOKERS]) | Counter(rules.deck())).elements())
        self._moves = [move for move in _MOVES if move.card in ("", *self._cards)]
        self._actions = {move: action for action, move in enumerate(self._moves)}
        self.actions = len(self._moves)

    def actions_for(self, table: View | State, moves: Iterable[Move]) -> list[int]:
        return [self._actions[move] for move in moves]

    def move_for(self, table: View | State, action: int) -> Move:
        return self._moves[action]

    def features(self, view: View) -> dict[str, Feature]:
        call, turns = view.call or _NO_CALL, [turn for turn in view.history if turn.move.kind != "call"]
        used = (among(self._cards, (move.card for mover, move in turns if mover == seat)) for seat in SEATS)
        return {
            "hand": (among(self._cards, view.hand), 1),
            "unseen": (among(self._cards, view.unseen), 1),
            "used": ([*chain(*used)], 1),
            "fields": (_colours(view.fields), 1),
            "numbers": (
                [VALUE[card] if card and card[0] == c else 0 for card in view.numbers for c in COLOURS],
                max(VALUE.get(card, 0) for card in self._cards),
            ),
            "colours": (_colours(view.colours), 1),
            "caller": (one_of(SEATS, call.caller), 1),
            "call": ([*one_of(COLOURS, call.colour), *one_of(self._cards, call.card), call.revealed], 1),
            "partner": (one_of(SEATS, call.partner), 1),
            "spent": (among(COLOURS, view.spent), 1),
            "bonus": (view.bonus, self._most_points),
            "faults": (view.faults, self._most_points),
        }


def _colours(colours: Iterable[str | None]) -> list[int]:
    return [mark for colour in colours for mark in one_of(COLOURS, colour)]
