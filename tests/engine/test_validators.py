"""Impossible positions are refused, with every fault and its place."""

import pytest

import booty
from booty import ImpossiblePosition, battle, ring
from booty.core.input import limits

COLOURS = "colours S:G E:B N:Y W:R"
PLAY = f"hands S:G1; turn S; {COLOURS}"
SECRET = "ring mode=secret; turn S; call caller:S colour:G"
GREEN = "fields NW:G NE:G SW:G SE:G"
HANDS = "hands BGR / PYG; turn 0"

FAULTS = [
    (f"ring; fields SW:R; numbers S/SW:G1; {PLAY}", "hands.S numbers.S/SW", "Green 1 appears 2 times"),
    (f"ring sevens=false; hands S:G7; turn S; {COLOURS}", "hands.S", "Green 7 is not in the deck in use"),
    (f"ring; fields SW:R; numbers S/SW:RG; {PLAY}", "numbers.S/SW", "A joker has no number"),
    (f"ring; numbers S/SW:R1; {PLAY}", "numbers.S/SW", "Red 1 lies beside SW, which is empty"),
    (f"ring; fields NW:R; numbers S/NW:R1; {PLAY}", "numbers", '"S/NW" is not a slot'),
    (f"ring; fields NW:P; {PLAY}", "fields.NW", '"P" is not a colour. Write R, G, B, or Y'),
    (f"ring; fields NW:R nw:G; {PLAY}", "fields", '"nw" is given twice'),
    ("ring; hands S:G1; turn S; colours S:G E:G N:Y W:R", "colours.E colours.S", "More than one seat has"),
    ("ring; hands S:G1; turn S; colours S:G E:B N:Y", "colours", "Give all four seats a colour"),
    ("ring; hands S:G1; turn S; colours N:Y", "colours", "only the one or two before the mover"),
    (f"ring; hands E:G1; turn S; {COLOURS}", "turn", "The mover has no cards"),
    (f"ring; hands S:G1; turn null; {COLOURS}", "turn", "it must be somebody's turn"),
    (f"ring; hands S:G1; {COLOURS}", "turn", "must say whose turn it is"),
    ("ring; turn null", "colours", "cannot be over before the colours are settled"),
    (f"ring; {PLAY}; bonus S:-1", "bonus.S", "-1 is not a whole number"),
    (f"ring lockout=none; {PLAY}; spent R", "spent", "no colour is ever spent"),
    (f"ring mode=secret; {PLAY}", "colours", "nobody chooses a colour"),
    (f"ring; {PLAY}; call caller:S colour:G card:R6", "call", "only when you play with a secret partner"),
    (f"{SECRET} card:R6 partner:E; hands S:G1 N:R6", "call.partner", "North holds red 6"),
    (f"{SECRET} card:R6; hands S:G1 N:R6", "call.partner", "North holds red 6"),
    (f"{SECRET} card:R6 partner:E; hands S:G1", "call.partner", "Nobody holds red 6"),
    (f"{SECRET} card:R6 partner:S; hands S:R6", "call.card call.partner", "their own partner"),
    (f"{SECRET} card:G6; hands S:G1", "call.card", "Green 6 cannot have been called"),
    (f"{SECRET} card:RB; hands S:G1", "call.card", "A joker cannot be called"),
    (f"{SECRET} card:R6 partner:N revealed:true; hands S:G1 N:R6", "call.revealed", "still in a hand"),
    (f"{SECRET} card:R6 revealed:true; hands S:G1", "call.partner", "somebody is the partner"),
    (f"{SECRET} card:R6 revealed:yes; hands S:G1", "call.revealed", '"yes" is not true or false'),
    (f"{SECRET} card:R6; hands S:G1; fields SW:R; numbers W/SW:R6", "call.revealed", "lies in the ring"),
    (f"ring; {GREEN}; {PLAY}; knockout S", "turn", "After a knockout it is nobody's turn"),
    (f"ring; {GREEN}; turn null; {COLOURS}; knockout E", "knockout", "East's own, unspent colour"),
    (f"ring; {GREEN}; turn null; {COLOURS}; knockout S; spent G", "knockout", "South's own, unspent colour"),
    (f"battle; table BGR@0,0; {HANDS}", "hands.0 table.0,0", "appears 2 times, but the deck has only 1"),
    (f"battle; {HANDS}; pile JRG", "pile", "is not in the deck in use"),
    (f"battle; table RRB@0,0; {HANDS}", "table.0,0", '"RRB" is not a Battle card'),
    (f"battle; table RGB@0,0***; {HANDS}", "table.0,0", "3 markers would have been captured"),
    (f"battle; table JWR@0,0*; {HANDS}", "table.0,0", "A joker cannot carry a marker"),
    (f"battle marker_limit=1; table RGB@0,0**; {HANDS}", "table", "table: 2. The limit is 1"),
    (f"battle; table RGB@0,0 GRB@-0,00; {HANDS}", "table", "is given twice"),
    (f"battle; table RGB@0,1000000001; {HANDS}", "table", "from -1000000000 to 1000000000"),
    (f"battle; {HANDS}; captured - / JWR", "captured.1", "A joker cannot be captured"),
    (f"battle; {HANDS}; captured RGB", "captured", "one collection for each player"),
    ("battle; hands BGR; turn 0", "hands", "two to six players, not 1"),
    ("battle; hands BGR / - / - / - / - / - / -; turn 0", "hands", "two to six players, not 7"),
    ("battle; hands - / PYG; turn 0", "turn", "The mover has no cards"),
    ("battle; hands BGR / PYG; turn 2", "turn", "2 is not a whole number from 0 to 1"),
]


