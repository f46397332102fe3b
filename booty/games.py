"""The one module that names the games. It loads each by name, so code that serves both imports neither."""

from collections.abc import Callable, Iterable
from copy import copy
from importlib import import_module
from typing import TypeVar

from booty.core.errors import BadInput, UnknownVariant
from booty.core.game import Game, Variant
from booty.core.i18n import Phrase, say
from booty.core.input.notation import game_named_in
from booty.core.input.parsing import bare, pick
from booty.core.presentation import PRESENTED
from booty.core.rulebook import GameRules, Rule
from booty.core.state import GameState

NAMES = ("ring", "battle")
_Read = TypeVar("_Read")


def game_called(name: object) -> Game:
    folder = pick(name, NAMES, say("a game"))
    game: Game = import_module(f"booty.{folder}.state").GAME
    return game


def all_games() -> list[Game]:
    return [game_called(name) for name in NAMES]


def all_rules() -> dict[str, Rule]:
    return {rule.id: rule for game in all_games() for rule in game.rules.rulebook().values()}


def rule_names(rule_id: str, *names: str) -> list[object]:
    """The constants and functions of these names, as the book's own code for a rule knows them.

    >>> [VALUE] = rule_names("ring.beat", "VALUE")
    >>> VALUE["G6"]
    6
    """
    rulebook = game_called(rule_id.partition(".")[0]).rules.rulebook()
    known = rulebook[pick(rule_id, rulebook, Phrase("a rule"))].function.__globals__
    values = [known[pick(name, known, Phrase("a name in that rule's code"))] for name in names]
    # Copies, so that changing one does not change the designer's rules too.
    return [copy(value) if isinstance(value, dict | list | set) else value for value in values]


def parse(line: str, *, rules: Variant = None) -> GameState:
    """The state that a one-line position of either game spells, under a subclass of its `Rules` if given.

    >>> parse("battle; hands BGR / PYG; turn 1").turn
    1
    """
    return game_called(game_named_in(line)).parse(line, rules)


def in_book(line: str) -> GameState:
    """A position of the book's, under the rules of the edition that is presented."""
    return parse(line, rules=PRESENTED.rules.get(game_named_in(line)))


# Rules, or a game's name with any options, as in "battle must_hit=true".
RulesLike = GameRules | type[GameRules] | str


def as_rules(given: object, variant: Variant = None) -> GameRules:
    if isinstance(given, type) and issubclass(given, GameRules):
        return given()
    if isinstance(given, GameRules):
        return given
    name, _, options = bare(given).rstrip("; ").partition(" ") if isinstance(given, str) else (given, "", "")
    return game_called(name).own_rules(variant).with_options(options)


def under_any(variants: Iterable[GameRules], read: Callable[[Variant], _Read]) -> _Read:
    """Calls `read` under the game's own rules, or else under the variant that its text names."""
    faults: list[BadInput] = []
    for variant in (None, *variants):
        try:
            return read(variant)
        except BadInput as error:
            if not (variant or isinstance(error, UnknownVariant)):
                raise
            faults.append(error)
    # A notebook may have defined several classes of that name.
    raise next((fault for fault in faults if not isinstance(fault, UnknownVariant)), faults[0])
