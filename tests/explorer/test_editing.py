import json
import random

import pytest

from booty import battle, ring
from booty.explorer.actions import play as playing
from tests.books import BOOKS
from tests.explorer.reader import RED_REGION, TWICE_HIT, Reader, played


def blank(start):
    return Reader(start, page=True).use("mode", "edit").use("clear")


def test_may_i_play_this_here_needs_no_hands_or_colours():
    reader = blank(ring.deal(seed=1)).use("select", "numbers.W/NW").use("put", "R6")
    reader.use("select", "fields.SW").use("change", ["fields.SW", "R"])
    reader.use("mode", "try").use("try-card", "G5")
    assert "held by West's red 6" in reader.note("G5", "G5@SW").get_text()
    assert "Assumed: South holds only green 5, South has red" in reader.page.get_text()
    assert reader.use("change", ["turn", "E"]).legal_moves() == ["G5@NE", "G5@SE"]
    assert "R6" not in [json.loads(button["data-value"]) for button in reader.controls("try-card")]


def test_trying_a_card_with_a_secret_partner_assumes_a_call():
    reader = blank(ring.deal(ring.Rules(mode="secret"), seed=1)).use("mode", "try").use("try-card", "Y7")
    assert reader.legal_moves() == ["Y7@SW", "Y7@SE"]
    assert "and called" in reader.page.get_text()


def test_a_tried_card_is_judged_but_never_played():
    reader = Reader(TWICE_HIT).use("mode", "try").use("change", ["suit", "Y"]).use("try-card", "YRB")
    assert reader.targets("YRB")["YRB@1,0"]["badges"] == {"hit": "×1", "captured": "★1"}
    assert reader.send("move", "BGR@1,0").use("mode", "play").state == battle.parse(TWICE_HIT)


def test_options_switch_on_a_draft():
    reader = Reader(RED_REGION).use("mode", "try").use("try-card", "BY")
    assert "BY@NW-SW" in reader.legal_moves()
    assert "BY@NW-SW" not in reader.use("option", "jokers", "matching").legal_moves()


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
    reader = Reader(RED_REGION).use("mode", "edit").use("select", "hands.E")
    used = {piece["data-key"] for piece in reader.page.select("[data-do=put][data-used]")}
    assert used == {"R6", "G5", "G7", "GY", "B4", "B5"}
    state = reader.use("put", "G5").use("play-draft").state
    assert (state.hand("S"), state.hand("E")) == (("G7", "GY"), ("G5", "B4", "B5"))


def test_an_impossible_position_is_marked_stays_editable_and_cannot_be_played():
    reader = Reader(RED_REGION).use("mode", "edit").use("select", "fields.NW")
    reader.use("change", ["fields.NW", None]).use("change", ["colours.S", "B"])
    assert "Red 6 lies beside NW, which is empty." in reader.status
    assert "More than one seat has blue." in reader.status
    assert reader.page.select_one(".bx-spot[data-fault]")["data-key"] == "numbers.W/NW"
    assert not reader.controls("play-draft")
    for event in (("play-draft",), ("mode", "play"), ("move", "G7@SW")):
        assert reader.send(*event).state == ring.parse(RED_REGION)
        assert reader.page.select("[data-mode=edit]")
    reader.use("change", ["fields.NW", "Y"]).use("change", ["colours.S", "G"])
    assert reader.use("play-draft").state.fields[0] == "Y"


def test_a_draft_can_be_counted_without_hands():
    reader = blank(ring.deal(seed=1))
    for slot, card in (("N/NW", "R3"), ("E/NE", "R4"), ("S/SW", "G6"), ("S/SE", "G2")):
        reader.use("select", f"numbers.{slot}").use("put", card)
    assert "Red numbers: 4 + 3 = 7. Green numbers: 6 + 2 = 8. Green wins." in reader.use("who-wins").status


def test_looking_into_the_editor_loses_no_moves():
    reader = Reader(RED_REGION).play("G7@SW").use("mode", "edit").use("mode", "play")
    assert len(reader.state.history) == 1


@pytest.mark.parametrize("start", [RED_REGION, TWICE_HIT])
def test_every_preset_and_a_random_deal_can_be_played(start):
    reader = Reader(start)
    examples = BOOKS[reader.state.game.name].examples
    assert len(examples) > 10
    for key in examples:
        assert reader.send("preset", None, key).controls("play-draft"), key
    assert len(reader.use("random-draft").use("play-draft").hand) >= 6


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_offered_controls_breaks_the_explorer_or_its_link(seed, monkeypatch):
    monkeypatch.setattr(playing, "THINKING_SECONDS", 0.001)
    rng = random.Random(seed)
    reader = Reader(played((ring, battle)[seed % 2].deal(seed=seed), 8), page=True)
    for _ in range(70):
        kind = rng.choice(sorted({control["data-do"] for control in reader.controls()} - {"load-file"}))
        control = rng.choice(reader.controls(kind))
        texts = [option["value"] for option in control.select("option")] or ["", "3", "<b>"]
        typed = rng.choice(texts) if control.name != "button" else ""
        reader.send(kind, json.loads(control.get("data-value", "null")), typed)
        assert "went wrong" not in reader.status, (kind, control)
    reopened = Reader(RED_REGION, page=True).send("open-page", {"link": reader.link})
    assert reopened.link == reader.link
