"""The notices page, held against what the built site ships."""

import re
from fnmatch import fnmatch

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from booty.publish.book.notices import licence_text
from booty.publish.build import pyodide, runtime
from booty.publish.build.sources import BOOK, PACKAGE, named
from booty.publish.notebooks.jupyterlite import wheels_in

PAGE = "docs/manual/notices.html"
# Whose each file is, by its name.
FILES = {
    "Pyodide and hiwire": "pyodide*",
    "CPython": "python_stdlib.zip stdlib_rest.zip",
    "Charset Normalizer": "charset_normalizer.zip",
    "Sphinx": "basic.css doctools.js documentation_options.js translations.js file.png minus.png plus.png",
    "MiniSearch": "minisearch.js",
    "CodeMirror": "codemirror-* lezer-* marijn-* crelt.js style-mod.js w3c-keyname.js",
    "Snowball": "*-stemmer.js",
    "Furo": "furo* debug.css",
    "sphinx-basic-ng": "skeleton.css",
    "MyST-NB": "mystnb.*.css",
    "sphinx-design": "sphinx-design.min.css design-tabs.js",
    "Pygments": "pygments.css",
}
# What betrays a work that is bundled inside another's file.
TRACES = {
    "runtime/*/pyodide.asm.wasm": {
        "Code that CPython incorporates": b"mimalloc",
        "Emscripten": b"emscripten_",
        "musl": b"Illegal byte sequence",
        "LLVM": b"__cxa_throw",
        "libffi": b"ffi_call",
        "Expat": b"expat_",
        "HACL*": b"Hacl_",
        "Unicode Character Database": b"unidata_version",
        "zlib": b"deflate_copyright",
        "bzip2": b"BZ2_",
        "XZ Utils": b"lzma_code",
        "Zstandard": b"ZSTD_",
        "pyzstd": b"ZstdDict",
    },
    "runtime/*/pyodide.asm.js": {"MiniLZ4": b"MiniLZ4", "StackFrame and error-stack-parser": b"StackFrame"},
    "_static/scripts/furo.js.map": {"Gumshoe": b"gumshoejs", "webpack": b"webpack/runtime"},
    "_static/styles/furo.css.map": {"normalize.css": b"normalize.css", "Material Design Icons": b"mkdocs-"},
    "_static/sphinx-design.min.css": {"Bootstrap": b"--sd-gutter-x"},
    "index.html": {"Feather": b"feather-", "Tabler Icons": b"icon-tabler", "Ant Design Icons": b"M408 442h"},
    "print/ring-cards-a4-en.pdf": {"DejaVu": b"DejaVuSans"},
}


@pytest.fixture(scope="module")
def shown(site_folder):
    page = BeautifulSoup((site_folder / PAGE).read_bytes(), "html.parser")
    return {fold.strong.text: fold.pre.text for fold in page.select(".licence")}


def test_every_shipped_file_is_ours_or_has_its_notice(site_folder, shown):
    ours = {*named(PACKAGE / "publish/book/static"), *runtime.script_files(), "search-index.js"}
    ours |= {"engine.zip"}
    shipped = {file.name for name, file in named(site_folder).items() if re.search("_static/|runtime/", name)}
    patterns = [pattern for name in FILES.keys() & shown.keys() for pattern in FILES[name].split()]
    assert len(shipped) > len(ours) + len(pyodide.CHECKSUMS)
    assert {name for name in shipped - ours if not any(fnmatch(name, one) for one in patterns)} == set()


@pytest.mark.parametrize("place", TRACES)
def test_what_is_bundled_has_its_notice(site_folder, shown, place):
    content = next(site_folder.glob(place)).read_bytes()
    assert {name for name, trace in TRACES[place].items() if trace not in content} == set()
    assert TRACES[place].keys() <= shown.keys()


def test_the_licences_are_word_for_word_and_not_searched(site_folder, shown):
    source = (BOOK / "docs/manual/notices.md").read_text(encoding="utf-8")
    lines = re.findall(r"^(.+) \| .+ \| (.+)$", source, re.MULTILINE)
    wheels = {file.name.split("-")[0] for file in wheels_in(pyodide.library_folder())}
    assert len(wheels) > 20 and all(len(shown[name]) > 500 for name in wheels)
    assert {name: text.split() for name, text in shown.items() if name not in wheels} == {
        name: licence_text(file).split() for name, file in lines
    }
    index = (site_folder / "_static/search-index.js").read_text(encoding="utf-8")
    assert "hiwire" in index
    assert "MERCHANTABILITY" not in index


def test_every_page_links_to_the_notices(site_folder):
    for name, file in named(site_folder).items():
        if file.suffix != ".html" or name.startswith("lite/"):
            continue
        html = file.read_text(encoding="utf-8")
        if 'http-equiv="refresh"' not in html:  # A redirect shows nothing.
            link = re.search(r'class="imprint">.*?href="(.*?)"', html, re.DOTALL)
            target = file if link[1] == "#" else (file.parent / link[1]).resolve()
            assert target.is_file() and target.as_posix().endswith(PAGE), name


@pytest.mark.parametrize(("edition", "label"), [("", "Third-party notices"), ("hu/", "Külső licencek")])
def test_the_licences_unfold_within_a_phones_width(site, visit, edition, label):
    page = visit(f"{site}{edition}search.html", viewport={"width": 360, "height": 700})
    page.get_by_role("link", name=label).click()
    page.wait_for_url("**/notices.html")  # Until all of it has arrived.
    expect(page.locator(".licence pre").first).to_be_hidden()
    page.locator(".licence summary").evaluate_all("all => all.forEach(one => one.click())")
    expect(page.locator(".licence pre").last).to_be_visible()
    too_wide = "all => all.filter(one => one.scrollWidth > one.clientWidth).length"
    assert page.locator("html, .licence pre").evaluate_all(too_wide) == 0
