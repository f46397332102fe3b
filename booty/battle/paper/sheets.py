"""Battle's score sheet and quick reference."""

from dataclasses import replace

from booty.battle import State
from booty.battle.cards import PLAYER_COUNTS, is_joker
from booty.battle.drawing import cell_box, draw, laid_card
from booty.battle.paper.pieces import printed_card
from booty.battle.state import GAME
from booty.content.in_force import reference_lines
from booty.content.swaps import nearest
from booty.core.art import Box, Face, Picture, shape
from booty.core.i18n import COLOUR_NAMES, say, sentences
from booty.publish.paper.booklet import TINT, Booklet
from booty.publish.paper.reference import LARGEST_TYPE, print_reference
from booty.publish.paper.scores import Row, score_table, share_page

# With no jokers, as the options may change those.
_TABLES = ("RYP@0,0 GBY@1,1", "RYP@0,0{markers} YBG@0,1")
_CARD = "BGR"
_LEGEND_HEIGHT = 34


def print_summary(booklet: Booklet) -> None:
    rules = replace(GAME.own_rules(booklet.rules), marker_limit=None)
    tables = (table.format(markers="*" * (rules.hits_to_capture - 1)) for table in _TABLES)
    examples = [(f"battle; table {table}; hands {_CARD} / PYG; turn 0", f"{_CARD}@1,0") for table in tables]
    has_legend = not (rules.changes_to("battle.hit") or all(map(is_joker, rules.deck())))
    print_reference(booklet, rules, examples, _close_up, _legend if has_legend else None)


def _close_up(state: State, language: str) -> Picture:
    """Without the open cells, so that the marks can be read."""
    cards = (laid_card(cell, card, state.markers.get(cell, 0)) for cell, card in sorted(state.table.items()))
    return draw(state)._replace(box=cell_box((0, 0)).joined(cell_box((1, 1))).grown(14), body="".join(cards))


def _legend(booklet: Booklet, room: Box) -> float:
    """A printed Battle card beside the meaning of its three colours."""
    at, [shown] = room._replace(height=_LEGEND_HEIGHT), nearest([_CARD], booklet.rules)
    own, single, double = tuple(shown)
    meanings = (
        (own, 1, say("The card's own colour is {colour}.", colour=COLOUR_NAMES[own])),
        (single, 1, say("Single mark: it hits each {colour} neighbour once.", colour=COLOUR_NAMES[single])),
        (double, 2, say("Double mark: it hits each {colour} neighbour twice.", colour=COLOUR_NAMES[double])),
    )
    booklet.fill(at, TINT, 2)
    card = at._replace(width=at.height).grown(-2.5)
    for layer in printed_card(shown):
        booklet.place(layer, card)
    x, step = at.x + at.height + 3, card.height / len(meanings)
    for n, (colour, count, meaning) in enumerate(meanings):
        shapes = "".join(shape(colour, 24 + 24 * k - 12 * (count - 1), 12, 21) for k in range(count))
        booklet.place(Face(48, 24, shapes), Box(x, card.y + n * step, 13, step))
        booklet.write(meaning, Box(x + 17, card.y + n * step, at.width - at.height - 23, step), LARGEST_TYPE)
    return at.height


def print_scores(booklet: Booklet) -> None:
    rows = [Row(say("Cards")), Row(say("Sets")), Row(say("Rows")), Row(say("Total"), summary=True)]
    lines = (line for block in reference_lines(booklet.rules) for line in block.lines)
    rule = sentences(*(line.marked for line in lines if line.rule == "battle.score"))
    with booklet.sheet() as room:
        for box in share_page(booklet, room, rule, tables=4):
            score_table(booklet, box, [""] * PLAYER_COUNTS[-1], [], rows)