def faults_of(load, *given):
    with pytest.raises(ImpossiblePosition) as error:
        load(*given)
    return error.value.faults


@pytest.mark.parametrize(("line", "places", "cause"), FAULTS)
def test_a_fault_names_its_place_and_cause(line, places, cause):
    faults = faults_of(booty.parse, line)
    assert [fault.place for fault in faults] == places.split()
    assert any(cause in str(fault) for fault in faults)


def test_every_fault_is_found_and_the_same_whichever_way_the_position_came():
    typed = faults_of(ring.parse, "ring; numbers S/SW:RG; hands E:R1,R1; turn S; colours S:G E:G N:Y W:R")
    given = {
        "colours": {"W": "R", "N": "Y", "E": "G", "S": "G"},
        "turn": "S",
        "hands": {"E": ["R1", "R1"]},
        "numbers": {"S/SW": "RG"},
    }
    assert faults_of(ring.from_json, given) == typed
    places = ["colours.E", "colours.S", "hands.E", "numbers.S/SW", "numbers.S/SW", "turn"]
    assert [fault.place for fault in typed] == places


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from paths(value[key], (*path, key))


def with_value(value, path, new):
    if not path:
        return new
    changed = value.copy()
    changed[path[0]] = with_value(value[path[0]], path[1:], new)
    return changed


@pytest.mark.parametrize(
    "line",
    [
        f"{SECRET} card:R6 partner:N; hands S:G1 N:R6; fields SW:R; numbers S/SW:R1; spent B; bonus S:1",
        f"battle; table RGB@0,0*; {HANDS}; pile GRB; captured YRB / -",
    ],
)
@pytest.mark.parametrize("junk", ["?", 1.5, -3, 10**60, [["?"]], {"?": 1}])
def test_junk_at_any_depth_is_a_fault_and_never_a_crash(line, junk):
    state = booty.parse(line)
    for path in paths(state.to_json()):
        assert faults_of(state.game.load, with_value(state.to_json(), path, junk), state.rules)


def test_the_check_stops_in_a_heap_of_faults():
    faults = faults_of(battle.from_json, {"hands": [[f"?{n}" for n in range(900)]] * 900, "turn": 0})
    assert len(faults) == limits.FAULTS + 1 and "stopped after 300 faults" in str(faults[-1])


@pytest.mark.parametrize(
    "line",
    [
        "ring; hands N:G1; turn N; colours S:G E:B",
        "ring; hands S:G1; turn E; colours S:G",
        f"ring; {GREEN}; hands E:B1; turn null; {COLOURS}; knockout S",
        "battle marker_limit=2; table RGB@0,0** GRB@9,9; hands BGR / -; turn 0",
        "battle joker_faces=JRG,JRG,JWW,JWW,JWW,JWW; hands JRG JRG / JWW; turn 0",
    ],
)
def test_positions_at_the_edge_can_exist(line):
    state = booty.parse(line)
    assert booty.parse(str(state)) == state
