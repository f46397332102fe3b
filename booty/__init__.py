"""The executable rulebook for the card games Ring and Battle."""

from __future__ import annotations

# Spelled out, because even importing `typing` would delay a command's readiness for Ctrl-C.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from booty.analysis.finding import find, find_difference
    from booty.commands.compare import compare
    from booty.commands.review import review
    from booty.core.errors import BadInput, IllegalMove, ImpossiblePosition
    from booty.core.rulebook import RULES_VERSION, restriction
    from booty.core.verdict import Verdict
    from booty.explorer.widget import Explorable, ExplorerWidget, SeatedBots
    from booty.explorer.workbench.widget import WorkbenchWidget
    from booty.formats.edition_folder import load_edition
    from booty.games import RulesLike, parse, rule_names

__all__ = [
    "RULES_VERSION",
    "BadInput",
    "IllegalMove",
    "ImpossiblePosition",
    "Verdict",
    "compare",
    "explore",
    "find",
    "find_difference",
    "load_edition",
    "parse",
    "restriction",
    "review",
    "rule_names",
    "workbench",
]

_HOMES = {
    "RULES_VERSION": "core.rulebook",
    "BadInput": "core.errors",
    "IllegalMove": "core.errors",
    "ImpossiblePosition": "core.errors",
    "Verdict": "core.verdict",
    "compare": "commands.compare",
    "find": "analysis.finding",
    "find_difference": "analysis.finding",
    "load_edition": "formats.edition_folder",
    "parse": "games",
    "review": "commands.review",
    "restriction": "core.rulebook",
    "rule_names": "games",
}


def __getattr__(name: str) -> object:
    """Loads each name when it is first used, and likewise `booty.ring` and the other parts of the engine."""
    from importlib import import_module

    if name in _HOMES:
        return getattr(import_module(f"booty.{_HOMES[name]}"), name)
    if name in ("ring", "battle", "games", "core", "envs"):
        import_module("booty.games" if name == "core" else f"booty.{name}")  # With all of its modules.
        return globals()[name]
    raise AttributeError(f"module 'booty' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__, "ring", "battle"})


def explore(
    state: Explorable,
    *,
    language: str = "en",
    seat: str | int | None = None,
    bots: SeatedBots = None,
) -> ExplorerWidget:
    """An explorer for a state, a one-line position, a found position, a `Record` or a record's path.

    Given a game's name or some rules, it deals a game.

    With `seat`, it shows only what that seat knows. `bots` maps seats to bots, your own or ours by name.
    The seat "pass" means pass-and-play.

    The widget's `position`, `set_up`, `seat` and `language` are traits: read, set, observe and link them.
    `set_up` is a one-line position that is being edited, or None. `explain(move)` judges a move on the board.
    """
    # Imported here so that the engine loads without Jupyter.
    from booty.explorer.widget import ExplorerWidget

    return ExplorerWidget(state, language=language, seat=seat, bots=bots)


def workbench(rules: RulesLike, *, language: str = "en") -> WorkbenchWidget:
    """A workbench that starts from some rules, or from the designer's if given a game's name.

    The widget's `rules` are those now chosen, and its `comparison` is what has been measured, or None.
    """
    from booty.explorer.workbench.widget import WorkbenchWidget

    return WorkbenchWidget(rules, language=language)
