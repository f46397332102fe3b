"""The screen for playing: board, hand, verdict, and the controls that a diagram or a full explorer has."""

from typing import Any

from booty.core.words import Phrase, capitalised, listed, say
from booty.explorer import notes
from booty.explorer.board import outline
from booty.explorer.desk import Desk
from booty.explorer.keeping import link_to
from booty.explorer.notes import Note
from booty.explorer.pen import Html, Pen
from booty.explorer.ring.scores import series_winners
from booty.explorer.screens import panels
from booty.explorer.screens.stage import Screen, stage, status, zoom_buttons
from booty.explorer.targets import preview
from booty.ring.series import MATCHES


def screen(desk: Desk) -> Screen:
    pen, board, state, moment = desk.pen, desk.kit.board, desk.state, desk.moment
    picture = board.picture(desk.visible, desk.language, details=desk.details)
    shown = ""
    if moment.show:
        if box := board.covered(moment.show):
            picture = picture._replace(box=picture.box.joined(box))
        shown = _with_face(desk, preview(board, state, state.explain(moment.show)), moment.show.card)
    opening, opening_buttons = board.opening(pen, state, desk.calling) if desk.readers_turn else ([], None)
    facts = board.facts(pen, desk.visible, state)
    main = pen.tag(
        "div.bx-main",
        stage(desk, picture, preview=shown, motion=_motion(desk)),
        pen.tag("div.bx-facts", facts, board.zooms and not desk.small and zoom_buttons(pen), data_key="facts")
        if facts and (not desk.small or _facts_matter(desk))
        else None,
    )
    hand = pen.tag("div.bx-turn", _hand(desk, pen), opening_buttons, data_key="turn")
    said = status(pen, moment.note or _situation(desk, opening=bool(opening)))
    side = [hand, said, _small_tools(desk, pen) if desk.small else _tools(desk, pen)]
    if "record" in desk.setup:
        # First, so that Next stays under the thumb while what follows it changes height.
        side = [side[2], said, hand]
    if not desk.small:
        side.append(panels.for_play(desk, pen))
    elif desk.setup.get("all_hands"):
        side.insert(2, panels.seats(desk, pen, pile=True))
    elif "record" in desk.setup:
        side.append(panels.standings(desk, pen))
    prompt = desk.task and pen.tag("p.bx-prompt", desk.task.prompt, data_task=desk.task_status)
    over = state.outcome is not None
    html = pen.html(prompt, pen.tag("div.bx-columns", main, pen.tag("div.bx-side", side), data_outcome=over))
    if not desk.readers_turn:
        return Screen(html, picture)
    return Screen(html, picture, state, state.hand(state.turn), tuple(opening))


def _facts_matter(desk: Desk) -> bool:
    start: Any = desk.state.start
    return not desk.kit.board.zooms or bool(start.pile) or start.rules.marker_limit is not None


def _with_face(desk: Desk, svg: str, card: str) -> str:
    """Fills in the ghost as the front end would, for readers with no JavaScript."""
    if 'class="bx-ghost"' not in svg:
        return svg
    return svg.replace("></g>", f">{desk.game.card_face(card).body}</g>", 1)


def _motion(desk: Desk) -> str:
    """The last move's card is outlined. Just after it, its effects flash and fade."""
    if not desk.state.past:
        return ""
    board, (before, move) = desk.kit.board, desk.state.past
    box = board.covered(move)
    last = f'<g class="bx-last">{outline(box, "#fff")}</g>' if box else ""
    if not desk.moment.just_moved:
        return last
    return f'{last}<g class="bx-flash">{board.marks(before, before.explain(move))}</g>'


