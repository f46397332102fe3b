"""Every lesson can be solved, can be got wrong, and says why."""

import pytest

from booty import parse
from booty.ring.board import NW
from tests.books import LESSONS


def replies(name):
    task = LESSONS[name]
    state = parse(task.position)
    return {str(move): task.judge(state, move) for move in state.legal_moves()}


@pytest.mark.parametrize("name", LESSONS)
def test_the_solutions_and_nothing_else_finish_a_lesson(name):
    statuses = {move: reply.status for move, reply in replies(name).items()}
    assert {move for move in statuses if statuses[move] == "done"} == set(LESSONS[name].solutions)
    assert set(statuses.values()) == {"done", "wrong"}


@pytest.mark.parametrize("name", LESSONS)
def test_each_reason_for_failing_answers_some_try(name):
    given = {reply.phrase for reply in replies(name).values() if reply.status == "wrong"}
    assert given == {aim.otherwise for aim in LESSONS[name].aims}


class Try:
    """What a move did, read from the table before and after it rather than from the lesson's aims."""

    def __init__(self, before, move):
        self.before, self.after, self.move, self.card = before, before.play(move), move, move.card

    def laid(self):
        """In Ring, the colours that the covered fields had before and have now."""
        return [(self.before.fields[field], self.after.fields[field]) for field in self.move.fields]

    def taken(self):
        """In Battle, the colours of the cards captured."""
        return "".join(card[0] for card in self.after.captured[0] if card not in self.before.captured[0])

    def touches(self, colours):
        near = self.before.rules.neighbours(self.move.cell)
        return set(colours) <= {self.before.table[cell][0] for cell in near if cell in self.before.table}

    def markers(self):
        return {self.after.table[cell][0]: count for cell, count in self.after.markers.items()}


# For each reply to a wrong move, its telling words and all that it claims or takes for granted.
CLAIMS = {
    "ring-first-card": {"field is red now": lambda t: t.laid() == [(None, "R")]},
    "ring-take-a-field": {"Blue 7 is high enough": lambda t: t.card == "B7" and t.laid()[0][1] == "B"},
    "ring-weak-spot": {"You played a red card": lambda t: t.card == "R3" and t.laid()[0][1] == "R"},
    "ring-lay-a-joker": {
        "Only a joker reaches": lambda t: t.move.kind == "number",
        "does not cover the top left": lambda t: t.card == "GB" and NW not in t.move.fields,
        "wrong way round": lambda t: NW in t.move.fields and t.after.fields[NW] == "B",
    },
    "ring-knock-out": {
        "joker's yellow half": lambda t: t.card == "GY" and "Y" in t.after.fields,
        "green already": lambda t: t.laid() == [("G", "G")] and "R" in t.after.fields,
    },
    "ring-steal-a-sweep": {
        "Green 3 beats blue 2": lambda t: t.card == "G3" and t.laid() == [("B", "G")],
        "red already": lambda t: t.laid() == [("R", "R")] and "B" in t.after.fields,
    },
    "ring-last-card": {
        "hid your own 5": lambda t: (
            "G5" not in t.after.numbers and t.after.rules.counted_numbers(t.after, "G") == [4]
        )
    },
    "battle-first-hit": {
        "none of them is red": lambda t: "R" not in t.card[1:] and not t.markers(),
        "single mark": lambda t: t.card[1] == "R" and t.markers() == {"R": 1},
    },
    "battle-first-capture": {
        "Nothing was hit": lambda t: t.markers() == {"B": 2} and not t.taken(),
        "two hits are not enough": lambda t: t.markers() == {"G": 2, "B": 2},
    },
    "battle-two-at-once": {
        "No card reached three hits": lambda t: not t.taken(),
        "Find the spot that touches both": lambda t: len(t.taken()) == 1 and not t.touches("RG"),
        "hits green only once": lambda t: t.touches("RG") and t.card[1] == "G" and "G" not in t.taken(),
    },
    "battle-no-recoil": {"spare one landed on your card": lambda t: t.markers() == {t.card[0]: 1}},
    "battle-joker-on-joker": {
        "That card may not go on top": lambda t: not t.before.explain(f"{t.card}@0,0").legal,
        "joker is the right card": lambda t: t.card == "JWP" and not t.touches("YP"),
    },
    "battle-last-card": {
        "captures nothing": lambda t: not t.taken() and t.after.outcome.scores == (2, 4),
        "yellow card adds only 1": lambda t: t.taken() == "Y" and t.after.outcome.scores == (3, 4),
    },
}


@pytest.mark.parametrize("name", LESSONS)
def test_every_wrong_move_hears_what_is_true_of_it(name):
    state = parse(LESSONS[name].position)
    for move in state.legal_moves():
        if (reply := LESSONS[name].judge(state, move)).status == "wrong":
            said = [words for words in CLAIMS[name] if words in reply.phrase.text()]
            true = [words for words, holds in CLAIMS[name].items() if holds(Try(state, move))]
            assert len(said) == 1 and said == true, move
