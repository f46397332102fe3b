"""The Sphinx extension that sets the rulebook's pages from the engine."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from booty.publish.book import (
    domain,
    edit_controls,
    glossary,
    house_rules,
    markup,
    notices,
    playable,
    prose,
    rules,
    search,
    showcase,
    theme,
    theme_words,
)
from booty.publish.checks import audit


def setup(app: Sphinx) -> ExtensionMetadata:
    for part in (
        markup,
        domain,
        audit,
        rules,
        house_rules,
        prose,
        edit_controls,
        playable,
        showcase,
        glossary,
        search,
        theme,
        theme_words,
        notices,
    ):
        part.setup(app)
    return {"env_version": 1, "parallel_read_safe": True, "parallel_write_safe": True}
