"""What players might type when they look for each rule.

These are lists for the search, with commas between them, and nobody reads them. A translation should
give the words that players of that language would use, and need not follow the English word for word.
"""

from booty.core.i18n import Phrase, say

KEYWORDS: dict[str, Phrase] = {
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
    "battle.deck": say("deck, how many cards, components, contents, symbols, shapes, marks, white"),
    "battle.deal": say(
        "deal, shuffle, set up, setup, hand size, how many players, who starts, who goes first"
    ),
    "battle.hand": say("turn order, whose turn, pass, skip, can't play, cannot play, must I play"),
    "battle.adjacent": say(
        "where can I play, next to, adjacent, diagonal, corner, gap, hole, island, first card"
    ),
    "battle.cover": say("cover, stack, on top, replace a joker"),
    "battle.hit": say("hit, attack, damage, wound, single, double, neighbour, neighbor, white mark"),
    "battle.capture": say("capture, take a card, collect, kill, third hit, three markers"),
    "battle.recoil": say("recoil, spare hit, extra hit, fourth hit, overkill, bounce, own card"),
    "battle.return-fire": say("return fire, hit back, fight back, counterattack, own card"),
    "battle.joker": say("joker, wild card, immune, capture a joker"),
    "battle.markers": say("out of markers, no markers left, tokens, counters, supply, limit"),
    "battle.draw": say("draw, pick up, refill, new card, empty pile, deck runs out"),
    "battle.over": say("end, game over, finish, last card, out of cards"),
    "battle.score": say(
        "score, points, who wins, how to win, winner, tie, tied, draw, tiebreak, set, row, combination"
    ),
}
