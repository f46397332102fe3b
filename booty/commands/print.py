"""`booty print`"""

from argparse import ArgumentParser, Namespace
from functools import partial
from pathlib import Path

from booty.analysis.trial import try_out
from booty.commands.terminal import show
from booty.core.errors import refusal
from booty.core.i18n import LANGUAGES
from booty.formats.flags import add_flags, edition_in
from booty.formats.pictures import ON_PAPER, CardPicture
from booty.games import NAMES
from booty.publish.paper import save
from booty.publish.paper.booklet import PAPERS
from booty.publish.paper.printables import printables


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("out", metavar="OUT", nargs="?", default="print", help="a folder (default: print)")
    parser.add_argument("--game", type=str.lower, choices=NAMES, help="only this game (default: both)")
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="(default: a4)")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, default="en", help="(default: en)")
    parser.add_argument("--backs", action="store_true", help="add card backs, for printing on both sides")
    add_flags(parser)


def run(arguments: Namespace) -> int:
    folder = Path(arguments.out)
    if folder.suffix.lower() == ".pdf" or (folder.exists() and not folder.is_dir()):
        raise refusal(f"{arguments.out}: name a folder, as several PDFs are written.")
    edition = edition_in(arguments)
    edition.present(partial(CardPicture.embedded, scale=ON_PAPER))
    rules = edition.rules([arguments.game] if arguments.game else NAMES)
    for each in rules.values():
        try_out(each)
    paper, language = arguments.paper, arguments.language
    files = {
        each.file_name(paper, language): each.pdf(paper, language, rules[each.game])
        for each in printables()
        if each.game in rules and (each.part != "cards" or each.backs == arguments.backs)
    }
    for path in save(folder, files):
        show(path)
    return 0
