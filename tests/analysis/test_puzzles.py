import subprocess
import sys

import pytest

from booty import parse
from booty.analysis.puzzle_replies import Judge
from booty.analysis.puzzles import CATALOGUE, GRADES
from booty.analysis.solver import solve
from tests.analysis.exhaustive import forced_win, together
from tests.analysis.playing import after
from tests.books import RULES
from tools.find_puzzles import NODES, rules_at_work

every_puzzle = pytest.mark.parametrize("puzzle_id", CATALOGUE)


def winning_moves(state, seat):
    return [move for move in state.legal_moves() if solve(state.play(move), seat).wins]


@pytest.mark.parametrize("game", ["ring", "battle"])
def test_each_game_has_a_graded_course(game):
    puzzles = [puzzle for puzzle_id, puzzle in CATALOGUE.items() if puzzle_id.startswith(game)]
    assert len({puzzle.position for puzzle in puzzles}) == len(puzzles) >= 10
    assert {puzzle.grade for puzzle in puzzles} == set(GRADES)
    assert all(puzzle.rule in RULES and puzzle.rule.startswith(game) for puzzle in puzzles)


@every_puzzle
def test_exactly_one_first_move_wins(puzzle_id):
    state = parse(CATALOGUE[puzzle_id].position)
    assert len(state.legal_moves()) >= 3
    assert sum(forced_win(state.play(move), state.turn) for move in state.legal_moves()) == 1


@every_puzzle
def test_its_rule_is_at_work(puzzle_id):
    assert CATALOGUE[puzzle_id].rule in rules_at_work(parse(CATALOGUE[puzzle_id].position))


@every_puzzle
def test_right_moves_are_defended_to_a_win_and_wrong_ones_refuted(puzzle_id):
    task = CATALOGUE[puzzle_id]
    state = parse(task.position)
    seat = state.turn
    assert str(task.prompt).startswith(f"{state.game.seat_name(seat)} to move and win")
    while state.turn is not None:
        assert together(state, seat, state.turn)
        right = winning_moves(state, seat)
        for move in state.legal_moves():
            status, _, replies = task.judge(state, move)
            reached = after(state, move, *replies)
            if move in right:
                assert status == ("done" if reached.outcome else "going")
                assert solve(reached, seat).wins
            else:
                assert status == "wrong"
                assert reached.outcome
                assert not forced_win(reached, seat)
        reply = task.judge(state, right[0])
        state = after(state, right[0], *reply.moves)
    assert str(reply.phrase).endswith(str(CATALOGUE[puzzle_id].lesson))


@every_puzzle
def test_a_browser_can_answer_any_try_in_few_nodes(puzzle_id):
    puzzle = CATALOGUE[puzzle_id]
    state = parse(puzzle.position)
    for move in state.legal_moves():
        judge = Judge(state)
        judge.reply(state, move, puzzle.lesson)
        assert judge.solver.nodes <= NODES


def test_the_defence_leaves_room_to_go_wrong():
    task = CATALOGUE["ring-puzzle-10"]
    state = parse(task.position)
    tried = state.play("R5@SE")

    def share(reached):
        return len(winning_moves(reached, "S")) / len(reached.legal_moves())

    shares = [share(tried.play(move)) for move in tried.legal_moves()]
    assert share(after(tried, *task.judge(state, "R5@SE").moves)) == min(shares) < max(shares)


def test_importing_the_puzzles_does_not_load_the_solver():
    code = "import sys, booty.analysis.puzzles; print('booty.analysis.solver' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
