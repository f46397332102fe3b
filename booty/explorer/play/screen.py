"""The screen for playing: board, hand and verdict, as a whole table or as a diagram among text."""

from booty.core.art import Picture
from booty.core.i18n import Phrase, capitalised, listed, say, sentences
from booty.core.types import GameMove
from booty.explorer.play import recent
from booty.explorer.play.move_list import move_list, step_buttons
from booty.explorer.play.seats import own_collection, places
from booty.explorer.state import FOUND, ExplorerState
from booty.explorer.view import notes, stage
from booty.explorer.view.markup import Html
from booty.explorer.view.notes import Note
from booty.explorer.view.stage import Screen
from booty.formats.link import write_link


def board(model: ExplorerState) -> tuple[Html, Picture]:
    html, state, seen, shown = model.html, model.session.state, model.sight, ""
    picture, marks = model.ui.board.picture(html, seen.position, details=model.details), recent.marks(model)
    if model.feedback.show:
        picture, shown = stage.previewed(model, picture, state, state.explain(model.feedback.show))
    elif step := model.feedback.recalled:
        picture, shown = stage.previewed(model, picture, step.state.last_step[0], step.verdict)
        shown += recent.mark(model, step)
    below = None
    if model.small and not (model.task or model.follows_record):
        below = _facts(model)
    elif not model.small and model.ui.board.zooms:
        below = stage.zoom_bar(model, seen.position, picture, own_collection(model))
    return html.join(stage.stage(model, picture, preview=shown, motion=marks), below), picture


def _facts(model: ExplorerState) -> Html | None:
    if model.small and not model.ui.board.facts_matter(model.session.state.start):
        return None
    return stage.facts(
        model, model.sight.position, model.sight.pile_size, not model.small and _in_force(model)
    )


def _in_force(model: ExplorerState) -> list[object]:
    html, match = model.html, model.session.match_title
    lines = model.rules.beyond_the_book() if model.small else model.rules.differences()
    rules = lines and html.button(
        sentences(*(each.phrase for each in lines)), "page", "options", ".bx-in-force"
    )
    return [match and html.tag("b", match), rules]


def screen(model: ExplorerState) -> Screen:
    html, state, (main, picture) = model.html, model.session.state, board(model)
    opening: list[GameMove] = []
    buttons = None
    if model.readers_turn:
        opening, buttons = model.ui.board.opening(html, state, model.turn.opening_choice)
    said = stage.status(model, model.feedback.note or _situation(model, opening=bool(opening)))
    if model.small:
        page = _diagram(model, main, html.tag("div.bx-turn", _hand(model), buttons, data_key="turn"), said)
    else:
        page = _table(model, html.join(main, buttons), said)
    flights = recent.flights(model, picture)
    if not model.readers_turn:
        return Screen(page, picture, flights=flights)
    return Screen(page, picture, state, state.hand(state.mover), tuple(opening), flights=flights)


def _table(model: ExplorerState, main: Html, said: Html) -> Html:
    html, state = model.html, model.session.state
    if over := state.turn is None:
        parts = [_result(model), said, model.ui.ranking(html, state), recent.log(model)]
    else:
        parts = [
            html.tag("div.bx-turn", _hand(model), data_key="turn"),
            html.tag("div.bx-talk", recent.log(model), said, data_key="talk"),
        ]
    # Its height is fixed, so that the board keeps its size from the deal to the result.
    lower = html.tag("div.bx-lower", parts, _facts(model), data_key="lower")
    seats = places(model, cards=model.session.is_public)
    return stage.frame(html, main, seats, move_list(model), lower, _tools(model), data_outcome=over)


def _diagram(model: ExplorerState, main: Html, hand: Html, said: Html) -> Html:
    html, tools = model.html, _diagram_tools(model)
    seats = places(model, cards=True) if model.setup.get("all_hands") else None
    # Where a button is pressed again and again, all that changes height comes after it.
    if model.follows_record:
        side = [tools, said, _facts(model), hand, places(model, cards=False)]
    elif model.task:
        side = [_task_row(model, hand), said, _facts(model), seats, tools]
    else:
        side = [hand, said, seats, tools]
    prompt = model.task and html.tag("p.bx-prompt", model.task.prompt, data_task=model.task_status)
    columns = html.tag("div.bx-main", main), html.tag("div.bx-side", side)
    return html.join(
        prompt, html.tag("div.bx-columns", columns, data_outcome=model.session.state.turn is None)
    )


def _hand(model: ExplorerState) -> Html:
    html, game, seen, live = model.html, model.game, model.sight, model.readers_turn
    if model.curtain:
        mine = say("I am {seat}: show my cards", seat=game.seat_name(seen.position.mover))
        return html.tag(
            "div.bx-curtain",
            html.button(mine, "lift", model.session.tree.here.number, ".bx-primary"),
            tabindex=-1,
            data_key="curtain",
        )
    if seen.seat is None or model.task_status != "going":
        return Html()
    stars = model.ui.board.stars(model.session.state) if live and model.details and not model.small else {}
    hand = seen.position.hand(seen.seat)
    cards = (
        html.tag(
            "button.bx-piece.bx-card",
            game.card_face(card),
            type="button",
            data_key=f"{card}-{hand[:n].count(card)}",
            data_card=card,
            data_star=card in stars,
            aria_label=stars.get(card) or capitalised(game.card_name(card)),
            aria_pressed=card == model.feedback.pick,
            disabled=not live,
        )
        for n, card in enumerate(hand)
    )
    title = say("{seat}'s hand", seat=game.seat_name(seen.seat))
    return html.join(
        html.tag("b.bx-whose", title), html.tag("div.bx-hand", cards, role="group", aria_label=title)
    )


