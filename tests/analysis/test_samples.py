"""Sampled states agree with all that a seat knows."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from booty import BadInput, battle, explore, parse, restriction, ring
from booty.formats.record import Record, read_record, write_record
from booty.ring.cards import in_order, is_joker
from booty.ring.constrained_deal import ConstrainedDeal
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
            replayed = replace(state.start, hands=tuple(hands.values()))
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


EACH_DEAL = pytest.mark.parametrize("start", list(deals(3)), ids=lambda state: repr(state).split(";")[0])


@EACH_DEAL
def test_states_that_look_alike_give_the_same_samples(start):
    for state in list(random_play(start, 3))[1::6]:
        seat, loaded = state.turn, parse(str(state))
        twin = parse(str(loaded.view(seat).sample(Random(2))))
        assert samples(twin, seat, 3) == samples(loaded, seat, 3)
        assert samples(state.view(seat).sample(Random(2)), seat, 3) == samples(state, seat, 3)
    assert len(set(samples(start, start.turn, 3))) == 3


@EACH_DEAL
def test_a_view_shows_the_table_and_gives_the_states_own_verdicts(start):
    states = list(random_play(start, 3))
    for state in states[:4] + states[4::7] + states[-1:]:
        view = state.view(state.turn)
        # The moves of other turns are mostly illegal now.
        for move in [*state.legal_moves()[::5], *(move for _, move in states[-1].history[::3])]:
            assert repr(view.explain(str(move))) == repr(state.explain(move))
        shown = ("fields", "numbers", "colours", "spent", "bonus", "faults", "table", "markers", "captured")
        for name in ("rules", "seats", *shown):
            assert getattr(view, name, None) == getattr(state, name, None)


def test_a_view_keeps_a_secret_partner_and_explains_only_its_own_moves():
    state = parse(SECRET.format("R", "R6", "B2", "N"))
    assert [state.view(seat).call.partner for seat in "SN"] == [None, "N"]
    with pytest.raises(BadInput, match="not this player's turn"):
        state.view("S").explain("R1@SE")
    with pytest.raises(BadInput, match="random generator"):
        state.view("S").sample(1)


def test_a_restriction_may_ask_for_a_verdict():
    class Gentle(battle.Rules):
        @restriction("house.gentle", "No captures")
        def captures_nothing(self, view, move):
            """Capture nothing."""
            return all(effect.kind != "captured" for effect in view.explain(move).effects)

    state = parse("battle; table RGB@0,0**; hands BGR GBY / PYG; turn 0", rules=Gentle)
    assert {move.card for move in state.legal_moves()} == {"GBY"}
    assert state.view(0).explain("BGR@1,0").rule == "house.gentle"


@pytest.mark.parametrize(("must_hit", "later", "most"), [(True, 0, 1), (True, 1, 2), (False, 0, 4)])
def test_a_miss_under_must_hit_shows_that_only_cards_drawn_since_can_hit(must_hit, later, most):
    rules = battle.Rules(must_hit=must_hit)
    line = "battle; table RGB@0,0; hands BGY BYG GBY GYB / PYG PGY; pile YBG YGB BPG BGP GPB; turn 0"
    state = after(parse(line, rules=rules), "BGY@1,0", *["PYG@2,0", "GBY@1,1"] * later)
    hands = [world.hand(0) for world in samples(state, 1, 400)]
    assert max(sum(bool(rules.hits(card, "RGB")) for card in hand) for hand in hands) == most


def test_a_sample_can_be_played_shown_and_recorded():
    state = list(random_play(battle.deal(seed=1), 1))[5]
    sample = state.view(state.turn).sample(Random(1))
    played = sample.play(sample.legal_moves()[0])
    assert played.history[:-1] == state.history
    assert explore(played).position == read_record(write_record(Record(played, {}, {}))).state == played
