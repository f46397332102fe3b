"""Actions that play a game and move about in it."""

from booty.core.errors import BadInput, IllegalMove
from booty.core.i18n import say
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.explorer.lessons import attempt
from booty.explorer.play.recent import since_last_turn
from booty.explorer.play.seating import OWN
from booty.explorer.setup.draft import Draft
from booty.explorer.state import Event, ExplorerState, Outdated
from booty.explorer.view import notes
from booty.explorer.view.notes import Note
from booty.formats.record import checked_comment

# With the front end's pause before each bot move, that makes about a second.
THINKING_SECONDS = 0.7


def _play_on(model: ExplorerState, move: GameMove) -> None:
    """Plays a move and drops its redo line, so that a bot answers it afresh."""
    model.session.tree.play(move)
    model.feedback.animated = [model.session.tree.here]
    if model.session.bot:
        model.session.tree.here.ahead = None


def move(model: ExplorerState, event: Event) -> None:
    if not model.readers_turn:
        raise BadInput(say("No move can be made here just now."))
    before, lifted = model.session.state, model.turn.lifted
    try:
        _play_on(model, event.value)
    except IllegalMove as error:
        model.feedback.note = notes.on_verdict(error.verdict)
        return
    # Whoever moves twice running, as a caller does, need not lift the curtain twice.
    model.turn.lifted = lifted and model.session.state.turn == before.turn
    if model.task:
        model.attempts.append(attempt(model.task, model.session.tree))
        model.feedback.animated = model.session.tree.here.path()[model.attempts[-1].tried.depth :]


def show_move(model: ExplorerState, move: GameMove | str) -> None:
    """Puts a move on the board with its verdict, as if the reader had tried it."""
    state, feedback = model.session.state, model.feedback
    verdict = state.explain(move)
    in_hand = state.turn is not None and verdict.move.card in state.hand(state.turn)
    choice = model.turn.opening_choice = model.ui.board.opening_choice(verdict.move)
    feedback.note, feedback.show = notes.on_verdict(verdict), verdict.move
    feedback.pick = verdict.move.card if in_hand and not choice else ""


def retry(model: ExplorerState, event: Event) -> None:
    """Takes back a wrong move. The right ones before it stay."""
    if model.task_status == "wrong":
        model.session.tree.go_to(model.attempts.pop().tried.path()[-2])


def ask(model: ExplorerState, event: Event) -> None:
    """The verdict for a tap on a part of the table that has no target."""
    card, x, y = event.value
    tried = model.ui.board.move_at(card, x, y)
    if isinstance(model.item, Draft):
        model.item.asked = tried if card == model.item.editor.tried else None
    elif tried and model.readers_turn and card in model.sight.position.hand(model.session.state.mover):
        show_move(model, tried)


def bot(model: ExplorerState, event: Event) -> None:
    session = model.session
    # An explorer that is shown twice asks twice, so each request names the step that it is for.
    if model.playing and session.bot and event.value == session.tree.here.number:
        model.watching = True  # Otherwise a bot that fails would be asked again for ever.
        _play_on(model, _bots_move(model, session.bot, session.state))
        model.watching = False


def _bots_move(model: ExplorerState, kind: str, state: GameState) -> GameMove:
    from booty.analysis import bots  # Not needed until a bot sits down, so not loaded at the start.

    if kind == "search":
        return bots.search(state.view(state.mover), model.rng, seconds=THINKING_SECONDS)
    if kind in bots.BOTS:
        return bots.BOTS[kind](state.view(state.mover), model.rng)
    name = kind.removeprefix(OWN)
    if kind not in model.own_bots:
        missing = say(
            "The bot “{name}” is not here, as code never travels with a game. "
            "In the menu, give its seat to somebody else.",
            name=name,
        )
        raise BadInput(missing)
    try:
        return model.own_bots[kind].play(state, model.rng).history[-1].move
    except BadInput:
        if model.session.is_public:
            raise
        hidden = say(
            "The bot “{name}” has failed in this position. The details would show hidden cards: "
            "to read them, open all hands in the menu.",
            name=name,
        )
        raise BadInput(hidden) from None


def hint(model: ExplorerState, event: Event) -> None:
    from booty.analysis import hints

    if not model.readers_turn:
        raise BadInput(say("No move can be made here just now."))
    state, turn = model.session.state, model.turn
    first_step = turn.hint is None
    if first_step and model.session.is_public:
        turn.hint = hints.open_hint(state, model.rng, THINKING_SECONDS)
    elif first_step:
        turn.hint = hints.hint(state.view(state.mover), model.rng, THINKING_SECONDS)
    assert turn.hint
    best = turn.hint.move
    from_hand = best.card in state.hand(state.mover)
    model.feedback.pick = best.card if from_hand else ""
    if first_step and from_hand:
        card = model.game.card_name(best.card)
        model.feedback.note = Note((say("Look at {card}. Ask again for the place.", card=card),))
        return
    turn.opening_choice = model.ui.board.opening_choice(best) or turn.opening_choice
    model.feedback.show = best
    model.feedback.note = Note((turn.hint.phrase,), "yes", (state.explain(best).rule,))


def undo(model: ExplorerState, event: Event) -> None:
    """Back one move, and past the bots' moves to where a person has a choice."""
    session = model.session
    people = len(session.seating.bots) < len(session.state.seats)
    while before := model.step_back:
        session.tree.go_to(before)
        if not (session.bot and people):
            break


def redo(model: ExplorerState, event: Event) -> None:
    if ahead := model.step_ahead:
        model.session.tree.go_to(ahead)
        model.feedback.animated = [ahead]


def jump(model: ExplorerState, event: Event) -> None:
    tree = model.session.tree
    tree.go_to(tree.step(event.value))


def recall(model: ExplorerState, event: Event) -> None:
    """Shows a move of the log again, on the board as it is now."""
    if (step := model.session.tree.step(event.value)) not in since_last_turn(model):
        raise Outdated
    model.feedback.recalled, model.feedback.animated = step, [step]


def who_wins(model: ExplorerState, event: Event) -> None:
    position = model.item.editor.draft if isinstance(model.item, Draft) else model.sight.position
    model.page, model.feedback.note = "", notes.on_standing(model.game.explain_result(position))


def comment(model: ExplorerState, event: Event) -> None:
    model.session.tree.step(event.value).comment = checked_comment(event.text.strip())


def opening_choice(model: ExplorerState, event: Event) -> None:
    model.turn.opening_choice = str(event.value)


def details(model: ExplorerState, event: Event) -> None:
    model.page, model.details = "", not model.details


ACTIONS = (move, retry, ask, bot, hint, undo, redo, jump, recall, who_wins, comment, opening_choice, details)
