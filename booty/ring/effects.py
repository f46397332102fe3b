"""The order in which Ring's rules tell what a move does, and who has won."""

from collections.abc import Iterator

from booty.core.i18n import all_of, say
from booty.core.kinds import Line
from booty.core.verdict import Effect
from booty.ring import referee
from booty.ring.moves import Move
from booty.ring.names import SEAT_NAMES
from booty.ring.position import Position

KINDS = {
    "left-over": Line("ring.choose", say("The last colour is left over")),
    "covered": Line("ring.reach", say("A field is covered")),
    "hidden": Line("ring.reach", say("A number is hidden")),
    "fault": Line("ring.discard", say("A fault point")),
    "revealed": Line("ring.reveal", say("The partner comes to light")),
    "swept": Line("ring.sweep", say("A sweep")),
    "knockout": Line("ring.knockout", say("A knockout")),
    "bonus": Line("ring.bonus", say("A bonus point")),
    "spent": Line("ring.lockout", say("A colour becomes spent")),
    "locked-out": Line("ring.lockout", say("A sweep that earns nothing")),
    "over": Line("ring.over", say("The last card")),
}


def effects(before: Position, move: Move) -> Iterator[Effect]:
    rules, after = before.rules, referee.after(before, move)
    yield from rules.choice_effects(before, after)
    yield from rules.card_effects(before, after, move)
    yield from rules.fault_effects(before, after)
    yield from rules.reveal_effects(before, after)
    if move.kind not in ("choose", "call") and (swept := rules.swept_colour(before.fields, after.fields)):
        yield from rules.sweep_effects(swept)
        yield from rules.knockout_effects(after)
        yield from rules.bonus_effects(before, after)
        yield from rules.lockout_effects(before, after)
    yield from rules.ending_effects(after)


def counting(position: Position) -> Iterator[Effect]:
    rules = position.rules
    if not position.knockout:
        yield from (Effect(kind, "ring.dominance", step) for kind, step in rules.counting(position))
        return
    yield rules.knockout_result(position, position.knockout)
    yield from rules.alone_effects(position)
    winners = rules.outcome(position).winners
    names = all_of(SEAT_NAMES[seat] for seat in winners)
    result = say("{seat} wins.", seat=names) if len(winners) == 1 else say("{seats} win.", seats=names)
    yield Effect("result", "ring.knockout", result)
