"""The page that the service worker shows for an address that is neither stored nor within reach.

It travels inside the worker and needs no other file, so it is there however little has been stored.
"""

from html import escape
from string import Template

from booty.core.art import FLOOR, GOLD, INK, PAPER
from booty.core.i18n import say
from booty.publish.book.theme import DARK, LIGHT
from booty.publish.build.runtime import WEB
from booty.publish.build.sources import EMBLEM, TITLE, language_folder

_WORDS = {
    "heading": say("This is not saved on your device"),
    "cause": say("You are offline, or the site cannot be reached just now."),
    "advice": say("A language is saved once you have opened it online. The PDFs always need a connection."),
    "again": say("Try again"),
    "same": say("This page in English"),
    "front": say("The rulebook's front page"),
}


def notice(language: str) -> dict[str, str]:
    """The page, and the labels of the links that the worker adds if what they lead to is stored."""
    words = {name: escape(phrase.text(language)) for name, phrase in _WORDS.items()}
    html = Template((WEB / "not-stored.html").read_text(encoding="utf-8")).substitute(
        words,
        language=language,
        title=TITLE,
        emblem=EMBLEM.read_text(encoding="utf-8"),
        light=_colours(LIGHT),
        dark=_colours(DARK),
        floor=FLOOR,
        gold=GOLD,
        ink=INK,
        paper=PAPER,
    )
    return {"folder": language_folder(language), "html": html, "same": words["same"], "front": words["front"]}


def _colours(theme: dict[str, str]) -> str:
    return f"background: {theme['color-background-primary']}; color: {theme['color-foreground-primary']};"
