"""What holds after every move of every game."""

import copy
import json
import pickle
import random
from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given, settings

import booty
from booty import IllegalMove
from booty.battle import moves as battle_moves
from booty.ring import moves as ring_moves
from booty.ring.board import SLOTS
from tests.books import RULES
from tests.engine.playing import battle_games, games, moments, ring_games, seeds

RING_MOVES = [
    *ring_moves.CHOOSE.values(),
    *ring_moves.CALL.values(),
    *ring_moves.DISCARD.values(),
    *(move for moves in ring_moves.NUMBER_ON.values() for move in moves.values()),
    *(move for moves in ring_moves.JOKER_MOVES.values() for move in moves),
]
fewer = settings(max_examples=settings.default.max_examples // 3)


def held(state):
    return Counter(card for hand in state.hands for card in hand)


@given(ring_games)
def test_every_ring_card_is_accounted_for(states):
    deck = Counter(states[0].rules.deck())
    set_aside, used, on_top = deck - held(states[0]), Counter(), {}
    assert set_aside.total() == 2
    for before, after in pairwise(states):
        seat, move = after.history[-1]
        if move.kind not in ("choose", "call"):
            used[move.card] += 1
            assert Counter(before.hand(seat)) - Counter(after.hand(seat)) == Counter([move.card])
        if move.kind == "number":
            on_top[seat, move.fields[0]] = move.card
        assert held(after) + used + set_aside == deck
        assert after.numbers == tuple(on_top.get(slot) for slot in SLOTS)
    assert sum(states[-1].faults) == sum(move.kind == "discard" for _, move in states[-1].history)


@given(battle_games)
def test_every_battle_card_and_marker_is_accounted_for(states):
    deck, covered = Counter(states[0].rules.deck()), []
    for before, after in pairwise(states):
        cell = after.history[-1].move.cell
        covered += [before.table[cell]] if cell in before.table else []
        elsewhere = Counter([*after.table.values(), *after.pile, *covered, *sum(after.captured, ())])
        assert held(after) + elsewhere == deck
        carried = range(1, after.rules.hits_to_capture)
        assert all(count in carried and after.table[at][0] != "J" for at, count in after.markers.items())
        assert after.rules.marker_limit is None or sum(after.markers.values()) <= after.rules.marker_limit
    assert len(states) == len(states[0].rules.deck()) + 1


def assert_agreement(state, candidates):
    legal, allowed = list(state.legal_moves()), set()
    for move in candidates:
        verdict = state.explain(move)
        assert {verdict.rule, *(effect.rule for effect in verdict.effects)} <= RULES.keys()
        assert verdict.text().endswith((".", "!")) and "{" not in verdict.text()
        if verdict.legal:
            allowed.add(move)
            assert state.play(move) == state.play(str(move)) != state
        else:
            with pytest.raises(IllegalMove) as refusal:
                state.play(move)
            assert refusal.value.rule == verdict.rule
    assert sorted(allowed) == sorted(legal)


@given(moments(ring_games))
def test_ring_legal_moves_explain_and_play_agree(state):
    assert_agreement(state, RING_MOVES)


@fewer
@given(moments(battle_games))
def test_battle_legal_moves_explain_and_play_agree(state):
    around = range(-2, 3)
    cells = {(x + dx, y + dy) for x, y in state.table for dx, dy in product(around, around)} or {(0, 0)}
    cards = {*(() if state.turn is None else state.hand(state.turn)), "RGB"}
    assert_agreement(state, [battle_moves.Move(*parts) for parts in product(cards, cells)])


@given(moments(battle_games))
def test_battle_legal_moves_behave_as_a_sequence(state):
    moves = state.legal_moves()
    listed = list(moves)
    assert [moves[n] for n in range(len(moves))] == listed == moves
    assert moves[1:9:2] == listed[1:9:2]
    assert not listed or (moves[-1] == listed[-1] and listed[-1] in moves)
    with pytest.raises(IndexError):
        moves[len(moves)]


@fewer
@given(games)
def test_notation_and_json_round_trip_in_every_phase(states):
    for state in states:
        options = state.game.rules.from_json(json.loads(json.dumps(state.rules.to_json())))
        for again in (
            booty.parse(str(state)),
            booty.parse(repr(state)[1:-1].lower()),
            state.game.load(json.loads(json.dumps(state.to_json())), options),
        ):
            assert again == state and hash(again) == hash(state) and again.history == ()
            assert again.legal_moves() == state.legal_moves() and again.outcome == state.outcome


@given(moments())
def test_a_state_survives_pickling_with_its_history(state):
    for again in pickle.loads(pickle.dumps(state)), copy.deepcopy(state):
        assert (type(again), again, again.history) == (type(state), state, state.history)
        assert again.legal_moves() == state.legal_moves()
    view = state.view(state.seats[0])
    assert pickle.loads(pickle.dumps(view)) == view


@fewer
@given(games)
def test_playing_changes_no_earlier_state(states):
    replayed = booty.parse(str(states[0]))
    for state, turn in zip(states, states[-1].history, strict=False):
        assert state == replayed and state.turn == turn.seat
        replayed = booty.parse(str(replayed)).play(turn.move)


def with_hidden_cards_moved(state, seat, rng):
    """The same game from another deal: the cards that the seat has not seen trade places, where they can."""
    start, history = state.start, state.history
    known = {*start.hand(seat), *state.hand(seat), *(m.card for _, m in history if "call" not in str(m))}
    copies, swap = Counter(state.rules.deck()), {}
    # A card can trade places only with one that has as many copies.
    for count in set(copies.values()):
        hidden = [card for card in copies if copies[card] == count and card not in known]
        swap |= dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    line = str(start)
    head, _, rest = line.partition(";")
    words = rest.replace(",", " , ").replace(":", ": ").replace(";", " ;").split()
    other = booty.parse(f"{head}; {' '.join(swap.get(word, word) for word in words)}")
    for _, move in history:
        if not other.explain(move):
            return None  # A discard has told the table something about a hand.
        other = other.play(move)
    return other


@given(moments(), seeds)
def test_cards_that_a_seat_cannot_see_never_change_its_view(state, seed):
    rng = random.Random(seed)
    for seat in state.seats:
        other = with_hidden_cards_moved(state, seat, rng)
        public = ("turn", "bonus", "spent", "knockout")
        # What a sweep earns depends on who the partner is, and everybody sees it.
        if other and all(getattr(other, key, None) == getattr(state, key, None) for key in public):
            assert other.view(seat) == state.view(seat)
            assert pickle.loads(pickle.dumps(other.view(seat))).position.previous is None


@pytest.mark.parametrize(
    "start", [booty.ring.deal(seed=1), booty.battle.deal(seed=1)], ids=["ring", "battle"]
)
def test_moving_hidden_cards_does_change_the_other_views(start):
    first, second = start.seats[:2]
    other = with_hidden_cards_moved(start, first, random.Random(1))
    assert other.view(first) == start.view(first) and other.view(second) != start.view(second)


@given(moments())
def test_a_view_offers_the_movers_moves_and_counts_what_is_unseen(state):
    for seat in state.seats:
        view = state.view(seat)
        assert view.hand == state.hand(seat) and view.hand_sizes == tuple(map(len, state.hands))
        assert list(view.legal_moves()) == (list(state.legal_moves()) if seat == state.turn else [])
        hidden = held(state) - Counter(view.hand) + Counter(getattr(state, "pile", ()))
        assert not hidden - Counter(view.unseen)
        assert len(view.unseen) == hidden.total() + (2 if state.game.name == "ring" else 0)
