"""A site for a variant: whether its rules can be published, and how its pages find them."""

import ast
import sys
from functools import cache
from pathlib import Path
from typing import Any

from booty.analysis.trial import try_out
from booty.content.book import book_of
from booty.content.checks import holds_under
from booty.formats.rules_file import RulesFile
from booty.formats.variant import AS_DESIGNED, Agreement

# The site's folder for the publisher's own file.
FOLDER = "rules/"


def check(agreement: Agreement) -> None:
    """Plays under the rules, so that one that fails does so here, once, and not on every page."""
    for rules in agreement.rules().values():
        if file := agreement.file_for(rules.game.name):
            _check_imports(file)
            try_out(rules)
            for printable in rules.game.part("paper").PRINTABLES:
                printable.pdf("letter", "en", rules)
            for example in book_of(rules.game).examples.values():
                holds_under(example, rules)


def _check_imports(file: RulesFile) -> None:
    for node in ast.walk(ast.parse(file.source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module or "."] if isinstance(node, ast.ImportFrom) else [a.name for a in node.names]
            for name in names:
                if name.partition(".")[0] not in {"booty", *sys.stdlib_module_names}:
                    raise file.fault(
                        node.lineno, f"a browser has booty and Python's own modules, but no {name}."
                    )


def agreement_of(config: Any) -> Agreement:
    """From Sphinx's settings."""
    return _read(config.booty_agreement)


@cache
def _read(path: str) -> Agreement:
    return Agreement.restored(Path(path).read_text(encoding="utf-8")) if path else AS_DESIGNED


def rules_of(config: Any) -> dict[str, Any]:
    """Each game's rules on this site, by its name."""
    return _rules(agreement_of(config))


_rules = cache(Agreement.rules)


def setup(app: Any) -> dict[str, Any]:
    app.add_config_value("booty_agreement", "", "env")
    return {"parallel_read_safe": True, "parallel_write_safe": True}
