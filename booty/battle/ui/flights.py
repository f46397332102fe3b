"""How a move of Battle is animated."""

from collections.abc import Iterator

from booty.battle.board import Cell, read_cell
from booty.battle.drawing import FELT, cell_box, laid_card
from booty.battle.moves import Move
from booty.battle.state import State
from booty.core.art import PAPER, rect
from booty.core.verdict import Verdict
from booty.explorer.view.board import ALERT, sign
from booty.explorer.view.flights import LANDED, Flight

_HIT, _HIT_BACK, _COLLECTED = 450, 650, 1000


def flights(before: State, verdict: Verdict[Move]) -> Iterator[Flight]:
    move = verdict.move
    card, placed = laid_card(move.cell, move.card), cell_box(move.cell)
    effects = [(effect, read_cell(effect.place)) for effect in verdict.effects if effect.place]

    def as_it_was(cell: Cell) -> str:
        if cell in before.table:
            return laid_card(cell, before.table[cell], before.markers.get(cell, 0))
        return rect(cell_box(cell), FELT)

    yield Flight(as_it_was(move.cell), placed, 0, LANDED)
    yield Flight(card, placed, 0, LANDED, before.mover, is_played=True)
    if any(cell == move.cell for _, cell in effects):
        yield Flight(card, placed, LANDED, _HIT_BACK)
    last_hit = placed
    for effect, cell in effects:
        box = cell_box(cell)
        hits = sign(f"+{effect.amount}", *box.centre, PAPER if effect.kind == "hit" else ALERT)
        if effect.kind == "hit":
            last_hit = box
            yield Flight(as_it_was(cell), box, 0, _HIT_BACK)
            yield Flight(hits, box, LANDED, _HIT, placed)
            yield Flight(hits, box, _HIT, _HIT_BACK)
        elif effect.kind in ("recoil", "return-fire"):
            yield Flight(hits, box, _HIT, _HIT_BACK, last_hit if effect.kind == "recoil" else box.grown(60))
        elif effect.kind == "captured":
            taken = card if cell == move.cell else as_it_was(cell)
            yield Flight(taken, box, _HIT_BACK, _COLLECTED, goal=before.mover)
