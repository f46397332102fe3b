"""Sampled states agree with all that a seat knows."""

from collections import Counter
from random import Random

import pytest

from booty import parse, ring
from booty.core.constrained_deal import ConstrainedDeal
from booty.ring.cards import in_order, is_joker
from tests.analysis.playing import RING_OPTIONS, after, deals, random_play


def samples(state, seat, count):
    view, rng = state.view(seat), Random(1)
    return [view.sample(rng) for _ in range(count)]


def partners(state, seat):
    return {world.call.partner for world in samples(state, seat, 200)}


@pytest.mark.parametrize("start", list(deals(1)), ids=lambda state: repr(state).split(";")[0])
def test_a_sample_is_a_valid_state_that_looks_the_same(start):
    for state in list(random_play(start, 1))[::4]:
        for known in (state, parse(str(state))):
            for seat in (state.turn, state.seats[-1]):
                (world,) = samples(known, seat, 1)
                assert parse(str(world)) == world
                assert world.view(seat).position == known.view(seat).position
                assert world.view(seat).hand_sizes == known.view(seat).hand_sizes
                hidden = Counter(card for other in state.seats if other != seat for card in world.hand(other))
                assert hidden + Counter(getattr(world, "pile", ())) <= Counter(known.view(seat).unseen)


@pytest.mark.parametrize("options", RING_OPTIONS)
def test_the_whole_match_could_have_been_played_from_a_sample(options):
    rules = ring.Rules.parse(options)
    for seed in range(25):
        starter = "SENW"[seed % 4]
        state = list(random_play(ring.deal(rules, seed=seed, starter=starter), seed))[-1 - seed % 7]
        example = rules.dealt_hands(starter, Random(seed))
        for world in samples(state, state.turn, 3):
            used = [(seat, move.card) for seat, move in state.history if move.kind not in ("choose", "call")]
            hands = {s: in_order([*world.hand(s), *(c for by, c in used if by == s)]) for s in state.seats}
            replayed = state.start._replace(hands=tuple(hands.values()))
            assert after(replayed, *(move for _, move in state.history)) == world

            jokers_aside = sum(is_joker(card) for card in set(rules.deck()).difference(*hands.values()))
            assert jokers_aside in {"any": (0, 1, 2), "jokers": (2,), "one-each": (1,)}[rules.set_aside]
            if rules.shuffle == "separate":
                assert all(sum(map(is_joker, hands[s])) == sum(map(is_joker, example[s])) for s in hands)


SECRET = (
    "ring mode=secret; fields NW:{0} NE:{0} SW:{0} SE:G; hands S:G1,G2 E:{0}1,G3 N:{1},G4 W:{2},G5; turn E; "
    "call caller:S colour:G card:R6 partner:{3}"
)


def test_anybody_or_nobody_may_be_the_partner_at_first():
    state = parse(SECRET.format("R", "R6", "B2", "N"))
    assert partners(state, "S") == {"E", "N", "W", None}
    assert partners(state, "W") == {"E", "N", None}
    assert partners(state, "N") == {"N"}


def test_a_bonus_in_the_called_colour_shows_an_opponent():
    assert partners(parse(SECRET.format("R", "R6", "B2", "N")).play("R1@SE"), "S") == {"N", "W", None}


def test_a_bonus_in_an_opposing_colour_shows_the_partner():
    state = parse(SECRET.format("B", "Y1", "Y2", "E").replace("G3", "R6")).play("B1@SE")
    assert partners(state, "S") == partners(state, "W") == {"E"}


@pytest.mark.parametrize(("reading", "shows"), [("stuck", True), ("any-unplayable", False)])
def test_a_discard_shows_that_nothing_fitted_only_under_the_strict_reading(reading, shows):
    state = parse(
        f"ring discard={reading}; fields NE:R SE:R; numbers E/NE:R5; hands S:G1 E:B1,B2,B3; turn E; "
        "colours S:G E:B N:Y W:R"
    ).play("discard B1")
    held = {card for world in samples(state, "S", 300) for card in world.hand("E")}
    too_weak = {colour + value for colour in "GBY" for value in "12345"} - {"G1", "B1"}
    assert held == (too_weak if shows else set(state.view("S").unseen))


def test_a_composed_deal_that_breaks_the_dealing_options_still_samples():
    cards = ring.Rules().deck()[2:]
    hands = {seat: cards[9 * n : 9 * n + 9] for n, seat in enumerate("ENWS")}
    state = ring.from_json({"hands": hands, "turn": "S"}, ring.Rules(set_aside="jokers"))
    assert [len(hand) for hand in samples(state, "S", 1)[0].hands] == [9] * 4


def test_every_way_to_share_is_equally_likely():
    # Filling places at random, card by card, would put A first half the time. Only a third of the ways do.
    dealer, rng = ConstrainedDeal({"A": [0, 1], "B": [0, 1], "C": [0, 1], "D": [1]}, [1, 3]), Random(1)
    firsts = Counter(dealer.deal(rng)[0][0] for _ in range(3_000))
    assert dealer.ways == 3
    assert sorted(firsts) == ["A", "B", "C"]
    assert all(900 < count < 1_100 for count in firsts.values())
    assert ConstrainedDeal({"A": [0], "B": [0]}, [1, 1]).ways == 0
