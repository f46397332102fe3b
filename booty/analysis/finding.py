"""Finds a position and a move that meet a condition, in seeded games, and then shrinks the position."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from functools import partial
from itertools import count
from random import Random
from typing import TypeVar

from booty.analysis.found import Found
from booty.analysis.montecarlo import Budget
from booty.analysis.shrinking import States, loaded, shrunk
from booty.analysis.tactics import tactics_for
from booty.core.chance import generator, shuffled
from booty.core.errors import refusal
from booty.core.input import limits
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import GameMove
from booty.core.verdict import Verdict
from booty.games import RulesLike, as_rules

Condition = Callable[[GameState, Verdict], object]
# It gives None after each position that it has looked at in vain, so that its caller can stop.
Search = Iterator[Found | None]
# A late turn of Battle has hundreds of moves. More turns find more than more moves in each.
_MOVES_A_TURN = 16
# How each game in turn weighs a move's gain. Holding back builds up rare positions, and None plays at random.
_GREED = (-10, 10, None, -10)
_STEP_SECONDS = 0.3
_MOST_STEPS = 30
_Item = TypeVar("_Item")


def find(
    rules: RulesLike, where: Condition, *, players: int | None = None, seed: int = 0, seconds: float = 10
) -> Found | None:
    """A smallest position and a move, legal or not, for which `where(state, verdict)` is true.

    None means that none was found in time, and not that there is none.

    >>> found = find("battle", lambda state, verdict: verdict.rule == "battle.cover" and verdict.legal)
    >>> len(found.state.table), sum(map(len, found.state.hands))
    (1, 1)
    """
    if not callable(where):
        raise refusal("The condition must be a function of a state and a verdict.")
    return within(seconds, search(as_rules(rules), where, players, seed))


def find_difference(
    a: RulesLike, b: RulesLike, *, players: int | None = None, seed: int = 0, seconds: float = 10
) -> Found | None:
    """As `find`, for a move whose legality, effects or result differ between two sets of rules."""
    return within(seconds, search_difference(as_rules(a), as_rules(b), players, seed))


def within(seconds: float, search: Search) -> Found | None:
    """Goes on with a search until it finds something or the time is up."""
    budget = Budget(None, seconds)
    return next(found for found in search if found or budget.is_out_of_time())


class TimedSearch:
    """A search in short steps, for a screen that must go on answering its reader."""

    def __init__(self, search: Search) -> None:
        self._search, self._steps_left = search, _MOST_STEPS
        self.found: Found | None = None

    @property
    def is_over(self) -> bool:
        return bool(self.found) or not self._steps_left

    def go_on(self) -> None:
        if not self.is_over:
            self._steps_left -= 1
            self.found = within(_STEP_SECONDS, self._search)


def search(rules: GameRules, where: Condition, players: int | None, seed: int) -> Search:
    def holds(states: States, move: GameMove) -> bool:
        [state] = states
        # A condition may take it for granted that somebody is to move.
        with suppress(Exception) if state.turn is None else nullcontext():
            return bool(where(state, state.explain(move)))
        return False

    return _search([rules], holds, players, seed)


def search_difference(a: GameRules, b: GameRules, players: int | None = None, seed: int = 0) -> Search:
    if a.game is not b.game:
        raise refusal("These are the rules of two different games. Give two sets of rules for one.")
    return _search([a, b], differ, players, seed)


def first_difference(played: GameState, other: GameRules) -> Found | None:
    """The first move of a game that other rules would have treated differently."""
    if not (states := loaded(played.start.to_json(), (played.rules, other))):
        return None
    for _, move in played.since_start:
        if differ(states, move):
            return Found(move, states)
        states = tuple(state.after(move) for state in states)
    return None


def differ(states: States, move: GameMove) -> bool:
    def course(state: GameState) -> object:
        verdict = state.explain(move)
        effects = [(effect.kind, effect.place, effect.amount) for effect in verdict.effects]
        return verdict.legal and (effects, state.after(move).outcome)

    return course(states[0]) != course(states[1])


def _search(rules: Sequence[GameRules], holds: Callable[..., bool], players: int | None, seed: int) -> Search:
    rng, game = generator(seed), rules[0].game
    players = game.player_counts[0] if players is None else players
    for number in count():
        # Each set of rules deals in turn, as one's deal may be impossible under the other.
        deal = game.deal(rules[number % len(rules)], players, int(rng.random() * 2**32))
        states, greed = loaded(deal.to_json(), rules), _GREED[number // len(rules) % len(_GREED)]
        yield None
        while states and len(states[0].history) < limits.MOVES:
            legal = _legal_moves(states[0], rng)
            for move in (*legal, *_other_moves(states[0], rng)):
                if holds(states, move):
                    yield Found(move, shrunk(states, partial(holds, move=move)))
                    return
            yield None
            states = _played_on(states, legal, greed)


def _some(items: Sequence[_Item], rng: Random) -> list[_Item]:
    if len(items) <= _MOVES_A_TURN:
        return shuffled(items, rng)
    return [items[int(rng.random() * len(items))] for _ in range(_MOVES_A_TURN)]


def _legal_moves(state: GameState, rng: Random) -> list[GameMove]:
    """Some at random, and the one that gains most, as the rare effects come with gains."""
    moves = state.legal_moves()
    if len(moves) <= _MOVES_A_TURN:
        return _some(moves, rng)
    gains = tactics_for(state.rules).gains(state, moves)
    return [*_some(moves, rng), moves[gains.index(max(gains))]]


def _other_moves(state: GameState, rng: Random) -> list[GameMove]:
    """With one of the mover's cards, and now and then one that they may not hold."""
    hand = () if state.turn is None or rng.random() < 0.2 else state.hand(state.turn)
    cards = _some(hand or state.rules.deck(), rng)[:2]
    return _some(tactics_for(state.rules).tries(state, cards), rng)


def _played_on(states: States, legal: list[GameMove], greed: int | None) -> States | None:
    """Plays one of the moves that have been tried, and that all the rules therefore treat alike."""
    if not legal:
        return None
    state, move = states[0], legal[0]
    if greed:
        gains = tactics_for(state.rules).gains(state, legal)
        merits = [
            len([*state.game.effects(state, each)]) + greed * gain
            for each, gain in zip(legal, gains, strict=True)
        ]
        move = legal[merits.index(max(merits))]
    return tuple(state.after(move) for state in states)
