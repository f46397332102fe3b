"""The site's PDFs, kept from one build to the next."""

from pathlib import Path

from booty.formats.variant import Agreement
from booty.publish import sources


def paper_files(cache: Path, agreement: Agreement) -> dict[str, Path]:
    """The PDFs by their paths in the site. They are drawn again only for other code or other rules."""
    from booty.publish.paper import write_all  # The PDF library is slow to import, and often not needed.

    entry = sources.only_entry(cache, sources.digest(cache, [], sources.code_digest(), agreement.stored()))
    if not (entry / "done").is_dir():
        write_all(entry / "draft", rules=agreement.rules())
        (entry / "draft").rename(entry / "done")
    return sources.named(entry / "done", "print/")
