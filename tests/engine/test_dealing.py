from collections import Counter

import pytest

from booty import BadInput, battle, ring
from booty.battle.cards import MARKERS_IN_THE_BOX
from booty.ring.cards import is_joker
from tests.books import RULES
from tests.engine.playing import DEALS

SEEDS = range(120)


def set_aside(state):
    return sorted(set(state.rules.deck()).difference(*state.hands))


@pytest.mark.parametrize("sevens", [True, False])
@pytest.mark.parametrize(("shuffle", "aside"), DEALS)
def test_each_way_to_deal_ring(shuffle, aside, sevens):
    rules = ring.Rules(shuffle=shuffle, set_aside=aside, sevens=sevens)
    jokers_aside, jokers_held, cards_aside = set(), set(), set()
    for seed in SEEDS:
        state = ring.deal(rules, seed=seed, starter="N")
        assert [len(hand) for hand in state.hands] == [9 if sevens else 8] * 4
        assert len(set_aside(state)) == 2 and state.turn == "N"
        assert any(card[1] == "7" for hand in state.hands for card in hand) == sevens
        cards_aside.update(set_aside(state))
        jokers_aside.add(sum(map(is_joker, set_aside(state))))
        jokers_held.add(tuple(sum(map(is_joker, state.hand(seat))) for seat in "NWSE"))
    assert jokers_aside == {"any": {0, 1, 2}, "jokers": {2}, "one-each": {1}}[aside]
    assert len(cards_aside) >= (10 if aside == "jokers" else 30)
    if shuffle == "separate":
        assert jokers_held == {(2, 2, 2, 2) if aside == "jokers" else (2, 2, 2, 3)}
    else:
        assert len(jokers_held) > 20


def test_dealing_apart_needs_a_pile_to_lose_cards():
    with pytest.raises(BadInput, match="set_aside must be jokers or one-each"):
        ring.Rules(shuffle="separate")


def test_a_ring_card_goes_to_each_seat_about_equally_often():
    holders = Counter(
        next((n for n, hand in enumerate(ring.deal(seed=seed).hands) if "R7" in hand), None)
        for seed in range(1900)
    )
    assert all(390 < holders[seat] < 510 for seat in range(4)) and 70 < holders[None] < 130


@pytest.mark.parametrize("players", range(2, 7))
def test_dealing_battle(players):
    state = battle.deal(players=players, seed=3)
    assert [len(hand) for hand in state.hands] == [6] * players and state.turn == 0
    cards = [*state.pile, *sum(state.hands, ())]
    assert len(set(cards)) == len(cards) == 66
    assert Counter(card[0] for card in cards) == {**dict.fromkeys("RGBYP", 12), "J": 6}


def test_the_box_holds_as_many_markers_as_the_rule_says():
    assert f"66 cards and {MARKERS_IN_THE_BOX} hit markers" in str(RULES["battle.deck"].wording[0].phrase)


@pytest.mark.parametrize("game", [ring, battle])
def test_a_seed_fixes_the_deal_and_none_does_not(game):
    assert game.deal(seed=5) == game.deal(seed=5) != game.deal(seed=6)
    assert game.deal() != game.deal()


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: battle.deal(players=1), "two to six players, not 1"),
        (lambda: battle.deal(players=7), "two to six players, not 7"),
        (lambda: battle.deal(players="3"), 'two to six players, not "3"'),
        (lambda: battle.deal(ring.Rules()), "not a set of rules for this game"),
        (lambda: ring.deal(1), "1 is not a set of rules for this game"),
        (lambda: ring.deal(seed="x"), "a whole number to use as a seed"),
        (lambda: ring.deal(starter="Q"), '"Q" is not a seat'),
        (lambda: ring.from_json({"turn": None}, battle.Rules()), "not a set of rules for this game"),
        (lambda: ring.Rules(mode="secert"), "mode: .* Did you mean secret"),
        (lambda: ring.Rules(sevens=1), "sevens: 1 is not a value of this option. Write true or false"),
        (lambda: battle.Rules(marker_limit=-1), "marker_limit: -1 is not a whole number"),
        (lambda: battle.Rules(marker_limit=True), "marker_limit: true is not a whole number"),
        (lambda: battle.Rules(joker_faces=["JWR"]), "not a list of six jokers"),
        (lambda: battle.Rules(joker_faces=["RGB"] * 6), "not a joker"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(attempt, cause):
    with pytest.raises(BadInput, match=cause):
        attempt()
