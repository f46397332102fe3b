"""The Sphinx extension that sets the rulebook's pages from the engine."""

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from booty.publish.book import (
    audit,
    domain,
    editing,
    glossary,
    house_rules,
    markup,
    notices,
    playing,
    rules,
    search,
    showcase,
    theme,
    theme_words,
)


def setup(app: Sphinx) -> ExtensionMetadata:
    for part in (
        markup,
        domain,
        audit,
        rules,
        house_rules,
        editing,
        playing,
        showcase,
        glossary,
        search,
        theme,
        theme_words,
        notices,
    ):
        part.setup(app)
    return {"env_version": 1, "parallel_read_safe": True, "parallel_write_safe": True}
