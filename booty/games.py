"""Both games behind one door, for code that serves either."""

from booty.battle.state import GAME as BATTLE
from booty.core.game import Game, GameState
from booty.core.i18n import say
from booty.core.notation import game_named_in
from booty.core.parsing import pick
from booty.ring.state import GAME as RING

GAMES: dict[str, Game] = {game.name: game for game in (RING, BATTLE)}


def game_called(name: object) -> Game:
    return GAMES[pick(name, GAMES, say("a game"))]


def parse(line: str) -> GameState:
    """The state that a one-line position of either game spells.

    >>> parse("battle; hands BGR / PYG; turn 1").turn
    1
    """
    return game_called(game_named_in(line)).parse(line)
