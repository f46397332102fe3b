"""What players might type when they look for each rule of Ring."""

from booty.core.i18n import say

KEYWORDS = {
    "ring.deck": say("deck, how many cards, components, contents, sevens, 7, domino, short game"),
    "ring.deal": say("deal, shuffle, set up, setup, set aside, remove two cards, hand size, how many cards"),
    "ring.choose": say("choose, pick a colour, color, marker, who starts, who goes first, all against all"),
    "ring.hand": say("turn order, whose turn, direction, clockwise, pass, skip, draw a card, must I play"),
    "ring.reach": say("reach, where can I play, my fields, far side, opposite, slot, hide a number"),
    "ring.strength": say("strength, region, connected, diagonal, defend, guard, zero, dormant, old number"),
    "ring.beat": say("beat, cover, higher, lower, equal, same number, same colour, trump, take a field"),
    "ring.joker-reach": say("joker, wild card, domino, rotate, turn round, diagonal, two fields"),
    "ring.joker-match": say("matching joker, match colours, domino variant"),
    "ring.discard": say(
        "can't play, cannot play, can't move, no move, stuck, pass, throw away, fault, penalty"
    ),
    "ring.sweep": say("sweep, all four fields, whole ring, one colour"),
    "ring.knockout": say("knockout, knock out, KO, instant win, win early, how to win"),
    "ring.bonus": say("bonus, extra point, small win, somebody else's colour"),
    "ring.lockout": say("lockout, locked out, spent, blocked, banned, can't win, crossed out"),
    "ring.over": say("end, game over, finish, last card, out of cards"),
    "ring.dominance": say(
        "tie, tied, draw, who wins, how to win, winner, majority, two against two, sum, score"
    ),
    "ring.series": say(
        "series, four matches, rounds, score sheet, points, standings, tie, tiebreak, overall winner"
    ),
    "ring.teams": say("team, pair, partner, two against two, doubles"),
    "ring.call": say(
        "call, caller, secret partner, hidden partner, nobody has the card, alone against three"
    ),
    "ring.reveal": say("reveal, show, table talk, tell, called card, win alone"),
}
