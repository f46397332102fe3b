"""The house rules that are options. Their verdicts are in tests/cases, and here is all the rest."""

from random import Random

import pytest

import booty
from booty import battle, ring
from booty.analysis import bots
from booty.analysis.simulation import simulate
from booty.analysis.solver import solve
from booty.analysis.summary import Summary
from booty.battle.drawing import hit_marker, laid_card
from booty.formats.record import Record, read_record, write_record
from tests.analysis.exhaustive import forced_win
from tests.engine.playing import played_out
from tests.paper.reading import printed
from tests.variants.claims import false_claims
from tests.variants.test_everything_follows import candidates, gist

HOUSE_RULES = {
    battle.Rules(must_hit=True): "If you can hit a card, you must.",
    battle.Rules(hits_to_capture=2): "It takes two hits to capture a card.",
    battle.Rules(hits_to_capture=5): "It takes five hits to capture a card.",
    ring.Rules(equal_beats=True): "A number that equals a field's strength is enough to cover it.",
}
every_house_rule = pytest.mark.parametrize(
    "rules", HOUSE_RULES, ids=lambda each: each.spelled(defaults=False)
)


def game_under(rules, seed=1):
    return played_out(rules.game.deal(rules, rules.game.player_counts[0], seed), seed)


@every_house_rule
def test_no_sentence_is_false_and_just_the_changed_verdicts_quote_the_house_rule(rules):
    changed, rng = 0, Random(1)
    for state in game_under(rules)[:-1]:
        plain, tried = state.with_rules(type(rules)()), candidates(state)
        for move in rng.sample(tried, min(len(tried), 40)):
            verdict = state.explain(move)
            sentences = [(verdict.reason, None), *((effect.reason, effect) for effect in verdict.effects)]
            assert false_claims(state, move, sentences) == []
            differs = gist(verdict) != gist(plain.explain(move))
            assert (f"House rule: {HOUSE_RULES[rules]}" in verdict.text()) == differs
            assert ("Házi szabály: " in verdict.text("hu")) == differs
            changed += differs
    assert changed


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("GYP@1,0", "The green card hits nothing there, and the blue card (red ×1, yellow ×2) can hit."),
        ("BRY@3,0", "The blue card hits nothing there, but it can hit elsewhere."),
    ],
)
def test_a_miss_is_told_where_a_hit_is(move, reason):
    state = booty.parse("battle must_hit=true; table RGB@0,0 GRB@2,0; hands BRY GYP / PYG; turn 0")
    assert state.explain(move).reason == f"{reason} House rule: If you can hit a card, you must."


def test_return_fire_on_the_placed_card_is_no_hit_of_the_movers():
    state = booty.parse("battle must_hit=true return_fire=true; table RGB@0,0; hands BRY GYP / PYG; turn 0")
    assert state.explain("GYP@1,0").rule == "battle.must-hit"


@pytest.mark.parametrize(("cards", "players"), [(1, 2), (10, 6)])
def test_hands_are_dealt_and_kept_at_their_size(cards, players):
    states = played_out(battle.deal(battle.Rules(hand_size=cards), players=players, seed=1), 1)
    assert {len(hand) for state in states if state.pile for hand in state.hands} == {cards}
    assert len(states[-1].history) == 66


@pytest.mark.parametrize("option", ["hand_size=0", "hand_size=11", "hits_to_capture=6", "must_hit=1"])
def test_a_value_out_of_range_is_refused(option):
    with pytest.raises(booty.BadInput, match=option.partition("=")[0]):
        battle.Rules.parse(option)


@every_house_rule
def test_records_keep_the_option_and_bots_and_the_solver_obey_it(rules):
    states = game_under(rules)
    assert read_record(write_record(Record(states[-1], {}, {}))).state == states[-1]
    for state in states[4:-1:9]:
        view = state.view(state.turn)
        chosen = [bot(view, Random(1)) for bot in (bots.uniform, bots.greedy, bots.careful)]
        assert {*chosen, bots.search(view, Random(1), playouts=10)} <= {*state.legal_moves()}
    assert solve(states[-2])[0] == forced_win(states[-2], states[-2].turn)


@pytest.mark.slow
def test_having_to_hit_thaws_careful_play_and_care_still_beats_greed():
    def played(rules, bots):
        return Summary(simulate(rules, games=60, bots=bots, rotate=True))

    assert played(battle.Rules(), "careful").mean("captured").high < 2
    assert 29 < played(battle.Rules(must_hit=True), "careful").mean("captured").value < 33
    assert played(battle.Rules(must_hit=True), ["careful", "greedy"]).rate("won_by_careful").low > 0.5


@pytest.mark.parametrize("markers", range(5))
def test_each_marker_that_a_card_can_carry_is_drawn(markers):
    cross = hit_marker(0, 0).rpartition('"')[0][-40:]
    assert laid_card((0, 0), "RGB", markers).count(cross) == markers


@every_house_rule
@pytest.mark.parametrize("part", ["reference", "scores", "cards"])
def test_every_pdf_states_the_house_rule(rules, part):
    page = printed(rules.game.name, part, options=rules.spelled())[0]
    assert HOUSE_RULES[rules] in " ".join(page.text().split())


def test_the_quick_reference_follows_the_options():
    [page] = printed("battle", "reference", options="hits_to_capture=4 hand_size=1")
    text = " ".join(page.text().split())
    assert "reaches four hits, and return" in text and "one card each" in text
    assert "That reaches four hits" in text and "three hits" not in text
    [page] = printed("ring", "reference", options="equal_beats=true")
    assert "at least the field's strength" in page.text() and "higher than" not in page.text()
