"""Both games' parts of the book, side by side."""

from booty.content.book import book_of
from booty.games import all_games, all_rules

GAMES = {game.name: game for game in all_games()}
BOOKS = {name: book_of(game) for name, game in GAMES.items()}
RULES = all_rules()
EXAMPLES = {name: example for book in BOOKS.values() for name, example in book.examples.items()}
LESSONS = {name: lesson for book in BOOKS.values() for name, lesson in book.lessons.items()}


def reference(game, rules=None):
    return BOOKS[game].reference(rules or GAMES[game].rules())
