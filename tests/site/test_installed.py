"""The three commands, installed away from the checkout, with dependencies borrowed from this environment."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from urllib.parse import urlsplit

import pytest

from booty.publish.build import pyodide
from booty.publish.build.output_folder import checksum
from booty.publish.build.sources import BOOK, named
from booty.publish.notebooks.places import places
from tests.site.running import get, server

pytestmark = pytest.mark.slow


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout.strip()


@pytest.fixture(params=["wheel", "git"])
def installed(request, tmp_path):
    venv.create(tmp_path / "env", with_pip=True)
    python = tmp_path / "env/bin/python"
    source = f"git+{BOOK.as_uri()}"
    if request.param == "wheel":
        run(python, "-m", "pip", "wheel", "--no-deps", "--wheel-dir", tmp_path, BOOK)
        [source] = tmp_path.glob("*.whl")
    run(python, "-m", "pip", "install", "--no-deps", source)
    packages = tmp_path / f"env/lib/python3.{sys.version_info.minor}/site-packages"
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return tmp_path / "env/bin/booty", packages


@pytest.fixture(scope="module")
def from_the_checkout(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    run(sys.executable, "-m", "booty", "build", folder, cwd=BOOK)
    return folder


def differences(first, second):
    sites = [{name: checksum(file) for name, file in named(folder).items()} for folder in (first, second)]
    return sorted({name for name, _ in sites[0].items() ^ sites[1].items()})


def snapshot(folder):
    return {file: file.stat().st_mtime_ns for file in folder.rglob("*") if "__pycache__" not in file.parts}


def test_the_commands_work_as_in_a_checkout_and_write_nothing_into_site_packages(
    installed, from_the_checkout, tmp_path
):
    booty, packages = installed
    before = snapshot(packages)
    variables = {"BOOTY_CACHE": str(tmp_path / "cache"), "JUPYTERLAB_DIR": f"{sys.prefix}/share/jupyter/lab"}
    where = run(booty.with_name("python"), "-c", "import booty; print(booty.__file__)", cwd=tmp_path)
    assert where.startswith(str(packages))

    run(booty, "build", "out", "--pyodide", pyodide.fetch(), cwd=tmp_path, env=os.environ | variables)
    assert "booty-explorer" in (tmp_path / "out/hu/docs/ring/rules.html").read_text(encoding="utf-8")
    assert differences(tmp_path / "out", from_the_checkout) == []
    with server([booty, "serve", "--port=0"], tmp_path, **variables) as url:
        assert get(url, "/hu/index.html")[1] == (from_the_checkout / "hu/index.html").read_text("utf-8")
        assert get(url, "/edition.txt") == (200, (tmp_path / "out/edition.txt").read_text())
    with server([booty, "lab", "--no-browser", "--port=0"], tmp_path, **variables) as url:
        assert get(url, f"/api/contents/ring-explorer.ipynb?{urlsplit(url).query}")[0] == 200
    assert named(tmp_path / "booty-notebooks").keys() == {*named(BOOK / "notebooks"), *places().values()}
    alone = shutil.copytree(tmp_path / "out/downloads", tmp_path / "alone")
    run(booty.with_name("python"), "-m", "pytest", "--nbval", "--nbval-current-env", cwd=alone)
    assert snapshot(packages) == before


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
def test_the_page_on_publishing_a_variant_can_be_followed_in_an_empty_folder(installed, tmp_path):
    (booty, _), page = installed, (BOOK / "docs/manual/variants.md").read_text("utf-8")
    (folder := tmp_path / "empty").mkdir()
    (folder / "house.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    shutil.copytree(pyodide.fetch(), tmp_path / "cache" / pyodide.fetch().name)
    variables, rule = {"BOOTY_CACHE": str(tmp_path / "cache")}, "Every hit is a double hit."
    for line in re.findall(r"^booty (.*)", page, re.MULTILINE):
        if line.startswith("serve"):
            with server([booty, *line.split(), "--port=0"], folder, **variables) as url:
                assert rule in get(url, "/docs/battle/rules.html")[1]
        else:
            run(booty, *line.split(), cwd=folder, env=os.environ | variables)
    assert sorted(each.name for each in folder.iterdir()) == ["house.py", "kit", "report.html", "site"]
    for name in "report.html", "site/docs/battle/rules.html":
        assert rule in (folder / name).read_text("utf-8")
    assert "Minden találat dupla." in (folder / "site/hu/docs/battle/reference.html").read_text("utf-8")
