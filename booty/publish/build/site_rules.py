"""A site for an edition: what its build works out first, and how its pages find that."""

import sys
from functools import cache, partial
from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config

from booty.analysis.trial import try_out
from booty.core.rulebook import GameRules
from booty.formats.edition import AS_DESIGNED, Edition
from booty.formats.files import write_whole
from booty.formats.pictures import ON_PAPER, CardPicture
from booty.formats.rules_file import RulesFile
from booty.publish.build.cache import cached
from booty.publish.build.progress import tell
from booty.publish.build.runtime import imports_of
from booty.publish.build.sources import code_digest, digest, named
from booty.publish.carrying import carried

# The site's folder for the publisher's own file.
FOLDER = "rules/"
LEFT_OUT = "left-out.txt"


def prepared(edition: Edition, work: Path) -> Path:
    """The file with the edition as its site has it: with a book of its own, and small pictures beside it."""
    return cached(work / "edition", _key(edition), partial(_prepare, edition)) / "edition.pickle"


def _key(edition: Edition) -> str:
    return digest(
        code_digest(), repr(edition), {card: Path(each.file) for card, each in edition.pictures.items()}
    )


def _prepare(edition: Edition, folder: Path) -> None:
    AS_DESIGNED.present()  # The book to carry over is the usual one.
    books, pictures, left_out = {}, {}, []
    for card, picture in edition.pictures.items():
        name = f"_static/cards/{digest(content := picture.jpeg())}.jpg"
        write_whole(folder / name, content)
        pictures[card] = picture._replace(file=name, place="")
    for game, rules in edition.rules().items():
        if rules.differences():
            _check(rules, edition.file_for(game))
            tell(f"Carrying the book of {rules.game.title} over to your rules…")
            books[game], missing = carried(rules)
            left_out += missing
    write_whole(folder / "edition.pickle", edition._replace(books=books, pictures=pictures).stored())
    write_whole(folder / LEFT_OUT, "".join(f"{line}\n" for line in left_out).encode())


def _check(rules: GameRules, file: RulesFile | None) -> None:
    """Plays under the rules, so that one that fails does so here, once, and not on every page."""
    rules.game.deal(rules, rules.game.player_counts[0], 0)
    if file:
        _check_imports(file)
        try_out(rules)


def _check_imports(file: RulesFile) -> None:
    for line, name in imports_of(file):
        if name.partition(".")[0] not in {"booty", *sys.stdlib_module_names}:
            raise file.fault(line, f"a browser has booty and Python's own modules, but no {name}.")


def printed_files(work: Path, edition: Edition) -> dict[str, Path]:
    """The PDFs by their paths in the site."""
    from booty.publish.paper import write_all  # Slow to import, and Sphinx's processes seldom need it.

    edition.present(partial(CardPicture.embedded, scale=ON_PAPER))
    return named(cached(work / "print", _key(edition), partial(write_all, rules=edition.rules())), "print/")


def edition_of(config: Config) -> Edition:
    """The edition that the build has passed to Sphinx."""
    return _read(config.booty_edition)[0]


def rules_of(config: Config) -> dict[str, GameRules]:
    """Each game's rules on this site, by its name."""
    return _read(config.booty_edition)[1]


@cache
def _read(path: str) -> tuple[Edition, dict[str, GameRules]]:
    edition = Edition.restored(Path(path).read_bytes()) if path else AS_DESIGNED
    return edition, edition.rules()


def _configure(_app: Sphinx, config: Config) -> None:
    edition = edition_of(config)
    edition.present()
    config.project = edition.title or config.project
    if edition.pictures:
        config.html_static_path = [
            *config.html_static_path,
            str(Path(config.booty_edition).with_name("_static")),
        ]


def _present_for(app: Sphinx, page: str) -> None:
    """A picture's address is relative to its page. A notebook may be anywhere, so its cards are drawn."""
    edition = edition_of(app.config)
    edition._replace(pictures=edition.pictures if app.builder.format == "html" else {}).present_under(
        "../" * page.count("/")
    )


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("booty_edition", "", "env")
    app.connect("config-inited", _configure, priority=100)
    app.connect("source-read", lambda app, page, _: _present_for(app, page))
    app.connect("doctree-resolved", lambda app, _, page: _present_for(app, page), priority=100)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
