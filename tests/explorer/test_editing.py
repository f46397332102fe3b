import json

import pytest

from booty import battle, ring
from tests.books import BOOKS
from tests.explorer.reader import RED_REGION, TWICE_HIT, Browser, Reader, played


def blank(start):
    return Reader(start).set_up().menu().use("clear")


def test_may_i_play_this_here_needs_no_hands_or_colours():
    reader = blank(ring.deal(seed=1)).use("select", "numbers.W/NW").use("put", "R6")
    reader.use("select", "fields.SW").use("change", ["fields.SW", "R"])
    reader.use("mode", "try").use("try-card", "G5")
    assert "held by West's red 6" in reader.note("G5", "G5@SW").get_text()
    assert reader.use("change", ["turn", "E"]).legal_moves() == ["G5@NE", "G5@SE"]
    assert "R6" not in [json.loads(button["data-value"]) for button in reader.controls("try-card")]


def three_red(rules):
    reader = blank(ring.deal(rules, seed=1))
    for field in ("NW", "NE", "SW"):
        reader.use("select", f"fields.{field}").use("change", [f"fields.{field}", "R"])
    return reader


@pytest.mark.parametrize("mode", ["free", "teams", "secret"])
def test_a_sweep_is_no_knockout_until_the_colours_are_entered(mode):
    reader = three_red(ring.Rules(mode=mode)).use("mode", "try").use("try-card", "R1")
    assert reader.legal_moves() == ["R1@SW", "R1@SE"]
    told = [line.get_text() for line in reader.note("R1", "R1@SE").select("p")]
    # Whoever holds the called card has its colour.
    unknown = "the cards in hand and who has which colour" if mode == "secret" else "who has which colour"
    assert told[1] == f"SE turns red. The ring is swept in red. What else follows depends on {unknown}."
    assert reader.note("R1", "R1@SW").select("p")[1].get_text() == "SW stays red."


def test_the_movers_colour_is_enough_for_a_knockout():
    reader = (
        three_red(ring.Rules()).use("change", ["colours.S", "R"]).use("mode", "try").use("try-card", "R1")
    )
    told = reader.note("R1", "R1@SE").get_text()
    assert "a knockout!" in told and "depends" not in told


def test_no_card_is_the_last_unless_that_was_entered():
    reader = blank(battle.deal(seed=1)).use("mode", "try").use("try-card", "RGB")
    assert reader.legal_moves() and "last card" not in "".join(reader.messages["verdicts"]["notes"])


def test_only_a_hand_that_is_listed_decides_a_discard():
    reader = blank(ring.deal(seed=1))
    for slot, card in (("S/SW", "R7"), ("S/SE", "B7")):
        reader.use("select", f"numbers.{slot}").use("put", card)
    reader.use("mode", "try").use("try-card", "G1")
    assert reader.targets("G1")["discard G1"]["undecided"]
    assert "That depends on the cards in hand." in reader.note("G1", "discard G1").get_text()
    reader.use("mode", "edit").use("select", "hands.S").use("put", "Y2").use("mode", "try").use(
        "try-card", "G1"
    )
    assert reader.legal_moves() == ["discard G1"]
    assert [card["aria-label"] for card in reader.page.select(".bx-body .bx-mini")] == ["yellow 2"]


def test_a_link_carries_the_card_the_place_and_the_verdict():
    reader = Reader(RED_REGION).set_up("try").use("try-card", "G4").send("try-move", "G4@SW")
    friend = Browser().tab("ring", reader.share("copy-link"))
    assert "Green 4 cannot cover SW" in friend.status
    assert [friend.messages["view"][key] for key in ("pick", "show")] == ["G4", "G4@SW"]


def test_a_tried_card_is_judged_but_never_played():
    reader = Reader(TWICE_HIT).set_up("try").use("change", ["suit", "Y"]).use("try-card", "YRB")
    assert reader.targets("YRB")["YRB@1,0"]["badges"] == {"hit": "×1", "captured": "★1"}
    assert reader.send("move", "BGR@1,0").use("resume").state == battle.parse(TWICE_HIT)


