"""A subclass of a game's `Rules` in a file of its own. It travels as source, to workers and to browsers."""

import linecache
import sys
import zlib
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from booty.core.errors import BrokenRule, refusal
from booty.core.i18n import Phrase, listed
from booty.core.input import limits
from booty.core.input.parsing import invalid, placed
from booty.core.rulebook import GameRules
from booty.core.subclasses import cause_of, guarded, last_line_in, own_methods, subclass
from booty.core.types import JsonObject
from booty.formats.text import lines_of_file


class RulesFile(NamedTuple):
    name: str
    source: str
    class_name: str

    def fault(self, line: int | None, cause: str) -> BrokenRule:
        return BrokenRule(listed([f"{self.name}, line {line}: {cause}" if line else f"{self.name}: {cause}"]))

    def blamed_for(self, error: BaseException) -> BrokenRule:
        """The error, put down to the last line of this file that it passed through."""
        if isinstance(error, SyntaxError) and error.filename in (self.name, None):
            return self.fault(error.lineno, f"{type(error).__name__}: {error.msg}")
        place = last_line_in([self.name], error)
        return self.fault(place and place[1], cause_of(error))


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
    module = ModuleType(f"rules_file_{zlib.crc32(repr((file, path)).encode()):08x}")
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
    kind = own[file.class_name]
    guards = {name: guarded(kind, name, method) for name, method in own_methods(kind).items()}
    return subclass(
        kind,
        guards
        | {
            "_fault": classmethod(lambda _, __, line, cause: file.fault(line, cause)),
            "__reduce__": lambda rules: (_unpickled, (file, rules.to_json())),
        },
    )


def told_apart(files: list[RulesFile]) -> tuple[RulesFile, ...]:
    """Errors and a site's downloads go by a file's name, so two files must not share one."""
    if len({file.name for file in files}) < len({(file.name, file.source) for file in files}):
        files = [file._replace(name=f"{class_in(file).game.name}/{file.name}") for file in files]
    return tuple(files)


def _unpickled(file: RulesFile, options: JsonObject) -> GameRules:
    return class_in(file).from_json(options)
