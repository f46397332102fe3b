"""States, moves and errors as Python values."""

import pickle
import subprocess
import sys

import pytest

import booty
from booty import BadInput, IllegalMove, ImpossiblePosition, battle, ring
from booty.battle.moves import Move as BattleMove
from booty.ring.board import NW, SW
from booty.ring.moves import Move as RingMove

RING = ring.parse("ring; hands S:R3,RG E:B2; turn S; colours S:G E:B N:Y W:R")
BATTLE = battle.parse("battle; table RGY@0,0*; hands BGR JWR / PYG; turn 0")


@pytest.mark.parametrize("state", [RING, BATTLE], ids=["ring", "battle"])
def test_a_state_cannot_be_changed(state):
    for target, name in (
        (state, "turn"),
        (state, "anything"),
        (state.rules, next(iter(state.rules.declared()))),
    ):
        with pytest.raises(AttributeError):
            setattr(target, name, None)


@pytest.mark.parametrize(
    "change", ["g[1, 1] = 1", "del g[0, 0]", "g.clear()", "g.pop((0, 0))", "g.update()", "g |= {}"]
)
def test_nor_can_its_table(change):
    for grid in BATTLE.table, BATTLE.markers, BATTLE.play("JWR@1,0").table:
        with pytest.raises(TypeError, match="cannot be changed"):
            exec(change, {"g": grid})


def test_history_takes_no_part_in_equality_but_options_do():
    played = RING.play("R3@SW")
    assert {played: 1}[booty.parse(str(played))] == 1
    assert played.start is RING and [(seat, str(move)) for seat, move in played.history] == [("S", "R3@SW")]
    assert ring.from_json(RING.to_json(), ring.Rules(lockout="none")) != RING


@pytest.mark.parametrize("wrong", [None, 3, 2.5, b"R3@SW", ("BGR", (1, 0)), ["R3@SW"], {}, object(), ""])
@pytest.mark.parametrize("state", [RING, BATTLE], ids=["ring", "battle"])
def test_what_is_no_move_is_unreadable_rather_than_illegal(state, wrong):
    for method in state.play, state.explain:
        with pytest.raises(BadInput, match=r"is not a \w+ move such as") as error:
            method(wrong)
        assert not isinstance(error.value, IllegalMove)


def test_a_move_of_the_other_game_is_unreadable():
    for state, other in (RING, BATTLE), (BATTLE, RING):
        with pytest.raises(BadInput, match=r"is not a \w+ move such as"):
            state.play(other.legal_moves()[0])


@pytest.mark.parametrize(
    "make",
    [
        lambda: RingMove("number", "R3", (SW,), "G"),
        lambda: RingMove("number", "RG", (SW,), "R"),
        lambda: RingMove("joker", "RG", (NW, SW), "YY"),
        lambda: RingMove("pass"),
        lambda: RING.legal_moves()[0]._replace(colours="G"),
        lambda: BattleMove("BGR", (0.5, 0)),
        lambda: BattleMove("BGR", [1, 0]),
        lambda: BattleMove("BGR", (1, 0, 0)),
        lambda: BattleMove("BBB", (1, 0)),
        lambda: BATTLE.legal_moves()[0]._replace(cell="1,0"),
    ],
)
def test_a_move_that_cannot_be_spelled_cannot_be_made(make):
    with pytest.raises(BadInput):
        make()


def test_a_sound_move_may_be_made_by_hand():
    assert RING.play(RingMove("number", "R3", (SW,), "R")) == RING.play("R3@SW")
    assert BATTLE.play(BattleMove("BGR", (1, 0))) == BATTLE.play("BGR@1,0")


@pytest.mark.parametrize(
    ("state", "seat"), [(RING, 0), (RING, "X"), (BATTLE, 2), (BATTLE, -1), (BATTLE, "S")]
)
def test_there_is_no_view_from_a_seat_that_does_not_exist(state, seat):
    with pytest.raises(BadInput):
        state.view(seat)


def test_the_secret_partner_is_known_to_that_seat_alone():
    state = ring.parse("ring mode=secret; hands S:G1 E:B1 N:R6,Y2 W:B2; turn S").play("call G R6")
    assert [state.view(seat).position.call.partner for seat in "SENW"] == [None, None, "N", None]
    state = state.play("G1@SW").play("B1@SE").play("R6@NW")
    assert [state.view(seat).position.call.partner for seat in "SENW"] == ["N"] * 4


@pytest.mark.parametrize(
    ("attempt", "kind"),
    [
        (lambda: RING.play("R3@NW"), IllegalMove),
        (lambda: booty.parse("battle; hands BGR; turn 0"), ImpossiblePosition),
        (lambda: booty.parse("chess"), BadInput),
    ],
)
def test_errors_cross_between_processes(attempt, kind):
    with pytest.raises(kind) as caught:
        attempt()
    again = pickle.loads(pickle.dumps(caught.value))
    assert (type(again), str(again), vars(again)) == (kind, str(caught.value), vars(caught.value))


@pytest.mark.parametrize("game", ["ring", "battle"])
def test_importing_a_game_loads_its_engine_and_the_standard_library_alone(game):
    script = f"import sys; old = set(sys.modules); import booty.{game}; print(*set(sys.modules) - old)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"booty"}
    assert {name.split(".")[1] for name in loaded if "booty." in name} == {"core", game}
    assert not {f"booty.{game}.{part}" for part in ("bots", "ui", "book", "paper")} & {*loaded}
