"""The one module that names the games. It loads each by name, so code that serves both imports neither."""

from importlib import import_module
from typing import Any

from booty.core.game import Game, GameState, Variant
from booty.core.i18n import say
from booty.core.notation import game_named_in
from booty.core.parsing import bare, pick
from booty.core.rulebook import GameRules, Rule

NAMES = ("ring", "battle")


def game_called(name: object) -> Game:
    folder = pick(name, NAMES, say("a game"))
    game: Game = import_module(f"booty.{folder}.state").GAME
    return game


def all_games() -> list[Game]:
    return [game_called(name) for name in NAMES]


def all_rules() -> dict[str, Rule]:
    return {rule.id: rule for game in all_games() for rule in game.rules.rulebook().values()}


def parse(line: str, *, rules: Variant = None) -> GameState:
    """The state that a one-line position of either game spells, under a subclass of its `Rules` if given.

    >>> parse("battle; hands BGR / PYG; turn 1").turn
    1
    """
    return game_called(game_named_in(line)).parse(line, rules)


# Rules, or a game's name with any options, as in "battle must_hit=true".
RulesLike = GameRules | type[GameRules] | str


def as_rules(given: object, variant: Variant = None) -> Any:
    if isinstance(given, type) and issubclass(given, GameRules):
        return given()
    if isinstance(given, GameRules):
        return given
    name, _, options = bare(given).rstrip("; ").partition(" ") if isinstance(given, str) else (given, "", "")
    return game_called(name).own_rules(variant).with_options(options)
