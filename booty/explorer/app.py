"""The explorer itself: events in, messages for the front end out, in a kernel and in Pyodide alike."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from random import Random

from booty.content.book import book_of
from booty.core.errors import BadInput
from booty.core.game import Variant
from booty.core.i18n import catalogue, read_language, say
from booty.core.input import limits
from booty.core.input.notation import game_named_in
from booty.core.presentation import PRESENTED
from booty.core.state import GameState, Setup
from booty.core.types import JsonObject
from booty.explorer import menu
from booty.explorer.actions import ACTIONS
from booty.explorer.lessons import hints
from booty.explorer.play import screen as play
from booty.explorer.play.actions import show_move
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.seating import OPEN, read_viewer
from booty.explorer.play.session import Session
from booty.explorer.scores import screen as scores
from booty.explorer.scores.sheet import ScoreSheet
from booty.explorer.setup import screen as edit
from booty.explorer.setup.draft import Draft
from booty.explorer.shelf.actions import ITEM_PREFIX, TRY
from booty.explorer.state import Event, ExplorerState, Feedback, Outdated, SiteRules
from booty.explorer.view.notes import Note
from booty.explorer.view.stage import Screen
from booty.explorer.view.targets import VerdictTable
from booty.formats.record import read_record
from booty.games import game_called, parse, under_any

Message = JsonObject


class Explorer:
    """`rules` is needed only for a position that names a variant. `site_rules` has a site's own rules."""

    def __init__(
        self,
        setup: Setup,
        language: str = "en",
        book_url: str | None = None,
        rules: Variant = None,
        site_rules: SiteRules | None = None,
    ) -> None:
        self._start = partial(
            _initial_state, setup, read_language(language), book_url, rules, site_rules or {}
        )
        self.model = self._start()
        self._screen = self._draw()

    def load(self, state: GameState) -> None:
        """Shows a state. One that continues from the present start joins the lines already tried."""
        model, last = self.model, self.model.last_game
        model.feedback = Feedback()
        if type(state.rules) not in map(type, model.known_rules):
            model.known_rules.append(state.rules)
        if last and last is model.item and state.start == last.state.start:
            last.tree.follow(state)
            model.page = ""
        else:
            model.begin(last.with_game(state) if last else Session(MoveTree(state)))
        model.save()
        self._screen = self._draw()

    def handle(self, event: Message) -> bool:
        """Carries out one event, and says whether it worked. Whatever goes wrong becomes the status line."""
        model = self.model
        model.feedback, model.watching = Feedback(), model.watching and event["do"] == "sync"
        try:
            with suppress(Outdated):
                if event["do"] == "reset" and not model.setup.get("page"):
                    self.model = self._start()
                elif event["do"] == "sync":
                    model.follow_other_tabs()
                else:
                    ACTIONS[event["do"]](model, Event(event.get("value"), event.get("text", "")))
            model.save()
            self._screen = self._draw()
            return True
        except BadInput as error:
            self._recover(Note((error.phrase,), "no"))
        except Exception as error:
            # The exception is not quoted, as its text might name a hidden card.
            cause = (
                f"{type(error).__name__}: {error}"
                if model.item and model.item.is_public
                else type(error).__name__
            )
            self._recover(Note((say("Something went wrong in the explorer ({cause}).", cause=cause),), "no"))
        return False

    def _recover(self, note: Note) -> None:
        self.model.feedback = Feedback(note)
        try:
            self.model.save()
            self._screen = self._draw()
        except Exception:
            # What cannot be drawn is still on the shelf, and can be exported from there.
            self.model.item, self.model.entry, self.model.page = None, None, "new"
            self._screen = self._draw()

    @property
    def mode(self) -> str:
        item = self.model.item
        if isinstance(item, Draft):
            return "try" if item.trying else "edit"
        return "scores" if isinstance(item, ScoreSheet) else "play"

    def _draw(self) -> Screen:
        model, html = self.model, self.model.html
        if model.page not in menu.pages_for(model.item):  # Another tab may have changed the game under it.
            model.page = ""
        if model.page:
            screen = menu.screen(model)
        elif isinstance(model.item, ScoreSheet):
            screen = scores.screen(model, model.item)
        else:
            screen = {"play": play.screen, "edit": edit.set_up, "try": edit.try_any_card}[self.mode](model)
        # The warning that the front end shows while storage is full or refused.
        unsaved = model.setup.get("page") and html.tag(
            "div.bx-unsaved",
            html.tag("p", say("Not saved: this browser's storage is full or switched off.")),
            html.button(say("Export all"), "export"),
            role="alert",
        )
        marks = {"data_game": model.game.name, "data_mode": self.mode, "data_page": model.page or None}
        # For the site's banner, which names the edit that this game is played under.
        marks["data_variant"] = (model.usual_rules if model.page == "new" else model.rules).variant()
        return screen._replace(html=html.tag("div.bx-screen", unsaved, screen.html, **marks))

    def view(self, event: Message | None = None) -> Message:
        """What to show. It comes before the verdicts, so that a move is on screen at once."""
        model, feedback = self.model, self.model.feedback
        return {
            "type": "view",
            "html": self._screen.html,
            "answers": (event or {}).get("from"),
            "fresh": feedback.new_item,
            "pick": feedback.pick,
            "show": str(feedback.show or ""),
            "speaks": feedback.note is not None,
            "flights": [flight.to_json() for flight in self._screen.flights],
            "plays": self.mode == "play",
            "solved": model.task_status == "done",
            "next": self._next(),
        }

    def _next(self) -> Message | None:
        """The event that the front end is to send by itself."""
        model = self.model
        if model.bot_is_due:
            return {"do": "bot", "value": model.session.tree.here.number}
        return {"do": "work", "unasked": True} if model.is_working else None

    def verdicts(self) -> Message:
        """The verdict on each of the mover's cards at each place."""
        screen, model = self._screen, self.model
        if not (screen.judged and screen.picture):
            return {"type": "verdicts", "cards": {}, "opening": [], "places": [], "notes": []}
        explain = screen.explain or screen.judged.explain
        table = VerdictTable(model.html, model.ui.board, screen.judged, explain, screen.picture.box)
        message = {"type": "verdicts", **table.to_json(screen.cards, screen.opening)}
        if model.task:
            message["hints"] = [
                hint._asdict() | {"label": model.html.text(hint.label), "note": hint.note.render(model.html)}
                for hint in hints(model.task, screen.judged)
            ]
        return message

    def export(self, event: Message) -> Message | None:
        parcel = self.model.feedback.export
        return {"type": "export", "answers": event.get("from"), **parcel} if parcel else None

    def address(self) -> Message:
        """What the address bar and the history entry should hold. `path` is given if that is another page."""
        model, item, entry = self.model, self.model.item, self.model.entry
        fragment, path, page = "", None, model.page
        if model.asked_of:  # It lies over its game as the menu does, and Back closes it.
            item, entry, page = model.last_game, model.asked_of, page or TRY
        if item and entry:
            shareable = item.is_public and len(entry.text) <= limits.LINK_CHARACTERS
            fragment = entry.text if shareable else ITEM_PREFIX + entry.id
        is_sheet = isinstance(item, ScoreSheet)
        if item and (item.game.name, is_sheet) != (model.setup.get("game"), bool(model.setup.get("scores"))):
            path = f"{model.book_url}docs/{item.game.name}/{'scores' if is_sheet else 'explorer'}.html"
        return {
            "type": "address",
            "fragment": fragment,
            "item": entry and entry.id,
            "page": page,
            "path": path,
        }

    def answer(self, event_json: str) -> Iterator[str]:
        """The site's whole exchange for one event. Storage and the address are never behind the screen."""
        event, shelf, entry = json.loads(event_json), self.model.shelf, self.model.entry
        if event["do"] == "sync":
            shelf.update(event["value"])
            # Redrawing after another tab's save would unpick the card that the reader has picked.
            if self.model.page != "shelf" and not (entry and entry.key in event["value"]):
                return
        worked = self.handle(event)
        if changes := shelf.changes:
            shelf.changes = []
            yield json.dumps({"type": "store", "changes": changes})
        if self.model.setup.get("page"):
            # An address that could not be opened is left as it is, to be copied or mended.
            failed = event["do"] == "visit" and not worked
            yield json.dumps(self.address() | {"after": event["do"], "failed": failed})
        yield json.dumps(self.view(event))
        if export := self.export(event):
            yield json.dumps(export)
        try:
            yield json.dumps(self.verdicts())
        except BadInput as error:  # A reader's own rule may fail on a move that nobody has tried yet.
            self._recover(Note((error.phrase,), "no"))
            self._screen = self._screen._replace(judged=None)
            yield from map(json.dumps, (self.view(event), self.verdicts()))


