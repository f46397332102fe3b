"""Ring's printed cards and markers."""

from booty.content.swaps import nearest
from booty.core.art import FLOOR, GOLD, INK, PAPER, Box, Face, disc, label, moved, rect, swatch
from booty.core.presentation import PRESENTED
from booty.publish.paper.booklet import NAME, RUST
from booty.publish.paper.decks import Deck, Grid
from booty.publish.paper.faces import SQUARE, in_a_row, lying, panel, turned
from booty.ring import drawing
from booty.ring.cards import COLOURS, VALUE, is_joker
from booty.ring.rules import Rules

# In millimetres.
FIELD = 44
COLOUR_MARKER = 30


def printed_card(card: str) -> Face:
    face = drawing.card_face(card)
    body = rect(Box(0, 0, face.width, face.height), INK) + face.body
    if not (is_joker(card) or PRESENTED.picture_of(card)):
        # The corner is all that shows of a card in a fanned hand.
        body += label(VALUE[card], 13, 15, 13, INK)
    return face._replace(body=body)


def colour_marker(colour: str) -> Face:
    face = swatch(colour)
    ground = rect(SQUARE, INK) + rect(SQUARE.grown(-4.5), PAPER, 12)
    return Face(100, 100, ground + moved(face.body, 10, 10, f" scale({80 / face.width:.3f})"))


def back() -> Face:
    ropes = "".join(
        rect(Box(50, 100, 0, 0).grown(reach), "none", 1, rope, 1.6)
        for reach, rope in ((20, PAPER), (24, RUST), (28, PAPER))
    )
    corner = rect(Box(1, 1, 14, 14), GOLD, 2) + disc(28, 28, 3.6, GOLD, FLOOR, 1.2)
    end = label("RING", 0, -62, 17, GOLD) + label(NAME.upper(), 0, -46, 6.5, PAPER)
    body = panel(Box(0, 0, 100, 200), 8, FLOOR) + ropes
    return Face(100, 200, body + turned(corner, 50, 100, 4) + turned(end, 50, 100, 2))


def pieces(rules: Rules) -> Deck:
    return Deck(
        [(lying(printed_card(card)),) for card in rules.deck()],
        lying(back()),
        Grid(2 * FIELD, FIELD, across=2),
        5,
        [(colour_marker(colour),) for colour in COLOURS],
        Grid(COLOUR_MARKER, COLOUR_MARKER, across=4),
    )


def sample(rules: Rules) -> Face:
    """A few printed pieces, to show what the files hold."""
    cards = nearest(("R7", "G2", "B5", "Y1", "RB", "GY"), rules)
    return in_a_row([*((printed_card(card),) for card in cards), (back(),)])
