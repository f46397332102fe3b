"""Print and play: both games as PDFs."""

from collections.abc import Mapping
from pathlib import Path

from booty.core.words import LANGUAGES
from booty.publish.delivery import write_whole
from booty.publish.paper.booklet import PAPERS
from booty.publish.paper.printables import PRINTABLES

__all__ = ["write_all"]


def write_all(folder: Path) -> list[Path]:
    """Writes every PDF under the default rules, for each paper and language."""
    files = {
        printable.file_name(paper, language): printable.pdf(paper, language)
        for printable in PRINTABLES
        for paper in PAPERS
        for language in LANGUAGES
    }
    return save(Path(folder), files)


def save(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Each file appears whole or not at all, and an older one stays until then."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        try:
            write_whole(folder / name, content)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(folder / name)) from error
    return [folder / name for name in files]
