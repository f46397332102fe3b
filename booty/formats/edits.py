"""Makes a file for `--rules` of what a reader has typed into the rules' Code folds.

A fold holds a rule's methods. Those that differ from the book's become the methods of a subclass.
"""

import ast
import re
import textwrap
import zlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from booty.core.errors import BrokenRule
from booty.core.i18n import Phrase, say
from booty.core.rulebook import Rule, statements_in
from booty.formats.rules_file import RulesFile

_FUTURE = "from __future__ import annotations"
_INDENT = "    "
_WIDTH = 100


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


_Lines = list[tuple[str, Place]]
# A statement's lines as they will be in the file, by the number of the fold's line.
_Kept = dict[int, list[str]]
_Original = ast.FunctionDef | None


def edited_file(edits: Mapping[str, Edit], rules: Any, base: RulesFile | None = None) -> EditedFile | None:
    """`rules` is what the edits build on, and `base` the file that it is from. None if nothing is changed."""
    game, imports = rules.game, dict[str, set[str]]()
    outside: _Lines = []
    inside: _Lines = []
    for rule in game.rules.rulebook().values():
        if rule.id in edits:
            known = rule.function.__globals__
            for node, lines in _changes(rule, edits[rule.id]):
                is_method = isinstance(node, ast.FunctionDef)
                if is_method and inside:
                    inside.append(("", Place(rule, None)))
                (inside if is_method else outside).extend(lines)
                used = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
                imports.setdefault(known["__name__"], set()).update(used & known.keys())
    if not inside:
        return None
    parent = base.class_name if base else f"{game.name}.Rules"
    # Games are stored under this name, so another edit must never have it, and this one always.
    code = "\n".join([parent, *(line for line, _ in (*outside, *inside))])
    name, class_name = (
        f"{game.name}_house_rule.py",
        f"HouseRule_{zlib.crc32(code.encode(errors='replace')):08x}",
    )
    options = "".join(f" --option {each}" for each in rules.spelled(defaults=False).split()[bool(base) :])
    head = [
        f"# A house rule for {game.title}. To play it, or to publish it with `booty build`:",
        f"#     booty serve --rules {name}:{class_name}{options}",
        *([] if base and _FUTURE in base.source else [_FUTURE, ""]),
        *([*base.source.split("\n"), ""] if base else []),
        "import booty",
        f"from booty import {game.name}",
        *(f"from {module} import {', '.join(sorted(names))}" for module, names in imports.items() if names),
    ]
    body = [
        *[("", None)] * bool(outside),
        *outside,
        *((line, None) for line in ("", "", f"class {class_name}({parent}):")),
        *((line and _INDENT + line, place) for line, place in inside),
    ]
    file = EditedFile(name, "\n".join([*head, *(line for line, _ in body), ""]), class_name)
    file.places = {number: place for number, (_, place) in enumerate(body, len(head) + 1) if place}
    return file


def _changes(rule: Rule, edit: Edit) -> Iterator[tuple[ast.stmt, _Lines]]:
    """Each method that is changed or new, and whatever stands between methods."""
    originals = {
        node.name: node for node in ast.parse(edit.original).body if isinstance(node, ast.FunctionDef)
    }
    lines = dict(enumerate(re.split(r"\r\n?|\n", edit.text), 1))
    try:
        nodes = ast.parse(edit.text).body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        place = Place(rule, getattr(error, "lineno", None))
        raise BrokenEdit(place, f"{type(error).__name__}: {getattr(error, 'msg', error)}") from None
    for node in nodes:
        kept = {number: [lines.pop(number)] for number in _span(node) if number in lines}
        if isinstance(node, ast.FunctionDef):
            original = originals.get(node.name)
            if original and ast.dump(original) == ast.dump(node):
                continue
            _drop_declaration(rule, node, original, kept)
            _keep_new_wording(node, original, kept)
        yield node, [(line, Place(rule, number)) for number, some in kept.items() for line in some]


def _drop_declaration(rule: Rule, method: ast.FunctionDef, original: _Original, kept: _Kept) -> None:
    """A subclass overrides a rule by the method's name, and must not declare it again."""
    for mark in method.decorator_list:
        if ast.unparse(mark).startswith("rule("):
            if not original or ast.dump(mark) not in map(ast.dump, original.decorator_list):
                cause = say("Leave the @rule line and the method's name as they are.")
                raise BrokenEdit(Place(rule, mark.lineno), cause)
            kept |= {number: [] for number in _span(mark)}
    method.decorator_list = [mark for mark in method.decorator_list if kept[mark.lineno]]


def _keep_new_wording(method: ast.FunctionDef, original: _Original, kept: _Kept) -> None:
    """Verdicts quote the docstring, and the paragraphs that are still the designer's may now be false."""
    numbers, docstring = _span(method.body[0]), ast.get_docstring(method)
    has_own_lines = numbers[0] > method.lineno and all(each.lineno > numbers[-1] for each in method.body[1:])
    if not (original and docstring and has_own_lines):
        return
    old = {each.phrase for each in statements_in(ast.get_docstring(original))}
    new = " ".join(each.phrase.text() for each in statements_in(docstring) if each.phrase not in old)
    margin = kept[numbers[0]][0][: method.body[0].col_offset]
    kept |= {number: [] for number in numbers}
    if new or len(method.body) == 1:
        escaped = re.sub(r'\\|"(?="|$)', r"\\\g<0>", new)
        lines = textwrap.wrap(f'"""{escaped}"""', _WIDTH, break_long_words=False, break_on_hyphens=False)
        kept[numbers[0]] = [margin + line for line in lines]


def _span(node: ast.stmt | ast.expr) -> list[int]:
    first = min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))
    return list(range(first, (node.end_lineno or first) + 1))
