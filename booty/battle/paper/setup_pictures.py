"""Battle's components and set-up, as the rules page pictures them."""

from math import cos, radians, sin

from booty.battle import deal, drawing
from booty.battle.cards import MARKERS_IN_THE_BOX, is_joker
from booty.battle.names import seat_name
from booty.battle.rules import Rules
from booty.core.art import GOLD, PAPER, Box, Face, Picture, label
from booty.core.i18n import Phrase, say
from booty.publish.paper.setup_pictures import arrow, centred, face_down, fanned

_BACK = face_down(52, 52)
_MARKER = Face(28, 48, drawing.hit_marker(14, 24))
_PLAYERS = 3


def components(rules: Rules, _language: str) -> list[tuple[Face, Phrase]]:
    jokers = [card for card in rules.deck() if is_joker(card)]
    coloured = [card for card in rules.deck() if not is_joker(card)]

    def cards(*names: str) -> Face:
        return fanned([drawing.card_face(card) for card in names], 100)

    return [
        (
            cards(*coloured[:1], *coloured[-1:]) if coloured else _BACK,
            say("{count} coloured cards", count=len(coloured)),
        ),
        (cards(*jokers[:1], *jokers[-1:]) if jokers else _BACK, say("{count} jokers", count=len(jokers))),
        (fanned([_MARKER] * 4, 30), say("{count} hit markers", count=MARKERS_IN_THE_BOX)),
    ]


def set_up(rules: Rules, language: str) -> Picture:
    hand = deal(rules, seed=1).hands[0]

    def words(phrase: Phrase, x: float, y: float, paint: str = PAPER) -> str:
        return label(phrase.text(language), x, y, 19, paint)

    parts = [centred(fanned([_BACK] * 4, 3), -75, -10), words(say("Draw pile"), -75, 38)]
    parts += [*(centred(fanned([_MARKER] * 3, 26), 70, y) for y in (-24, 2)), words(say("Markers"), 70, 38)]
    for player in range(_PLAYERS):
        angle = 90 + 360 * player / _PLAYERS
        x, y = 190 * cos(radians(angle)), 170 * sin(radians(angle))
        parts += [centred(fanned([_BACK] * len(hand), 14), x, y - 10), words(seat_name(player), x, y - 56)]
        parts.append(arrow(185, angle + 38, angle + 82))
    parts.append(words(say("starts"), 0, 206, GOLD))
    told = say(
        "Three players each have a hand of cards. The draw pile and the markers lie between them. "
        "Player 1 starts, and play goes to the left."
    )
    return Picture(Box(-270, -215, 540, 445), "".join(parts), told, drawing.FELT)
