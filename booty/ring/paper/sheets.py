"""Ring's score sheet and quick reference."""

from dataclasses import replace

from booty.content.book import Point
from booty.core.i18n import say, sentences
from booty.publish.paper.booklet import Booklet
from booty.publish.paper.reference import print_reference
from booty.publish.paper.scores import Row, score_table, share_page
from booty.ring import drawing
from booty.ring.board import SEATS
from booty.ring.names import SEAT_NAMES
from booty.ring.state import GAME

# Moves that are legal whatever the options, so with no sevens.
_MOVES = {
    "G5@SW": "fields NW:R SW:R NE:B; numbers W/NW:R4 S/SW:R2 E/NE:B3; hands S:G5 E:B1",
    "GG@SW-SE": "fields NW:G NE:G SW:G SE:B; numbers N/NW:G2 E/SE:B6; hands S:GG E:B1",
}


def print_summary(booklet: Booklet) -> None:
    rules, table = replace(GAME.own_rules(booklet.rules), mode="free"), "colours S:G E:B N:R W:Y; turn S"
    examples = [(f"ring; {at}; {table}", move) for move, at in _MOVES.items()]
    print_reference(booklet, rules, examples, drawing.draw)


def print_scores(booklet: Booklet) -> None:
    matches = [
        Row(say("Match {number}", number=n), say("{seat} starts", seat=SEAT_NAMES[seat]), divided=True)
        for n, seat in enumerate(GAME.own_rules(booklet.rules).starters(), 1)
    ]
    rows = [*matches, Row(say("Total"), divided=True, summary=True), Row(say("Final place"), summary=True)]
    columns = [say("Win"), say("Bonus"), say("Faults")]
    wording = booklet.rules.rulebook()["ring.series"].wording
    rule = sentences(*(Point("ring.series", each.phrase, each.kind).marked for each in wording))
    with booklet.sheet() as room:
        for box in share_page(booklet, room, rule, tables=2):
            score_table(booklet, box, [SEAT_NAMES[seat] for seat in SEATS], columns, rows)
