"""Score keeping for people who play with real cards. Each game has its own kind."""

import json
from abc import abstractmethod
from typing import Any, Generic, Self

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.rulebook import RULES_VERSION, GameRules
from booty.core.types import JsonObject, RulesT, Seat
from booty.explorer.item import Item
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.explorer.view.notes import Note
from booty.formats.link import from_a_later_edition
from booty.formats.record import checked_name

SHEET_VERSION = 1


class ScoreSheet(Item, Generic[RulesT]):
    kind = "scores"
    # Whether the names and options stand above the scores, because they are needed to enter those.
    begins_with_players = False

    def __init__(self, rules: GameRules) -> None:
        self.names: dict[str, str] = {}

    def rename(self, seat: object, name: object) -> None:
        self.names[str(seat)] = checked_name(name).strip()

    def stored(self) -> str:
        head = {"sheet": SHEET_VERSION, "rules": RULES_VERSION, "names": self.names}
        variant = {"variant": self.rules.variant()} if self.rules.variant() else {}
        return json.dumps(head | variant | self.to_json())

    @classmethod
    def restored(cls, stored: str, rules: GameRules) -> Self:
        """`rules` is of the class that the sheet was kept under."""
        sheet = cls(rules)
        try:
            content = json.loads(stored)
            if content["sheet"] > SHEET_VERSION:
                raise from_a_later_edition()
            if "variant" in content:
                rules.with_options(f"variant={content['variant']}")
            for seat, name in content["names"].items():
                sheet.rename(seat, name)
            sheet.load(content)
        except BadInput:
            raise
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise BadInput(say("The scores stored in this browser are damaged.")) from None
        return sheet

    def emptied(self) -> Self:
        """A sheet for the same people under the same rules, with no scores."""
        sheet = self.restored(self.stored(), self.rules)
        sheet.clear()
        return sheet

    @property
    @abstractmethod
    def seats(self) -> tuple[Seat, ...]: ...

    @abstractmethod
    def to_json(self) -> JsonObject: ...

    @abstractmethod
    def load(self, content: JsonObject) -> None: ...

    @abstractmethod
    def clear(self) -> None: ...

    @abstractmethod
    def change(self, what: str, value: Any) -> Note | None:
        """Carries out a tap, and may have something to say about it."""

    @abstractmethod
    def switch_to(self, rules: RulesT) -> None: ...

    @abstractmethod
    def options(self) -> list[str]:
        """The names of the rule options that bear on the scores."""

    @abstractmethod
    def verdict(self) -> Note:
        """Who has won, or what to enter next. Its first line stands for the sheet on the shelf."""

    @abstractmethod
    def render(self, html: HtmlBuilder) -> tuple[Html, Html]:
        """What is tapped, and what follows from it."""
