"""Other decks: more colours, higher numbers and identical cards, wherever a deck is used."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

import booty
from booty import battle, ring
from booty.analysis import bots
from booty.core.errors import BadInput
from booty.core.i18n import LANGUAGES
from booty.explorer import diagrams
from booty.formats.edition import Edition
from booty.formats.record import Record, read_record, write_record
from tests.engine import playing
from tests.explorer.reader import Browser, Reader

TWINS = battle.Rules(cards=playing.TWINS, must_hit=True)
NINES = ring.Rules(cards=playing.NINES, mode="secret")


@pytest.mark.parametrize("rules", [TWINS, NINES], ids=["battle", "ring"])
def test_bots_samples_encodings_and_records_follow_the_deck(rules):
    state, rng = rules.game.deal(rules, 4, 1), Random(1)
    encoding = rules.game.part("bots.encoding").Encoding(rules)
    while state.turn is not None:
        view = state.view(state.turn)
        sample = view.sample(rng)
        rules.game.load(sample.to_json(), rules)
        assert not Counter(chain(*state.hands)) - Counter(view.hand) - Counter(view.unseen)
        move = bots.search(view, rng, playouts=4)
        assert encoding.move_for(view, *encoding.actions_for(view, [move])) == move or not state.history
        assert all(max(values) <= most for values, most in encoding.features(view).values())
        assert all(state.explain(move).text(language) and state.svg(language) for language in LANGUAGES)
        state = state.play(move)
    assert read_record(write_record(Record(state, {}, {}))).state == state


def test_the_usual_actions_of_ring_are_as_many_as_ever():
    assert ring.Rules.game.part("bots.encoding").Encoding(ring.Rules(sevens=False)).actions == 402


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("ring cards=R1,R1,R2,R3,R4,R5", "Red 1 is there more than once"),
        ("ring cards=R1,R2,R3,R4,R5,R7 sevens=false", "5 cards cannot be dealt evenly"),
        ("ring cards=R1,R2,R3,R4,R5,RG set_aside=jokers", "lacks the cards"),
        ("battle cards=RGB,RGB,RGB", "A deck of 3 is too small"),
        ("battle cards=" + "RGB," * 201, "1 to 200 cards"),
    ],
    ids=lambda each: each[:30],
)
def test_a_deck_that_cannot_be_played_is_refused(options, cause):
    with pytest.raises(BadInput, match=cause):
        booty.explore(options)


def test_a_variants_own_deck_is_held_to_the_same_checks():
    class Uneven(ring.Rules):
        def deck(self):
            return super().deck()[1:]

    class Misspelt(battle.Rules):
        def deck(self):
            return (*super().deck(), "RRG")

    with pytest.raises(BadInput, match="37 cards cannot be dealt evenly"):
        ring.deal(Uneven())
    with pytest.raises(BadInput, match="RRG"):
        battle.deal(Misspelt())


def test_a_variant_ends_the_game_from_the_whole_position():
    class FirstCapture(battle.Rules):
        def ends_early(self, position):
            """The first capture ends the game."""
            return any(position.captured)

    class FirstBonus(ring.Rules):
        def ends_early(self, position):
            """The first bonus point ends the match."""
            return any(position.bonus)

    for rules, kind in ((FirstCapture(), "captured"), (FirstBonus(), "bonus")):
        found = booty.find(
            rules, lambda s, v, kind=kind: kind in [e.kind for e in v.effects] and all(s.hands)
        )
        after = found.state.play(found.move)
        assert after.outcome and found.verdict.effects[-1].kind == "over"
        assert booty.parse(str(after), rules=rules) == after


def test_the_score_sheet_holds_a_pair():
    sheet = Reader(diagrams.score_sheet(TWINS.game), site_rules={"battle": TWINS})
    for told in (
        "scores 1 point.",
        "scores 4 points: 2 for cards and 2 for sets.",
        "scores 9 points: 3 for cards, 5 for sets and 1 for rows.",
        "No cards have been entered",
    ):
        assert told in sheet.use("score", ["card", "OKN"]).text


def test_a_deck_is_typed_in_and_its_colours_fill_the_palette():
    tab = Browser().tab("battle").use("option", "cards", " ".join(TWINS.cards[:12]))
    assert "too small" in tab.use("choose", ["players", 3]).status
    suits = tab.start("set-up").use("select").page.select(".bx-suits button")
    assert [suit["aria-label"] for suit in suits] == ["orange", "black"]
    assert tab.use("put", "OKN").explorer.model.draft.editor.cards_used() == ["OKN"]


def test_each_deck_on_a_command_line_goes_to_its_own_game():
    options = tuple(f"cards={','.join(cards)}" for cards in (playing.TWINS, playing.NINES))
    rules = Edition(options).rules()
    assert (rules["battle"].cards, rules["ring"].cards) == (TWINS.cards, NINES.cards)
