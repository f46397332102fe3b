"""The words of the theme, which has no Hungarian of its own."""

import re
from functools import partial
from html import escape, unescape

from sphinx.application import Sphinx

from booty.core.i18n import say
from booty.publish.sphinx import PageContext

_WORDS = {
    "Next": say("Next page"),
    "Previous": say("Previous page"),
    "Home": say("Front page"),
    "On this page": say("On this page"),
    "Back to top": say("Back to top"),
    "Skip to content": say("Skip to content"),
    "Please activate JavaScript to enable the search functionality.": say("The search needs JavaScript."),
}
# The theme and Sphinx write these for screen readers and tooltips, and most of them past any catalogue.
_LABELS = {
    "Toggle site navigation sidebar": say("Open or close the menu"),
    "Toggle table of contents sidebar": say("Open or close this page's contents"),
    "Toggle Light / Dark / Auto color theme": say("Switch between light, dark and automatic colours"),
    "Contents": say("On this page"),
    "Menu": say("Menu"),
    "Expand": say("Unfold"),
    "Light mode": say("Light colours"),
    "Dark mode": say("Dark colours"),
    "Auto light/dark, in light mode": say("Automatic colours, now light"),
    "Auto light/dark, in dark mode": say("Automatic colours, now dark"),
    "Logo": say("Emblem"),
}
_LABEL = re.compile(r'( (?:aria-label|title|alt)="|<title>)([^"<]+)')


def _in_own_words(language: str, html: str) -> str:
    def translated(found: re.Match[str]) -> str:
        english = unescape(found[2])
        phrase = _LABELS.get(english)
        if (chapter := english.removeprefix("Toggle navigation of ")) != english:
            phrase = say("Show or hide the pages of {chapter}", chapter=chapter)
        elif english.startswith("Link to this "):
            phrase = say("Link to this place")
        return found[1] + escape(phrase.text(language)) if phrase else found[0]

    # MyST-NB's label for folded code would hide the visible one from screen readers.
    html = html.replace('<summary aria-label="Toggle hidden content">', "<summary>")
    return html if language == "en" else _LABEL.sub(translated, html)


def _translate(app: Sphinx, _page: str, _template: str, context: PageContext, _doctree: object) -> None:
    context["in_own_words"] = partial(_in_own_words, app.config.language)
    if (language := app.config.language) == "en":
        return

    def gettext(message: str) -> str:
        phrase = _WORDS.get(message.strip())
        return phrase.text(language) if phrase else app.translator.gettext(message)

    # A sphinx.po would do the same, but Sphinx would compile it inside the installed package.
    context["gettext"] = gettext


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _translate)