def _hand(desk: Desk, pen: Pen) -> Html:
    state, game, seat = desk.state, desk.game, desk.seat_shown
    if desk.curtain:
        name = game.seat_name(state.turn)
        lift = pen.button(say("I am {seat}: show my cards", seat=name), "lift", kind=".bx-primary")
        return pen.tag("div.bx-curtain", pen.tag("p", say("Pass the device to {seat}.", seat=name)), lift)
    if seat is None or desk.task_status != "going":
        return Html()
    live = desk.readers_turn
    stars = desk.kit.board.stars(state) if live and desk.details and not desk.small else set()
    cards = []
    for n, card in enumerate(state.hand(seat)):
        name = capitalised(game.card_name(card))
        if card in stars:
            name = say("{card}, which can sweep", card=name)
        cards.append(
            pen.tag(
                "button.bx-piece.bx-card",
                game.card_face(card),
                type="button",
                data_key=f"{card}-{state.hand(seat)[:n].count(card)}",
                data_card=card,
                data_star=card in stars,
                aria_label=name,
                aria_pressed=card == desk.moment.pick,
                disabled=not live,
            )
        )
    title = say("{seat}'s hand", seat=game.seat_name(seat))
    return pen.html(
        pen.tag("b.bx-whose", title), pen.tag("div.bx-hand", cards, role="group", aria_label=title)
    )


def _situation(desk: Desk, *, opening: bool) -> Note:
    """The last move, its comment, and what happens next."""
    state, step = desk.state, desk.session.lines.here
    note = notes.on_move(*state.past) if state.past else Note(())
    if step.comment:
        note = Note((listed([step.comment]),)).then(note)
    if state.outcome is not None:
        note = note.then(notes.on_result(state.explain_result()))
        results = panels.series_results(desk)
        return note.then(Note((series_winners(results),))) if len(results) == MATCHES else note
    if step.comment and "record" in desk.setup:
        return note
    return note.then(Note((_next_up(desk, opening=opening),)))


def _next_up(desk: Desk, *, opening: bool) -> Phrase:
    seat = desk.game.seat_name(desk.state.turn)
    if desk.bot_is_due:
        return say("{seat} is thinking…", seat=seat)
    if opening:
        return say("{seat} is to choose a colour.", seat=seat)
    if desk.readers_turn:
        return say("{seat} is to move: pick a card.", seat=seat)
    return say("{seat} is to move.", seat=seat)


def _steps(desk: Desk, pen: Pen, back: Phrase, forward: Phrase, kind: str = "") -> list[Html]:
    here = desk.session.lines.here
    return [
        pen.button(back, "undo", disabled=not here.before),
        pen.button(forward, "redo", kind=kind, disabled=not here.ahead),
    ]


def _small_tools(desk: Desk, pen: Pen) -> Html:
    stepping = "record" in desk.setup or (desk.task_status == "wrong" and desk.setup.get("all_hands"))
    again = say("Try again") if desk.task_status == "wrong" else say("Reset")
    onward = None
    if pen.book_url is not None:
        page = f"{pen.book_url}docs/{desk.game.name}/explorer.html"
        onward = pen.tag("a.bx-onward", say("Open in the explorer"), href=page + link_to(desk))
    return pen.tag(
        "div.bx-row",
        bool(stepping) and _steps(desk, pen, say("Back"), say("Next"), ".bx-primary"),
        pen.button(again, "reset", kind=".bx-primary" if desk.task_status == "wrong" else ""),
        onward,
        data_key="tools",
    )


def _tools(desk: Desk, pen: Pen) -> Html:
    over, series = desk.state.outcome is not None, desk.session.series
    onward = None
    if over and series is not None and len(series) + 1 < MATCHES:
        onward = pen.button(say("Next match"), "next-match", kind=".bx-primary")
    elif over:
        onward = pen.button(say("Deal again"), "deal", kind=".bx-primary")
    elif desk.bot and not desk.bot_is_due:
        onward = pen.button(say("Let the bot move"), "bot", desk.session.lines.here.number)
    return pen.tag(
        "div.bx-row",
        onward,
        _steps(desk, pen, say("Undo"), say("Redo")),
        not over
        and pen.button(say("Where?") if desk.hint else say("Hint"), "hint", disabled=not desk.readers_turn),
        not over and pen.button(say("Who wins if it ends now?"), "who-wins"),
        panels.strengths_switch(desk, pen),
        data_key="tools",
    )
