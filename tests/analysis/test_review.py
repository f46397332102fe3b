"""Reviews find real mistakes, blame no good move, and judge by what could be seen."""

import json
from random import Random

import pytest

import booty
from booty import battle, ring
from booty.analysis import bots
from booty.analysis.review import Review, _judge
from booty.cli import main
from booty.formats.record import Record, write_record
from tests.explorer.reader import COLOURS, Browser, link_to

# Green 5 on SE is a knockout. After blue 1 there, East's double joker wins instead.
KNOCKOUT = f"ring; fields NW:G NE:G SW:G; hands S:G5,B1 E:BB,B7 N:Y1,Y2 W:R1,R2; turn S; {COLOURS}"


def declined():
    state = ring.parse(KNOCKOUT).play("B1@SE")
    while state.turn:
        state = state.play(bots.careful(state.view(state.turn), Random(0)))
    return state


def states_of(state, bot, seed):
    rng = Random(seed)
    while state.turn is not None:
        yield state
        state = state.play(bot(state.view(state.turn), rng))


def count(state, move, kind):
    return sum(effect.kind == kind for effect in state.game.effects(state, move))


def test_a_declined_knockout_is_the_turning_point_and_a_missed_forced_win():
    review = booty.review(declined(), seat="s", workers=1)
    point = review.turning_points[0]
    assert (point.number, point.seat, str(point.move), str(point.better)) == (1, "S", "B1@SE", "G5@SE")
    assert 0.1 < point.loss <= 1 and {each.seat for each in review.mistakes} == {"S"}
    assert review.forced_wins[0][::3] == (1, True)
    assert review.prospects[0]["S"] == 1 and len(review.prospects) == len(review.moves) + 1
    assert "a knockout" in " ".join(repr(review).split()) and "<polyline" in review._repr_html_()


def test_hidden_cards_have_no_say_in_a_judgement():
    games = (ring.parse(line).play("B1@SE") for line in (KNOCKOUT, KNOCKOUT.replace("BB,B7", "Y6,Y7")))
    first, second = (booty.review(game, workers=1).turning_points for game in games)
    assert first == second != []


def test_the_readers_own_moves_come_first():
    review = Review(declined(), ["N", "S"])
    assert review.states[review.jobs[0][1]].turn == "N"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deal", "kind", "least"), [(ring.deal, "knockout", 1), (battle.deal, "captured", 2)]
)
def test_nine_in_ten_declined_knockouts_and_double_captures_are_found(deal, kind, least):
    found = []
    for seed in range(500):
        for state in states_of(deal(seed=seed), bots.uniform, seed):
            counts = {move: count(state, move, kind) for move in state.legal_moves()}
            if max(counts.values()) >= least and (idle := [move for move in counts if not counts[move]]):
                found.append(bool(_judge(state, Random(seed).choice(idle), 1, Random(seed))))
                break
        if len(found) == 40:
            break
    assert sum(found) >= 36


@pytest.mark.slow
@pytest.mark.parametrize("deal", [ring.deal, battle.deal])
def test_the_best_move_of_a_longer_search_is_almost_never_blamed(deal):
    states = [state for seed in range(6) for state in [*states_of(deal(seed=seed), bots.greedy, seed)][1::6]]
    blamed = [
        _judge(state, bots.search(state.view(state.turn), Random(n), 1500), 1, Random(-n))
        for n, state in enumerate(states[:40])
    ]
    assert len(blamed) >= 25 and sum(map(bool, blamed)) <= 1


def test_a_move_that_is_just_as_good_is_not_blamed():
    # The table looks the same from all four sides, so each capture is as good as the others.
    state = battle.parse("battle; table RGB@0,0**; hands BRG GBY / YGB PYG; pile YRB; turn 0")
    captures = [move for move in state.legal_moves() if move.card == "BRG"]
    assert len(captures) == 4
    assert not any(_judge(state, move, 1, Random(seed)) for move in captures for seed in range(3))


@pytest.fixture
def record(tmp_path):
    (file := tmp_path / "game.txt").write_text(write_record(Record(declined(), {"S": "<Ági>"}, {})), "utf-8")
    return file


def test_a_records_path_is_reviewed_and_explored(record):
    assert (
        booty.review(record, workers=1).turning_points == booty.review(declined(), workers=1).turning_points
    )
    for given in (record, str(record), Record(declined(), {"S": "<Ági>"}, {})):
        explorer = booty.explore(given)
        assert explorer.position.history == declined().history and "&lt;Ági&gt;" in explorer._view["html"]


def test_the_command_sums_up_by_player_and_a_bad_file_spoils_no_other(record, tmp_path, capsys):
    tab = Browser().tab(fragment=link_to(declined(), names={"S": "<Ági>"}, bots={"E": "careful"}))
    export = json.loads(tab.menu("shelf").use("export", None).delivered)
    (shelf := tmp_path / "games.json").write_text(json.dumps(export | {"items": [*export["items"], "{"]}))
    (bad := tmp_path / "bad.txt").write_text("booty record 1\ngame: chess")
    files = map(str, (bad, record, tmp_path / "gone.txt", shelf))
    assert main(["review", *files, "--html", str(page := tmp_path / "page.html"), "--workers", "2"]) == 2
    told, errors = capsys.readouterr()
    assert [name for name in ("bad.txt", "gone.txt", "games.json") if name not in errors] == []
    rows = {row.split("  ")[0]: row.split()[-5:-1] for row in told.rpartition("\n\n")[2].splitlines()}
    assert rows["<Ági>"] == ["2", "0", "4", "2"] and rows["Bot: Careful"][0] == "1"
    assert page.read_text("utf-8").count("bx-chart") == 2 and "<Ági>" not in page.read_text("utf-8")


def test_replay_stops_where_an_option_changes_the_game(tmp_path, capsys):
    state = battle.parse("battle; table YGB@0,0; hands RPB BGR / GRB PYG; turn 0")
    state = state.play("RPB@1,0").play("GRB@2,0").play("BGR@3,0")
    (file := tmp_path / "game.txt").write_text(write_record(Record(state, {}, {})))
    assert main(["replay", str(file), "--option", "return_fire=true"]) == 0
    story, played, other = capsys.readouterr().out.rsplit("\n\n", 2)
    assert "  3. Player 1" in story and "hits back" not in played and "hits back" in other
