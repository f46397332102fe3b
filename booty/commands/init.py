"""`booty init`"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from booty.commands.terminal import show
from booty.content.book import book_of
from booty.core.errors import refusal
from booty.core.game import Game
from booty.core.kinds import GAPS
from booty.formats.deck_sheet import deck_sheet
from booty.formats.edition_folder import SETTINGS
from booty.games import all_games

_OPENING = """\
# How your games differ from the book's. Everything here is optional.
# To see them: booty serve --edition FOLDER
# Each question is one that the designer's sheets leave open. To settle one, change the setting under it
# if need be, and take the # off its rule under `confirmed`.
title = "Booty Hunter"
"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="no file in it is written over")


def run(arguments: Namespace) -> int:
    folder, games = arguments.folder, all_games()
    files = {SETTINGS: _OPENING + "".join(f"{line}\n" for game in games for line in _settings(game))}
    files |= {f"{game.name}.csv": deck_sheet(game, game.rules().deck()) for game in games}
    if folder.exists() and not folder.is_dir():
        raise refusal(f"{folder} is a file. Name a folder for the edition.")
    if taken := [name for name in files if (folder / name).exists() or (folder / name).is_symlink()]:
        raise refusal(
            f"{folder} already has {', '.join(taken)}, so nothing was written. Name another folder."
        )
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        with (folder / name).open("x", encoding="utf-8", newline="") as file:
            file.write(text)
        show(folder / name)
    return 0


def _settings(game: Game) -> Iterator[str]:
    questions, rules = book_of(game).questions, game.rules()

    def asked(setting: str) -> list[str]:
        return [f"# {question.phrase}" for question in questions if question.setting == setting]

    yield from ("", f"[{game.name}]", *asked(""), "", *asked("cards"), f'deck = "{game.name}.csv"')
    yield from ("# For what no option covers, a subclass of the game's Rules:", '# rules = "house.py:House"')
    yield "confirmed = ["
    for rule in rules.rulebook().values():
        if any(each.kind in GAPS for each in rule.wording) or any(each.rule == rule.id for each in questions):
            yield from (f"    {line}" for line in asked(rule.id))
            yield f'    # "{rule.id}",  # {rule.title}'
    yield from ("]", "", f"[{game.name}.options]")
    for name, option in rules.declared().items():
        if not option.is_list:  # The spreadsheet has the cards.
            others = " or ".join(map(json.dumps, list(option.choices)[1:]))
            value, remark = getattr(rules, name), f"{option.label}{f'; or {others}' if others else ''}"
            yield from asked(name)
            yield (
                f"# {name} = 20  # {remark}" if value is None else f"{name} = {json.dumps(value)}  # {remark}"
            )
