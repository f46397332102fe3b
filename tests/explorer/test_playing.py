import random

import pytest

from booty import battle, ring
from booty.analysis.puzzles import CATALOGUE
from booty.analysis.solver import solve
from booty.explorer import diagrams
from booty.explorer.static_page import markup
from tests.explorer.reader import COLOURS, RED_REGION, TWICE_HIT, Browser, Reader, played, soup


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
    assert not reader.menu().use("details").page.select("[data-star]")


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
    assert "Red wins for West." in Reader(RED_REGION).menu().use("who-wins").status
    assert "Player 1 scores 1" in Reader(TWICE_HIT).play("BGR@1,0").menu().use("who-wins").status


def test_an_option_changes_the_verdicts_and_keeps_the_moves():
    reader = Reader(RED_REGION).play("G5@SE", "B4@NE")
    assert "GY@NW-SW" in reader.legal_moves()
    reader.switch("jokers", "matching").close()
    assert "GY@NW-SW" not in reader.legal_moves()
    assert len(reader.state.history) == 2


def test_an_option_that_would_change_the_past_keeps_the_position():
    reader = Reader("battle; table RGB@0,0; hands BGR / PYG; turn 0").play("BGR@1,0")
    before = reader.state
    assert reader.switch("return_fire", "true").state.to_json() == before.to_json()
    assert reader.resume(1).state.history == before.history


def test_an_option_that_changes_the_deck_deals_a_fresh_deal_again():
    reader = Reader(ring.deal(seed=1)).switch("sevens", "false")
    assert "dealt again" in reader.status
    assert len(reader.close().hand) == 8


def test_an_option_that_the_position_breaks_opens_the_editor():
    reader = Reader(RED_REGION).switch("sevens", "false")
    assert "Green 7 is not in the deck" in reader.status
    assert reader.state.rules.sevens


@pytest.mark.parametrize(
    ("start", "name", "text", "message"),
    [
        (TWICE_HIT, "marker_limit", "many", 'Marker limit: "many" is not a whole number'),
        (TWICE_HIT, "card_points", "", 'Points for a card: "" is not a whole number'),
        (TWICE_HIT, "joker_faces", "JWR JWG", "The six jokers: "),
        (
            RED_REGION,
            "shuffle",
            "separate",
            "Cards set aside must be “two jokers” or “a number and a joker”.",
        ),
    ],
)
def test_a_bad_option_value_is_named_as_the_screen_names_it(start, name, text, message):
    reader = Reader(start).switch(name, text)
    assert message in reader.status and "_" not in reader.status
    assert len(reader.games()) == 1


@pytest.mark.parametrize(
    ("language", "typed"), [("en", "None"), ("en", " "), ("hu", "nincs"), ("hu", "none")]
)
def test_what_an_empty_box_shows_may_be_typed_into_it(language, typed):
    reader = Reader(TWICE_HIT, language).switch("marker_limit", "9")
    assert reader.state.rules.marker_limit == 9
    assert reader.use("option", "marker_limit", typed).state.rules.marker_limit is None


def test_four_players_against_bots_do_not_stall():
    reader = Browser().tab("battle").start("bots", players=4)
    assert len(reader.play(reader.legal_moves()[0]).let_bots_move().state.history) == 4
    assert reader.legal_moves()


def test_friends_and_a_bot_start_from_one_screen():
    reader = Browser().tab().use("choose", ["way", "pass"]).use("choose", ["name", "E"], "Ági")
    reader.use("choose", ["bot_seats", ["N"]]).use("choose", ["rules", {"mode": "teams"}]).reload().use(
        "start"
    )
    assert reader.state.rules.mode == "teams" and reader.hand == []
    assert [who.get_text(" ") for who in reader.page.select(".bx-who")] == [
        "South",
        "Ági",
        "North bot",
        "West",
    ]


def test_the_link_from_the_lessons_gives_an_opponent_and_a_deal_of_ones_own():
    browser = Browser()
    first, second = (browser.tab("battle", "#battle-against-bots") for _ in range(2))
    assert first.hand != second.hand
    assert len(first.play(first.legal_moves()[0]).let_bots_move().reload().state.history) == 2


