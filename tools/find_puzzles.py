"""Looks for endings with exactly one winning move, and names the rules at work in them.

python tools/find_puzzles.py ring --tries 2000
"""

from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any

from booty import battle, ring
from booty.analysis import bots
from booty.analysis.puzzle_replies import Judge
from booty.analysis.solver import OutOfNodes, Solver
from booty.battle.board import spelled_cell
from booty.battle.cards import COLOURED_CARDS, is_joker
from booty.core.state import GameState
from booty.ring.board import FACED, FIELDS, SEATS

neighbours = battle.Rules().neighbours
# Small enough for a browser to answer any try at once.
NODES = 6_000
# The option that switches each rule off.
WITHOUT = {
    "ring.lockout": {"lockout": "none"},
    "ring.joker-match": {"jokers": "anywhere"},
    "ring.teams": {"mode": "free"},
    "battle.return-fire": {"return_fire": False},
    "battle.markers": {"marker_limit": None},
    "battle.score": {"set_points": 0, "row_points": 0},
}


def winning_moves(state: GameState) -> list[Any]:
    return Solver(state, state.turn, NODES).winning_moves(state)


def main_line(state: GameState) -> list[tuple[Any, Any]]:
    """Each state and move of the win, against the best defence."""
    judge, line = Judge(state), []
    while state.turn is not None:
        attacks = judge.solver.attacks(state)
        move = (judge.solver.winning_moves(state) if attacks else judge.defence(state))[0]
        line.append((state, move))
        state = state.play(move)
    return line


def rules_at_work(state: Any) -> set[str]:
    """The rules that act on the main line. One with an option must also change the solution."""
    line = main_line(state)
    effects = [effect for before, move in line for effect in before.explain(move).effects]
    found = {effect.rule for effect in effects if effect.kind != "covered" or effect.rule == "battle.cover"}
    found -= set(WITHOUT)
    for rule, options in WITHOUT.items():
        if rule.startswith(state.game.name) and (rules := replace(state.rules, **options)) != state.rules:
            other = replace(state, rules=rules, **({"spent": ()} if rule == "ring.lockout" else {}))
            if Solver(other, other.turn, 100 * NODES).winning_moves(other) != [line[0][1]]:
                found.add(rule)
    return found | set((_ring_rules if state.game.name == "ring" else _battle_rules)(line))


def _ring_rules(line: list[tuple[Any, Any]]) -> Iterator[str]:
    before, move = line[0]
    after, end = before.play(move), line[-1][0].play(line[-1][1])
    was, now = ([s.rules.strength(s.fields, s.numbers, field) for field in FIELDS] for s in (before, after))
    if end.outcome.by == "numbers":
        yield "ring.dominance"
    if move.kind == "joker" and not set(move.fields) <= set(FACED[before.turn]):
        yield "ring.joker-reach"
    if move.kind == "joker" and any(now[field] > max(was) for field in move.fields):
        yield "ring.strength"
    if move.kind == "number" and int(move.card[1]) < was[move.fields[0]]:
        yield "ring.beat"


def _battle_rules(line: list[tuple[Any, Any]]) -> Iterator[str]:
    state, move = line[0]
    if any(mover.turn == state.turn and used.card in state.pile for mover, used in line):
        yield "battle.draw"
    rivals = (state.explain(other) for other in state.legal_moves() if other.cell == move.cell)
    if any(effect.kind == "recoil" for verdict in rivals for effect in verdict.effects):
        yield "battle.recoil"  # Either the winning card recoils, or it is chosen because another would.
    after = state.play(move)
    walled_in = [cell for cell in after.markers if all(near in after.table for near in neighbours(cell))]
    in_a_hole = all(near in state.table for near in neighbours(move.cell))
    if in_a_hole or any(cell in walled_in for cell in neighbours(move.cell)):
        yield "battle.adjacent"
    if any(before.turn == next_.turn for (before, _), (next_, _) in pairwise(line)):
        yield "battle.hand"


def ring_endings(rng: Random) -> Iterator[GameState]:
    """The last turns of a match between bots, so that every position could come up at a table."""
    mode = rng.choice(["free", "free", "teams", "teams", "secret"])
    rules = ring.Rules(mode=mode, jokers="matching" if rng.random() < 0.15 else "anywhere")
    state = ring.deal(rules, seed=rng.randrange(2**32), starter=rng.choice(SEATS))
    while state.turn is not None:
        if state.turn == "S" and sum(map(len, state.hands)) <= 9:
            yield ring.parse(str(replace(state, bonus=(0,) * 4, faults=(0,) * 4)))
        state = state.play(rng.choice([bots.uniform, bots.careful])(state.view(state.turn), rng))


def battle_endings(rng: Random) -> Iterator[GameState]:
    """A composed table. A real one has forty cards by the end, too many for a phone."""
    cards = [card for card in COLOURED_CARDS if rng.random() < 0.1 or "P" not in card] + ["JWR", "JWG", "JWB"]
    rng.shuffle(cards)
    table = {(0, 0): cards.pop()}
    for _ in range(rng.randint(2, 6)):
        cell = rng.choice([near for cell in table for near in neighbours(cell) if near not in table])
        if max(map(abs, cell)) <= 1:
            table[cell] = cards.pop()
    if len(table) > 4 and rng.random() < 0.4:
        del table[0, 0]
    hits = {cell: 0 if is_joker(card) else rng.choice([0, 1, 2, 2]) for cell, card in table.items()}
    sizes = rng.choice([(1, 1), (2, 1), (2, 1), (2, 2), (2, 2), (2, 1, 1), (2, 0)])
    hands = [[cards.pop() for _ in range(size)] for size in sizes]
    pile = [cards.pop()] if sizes == (1, 1) else []
    loose = [card for card in cards if not is_joker(card)]
    options = rng.choice([{}, {}, {}, {}, {"return_fire": True}, {"marker_limit": sum(hits.values())}])
    position = {
        "table": {spelled_cell(cell): {"card": card, "hits": hits[cell]} for cell, card in table.items()},
        "hands": hands,
        "pile": pile,
        "captured": [[loose.pop() for _ in range(rng.randint(0, 3))] for _ in sizes],
        "turn": 0,
    }
    yield battle.from_json(position, battle.Rules(**options))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["ring", "battle"])
    parser.add_argument("--tries", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    rng, endings = Random(arguments.seed), ring_endings if arguments.game == "ring" else battle_endings
    for state in (state for _ in range(arguments.tries) for state in endings(rng)):
        solver = Solver(state, state.turn, NODES)
        try:
            if len(state.legal_moves()) < 3 or len(solver.winning_moves(state)) != 1:
                continue
            rules = " ".join(sorted(rules_at_work(state)))
        except OutOfNodes:
            continue
        line = [move for _, move in main_line(state)]
        # How far down the rules of thumb put the winning move: a guide to the grade.
        rank = solver.ordered_moves(state).index(line[0])
        print(repr(state)[1:-1], " ".join(map(str, line)), rules, rank, solver.nodes, sep="\t", flush=True)


if __name__ == "__main__":
    main()
