"""Where the package and the rulebook's sources are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries the pages inside the package. In a checkout they are beside it.
BOOK = PACKAGE / "_book" if (PACKAGE / "_book").is_dir() else PACKAGE.parent
