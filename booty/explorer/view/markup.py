"""Writes the explorer's HTML in one language. Whatever is not `Html` is escaped, so text stays text."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from booty.core.art import Box, Face, Picture
from booty.core.game import Game
from booty.core.i18n import Names, Phrase, listed, say
from booty.core.input import limits
from booty.core.kinds import KIND_NAMES
from booty.core.rulebook import GameRules, Statement
from booty.core.types import Seat

_VOID = ("input",)


class Html(str):
    __slots__ = ()


class HtmlBuilder(NamedTuple):
    language: str = "en"
    names: Names = ()
    # From the page to the rulebook's root. None in a notebook, where there is no rulebook to link to.
    book_url: str | None = None
    rules: type[GameRules] = GameRules

    def naming(self, game: Game, seats: Iterable[Seat], names: Mapping[str, str]) -> "HtmlBuilder":
        """Players who have the same name get their seats after it."""
        given = {game.seat_name(seat): name for seat in seats if (name := names.get(str(seat)))}
        uses = Counter(given.values())
        distinct = (
            (seat, name if uses[name] == 1 else f"{name} ({seat.text(self.language)})")
            for seat, name in given.items()
        )
        return self._replace(names=tuple(distinct))

    def text(self, words: object) -> str:
        return words.text(self.language, self.names) if isinstance(words, Phrase) else str(words)

    def join(self, *children: object) -> Html:
        """Phrases, text and markup, and any iterables of them. None and False leave no trace."""
        parts = []
        for child in children:
            if isinstance(child, Html):
                parts.append(str(child))
            elif isinstance(child, Phrase | str) or type(child) is int:
                parts.append(escape(self.text(child)))
            elif isinstance(child, Face):
                parts.append(child.svg())
            elif isinstance(child, Iterable):
                parts.append(self.join(*child))
        return Html("".join(parts))

    def tag(self, element: str, /, *children: object, **attributes: object) -> Html:
        """An element, named like `div.bx-hand`. `aria_label=` writes `aria-label`."""
        name, *classes = element.split(".")
        opening = f'<{name} class="{" ".join(classes)}"' if classes else f"<{name}"
        for key, value in attributes.items():
            if isinstance(value, bool) and key.startswith("aria"):
                value = str(value).lower()
            if value is not None and value is not False:
                opening += f' {key.replace("_", "-")}="{"" if value is True else escape(self.text(value))}"'
        return Html(f"{opening}>" if name in _VOID else f"{opening}>{self.join(*children)}</{name}>")

    def button(self, label: object, do: str, value: object = None, kind: str = "", **more: object) -> Html:
        """A button that sends Python the event `do`."""
        return self.tag(f"button.bx-button{kind}", label, type="button", **_event(do, value), **more)

    def piece(self, face: Face, name: Phrase, do: str, value: object, **more: object) -> Html:
        """A button that looks like a card or a marker."""
        return self.tag(
            "button.bx-piece", face, type="button", aria_label=name, title=name, **_event(do, value), **more
        )

    def choices(self, label: Phrase, do: str, options: Mapping[Any, object], chosen: object) -> Html:
        """A row of buttons, one of them pressed."""
        buttons = (
            self.button(name, do, value, aria_pressed=value == chosen) for value, name in options.items()
        )
        return self.tag("div.bx-choices", buttons, role="group", aria_label=label)

    def select(
        self, label: Phrase, do: str, value: object, options: Mapping[str, object], chosen: str
    ) -> Html:
        entries = (
            self.tag("option", name, value=key, selected=key == chosen) for key, name in options.items()
        )
        return self.tag(
            "label.bx-field", self.tag("span", label), self.tag("select", entries, **_event(do, value))
        )

    def input(self, label: Phrase, do: str, value: object, text: str, **more: object) -> Html:
        box = self.tag("input", type="text", value=text, autocomplete="off", **_event(do, value), **more)
        return self.tag("label.bx-field", self.tag("span", label), box)

    def name_box(self, seat: Phrase, do: str, value: object, name: str) -> Html:
        """It sends each keystroke, so that nothing typed waits for the reader to leave the box."""
        label = say("Name of {seat}", seat=seat)
        more = {"placeholder": seat, "maxlength": limits.NAME_CHARACTERS, "data_live": True}
        return self._replace(names=()).input(label, do, value, name, **more)

    def group(self, title: Phrase, *children: object) -> Html:
        return self.tag("div.bx-field", self.tag("span", title), children)

    def cards(self, game: Game, cards: Iterable[str]) -> Html:
        """Small cards to look at."""
        faces = [
            self.tag("span.bx-mini", game.card_face(c), role="img", aria_label=game.card_name(c))
            for c in cards
        ]
        return self.tag("div.bx-cards", faces) if faces else Html()

    def ranking(self, heads: Iterable[object], rows: Iterable[tuple[bool, Iterable[object]]]) -> Html:
        """A result. Each row says whether its player has won."""
        starred = ((self.tag("span", first, data_won=won), *rest) for won, (first, *rest) in rows)
        return self.tag("div.bx-ranking", self.table(say("Result"), heads, starred), data_key="ranking")

    def table(self, caption: Phrase, heads: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
        head = self.tag("tr", (self.tag("th", name, scope="col") for name in heads))
        body = (
            self.tag("tr", self.tag("th", first, scope="row"), (self.tag("td", cell) for cell in rest))
            for first, *rest in rows
        )
        parts = self.tag("caption", caption), self.tag("thead", head), self.tag("tbody", body)
        return self.tag("table.bx-table", parts)

    def row(self, *children: object) -> Html:
        return self.tag("div.bx-row", children)

    def panel(self, key: str, title: Phrase, *children: object, open: bool = False) -> Html:
        body = self.tag("div.bx-panel-body", children)
        return self.tag("details.bx-panel", self.tag("summary", title), body, data_key=key, open=open)

    def picture(self, picture: Picture) -> Html:
        named = listed([self.text(picture.description)])
        return Html(picture._replace(description=named).svg(self.language))

    def rule(self, rule_id: str) -> Html:
        """A link to a rule. In a notebook, and for a house rule, it unfolds into the rule's wording."""
        rule = self.rules.rulebook()[rule_id]
        if self.book_url is not None and not rule.changes:
            page = f"{self.book_url}docs/{rule_id.partition('.')[0]}/rules.html"
            return self.tag("a.bx-rule", rule.title, href=f"{page}#{rule.anchor}")
        return _unfolding(self, rule_id, rule.title, rule.wording)


@lru_cache(maxsize=64)
def _unfolding(html: HtmlBuilder, rule_id: str, title: Phrase, wording: tuple[Statement, ...]) -> Html:
    """A turn's verdicts cite the same few rules hundreds of times."""
    paragraphs = (
        html.tag("p", kind != "designer" and html.tag("b", KIND_NAMES[kind], ": "), phrase)
        for kind, phrase, _ in wording
    )
    return html.tag("details.bx-rule", html.tag("summary", title), paragraphs, data_key=rule_id)


def _event(do: str, value: object) -> dict[str, object]:
    return {"data_do": do, "data_value": None if value is None else json.dumps(value)}


def placed(box: Box, frame: Box) -> str:
    """The style that lays an element over a part of a picture."""
    left, top = (box.x - frame.x) / frame.width, (box.y - frame.y) / frame.height
    width, height = box.width / frame.width, box.height / frame.height
    return f"left:{left:.3%};top:{top:.3%};width:{width:.3%};height:{height:.3%}"
