import re

import pytest

from booty.cli import main
from booty.publish.build.sources import BOOK, named
from tests.site.small_book import FRONT_PAGE, SmallBook


def built(result):
    assert result.returncode == 0, result.stderr
    return result.stderr


@pytest.fixture
def book(tmp_path):
    return SmallBook(tmp_path)


def test_a_book_is_built_kept_and_built_again_when_a_rule_changes(book):
    book.install()
    sources = named(book.root).keys()
    assert "Running the examples" in built(book.build())
    assert named(book.root).keys() == sources

    assert "page says False" in book.page("index.html")
    assert "notebook says False" in book.page("notebooks/saved.html")
    assert 'class="booty-explorer' in book.page("index.html")
    # Stock controls become a note, and their saved state is left out.
    assert "These controls work when this page is opened as a notebook" in book.page("notebooks/saved.html")
    assert "vnd.jupyter.widget" not in book.page("notebooks/saved.html")
    # The same sentence is translated for players. The manual is not copied.
    assert "Egy mondat a játékosoknak." in book.page("hu/index.html")
    assert 'href="../docs/manual/code.html"' in book.page("hu/index.html")
    assert "A sentence for players." in book.page("docs/manual/code.html")
    assert "A sentence for players." not in book.page("hu/docs/manual/code.html")
    assert "url=../../../docs/manual/code.html" in book.page("hu/docs/manual/code.html")
    assert "Go back" in book.page("docs/manual/code.html")
    assert not (book.out / "hu/runtime").exists()

    # With no wheels to be had, the notebooks still download.
    assert 'download href="../downloads/saved.ipynb"' in book.page("notebooks/saved.html")
    assert "data-open-notebook" not in book.page("notebooks/saved.html")
    told = built(book.build())
    assert told.startswith("The site's notebooks will download, but not open") and "…" not in told

    edition, [runtime] = book.page("edition.txt"), (book.out / "runtime").iterdir()
    book.let_ties_win()
    for folder in [path for path in book.cache.rglob("*") if path.is_dir()]:
        (folder / ".DS_Store").touch()
    built(book.build())
    for language in ("", "hu/"):
        assert "page says True" in book.page(f"{language}index.html")
    assert "notebook says True" in book.page("notebooks/saved.html")
    assert book.page("edition.txt") != edition
    assert not runtime.exists()


@pytest.mark.slow
def test_plain_sphinx_makes_a_live_site_and_notices_a_changed_rule(book):
    for answer in (False, True):
        built(book.run("sphinx", "-W", ".", str(book.out)))
        assert f"notebook says {answer}" in book.page("notebooks/saved.html")
        runtime = re.search('data-runtime="(.*?)"', book.page("index.html"))[1]
        assert (book.out / runtime / "engine.zip").is_file()
        if not answer:
            book.let_ties_win()


@pytest.mark.slow
def test_a_hungarian_site_on_its_own_has_the_manual_in_english(book):
    built(book.run("sphinx", "-W", "-Dlanguage=hu", ".", str(book.out)))
    assert "A sentence for players." in book.page("docs/manual/code.html")
    assert "The players’ “own”" in book.page("docs/manual/code.html")


@pytest.mark.slow
def test_an_example_that_no_longer_holds_is_named_and_the_site_is_left_alone(book):
    book.write("index.md", FRONT_PAGE.replace('print("page says", state', "assert not (state"))
    built(book.build())
    edition = book.page("edition.txt")
    book.let_ties_win()
    result = book.build()
    assert result.returncode == 2
    assert "index.md" in result.stderr
    assert 'assert not (state.explain("G6@SW").legal)' in result.stderr
    assert book.page("edition.txt") == edition


@pytest.mark.slow
def test_warnings_fail_every_build_until_they_are_mended(book):
    book.write(
        "docs/manual/code.md", "# Code\n\n[Lost](lost.md) ![Far](https://example.invalid/a.png) {math}`x`\n"
    )
    for _ in range(2):
        result = book.build()
        assert result.returncode == 2
        assert "lost" in result.stderr
        assert re.search(r"a\.png from another origin", result.stderr)
        assert re.search(r"mathjax.* from another origin", result.stderr)
    assert not book.out.exists()


@pytest.mark.parametrize(("out", "cause"), [("conf.py", "is a file"), ("docs/site", "among the rulebook's")])
def test_an_unfit_folder_is_refused_at_once(out, cause, capsys):
    assert main(["build", str(BOOK / out)]) == 2
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("name", ["book.po", "booty.po"])
@pytest.mark.slow
def test_a_missing_translation_fails_the_build(book, name):
    (book.root / "booty/locale/hu/LC_MESSAGES" / name).unlink()
    for result in (book.build(), book.run("sphinx", "-Dlanguage=hu", ".", str(book.out))):
        assert result.returncode != 0
        assert f"{name} is missing" in result.stderr
