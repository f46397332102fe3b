"""How a subclass changes a rule or adds one."""

import pickle
import re
from dataclasses import dataclass

import cloudpickle
import pytest

import booty
from booty import BadInput, battle, ring
from booty.core.i18n import Phrase
from booty.core.options import choice
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.session import Session
from booty.explorer.shelf.stored_items import _items
from booty.formats.record import Record, read_record, write_record
from tests.explorer.reader import RED_REGION, Reader
from tests.variants.claims import false_claims
from tests.variants.house_rules import (
    Brawl,
    CaptureAtFour,
    CaptureAtTwo,
    CoverOwnColour,
    MustHit,
    NoEchoes,
    OnesCannotBeCalled,
)

TIE = "ring; fields SW:R; numbers W/SW:R6; hands S:G6 E:B1; turn S; colours S:G E:B N:Y W:R"


class TiesWin(ring.Rules):
    def beats(self, card, colour, strength):
        """An equal number is enough."""
        return super().beats(card, colour, strength - 1)


def allowed(state, move):
    answers = {state.explain(move).legal, move in map(str, state.legal_moves())}
    assert len(answers) == 1
    return answers.pop()


def test_plain_and_changed_rules_do_not_affect_each_other():
    states = [booty.parse(TIE, rules=kind) for kind in (None, TiesWin) * 2]
    assert [allowed(state, "G6@SW") for state in states] == [False, True, False, True]
    assert states[0] != states[1] and ring.Rules() != TiesWin()


@pytest.mark.parametrize("target", [ring.Rules, ring.Rules.__base__, TiesWin, TiesWin()], ids=range(4))
def test_a_patch_is_refused_with_the_way_to_subclass(target):
    with pytest.raises(BadInput, match=r"beats cannot be replaced.* in a subclass"):
        target.beats = lambda *_: False
    assert allowed(booty.parse(TIE, rules=TiesWin), "G6@SW")


def test_an_options_default_cannot_be_patched_either():
    with pytest.raises(BadInput, match="give an option as a keyword"):
        ring.Rules.equal_beats = True


def test_a_class_that_is_pickled_by_value_can_arrive_twice():
    class Lower(ring.Rules):
        def beats(self, card, colour, strength):
            return True

    pickled = cloudpickle.dumps(Lower())
    assert [pickle.loads(pickled).beats("R1", "G", 7) for _ in range(2)] == [True, True]


def test_a_verdict_that_a_house_rule_decides_quotes_it_and_not_the_built_in_sentence():
    assert repr(booty.parse(TIE, rules=TiesWin).explain("G6@SW")).startswith(
        "G6@SW: legal (ring.beat). This move is allowed. House rule: An equal number is enough.\n"
    )
    refused = ring.parse("ring; hands S:G2; turn S", rules=OnesCannotBeCalled(mode="secret")).explain(
        "call G R1"
    )
    assert (refused.rule, refused.reason) == (
        "ring.call",
        "This move is not allowed. House rule: Nobody may call a 1.",
    )


@pytest.mark.parametrize(
    ("kind", "markers", "kinds"),
    [
        (CaptureAtFour, "**", "hit captured"),
        (CaptureAtFour, "*", "hit"),
        (CaptureAtTwo, "", "hit captured"),
        (CaptureAtTwo, "*", "hit captured recoil"),
    ],
)
def test_recoil_follows_a_changed_capture(kind, markers, kinds):
    verdict = booty.parse(f"battle; table RGB@0,0{markers}; hands BGR / PYG; turn 0", rules=kind).explain(
        "BGR@1,0"
    )
    assert " ".join(effect.kind for effect in verdict.effects) == kinds
    assert verdict.text().count(kind.is_captured.__doc__) == 1 and "three" not in verdict.text()


def test_a_restriction_refuses_in_its_own_name_even_on_an_empty_table():
    state = battle.deal(Brawl(), seed=1)
    assert state.explain("BRP@2,0")
    with pytest.raises(booty.IllegalMove, match=r"Play within two columns .* \(house\.narrow\)"):
        state.play("BRP@3,0")
    assert state.explain("RGB@3,0").rule == "battle.hand"


def test_a_restriction_that_would_leave_no_move_does_not_apply():
    def moves(hand):
        return {
            move.card
            for move in booty.parse(
                f"battle; table RGB@0,0; hands {hand} / PYG; turn 0", rules=MustHit
            ).legal_moves()
        }

    assert (moves("BGR GYP"), moves("BGY GYP")) == ({"BGR"}, {"BGY", "GYP"})


