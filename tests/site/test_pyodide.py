"""Each source of the site's libraries, with small stand-in files and a loopback host for the CDN."""

import hashlib
import os
import re
import shutil
import ssl
import sys

import pytest

from booty import BadInput
from booty.publish.build import modules, pyodide
from tests.browser.visiting import FileHost, hosted

SEARCH = pyodide.SEARCH_FILE
EDITOR = {"maker-view.js": ("@maker/view@6.0.0", "dist/view.js"), "keys.js": ("keys@1.0.0", "index.js")}


class Mirror(FileHost):
    """Gives the one folder as every package."""

    def translate_path(self, path):
        return super().translate_path(re.sub(r"(@\w+/)?\w+@[\d.]+/", "", path))


@pytest.fixture
def package(tmp_path, monkeypatch):
    folder = tmp_path / "package"
    folder.mkdir()
    for name in pyodide.CHECKSUMS:
        (folder / name).write_text(name)
        monkeypatch.setitem(pyodide.CHECKSUMS, name, hashlib.sha256(name.encode()).hexdigest())
    (folder / "dist/umd").mkdir(parents=True)
    (folder / "dist/umd/index.js").write_text(SEARCH)
    monkeypatch.setitem(pyodide.SEARCH_CHECKSUMS, SEARCH, hashlib.sha256(SEARCH.encode()).hexdigest())
    for name, (_, path) in EDITOR.items():
        (folder / path).write_text(name)
    checksums = {name: hashlib.sha256(name.encode()).hexdigest() for name in EDITOR}
    monkeypatch.setattr(modules, "PLACES", EDITOR)
    monkeypatch.setattr(modules, "CHECKSUMS", checksums)
    monkeypatch.setenv("BOOTY_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with hosted(folder, Mirror) as url:
        monkeypatch.setattr(pyodide, "CDN", url)
        monkeypatch.setattr(pyodide, "NPM_CDN", url)
        yield folder


def install_npm(package, body):
    if os.name != "posix":
        pytest.skip("the stand-in for npm is a script")
    npm = package.parent / "bin" / "npm"
    npm.parent.mkdir()
    npm.write_text(f"#!{sys.executable}\nimport sys, tarfile\n{body}\n")
    npm.chmod(0o755)


@pytest.fixture(params=["folder", "url", "url without a slash", "cdn", "npm"])
def source(request, package, monkeypatch):
    url = pyodide.CDN
    if request.param != "cdn":
        monkeypatch.setattr(pyodide, "CDN", f"{url}not-here/")
    if request.param == "npm":
        monkeypatch.setattr(pyodide, "NPM_CDN", f"{url}not-here/")
        name = "wanted.lstrip('@').replace('@', '-').replace('/', '-') + '.tgz'"
        pack = f"with tarfile.open({name}, 'w:gz') as tar: tar.add({str(package)!r}, 'package')"
        install_npm(package, f"for wanted in sys.argv[2:-2]:\n    {pack}")
    return {"folder": str(package), "url": url, "url without a slash": url[:-1]}.get(request.param)


def test_files_are_fetched_once_and_then_come_from_the_cache(package, source):
    folder = pyodide.fetch(source)
    names = [*pyodide.CHECKSUMS, SEARCH, *EDITOR]
    assert {file.name: file.read_text() for file in folder.iterdir()} == {name: name for name in names}
    shutil.rmtree(package)
    assert pyodide.fetch() == folder


def test_a_wrong_checksum_is_refused_and_not_kept(package, source):
    (package / "pyodide.asm.wasm").write_text("another version")
    with pytest.raises(BadInput, match=r"pyodide\.asm\.wasm from .* has the wrong checksum"):
        pyodide.fetch(source)
    assert not list(package.parent.glob("cache/*/pyodide.asm.wasm"))


def test_a_missing_file_is_named(package, source):
    (package / "python_stdlib.zip").unlink()
    with pytest.raises(BadInput, match=r"python_stdlib\.zip.*--pyodide"):
        pyodide.fetch(source)


def test_another_minisearch_is_refused_and_not_kept(package):
    (package / "dist/umd/index.js").write_text("another version")
    with pytest.raises(BadInput, match=r"minisearch\.js from .* has the wrong checksum"):
        pyodide.fetch()
    assert not list(package.parent.glob(f"cache/*/{SEARCH}"))


def test_with_no_network_a_named_folder_gives_minisearch_or_the_build_is_told(package, capsys):
    (package / "dist/umd/index.js").rename(package / "spare")
    assert not (pyodide.fetch(str(package)) / SEARCH).exists()
    assert "search will not work" in "".join(capsys.readouterr())
    (package / "spare").rename(package / SEARCH)
    assert (pyodide.fetch(str(package)) / SEARCH).read_text() == SEARCH
    assert "".join(capsys.readouterr()) == ""


def test_with_half_an_editor_the_build_is_told_and_ships_none_of_it(package, capsys):
    (package / "index.js").unlink()
    assert modules.linked(pyodide.fetch(str(package))) == {}
    assert "plain text boxes" in "".join(capsys.readouterr())


def test_a_damaged_cache_is_mended(package):
    file = pyodide.fetch() / "pyodide.mjs"
    file.write_text("damaged")
    pyodide.fetch()
    assert file.read_text() == "pyodide.mjs"


def test_a_named_source_is_checked_even_with_a_full_cache(package):
    pyodide.fetch()
    with pytest.raises(BadInput, match="mistyped"):
        pyodide.fetch(str(package / "mistyped"))


def test_npm_failing_is_reported_in_its_own_words(package):
    install_npm(package, "sys.exit('no network')")
    with pytest.raises(BadInput, match=r"(?s)no network.*--pyodide"):
        pyodide.fetch()


def test_with_pyodide_in_the_cache_a_failing_npm_costs_only_the_search_and_the_editor(package, capsys):
    folder = pyodide.fetch()
    for name in (SEARCH, *EDITOR):
        (folder / name).unlink()
    install_npm(package, "sys.exit('no network')")
    assert {file.name for file in pyodide.fetch().iterdir()} == set(pyodide.CHECKSUMS)
    told = "".join(capsys.readouterr())
    assert "search will not work" in told and "plain text boxes" in told and "no network" in told


def test_a_python_with_no_root_certificates_gets_certifis(package, monkeypatch):
    trusted, urlopen = [], pyodide.urlopen
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)

    def watched(address, **options):
        trusted.append(len(options["context"].get_ca_certs()))
        return urlopen(address, **options)

    monkeypatch.setattr(pyodide, "urlopen", watched)
    pyodide.fetch()
    assert min(trusted) > 50
