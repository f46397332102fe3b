"""Ring on paper."""

from booty.core.i18n import say
from booty.publish.paper.printables import Printable, decks
from booty.ring.paper import board, pieces, sheets
from booty.ring.paper import setup_pictures as setup_pictures

PRINTABLES = (
    *decks("ring", pieces.pieces),
    Printable("ring", "board", say("Board"), board.print_board),
    Printable("ring", "scores", say("Score sheet"), sheets.print_scores),
    Printable("ring", "reference", say("Quick reference"), sheets.print_summary),
)
