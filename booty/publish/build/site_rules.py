"""A site for a variant: whether its rules can be published, and how its pages find them."""

import ast
import sys
from functools import cache, partial
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from booty.analysis.trial import try_out
from booty.content.book import book_of
from booty.content.checks import holds_under
from booty.core.rulebook import GameRules
from booty.formats.edition import AS_DESIGNED, Edition
from booty.formats.rules_file import RulesFile
from booty.publish.build.cache import cached
from booty.publish.build.sources import code_digest, digest, named

# The site's folder for the publisher's own file.
FOLDER = "rules/"


def check(edition: Edition) -> None:
    """Plays under the rules, so that one that fails does so here, once, and not on every page."""
    for rules in edition.rules().values():
        if file := edition.file_for(rules.game.name):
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


def printed_files(work: Path, edition: Edition) -> dict[str, Path]:
    """The PDFs by their paths in the site."""
    from booty.publish.paper import write_all  # Slow to import, and Sphinx's processes seldom need it.

    key = digest(code_digest(), edition.stored())
    return named(cached(work / "print", key, partial(write_all, rules=edition.rules())), "print/")


def edition_of(config: Config) -> Edition:
    """The edition that the build has passed to Sphinx."""
    return _read(config.booty_edition)


@cache
def _read(path: str) -> Edition:
    return Edition.restored(Path(path).read_text(encoding="utf-8")) if path else AS_DESIGNED


def rules_of(config: Config) -> dict[str, GameRules]:
    """Each game's rules on this site, by its name."""
    return _rules(edition_of(config))


_rules = cache(Edition.rules)


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("booty_edition", "", "env")
    return {"parallel_read_safe": True, "parallel_write_safe": True}
