"""The rules that a reader has edited on the site: the boards that follow them, and what they change.

The edits come from the page's Code folds or from that browser's own storage, and from nowhere else.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from booty.analysis.trial import try_out
from booty.content.book import book_of
from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.notation import game_named_in
from booty.core.subclasses import cause_of, subclass, unused_methods
from booty.explorer import hosting
from booty.explorer.explorer import Explorer, Message
from booty.explorer.markup import Html, HtmlBuilder
from booty.explorer.notes import Note
from booty.explorer.rejudging import difference, setup_under
from booty.formats.edits import BrokenEdit, Edit, EditedFile, edited_file
from booty.formats.rules_file import class_in
from booty.formats.variant import AS_DESIGNED, Agreement
from booty.games import game_called

if TYPE_CHECKING:
    from booty.explorer.workbench import Workbench

# What the browser stores of one game: {"game": its name, "edits": {rule id: {"original": …, "text": …}}}.
Stored = dict[str, Any]
_HEADS = say("Before"), say("Now")
_VERDICTS = {"yes": say("allowed"), "no": say("not allowed")}


def _site() -> Agreement:
    return hosting.site_agreement() if hosting.AGREEMENT.exists() else AS_DESIGNED


def _edited(stored: Stored, *, is_old: bool = False) -> tuple[EditedFile | None, Any]:
    """The file that the edits make, and the site's rules with them."""
    game = game_called(stored["game"]).name
    rules = _site().rules()[game]
    edits = {rule_id: Edit(**edit) for rule_id, edit in stored["edits"].items()}
    if not (file := edited_file(edits, rules, _site().file_for(game))):
        return None, rules
    kind = class_in(file)
    if is_old:  # A stored game must open even if its edit has a method that would now be refused.
        kind = subclass(kind, dict.fromkeys(unused_methods(kind)))
    return file, kind.from_json(rules.to_json())


def _readable(several: list[Stored | None], *, are_old: bool = False) -> Iterator[Any]:
    for stored in filter(None, several):
        # A later edition may no longer have what an edit uses. The banner tells that.
        with suppress(Exception):
            yield _edited(stored, is_old=are_old)[1]


def _both(config: Message, edited: Any) -> tuple[Any, Any] | None:
    """A board's rules without the edit and with it, if it is a board that follows this edit."""
    setup, game = config["setup"], edited.game
    if game.name != (setup.get("game") or game_named_in(setup["position"])):
        return None
    old: Any = hosting.site_agreement().rules()[game.name] if config.get("house") else game.rules()
    # On a variant's site, some boards show the designer's rule, which the edit does not build on.
    follows = bool(old.variant()) == bool(_site().file_for(game.name))
    return (old, edited.from_json(old.to_json())) if follows else None


def open_edited(config_json: str) -> "Explorer | Workbench":
    """Opens a board under the edits `in_force`, if any. Games that were stored under `others` open too."""
    config = json.loads(config_json)
    board, in_force = config["board"], _readable([config["in_force"]])
    opened = None
    for old, new in filter(None, (_both(board, edited) for edited in in_force)):
        with suppress(BadInput):  # Its position cannot come about, and the page says so.
            setup = setup_under(board["setup"], old, new)
            opened = hosting.opened(setup, board["language"], board["book_url"], {new.game.name: new})
    opened = opened or hosting.open_explorer(json.dumps(board))
    if isinstance(opened, Explorer) and board["setup"].get("page"):
        model = opened.model
        # Or the next game would take after a resumed one, whose edit is no longer in force.
        model.house = {model.game.name: model.known_rules[0], **model.house}
        model.known_rules += _readable(config["others"], are_old=True)
    return opened


class Rejudge:
    """Tries one game's edits, and judges a page's examples again. It keeps nothing between two events."""

    def __init__(self, language: str) -> None:
        self.html = HtmlBuilder(language)

    def answer(self, event_json: str) -> Iterator[str]:
        event = json.loads(event_json)
        try:
            answer = self._judged(event)
        except BrokenEdit as error:
            rule, line = error.place
            answer = {"fault": self.html.text(error.phrase), "rule": rule.id, "line": line}
        except BaseException as error:
            # A reader may raise anything.
            cause = error.phrase if isinstance(error, BadInput) else cause_of(error)
            answer = {"fault": self.html.text(say("The game cannot be played so: {cause}", cause=cause))}
        yield json.dumps(answer)

    def _judged(self, event: Message) -> Message:
        file, rules = _edited(event)
        if not file:
            return {"wording": {}, "marks": []}
        if event.get("isNew"):
            try_out(rules)
        marks = [self._mark(example, rules) for example in event["examples"]]
        changed = {place.rule.id for place in file.places.values()}
        wording = {
            name: list(map(self.html.text, rules.rulebook()[name].changes)) for name in sorted(changed)
        }
        names = {"name": file.name, "className": file.class_name}
        return names | {"source": file.source, "wording": wording, "marks": marks}

    def _mark(self, example: Message, edited: Any) -> Html | None:
        """Old beside new, for a board or a table that the edit changes."""
        html = self.html
        if "table" in example:
            sides = self._table(example["table"], edited)
        else:
            both = _both(example, edited)
            told = both and difference(example["setup"], *both)
            sides = [self._note(head, note) for head, note in zip(_HEADS, told, strict=True)] if told else []
        return html.tag("div.rejudged", sides) if sides else None

    def _note(self, head: object, note: Note) -> Html:
        html, verdict = self.html, _VERDICTS.get(note.tone)
        title = html.tag("b", head, verdict and (": ", verdict))
        return html.tag("div", title, (html.tag("p", line) for line in note.lines), data_tone=note.tone)

    def _table(self, number: int, edited: Any) -> list[Html]:
        """The book's own table follows it."""
        table = book_of(edited.game).tables[number]
        if (rows := table.worked_out(edited)) == table.rows:
            return []
        return [self.html.tag("div", self.html.table(_HEADS[1], table.heads, rows))]
