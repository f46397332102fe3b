"""Whatever we write must read back, at the limits too."""

import json
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from booty import BadInput, battle, parse, ring
from booty.core.input import limits
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.session import Session
from booty.explorer.shelf.stored_items import linked_items
from booty.formats.judge import answer
from booty.formats.link import write_link
from booty.formats.record import Record, read_record, write_record
from tests.engine.playing import battle_deals, games, played_out, ring_deals, seeds
from tests.explorer.reader import Browser

EDGE = limits.COORDINATE


@st.composite
def at_the_edge_of_the_table(draw):
    state, (x, y) = draw(battle_deals()), draw(st.tuples(*[st.sampled_from([EDGE, -EDGE])] * 2))
    return played_out(state.play(f"{state.hands[0][0]}@{x},{y}"), draw(seeds))


@st.composite
def with_the_most_points(draw):
    state, most = draw(ring_deals()), dict.fromkeys("SENW", limits.COUNT)
    return played_out(
        ring.from_json(state.to_json() | {"bonus": most, "faults": most}, state.rules), draw(seeds)
    )


any_games = games | at_the_edge_of_the_table() | with_the_most_points()
letters = st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from('ő"\\#：＃😀 ')


def words(most):
    return st.text(letters, min_size=1, max_size=8) | letters.map(lambda letter: letter * most)


@given(any_games)
def test_positions_and_the_judges_answers(states):
    for state in states[::-7]:
        assert parse(str(state)) == state
        request = {"game": state.game.name, "options": state.rules.to_json(), "position": state.to_json()}
        reply = answer(json.loads(json.dumps(request)))
        assert reply["position"] == state.to_json()
        assert [state.explain(move).move for move in reply["legal"][-3:]] == list(state.legal_moves()[-3:])


def test_the_table_can_grow_straight_out_from_the_limit_but_not_begin_past_it():
    start = parse(f"battle; table RGB@{EDGE},0; hands RGY RGP / RBY RBP; turn 0")
    state = start
    for step in range(1, 5):
        state = state.play(f"{state.hands[state.turn][0]}@{EDGE + step},0")
        assert parse(str(state)) == state
    for move in (f"RGB@{EDGE + 1},0", battle.Move("RGB", (0, 10**20))):
        with pytest.raises(BadInput, match=f"to {EDGE}"):
            parse("battle; hands RGB / BGR; turn 0").play(move)


@given(any_games, words(limits.NAME_CHARACTERS), words(limits.COMMENT_CHARACTERS))
def test_records(states, name, comment):
    end = states[-1]
    record = Record(end, dict.fromkeys(end.seats, name), dict.fromkeys(range(len(end.history) + 1), comment))
    again = read_record(write_record(record).encode())
    assert (again, again.state.history) == (record, end.history)


@pytest.mark.slow
@settings(max_examples=25)
@given(any_games, words(limits.COMMENT_CHARACTERS), st.integers(0, 150))
@example(played_out(battle.deal(seed=1), 1), "ő" * limits.COMMENT_CHARACTERS, 97)
def test_links(states, comment, side_lines):
    session, rng = Session(MoveTree(states[-1])), Random(side_lines)
    tree = session.tree
    for _ in range(side_lines):
        tree.go_to(rng.choice([step for step in tree.steps if step.state.outcome is None]))
        tree.play(rng.choice(tree.here.state.legal_moves()))
    for step in tree.steps[:side_lines]:
        step.comment = comment
    content = session.to_json()
    assert linked_items(write_link(content), ())[0].to_json() == content


@settings(max_examples=8)
@given(st.sampled_from(["ring", "battle"]), st.booleans(), seeds)
def test_what_the_explorer_stores_after_any_taps(game, scores, seed):
    tab, rng = Browser().tab(game, scores=scores), Random(seed)
    tab.use("score") if scores else tab.start("set-up")
    for _ in range(25):
        buttons = [each for each in tab.controls() if each.name == "button"]
        control = rng.choice([each for each in buttons if each["data-do"] not in ("page", "play-draft")])
        tab.send(control["data-do"], json.loads(control.get("data-value", "null")))
    assert tab.explorer.model.item.stored() == tab.reload().explorer.model.item.stored()
