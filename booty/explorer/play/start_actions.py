"""Actions that start a game or a match."""

from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import Seat
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.new_game import SET_UP, NewGame
from booty.explorer.play.session import Session
from booty.explorer.setup.draft import Draft
from booty.explorer.state import Event, ExplorerState, Outdated


def dealt(model: ExplorerState, rules: GameRules, players: int, starter: Seat | None = None) -> GameState:
    return rules.game.deal(rules, players, model.rng.getrandbits(64), starter)


def choose(model: ExplorerState, event: Event) -> None:
    choices, (what, value) = model.new_game, event.value
    if what == "name":
        what, value = "names", {value: event.text.strip()}
    choices.change(what, value)
    model.remember(choices)


def start(model: ExplorerState, event: Event) -> None:
    if model.page != "new":
        raise Outdated
    start_with(model, model.new_game)


def start_with(model: ExplorerState, choices: NewGame) -> None:
    state = dealt(model, choices.rules, choices.players)
    if choices.way == SET_UP:
        editor = model.ui.editor(state)
        editor.clear()
        model.begin(Draft(editor))
    else:
        seating = choices.seating(state.seats)
        model.begin(Session(MoveTree(state), seating, [] if choices.series and model.ui.series else None))


def _finished(model: ExplorerState) -> Session:
    if model.session.state.turn is not None:
        raise Outdated
    return model.session


def rematch(model: ExplorerState, event: Event) -> None:
    last = _finished(model)
    session = last.with_game(dealt(model, last.rules, len(last.state.seats)))
    session.series = None if last.series is None else []
    model.begin(session)


def next_match(model: ExplorerState, event: Event) -> None:
    session = _finished(model)
    if not session.matches_left:
        raise Outdated
    results, rules = session.results, session.rules
    state = dealt(model, rules, len(session.state.seats), session.starters[len(results)])
    session.earlier.append(session.tree)
    session.tree, session.series = MoveTree(state), results


def replay_match(model: ExplorerState, event: Event) -> None:
    """Opens an earlier match of a series as a game of its own, so that the series' result stands."""
    series = model.session
    if event.value not in range(len(series.earlier)):
        raise Outdated
    tree = MoveTree.from_json(series.earlier[event.value].to_json(), series.rules)
    model.begin(Session(tree, series.seating.at(series.state.seats)))
    model.page = "moves"


ACTIONS = (choose, start, rematch, next_match, replay_match)
