"""How a move of Ring is animated."""

from collections.abc import Iterator

from booty.core.art import GOLD, PAPER, Box, moved, rect, swatch
from booty.core.verdict import Verdict
from booty.explorer.view.board import ALERT, sign
from booty.explorer.view.flights import LANDED, Flight
from booty.ring import drawing
from booty.ring.moves import Move
from booty.ring.state import State

_SWEPT, _DONE = 750, 1150
_MIDDLE = Box(-50, -50, 100, 100)


def flights(before: State, verdict: Verdict[Move]) -> Iterator[Flight]:
    move, seat = verdict.move, drawing.plate_box(before.mover)
    if box := drawing.move_box(move):
        if move.kind == "number":
            box = box.joined(drawing.slot_box(before.rules.slot(before.mover, move.fields[0])))
        yield Flight(drawing.draw(before).body, box, 0, LANDED)
        yield Flight(drawing.laid_card(before, before.mover, move), box, 0, LANDED, seat, is_played=True)
    elif move.kind == "discard":
        card, box = moved(drawing.card_face(move.card).body, -50, -100), Box(-50, -100, 100, 200)
        yield Flight(card, box, 0, LANDED, seat, is_played=True)
        yield Flight(card, box, LANDED, _SWEPT, goal=seat)
    else:
        yield Flight(moved(swatch(move.colours).body, -50, -50), _MIDDLE, 0, LANDED, goal=seat)
    for effect in verdict.effects:
        if effect.kind == "swept":
            west, east = Box(-110, -104, 40, 208), Box(70, -104, 40, 208)
            yield Flight(rect(west, PAPER, 20, GOLD, 8, ' opacity=".85"'), west, LANDED, _SWEPT, goal=east)
        elif effect.kind in ("bonus", "fault"):
            points = (f"+{effect.amount}", GOLD) if effect.kind == "bonus" else (f"−{effect.amount}", ALERT)
            yield Flight(sign(points[0], 0, 0, points[1]), _MIDDLE, _SWEPT, _DONE, goal=seat)
