"""Score keeping for people who play with real cards. Each game has its own kind."""

import json
from abc import ABC, abstractmethod
from typing import Any

from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.rulebook import RULES_VERSION
from booty.explorer.markup import Html, HtmlBuilder
from booty.formats.link import from_a_later_edition
from booty.formats.record import checked_name

SHEET_VERSION = 1


class ScoreSheet(ABC):
    def __init__(self) -> None:
        self.names: dict[str, str] = {}

    def rename(self, seat: object, name: object) -> None:
        self.names[str(seat)] = checked_name(name).strip()

    def stored(self) -> str:
        head = {"sheet": SHEET_VERSION, "rules": RULES_VERSION, "names": self.names}
        return json.dumps(head | self.to_json())

    def restore(self, stored: str) -> None:
        try:
            content = json.loads(stored)
            if content["sheet"] > SHEET_VERSION:
                raise from_a_later_edition()
            for seat, name in content["names"].items():
                self.rename(seat, name)
            self.load(content)
        except BadInput:
            raise
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise BadInput(say("The scores stored in this browser are damaged.")) from None

    @abstractmethod
    def to_json(self) -> dict[str, Any]: ...

    @abstractmethod
    def load(self, content: dict[str, Any]) -> None: ...

    @abstractmethod
    def change(self, what: str, value: Any, text: str) -> None: ...

    @abstractmethod
    def render(self, html: HtmlBuilder) -> Html: ...
