"""Makes a file for `--rules` of what a reader has typed into the rules' Code folds.

A fold holds a rule's methods. Those that no longer mean what the book's do become the methods of a subclass.
"""

import ast
import re
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from booty.core.errors import BrokenRule
from booty.core.i18n import Phrase, say
from booty.core.rulebook import GameRules, Rule
from booty.formats.rules_file import RulesFile

_FUTURE = "from __future__ import annotations"


class Edit(NamedTuple):
    # The fold as the book had it then, so that a later edition's own changes do not count as the reader's.
    original: str
    text: str


class Place(NamedTuple):
    rule: Rule
    line: int | None


class BrokenEdit(BrokenRule):
    def __init__(self, place: Place, cause: str | Phrase) -> None:
        self.place, title = place, place.rule.title
        super().__init__(
            say("“{title}”, line {number}: {cause}", title=title, number=place.line, cause=cause)
            if place.line
            else say("“{title}”: {cause}", title=title, cause=cause)
        )


class EditedFile(RulesFile):
    """Its faults name the line of the fold, which is what the reader sees."""

    places: dict[int, Place]

    def fault(self, line: int | None, cause: str) -> BrokenRule:
        return BrokenEdit(
            self.places.get(line or 0) or self.places[max(self.places)]._replace(line=None), cause
        )


class _Line(NamedTuple):
    text: str
    place: Place | None = None
    is_in_string: bool = False


class _Fold(NamedTuple):
    rule: Rule
    # What stands between the methods, such as constants, after a line that gets the book's own.
    statements: list[_Line]
    methods: list[_Line]


def edited_file(
    edits: Mapping[str, Edit], rules: GameRules, base: RulesFile | None = None
) -> EditedFile | None:
    """`rules` is what the edits build on, and `base` the file that it is from. None if no rule is changed."""
    changed = [fold for fold in _folds(edits, rules) if fold.methods]
    return _file(changed, rules, base) if changed else None


def idle_files(edits: Mapping[str, Edit], rules: GameRules) -> list[EditedFile]:
    """For the folds that change no rule, but have statements to run."""
    return [
        _file([fold], rules, None) for fold in _folds(edits, rules) if fold.statements and not fold.methods
    ]


def refuse_deletions(edits: Mapping[str, Edit], rules: GameRules) -> None:
    """A subclass would go on using the book's method, which the fold no longer shows."""
    for rule_id, edit in edits.items():
        rule = rules.rulebook()[rule_id]
        kept = {node.name for node in _parsed(rule, edit.text) if isinstance(node, ast.FunctionDef)}
        for name in _originals(edit):
            if name not in kept:
                cause = say("The method {name} is missing, and the game needs it.", name=name)
                raise BrokenEdit(Place(rule, None), cause)


def _folds(edits: Mapping[str, Edit], rules: GameRules) -> list[_Fold]:
    return [_fold(rule, edits[rule.id]) for rule in rules.game.rules.rulebook().values() if rule.id in edits]


def _file(folds: list[_Fold], rules: GameRules, base: RulesFile | None) -> EditedFile:
    game = rules.game
    parent = base.class_name if base else f"{game.name}.Rules"
    # Games are stored under this name, so another edit must never have it, and this one always.
    code = "\n".join([parent, *(line.text for fold in folds for line in (*fold.statements, *fold.methods))])
    class_name = f"HouseRule_{zlib.crc32(code.encode(errors='replace')):08x}"
    name = f"{game.name}_house_rule.py"
    options = "".join(f" --option {each}" for each in rules.spelled(defaults=False).split()[bool(base) :])
    lines = _plain(
        f"# A house rule for {game.title}. To play it, or to publish it with `booty build`:",
        f"#     booty serve --rules {name}:{class_name}{options}",
        *([] if base and _FUTURE in base.source else [_FUTURE, ""]),
        *([*base.source.split("\n"), ""] if base else []),
        "import booty",
        f"from booty import {game.name}",
    )
    if len(folds) == 1 and not base:
        lines += [*_plain(""), *_class(folds[0], class_name, parent)]
    else:
        # In a function each, so that no fold sees the constants of another.
        for fold in folds:
            function = re.sub(r"\W", "_", fold.rule.id)
            body = [*_plain("import booty"), *_class(fold, "Edited", "Rules"), *_plain("", "return Edited")]
            body = [
                line._replace(text=re.sub(r"^(\s+)global(?= \w)", r"\1nonlocal", line.text)) for line in body
            ]
            lines += [*_plain("", "", f"def {function}(Rules):"), *_indented(body)]
            parent = f"{function}({parent})"
        lines += _plain("", "", f"class {class_name}({parent}):", "    pass")
    file = EditedFile(name, "".join(f"{line.text}\n" for line in lines), class_name)
    file.places = {number: line.place for number, line in enumerate(lines, 1) if line.place}
    return file


