import random

import pytest

from booty import battle, ring
from booty.analysis.solver import solve
from booty.explorer import diagrams
from booty.explorer.actions import play as playing
from booty.explorer.hosting import markup
from booty.games import game_called
from tests.books import LESSONS
from tests.explorer.reader import COLOURS, RED_REGION, TWICE_HIT, Reader, played, soup


@pytest.fixture(autouse=True)
def quick_bots(monkeypatch):
    monkeypatch.setattr(playing, "THINKING_SECONDS", 0.01)


def test_an_illegal_target_says_why_and_links_to_its_rule():
    reader = Reader(RED_REGION)
    note = reader.note("G5", "G5@SW")
    assert not reader.targets("G5")["G5@SW"]["legal"]
    assert "held by West's red 6" in note.get_text()
    assert note.a["href"] == "../docs/ring/rules.html#ring-beat"


def test_in_a_notebook_the_rule_unfolds_in_place():
    reader = Reader(RED_REGION)
    reader.explorer.model.book_url = None
    note = reader.send("move", "G5@SW").page.select_one("[role=status]")
    assert note.a is None
    assert "An equal number is not enough" in note.details.get_text()


def test_an_illegal_move_changes_nothing():
    reader = Reader(RED_REGION).send("move", "G5@SW")
    assert reader.state == ring.parse(RED_REGION)
    assert "cannot cover SW" in reader.status


def test_battle_shows_hits_captures_and_recoil_at_every_cell():
    reader = Reader(TWICE_HIT)
    targets = reader.targets("BGR")
    assert targets["BGR@1,0"]["badges"] == {"hit": "×2", "captured": "★1", "recoil": "↺1"}
    assert [targets[move]["legal"] for move in ("BGR@0,0", "BGR@1,1", "BGR@0,1")] == [False, False, True]
    assert "Markers left: 18 of 20" in reader.page.get_text()
    assert "touch no card" in reader.send("ask", ["BGR", 550, -20]).status


def test_ring_marks_the_cards_and_moves_that_sweep():
    reader = Reader(f"ring; fields NW:R NE:R SW:R SE:B; hands S:R1,G2; turn S; {COLOURS}")
    assert [card["data-card"] for card in reader.page.select("[data-star]")] == ["R1"]
    assert [move for move, target in reader.targets("R1").items() if target["badges"]] == ["R1@SE"]
    assert not reader.use("details").page.select("[data-star]")


@pytest.mark.parametrize(
    "start",
    [
        ring.deal(ring.Rules(jokers="matching", discard="any-unplayable"), seed=2),
        ring.deal(ring.Rules(mode="teams"), seed=3),
        battle.deal(battle.Rules(return_fire=True), players=6, seed=1),
    ],
    ids=["free", "teams", "battle"],
)
def test_the_lit_targets_are_the_legal_moves_all_through_a_game(start):
    reader, rng = Reader(played(start, 40 * (start.game.name == "battle"))), random.Random(1)
    while reader.state.outcome is None:
        offered = reader.legal_moves()
        assert sorted(offered) == sorted(map(str, reader.state.legal_moves()))
        reader.send("move", rng.choice(offered))
    assert reader.page.select("[data-outcome]")
    assert reader.state.explain_result()[-1].reason in reader.status


def test_every_call_can_be_made():
    reader, offered = Reader(ring.deal(ring.Rules(mode="secret"), seed=1)), []
    for colour in "RGBY":
        offered += reader.use("opening-choice", colour).legal_moves()
    assert offered == [str(move) for move in reader.state.legal_moves()]


def test_trying_another_line_keeps_the_first():
    reader = Reader(RED_REGION).play("G7@SW", "B4@NE")
    first = reader.state
    reader.use("undo").use("undo").play("G5@SE")
    assert "or: South plays green 7 on SW." in reader.page.select_one(".bx-moves").get_text()
    assert reader.use("jump", 1).use("redo").state == first
    assert not reader.controls("redo")


def test_who_wins_if_it_ends_now():
    assert "Red wins for West." in Reader(RED_REGION).use("who-wins").status
    assert "Player 1 scores 1" in Reader(TWICE_HIT).play("BGR@1,0").use("who-wins").status


def test_an_option_changes_the_verdicts_and_keeps_the_moves():
    reader = Reader(RED_REGION).play("G5@SE", "B4@NE")
    assert "GY@NW-SW" in reader.legal_moves()
    reader.use("option", "jokers", "matching")
    assert "GY@NW-SW" not in reader.legal_moves()
    assert len(reader.state.history) == 2


def test_an_option_that_would_change_the_past_keeps_the_position():
    reader = Reader("battle; table RGB@0,0; hands BGR / PYG; turn 0").play("BGR@1,0")
    before = reader.state
    assert reader.use("option", "return_fire", "true").state.to_json() == before.to_json()
    assert reader.use("bring-back").state.history == before.history


def test_an_option_that_changes_the_deck_deals_a_fresh_deal_again():
    reader = Reader(ring.deal(seed=1)).use("option", "sevens", "false")
    assert len(reader.hand) == 8
    assert "dealt again" in reader.status


def test_an_option_that_the_position_breaks_opens_the_editor():
    reader = Reader(RED_REGION).use("option", "sevens", "false")
    assert "Green 7 is not in the deck" in reader.status
    assert reader.state.rules.sevens


