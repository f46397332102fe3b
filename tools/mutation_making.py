"""Cosmic Ray's mutants of one file, each with a name that does not depend on line numbers."""

import ast
import difflib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from cosmic_ray import plugins
from cosmic_ray.mutating import mutate_code

# Whether `is` agrees with `==` depends on what Python happens to intern, not on the rule.
SKIPPED = ("_Is", "_IsNot", "Is_Eq", "IsNot_NotEq")


class Mutant(NamedTuple):
    path: str
    name: str
    source: str


class _Decisions(ast.NodeTransformer):
    """Annotations are not behaviour, and the functions that only word a verdict decide nothing."""

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        words = node.returns and re.search("Phrase|Effect", ast.unparse(node.returns))
        return ast.Pass() if words else self.generic_visit(node)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        for field in "annotation", "returns":
            if getattr(node, field, None):
                setattr(node, field, ast.Constant(None))
        return super().generic_visit(node)


def _behaviour(source: str) -> str | None:
    try:
        return ast.dump(_Decisions().visit(ast.parse(source)))
    except SyntaxError:
        return None


def mutants_of(path: str) -> Iterator[Mutant]:
    source = Path(path).read_text(encoding="utf-8")
    seen = {None, _behaviour(source)}
    for name in sorted(plugins.operator_names()):
        operator = plugins.get_operator(name)
        if operator.arguments() or name.endswith(SKIPPED):
            continue
        occurrence = 0
        while mutated := mutate_code(source, operator(), occurrence):
            occurrence += 1
            if (behaviour := _behaviour(mutated)) not in seen:
                seen.add(behaviour)
                yield Mutant(path, _name(path, source, mutated), mutated)


def _name(path: str, source: str, mutated: str) -> str:
    """The module, the function and the changed line."""
    old, new = source.splitlines(), mutated.splitlines()
    _, start, end, new_start, new_end = difflib.SequenceMatcher(None, old, new, False).get_opcodes()[1]
    removed, added = (" ".join(" ".join(lines).split()) for lines in (old[start:end], new[new_start:new_end]))
    change = added or f"without {removed}"
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    owner = next((node.name for node in functions if node.lineno - 2 <= start < node.end_lineno), "")
    return f"{'.'.join(filter(None, [*Path(path).with_suffix('').parts[1:], owner]))}: {change}"
