"""Print and play: both games as PDFs."""

from collections.abc import Mapping
from pathlib import Path

from booty.core.i18n import LANGUAGES
from booty.core.rulebook import GameRules
from booty.formats.files import check_writable, write_whole
from booty.publish.paper.booklet import PAPERS
from booty.publish.paper.printables import printables as all_printables

__all__ = ["write_all"]


def write_all(folder: Path, *, rules: Mapping[str, GameRules] | None = None) -> list[Path]:
    """Writes every PDF, for each paper and language. `rules` may replace a game's, by its name."""
    files = {
        printable.file_name(paper, language): printable.pdf(
            paper, language, (rules or {}).get(printable.game)
        )
        for printable in all_printables()
        for paper in PAPERS
        for language in LANGUAGES
    }
    return save(Path(folder), files)


def save(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Each file appears whole or not at all, and an older one stays until then."""
    for name in files:
        check_writable(folder / name)
    for name, content in files.items():
        write_whole(folder / name, content)
    return [folder / name for name in files]
