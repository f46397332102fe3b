"""Under each edit, over seeded games, all that asks the rules agrees, and no sentence is false."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product
from random import Random

import pytest

import booty
from booty import IllegalMove, battle, ring
from booty.analysis import bots
from booty.analysis.hints import reason
from booty.analysis.simulation import simulate
from booty.analysis.solver import solve
from booty.explorer.play import actions as playing
from booty.formats.record import Record, read_record, write_record
from booty.formats.story import story
from tests.analysis.exhaustive import forced_win
from tests.engine.playing import played_out
from tests.engine.test_properties import RING_MOVES
from tests.explorer.reader import Reader
from tests.variants.claims import false_claims
from tests.variants.house_rules import VARIANTS

every_variant = pytest.mark.parametrize("kind", VARIANTS, ids=lambda kind: kind.__name__)
# For the tests that take longest. Two in three variants are left to `make test-all`.
every_variant_slowly = pytest.mark.parametrize(
    "kind",
    [
        pytest.param(kind, marks=[pytest.mark.slow] * bool(n % 3), id=kind.__name__)
        for n, kind in enumerate(VARIANTS)
    ],
)


@cache
def games(kind):
    if issubclass(kind, battle.Rules):
        deals = [
            battle.deal(kind(), seed=1),
            battle.deal(kind(return_fire=True, marker_limit=9), players=3, seed=2),
        ]
    else:
        options = [
            {},
            {"mode": "secret"},
            {"mode": "teams", "jokers": "matching", "discard": "any-unplayable"},
        ]
        deals = [ring.deal(kind(**each), seed=seed) for seed, each in enumerate(options * 5)]
    return [played_out(deal, seed) for seed, deal in enumerate(deals)]


def moments(kind, count):
    """So many states in which somebody is to move, from the first to the last."""
    states = [state for game in games(kind) for state in game[:-1]]
    return [states[0], *Random(1).sample(states, count - 2), states[-1]]


def candidates(state):
    hand = state.hand(state.turn)
    if isinstance(state, ring.State):
        return [move for move in RING_MOVES if move.card in (*hand, "") or not state.colours_settled]
    cells = {(x + dx, y + dy) for x, y in state.table for dx, dy in product(range(-2, 3), repeat=2)} or {
        (0, 0)
    }
    return [battle.Move(card, cell) for card in dict.fromkeys(hand) for cell in sorted(cells)]


def gist(verdict):
    return verdict.legal, [(effect.kind, effect.place, effect.amount) for effect in verdict.effects]


def wording(kind):
    return [change.text() for rule in kind.rulebook().values() for change in rule.changes]


@every_variant
def test_legal_moves_views_explain_and_play_agree(kind):
    for state in moments(kind, 5):
        legal = list(state.legal_moves())
        assert legal == list(state.view(state.turn).legal_moves())
        assert {*legal} <= {*candidates(state)}
        for move in candidates(state):
            verdict = state.explain(move)
            assert verdict.legal == (move in legal)
            if verdict.legal:
                assert state.play(move).history[-1].move == move
            else:
                with pytest.raises(IllegalMove) as refusal:
                    state.play(move)
                assert refusal.value.rule == verdict.rule


@every_variant
def test_no_sentence_is_false_and_a_changed_verdict_quotes_the_house_rule(kind):
    changed, rng = 0, Random(1)
    for states in games(kind):
        for state, (_, played) in zip(states, states[-1].history, strict=False):
            plain, tried = state.with_rules(state.rules.as_designed), candidates(state)
            for move in [played, *rng.sample(tried, min(len(tried), 4 if state.history else 60))]:
                verdict = state.explain(move)
                sentences = [(verdict.reason, None), *((effect.reason, effect) for effect in verdict.effects)]
                if verdict.legal and move == played:
                    sentences.append((reason(state.view(state.turn), move).text(), None))
                assert false_claims(state, move, sentences) == [], (state, verdict)
                if gist(verdict) != gist(plain.explain(move)):
                    changed += 1
                    assert any(f"House rule: {words}" in verdict.text() for words in wording(kind)), (
                        state,
                        verdict,
                    )
                    assert "Házi szabály: " in verdict.text("hu")
        end = states[-1]
        if end.outcome != end.with_rules(end.rules.as_designed).outcome:
            changed += 1
            assert wording(kind)[0] in " ".join(step.reason for step in end.explain_result())
    assert changed


@every_variant
def test_positions_records_and_pickles_come_back_under_their_class_alone(kind):
    for state in [*moments(kind, 12), *(states[-1] for states in games(kind))]:
        again = booty.parse(str(state), rules=kind)
        assert (
            again
            == state
            == state.game.load(state.to_json(), state.rules)
            == pickle.loads(pickle.dumps(state))
        )
        assert state.svg().startswith("<svg")
    text = write_record(Record(state, {}, {}))
    assert read_record(text, rules=kind).state.history == state.history
    assert kind.__name__ in next(story(read_record(text, rules=kind)))
    for read, spelling in (booty.parse, str(state)), (read_record, text):
        with pytest.raises(booty.BadInput, match=f'variant "{kind.__name__}"'):
            read(spelling)


@every_variant
def test_every_bot_and_the_hint_play_legal_moves(kind):
    rng = Random(1)
    for state in moments(kind, 8):
        view = state.view(state.turn)
        moves = [bot(view, rng) for bot in (bots.uniform, bots.greedy, bots.careful)]
        moves += [
            bots.search(view, rng, playouts=4),
            booty.analysis.hints.hint(view, rng, seconds=0.001).move,
        ]
        assert all(move in state.legal_moves() for move in moves)


@every_variant
def test_the_solver_agrees_with_trying_every_line(kind):
    for states in games(kind):
        state = states[-2] if issubclass(kind, battle.Rules) else states[max(len(states) - 4, 4)]
        if state.turn is not None and sum(map(len, state.hands)) <= 6:
            wins, move, _ = solve(state)
            assert wins == forced_win(state, state.turn)
            assert not wins or forced_win(state.play(move), state.turn)


@pytest.fixture(scope="module")
def workers():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        yield executor


@every_variant_slowly
def test_workers_play_the_same_games(kind, workers):
    rows = list(simulate(kind(), games=2, bots="uniform"))
    assert list(simulate(kind(), games=2, bots="uniform", executor=workers)) == rows
    assert rows[0]["options"].startswith(f"variant={kind.__name__} ")


@every_variant_slowly
def test_the_explorer_offers_the_legal_moves_and_keeps_the_variant(kind, monkeypatch):
    monkeypatch.setattr(playing, "THINKING_SECONDS", 0.001)
    state = next(state for state in games(kind)[1][9:] if state.turn is not None)
    reader = Reader(state)
    assert sorted(reader.legal_moves()) == sorted(map(str, state.legal_moves()))
    move = reader.legal_moves()[-1]
    assert reader.play(move).state == state.play(move)
    link, record = reader.send("copy-link").delivered, reader.send("save-record").delivered
    events = [("undo",), ("hint",), ("who-wins",), ("mode", "edit"), ("try-card", state.hand(state.turn)[0])]
    events += [("play-draft",), ("page", "shelf"), ("page", "new"), ("start",)]
    for event in [*events, ("paste", None, record), ("paste", None, link)]:
        assert "went wrong" not in reader.send(*event).status
        assert type(reader.state.rules) is kind
    assert reader.state == state.play(move)
    assert (
        kind.__name__
        in Reader(state.game.deal(state.rules.as_designed, len(state.seats), 1))
        .send("paste", text=link)
        .status
    )
