"""Reads an edition's folder: edition.toml, and the decks, pictures and rules that it names."""

import tomllib
from collections import Counter
from collections.abc import Collection
from os import PathLike
from pathlib import Path

from booty.core.errors import refusal
from booty.core.game import Game
from booty.core.i18n import Phrase
from booty.core.input import limits
from booty.core.input.parsing import invalid, map_from, pick, placed, quoted
from booty.core.types import JsonObject
from booty.formats.deck_sheet import read_deck_sheet
from booty.formats.edition import AS_DESIGNED, Edition
from booty.formats.pictures import CardPicture
from booty.formats.rules_file import RulesFile, class_in, read_rules_file, source_at, told_apart
from booty.games import NAMES, all_games

SETTINGS = "edition.toml"


def load_edition(folder: str | PathLike[str]) -> Edition:
    """The edition in a folder. Its `rules()` gives each game's rules, by the game's name.

    This runs the Python files that the edition names, so load only one that you trust.
    """
    home = Path(folder).parent if Path(folder).name == SETTINGS else Path(folder)
    if folder and home.is_dir() and not any(home.glob("[!.]*")):
        return AS_DESIGNED
    # Other files without it are a slip, and playing on by the usual rules would hide that.
    if not (folder and (home / SETTINGS).is_file()):
        raise refusal(f"There is no {SETTINGS} in {quoted(str(folder))}. `booty init FOLDER` writes one.")
    text = source_at(str(home / SETTINGS))
    with placed(SETTINGS):
        try:
            settings = _table(tomllib.loads(text), ("title", *NAMES))
        except (tomllib.TOMLDecodeError, RecursionError) as error:
            raise refusal(f"{error}.") from None
        title = " ".join(_text(settings, "title").split())
        if len(title) > limits.NAME_CHARACTERS:
            raise refusal(f"The title is longer than {limits.NAME_CHARACTERS} characters.")
    parts = [_read_game(home, game, settings.get(game.name, {})) for game in all_games()]
    return Edition(
        files=told_apart([file for part in parts for file in part.files]),
        folder_options={game: words for part in parts for game, words in part.folder_options.items()},
        title=title,
        confirmed=tuple(rule for part in parts for rule in part.confirmed),
        pictures={card: picture for part in parts for card, picture in part.pictures.items()},
    )


def _read_game(home: Path, game: Game, given: object) -> Edition:
    with placed(place := f"{SETTINGS}, [{game.name}]"):
        settings = _table(given, ("deck", "options", "rules", "confirmed"))
        file = _rules_file(home, game, spelling) if (spelling := _text(settings, "rules")) else None
        kind = class_in(file) if file else game.rules
        options = _table(settings.get("options", {}), kind.declared())
        confirmed = settings.get("confirmed", [])
        confirmed = [
            pick(each, kind.rulebook(), Phrase("the id of a rule of this game"))
            for each in (confirmed if isinstance(confirmed, list) else [confirmed])
        ]
        sheet = _inside(home, name) if (name := _text(settings, "deck")) else None
        if sheet and "cards" in options:
            raise refusal("The deck is given twice: as deck, and as the option cards.")
    pictures: dict[str, CardPicture] = {}
    if sheet:
        deck, pictures = _read_deck(home, game, sheet)
        if Counter(deck) != Counter(game.rules().deck()):
            options["cards"], place = deck, f"{place} with {sheet.name}"
    with placed(place):
        words = kind.from_json(options).spelled(defaults=False).split()[bool(file) :]
    return Edition((), (file,) if file else (), {game.name: tuple(words)}, "", tuple(confirmed), pictures)


def _read_deck(home: Path, game: Game, sheet: Path) -> tuple[list[str], dict[str, CardPicture]]:
    deck: list[str] = []
    pictures: dict[str, CardPicture] = {}
    for place, card, copies, image in read_deck_sheet(sheet, game):
        with placed(place):
            deck += [card] * copies
            game.check_copies(card, deck.count(card))
            if len(deck) > limits.DECK_CARDS:
                raise refusal(f"That makes more than {limits.DECK_CARDS} cards.")
            if not (image and copies):
                continue
            width, height, _ = game.card_face(card)
            picture = CardPicture(str(_inside(home, image)), width, height, place)
            if pictures.setdefault(card, picture).file != picture.file:
                raise refusal(f"An earlier row gives {card} another picture. Identical cards share one.")
        with picture.opened():
            pass
    if not deck:
        raise refusal(f"{sheet.name} has no cards.")
    return deck, pictures


def _rules_file(home: Path, game: Game, spelling: str) -> RulesFile:
    name, colon, class_name = spelling.rpartition(":")
    file = read_rules_file(f"{_inside(home, name)}:{class_name}" if colon else spelling)
    if (its := class_in(file).game) is not game:
        raise refusal(f"{class_name} is a variant of {its.title}, not of {game.title}.")
    return file


def _inside(home: Path, name: str) -> Path:
    """A site publishes what it reads, so no path and no link may lead out of the folder."""
    try:
        file = (home / name.replace("\\", "/")).resolve()
        if not file.is_relative_to(home.resolve()):
            raise refusal(f"{quoted(name)} is outside the edition's folder. Copy it in.")
        if file.is_file():
            return file
    except (OSError, RuntimeError):  # The name is too long, or a link leads to itself.
        pass
    raise invalid(
        name, Phrase("a file in the edition's folder"), sorted(each.name for each in home.iterdir())
    )


def _table(given: object, keys: Collection[str]) -> JsonObject:
    if not isinstance(given, dict):
        raise invalid(given, Phrase("a table of settings"))
    return map_from((pick(key, keys, Phrase("a setting here")), value) for key, value in given.items())


def _text(settings: JsonObject, key: str) -> str:
    if not isinstance(text := settings.get(key, ""), str) or "\0" in text:
        raise refusal(f"{key} must be text, between quotation marks.")
    return text
