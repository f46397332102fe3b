"""The quick reference: the rulebook's own summary, and two moves drawn and explained by the engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from booty.content.book import Block
from booty.content.in_force import quick_reference
from booty.content.swaps import swaps
from booty.core.art import GOLD, INK, Box, Face, Picture, disc
from booty.core.errors import if_possible
from booty.core.i18n import Phrase, listed, say, sentences
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.publish.paper.booklet import GREY, RULED, RUST, SMALLEST_TYPE, Booklet, DoesNotFit
from booty.publish.paper.fonts import BOLD, DISPLAY

_GUTTER = 8
_INDENT = 3.5
LARGEST_TYPE = 11
_CAPTION_TYPE = 8.5
_PICTURE = 42
_HEADING = 10
_KEY = 4
_ARROW = Face(
    20, 20, disc(10, 10, 9, GOLD, INK, 1) + f'<path d="M4.5 8.3h5V5l6 5l-6 5v-3.3h-5z" fill="{INK}"/>'
)


def print_reference(
    booklet: Booklet,
    rules: GameRules,
    examples: Iterable[tuple[str, str]],
    picture: Callable[[Any, str], Picture],
    legend: Callable[[Booklet, Box], float] | None = None,
) -> None:
    """Of the examples, each a position and a move, it shows the first two that `rules` allow.

    A legend draws itself at the top of its box, and gives its height.
    """
    blocks, moves = quick_reference(booklet.rules), list(islice(_playable(rules, examples), 2))
    with booklet.sheet() as room:
        width = (room.width - _GUTTER) / 2
        captions = max((booklet.depth(_caption(*each), width, _CAPTION_TYPE) for each in moves), default=0)
        top = room.y + room.height - _PICTURE - 2 - captions
        text = room._replace(height=top - _HEADING - _KEY - 1 - room.y)
        key = say("A sentence with a label after it is ours, not the designer's.")
        booklet.write(
            key, Box(room.x, top - _HEADING - _KEY, room.width, _KEY), 7, colour=GREY, align="right"
        )
        if legend:
            used = legend(booklet, text) + 4
            text = text._replace(y=text.y + used, height=text.height - used)
        _columns(booklet, blocks, text)
        if moves:
            heading = Block(say("Before and after a move"), ())
            _block(booklet, heading, room._replace(y=top - _HEADING), 10, draw=True)
        for n, (state, move) in enumerate(moves):
            _example(booklet, picture, state, move, Box(room.x + n * (width + _GUTTER), top, width, captions))


def _playable(rules: GameRules, examples: Iterable[tuple[str, str]]) -> Iterator[tuple[GameState, str]]:
    """Each legal one, with those of the deck's cards that make the most happen."""
    for position, move in examples:
        tries = []
        for swap in swaps(f"{move} {position}", rules):
            with if_possible():
                if verdict := (state := rules.game.parse(swap.of(position), rules)).explain(swap.of(move)):
                    tries.append((len(verdict.effects), state, swap.of(move)))
        if tries:
            yield max(tries, key=lambda each: each[0])[1:]


def _columns(booklet: Booklet, blocks: Sequence[Block], room: Box) -> None:
    """Two columns, as even as whole blocks allow, in the largest type that fits."""
    width, size = (room.width - _GUTTER) / 2, float(LARGEST_TYPE)
    while True:
        depths = [_block(booklet, block, room._replace(width=width), size, draw=False) for block in blocks]
        tallest, split = min((max(sum(depths[:n]), sum(depths[n:])), n) for n in range(len(blocks)))
        if tallest <= room.height:
            break
        if (size := size - 0.25) < SMALLEST_TYPE:
            raise DoesNotFit(listed(["The quick reference does not fit on one page."]))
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
        text = Box(at.x + _INDENT, y + size * 0.13, width, booklet.depth(line.marked, width, size))
        if draw:
            booklet.write(
                "•", Box(at.x, text.y, _INDENT, booklet.depth("•", _INDENT, size)), size, BOLD, RUST
            )
            booklet.write(line.marked, text, size)
        y = text.y + text.height
    return y + 2 - at.y


def _caption(state: GameState, move: str) -> Phrase:
    verdict = state.explain(move)
    return sentences(verdict.phrase, *(effect.phrase for effect in verdict.effects))


def _example(
    booklet: Booklet, draw: Callable[[Any, str], Picture], state: GameState, move: str, at: Box
) -> None:
    """The board before and after a move, over the engine's account of it."""
    side = min(_PICTURE, at.width / 2 - 1)
    before, after = (draw(shown, booklet.language) for shown in (state, state.play(move)))
    for x, picture in ((at.x, before), (at.x + at.width - side, after)):
        booklet.diagram(picture, Box(x, at.y, side, _PICTURE))
    booklet.place(_ARROW, Box(at.centre[0] - 3, at.y + _PICTURE - 9, 6, 6))
    caption = _caption(state, move)
    depth = booklet.depth(caption, at.width, _CAPTION_TYPE)
    booklet.write(caption, Box(at.x, at.y + _PICTURE + 2, at.width, depth), _CAPTION_TYPE)
