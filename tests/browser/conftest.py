"""The browsers, one build of the site for the whole run, and pages that may reach nothing else."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.other_browsers import firefox, webkit
from tests.browser.publisher import Publisher
from tests.browser.visiting import Visitor, hosted

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# With its threads busy, Chromium can miss the end of a tile that it paints ahead in the background,
# and then draws no more frames of that page. This leaves all painting to the foreground.
FLAGS = ["--disable-best-effort-tasks"]


@pytest.fixture(scope="session")
def browser():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    assert path, "No Chromium on PATH. Install it, for example with `apt install chromium`."
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The built site. Set BOOTY_SITE to the folder of an earlier `booty build` to test that one."""
    if folder := os.environ.get("BOOTY_SITE"):
        return Path(folder).absolute()
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "booty", "build", str(folder)], check=True)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's URL, on loopback and under a sub-path. It ends in a slash."""
    with hosted(site_folder) as url:
        yield url


@pytest.fixture
def visitor(browser):
    """Opens pages. The test fails if one logs an error or asks another origin for anything."""
    visitor = Visitor(browser)
    yield visitor
    visitor.leave()
    assert visitor.problems == []


@pytest.fixture
def visit(visitor):
    return visitor.visit


@pytest.fixture
def publisher(site_folder, tmp_path):
    publisher = Publisher(shutil.copytree(site_folder, tmp_path / "site"))
    with hosted(publisher.folder, publisher.handler()) as publisher.url:
        yield publisher


@pytest.fixture(params=[pytest.param(name, marks=pytest.mark.slow) for name in ("firefox", "webkit")])
def tab(request, tmp_path):
    """A phone-sized tab in each of the other browsers. The test fails if a page logs or throws an error."""
    with firefox() if request.param == "firefox" else webkit(tmp_path) as tab:
        tab.phone()
        yield tab
        assert tab.errors() == []
