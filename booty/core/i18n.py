"""Sentences as data. A phrase becomes text only when a reader asks for it in a language.

A template's `{name}` takes a value or another phrase. `{name:cap}` capitalises it. For Hungarian,
`{name:a}` and `{name:A}` put the right article, "a" or "az", in front, `{name:who}` and `{name:Who}`
do so for a numbered player but not for a name, and `{name:es}` turns a number into a card's name.
"""

from __future__ import annotations

import gettext
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

LANGUAGES = ("en", "hu")
LOCALE = Path(__file__).parent.parent / "locale"
# The templates of `all_of`, `any_of`, and `listed` with commas.
_LIST = re.compile(r"\{first\},? (and|or) \{last\}|\{p0\}(, \{p\d+\})*")
_OWN_WORDS = "{en}"


@cache
def catalogue(language: str) -> gettext.NullTranslations:
    return (
        gettext.NullTranslations() if language == "en" else gettext.translation("booty", LOCALE, [language])
    )


class Phrase(NamedTuple):
    template: str
    values: tuple[tuple[str, Phrase | str | int], ...] = ()

    def __str__(self) -> str:
        return self.text()

    def text(self, language: str = "en", names: Names = ()) -> str:
        """The phrase in a language. `names` pairs seats with the names of those who sit there."""
        return _text(self, language if language in LANGUAGES else read_language(language), names)


Names = tuple[tuple[Phrase, str], ...]


def read_language(spelling: object) -> str:
    """The code of one of the rulebook's languages.

    >>> read_language("HU"), read_language("en_GB")
    ('hu', 'en')
    """
    from booty.core.input.parsing import invalid, tidy  # Imported here, as that module imports this one.

    code = tidy(str(spelling)).lower().replace("_", "-").partition("-")[0]
    if code not in LANGUAGES:
        raise invalid(
            spelling, say("a language of this rulebook, which has {languages}", languages=all_of(LANGUAGES))
        )
    return code


def say(template: str, /, **values: Phrase | str | int) -> Phrase:
    """A phrase from the catalogue. The template must be a literal, so that gettext finds it.

    >>> str(say("{colour:cap} is taken.", colour=say("red")))
    'Red is taken.'
    """
    return Phrase(template, tuple(values.items()))


COLOUR_NAMES = {
    "R": say("red"),
    "G": say("green"),
    "B": say("blue"),
    "Y": say("yellow"),
    "P": say("purple"),
    "W": say("white"),
    "O": say("orange"),
    "K": say("black"),
    "N": say("brown"),
    "T": say("turquoise"),
    "M": say("pink"),
}


def in_own_words(english: str, hungarian: str) -> Phrase:
    """Text that no catalogue has. If one language is missing, the other stands in for it."""
    return Phrase(_OWN_WORDS, (("en", english or hungarian), ("hu", hungarian or english)))


def in_words(number: int) -> Phrase:
    few = {2: say("two"), 3: say("three"), 4: say("four"), 5: say("five")}
    few |= {6: say("six"), 7: say("seven"), 8: say("eight"), 9: say("nine"), 10: say("ten")}
    return few.get(number) or listed([str(number)])


def listed(parts: Iterable[Phrase | str], separator: str = ", ") -> Phrase:
    values = tuple((f"p{n}", part) for n, part in enumerate(parts))
    return Phrase(separator.join(f"{{{name}}}" for name, _ in values), values)


def all_of(parts: Iterable[Phrase | str]) -> Phrase:
    *first, last = parts
    return say("{first} and {last}", first=listed(first), last=last) if first else listed([last])


def any_of(parts: Iterable[Phrase | str]) -> Phrase:
    *first, last = parts
    if len(first) > 1:
        return say("{first}, or {last}", first=listed(first), last=last)
    return say("{first} or {last}", first=first[0], last=last) if first else listed([last])


def sentences(*parts: Phrase) -> Phrase:
    return listed(parts, " ")


def capitalised(part: Phrase) -> Phrase:
    return Phrase("{part:cap}", (("part", part),))


def hungarian_article(word: str) -> str:
    """ "az" before a vowel sound, which the numbers one, five, fifty and so on begin with.

    >>> [hungarian_article(word) for word in ("piros 5", "ÉNy", "5", "1", "12", "1000")]
    ['a', 'az', 'az', 'az', 'a', 'az']
    """
    word = word.lstrip("„“\"'(").lower()
    digits = len(word) - len(word.lstrip("0123456789"))
    if digits:
        return "az" if word[0] == "5" or (word[0] == "1" and digits % 3 == 1) else "a"
    return "az" if word[:1] in tuple("aáeéiíoóöőuúüű") else "a"


def hungarian_numeral(digit: str) -> str:
    """What a card is called after its number. The ending follows the vowels of the spoken digit.

    >>> [hungarian_numeral(digit) for digit in "3567"]
    ['3-as', '5-ös', '6-os', '7-es']
    """
    return f"{digit}-{('s', 'es', 'es', 'as', 'es', 'ös', 'os', 'es', 'as', 'es')[int(digit)]}"


class _Value(NamedTuple):
    """What fills a gap in a template."""

    value: Phrase | str | int
    language: str
    names: Names

    def __format__(self, spec: str) -> str:
        value, language, names = self
        if spec.lower() in ("a", "who") and isinstance(value, Phrase) and _LIST.fullmatch(value.template):
            # Each item of a list takes an article of its own.
            specs = [spec, *[spec.lower()] * (len(value.values) - 1)]
            items = (
                (key, format(_Value(item, language, names), each))
                for (key, item), each in zip(value.values, specs, strict=True)
            )
            return _text(value._replace(values=tuple(items)), language, names)
        word = _text(value, language, names) if isinstance(value, Phrase) else str(value)
        if spec == "es":
            return hungarian_numeral(word)
        if spec in ("who", "Who"):
            # "a 2. játékos" takes an article, and "Dél" or a player's own name does not.
            numbered = word[:1].isdigit() and word[1:3] == ". "
            spec = {"who": "a", "Who": "A"}[spec] if numbered else ""
        word = f"{hungarian_article(word)} {word}" if spec in ("a", "A") else word
        return word[:1].upper() + word[1:] if spec in ("cap", "A") else word


@lru_cache(maxsize=4096)
def _text(phrase: Phrase, language: str, names: Names) -> str:
    for seat, name in names:
        if seat == phrase:
            return name
    if phrase.template == _OWN_WORDS:
        return str(dict(phrase.values)[language])
    template = phrase.template and catalogue(language).gettext(phrase.template)
    return template.format_map({key: _Value(value, language, names) for key, value in phrase.values})