def test_options_switch_on_a_draft():
    reader = Reader(RED_REGION).set_up("try").use("try-card", "BY")
    assert "BY@NW-SW" in reader.legal_moves()
    assert "BY@NW-SW" not in reader.switch("jokers", "matching").close().legal_moves()


def test_a_ring_position_by_taps_alone():
    reader = blank(ring.deal(seed=1)).use("select", "numbers.S/SW").use("put", "R7")
    reader.use("select", "hands.E").use("put", "B2").use("put", "RG").use("put", "Y1")
    reader.use("remove", ["hands.E", "Y1"]).use("change", ["turn", "E"]).use("change", ["spent", "R"])
    for seat, colour in zip("SENW", "GBYR", strict=True):
        reader.use("change", [f"colours.{seat}", colour])
    assert reader.use("play-draft").state == ring.parse(
        "ring; fields SW:R; numbers S/SW:R7; hands E:B2,RG; turn E; colours S:G E:B N:Y W:R; spent R"
    )


def test_the_partner_follows_the_called_card():
    reader = blank(ring.deal(ring.Rules(mode="secret"), seed=1)).use("select", "hands.S").use("put", "G1")
    reader.use("change", ["call.caller"], "S").use("change", ["call.card"], "B6")
    reader.use("select", "hands.N").use("put", "B6")
    assert reader.use("play-draft").state.call == ("S", "R", "B6", "N", False)


def test_a_battle_position_by_taps_alone():
    reader = blank(battle.deal(seed=1)).use("change", ["players", 3])
    reader.use("select", "table.0,0").use("put", "RGB").use("change", ["table.0,0", 2])
    reader.use("select", "table.2,-2").use("change", ["suit", "J"]).use("put", "JWW")
    reader.use("select", "hands.2").use("put", "JWR").use("change", ["turn", 2]).use("change", ["suit", "G"])
    reader.use("select", "captured.1").use("put", "GRB").use("select", "pile").use("put", "GBR")
    assert reader.use("play-draft").state == battle.parse(
        "battle; table RGB@0,0** JWW@2,-2; hands - / - / JWR; pile GBR; captured - / GRB / -; turn 2"
    )


def test_the_palette_knows_what_is_left_and_moves_a_used_card():
    reader = Reader(RED_REGION).set_up().use("select", "hands.E")
    used = {piece["data-key"] for piece in reader.page.select("[data-do=put][data-used]")}
    assert used == {"R6", "G5", "G7", "GY", "B4", "B5"}
    state = reader.use("put", "G5").use("play-draft").state
    assert (state.hand("S"), state.hand("E")) == (("G7", "GY"), ("G5", "B4", "B5"))


def test_an_impossible_position_is_marked_stays_editable_and_cannot_be_played():
    reader = Reader(RED_REGION).set_up().use("select", "fields.NW")
    reader.use("change", ["fields.NW", None]).use("change", ["colours.S", "B"])
    assert "Red 6 lies beside NW, which is empty." in reader.status
    assert "More than one seat has blue." in reader.status
    assert reader.page.select_one(".bx-spot[data-fault]")["data-key"] == "numbers.W/NW"
    assert not reader.controls("play-draft")
    for event in (("play-draft",), ("move", "G7@SW")):
        assert reader.send(*event).state == ring.parse(RED_REGION)
        assert reader.page.select("[data-mode=edit]")
    reader.use("change", ["fields.NW", "Y"]).use("change", ["colours.S", "G"])
    assert reader.use("play-draft").state.fields[0] == "Y"