def _initial_state(
    setup: Setup, language: str, book_url: str | None, rules: Variant, site_rules: SiteRules
) -> ExplorerState:
    if "record" not in setup:
        rules = rules or site_rules.get(setup.get("game") or game_named_in(setup.get("position", "")))
    session = _session(setup, language, rules)
    known = session.rules if session else game_called(setup["game"]).own_rules(rules)
    model = ExplorerState(
        setup, [known], language, book_url, Random(setup.get("seed")), site_rules=site_rules
    )
    if not session:
        model.begin_blank(model.blank_sheet() if setup.get("scores") else None)
        return model
    model.begin(session)
    if "task" in setup:
        model.task = book_of(model.game).tasks[setup["task"]]
    if setup.get("show"):
        show_move(model, setup["show"])
    return model


def _session(setup: Setup, language: str, rules: Variant) -> Session | None:
    if "record" in setup:
        record = under_any(PRESENTED.rules.values(), lambda rules: read_record(setup["record"], rules=rules))
        session = Session.from_record(record)
        session.tree.go_to(session.tree.steps[0])
        for step in session.tree.steps:
            step.comment = step.comment and catalogue(language).gettext(step.comment)
    elif "position" in setup:
        session = Session(MoveTree(parse(setup["position"], rules=rules)))
        for move in setup.get("moves", ()):
            session.tree.play(move)
    else:
        return None
    session.seating.viewer = read_viewer(setup.get("viewer", OPEN), session.state.seats)
    return session
