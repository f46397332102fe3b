"""The words of the theme and of Sphinx's search, where they have no fit translation of their own."""

import json
from typing import Any

from sphinx.application import Sphinx

from booty.core.i18n import say

_WORDS = {
    "Next": say("Next page"),
    "Previous": say("Previous page"),
    "Home": say("Front page"),
    "On this page": say("On this page"),
    "Back to top": say("Back to top"),
    "Skip to content": say("Skip to content"),
    "Please activate JavaScript to enable the search functionality.": say("The search needs JavaScript."),
}


def _search_script(language: str) -> str:
    """Sphinx's Hungarian catalogue lacks a plural form, and its search throws on finding several pages."""
    nothing = (
        "Your search did not match any documents. Please make sure that all words are spelled correctly "
        "and that you've selected enough categories."
    )
    found = say("Pages found: {count}", count="${resultCount}")
    messages = {
        "Search Results": say("Search results").text(language),
        "Search finished, found one page matching the search query.": [found.text(language)],
        nothing: say("No page has all those words.").text(language),
    }
    catalogue = {"locale": language, "plural_expr": "0", "messages": messages}
    return f"Documentation.addTranslations({json.dumps(catalogue)});"


def _translate(app: Sphinx, page: str, _template: str, context: dict[str, Any], _doctree: object) -> None:
    if (language := app.config.language) == "en":
        return

    def gettext(message: str) -> str:
        phrase = _WORDS.get(message.strip())
        return phrase.text(language) if phrase else app.translator.gettext(message)

    # A sphinx.po would do the same, but Sphinx would compile it inside the installed package.
    context["gettext"] = gettext
    if page == "search":
        app.add_js_file(None, body=_search_script(language), priority=900)


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _translate)
