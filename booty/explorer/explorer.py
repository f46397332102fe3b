"""The explorer itself: events in, messages for the front end out, in a kernel and in Pyodide alike."""

import json
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from booty.core.errors import BadInput
from booty.core.game import GameState, Setup, Variant
from booty.core.i18n import catalogue, read_language, say
from booty.explorer import notes
from booty.explorer.actions import ACTIONS
from booty.explorer.actions.edit import MODES
from booty.explorer.actions.import_export import link_to
from booty.explorer.move_tree import MoveTree
from booty.explorer.notes import Note
from booty.explorer.screens import edit, play
from booty.explorer.screens.stage import Screen, status
from booty.explorer.session import Session
from booty.explorer.state import Event, ExplorerState, Feedback
from booty.explorer.targets import VerdictTable
from booty.formats.record import read_record
from booty.games import parse

Message = dict[str, Any]


class Explorer:
    """`rules` is needed only for a setup whose position names a variant."""

    def __init__(
        self, setup: Setup, language: str = "en", book_url: str | None = None, rules: Variant = None
    ) -> None:
        self._start = partial(_initial_state, setup, read_language(language), book_url, rules)
        self.model = self._start()
        self._screen = self._draw()
        self._stored = self._to_store()

    def load(self, state: GameState) -> None:
        """Shows a state. One that continues from the present start joins the lines already tried."""
        model = self.model
        model.feedback = Feedback()
        if state.start == model.state.start:
            model.session.tree.follow(state)
            model.mode, model.editor, model.hint = "play", None, None
        else:
            model.begin(model.session.with_game(state))
        self._screen = self._draw()

    def handle(self, event: Message) -> None:
        """Carries out one event. Whatever goes wrong becomes the status line, and the explorer goes on."""
        model = self.model
        model.feedback = Feedback()
        try:
            if event["do"] == "reset":
                self.model = self._start()
            else:
                ACTIONS[event["do"]](model, Event(event.get("value"), event.get("text", "")))
            self._screen = self._draw()
        except BadInput as error:
            self._recover(Note((error.phrase,), "no"))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}" if model.hands_open else type(error).__name__
            self._recover(Note((say("Something went wrong in the explorer ({cause}).", cause=cause),), "no"))

    def _recover(self, note: Note) -> None:
        self.model.feedback = Feedback(note)
        try:
            self._screen = self._draw()
        except Exception:
            # Only a draft can be beyond drawing; a state has passed the validator.
            self.model.editor, self.model.mode = None, "play"
            self._screen = self._draw()

    def _draw(self) -> Screen:
        model, html = self.model, self.model.html
        if model.mode == "scores":
            tools = html.row(
                html.button(say("Clear the scores"), "score", ["clear", None]),
                model.earlier_scores
                and html.button(say("Bring back the previous scores"), "score", ["bring-back", None]),
            )
            screen = Screen(
                html.join(
                    html.tag("div.bx-columns", model.score_sheet.render(html)),
                    status(html, model.feedback.note),
                    tools,
                )
            )
        elif model.editor:
            screen = (edit.try_any_card if model.mode == "try" else edit.set_up)(model, model.editor)
        else:
            screen = play.screen(model)
        tabs = not model.small and html.choices(say("Parts of the explorer"), "mode", MODES, model.mode)
        return screen._replace(
            html=html.tag("div.bx-screen", tabs, screen.html, data_game=model.game.name, data_mode=model.mode)
        )

    def view(self) -> Message:
        """What to show. It comes before the verdicts, so that a move is on screen at once."""
        model, feedback = self.model, self.model.feedback
        return {
            "type": "view",
            "html": self._screen.html,
            "pick": feedback.pick,
            "show": str(feedback.show or ""),
            "speaks": feedback.note is not None,
            "plays": model.mode == "play",
            "next": {"do": "bot", "value": model.session.tree.here.number} if model.bot_is_due else None,
        }

    def verdicts(self) -> Message:
        """The verdict on each of the mover's cards at each place."""
        screen = self._screen
        if not (screen.judged and screen.picture):
            return {"type": "verdicts", "cards": {}, "opening": [], "places": [], "notes": []}
        table = VerdictTable(self.model.html, self.model.ui.board, screen.judged, screen.picture.box)
        return {"type": "verdicts", **table.to_json(screen.cards, screen.opening)}

    def export(self) -> Message | None:
        parcel = self.model.feedback.export
        return {"type": "export", **parcel} if parcel else None

    def _to_store(self) -> Message:
        model, kept = self.model, dict[str, Any]()
        if model.setup.get("page"):
            try:
                kept |= {"link": link_to(model), "hidden": not model.hands_open}
            except BadInput as error:
                kept["warning"] = model.html.text(error.phrase)
        if model.setup.get("page") or model.setup.get("scores"):
            kept["scores"] = [model.game.name, model.score_sheet.stored()]
        return kept

    def answer(self, event_json: str) -> Iterator[str]:
        """The site's whole exchange for one event."""
        event = json.loads(event_json)
        self.handle(event)
        yield json.dumps(self.view())
        if export := self.export():
            yield json.dumps(export | {"to": event.get("from")})
        # Only what changed is stored, so a damaged link or sheet is never written over unasked.
        before, self._stored = self._stored, self._to_store()
        if changed := {key: value for key, value in self._stored.items() if before.get(key) != value}:
            yield json.dumps({"type": "keep", **changed, "hidden": self._stored.get("hidden")})
        yield json.dumps(self.verdicts())


def _initial_state(setup: Setup, language: str, book_url: str | None, rules: Variant) -> ExplorerState:
    if "record" in setup:
        session = Session.from_record(read_record(setup["record"]))
        session.tree.go_to(session.tree.steps[0])
        for step in session.tree.steps:
            step.comment = step.comment and catalogue(language).gettext(step.comment)
    else:
        session = Session(MoveTree(parse(setup["position"], rules=rules)))
        for move in setup.get("moves", ()):
            session.tree.play(move)
    session.view_as(setup.get("viewer", session.viewer))
    model = ExplorerState(session, setup, language, book_url, Random(setup.get("seed")))
    if "task" in setup:
        model.task = model.game.part("book").BOOK.tasks[setup["task"]]
    if setup.get("scores"):
        model.mode = "scores"
    if setup.get("show"):
        verdict = model.state.explain(setup["show"])
        in_hand = model.state.turn is not None and verdict.move.card in model.state.hand(model.state.turn)
        model.feedback = Feedback(
            notes.on_verdict(verdict), verdict.move.card if in_hand else "", verdict.move
        )
        if choice := model.ui.board.opening_choice(verdict.move):
            model.opening_choice, model.feedback.pick = choice, ""
    return model
