"""Seeded games written out move by move, with what each seat sees. Run as a script, it prints them all."""

import random
import sys
from collections.abc import Iterator

from booty import battle, ring
from booty.core.input.notation import write_clauses

GAMES = {
    "ring-free": lambda: ring.deal(seed=1),
    "ring-teams": lambda: ring.deal(
        ring.Rules.parse("mode=teams sevens=false set_aside=one-each shuffle=separate jokers=matching"),
        seed=2,
        starter="N",
    ),
    "ring-secret": lambda: ring.deal(
        ring.Rules.parse("mode=secret set_aside=jokers discard=any-unplayable"), seed=3
    ),
    "battle-two": lambda: battle.deal(seed=1),
    "battle-five": lambda: battle.deal(battle.Rules(return_fire=True, marker_limit=6), players=5, seed=2),
}


def playthrough(name: str) -> str:
    return "".join(f"{line}\n" for line in _lines(GAMES[name]()))


def _lines(state) -> Iterator[str]:
    rng, shown = random.Random(1), {}
    yield repr(state)
    while True:
        # Each seat's view is given whole at first, and from then on wherever it has changed.
        for seat in state.seats:
            seen = _seen(state.view(seat), state.game)
            before, shown[seat] = shown.get(seat, {}), seen
            changes = [_change(key, before.get(key), seen.get(key)) for key in before | seen]
            yield f"  {seat} sees: {'; '.join(filter(None, changes))}"
        if state.outcome:
            break
        moves = state.legal_moves()
        move = moves[int(rng.random() * len(moves))]
        yield f"{state.turn} plays {move}, one of {len(moves)}. {state.explain(move)}"
        state = state.play(move)
    yield repr(state)
    yield " ".join(step.reason for step in state.explain_result())


def _seen(view, game) -> dict[str, list[str]]:
    clauses = write_clauses(view.position.to_json(), game.clauses).split("; ")
    seen = {key: rest.split() for key, _, rest in (c.partition(" ") for c in clauses)}
    sizes = "/".join(map(str, [*view.hand_sizes, *([view.pile_size] if game.name == "battle" else [])]))
    return seen | {"sizes": [sizes], "unseen": list(view.unseen), "moves": [str(len(view.legal_moves()))]}


def _change(key: str, old: list[str] | None, new: list[str] | None) -> str:
    if old == new:
        return ""
    if old and new and key in ("table", "unseen"):
        gone, come = [f"-{w}" for w in old if w not in new], [f"+{w}" for w in new if w not in old]
        return " ".join([key, *gone, *come])
    return " ".join([key, *(new or ["none"])])


if __name__ == "__main__":
    sys.stdout.buffer.write("".join(map(playthrough, GAMES)).encode())
