"""A reader's own bot: in a simulation, in a comparison, from the command line and on the board."""

import json
import pickle
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import pytest

import booty
from booty import BadInput, IllegalMove, battle, ring
from booty.analysis import bots
from booty.analysis.simulation import simulate
from booty.analysis.summary import Summary
from booty.cli import main
from booty.publish.build import sources
from tests.explorer.reader import RED_REGION, Reader, soup
from tests.explorer.test_widget import click

MY_BOT = """\
from taste import rank


def high(view, rng):
    return max(view.legal_moves(), key=rank)


def broken(view, rng):
    return rank(None)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "mybot.py").write_text(MY_BOT)
    (tmp_path / "taste.py").write_text("def rank(move):\n    return move.card[1:]\n")
    (tmp_path / "club").mkdir()
    (tmp_path / "club/bots.py").write_text("low = lambda view, rng: str(view.legal_moves()[0])\n")
    (tmp_path / "unfinished.py").write_text("import random\ndef high(view, rng)\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    yield tmp_path
    for name in ("taste", "club", "club.bots"):
        sys.modules.pop(name, None)


def first(view, rng):
    return view.legal_moves()[0]


def names(*entries):
    [row] = simulate(ring.Rules(), games=1, bots=entries)
    return [row[f"bot_{seat}"] for seat in "SENW"]


def test_different_bots_get_different_names_and_the_same_bot_one():
    one, other = (lambda view, rng, n=n: view.legal_moves()[n] for n in (0, -1))
    assert names(one, other, one, "Greedy") == ["<lambda>", "<lambda> 2", "<lambda>", "greedy"]
    assert names("search:2", "search:02", bots.greedy, "greedy") == ["search:2"] * 2 + ["greedy"] * 2
    assert names(*(partial(first) for _ in range(4))) == ["custom", "custom 2", "custom 3", "custom 4"]
    summary = Summary(simulate(battle.Rules(), games=2, bots=[one, lambda *given: bots.greedy(*given)]))
    assert [summary.rate(f"won_by_{name}").value for name in ("<lambda>", "<lambda> 2")] == [0, 1]


@pytest.mark.parametrize(
    ("bot", "kind", "told"),
    [
        (
            lambda view, rng: view.hand[99],
            BadInput,
            r"raised IndexError \(test_entrants.py, line \d+\): tuple",
        ),
        (lambda view, rng: sys.exit(), BadInput, "raised SystemExit"),
        (lambda view, rng: view.explain("?"), BadInput, r"raised BadInput \(test_entrants.py"),
        (lambda view: None, BadInput, "raised TypeError: .*takes 1 positional"),
        (lambda view, rng: None, BadInput, "returned None, which is not a move"),
        (lambda view, rng: ["R1"], BadInput, "which is not a move"),
        (lambda view, rng: "R1@NW", IllegalMove, r"chose R1@NW, which is not allowed\. .*\(ring.choose\)"),
    ],
)
def test_a_faulty_bot_is_named_with_the_position(bot, kind, told):
    with pytest.raises(kind, match=f"The bot “<lambda>” .*{told}") as caught:
        list(simulate(ring.Rules(), games=1, bots=[first, bot, first, first]))
    position = booty.parse(str(caught.value).partition("The position: ")[2])
    assert (position.turn, position.colours[0]) == ("E", "R")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_a_bot_in_a_file_or_a_module_plays_the_same_in_other_processes(folder):
    table = {"games": 4, "bots": ["mybot.py:high", "club.bots:low", "greedy", f"{folder}/mybot.py:high"]}
    rows = list(simulate(ring.Rules(), **table))
    assert [rows[0][f"bot_{seat}"] for seat in "SENW"] == ["high", "low", "greedy", "high"]
    with ProcessPoolExecutor(1) as executor:
        assert list(simulate(ring.Rules(), executor=executor, **table)) == rows


def test_a_file_is_read_again_once_it_has_changed(folder):
    list(simulate(ring.Rules(), games=1, bots="mybot.py:high"))
    (folder / "mybot.py").write_text("def high(view, rng): pass")
    with pytest.raises(BadInput, match="returned None"):
        list(simulate(ring.Rules(), games=1, bots="mybot.py:high"))


@pytest.mark.parametrize("command", [["simulate"], ["compare", "--option=must_hit=true"]])
def test_the_commands_take_them_to_their_workers(folder, command):
    words = [*command, "battle", "--games=2", "--workers=2", "--bots=mybot.py:high,club.bots:low"]
    run = subprocess.run(
        [sys.executable, "-P", "-m", "booty", *words],
        env=sources.environment(),
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stderr) == (0, "")
    assert "high" in run.stdout and "low" in run.stdout


@pytest.mark.parametrize(
    ("spelling", "told"),
    [
        ("mybot.py:hihg", "mybot.py has no function called hihg. It has high, broken."),
        ("mybot.py", "as in mybot.py:my_bot"),
        ("gone.py:high", "gone.py: No such file"),
        ("unfinished.py:high", "unfinished.py, line 2: SyntaxError"),
        ("club.gone:low", "The module club.gone cannot be imported. ModuleNotFoundError"),
        ("mybot.py:broken", "The bot “broken” raised AttributeError (mybot.py, line 9)"),
        ("search:many", "is not a bot"),
    ],
)
def test_a_command_says_what_is_wrong_with_a_bot(folder, capsys, spelling, told):
    assert main(["simulate", "ring", "--games=1", "--workers=1", "--bots", spelling]) == 2
    assert told in capsys.readouterr().err


def let_bots_move(widget):
    while event := widget._view["next"]:
        click(widget, **event)
    return soup(widget._view["html"])


@pytest.mark.parametrize(
    "start", [ring.deal(ring.Rules(mode="secret"), seed=1), battle.deal(players=4, seed=1)]
)
def test_a_whole_game_and_a_rematch_against_your_own_bots(start):
    me, *others = start.seats
    asked = []

    def spy(view, rng):
        asked.append(view)
        return str(view.legal_moves()[-1])

    widget = booty.explore(start, seat=me, bots=dict(zip(others, [spy, "greedy", "search:2"], strict=True)))
    while (page := let_bots_move(widget)) and widget.position.turn is not None:
        click(widget, "move", str(widget.position.legal_moves()[0]))
    assert len(asked) == sum(seat == others[0] for seat, _ in widget.position.history) > 0
    assert {view.seat for view in asked} == {others[0]} and not any(view.position.hand(me) for view in asked)
    assert [tag.text for tag in page.select(".bx-who small")] == ["spy", "bot", "search:2"]
    click(widget, "rematch")
    assert widget._game.seating.bots[str(others[0])] == "own:spy"


@pytest.mark.parametrize("seat", [None, "S"])
def test_a_bot_that_fails_on_the_board_is_named_and_waits(seat):
    def clumsy(view, rng):
        raise KeyError(view.hand[0])

    widget = booty.explore(RED_REGION, seat=seat, bots={"E": clumsy})
    click(widget, "move", "G7@SW")
    page = let_bots_move(widget)
    status = page.select_one("[role=status]").text
    assert "The bot “clumsy”" in status and page.select_one('[data-do="bot"]').text == "Go on"
    assert ("B4" in status) == ("The position: ring;" in status) == (seat is None)


def test_only_a_bots_name_is_stored_and_nothing_is_imported_by_it(folder):
    widget = booty.explore(RED_REGION, bots={"E": "mybot.py:high"})
    click(widget, "move", "G7@SW")
    assert "mybot" not in json.dumps(widget._kept["savedBoard"])
    stranger = Reader(RED_REGION).load(widget._game.stored()).let_bots_move()
    assert "The bot “high” is not here" in stranger.status
    assert stranger.menu("players").use("seat-bot", "E", "greedy").close().let_bots_move().state.turn == "S"
    again = booty.explore(RED_REGION, bots={"E": "mybot.py:high"})
    click(again, "go-on", widget._kept["savedBoard"])
    let_bots_move(again)
    assert len(again.position.history) == 2


@pytest.mark.parametrize(
    ("given", "told"), [({"X": first}, "not a seat"), ({"E": 7}, "not a bot"), (first, "maps seats to bots")]
)
def test_bots_that_cannot_be_seated_are_refused(given, told):
    with pytest.raises(BadInput, match=told):
        booty.explore(RED_REGION, bots=given)


@pytest.mark.parametrize("brain", ["brain.py", "brain/__init__.py", "brain/pick.py"])
@pytest.mark.parametrize("lazy", [False, True])
def test_bots_in_two_folders_each_get_the_module_beside_them(folder, brain, lazy):
    importing = f"from {brain.removesuffix('.py').removesuffix('/__init__').replace('/', '.')} import PICK\n"
    head = f"def play(view, rng):\n    {importing}" if lazy else f"{importing}def play(view, rng):\n"
    for name, pick in ("old", 0), ("new", -1):
        (folder / name / brain).parent.mkdir(parents=True)
        (folder / name / brain).write_text(f"PICK = {pick}")
        (folder / name / "bot.py").write_text(f"{head}    return view.legal_moves()[PICK]")

    def games(*seated):
        rows = simulate(ring.Rules(), games=3, bots=seated * 2)
        return [{key: value for key, value in row.items() if not key.startswith("bot_")} for row in rows]

    expected = games(first, lambda view, rng: view.legal_moves()[-1])
    assert games("old/bot.py:play", "new/bot.py:play") == expected != games(first, first)
    assert "brain" not in sys.modules


def test_a_bot_is_pickled_once_for_a_whole_run():
    class Weights:
        sent = 0

        def __reduce__(self):
            Weights.sent += 1
            return int, ()

    bot = partial(lambda weights, view, rng: view.legal_moves()[0], Weights())
    assert booty.compare(ring.Rules(), ring.Rules(), games=8, bots=bot, workers=2).games == 8
    assert Weights.sent == 1
