"""Loads a bot: one of ours by name, a function, or one that a file or a module holds."""

import contextlib
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from pathlib import Path
from random import Random
from traceback import extract_tb
from types import ModuleType
from typing import NamedTuple, cast

from booty.analysis.bot_folder import BotFolder
from booty.analysis.bots import BOTS, Bot, search
from booty.analysis.montecarlo import MOST_PLAYOUTS
from booty.core.errors import BadInput, BrokenRule, IllegalMove, refusal
from booty.core.i18n import Phrase, say, sentences
from booty.core.input.parsing import check_count, pick, quoted
from booty.core.state import GameState
from booty.core.subclasses import last_line_in
from booty.core.types import GameMove
from booty.core.verdict import Verdict
from booty.core.view import GameView
from booty.formats.rules_file import RulesFile, module_of, source_at


class BrokenBot(BadInput):
    """A bot raised an error, or returned something that is no move."""


class IllegalBotMove(IllegalMove, BrokenBot):
    def __init__(self, verdict: Verdict, phrase: Phrase) -> None:
        super().__init__(verdict)
        self.phrase, self.args = phrase, (verdict, phrase)


class Entrant(NamedTuple):
    name: str
    bot: Bot

    @property
    def is_ours(self) -> bool:
        return BOTS.get(self.name) is self.bot

    def play(self, state: GameState, rng: Random) -> GameState:
        """The state after its move. Any fault is told with the bot's name and the position."""
        view = state.view(state.mover)
        if self.is_ours or getattr(self.bot, "func", None) is search:
            return state.play(self.bot(view, rng))  # If one of ours fails, the rules are to blame.
        try:
            move = self.bot(view, rng)
        except BrokenRule:
            raise
        except (Exception, SystemExit) as error:
            raised = say("The bot “{name}” raised {error}", name=self.name, error=self._told(error))
            raise BrokenBot(_with_position(raised, state)) from error
        try:
            return state.play(move)
        except IllegalMove as error:
            chose = say(
                "The bot “{name}” chose {move}, which is not allowed.", name=self.name, move=str(move)
            )
            raise IllegalBotMove(
                error.verdict, _with_position(sentences(chose, error.phrase), state)
            ) from None
        except BrokenRule:
            raise
        except BadInput:
            shown = "None" if move is None else quoted(move)
            gave = say("The bot “{name}” returned {value}, which is not a move.", name=self.name, value=shown)
            raise BrokenBot(_with_position(gave, state)) from None

    def _told(self, error: BaseException) -> str:
        """The error as text, with the last line of the bot's own file in its traceback."""
        files = [line.filename for line in extract_tb(error.__traceback__)]
        own = [file for file in files if file not in (__file__, contextlib.__file__)]
        place = last_line_in(own[:1], error)
        where = f" ({Path(place[0]).name}, line {place[1]})" if place else ""
        return f"{type(error).__name__}{where}: {error}".removesuffix(": ").rstrip(".") + "."


def _with_position(fault: Phrase, state: GameState) -> Phrase:
    return sentences(fault, say("The position: {line}", line=state.game.spelled(state, defaults=False)))


def entrants(entries: Iterable[object]) -> tuple[Entrant, ...]:
    """Each with a name that no other bot has, or their wins would be counted together."""
    named: list[Entrant] = []
    for name, bot in map(_entrant, entries):
        taken = {each.name: each.bot for each in named}
        names = (name, *(f"{name} {number}" for number in range(2, len(named) + 2)))
        named.append(Entrant(next(each for each in names if taken.get(each, bot) == bot), bot))
    return tuple(named)


def _entrant(entry: object) -> Entrant:
    if callable(entry):
        return Entrant(getattr(entry, "__name__", "custom"), entry)
    home, _, name = entry.strip().rpartition(":") if isinstance(entry, str) else ("", "", "")
    if home.lower() == "search" and re.fullmatch("[0-9]{1,15}", name):
        playouts = check_count("playouts", int(name), 1, MOST_PLAYOUTS)
        return Entrant(f"search:{playouts}", _search_with(playouts))
    if home and home.lower() not in BOTS and name.isidentifier():
        file = RulesFile(Path(home).name, source_at(home), "") if home.lower().endswith(".py") else None
        found = _Found(os.path.abspath(Path(home).parent if file else "."), file or home, name)
        _function(found)  # So that a fault shows before any game is played.
        return Entrant(name, found)
    if isinstance(entry, str) and entry.strip().lower().endswith(".py"):
        raise refusal(f"Say which function in the file is the bot, as in {entry.strip()}:my_bot.")
    name = pick(entry, BOTS, Phrase("a bot"))
    return Entrant(name, BOTS[name])


@cache
def _search_with(playouts: int) -> Bot:
    return partial(search, playouts=playouts)


@dataclass(frozen=True)
class _Found:
    """A bot in a file or a module. It travels to another process as this, and is loaded again there."""

    folder: str
    home: RulesFile | str
    name: str

    def __call__(self, view: GameView, rng: Random) -> GameMove:
        return _function(self)(view, rng)


@cache
def _loaded(file: RulesFile, path: str) -> tuple[ModuleType, BotFolder]:
    """Two bots of one file share its module."""
    folder = BotFolder(path)
    with folder.importable():
        return module_of(file, os.path.join(path, file.name)), folder


@cache
def _function(found: _Found) -> Bot:
    home, name = found.home, found.name
    module, folder = (
        (_imported(home, found.folder), None) if isinstance(home, str) else _loaded(home, found.folder)
    )
    if not callable(bot := getattr(module, name, None)):
        own = [
            key for key, each in vars(module).items() if getattr(each, "__module__", "") == module.__name__
        ]
        has = f"It has {', '.join(own)}." if own else "It has none."
        raise refusal(f"{home if isinstance(home, str) else home.name} has no function called {name}. {has}")
    # It may import as it plays, too.
    return cast(Bot, folder.importable()(bot) if folder else bot)


def _imported(name: str, folder: str) -> ModuleType:
    if folder not in sys.path:
        sys.path.append(folder)
    try:
        return import_module(name)
    except (Exception, SystemExit) as error:
        raise refusal(f"The module {name} cannot be imported. {type(error).__name__}: {error}") from error
