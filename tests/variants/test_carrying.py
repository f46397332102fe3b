"""The book under other rules: all that it then states must be so."""

import pickle
from functools import cache

import pytest

from booty import battle, load_edition, parse, ring
from booty.analysis.solver import MOST_NODES, Solver
from booty.content.checks import holds_under
from booty.content.in_force import quick_reference
from booty.publish.carrying import carried
from tests.books import BOOKS
from tests.variants.designers import MustCapture
from tests.variants.editions import SAMPLE
from tests.variants.house_rules import Brawl


class Diagonal(battle.Rules):
    def neighbours(self, cell):
        """Cards that touch at a corner are neighbours too."""
        return tuple((cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)


OTHERS = {
    **load_edition(SAMPLE).rules(),
    "diagonal": Diagonal(),
    "brawl": Brawl(hand_size=4),
    "capture": MustCapture(),
    "two hits": battle.Rules(hits_to_capture=2, return_fire=True, set_points=5),
    "no jokers": battle.Rules(cards=["KNT", "KTN", "NKT", "NTK", "TKN", "TNK"] * 4),
    "short": ring.Rules(sevens=False, equal_beats=True, lockout="none"),
    "secret": ring.Rules(mode="secret", jokers="matching"),
}
QUICK = ("ring", "battle", "diagonal")
EACH = pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * (n not in QUICK)) for n in OTHERS]
)
pytestmark = pytest.mark.xdist_group("carrying")


@cache
def book_for(name):
    parts, left_out = carried(OTHERS[name])
    return BOOKS[OTHERS[name].game.name]._replace(**pickle.loads(pickle.dumps(parts))), left_out


@EACH
def test_every_board_holds_and_every_rule_that_can_apply_has_one(name):
    rules, (book, _) = OTHERS[name], book_for(name)
    readings = [each.example for pair in book.contrasts.values() for each in pair]
    assert all(holds_under(each, rules) for each in (*book.examples.values(), *readings, book.annotated))
    assert book.opening.state(rules).turn is not None
    missing = {*rules.rulebook()} - {each.rule for each in book.examples.values()}
    assert missing <= ({"battle.joker"} if name == "no jokers" else set())


@EACH
def test_lessons_can_be_solved_and_puzzles_have_one_winning_move(name):
    rules, (book, left_out) = OTHERS[name], book_for(name)
    for lesson in book.lessons.values():
        state = parse(lesson.position, rules=rules)
        done = [str(move) for move in state.legal_moves() if lesson.judge(state, move).status == "done"]
        assert done and done == list(lesson.solutions)
    for puzzle in book.puzzles.values():
        state = parse(puzzle.position, rules=rules)
        assert len(Solver(state, state.mover, MOST_NODES).winning_moves(state)) == 1
    for task in BOOKS[rules.game.name].tasks:
        assert (task in book.tasks) != any(line.endswith(f" {task}") for line in left_out)


@EACH
def test_the_first_example_of_a_house_rule_is_decided_by_it(name):
    rules, (book, _) = OTHERS[name], book_for(name)
    for rule, wording in rules.house_rules():
        first = next(each for each in book.examples.values() if each.rule == rule)
        assert first.seed or str(wording) in first.state(rules).explain(first.show).text()


def test_a_caption_stays_only_if_it_names_nothing_that_has_changed():
    usual, (book, _) = BOOKS["battle"].examples, book_for("battle")
    assert book.examples["battle-three-players"].title == usual["battle-three-players"].title
    assert book.examples["battle-spare-hit"].title == usual["battle-spare-hit"].title
    assert "BYR" in book.examples["battle-spare-hit"].position
    swapped = book.examples["battle-two-marks"]
    assert swapped.effects == usual["battle-two-marks"].effects and not swapped.is_replacement
    assert str(swapped.title).startswith("Player 1 plays the orange card (blue ×1, red ×2)")
    assert not any("purple" in str(each.title) for each in book.examples.values())


def test_a_changed_rule_keeps_its_step_and_is_stated_once():
    lines = [str(line.phrase) for block in quick_reference(Diagonal()) for line in block.lines]
    assert "Place one card from your hand." in lines and not any("edge to edge" in line for line in lines)
    assert sum("at a corner are neighbours" in line for line in lines) == 1


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("GYP@1,0", "The green card may go here: it touches the red card to the west."),
        ("GYP@3,0", "The green card cannot go here: it would touch no card."),
        ("GYP@1,1", "This move is allowed. House rule: Cards that touch at a corner are neighbours too."),
    ],
)
def test_a_verdict_quotes_a_house_rule_only_if_that_decides_it(move, reason):
    assert (
        parse("battle; table RGB@0,0; hands GYP / PYG; turn 0", rules=Diagonal).explain(move).reason == reason
    )