@pytest.mark.parametrize(("name", "text"), [("marker_limit", "many"), ("joker_faces", "JWR JWG")])
def test_a_bad_option_value_is_named(name, text):
    reader = Reader(TWICE_HIT).use("option", name, text)
    assert name in reader.status
    assert reader.state == battle.parse(TWICE_HIT)


def test_a_whole_series_against_bots():
    reader, starters = Reader(ring.deal(seed=1)).use("face-bots").use("series"), []
    for match in range(4):
        starters.append(reader.state.turn)
        while reader.let_bots_move().state.outcome is None:
            reader.send("move", reader.legal_moves()[0])
        if match < 3:
            reader.use("next-match")
    assert starters == ["S", "E", "N", "W"]
    assert not reader.controls("next-match")
    assert "the series" in reader.status
    assert len(reader.page.select("[data-key=series] table")[0].select("tbody tr")) == 4


def test_undo_goes_back_past_the_bots_and_they_wait():
    reader = Reader(battle.deal(players=3, seed=1)).use("face-bots")
    start = reader.state
    reader.play(reader.legal_moves()[0]).let_bots_move()
    assert reader.use("undo").state == start
    assert reader.use("redo").messages["view"]["next"] is None
    assert len(reader.use("bot").state.history) == 2


def test_a_bot_that_is_asked_twice_moves_once():
    reader = Reader(battle.deal(players=3, seed=1)).use("face-bots")
    request = reader.play(reader.legal_moves()[0]).messages["view"]["next"]
    assert len(reader.send(**request).send(**request).state.history) == 2


def test_a_hint_gives_the_card_and_then_the_place():
    reader = Reader("ring; fields NW:G NE:G SW:G SE:B; hands S:G1,Y2 E:B2; turn S; " + COLOURS)
    view = reader.use("hint").messages["view"]
    assert (view["pick"], view["show"]) == ("G1", "")
    assert reader.use("hint").messages["view"]["show"] == "G1@SE"
    assert "knockout" in reader.status


def test_a_lesson_answers_each_try_and_can_be_reset():
    outcomes = set()
    for task_id in list(LESSONS)[:6]:
        reader = Reader(diagrams.task(game_called(task_id.partition("-")[0]), task_id))
        start = reader.state
        for move in reader.legal_moves():
            outcome = reader.send("move", move).page.select_one("[data-task]")["data-task"]
            assert outcome == LESSONS[task_id].judge(start, start.explain(move).move).status
            outcomes.add(outcome)
            assert reader.use("reset").state == start
    assert {"done", "wrong"} <= outcomes


@pytest.mark.parametrize("puzzle", ["ring-puzzle-5", "battle-puzzle-5"])
def test_a_puzzle_refutes_a_wrong_try_and_is_played_to_its_win(puzzle):
    reader = Reader(diagrams.task(game_called(puzzle.partition("-")[0]), puzzle))
    solver, key = reader.state.turn, str(solve(reader.state).move)
    reader.play(next(move for move in reader.legal_moves() if move != key))
    assert reader.page.select("[data-task=wrong]") and reader.state.outcome.winners != (solver,)
    assert reader.use("undo").legal_moves() == []
    reader.use("reset")
    while reader.page.select("[data-task=going]"):
        reader.play(str(solve(reader.state).move))
    assert reader.page.select("[data-task=done]") and solver in reader.state.outcome.winners


def test_an_annotated_game_is_stepped_through():
    record = "booty record 1\ngame: battle\nstart: hands BGR / PYG; turn 0\n1. BGR@0,0 # Anywhere.\n"
    reader = Reader({"record": record, "small": True})
    assert "Anywhere." not in reader.status
    assert "Anywhere." in reader.use("redo").status


def test_a_diagram_opens_with_its_verdict_and_leads_to_the_explorer():
    small = Reader(diagrams.diagram(RED_REGION, "G5@SE", show="B4@SE").setup)
    assert "cannot cover SE" in small.status
    link = small.page.select_one(".bx-onward")["href"]
    assert link.startswith("../docs/ring/explorer.html#game=1.")
    assert (
        Reader(diagrams.full_page(game_called("ring"))).send("open-page", {"link": link}).state == small.state
    )


def test_an_exception_becomes_a_message_and_play_goes_on(monkeypatch):
    reader = Reader(RED_REGION)
    with monkeypatch.context() as patch:
        patch.setattr(ring.State, "play", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in reader.send("move", "G7@SW").status
    assert reader.play("G7@SW").state.turn == "E"


def test_cards_a_million_cells_apart_are_drawn_and_edited():
    reader = Reader("battle; table RGB@0,0 GRB@1000000,-1000000; hands BGR / PYG; turn 0")
    assert len(reader.legal_moves()) == 8
    assert len(reader.use("mode", "edit").controls("select")) < 40


def test_static_markup_cannot_be_broken_out_of():
    record = "booty record 1\ngame: battle\nname 0: </script><b>\nstart: hands BGR / PYG; turn 0\n"
    page = soup(markup({"record": record, "small": True}))
    assert len(page.select("script")) == 1
    assert "</script><b>'s hand" in page.get_text()