def test_a_draft_can_be_counted_without_hands():
    reader = blank(ring.deal(seed=1))
    for slot, card in (("N/NW", "R3"), ("E/NE", "R4"), ("S/SW", "G6"), ("S/SE", "G2")):
        reader.use("select", f"numbers.{slot}").use("put", card)
    assert (
        "Red numbers: 4 + 3 = 7. Green numbers: 6 + 2 = 8. Green wins."
        in reader.menu().use("who-wins").status
    )


def test_looking_into_the_editor_loses_no_moves():
    reader = Reader(RED_REGION).play("G7@SW").set_up().menu().use("resume")
    assert len(reader.state.history) == 1


@pytest.mark.parametrize("start", [RED_REGION, TWICE_HIT])
def test_every_preset_and_a_random_deal_can_be_played(start):
    reader = Reader(start).set_up()
    examples = BOOKS[reader.state.game.name].examples
    assert len(examples) > 10
    assert len(reader.menu("examples").controls("preset")) == len(examples)
    for key in examples:
        assert reader.send("preset", key).controls("play-draft"), key
    assert len(reader.menu().use("random-draft").use("play-draft").hand) >= 6


def test_one_change_to_a_game_against_bots_keeps_the_other_hands_and_the_pile():
    state = played(battle.deal(players=3, seed=1), 3)
    after = Reader(state, viewer="0").set_up().use("change", ["turn", 1]).use("play-draft").state
    assert (after.hands, after.pile, after.turn) == (state.hands, state.pile, 1)


def test_a_hidden_card_that_is_placed_is_replaced_where_it_was():
    reader = Reader(TWICE_HIT, viewer="0").set_up().use("select", "hands.0").use("change", ["suit", "P"])
    state = reader.use("put", "PYG").use("play-draft").state
    assert "PYG" in state.hand(0) and len(state.hand(1)) == 1 and state.pile == ("YRB",)


def test_a_link_to_a_set_up_holds_no_hidden_card_and_can_be_played():
    state = played(ring.deal(ring.Rules(mode="secret"), seed=1), 5)
    friend = Browser().tab("ring", Reader(state, viewer="S").set_up().share("copy-link"))
    assert len(friend.games()) == 1
    again = friend.close().use("play-draft").state
    assert again.hand("S") == state.hand("S") and again.hand("E") != state.hand("E")
    assert list(map(len, again.hands)) == list(map(len, state.hands))


def ring_set_up(*taps):
    reader = Reader({"game": "ring"}).start("set-up")
    for place, *cards in map(str.split, taps):
        reader.use("select", place)
        for card in cards:
            reader.use("put", card) if card[1:].isdigit() else reader.use(
                "change", [place, card.strip("-") or None]
            )
    return reader


@pytest.mark.parametrize(
    ("taps", "fields"),
    [
        (["numbers.S/SW G6 R6"], {"SW": "R"}),
        (["numbers.S/SW G6 -"], {}),
        (["numbers.S/SW G6", "numbers.S/SE G6"], {"SE": "G"}),
        (["numbers.W/SW G3", "numbers.S/SW G6 R6"], {"SW": "G"}),
        (["numbers.S/SW G6", "numbers.W/SW B3", "numbers.S/SW -"], {"SW": "B"}),
        (["fields.SW G", "numbers.S/SW G6 R6"], {"SW": "G"}),
        (["fields.SW B", "numbers.S/SW G6 R6 -"], {"SW": "B"}),
    ],
)
def test_a_number_that_is_corrected_leaves_no_colour_behind(taps, fields):
    assert ring_set_up(*taps).explorer.model.draft.editor.draft.to_json()["fields"] == fields


def test_undo_takes_back_each_change_to_a_set_up():
    reader, seen = ring_set_up("numbers.S/SW"), []
    for event in [("put", "G6"), ("put", "R6"), ("change", ["turn", "E"]), ("option", "sevens", "false")]:
        seen.append(reader.explorer.model.text)
        reader.send(*event)
    assert [reader.use("undo-edit").explorer.model.text for _ in seen] == seen[::-1]
    assert len(set(seen)) == 4 and not reader.controls("undo-edit")
