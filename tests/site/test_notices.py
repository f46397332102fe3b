"""The licences behind the notices page. tests/browser/test_notices_page.py holds it against the site."""

import re
from io import StringIO

import pytest
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from booty.publish.book.notices import KEPT
from booty.publish.build import pyodide
from booty.publish.build.sources import BOOK

PAGE = (BOOK / "docs/manual/notices.md").read_text(encoding="utf-8")
ORIGINS = (KEPT / "README.md").read_text(encoding="utf-8")
CONF = """\
from booty.publish.book import markup, notices

def setup(app):
    markup.setup(app)
    notices.setup(app)
"""


def test_the_kept_licences_are_for_this_pyodide():
    assert f"Pyodide {pyodide.VERSION}," in ORIGINS, f"Follow the steps in {KEPT / 'README.md'}"
    assert set(re.findall(r"pyodide/tree/([^/)]+)", PAGE)) == {pyodide.VERSION}


def test_the_kept_licence_is_for_this_minisearch():
    assert f"minisearch {pyodide.SEARCH_VERSION}," in ORIGINS


def test_every_kept_licence_is_shown_and_has_its_origin():
    kept = {file.name for file in KEPT.glob("*.txt")}
    assert set(re.findall(r"\| (\S+\.txt)$", PAGE, re.MULTILINE)) == kept
    assert set(re.findall(r"^\| `(\S+)` \|", ORIGINS, re.MULTILINE)) == kept


@pytest.mark.parametrize(
    ("source", "named"),
    [("furo:COPYING", "furo has no file COPYING"), ("absent:LICENSE", "absent"), ("lost.txt", "lost.txt")],
)
def test_a_missing_licence_fails_the_build(tmp_path, source, named):
    (tmp_path / "conf.py").write_text(CONF)
    (tmp_path / "index.rst").write_text(f".. notices::\n\n   Thing | a script | {source}\n")
    warnings = StringIO()
    with docutils_namespace():
        out = tmp_path / "out"
        app = Sphinx(tmp_path, tmp_path, out, out, "dummy", warning=warnings, warningiserror=True)
        app.build()
    assert app.statuscode
    assert re.search(f"ships Thing, but its licence cannot be read.*{named}", warnings.getvalue())
