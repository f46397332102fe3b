"""The screen for playing: board, hand, verdict, and the controls that a diagram or a full explorer has."""

from booty.core.i18n import Phrase, capitalised, listed, say
from booty.explorer import notes
from booty.explorer.actions.import_export import link_to
from booty.explorer.board import outline
from booty.explorer.markup import Html, HtmlBuilder
from booty.explorer.notes import Note
from booty.explorer.screens import panels
from booty.explorer.screens.stage import Screen, stage, status, zoom_buttons
from booty.explorer.state import ExplorerState
from booty.explorer.targets import preview


def screen(model: ExplorerState) -> Screen:
    html, board, state, feedback = model.html, model.ui.board, model.state, model.feedback
    picture = board.picture(model.visible, model.language, details=model.details)
    shown = ""
    if feedback.show:
        if box := board.covered(feedback.show):
            picture = picture._replace(box=picture.box.joined(box))
        shown = _with_face(model, preview(board, state, state.explain(feedback.show)), feedback.show.card)
    opening, opening_buttons = (
        board.opening(html, state, model.opening_choice) if model.readers_turn else ([], None)
    )
    facts = board.facts(html, model.visible, state)
    main = html.tag(
        "div.bx-main",
        stage(model, picture, preview=shown, motion=_motion(model)),
        html.tag(
            "div.bx-facts", facts, board.zooms and not model.small and zoom_buttons(html), data_key="facts"
        )
        if facts and (not model.small or board.facts_matter(state.start))
        else None,
    )
    hand = html.tag("div.bx-turn", _hand(model, html), opening_buttons, data_key="turn")
    said = status(html, feedback.note or _situation(model, opening=bool(opening)))
    side = [hand, said, _small_tools(model, html) if model.small else _tools(model, html)]
    if "record" in model.setup:
        # First, so that Next stays under the thumb while what follows it changes height.
        side = [side[2], said, hand]
    if not model.small:
        side.append(panels.for_play(model, html))
    elif model.setup.get("all_hands"):
        side.insert(2, panels.seats(model, html, pile=True))
    elif "record" in model.setup:
        side.append(panels.standings(model, html))
    prompt = model.task and html.tag("p.bx-prompt", model.task.prompt, data_task=model.task_status)
    over = state.outcome is not None
    page = html.join(
        prompt, html.tag("div.bx-columns", main, html.tag("div.bx-side", side), data_outcome=over)
    )
    if not model.readers_turn:
        return Screen(page, picture)
    return Screen(page, picture, state, state.hand(state.turn), tuple(opening))


def _with_face(model: ExplorerState, svg: str, card: str) -> str:
    """Fills in the ghost as the front end would, for readers with no JavaScript."""
    if 'class="bx-ghost"' not in svg:
        return svg
    return svg.replace("></g>", f">{model.game.card_face(card).body}</g>", 1)


def _motion(model: ExplorerState) -> str:
    """The last move's card is outlined. Just after it, its effects flash and fade."""
    if not model.state.previous:
        return ""
    board, before, move = model.ui.board, model.state.previous, model.session.tree.here.move
    box = board.covered(move)
    last = f'<g class="bx-last">{outline(box, "#fff")}</g>' if box else ""
    if not model.feedback.just_moved:
        return last
    return f'{last}<g class="bx-flash">{board.marks(before, before.explain(move))}</g>'


def _hand(model: ExplorerState, html: HtmlBuilder) -> Html:
    state, game, seat = model.state, model.game, model.seat_shown
    if model.curtain:
        name = game.seat_name(state.turn)
        lift = html.button(say("I am {seat}: show my cards", seat=name), "lift", kind=".bx-primary")
        return html.tag("div.bx-curtain", html.tag("p", say("Pass the device to {seat}.", seat=name)), lift)
    if seat is None or model.task_status != "going":
        return Html()
    live = model.readers_turn
    stars = model.ui.board.stars(state) if live and model.details and not model.small else {}
    cards = []
    for n, card in enumerate(state.hand(seat)):
        cards.append(
            html.tag(
                "button.bx-piece.bx-card",
                game.card_face(card),
                type="button",
                data_key=f"{card}-{state.hand(seat)[:n].count(card)}",
                data_card=card,
                data_star=card in stars,
                aria_label=stars.get(card) or capitalised(game.card_name(card)),
                aria_pressed=card == model.feedback.pick,
                disabled=not live,
            )
        )
    title = say("{seat}'s hand", seat=game.seat_name(seat))
    return html.join(
        html.tag("b.bx-whose", title), html.tag("div.bx-hand", cards, role="group", aria_label=title)
    )


def _situation(model: ExplorerState, *, opening: bool) -> Note:
    """The last move, its comment, and what happens next."""
    state, step = model.state, model.session.tree.here
    note = notes.on_move(state.previous, step.move) if state.previous else Note(())
    if step.comment:
        note = Note((listed([step.comment]),)).then(note)
    if state.outcome is not None:
        note = note.then(notes.on_result(state.explain_result()))
        if (series := model.ui.series) and model.session.series is not None and not model.matches_left:
            return note.then(Note((series.winners(state.rules, panels.series_results(model, series)),)))
        return note
    if step.comment and "record" in model.setup:
        return note
    return note.then(Note((_next_up(model, opening=opening),)))


def _next_up(model: ExplorerState, *, opening: bool) -> Phrase:
    seat = model.game.seat_name(model.state.turn)
    if model.bot_is_due:
        return say("{seat} is thinking…", seat=seat)
    if opening:
        return say("{seat} is to choose a colour.", seat=seat)
    if model.readers_turn:
        return say("{seat} is to move: pick a card.", seat=seat)
    return say("{seat} is to move.", seat=seat)


def _steps(
    model: ExplorerState, html: HtmlBuilder, back: Phrase, forward: Phrase, kind: str = ""
) -> list[Html]:
    here = model.session.tree.here
    return [
        html.button(back, "undo", disabled=not here.before),
        html.button(forward, "redo", kind=kind, disabled=not here.ahead),
    ]


def _small_tools(model: ExplorerState, html: HtmlBuilder) -> Html:
    stepping = "record" in model.setup or (model.task_status == "wrong" and model.setup.get("all_hands"))
    again = say("Try again") if model.task_status == "wrong" else say("Reset")
    onward = None
    if html.book_url is not None:
        page = f"{html.book_url}docs/{model.game.name}/explorer.html"
        onward = html.tag("a.bx-onward", say("Open in the explorer"), href=page + link_to(model))
    return html.tag(
        "div.bx-row",
        bool(stepping) and _steps(model, html, say("Back"), say("Next"), ".bx-primary"),
        html.button(again, "reset", kind=".bx-primary" if model.task_status == "wrong" else ""),
        onward,
        data_key="tools",
    )


def _tools(model: ExplorerState, html: HtmlBuilder) -> Html:
    over = model.state.outcome is not None
    onward = None
    if over and model.matches_left:
        onward = html.button(say("Next match"), "next-match", kind=".bx-primary")
    elif over:
        onward = html.button(say("Deal again"), "deal", kind=".bx-primary")
    elif model.bot and not model.bot_is_due:
        onward = html.button(say("Let the bot move"), "bot", model.session.tree.here.number)
    return html.tag(
        "div.bx-row",
        onward,
        _steps(model, html, say("Undo"), say("Redo")),
        not over
        and html.button(
            say("Where?") if model.hint else say("Hint"), "hint", disabled=not model.readers_turn
        ),
        not over and html.button(say("Who wins if it ends now?"), "who-wins"),
        panels.details_switch(model, html),
        data_key="tools",
    )
