"""Ring's components and set-up, as the rules page pictures them."""

from booty.content.swaps import nearest
from booty.core.art import FLOOR, GOLD, PAPER, Box, Face, Picture, label, moved, swatch
from booty.core.i18n import Phrase, say
from booty.publish.paper.setup_pictures import arrow, centred, face_down, fanned
from booty.ring import deal, drawing
from booty.ring.board import SEATS
from booty.ring.cards import COLOURS, is_joker
from booty.ring.rules import Rules

_BACK = face_down(30, 58)
_MARKERS = fanned([swatch(colour) for colour in COLOURS], 106)


def components(rules: Rules, language: str) -> list[tuple[Face, Phrase]]:
    jokers = sum(map(is_joker, rules.deck()))

    def cards(*names: str) -> Face:
        return fanned([drawing.card_face(card) for card in nearest(names, rules)], 104)

    pieces = [
        (cards("R1", "G3", "B5", "Y6"), say("{count} number cards", count=len(rules.deck()) - jokers)),
        (cards("RG", "BY", "GB", "YY"), say("{count} jokers", count=jokers)),
        (_MARKERS, say("{count} colour markers", count=len(COLOURS))),
        (
            Face(420, 420, moved(drawing.draw(deal(rules, seed=1), language).body, 210, 210)),
            say("The board, called the ring"),
        ),
    ]
    return pieces if jokers else [pieces[0], *pieces[2:]]


def set_up(rules: Rules, language: str) -> Picture:
    dealt = deal(rules, seed=1)
    aside = len(rules.deck()) - sum(map(len, dealt.hands))
    parts = [drawing.draw(dealt, language).body]
    for n, seat in enumerate(SEATS):
        hand = centred(fanned([_BACK] * len(dealt.hand(seat)), 14), 0, 244)
        parts.append(
            f'<g transform="rotate({-90 * n})">{hand}{centred(swatch(COLOURS[n]), -104, 244, 0.4)}</g>'
        )
        parts.append(arrow(268, 56 - 90 * n, 36 - 90 * n))
    parts.append(
        centred(fanned([_BACK] * aside, 18), -232, -238)
        + label(say("set aside").text(language), -232, -277, 18, PAPER)
    )
    parts.append(label(say("starts").text(language), 0, 294, 20, GOLD))
    told = say(
        "The ring lies between four players. Each has a hand of cards and a colour marker, "
        "and two cards are set aside. South starts, and play goes counter-clockwise."
    )
    return Picture(Box(-305, -305, 610, 622), "".join(parts), told, FLOOR)
