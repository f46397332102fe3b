"""Battle on paper."""

from booty.battle.paper import pieces, sheets
from booty.battle.paper import setup_pictures as setup_pictures
from booty.core.i18n import say
from booty.publish.paper.printables import Printable, decks

PRINTABLES = (
    *decks("battle", pieces.pieces),
    Printable("battle", "scores", say("Score sheet"), sheets.print_scores),
    Printable("battle", "reference", say("Quick reference"), sheets.print_summary),
)