def _class(fold: _Fold, name: str, parent: str) -> list[_Line]:
    head = _plain(*[""] * bool(fold.statements), "", f"class {name}({parent}):")
    return [*fold.statements, *head, *_indented(fold.methods or _plain("pass"))]


def _plain(*texts: str) -> list[_Line]:
    return [*map(_Line, texts)]


def _indented(lines: list[_Line]) -> list[_Line]:
    return [
        line if line.is_in_string or not line.text else line._replace(text=f"    {line.text}")
        for line in lines
    ]


def _fold(rule: Rule, edit: Edit) -> _Fold:
    originals, nodes = _originals(edit), _parsed(rule, edit.text)
    texts = dict(enumerate(re.split(r"\r\n?|\n", edit.text), 1))
    statements = [node for node in nodes if not _is_method(node, originals)]
    # A method that reads as the book's does means something else once a name in it has been set.
    touched = {name for node in statements for name in _names(node, bound=True)}
    fold, used = _Fold(rule, [], []), set[str]()
    for node in nodes:
        lines = fold.statements
        if isinstance(node, ast.FunctionDef) and node not in statements:
            original = originals.get(node.name)
            if original and ast.dump(original) == ast.dump(node) and touched.isdisjoint(_names(node)):
                continue
            for number in _declaration(rule, node, original):
                del texts[number]
            lines = fold.methods
            lines += _plain("") * bool(lines)
        used.update(_names(node))
        in_strings = set(_string_lines(node))
        lines += [_Line(texts.pop(n), Place(rule, n), n in in_strings) for n in _span(node) if n in texts]
    if names := sorted(used & rule.function.__globals__.keys()):
        arguments = ", ".join(f'"{each}"' for each in (rule.id, *names))
        fold.statements.insert(
            0, _Line(f"[{', '.join(names)}] = booty.rule_names({arguments})", Place(rule, None))
        )
    return fold


def _parsed(rule: Rule, text: str) -> list[ast.stmt]:
    try:
        return ast.parse(text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        place = Place(rule, getattr(error, "lineno", None))
        raise BrokenEdit(place, f"{type(error).__name__}: {getattr(error, 'msg', error)}") from None


def _originals(edit: Edit) -> dict[str, ast.FunctionDef]:
    return {node.name: node for node in ast.parse(edit.original).body if isinstance(node, ast.FunctionDef)}


def _is_method(node: ast.stmt, originals: Mapping[str, ast.FunctionDef]) -> bool:
    """A new function that takes no `self` is called by its plain name."""
    if not isinstance(node, ast.FunctionDef):
        return False
    marks = {*(argument.arg for argument in node.args.args[:1]), *map(ast.unparse, node.decorator_list)}
    return node.name in originals or not marks.isdisjoint({"self", "staticmethod", "classmethod"})


def _names(node: ast.stmt, *, bound: bool = False) -> Iterator[str]:
    """The variables in a statement. With `bound`, also what it defines or imports."""
    if bound and isinstance(node, ast.FunctionDef | ast.ClassDef):
        yield node.name
        return
    for part in ast.walk(node):
        if isinstance(part, ast.Name):
            yield part.id
        elif bound and isinstance(part, ast.alias):
            yield part.asname or part.name


def _declaration(rule: Rule, method: ast.FunctionDef, original: ast.FunctionDef | None) -> list[int]:
    """Takes off `@rule`, and gives its lines. A subclass overrides a rule by its name alone."""
    for mark in method.decorator_list:
        if ast.unparse(mark).startswith("rule("):
            if not original or ast.dump(mark) not in map(ast.dump, original.decorator_list):
                cause = say("Leave the @rule line and the method's name as they are.")
                raise BrokenEdit(Place(rule, mark.lineno), cause)
            method.decorator_list.remove(mark)
            return _span(mark)
    return []


def _string_lines(node: ast.stmt) -> Iterator[int]:
    """The lines that continue a string, whose value an indent would change. A docstring's does not matter."""
    docstrings = [part.value for part in ast.walk(node) if isinstance(part, ast.Expr)]
    for part in ast.walk(node):
        if isinstance(part, ast.Constant | ast.JoinedStr) and part not in docstrings:
            yield from _span(part)[1:]


def _span(node: ast.stmt | ast.expr) -> list[int]:
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    return list(range(first, (node.end_lineno or first) + 1))