def _result(model: ExplorerState) -> Html:
    html, session = model.html, model.session
    result, rule = notes.winners(session.state), session.state.explain_result()[-1].rule
    if (series := model.ui.series) and session.series is not None and not session.matches_left:
        result, rule = series.winners(session.rules, session.results), series.rule
    onward = (say("Next match"), "next-match") if session.matches_left else (say("Rematch"), "rematch")
    headline = html.tag("b", result), html.rule(rule)
    return html.tag(
        "div.bx-result",
        html.tag("div", headline),
        html.button(*onward, kind=".bx-primary"),
        data_key="result",
    )


def _situation(model: ExplorerState, *, opening: bool) -> Note:
    """The last move, its comment, and what happens next."""
    step, last = model.session.tree.here, model.attempts[-1] if model.attempts else None
    if last and step is last.shown:
        return last.note
    note = notes.on_move(step.before.state, step.move) if step.before else Note(())
    if not (step.before or model.small):
        note = notes.on_house_rules(step.state.rules)
    elif not model.small and recent.since_last_turn(model):
        note = notes.on_move(*(model.feedback.recalled or step).state.last_step)
        note = note._replace(repeated=note.lines)
    if step.comment:
        note = Note((listed([step.comment]),)).then(note)
    if last:
        number = step.depth - last.tried.depth
        note = Note((say("Move {number} of {all} after yours:", number=number, all=last.answers),)).then(note)
    elif model.follows_record and step.on_first_line() is not step:
        note = Note((say("You are trying a move of your own. Next goes on with the game."),)).then(note)
    if step.state.turn is None:
        count = notes.on_result(steps := step.state.explain_result())
        headline = str(notes.winners(step.state))
        in_the_table = tuple(each.phrase for each in steps if each.kind == "score" or each.reason == headline)
        return note.then(count) if model.small else count._replace(repeated=in_the_table).then(note)
    if last or (step.comment and model.follows_record):
        return note
    return note.then(Note((_next_up(model, opening=opening),)))


def _next_up(model: ExplorerState, *, opening: bool) -> Phrase:
    seat = model.game.seat_name(model.session.state.mover)
    if model.bot_is_due:
        return say("{seat} is thinking…", seat=seat)
    if model.curtain:
        return say("Pass the device to {seat}.", seat=seat)
    if opening:
        return say("{seat} is to choose a colour.", seat=seat)
    if model.readers_turn:
        return say("{seat} is to move: pick a card.", seat=seat)
    return say("{seat} is to move.", seat=seat)


def _task_row(model: ExplorerState, hand: Html) -> Html | None:
    """What the reader can do next, in one row, so that a phone shows it with both the board and the reply."""
    html = model.html
    if model.task_status == "done":
        return None
    if model.task_status == "going":
        # The front end has the hints, so that they do not wait for Python.
        hint = html.tag("button.bx-button", say("Hint"), type="button", data_hint=True)
        return html.tag("div.bx-attempt", hand, hint, data_key="going")
    stepping = model.attempts[-1].answers > 0
    return html.tag(
        "div.bx-row",
        stepping and step_buttons(model, say("Back"), say("Next"), ".bx-primary"),
        html.button(say("Try again"), "retry", kind="" if stepping else ".bx-primary"),
        data_key="wrong",
    )


def _diagram_tools(model: ExplorerState) -> Html:
    html = model.html
    onward = None
    if html.book_url is not None:
        page = f"{html.book_url}docs/{model.game.name}/explorer.html"
        onward = html.tag(
            "a.bx-onward", say("Open in the explorer"), href=page + write_link(model.session.to_json())
        )
    shown = model.setup.get("show") if model.feedback.show and not model.session.tree.here.before else None
    playable = shown and model.session.state.explain(shown).legal
    return html.tag(
        "div.bx-row",
        html.button(say("Play the example"), "move", shown, ".bx-primary") if playable else None,
        model.follows_record and step_buttons(model, say("Back"), say("Next"), ".bx-primary"),
        html.button(say("Reset"), "reset"),
        onward,
        data_key="tools",
    )


def _tools(model: ExplorerState) -> Html:
    html, session = model.html, model.session
    undo, redo = step_buttons(model, say("Undo"), say("Redo"))
    review = html.button(say("Review"), "page", "review", disabled=not session.finished)
    if model.is_copy(FOUND):
        last = html.button(say("Another"), "show-me", kind=".bx-primary")
    elif session.state.turn is None and session.series is not None:
        redo, last = review, html.button(say("Scores"), "page", "series")
    elif session.state.turn is None:
        last = review
    elif session.bot and not model.bot_is_due:
        last = html.button(say("Go on"), "bot", session.tree.here.number, ".bx-primary")
    else:
        last = html.button(
            say("Where?") if model.turn.hint else say("Hint"), "hint", disabled=not model.readers_turn
        )
    return stage.tools(html, undo, redo, last)
