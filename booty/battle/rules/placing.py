"""Placing a card in Battle."""

from collections.abc import Iterator

from booty.battle.board import Cell, spelled_cell
from booty.battle.cards import is_joker
from booty.battle.moves import Move
from booty.battle.names import card_at, card_name, seat_name, short_name
from booty.battle.position import Position
from booty.battle.rules.setting_up import SettingUp
from booty.core.i18n import Phrase, say
from booty.core.rulebook import rule, why, why_not
from booty.core.types import Hands
from booty.core.verdict import Effect


class Placing(SettingUp):
    @rule("battle.hand", say("Your turn"), helpers=("next_player", "_why_not_held"))
    def playable(self, hand: tuple[str, ...]) -> tuple[str, ...]:
        """On your turn, put one card from your hand on the table.

        Ruling: You may not pass. Players whose hands are empty are skipped.

        >>> battle.Rules().playable(("BGR", "JWR")), battle.Rules().next_player((("BGR",), (), ("JWR",)), 0)
        (('BGR', 'JWR'), 2)
        """
        return hand

    def next_player(self, hands: Hands, mover: int) -> int | None:
        for step in range(1, len(hands) + 1):
            if hands[player := (mover + step) % len(hands)]:
                return player
        return None

    @why_not
    def _why_not_held(self, position: Position, move: Move) -> Phrase:
        return say("{seat} does not hold {card}.", seat=seat_name(position.mover), card=card_name(move.card))

    @rule("battle.adjacent", say("Where a card goes"), helpers=("_why_here", "_why_not_here"))
    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        """Put your card on a free spot, edge to edge with any card on the table. Cards that touch along an
        edge are neighbours. If the table is empty, put your card anywhere.

        Ruling: As cards are captured, the layout may get holes or fall into islands. Do not close them up:
        you can play in any hole and beside any island.

        >>> battle.Rules().neighbours((0, 0))  # North, east, south and west.
        ((0, -1), (1, 0), (0, 1), (-1, 0))
        """
        x, y = cell
        return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)

    @why
    def _why_here(self, position: Position, move: Move) -> Phrase:
        card = short_name(move.card)
        for near in self.neighbours(move.cell):
            if near in position.table:
                return say(
                    "{card:cap} may go here: it touches {other}.",
                    card=card,
                    other=card_at(position, move, near),
                )
        return say("The table is empty, so {card} may go anywhere.", card=card)

    @why_not
    def _why_not_here(self, position: Position, move: Move) -> Phrase:
        x, y = move.cell
        card = short_name(move.card)
        at_a_corner = any((x + dx, y + dy) in position.table for dx in (-1, 1) for dy in (-1, 1))
        if at_a_corner and not self.changes_to("battle.adjacent"):
            return say(
                "{card:cap} cannot go here: a corner is not enough, it must share an edge with a card.",
                card=card,
            )
        return say("{card:cap} cannot go here: it would touch no card.", card=card)

    @rule("battle.cover", say("Covering"), helpers=("_why_on_top", "_why_not_on_top", "cover_effects"))
    def may_cover(self, card: str, below: str) -> bool:
        """Cards never go on top of each other, with one exception: a joker may be laid squarely on a joker.

        Ruling: That works even if the lower joker has no neighbours. The new joker attacks like any other
        card, and the one below it has left the game.

        >>> may_cover = battle.Rules().may_cover
        >>> may_cover("JWR", below="JWG"), may_cover("JWR", below="RGB"), may_cover("BGR", below="JWG")
        (True, False, False)
        """
        return is_joker(card) and is_joker(below)

    @why
    def _why_on_top(self, position: Position, move: Move) -> Phrase | None:
        below = position.table.get(move.cell)
        return say("A joker may be laid on {below}.", below=card_name(below)) if below else None

    @why_not
    def _why_not_on_top(self, position: Position, move: Move) -> Phrase:
        values = {"card": short_name(move.card), "below": short_name(position.table[move.cell])}
        if self.changes_to("battle.cover"):
            return say("{card:cap} cannot go on top of {below}.", **values)
        return say("{card:cap} cannot go on top of {below}: only a joker on a joker is allowed.", **values)

    def cover_effects(self, position: Position, move: Move) -> Iterator[Effect]:
        if below := position.table.get(move.cell):
            gone = say("{card:cap} below leaves the game.", card=short_name(below))
            yield self.effect("covered", "battle.cover", gone, spelled_cell(move.cell))
