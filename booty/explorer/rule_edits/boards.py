"""The rules that a reader has edited on the site: the boards that follow them, and what they change.

The edits come from the page's Code folds or from that browser's own storage, and from nowhere else.
"""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, TypedDict

from booty.analysis.finding import find_difference
from booty.analysis.found import difference_html
from booty.analysis.trial import try_out
from booty.content.book import book_of
from booty.core.errors import BadInput
from booty.core.i18n import say
from booty.core.input.notation import game_named_in
from booty.core.rulebook import GameRules
from booty.core.subclasses import cause_of, subclass, unused_methods
from booty.explorer import static_page
from booty.explorer.app import Explorer, Message
from booty.explorer.rule_edits.differences import difference, setup_under
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.explorer.view.notes import Note
from booty.formats.edition import AS_DESIGNED, Edition
from booty.formats.edits import BrokenEdit, Edit, edited_file, idle_files, refuse_deletions
from booty.formats.rules_file import RulesFile, class_in, module_of
from booty.games import game_called

if TYPE_CHECKING:
    from booty.explorer.workbench.app import Workbench


class Stored(TypedDict):
    """What the browser keeps of one game's edits, with the file that they made."""

    game: str
    edits: dict[str, dict[str, str]]
    name: str
    className: str
    source: str


_SEARCH_SECONDS = 5
_HEADS = say("Before"), say("Now")
_VERDICTS = {"yes": say("allowed"), "no": say("not allowed")}


def _site() -> Edition:
    return static_page.site_edition() if static_page.EDITION_FILE.exists() else AS_DESIGNED


def _readable(several: list[Stored | None]) -> Iterator[GameRules]:
    """Loads each edit from its stored source file, so that its games go on as they began."""
    for stored in filter(None, several):
        # A damaged one is left out. If it is in force, the banner says so.
        with suppress(Exception):
            kind = class_in(RulesFile(stored["name"], stored["source"], stored["className"]))
            # Its games must open even if it has a method that a new edit could not have.
            kind = subclass(kind, dict.fromkeys(unused_methods(kind)))
            yield kind.from_json(_site().rules()[kind.game.name].to_json())


def _both(config: Message, edited: GameRules) -> tuple[GameRules, GameRules] | None:
    """A board's rules without the edit and with it, if it is a board that follows this edit."""
    setup, game = config["setup"], edited.game
    if game.name != (setup.get("game") or game_named_in(setup["position"])):
        return None
    old: GameRules = static_page.site_edition().rules()[game.name] if config.get("house") else game.rules()
    return old, edited.from_json(old.to_json())


def open_edited(config_json: str) -> "Explorer | Workbench":
    """Opens a board under the edits `in_force`, if any. Games that were stored under `others` open too."""
    config = json.loads(config_json)
    board, in_force = config["board"], _readable([config["in_force"]])
    opened = None
    for old, new in filter(None, (_both(board, edited) for edited in in_force)):
        with suppress(BadInput):  # The edit makes this board's position impossible, and the page says so.
            setup = setup_under(board["setup"], old, new)
            opened = static_page.opened(setup, board["language"], board["book_url"], {new.game.name: new})
    opened = opened or static_page.open_explorer(json.dumps(board))
    if isinstance(opened, Explorer) and board["setup"].get("page"):
        model = opened.model
        # Otherwise a new game would inherit the edit of a resumed one, which is no longer in force.
        model.site_rules = {model.game.name: model.known_rules[0], **model.site_rules}
        model.known_rules += _readable(config["others"])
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
        game = game_called(event["game"]).name
        rules, edits = _site().rules()[game], {name: Edit(**edit) for name, edit in event["edits"].items()}
        if is_new := event.get("isNew"):
            refuse_deletions(edits, rules)
            for idle in idle_files(edits, rules):
                module_of(idle)
        if not (file := edited_file(edits, rules, _site().file_for(game))):
            return {"wording": {}, "marks": []}
        # Not from the cache, so that each Run prints what the code prints.
        rules = class_in.__wrapped__(file).from_json(rules.to_json())
        if is_new:
            try_out(rules)
        marks = [self._mark(example, rules) for example in event["examples"]]
        changed = {place.rule.id for place in file.places.values()}
        wording = {
            name: list(map(self.html.text, rules.rulebook()[name].changes)) for name in sorted(changed)
        }
        names = {"name": file.name, "className": file.class_name}
        if is_new and marks and not any(marks):
            found = find_difference(_site().rules()[game], rules, seconds=_SEARCH_SECONDS)
            names["found"] = difference_html(found, self.html.language)
        return names | {"source": file.source, "wording": wording, "marks": marks}

    def _mark(self, example: Message, edited: GameRules) -> Html | None:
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

    def _table(self, number: int, edited: GameRules) -> list[Html]:
        """A table of examples, worked out under the edit. The page shows the book's own after it."""
        table = book_of(edited.game).tables[number]
        if (rows := table.worked_out(edited)) == table.rows:
            return []
        return [self.html.tag("div", self.html.table(_HEADS[1], table.heads, rows))]
