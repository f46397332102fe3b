import doctest
from inspect import isfunction

import pytest

from booty import BadInput, ring
from booty.core.i18n import say
from booty.core.rulebook import rule
from booty.games import all_games
from tests.books import RULES

RING = """deck deal choose hand reach strength beat joker-reach joker-match discard sweep knockout
    bonus lockout over dominance teams call reveal series"""
BATTLE = "deck deal hand adjacent cover hit capture recoil return-fire joker markers draw over score must-hit"


def test_the_rule_ids_are_stable():
    ids = [f"ring.{name}" for name in RING.split()] + [f"battle.{name}" for name in BATTLE.split()]
    assert sorted(RULES) == sorted(ids)


@pytest.mark.parametrize("entry", RULES.values(), ids=list(RULES))
def test_each_rule_has_wording_and_an_example(entry):
    assert entry.wording and all(str(statement.phrase).endswith(".") for statement in entry.wording)
    assert any(example.want for example in doctest.DocTestParser().get_examples(entry.function.__doc__))


def test_wording_shows_whose_it_is():
    deck = [(statement.kind, statement.is_basic) for statement in RULES["ring.deck"].wording]
    assert deck == [("designer", True), ("stand-in", True), ("designer", False), ("stand-in", False)]
    assert [statement.kind for statement in RULES["battle.draw"].wording] == ["ruling"]


def test_an_id_cannot_be_on_two_functions():
    with pytest.raises(BadInput, match=r"ring\.beat is on both beats and again"):

        class Twice(ring.Rules):
            @rule("ring.beat", say("Again"))
            def again(self):
                pass


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_each_method_of_the_chapters_belongs_to_one_rule(game):
    chapters = [
        kind for kind in game.rules.__mro__ if kind.__module__.startswith(f"booty.{game.name}.rules.")
    ]
    methods = [
        name
        for kind in chapters
        for name, each in vars(kind).items()
        if isfunction(each) and name[:2] != "__"
    ]
    assert sorted(methods) == sorted(name for rule in game.rules.rulebook().values() for name in rule.methods)
