"""The quick reference: the rulebook's own summary, and two moves drawn and explained by the engine."""

from collections.abc import Sequence
from dataclasses import replace

from booty import battle, ring
from booty.battle.drawing import cell_box, laid_card
from booty.core.art import GOLD, INK, Box, Face, Picture, disc, shape
from booty.core.colours import COLOUR_NAMES
from booty.core.game import GameState
from booty.core.i18n import Phrase, listed, say, sentences
from booty.core.parsing import spelled_value
from booty.games import parse
from booty.publish.book.reference import Block, Line, reference
from booty.publish.paper.booklet import RULED, RUST, SMALLEST_TYPE, TINT, Booklet, DoesNotFit
from booty.publish.paper.faces import battle_card
from booty.publish.paper.fonts import BOLD, DISPLAY

_GUTTER = 8
_INDENT = 3.5
_LARGEST_TYPE = 11
_CAPTION_TYPE = 8.5
_PICTURE = 42
_HEADING = 10
_LEGEND = 34
_LEGEND_CARD = "BGR"

# Positions and moves that are legal whatever the options: no sevens, and none of Battle's jokers.
_SOUTH_TO_PLAY = "colours S:G E:B N:R W:Y; turn S"
_MOVES = {
    "ring": (
        (
            f"fields NW:R SW:R NE:B; numbers W/NW:R4 S/SW:R2 E/NE:B3; hands S:G5 E:B1; {_SOUTH_TO_PLAY}",
            "G5@SW",
        ),
        (
            f"fields NW:G NE:G SW:G SE:B; numbers N/NW:G2 E/SE:B6; hands S:GG E:B1; {_SOUTH_TO_PLAY}",
            "GG@SW-SE",
        ),
    ),
    "battle": (
        ("table RYP@0,0 GBY@1,1; hands BGR / PYG; turn 0", "BGR@1,0"),
        ("table RYP@0,0** YBG@0,1; hands BGR / PYG; turn 0", "BGR@1,0"),
    ),
}
_BATTLE_FRAME = cell_box((0, 0)).joined(cell_box((1, 1))).grown(14)
_ARROW = Face(
    20, 20, disc(10, 10, 9, GOLD, INK, 1) + f'<path d="M4.5 8.3h5V5l6 5l-6 5v-3.3h-5z" fill="{INK}"/>'
)


def print_reference(booklet: Booklet, rules: ring.Rules | battle.Rules) -> None:
    game = "ring" if isinstance(rules, ring.Rules) else "battle"
    blocks = (*reference(game, rules), *_agreed(rules))
    # The examples keep to the options that bear on a move, and leave out those that a position could break.
    shown = (
        replace(rules, mode="free") if isinstance(rules, ring.Rules) else replace(rules, marker_limit=None)
    )
    moves = [(parse(f"{game} {shown.spelled()}; {position}"), move) for position, move in _MOVES[game]]
    with booklet.sheet() as room:
        width = (room.width - _GUTTER) / 2
        captions = max(booklet.depth(_caption(*each), width, _CAPTION_TYPE) for each in moves)
        top = room.y + room.height - _PICTURE - 2 - captions
        text = room._replace(height=top - _HEADING - 2 - room.y)
        if game == "battle":
            _legend(booklet, text._replace(height=_LEGEND))
            text = text._replace(y=text.y + _LEGEND + 4, height=text.height - _LEGEND - 4)
        _columns(booklet, blocks, text)
        _block(
            booklet, Block(say("Before and after a move"), ()), room._replace(y=top - _HEADING), 10, draw=True
        )
        for n, (state, move) in enumerate(moves):
            _example(booklet, state, move, Box(room.x + n * (width + _GUTTER), top, width, captions))


def _agreed(rules: ring.Rules | battle.Rules) -> list[Block]:
    """The options that differ from the book's, if there are any."""
    usual, lines = type(rules)(), []
    for name, option in rules.declared().items():
        if (value := getattr(rules, name)) != getattr(usual, name):
            chosen = option.choices.get(value) or spelled_value(value).replace(",", ", ")
            lines.append(Line(option.rule, listed([option.label, chosen], ": ")))
    return [Block(say("Agreed at this table"), tuple(lines))] if lines else []


