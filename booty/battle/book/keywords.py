"""What players might type when they look for each rule of Battle."""

from booty.core.i18n import say

KEYWORDS = {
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
