"""`find` and `find_difference`."""

from itertools import chain

import pytest

import booty
from booty import battle, ring
from booty.core.errors import BadInput, ImpossiblePosition
from booty.core.state import DIAGRAM_MIME
from booty.games import as_rules

ALL_ON = {
    "ring": "ring mode=secret jokers=matching",
    "battle": "battle must_hit=true return_fire=true marker_limit=4",
}


def kinds(verdict):
    return [effect.kind for effect in verdict.effects]


def two_captures_with_recoil(state, verdict):
    return kinds(verdict).count("captured") == 2 and "recoil" in kinds(verdict)


def one_thing_less(state):
    """Each position of Battle with one card or marker fewer."""
    whole = state.to_json()
    for cell, laid in whole["table"].items():
        yield whole | {"table": {other: kept for other, kept in whole["table"].items() if other != cell}}
        if laid["hits"]:
            yield whole | {"table": whole["table"] | {cell: laid | {"hits": laid["hits"] - 1}}}
    for part in ("hands", "captured"):
        for card in chain(*whole[part]):
            yield whole | {part: [[other for other in cards if other != card] for cards in whole[part]]}
    for card in whole["pile"]:
        yield whole | {"pile": [other for other in whole["pile"] if other != card]}


@pytest.mark.parametrize(("seed", "players"), [(0, None), (1, 3), (2, 6)])
def test_nothing_can_be_taken_from_what_is_found(seed, players):
    found = booty.find(battle.Rules(), two_captures_with_recoil, seed=seed, players=players)
    assert two_captures_with_recoil(found.state, found.state.explain(found.move))
    assert (len(found.state.table), len(found.state.seats), found.state.history) == (2, players or 2, ())
    for smaller in one_thing_less(found.state):
        try:
            state = battle.from_json(smaller)
        except ImpossiblePosition:
            continue
        assert not two_captures_with_recoil(state, state.explain(found.move))
    assert found == booty.find(battle.Rules(), two_captures_with_recoil, seed=seed, players=players)


@pytest.mark.parametrize("game", ALL_ON)
def test_every_listed_effect_and_every_refusal_is_found_and_no_effect_is_unlisted(game):
    rules, seen = as_rules(ALL_ON[game]), set()
    for kind, (rule_id, _) in rules.game.effect_kinds.items():
        # A caller's markers settle all the colours at once.
        under = "ring" if kind in ("left-over", "locked-out") else rules
        found = booty.find(
            under, lambda _, v, kind=kind: seen.update(kinds(v)) or kind in kinds(v), seconds=120
        )
        assert kind in kinds(found.verdict) and rule_id in rules.rulebook()
    assert seen == set(rules.game.effect_kinds)
    for rule in (each for each in rules.rulebook().values() if each.method_for("why not")):
        found = booty.find(rules, lambda _, v, rule=rule: (v.legal, v.rule) == (False, rule.id), seconds=120)
        assert found.verdict.rule == rule.id


@pytest.mark.parametrize(
    "other",
    [
        "battle return_fire=true",
        "battle must_hit=true",
        "battle hits_to_capture=2",
        "battle card_points=2",
        "ring mode=teams",
        "ring mode=secret",
        "ring equal_beats=true",
        "ring lockout=none",
    ],
)
def test_a_difference_is_in_the_verdict_its_effects_or_the_result(other):
    found = booty.find_difference(other.split()[0], other, seconds=120)
    one, two = found.states
    assert two.rules == as_rules(other) and one.to_json() == two.to_json()
    courses = [
        (verdict := state.explain(found.move)).legal and (kinds(verdict), state.play(found.move).outcome)
        for state in found.states
    ]
    assert courses[0] != courses[1]
    assert found.html().count("<p>") == 2
    exec(found.code(), {})


class NoEcho(ring.Rules):
    @booty.restriction("house.echo", "No echo")
    def differs_from_the_last(self, view, move):
        """You may not play on the field of the last card."""
        return not (view.history and move.fields and move.fields == view.history[-1].move.fields)


def test_a_rule_that_looks_back_keeps_the_one_move_that_it_needs():
    found = booty.find_difference(ring.Rules(), NoEcho())
    assert len(found.state.history) == 1 and found.states[1].explain(found.move).rule == "house.echo"


def test_when_time_runs_out_there_is_no_answer():
    assert booty.find("ring", lambda state, verdict: len(state.hand(state.turn)) > 9, seconds=0.3) is None
    assert booty.find_difference("battle", "battle", seconds=0.1) is None


@pytest.mark.parametrize(
    "call",
    [
        lambda: booty.find("ring", "knockout"),
        lambda: booty.find("ring", bool, seconds=0),
        lambda: booty.find("ring", bool, players=3),
        lambda: booty.find("ring", bool, seed="one"),
        lambda: booty.find_difference("ring", "battle"),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(BadInput):
        call()


def test_a_slip_in_the_condition_is_not_swallowed():
    with pytest.raises(AttributeError):
        booty.find("ring", lambda state, verdict: verdict.effect)


def test_it_shows_itself_and_opens_in_the_explorer():
    found = booty.find("battle", two_captures_with_recoil)
    bundle = found._repr_mimebundle_()
    assert "<svg" in bundle["text/html"] and found.verdict.reason in bundle["text/plain"]
    assert bundle[DIAGRAM_MIME]["show"] == str(found.move)
    explorer = booty.explore(found)
    assert explorer.position == found.state and explorer._view["show"] == str(found.move)


def test_a_comparison_opens_with_the_difference():
    comparison = booty.compare(ring.Rules(), ring.Rules(equal_beats=True), games=2, workers=1)
    text = repr(comparison)
    assert text.index("cannot cover") < text.index("is high enough") < text.index("no clear difference")
    assert "bx-found" in comparison._repr_html_()
