"""Lessons, puzzles and annotated games, as a reader plays them."""

import re

import pytest

from booty.analysis.puzzles import CATALOGUE
from booty.analysis.solver import solve
from booty.explorer import diagrams
from tests.books import BOOKS, GAMES, LESSONS, RULES
from tests.explorer.reader import Reader, soup

TASKS = LESSONS | CATALOGUE


def reader_at(name):
    return Reader(diagrams.task(GAMES[name.partition("-")[0]], name))


def status_of(reader):
    return reader.page.select_one("[data-task]")["data-task"]


def hints_for(reader):
    return reader.messages["verdicts"]["hints"]


@pytest.mark.parametrize("name", ["ring-lay-a-joker", "battle-two-at-once"])
def test_a_lesson_answers_each_try_and_one_tap_takes_a_wrong_one_back(name):
    reader = reader_at(name)
    start = reader.state
    for move in reader.legal_moves():
        reply = LESSONS[name].judge(start, start.explain(move).move)
        assert status_of(reader.play(move)) == reply.status
        assert reader.status.startswith(reply.phrase.text())
        assert reader.messages["view"]["solved"] == (reply.status == "done")
        assert reader.use("retry" if reply.status == "wrong" else "reset").state == start


@pytest.mark.parametrize("name", TASKS)
def test_following_the_hints_solves_it(name):
    reader = reader_at(name)
    idea = soup(hints_for(reader)[0]["note"])
    assert idea.p.get_text() == TASKS[name].idea.text()
    assert idea.a["href"].endswith(f"#{RULES[TASKS[name].rule].anchor}")
    while status_of(reader) == "going":
        idea, card, answer = hints_for(reader)
        assert (idea["card"], idea["move"], card["move"]) == ("", "", "")
        assert str(reader.state.game.card_name(card["card"])) in soup(card["note"]).get_text()
        assert answer["move"] in reader.targets(card["card"])
        reader.play(answer["move"])
    assert status_of(reader) == "done"


@pytest.mark.parametrize("name", TASKS)
def test_the_idea_names_neither_the_card_nor_the_place(name):
    reader, idea = reader_at(name), TASKS[name].idea.text()
    card = str(reader.state.game.card_name(hints_for(reader)[1]["card"]))
    assert card.partition(" (")[0].lower() not in idea.lower()
    assert not re.search(r"\b[NS][EW]\b|\d,-?\d|\b(left|right)\b", idea)


def test_after_the_first_move_the_hints_are_for_the_position_on_the_board():
    reader = reader_at("ring-puzzle-5").play("G2@SE")
    idea, card, answer = hints_for(reader)
    assert str(reader.state.explain_result()[0].phrase) in soup(idea["note"]).get_text()
    assert (card["card"], answer["move"]) == ("G7", "G7@SE")


@pytest.mark.parametrize("name", CATALOGUE)
def test_a_refutation_says_nothing_twice_and_is_stepped_through_both_ways(name):
    reader = reader_at(name)
    start = reader.state
    wrong = next(move for move in start.legal_moves() if move != solve(start).move)
    line = [start.play(wrong)]
    for move in CATALOGUE[name].judge(start, wrong).moves:
        line.append(line[-1].play(move))
    summary = reader.play(str(wrong)).status
    assert (status_of(reader), reader.state, reader.controls("undo")) == ("wrong", line[0], [])
    assert all(summary.count(step.reason) == 1 for step in line[-1].explain_result())
    for state in line[1:]:
        told = str(state.game.move_sentence(*state.last_step))
        assert told not in summary
        assert reader.use("redo").status.count(told) == 1
        assert reader.state == state and not reader.legal_moves()
    assert not reader.controls("redo")
    for state in line[-2::-1]:
        assert reader.use("undo").state == state
    assert reader.status == summary
    assert reader.use("retry").state == start


@pytest.mark.parametrize(
    ("name", "moves", "told"),
    [
        (
            "battle-puzzle-11",
            ["RBG@-2,0"],
            ["Player 1 captures one blue card.", "Player 2 captures one green card and one red card."],
        ),
        ("battle-puzzle-5", ["GYB@-2,0"], ["Player 2 captures one red card."]),
        ("ring-puzzle-6", ["G6@SE"], ["swept in blue", "East earns a bonus point", "Blue is now spent"]),
        ("ring-puzzle-9", ["B5@SE"], ["West swept the ring in blue"]),
    ],
)
def test_a_reply_tells_each_capture_and_sweep_once(name, moves, told):
    status = reader_at(name).play(*moves).status
    assert [status.count(words) for words in told] == [1] * len(told)


def test_a_right_move_hears_each_answer_once():
    reader = reader_at("ring-puzzle-5").play("G2@SE")
    state = reader.state
    for _ in range(3):
        assert reader.status.count(str(state.game.move_sentence(*state.last_step))) == 1
        state = state.previous


def test_trying_again_keeps_the_right_moves_however_often_it_is_tapped():
    reader = reader_at("ring-puzzle-12").play("R6@SW")
    reached, said = reader.state, reader.status
    reader.play("RB@NW-SW").use("redo").use("retry")
    # Taps that were made before the buttons had gone.
    for late in ("retry", "redo", "undo"):
        assert (reader.send(late).state, reader.status, status_of(reader)) == (reached, said, "going")


@pytest.mark.parametrize("game", BOOKS)
def test_next_goes_on_with_the_annotated_game_whatever_the_reader_tries(game):
    annotated = BOOKS[game].annotated
    reader, state = Reader({"record": annotated.record(), "small": True}), annotated.start()
    for number, move in enumerate(annotated.moves.split(", ")[:8], 1):
        state = state.play(move)
        own = next(other for other in reader.legal_moves() if other != move)
        assert "move of your own" in reader.play(own).status
        if number % 2:
            reader.play(reader.legal_moves()[0])
        if number % 3 == 0:
            reader.use("undo")
        assert reader.use("redo").state == state
        assert "move of your own" not in reader.status
        if number in annotated.notes:
            assert annotated.notes[number].comment.text() in reader.status


def test_nothing_that_comes_and_goes_lies_between_the_board_and_next():
    reader = reader_at("ring-puzzle-6").play("G6@SE").use("redo")
    assert "spent" in reader.page.select_one(".bx-facts").get_text()
    assert reader.controls("redo")[0].find_previous(class_="bx-facts") is None
