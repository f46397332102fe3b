"""A reader can tell what has just happened, and where everybody stands."""

import pytest

from booty import battle, ring
from booty.formats.record import read_record, write_record
from tests.explorer.reader import COLOURS, RED_REGION, TWICE_HIT, Browser, Reader, link_to, played

# Player 1's move hits both neighbours, and captures the red one with a hit to spare.
RECOIL = "battle; table RGB@0,0** GRB@2,0; hands BGR JWR / PYG YRB; turn 0"


def log(reader):
    return [line.get_text() for line in reader.page.select("[data-log] li")]


def marks(reader):
    return [mark.select("rect")[1]["stroke"] for mark in reader.page.select(".bx-motion > g")]


def ranking(reader):
    return [[cell.get_text() for cell in row] for row in reader.page.select(".bx-ranking tbody tr")]


def flights(reader):
    return reader.messages["view"]["flights"]


@pytest.mark.parametrize("viewer", ["S", "pass", "open"])
def test_the_log_has_every_move_since_the_readers_turn(viewer):
    start = f"ring; fields NW:G NE:G SW:G; hands S:R1,R2 E:G2,B1 N:B7,B2 W:Y7,Y2; turn S; {COLOURS}"
    state = ring.parse(start)
    for move in ("R1@SE", "G2@SE", "B7@NE", "Y7@SW"):
        state = state.play(move)
    reader = Reader(state, viewer=viewer)
    assert log(reader) == [
        "East plays green 2 on SE. The ring is swept in green. East earns a bonus point. Green is now spent.",
        "North plays blue 7 on NE.",
        "West plays yellow 7 on SW.",
    ]
    # Blue, yellow and red are those players' own colours.
    assert marks(reader) == ["#1d4fb0", "#f9d23c", "#d8392b"]
    assert "Green is now spent." in reader.page.select_one(".bx-moves").get_text()


def test_the_log_waits_for_the_bots_and_holds_no_move_of_the_readers():
    tab = Browser().tab("battle").start("bots", players=4, level="greedy")
    assert log(tab.play(tab.legal_moves()[0])) == []
    assert [line[:8] for line in log(tab.let_bots_move())] == ["Player 2", "Player 3", "Player 4"]
    assert len(set(marks(tab))) == 3
    assert len(log(tab.reload())) == 3


def test_a_line_of_the_log_shows_its_move_and_changes_nothing():
    reader = Reader(RECOIL).play("BGR@1,0")
    assert log(reader) == [
        "Player 1 plays blue, deals three hits, captures one red card and takes one hit back."
    ]
    state = reader.state
    signs = reader.use("recall").page.select(".bx-preview text")
    assert [sign.get_text() for sign in signs] == ["+1", "★", "+1", "1"]
    assert flights(reader) and reader.state is state and reader.legal_moves()


def test_no_move_that_was_taken_back_can_be_recalled():
    reader = Reader(RECOIL, viewer="1")
    reader.explorer.model.session.tree.play("BGR@1,0")
    assert not flights(reader.send("undo").send("recall", 1))
    assert not reader.page.select(".bx-preview *")


def test_a_moves_effects_are_animated_in_their_order():
    red, placed, green = ([x, 0, 100, 100] for x in (0, 100, 200))
    travels = [
        (flight["source"], flight["box"], flight["goal"])
        for flight in sorted(flights(Reader(RECOIL).play("BGR@1,0")), key=lambda flight: flight["start"])
        if (flight["source"], flight["goal"]) != (None, None)
    ]
    assert travels == [
        (0, placed, None),
        (placed, green, None),
        (placed, red, None),
        (red, placed, None),
        (None, red, 0),
    ]


def test_only_a_win_is_celebrated_and_undo_is_not_animated():
    reader = Reader(f"ring; fields NW:G NE:G SW:G; hands S:G1,R1 E:B2; turn S; {COLOURS}")
    assert not any("★" in flight["art"] for flight in flights(reader.play("R1@SE")))
    assert not flights(reader.use("undo"))
    assert {flight["goal"] for flight in flights(reader.play("G1@SE")) if "★" in flight["art"]} == {None, "S"}


def test_an_example_plays_its_move_from_a_button():
    assert flights(Reader(RED_REGION, small=True, show="G7@SW").use("move", "G7@SW"))
    assert not Reader(RED_REGION, small=True, show="G5@SW").controls("move")


def test_similar_names_are_told_apart_on_the_board():
    names = {"S": "Szentgyörgyi Anna", "E": "Szentgyörgyi Bea", "N": "Ede", "W": "Ede"}
    tab = Browser().tab(fragment=link_to(RED_REGION, names=names))
    plates = [text.get_text() for text in tab.page.select(".bx-board > svg > g > text")]
    assert plates == ["Sze…Anna", "Sze…Bea", "Ede (North)", "Ede (West)"]


