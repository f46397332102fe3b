"""Lists all that disagrees with the engine: `make check`."""

import subprocess
import sys

from booty.content.checks import faults
from booty.publish.build import sources
from booty.publish.checks import catalogues, retellings
from tools import translations
from tools.stored_runs import stale_runs

# The tests that pin verdicts. Those left out would only repeat the list above them, or need a built site.
TESTS = [
    "booty",
    "notebooks",
    "tests/analysis",
    "tests/book",
    "tests/engine",
    "tests/explorer",
    "tests/formats",
    "tests/variants",
]
REPEATS = "not stored_run and not test_examples and not test_puzzles and not sample_example"


def main() -> int:
    pages = translations.book_messages()
    untranslated = translations.missing(pages, translations.translations(translations.FOLDER / "book.po"))
    lists = {
        "Examples, lessons and puzzles, to mend by hand": faults(),
        "Passages that retell a rule, for `make reread`": list(retellings.faults(sources.BOOK)),
        "Stored runs, which `make runs` plays again": list(stale_runs()),
        "Translations, which `make record` adds for you to fill in": [
            *catalogues.faults("hu"),
            *(f"{pages[text]}: there is no translation of: {text}" for text in untranslated),
        ],
    }
    for heading, found in lists.items():
        print(
            f"{heading}: {len(found)}", *(f"  {fault}" for fault in found), sep="\n", end="\n\n", flush=True
        )
    print("Docstrings, notebooks and tests:", flush=True)
    failed = subprocess.call(
        [sys.executable, "-m", "pytest", "-q", "--tb=no", "--nbval", *TESTS, "-k", REPEATS]
    )
    return int(bool(failed or any(lists.values())))


if __name__ == "__main__":
    sys.exit(main())
