"""What a placed card does in Battle."""

from collections.abc import Collection, Mapping

from booty.battle.board import Cell, spelled_cell
from booty.battle.cards import WHITE, is_joker
from booty.battle.referee import Attack
from booty.battle.rules.placing import Placing
from booty.core.i18n import Phrase, in_words, say
from booty.core.rulebook import rule
from booty.core.verdict import Effect


class Attacking(Placing):
    @rule("battle.hit", say("Hits"), helpers=("hit_effect",))
    def hits(self, card: str, target: str) -> int:
        """A card acts on all its neighbours. One whose colour matches the double mark takes two hits, and one
        that matches the single mark takes one. Put a marker on the neighbour for each hit, and leave it
        there.

        Ruling: Only the card that you place attacks, and only at that moment. You cannot hold back a hit. If
        both marks of a joker match, it deals two hits, not three.

        >>> [battle.Rules().hits("BGR", target) for target in ("RGB", "GRB", "YRB")]
        [2, 1, 0]
        >>> [battle.Rules().hits("JWR", target) for target in ("RGB", "GRB", "JWG")]
        [2, 1, 0]
        """
        if not self.takes_hits(target):
            return 0
        colour, single, double = target[0], card[1], card[2]
        if double in (colour, WHITE):
            return 2
        return 1 if single in (colour, WHITE) else 0

    def hit_effect(self, target: Phrase, cell: Cell, hits: int) -> Effect:
        few = {
            1: say("It hits {target} once.", target=target),
            2: say("It hits {target} twice.", target=target),
        }
        phrase = few.get(hits) or say("It hits {target} {count} times.", target=target, count=hits)
        return self.effect("hit", "battle.hit", phrase, spelled_cell(cell), hits)

    @rule("battle.capture", say("Capturing"), helpers=("_fatal_hit", "capture_effect", "own_capture_effect"))
    def is_captured(self, markers: int, new_hits: int) -> bool:
        """Deal a card its third hit, and you capture it. Add it to your collection, and put its markers back
        in the supply. One card can capture several neighbours at once.

        Also:

        House rule: You may agree that it takes two, four or five hits. Read that number for three in every
        rule.

        >>> [battle.Rules().is_captured(markers=1, new_hits=hits) for hits in (1, 2)]
        [False, True]
        >>> [battle.Rules(hits_to_capture=4).is_captured(markers=2, new_hits=hits) for hits in (1, 2)]
        [False, True]
        """
        return markers + new_hits >= self.hits_to_capture

    def _fatal_hit(self, markers: int, hits: int) -> Phrase:
        return in_words(markers + next(n for n in range(1, hits + 1) if self.is_captured(markers, n)))

    def capture_effect(self, cell: Cell, markers: int, hits: int) -> Effect:
        phrase = say(
            "That reaches {count} hits, so the card is captured.", count=self._fatal_hit(markers, hits)
        )
        return self.effect(
            "captured", "battle.capture", phrase, spelled_cell(cell), plainly=say("The card is captured.")
        )

    def own_capture_effect(self, cell: Cell, attack: Attack) -> Effect:
        count = self._fatal_hit(0, attack.hits_taken)
        phrase = say("The placed card reaches {count} hits, so the mover captures it.", count=count)
        if self.changes_to("battle.capture"):
            phrase = say("The mover captures the placed card.")
        rule_id = "battle.return-fire" if attack.return_fire else "battle.recoil"
        return self.effect("captured", rule_id, phrase, spelled_cell(cell))

    @rule("battle.recoil", say("Recoil"), helpers=("recoil_effect",))
    def recoil(self, markers: int, new_hits: int) -> int:
        """A card with two markers needs only one more hit. If you hit it twice, you capture it, and the spare
        hit comes back: put a marker on the card that you placed. This is called recoil.

        Ruling: Each such neighbour sends one hit back. If your card takes three, you capture it as well, and
        any further hits are lost.

        >>> recoil = battle.Rules().recoil
        >>> recoil(markers=2, new_hits=2), recoil(markers=2, new_hits=1), recoil(markers=1, new_hits=2)
        (1, 0, 0)
        """
        return 1 if self.is_captured(markers, new_hits - 1) else 0

    def recoil_effect(self, cell: Cell, hits: int) -> Effect:
        back = say("The placed card takes {count} in recoil.", count=hits)
        phrase = say("The spare hit comes back on the placed card.") if hits == 1 else back
        return self.effect("recoil", "battle.recoil", phrase, spelled_cell(cell), hits, plainly=back)

    @rule("battle.joker", say("Jokers"), helpers=("immune_effect",))
    def takes_hits(self, card: str) -> bool:
        """Nobody can capture a joker. It stays on the table.

        Ruling: A joker therefore never takes a hit of any kind, not even from a white mark or from recoil.

        >>> battle.Rules().takes_hits("RGB"), battle.Rules().takes_hits("JWR")
        (True, False)
        """
        return not is_joker(card)

    def immune_effect(self) -> Effect:
        none = say("The placed card takes no recoil.")
        phrase = (
            none
            if self.changes_to("battle.recoil")
            else say("The spare hit is lost: a joker takes no recoil.")
        )
        return self.effect("immune", "battle.joker", phrase, plainly=none)

    @rule("battle.return-fire", say("Return fire"), helpers=("return_fire_effect",))
    def hits_back(self, survivor: str, placed: str) -> int:
        """Ruling: Cards that are already on the table do not attack, unless you agree on return fire. Then
        every neighbour that you did not capture, even a joker, hits your card according to its own marks. Add
        any recoil. At three hits or more, you capture your own card.

        >>> [battle.Rules(return_fire=fire).hits_back("RGB", placed="BGR") for fire in (False, True)]
        [0, 2]
        """
        return self.hits(survivor, placed) if self.return_fire else 0

    def return_fire_effect(self, source: Phrase, cell: Cell, hits: int) -> Effect:
        few = {
            1: say("{source:cap} hits back once.", source=source),
            2: say("{source:cap} hits back twice.", source=source),
        }
        phrase = few.get(hits) or say("{source:cap} hits back {count} times.", source=source, count=hits)
        return self.effect("return-fire", "battle.return-fire", phrase, spelled_cell(cell), hits)

    @rule("battle.markers", say("Running out of markers"), helpers=("supply", "shortage_effect"))
    def markers_given(self, wanted: Mapping[Cell, int], supply: int | None) -> Mapping[Cell, int]:
        """Ruling: If the 20 markers are not enough, use coins or anything else.

        Also:

        Ruling: You may agree on a limit instead. Then settle captures first: they need no markers, and free
        some. Next mark the other neighbours, going north, east, south, west, and your own card last. Once the
        supply is empty, the remaining hits are lost. Three hits on your own card capture it even with no
        markers left.

        >>> north, south = (0, -1), (0, 1)
        >>> battle.Rules().markers_given({north: 2, south: 2}, supply=3) == {north: 2, south: 1}
        True
        """
        if supply is None:
            return wanted
        given = {}
        for cell, count in wanted.items():
            given[cell] = min(count, supply)
            supply -= given[cell]
        return given

    def supply(self, markers: Mapping[Cell, int], leaving: Collection[Cell] = ()) -> int | None:
        """The markers on hand once the cards that leave have returned theirs. None if there is no limit."""
        if self.marker_limit is None:
            return None
        return self.marker_limit - sum(count for cell, count in markers.items() if cell not in leaving)

    def shortage_effect(self, target: Phrase, cell: Cell, lost: int) -> Effect:
        phrase = say("The markers have run out, so {target} gets {lost} fewer.", target=target, lost=lost)
        fewer = say("Markers that {target} does not get: {lost}.", target=target, lost=lost)
        return self.effect("lost", "battle.markers", phrase, spelled_cell(cell), lost, plainly=fewer)
