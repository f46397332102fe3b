"""Every lesson can be solved, can be got wrong, and says why."""

import pytest

from booty import parse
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


@pytest.mark.parametrize(
    ("name", "move", "words"),
    [
        ("ring-lay-a-joker", "BG@NW-SW", "wrong way round"),
        ("ring-lay-a-joker", "G6@SE", "leaves NW alone"),
        ("ring-last-card", "G4@SW", "hid your own 5"),
        ("battle-first-hit", "GRP@1,0", "single mark"),
        ("battle-two-at-once", "BGR@0,1", "captures only one"),
        ("battle-no-recoil", "BGR@1,0", "spare one landed on your card"),
    ],
)
def test_a_wrong_try_hears_its_own_mistake(name, move, words):
    assert words in replies(name)[move].phrase.text()
