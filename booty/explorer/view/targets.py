"""The verdicts on all of a mover's cards, worked out ahead so that the front end never has to ask."""

from collections.abc import Callable, Iterable

from booty.core.art import Box, outline
from booty.core.i18n import say
from booty.core.state import GameState
from booty.core.types import GameMove, JsonObject
from booty.core.verdict import Verdict
from booty.explorer.setup.any_card import is_undecided
from booty.explorer.view.board import ALERT, Board
from booty.explorer.view.markup import HtmlBuilder, placed
from booty.explorer.view.notes import Note, on_verdict


def preview(board: Board, state: GameState, verdict: Verdict) -> str:
    """SVG of what a move would do, or of where it is refused."""
    if verdict.legal:
        return board.ghost(state, verdict.move) + board.marks(state, verdict)
    box = state.game.move_box(verdict.move)
    return outline(box, ALERT) if box else ""


class VerdictTable:
    """Most of a turn's verdicts repeat, so targets point into one table of distinct notes."""

    def __init__(
        self,
        html: HtmlBuilder,
        board: Board,
        state: GameState,
        explain: Callable[[GameMove], Verdict],
        frame: Box,
    ) -> None:
        self.html, self.board, self.state, self.explain, self.frame = html, board, state, explain, frame
        self.notes: dict[Note, int] = {}
        self.places: dict[object, int] = {}
        self.buttons: list[JsonObject] = []

    def to_json(self, cards: Iterable[str], opening: Iterable[GameMove]) -> JsonObject:
        content = {
            "cards": {card: self._card(card) for card in dict.fromkeys(cards)},
            "opening": [self._verdict(self.explain(move)) for move in opening],
        }
        return content | {"places": self.buttons, "notes": [note.render(self.html) for note in self.notes]}

    def _note(self, note: Note) -> int:
        return self.notes.setdefault(note, len(self.notes))

    def _verdict(self, verdict: Verdict) -> JsonObject:
        return {
            "move": str(verdict.move),
            "legal": verdict.legal,
            "note": self._note(on_verdict(verdict)),
            "preview": preview(self.board, self.state, verdict),
        } | ({"undecided": True} if is_undecided(verdict) else {})

    def _card(self, card: str) -> JsonObject:
        targets, refusals = [], []
        for target in self.board.targets(self.state, card):
            verdict = self.explain(target.move)
            look = target[1:]
            if look not in self.places:
                self.places[look] = len(self.buttons)
                self.buttons.append(
                    {
                        "style": placed(target.box, self.frame),
                        "name": self.html.text(target.name),
                        "face": self.html.join(target.face),
                        "kind": target.kind,
                    }
                    | ({"turned": True} if target.is_turned else {})
                )
            targets.append(
                self._verdict(verdict) | {"place": self.places[look], "badges": self.board.badges(verdict)}
            )
            if not verdict.legal:
                refusals.append(verdict)
        name = self.state.game.card_name(card)
        if len(refusals) < len(targets):
            lines = (say("Choose a lit place for {card}, or a crossed one to see why not.", card=name),)
            marked = any(target["badges"] for target in targets)
            note = Note((*lines, self.board.legend()) if marked else lines)
        elif len({verdict.phrase for verdict in refusals}) == 1:
            note = on_verdict(refusals[0])
        else:
            stuck = say("There is no place for {card}. Choose a crossed one to see why not.", card=name)
            note = Note((stuck,), "no")
        return {"targets": targets, "note": self._note(note)}