def test_battles_result_is_ranked_and_names_its_tie_break():
    captured = "RGB / GRB GBR GYP / YGB PRB BRG PYG"
    reader = Reader(f"battle; hands - / - / -; captured {captured}; turn null")
    assert ranking(reader) == [
        ["1. Player 3", "4", "0", "0", "4"],
        ["2. Player 2", "3", "0", "1", "4"],
        ["3. Player 1", "1", "0", "0", "1"],
    ]
    shown = reader.page.select("[role=status] p:not([data-repeated])")
    assert [line.get_text() for line in shown] == ["The points tie, so Player 3 wins with more cards."]


def test_rings_result_has_the_fields_and_the_numbers():
    board = "fields NW:R NE:R SW:G SE:G; numbers N/NW:R3 E/NE:R4 S/SW:G6"
    rows = ranking(Reader(f"ring; {board}; turn null; {COLOURS}"))
    assert rows[:2] == [["West", "2", "7", "0", "0"], ["South", "2", "6", "0", "0"]]


def test_collections_are_one_tap_away_in_rows_and_sets():
    reader = Reader("battle; hands JWR / JWG; captured BYP / RGB YGB PGB RYP RPY; turn 1", viewer="1")
    assert len(reader.page.select(".bx-own .bx-mini")) == 5
    own, other = reader.use("page", "collections").page.select(".bx-collection")
    groups = [(len(group.select(".bx-mini")), group.get_text()) for group in own.select(".bx-group")]
    assert groups == [(1, ""), (3, "+1"), (1, ""), (3, "+3")]
    assert "In hand" in own.get_text() and "In hand" not in other.get_text()


def test_several_options_make_one_copy_whose_rules_are_named():
    tab = Browser().tab("battle", link_to(played(battle.deal(seed=1), 3)))
    tab.switch("must_hit", "true").use("option", "return_fire", "true").use("option", "set_points", "5")
    assert "If you can hit a card, you must." in tab.close().page.select_one(".bx-facts").get_text()
    assert len(tab.games()) == 2
    copy, original = (row.get_text() for row in tab.page.select(".bx-opener"))
    assert "neighbours hit back" in copy and "neighbours hit back" not in original
    # A copy that has been played in is a game of its own.
    tab.close().play(tab.legal_moves()[0]).switch("must_hit", "false")
    assert len(tab.games()) == 3


def test_the_table_says_which_match_of_a_series_it_is():
    assert "Series: match 1 of 4" in Browser().tab().start("bots", series=True).text


def test_try_any_card_stays_off_the_shelf_until_it_is_set_up():
    tab = Browser().tab(fragment=link_to(RED_REGION))
    for _ in range(2):
        tab.set_up("try").use("try-card", "B7").use("change", ["turn", "E"])
        assert tab.reload().explorer.mode == "try"
        tab.use("resume")
    assert len(tab.games()) == 1
    assert len(tab.close().set_up("try").use("mode", "edit").games()) == 2


def test_names_can_be_changed_in_a_set_up():
    tab = Browser().tab(fragment=link_to(RED_REGION)).set_up().use("name", "S", "Ede")
    assert "Ede is to move" in tab.reload().use("play-draft").status


def test_too_many_markers_are_not_counted_down_past_none():
    reader = Reader(TWICE_HIT).load(
        "battle marker_limit=1; table RGB@0,0** GRB@1,0*; hands BGR / PYG; turn 0"
    )
    assert "Markers in use: 3" in reader.text and "Markers left" not in reader.text


@pytest.mark.parametrize(
    "message",
    [
        "Look: {link} what now?",
        "Start: <{link}>, then you",
        "[{link}]({link})",
        "> {head}\n> {tail}\n> Ede",
        "{link}",
    ],
)
def test_a_link_may_have_words_around_it(message):
    link = f"https://example.org/explorer.html{link_to(TWICE_HIT)}"
    reader = Reader(RED_REGION).load(message.format(link=link, head=link[:70], tail=link[70:]))
    assert reader.state == battle.parse(TWICE_HIT)


def test_two_different_links_are_refused():
    assert "several links" in Reader(RED_REGION).load(f"{link_to(TWICE_HIT)} or {link_to(RECOIL)}").status


def test_a_record_keeps_its_bots():
    tab = Browser().tab().start("bots", level="greedy")
    record = tab.play(tab.legal_moves()[0]).let_bots_move().share("save-record")
    assert read_record(record).bots == dict.fromkeys("ENW", "greedy")
    assert write_record(read_record(record)) == record
    again = Browser().tab().start("open").load(record)
    assert again.hand == tab.close().hand
    assert again.play(again.legal_moves()[0]).let_bots_move().state.turn == "S"


def test_the_front_pages_link_opens_your_games():
    browser = Browser()
    browser.tab("battle").start("open")
    assert len(browser.tab(fragment="#your-games").page.select(".bx-opener")) == 1


def test_a_copy_is_kept_once_its_original_has_been_deleted():
    tab = Browser().tab("battle", link_to(played(battle.deal(seed=1), 3))).switch("must_hit", "true")
    tab.send("delete", tab.explorer.model.shelf.find(tab.games()[1]).key).switch("hand_size", "3")
    assert len(tab.games()) == 2
