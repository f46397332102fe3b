"""The explorer itself: events in, messages for the front end out, in a kernel and in Pyodide alike."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

from booty.analysis.tasks import Task
from booty.core.catalogue import catalogue
from booty.core.errors import BadInput
from booty.core.game import GameState
from booty.core.text import pick
from booty.core.words import read_language, say
from booty.explorer import editing, keeping, notes, playing
from booty.explorer.desk import Desk, Event, Moment
from booty.explorer.lines import Lines
from booty.explorer.notes import Note
from booty.explorer.screens import edit, play
from booty.explorer.screens.stage import Screen, status
from booty.explorer.session import Session
from booty.explorer.targets import VerdictSheet
from booty.formats.record import read_record
from booty.games import parse

_ACTIONS = playing.ACTIONS | editing.ACTIONS | keeping.ACTIONS
Message = dict[str, Any]


def task_called(task_id: str) -> tuple[Task, bool]:
    """A lesson or a puzzle, and whether it is played with all hands open."""
    from booty.explorer.lessons import LESSONS

    if task_id in LESSONS:
        return LESSONS[task_id], False
    from booty.analysis.puzzles import PUZZLES

    return PUZZLES[pick(task_id, PUZZLES, say("a lesson or a puzzle"))], True


class Explorer:
    """Starts from a setup, as `booty.explorer.diagrams` makes them."""

    def __init__(self, setup: dict[str, Any], language: str = "en", book_url: str | None = None) -> None:
        self.desk = _desk_for(setup, read_language(language), book_url)
        self._screen = self._draw()
        self._kept = self._keepsakes()

    def load(self, state: GameState) -> None:
        """Shows a state. One that continues from the present start joins the lines already tried."""
        desk = self.desk
        desk.moment = Moment()
        if state.start == desk.state.start:
            desk.session.lines.follow(state)
            desk.mode, desk.editor, desk.hint = "play", None, None
        else:
            desk.begin(desk.session.with_game(state))
        self._screen = self._draw()

    def handle(self, event: Message) -> None:
        """Carries out one event. Whatever goes wrong becomes the status line, and the explorer goes on."""
        desk = self.desk
        desk.moment = Moment()
        try:
            if event["do"] == "reset":
                self.desk = _desk_for(desk.setup, desk.language, desk.book_url)
            else:
                _ACTIONS[event["do"]](desk, Event(event.get("value"), event.get("text", "")))
            self._screen = self._draw()
        except BadInput as error:
            self._recover(Note((error.phrase,), "no"))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}" if desk.hands_open else type(error).__name__
            self._recover(Note((say("Something went wrong in the explorer ({cause}).", cause=cause),), "no"))

    def _recover(self, note: Note) -> None:
        self.desk.moment = Moment(note)
        try:
            self._screen = self._draw()
        except Exception:
            # Only a draft can be beyond drawing; a state has passed the validator.
            self.desk.editor, self.desk.mode = None, "play"
            self._screen = self._draw()

    def _draw(self) -> Screen:
        desk, pen = self.desk, self.desk.pen
        if desk.mode == "scores":
            tools = pen.row(
                pen.button(say("Clear the scores"), "tally", ["clear", None]),
                desk.earlier_scores
                and pen.button(say("Bring back the previous scores"), "tally", ["bring-back", None]),
            )
            screen = Screen(
                pen.html(
                    pen.tag("div.bx-columns", desk.tally.html(pen)), status(pen, desk.moment.note), tools
                )
            )
        elif desk.editor:
            screen = (edit.try_any_card if desk.mode == "try" else edit.set_up)(desk, desk.editor)
        else:
            screen = play.screen(desk)
        tabs = not desk.small and pen.choices(say("Parts of the explorer"), "mode", editing.MODES, desk.mode)
        return screen._replace(
            html=pen.tag("div.bx-screen", tabs, screen.html, data_game=desk.game.name, data_mode=desk.mode)
        )

    def view(self) -> Message:
        """What to show. It comes before the verdicts, so that a move is on screen at once."""
        desk, moment = self.desk, self.desk.moment
        return {
            "type": "view",
            "html": self._screen.html,
            "pick": moment.pick,
            "show": str(moment.show or ""),
            "speaks": moment.note is not None,
            "plays": desk.mode == "play",
            "next": {"do": "bot", "value": desk.session.lines.here.number} if desk.bot_is_due else None,
        }

    def verdicts(self) -> Message:
        """The verdict on each of the mover's cards at each place."""
        screen = self._screen
        if not (screen.judged and screen.picture):
            return {"type": "verdicts", "cards": {}, "opening": [], "places": [], "notes": []}
        sheet = VerdictSheet(self.desk.pen, self.desk.kit.board, screen.judged, screen.picture.box)
        return {"type": "verdicts", **sheet.to_json(screen.cards, screen.opening)}

    def delivery(self) -> Message | None:
        parcel = self.desk.moment.delivery
        return {"type": "delivery", **parcel} if parcel else None

    def _keepsakes(self) -> Message:
        desk, kept = self.desk, dict[str, Any]()
        if desk.setup.get("page"):
            try:
                kept |= {"link": keeping.link_to(desk), "hidden": not desk.hands_open}
            except BadInput as error:
                kept["warning"] = desk.pen.text(error.phrase)
        if desk.setup.get("page") or desk.setup.get("scores"):
            kept["scores"] = [desk.game.name, desk.tally.stored()]
        return kept

    def answer(self, event_json: str) -> Iterator[str]:
        """The site's whole exchange for one event."""
        event = json.loads(event_json)
        self.handle(event)
        yield json.dumps(self.view())
        if delivery := self.delivery():
            yield json.dumps(delivery | {"to": event.get("from")})
        # Only what changed is stored, so a damaged link or sheet is never written over unasked.
        before, self._kept = self._kept, self._keepsakes()
        if changed := {key: value for key, value in self._kept.items() if before.get(key) != value}:
            yield json.dumps({"type": "keep", **changed, "hidden": self._kept.get("hidden")})
        yield json.dumps(self.verdicts())


def _desk_for(setup: dict[str, Any], language: str, book_url: str | None) -> Desk:
    if "record" in setup:
        session = Session.from_record(read_record(setup["record"]))
        session.lines.go_to(session.lines.steps[0])
        for step in session.lines.steps:
            step.comment = catalogue(language).get(step.comment, step.comment)
    else:
        session = Session(Lines(parse(setup["position"])))
        for move in setup.get("moves", ()):
            session.lines.play(move)
    session.view_as(setup.get("viewer", session.viewer))
    desk = Desk(session, setup, language, book_url, Random(setup.get("seed")))
    if "task" in setup:
        desk.task = task_called(setup["task"])[0]
    if setup.get("scores"):
        desk.mode = "scores"
    if setup.get("show"):
        verdict = desk.state.explain(setup["show"])
        in_hand = desk.state.turn is not None and verdict.move.card in desk.state.hand(desk.state.turn)
        desk.moment = Moment(notes.on_verdict(verdict), verdict.move.card if in_hand else "", verdict.move)
        if getattr(verdict.move, "kind", "") == "call":
            desk.calling, desk.moment.pick = verdict.move.colours, ""
    return desk
