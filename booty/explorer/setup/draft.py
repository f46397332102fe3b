"""A set-up: a position being put together, and the card being tried on it."""

from __future__ import annotations

from dataclasses import dataclass, field

from booty.core.i18n import say
from booty.core.input import limits, notation
from booty.core.input.parsing import pick, whole_number
from booty.core.input.validation import Inspection
from booty.core.rulebook import RULES_VERSION, GameRules
from booty.core.types import GameMove, JsonObject
from booty.explorer.game_ui import ui_of
from booty.explorer.item import Item
from booty.explorer.play.seating import Seating
from booty.explorer.play.session import Session
from booty.explorer.play.sight import sight
from booty.explorer.setup.editor import UNKNOWN, Editor
from booty.formats.link import packed


@dataclass(eq=False)
class Draft(Item):
    kind = "set-up"

    editor: Editor
    seating: Seating = field(default_factory=Seating)
    # The id of the game on the shelf that it was taken from.
    origin: str = ""
    # Whether cards are being tried on it, and the move that was last asked about.
    trying: bool = False
    asked: GameMove | None = None
    # The editor before each change, for Undo.
    earlier: tuple[Editor, ...] = ()

    @classmethod
    def of(cls, session: Session, origin: str = "") -> Draft:
        """A game's position, with its hidden cards face down."""
        editor = ui_of(session.game).editor(session.state).showing(sight(session).position)
        return cls(editor, session.seating.at(session.state.seats), origin)

    @property
    def rules(self) -> GameRules:
        return self.editor.draft.rules

    @property
    def is_public(self) -> bool:
        return self.to_json() == self.shared()

    def stored(self) -> str:
        return packed(self.to_json())

    def shared(self) -> JsonObject:
        """What a link holds. Of the face-down cards, that is only how many there are."""
        editor = self.editor
        content = {
            "rules": RULES_VERSION,
            "draft": self.game.spelled(editor.draft),
            "down": {place: [UNKNOWN] * len(cards) for place, cards in editor.face_down.items()},
            "try": self.trying and [editor.tried, str(self.asked or "")],
        }
        seating = self.seating.at(editor.draft.seats)
        return {key: value for key, value in content.items() if value} | seating.to_json()

    def to_json(self) -> JsonObject:
        down = {place: list(cards) for place, cards in self.editor.face_down.items()}
        return self.shared() | {key: value for key, value in (("down", down), ("from", self.origin)) if value}

    @classmethod
    def from_json(cls, content: JsonObject, rules: GameRules) -> Draft:
        editor = editor_for(content["draft"], rules)
        for place, cards in content.get("down", {}).items():
            editor.cards_at(place)
            whole_number(len(cards), 0, limits.COUNT)
            editor.face_down[place] = tuple(map(str, cards))
        # In a link that holds a game too, the seating is that game's.
        seating = Seating() if "start" in content else Seating.from_json(content, editor.draft.seats)
        draft = cls(editor, seating, str(content.get("from", "")), "try" in content)
        card, move = content.get("try", ("", ""))
        editor.tried = card and pick(card, editor.cards_to_try(), say("an unused card"))
        draft.asked = draft.game.read_move(move) if card and move else None
        return draft


def editor_for(line: str, rules: GameRules) -> Editor:
    """As much of a one-line position as can be read, possible or not."""
    game = rules.game
    options, given = notation.read_line(line, game.name, game.clauses)
    return ui_of(game).editor(game.read(Inspection(), given, rules.with_options(options)))