def _legend(booklet: Booklet, at: Box) -> None:
    """A printed Battle card beside the meaning of its three colours."""
    own, single, double = tuple(_LEGEND_CARD)
    meanings = (
        (own, 1, say("The card's own colour is {colour}.", colour=COLOUR_NAMES[own])),
        (single, 1, say("Single mark: it hits each {colour} neighbour once.", colour=COLOUR_NAMES[single])),
        (double, 2, say("Double mark: it hits each {colour} neighbour twice.", colour=COLOUR_NAMES[double])),
    )
    booklet.fill(at, TINT, 2)
    card = at._replace(width=at.height).grown(-2.5)
    for layer in battle_card(_LEGEND_CARD):
        booklet.place(layer, card)
    x, step = at.x + at.height + 3, card.height / len(meanings)
    for n, (colour, count, meaning) in enumerate(meanings):
        shapes = "".join(shape(colour, 24 + 24 * k - 12 * (count - 1), 12, 21) for k in range(count))
        booklet.place(Face(48, 24, shapes), Box(x, card.y + n * step, 13, step))
        booklet.write(meaning, Box(x + 17, card.y + n * step, at.width - at.height - 23, step), _LARGEST_TYPE)


def _columns(booklet: Booklet, blocks: Sequence[Block], room: Box) -> None:
    """Two columns, as even as whole blocks allow, in the largest type that fits."""
    width, size = (room.width - _GUTTER) / 2, float(_LARGEST_TYPE)
    while True:
        depths = [_block(booklet, block, room._replace(width=width), size, draw=False) for block in blocks]
        tallest, split = min((max(sum(depths[:n]), sum(depths[n:])), n) for n in range(len(blocks)))
        if tallest <= room.height:
            break
        if (size := size - 0.25) < SMALLEST_TYPE:
            raise DoesNotFit("the quick reference does not fit on one page")
    for x, column in ((room.x, blocks[:split]), (room.x + width + _GUTTER, blocks[split:])):
        y, air = room.y, min((room.height - tallest) / len(column), 5)
        for block in column:
            y += air + _block(booklet, block, Box(x, y, width, 0), size, draw=True)


def _block(booklet: Booklet, block: Block, at: Box, size: float, *, draw: bool) -> float:
    """Gives the block's height, and draws it if asked to."""
    heading = at._replace(y=at.y + 1, height=booklet.depth(block.title, at.width, size + 1, DISPLAY))
    y = heading.y + heading.height + 0.8
    if draw:
        booklet.write(block.title, heading, size + 1, DISPLAY, RUST)
        booklet.lines([(at.x, y, at.x + at.width, y)], RULED)
    for line in block.lines:
        width = at.width - _INDENT
        text = Box(at.x + _INDENT, y + size * 0.13, width, booklet.depth(line.phrase, width, size))
        if draw:
            booklet.write(
                "•", Box(at.x, text.y, _INDENT, booklet.depth("•", _INDENT, size)), size, BOLD, RUST
            )
            booklet.write(line.phrase, text, size)
        y = text.y + text.height
    return y + 2 - at.y


def _caption(state: GameState, move: str) -> Phrase:
    verdict = state.explain(move)
    return sentences(verdict.phrase, *(effect.phrase for effect in verdict.effects))


def _picture(state: GameState, language: str) -> Picture:
    picture = state.game.draw(state, language)
    if not isinstance(state, battle.State):
        return picture
    # Close up, and without the open cells, so that the marks can be read.
    cards = (laid_card(cell, card, state.markers.get(cell, 0)) for cell, card in sorted(state.table.items()))
    return picture._replace(box=_BATTLE_FRAME, body="".join(cards))


def _example(booklet: Booklet, state: GameState, move: str, at: Box) -> None:
    """The board before and after a move, over the engine's account of it."""
    side = min(_PICTURE, at.width / 2 - 1)
    before, after = (_picture(shown, booklet.language) for shown in (state, state.play(move)))
    for x, picture in ((at.x, before), (at.x + at.width - side, after)):
        booklet.diagram(picture, Box(x, at.y, side, _PICTURE))
    booklet.place(_ARROW, Box(at.centre[0] - 3, at.y + _PICTURE - 9, 6, 6))
    caption = _caption(state, move)
    depth = booklet.depth(caption, at.width, _CAPTION_TYPE)
    booklet.write(caption, Box(at.x, at.y + _PICTURE + 2, at.width, depth), _CAPTION_TYPE)
