"""What the built-in sentences claim, each with a test of its truth that asks the rules or the states."""

import re
from itertools import product

from booty.battle.board import read_cell
from booty.ring.board import Field

COLOURS = {"red": "R", "green": "G", "blue": "B", "yellow": "Y", "purple": "P"}
NUMBERS = {"a": 1, "once": 1, "twice": 2, "two": 2, "three": 3, "four": 4, "five": 5}


def number(word):
    return NUMBERS.get(word) or int(word)


def strength(state, move):
    return state.rules.strength(state.fields, state.numbers, move.fields[0])


def beats(state, move, card):
    return state.rules.beats(card, state.fields[move.fields[0]], strength(state, move))


def placeable(state):
    return [move for move in state.game.referee.legal_moves(state) if move.fields]


def cell_towards(move, way):
    dx, dy = ("east" in way) - ("west" in way), ("south" in way) - ("north" in way)
    return move.cell[0] + dx, move.cell[1] + dy


def captures_at(state, hits):
    return state.rules.is_captured(0, hits) and not state.rules.is_captured(0, hits - 1)


# Each test takes the state, the move, the effect if the sentence is one's, and the pattern's groups.
CLAIMS = {
    r"is held by \w+'s \w+ (\d)": lambda s, m, e, n: strength(s, m) == int(n),
    r"so its strength is 0": lambda s, m, e: strength(s, m) == 0,
    r"is high enough": lambda s, m, e: int(m.card[1]) + s.rules.equal_beats > strength(s, m),
    r"It takes a (\d)": lambda s, m, e, n: (
        beats(s, m, m.card[0] + n) and not beats(s, m, f"{m.card[0]}{int(n) - 1}")
    ),
    r"It takes .*any (\w+) card": lambda s, m, e, colour: all(
        beats(s, m, COLOURS[colour] + n) for n in "1234567"
    ),
    r"any number may go on its own": lambda s, m, e: all(beats(s, m, m.card[0] + n) for n in "1234567"),
    r"a number must go on (\w+) or (\w+)": lambda s, m, e, *names: (
        {field for field in Field if s.rules.reaches(s.turn, field)} == {Field[name] for name in names}
    ),
    r"A joker cannot lie across": lambda s, m, e: (
        not any(s.rules.joker_reaches(seat, m.fields) for seat in s.seats)
    ),
    r"no card in the hand fits": lambda s, m, e: not placeable(s),
    r"it fits nowhere": lambda s, m, e: m.card not in {move.card for move in placeable(s)},
    r"the sevens are left out": lambda s, m, e: m.card[1] == "7" and not s.rules.sevens,
    r"earns (\w+) bonus point": lambda s, m, e, n: (
        sum(s.play(m).bonus) - sum(s.bonus) == number(n) == e.amount
    ),
    r"for (\w+) bonus point": lambda s, m, e, n: sum(s.play(m).bonus) - sum(s.bonus) == number(n),
    r"own colour: a knockout": lambda s, m, e: s.play(m).knockout == s.turn,
    r"That is the last card": lambda s, m, e: not any(s.play(m).hands),
    r"only a joker on a joker": lambda s, m, e: (
        not any(s.rules.may_cover("RGB", below) for below in s.rules.deck())
    ),
    r"A joker may be laid": lambda s, m, e: m.card[0] == "J",
    r"The joker below": lambda s, m, e: s.table[m.cell][0] == "J",
    r"a corner is not enough": lambda s, m, e: (1, 1) not in s.rules.neighbours((0, 0)),
    r"it would touch no card": lambda s, m, e: s.table.keys().isdisjoint(s.rules.neighbours(m.cell)),
    r"The table is empty": lambda s, m, e: not s.table,
    r"the (\w+) card to the ([\w-]+)": lambda s, m, e, colour, way: (
        s.table[cell_towards(m, way)][0] == COLOURS[colour]
    ),
    r"It hits .* (once|twice|\d) ?(?:times)?\.": lambda s, m, e, n: (
        s.rules.hits(m.card, s.table[read_cell(e.place)]) == number(n) == e.amount
    ),
    r"reaches (\w+) hits": lambda s, m, e, n: (
        captures_at(s, number(n)) and read_cell(e.place) not in s.play(m).table
    ),
    r"The spare hit comes back": lambda s, m, e: e.amount == 1,
    r"a joker takes no recoil": lambda s, m, e: not s.rules.takes_hits(m.card),
}


def false_claims(state, move, sentences):
    """`sentences` pairs each text with its effect, or with None."""
    return [
        found[0]
        for (text, effect), (pattern, holds) in product(sentences, CLAIMS.items())
        for found in re.finditer(pattern, text.partition("House rule:")[0])
        if not holds(state, move, effect, *found.groups())
    ]
