"""The Sphinx extension that sets the rulebook's pages from the engine.

Its data (`reference`, `checks` and what they import) loads without Sphinx.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata


def setup(app: Sphinx) -> ExtensionMetadata:
    from booty.publish import notices
    from booty.publish.book import (
        domain,
        glossary,
        markup,
        playing,
        rules,
        search,
        showcase,
        theme,
        theme_words,
    )

    for part in (markup, domain, rules, playing, showcase, glossary, search, theme, theme_words, notices):
        part.setup(app)
    return {"env_version": 1, "parallel_read_safe": True, "parallel_write_safe": True}
