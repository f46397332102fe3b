"""`booty print`"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from booty.commands.terminal import show
from booty.core.errors import refusal
from booty.core.i18n import LANGUAGES, Phrase, say
from booty.core.options import Options, option_words
from booty.core.parsing import pick
from booty.games import NAMES, game_called
from booty.publish.paper import save
from booty.publish.paper.booklet import PAPERS
from booty.publish.paper.printables import printables


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", nargs="?", default="print", help="a folder (default: print)")
    parser.add_argument("--game", type=str.lower, choices=NAMES, help="only this game (default: both)")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="(default: a4)")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, default="en", help="(default: en)")
    parser.add_argument("--backs", action="store_true", help="add card backs, for printing on both sides")
    parser.add_argument(
        "--option",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="a rule option, such as sevens=false; may be repeated",
    )


def run(arguments: Namespace) -> int:
    folder = Path(arguments.out)
    if folder.suffix.lower() == ".pdf" or (folder.exists() and not folder.is_dir()):
        raise refusal(f"{arguments.out}: name a folder, as several PDFs are written.")
    rules = _rules([arguments.game] if arguments.game else NAMES, arguments.option)
    paper, language = arguments.paper, arguments.language
    files = {
        each.file_name(paper, language): each.pdf(paper, language, rules[each.game])
        for each in printables()
        if each.game in rules and (each.part != "cards" or each.backs == arguments.backs)
    }
    for path in save(folder, files):
        show(path)
    return 0


def _rules(games: Sequence[str], options: Sequence[str]) -> dict[str, Options]:
    """Each game's rules. An option goes to the game that has it."""
    owner = {name: game for game in games for name in game_called(game).rules.declared()}
    what = say("an option of this game") if len(games) == 1 else Phrase("an option of either game")
    given: dict[str, list[str]] = {game: [] for game in games}
    for option in option_words(" ".join(options)):
        given[owner[pick(option.partition("=")[0], owner, what)]].append(option)
    return {game: game_called(game).rules.parse(" ".join(given[game])) for game in games}