def test_restrictions_apply_in_order_and_see_only_the_movers_view():
    views = []

    class Two(battle.Rules):
        @booty.restriction("house.east", "East")
        def east(self, view, move):
            views.append(view)
            return move == max(view.legal_moves())

        @booty.restriction("house.west", "West")
        def west(self, view, move):
            return move.cell[0] < 0

    state = booty.parse("battle; table RGB@0,0; hands BGR / PYG; pile YRB; turn 0", rules=Two)
    assert [str(move) for move in state.legal_moves()] == ["BGR@1,0"]
    assert state.explain("BGR@1,0") and state.explain("BGR@-1,0").rule == "house.east"
    assert not any(card in repr(view) for view in views for card in ("PYG", "YRB"))


def test_the_explorer_unfolds_a_house_rule_as_text_and_links_to_the_others():
    reader = Reader(booty.parse(RED_REGION, rules=NoEchoes).play("GY@SW-SE"))
    assert reader.note("B4", "B4@NE").select_one("a.bx-rule")
    state = booty.parse(RED_REGION.replace("B5", "G1"), rules=NoEchoes).play("G7@SW")
    note = Reader(state).note("G1", "G1@NE")
    assert "No <b>echoes</b>" in note.select_one("details summary").get_text()
    assert "Do not play in the {colours} of the last move." in note.get_text()


def test_the_widget_takes_a_variant_but_leaves_no_diagram_that_the_site_could_not_wake():
    state = booty.parse(TIE, rules=TiesWin)
    widget = booty.explore(state)
    widget.position = str(state.play("G6@SW"))
    assert widget.position == state.play("G6@SW")
    assert not any("booty" in kind for kind in (*state._repr_mimebundle_(), *widget._repr_mimebundle_()[0]))


def test_the_validator_asks_the_variant_and_quotes_it():
    assert battle.parse("battle; table RGB@0,0***; hands BGR / PYG; turn 0", rules=CaptureAtFour).markers == {
        (0, 0): 3
    }
    with pytest.raises(BadInput, match="2 markers would have been captured"):
        battle.parse("battle; table RGB@0,0**; hands BGR / PYG; turn 0", rules=CaptureAtTwo)
    called = "ring mode=secret; hands S:G2; turn S; call caller:S colour:G card:R1"
    with pytest.raises(BadInput, match=r"That cannot come about\. House rule: Nobody may call a 1\."):
        ring.parse(called, rules=OnesCannotBeCalled)


def test_a_covered_cards_markers_return_to_the_supply():
    line = "battle marker_limit=2; table RGB@0,0** GYP@1,0; hands RBG / PYG; turn 0"
    assert battle.parse(line, rules=CoverOwnColour).play("RBG@0,0").markers == {(1, 0): 2}
    assert battle.parse(line.replace("RBG", "RBY"), rules=CoverOwnColour).play("RBY@0,0").markers == {}


def test_slips_in_a_subclass_are_named():
    with pytest.raises(BadInput, match=r"Fire\(return_fire=\.\.\.\)"):
        type("Fire", (battle.Rules,), {"return_fire": True})
    with pytest.raises(BadInput, match=r"retrun_fire is never used.*Fire\(return_fire=\.\.\.\)"):
        type("Fire", (battle.Rules,), {"retrun_fire": True})()
    with pytest.raises(BadInput, match="needs an id and a title"):
        booty.restriction(lambda self, view, move: True, None)
    with pytest.raises(BadInput, match='variant "TiesWin"'):
        booty.parse(str(booty.parse(TIE, rules=TiesWin)), rules=NoEchoes)


def test_the_check_for_false_sentences_can_fail():
    state = booty.parse("battle; table RGB@0,0**; hands BGR / PYG; turn 0")
    effects = state.explain("BGR@1,0").effects
    changed = state.with_rules(CaptureAtFour())
    assert false_claims(changed, battle.Move("BGR", (1, 0)), [(e.reason, e) for e in effects]) == [
        "reaches three hits"
    ]


@dataclass(frozen=True, kw_only=True)
class NextEdition(ring.Rules):
    """As if version 2 of the rules had let ties win."""

    ties_win: bool = choice(
        "ring.beat", Phrase("Ties"), {True: Phrase("win"), False: Phrase("lose")}, earlier=(1, False)
    )

    def beats(self, card, colour, strength):
        return super().beats(card, colour, strength - self.ties_win)


def test_what_was_saved_before_a_rule_changed_opens_under_the_rule_of_its_day():
    stuck = TIE.replace("fields SW:R", "fields SW:R SE:R")
    state = booty.parse(stuck).play("discard G6")
    assert not booty.parse(stuck, rules=NextEdition).explain("discard G6")
    record = re.sub(r"rules: \d+", "rules: 1", write_record(Record(state, {}, {})))
    link = Session(MoveTree(state)).to_json() | {"rules": 1}
    for opened in read_record(record, rules=NextEdition), _items(link, NextEdition)[0]:
        assert (opened.state.history, opened.state.rules.ties_win) == (state.history, False)
    assert NextEdition().as_of(2).ties_win
