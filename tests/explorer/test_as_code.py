"""Copy as code: the cell rebuilds what was on the table, and fails when its verdict changes."""

import pytest

import booty
from booty import battle, ring
from tests.explorer.reader import RED_REGION, TWICE_HIT, Reader, played


class Brawl(battle.Rules):
    def hits(self, card, target):
        return 2 if super().hits(card, target) else 0


def copied(reader, asked=""):
    return reader.menu("share").use("copy-code", text=asked).delivered


def shown_by(code, **names):
    *body, last = code.split("\n")
    exec("\n".join(body), names)
    return eval(last, names)


@pytest.mark.parametrize(
    "start", [ring.deal(ring.Rules(mode="secret"), seed=1), battle.deal(players=3, seed=1)]
)
@pytest.mark.parametrize("moves", [0, 1, 9, 999])
def test_a_game_is_rebuilt_with_its_moves(start, moves):
    state = played(start, moves)
    code = copied(Reader(state))
    assert shown_by(code).position.history == state.history
    assert shown_by(code).position == state
    assert "assert " in code and max(map(len, code.split("\n"))) <= 110


@pytest.mark.parametrize(("before", "asked"), [([], "G5@SW"), (["G7@SW"], ""), ([], "")])
def test_the_cell_fails_once_the_rule_has_changed(before, asked, capsys):
    code = copied(Reader(RED_REGION).play(*before), asked)
    shown_by(code)
    assert (before or [asked])[0] in capsys.readouterr().out

    class Upside(ring.Rules):
        def beats(self, card, colour, strength):
            return not super().beats(card, colour, strength)

    with pytest.raises((AssertionError, booty.IllegalMove)):
        shown_by(
            code.replace("booty.parse", "parse"), parse=lambda line: ring.parse(line).with_rules(Upside())
        )


def test_a_seats_view_stays_that_seats_and_the_sharer_is_warned():
    reader = Reader(TWICE_HIT).view_as("1")
    assert shown_by(copied(reader)).seat == 1
    assert "holds every hidden card" in reader.text


def test_a_set_up_is_rebuilt_even_if_it_cannot_be_played():
    reader = Reader(RED_REGION).set_up().menu().use("clear")
    assert shown_by(copied(reader)).set_up == reader.share("copy-position")
    assert shown_by(copied(Reader(RED_REGION).set_up())).position == booty.parse(RED_REGION)


def test_a_variant_is_imported_by_name_and_its_code_stays_behind():
    reader = Reader(battle.deal(Brawl(), seed=1))
    code = copied(reader)
    assert shown_by(code).position == reader.state
    assert "def " not in code and "does not travel" in reader.text


@pytest.mark.parametrize("way", ["copy-link", "copy-position", "save-record"])
def test_only_a_game_under_a_variant_says_that_it_needs_its_code(way):
    for rules, says in (Brawl(), True), (battle.Rules(must_hit=True), False):
        reader = Reader(battle.deal(rules, seed=1))
        reader.share(way)
        assert ("does not travel" in reader.text) is says
