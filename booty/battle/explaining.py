"""Verdicts on Battle moves and results. Effects are read off the attack that the referee works out."""

from collections.abc import Iterator

from booty.battle import referee, rules, scoring
from booty.battle.board import neighbours, spelled_cell
from booty.battle.cards import is_joker
from booty.battle.moves import Move
from booty.battle.names import card_at, card_name, seat_name, short_name
from booty.battle.position import Position
from booty.core.i18n import Phrase, all_of, say
from booty.core.verdict import Effect, Verdict


def explain(position: Position, move: Move) -> Verdict:
    if broken := referee.broken_rule(position, move):
        return Verdict(move, False, broken, _why_not(position, move, broken))
    rule = "battle.cover" if move.cell in position.table else "battle.adjacent"
    return Verdict(move, True, rule, _why(position, move), tuple(_effects(position, move)))


def _why_not(position: Position, move: Move, rule: str) -> Phrase:
    if position.turn is None:
        return say("The game is over, so no more cards can be played.")
    if rule == "battle.hand":
        return say("{seat} does not hold {card}.", seat=seat_name(position.turn), card=card_name(move.card))
    card = short_name(move.card)
    if rule == "battle.cover":
        below = short_name(position.table[move.cell])
        return say(
            "{card:cap} cannot go on top of {below}: only a joker on a joker is allowed.",
            card=card,
            below=below,
        )
    x, y = move.cell
    values: dict[str, Phrase | str] = {"card": card, "cell": spelled_cell(move.cell)}
    if any((x + dx, y + dy) in position.table for dx in (-1, 1) for dy in (-1, 1)):
        return say(
            "{card:cap} cannot go at {cell}: a corner is not enough, it must share an edge with a card.",
            **values,
        )
    return say("{card:cap} cannot go at {cell}: it would touch no card.", **values)


def _why(position: Position, move: Move) -> Phrase:
    card = short_name(move.card)
    if move.cell in position.table:
        return say("A joker may be laid on {below}.", below=card_name(position.table[move.cell]))
    if not position.table:
        return say("The table is empty, so {card} may go anywhere.", card=card)
    beside = next(near for near in neighbours(move.cell) if near in position.table)
    return say(
        "{card:cap} may go here: it touches {other}.", card=card, other=card_at(position, move, beside)
    )


def _effects(position: Position, move: Move) -> Iterator[Effect]:
    if move.cell in position.table:
        yield Effect(
            "covered", "battle.cover", say("The joker below leaves the game."), spelled_cell(move.cell)
        )
    if attack := referee.attack(position, move):
        yield from _on_neighbours(position, move, attack)
        yield from _on_placed_card(position, move, attack)
        for cell, wanted in attack.markers_wanted.items():
            if lost := wanted - attack.markers_given[cell]:
                target = card_at(position, move, cell)
                short = say(
                    "The markers have run out, so {target} gets {lost} fewer.", target=target, lost=lost
                )
                yield Effect("lost", "battle.markers", short, spelled_cell(cell), lost)
    if position.turn is not None and not position.pile and sum(map(len, position.hands)) == 1:
        yield Effect("over", "battle.over", say("That is the last card, so the game ends."))


def _on_neighbours(position: Position, move: Move, attack: referee.Attack) -> Iterator[Effect]:
    for near, dealt in attack.hits.items():
        target, place = card_at(position, move, near), spelled_cell(near)
        hit = (
            say("It hits {target} twice.", target=target)
            if dealt == 2
            else say("It hits {target} once.", target=target)
        )
        yield Effect("hit", "battle.hit", hit, place, dealt)
        if near in attack.captured:
            yield Effect(
                "captured", "battle.capture", say("That reaches three hits, so the card is captured."), place
            )
        if near in attack.recoil:
            back = say("The spare hit comes back on the placed card.")
            yield Effect("recoil", "battle.recoil", back, spelled_cell(move.cell), attack.recoil[near])
        elif is_joker(move.card) and rules.recoil(position.markers.get(near, 0), dealt):
            yield Effect("immune", "battle.joker", say("The spare hit is lost: a joker takes no recoil."))


def _on_placed_card(position: Position, move: Move, attack: referee.Attack) -> Iterator[Effect]:
    place = spelled_cell(move.cell)
    for near, dealt in attack.return_fire.items():
        source = card_at(position, move, near)
        if dealt == 2:
            fire = say("{source:cap} hits back twice.", source=source)
        else:
            fire = say("{source:cap} hits back once.", source=source)
        yield Effect("return-fire", "battle.return-fire", fire, place, dealt)
    if move.cell in attack.captured:
        rule = "battle.return-fire" if attack.return_fire else "battle.recoil"
        yield Effect(
            "captured", rule, say("The placed card reaches three hits, so the mover captures it."), place
        )


def explain_result(position: Position) -> tuple[Effect, ...]:
    steps = []
    winners, scores = scoring.outcome(position)
    for player, cards in enumerate(position.captured):
        points = scoring.score(position.rules, cards)
        line = say(
            "{seat} scores {total}: {cards} for cards, {sets} for sets and {rows} for rows.",
            seat=seat_name(player),
            total=scores[player],
            **points._asdict(),
        )
        steps.append(Effect("score", "battle.score", line, amount=scores[player]))
    names = all_of(map(seat_name, winners))
    if len(winners) > 1:
        result = say("{seats} are level on points and on cards, and share the win.", seats=names)
    elif scores.count(max(scores)) > 1:
        result = say("The points tie, so {seat} wins with more cards.", seat=names)
    else:
        result = say("{seat} wins.", seat=names)
    return (*steps, Effect("result", "battle.score", result))
