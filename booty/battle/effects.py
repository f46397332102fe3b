"""The order in which Battle's rules tell what a move does."""

from collections.abc import Iterator

from booty.battle import referee
from booty.battle.moves import Move
from booty.battle.names import card_at
from booty.battle.position import Position
from booty.core.i18n import say
from booty.core.kinds import Line
from booty.core.verdict import Effect

KINDS = {
    "covered": Line("battle.cover", say("A card is covered")),
    "hit": Line("battle.hit", say("A hit")),
    "captured": Line("battle.capture", say("A capture")),
    "recoil": Line("battle.recoil", say("A hit comes back")),
    "immune": Line("battle.joker", say("A joker takes no recoil")),
    "return-fire": Line("battle.return-fire", say("A neighbour hits back")),
    "lost": Line("battle.markers", say("A hit finds no marker")),
    "over": Line("battle.over", say("The last card")),
}


def effects(position: Position, move: Move) -> Iterator[Effect]:
    rules = position.rules
    yield from rules.cover_effects(position, move)
    if attack := referee.attack(position, move):
        for near, hits in attack.hits.items():
            markers = position.markers.get(near, 0)
            yield rules.hit_effect(card_at(position, move, near), near, hits)
            if near in attack.captured:
                yield rules.capture_effect(near, markers, hits)
                if near in attack.recoil:
                    yield rules.recoil_effect(move.cell, attack.recoil[near])
                elif rules.recoil(markers, hits):
                    yield rules.immune_effect()
        for near, hits in attack.return_fire.items():
            yield rules.return_fire_effect(card_at(position, move, near), move.cell, hits)
        if move.cell in attack.captured:
            yield rules.own_capture_effect(move.cell, attack)
        for cell, wanted in attack.markers_wanted.items():
            if lost := wanted - attack.markers_given.get(cell, 0):
                yield rules.shortage_effect(card_at(position, move, cell), cell, lost)
    # Working out the whole next position is slow, and only a house rule looks at more than the hands.
    ends_early = rules.changes_to("battle.over") and referee.after(position, move).turn is None
    if ends_early or rules.is_over(referee.after_drawing(position, move.card)[0]):
        yield rules.ending_effect()
