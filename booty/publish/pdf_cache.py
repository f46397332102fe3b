"""The site's PDFs, kept from one build to the next."""

from pathlib import Path

from booty.publish import sources


def paper_files(cache: Path) -> dict[str, Path]:
    """The PDFs by their paths in the site. They are drawn again only when the code has changed."""
    from booty.publish.paper import write_all  # The PDF library is slow to import, and often not needed.

    entry = sources.only_entry(cache, sources.code_digest())
    if not (entry / "done").is_dir():
        write_all(entry / "draft")
        (entry / "draft").rename(entry / "done")
    return sources.named(entry / "done", "print/")