def test_each_player_has_a_place():
    reader = Reader(TWICE_HIT).play("BGR@1,0")
    places = reader.page.select(".bx-seats > li[aria-current]")
    assert [place["aria-current"] for place in places] == ["false", "true"]
    assert [each["aria-label"] for each in places[0].select(".bx-figures > [role=img]")] == [
        "Cards in hand: 2",
        "1 point for one card",
    ]


def test_a_game_ends_on_its_result_with_the_rule_and_a_rematch():
    reader = Reader(f"ring; fields NW:G NE:G SW:G; hands S:G1 E:B2; turn S; {COLOURS}", viewer="S").play(
        "G1@SE"
    )
    result = reader.page.select_one(".bx-result")
    assert (result.b.get_text(), result.a["href"]) == ("South wins.", "../docs/ring/rules.html#ring-knockout")
    assert len(reader.use("rematch").send("rematch").hand) == 9
    assert len(reader.games()) == 2


def test_a_whole_series_against_bots():
    reader, starters = Browser().tab().start("bots", series=True), []
    for match in range(4):
        starters.append(reader.state.turn)
        while reader.let_bots_move().state.outcome is None:
            reader.send("move", reader.legal_moves()[0])
        if match < 3:
            reader.use("next-match").send("next-match").reload()
    assert starters == ["S", "E", "N", "W"]
    assert not reader.controls("next-match")
    assert "the series" in reader.page.select_one(".bx-result").get_text()
    assert len(reader.use("page", "series").controls("replay-match")) == 3
    replayed = reader.use("replay-match", 1).state
    assert replayed.outcome and replayed.start.turn == "E"


def test_undo_goes_back_past_the_bots_and_they_wait():
    reader = Reader(battle.deal(players=3, seed=1)).start("bots", players=3)
    start = reader.state
    reader.play(reader.legal_moves()[0]).let_bots_move()
    assert reader.use("undo").state == start
    assert reader.use("redo").messages["view"]["next"] is None
    assert len(reader.use("bot").state.history) == 2


def test_a_bot_that_is_asked_twice_moves_once():
    reader = Reader(battle.deal(players=3, seed=1)).start("bots", players=3)
    request = reader.play(reader.legal_moves()[0]).messages["view"]["next"]
    assert len(reader.send(**request).send(**request).state.history) == 2


def test_a_hint_gives_the_card_and_then_the_place():
    reader = Reader("ring; fields NW:G NE:G SW:G SE:B; hands S:G1,Y2 E:B2; turn S; " + COLOURS)
    view = reader.use("hint").messages["view"]
    assert (view["pick"], view["show"]) == ("G1", "")
    assert reader.use("hint").messages["view"]["show"] == "G1@SE"
    assert "knockout" in reader.status


@pytest.mark.parametrize("puzzle", CATALOGUE)
def test_with_all_hands_open_a_hint_wins_each_puzzle(puzzle):
    reader = Reader(CATALOGUE[puzzle].position)
    move = reader.use("hint").use("hint").messages["view"]["show"]
    assert "This wins" in reader.status
    assert solve(reader.state.play(move), reader.state.turn).wins


def test_a_diagram_opens_with_its_verdict_and_leads_to_the_explorer():
    small = Reader(diagrams.diagram(RED_REGION, "G5@SE", show="B4@SE").setup)
    assert "cannot cover SE" in small.status
    link = small.page.select_one(".bx-onward")["href"]
    assert link.startswith("../docs/ring/explorer.html#game=1.")
    assert Browser().tab("ring", link[link.index("#") :]).state == small.state


def test_an_exception_becomes_a_message_and_play_goes_on(monkeypatch):
    reader = Reader(RED_REGION)
    with monkeypatch.context() as patch:
        patch.setattr(ring.State, "play", lambda *_: 1 / 0)
        assert "ZeroDivisionError" in reader.send("move", "G7@SW").status
    assert reader.play("G7@SW").state.turn == "E"


def test_cards_a_million_cells_apart_are_drawn_and_edited():
    reader = Reader("battle; table RGB@0,0 GRB@1000000,-1000000; hands BGR / PYG; turn 0")
    assert len(reader.legal_moves()) == 8
    assert len(reader.set_up().controls("select")) < 40


def test_static_markup_cannot_be_broken_out_of():
    record = "booty record 1\ngame: battle\nname 0: </script><b>\nstart: hands BGR / PYG; turn 0\n"
    page = soup(markup({"record": record, "small": True}))
    assert len(page.select("script")) == 1
    assert "</script><b>'s hand" in page.get_text()
