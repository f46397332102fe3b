"""A subclass of a game's `Rules` in a file of its own. It travels as source, to workers and to browsers."""

import linecache
import sys
import zlib
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from traceback import walk_tb
from types import FunctionType, ModuleType
from typing import Any, NamedTuple

from booty.core import limits
from booty.core.decoding import lines_of_file
from booty.core.errors import BadInput, refusal
from booty.core.i18n import Phrase, listed
from booty.core.parsing import invalid, placed
from booty.core.rulebook import GameRules


class BrokenRule(BadInput):
    """The file's own code failed."""


class RulesFile(NamedTuple):
    name: str
    source: str
    class_name: str

    def fault(self, line: int | None, cause: str) -> BrokenRule:
        return BrokenRule(listed([f"{self.name}, line {line}: {cause}" if line else f"{self.name}: {cause}"]))

    def blamed_for(self, error: BaseException) -> BrokenRule:
        """The error, put down to the last line of this file that it passed through."""
        if isinstance(error, BrokenRule):
            return error
        if isinstance(error, SyntaxError) and error.filename in (self.name, None):
            return self.fault(error.lineno, f"{type(error).__name__}: {error.msg}")
        lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename == self.name]
        kind = "" if isinstance(error, BadInput) else type(error).__name__
        return self.fault(lines[-1] if lines else None, ": ".join(filter(None, (kind, str(error)))))


def read_rules_file(spelling: str) -> RulesFile:
    """From `FILE.py:CLASS`."""
    path, _, class_name = spelling.rpartition(":")
    if not (path and class_name.isidentifier()):
        raise invalid(spelling, Phrase("a file and a class in it, as in house.py:Brawl"))
    return RulesFile(Path(path).name, source_at(path), class_name)


def source_at(path: str) -> str:
    with open(path, "rb") as file, placed(path):
        lines, encoding_note = lines_of_file(file.read(limits.FILE_BYTES + 1))
    if encoding_note:
        print(f"{path!r}: {encoding_note}", file=sys.stderr)
    return "\n".join(lines)


def module_of(file: RulesFile, path: str | None = None) -> ModuleType:
    module = ModuleType(f"rules_file_{zlib.crc32(repr(file).encode()):08x}")
    if path:
        module.__file__ = path
    # Dataclasses look for the module, and the book's Code folds for its lines.
    sys.modules[module.__name__] = module
    linecache.cache[file.name] = (len(file.source), None, file.source.splitlines(keepends=True), file.name)
    try:
        exec(compile(file.source, file.name, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise file.blamed_for(error) from None
    return module


@cache
def class_in(file: RulesFile) -> type[GameRules]:
    module = module_of(file)
    own = {
        name: each
        for name, each in vars(module).items()
        if isinstance(each, type) and each.__module__ == module.__name__
    }
    variants = [name for name, each in own.items() if issubclass(each, GameRules) and hasattr(each, "game")]
    if file.class_name not in variants:
        found = f"It has {', '.join(variants)}." if variants else "It has none."
        raise refusal(f"{file.name} has no subclass of a game's Rules called {file.class_name}. {found}")
    kind: Any = own[file.class_name]
    for parent in (each for each in kind.__mro__ if each.__module__ == module.__name__):
        for name, method in list(vars(parent).items()):
            if isinstance(method, FunctionType):
                setattr(parent, name, _guarded(file, method, getattr(kind.game.rules, name, None)))
    kind.__reduce__ = lambda rules: (_unpickled, (file, rules.to_json()))
    return kind  # type: ignore[no-any-return]


def _unpickled(file: RulesFile, options: dict[str, Any]) -> GameRules:
    return class_in(file).from_json(options)


def _guarded(file: RulesFile, method: FunctionType, original: Any) -> Callable[..., Any]:
    """The method, with its failures put down to the file here, before the engine trips over them."""
    may_be_none = "None" in str(getattr(original, "__annotations__", {}).get("return"))
    must_answer = hasattr(method, "rule") or not may_be_none
    first_line, name = method.__code__.co_firstlineno, method.__name__

    @wraps(method)
    def guarded(*arguments: Any, **keywords: Any) -> Any:
        try:
            answer = method(*arguments, **keywords)
        except Exception as error:
            if error.__traceback__ and not error.__traceback__.tb_next:  # The call itself failed.
                raise file.fault(first_line, str(error)) from None
            raise file.blamed_for(error) from None
        if answer is None and must_answer:
            raise file.fault(first_line, f"{name} gave no answer. Is a return missing?")
        return answer

    return guarded
