"""Builds the whole site, in every language, in the cache, and delivers it to a folder."""

import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from booty.core.errors import refusal
from booty.core.i18n import LANGUAGES
from booty.formats.edition import AS_DESIGNED, Edition
from booty.formats.files import write_whole
from booty.publish.build import home_screen, offline, pyodide, run_tool, runtime, site_rules, sources
from booty.publish.build.cache import build_folder, cached, locked
from booty.publish.build.output_folder import deliver
from booty.publish.build.progress import progress, tell
from booty.publish.build.sources import BOOK
from booty.publish.notebooks import collection, jupyterlite, places

# Sphinx logs a line that begins so for each page, in each of its two passes.
_PAGE_LINES = ("reading sources...", "writing output...")


def build(out: Path, pyodide_source: str | None = None, edition: Edition = AS_DESIGNED) -> None:
    if out.exists() and not out.is_dir():
        raise refusal(f"{out} is a file. Name a folder for the site.")
    if any(out.resolve().is_relative_to(own) for own in (sources.PACKAGE, BOOK / "docs", BOOK / "notebooks")):
        raise refusal(f"{out} is among the rulebook's sources. Name another folder for the site.")
    for language in LANGUAGES[1:]:
        sources.book_catalogue(language)
    with locked(build_folder() / "lock"):
        prepared = site_rules.prepared(edition, build_folder()) if any(edition) else None
        printed = site_rules.printed_files(build_folder(), edition)
        libraries = pyodide.fetch(pyodide_source)
        jupyterlite.fetch_wheels(libraries, pyodide_source)
        deliver(_site_files(libraries, prepared, printed), out)


def _site_files(libraries: Path, prepared: Path | None, printed: dict[str, Path]) -> dict[str, Path]:
    edition = Edition.restored(prepared.read_bytes()) if prepared else AS_DESIGNED
    work, address = build_folder(), runtime.address(edition)
    # With no network, some libraries may be missing.
    key = sources.digest(sources.book_digest(), edition.stored(), *sources.named(libraries))
    with ThreadPoolExecutor() as pool:
        drafts = pool.submit(collection.drafted, prepared)
        parts = [
            pool.submit(runtime.runtime_files, work, libraries, edition, compiled=True),
            pool.submit(home_screen.app_files, work / "app", edition.title or sources.TITLE),
        ]
        written = cached(work / "pages", key, partial(_write_pages, edition, prepared, address))
        drafts.result()
        notebooks = _notebook_files(libraries, prepared, address)
        # In this order, no page arrives before its runtime, and the edition is announced last.
        files = {name: file for part in parts for name, file in part.result().items()} | printed | notebooks
    for language in LANGUAGES:
        files |= sources.named(written / language / "html", sources.language_folder(language))
    files |= sources.named(written / site_rules.FOLDER, site_rules.FOLDER)
    if prepared:
        _list_left_out(prepared.parent, written / "en")
    return files | offline.offline_files(files, work / "offline")


def _notebook_files(libraries: Path, prepared: Path | None, address: str) -> dict[str, Path]:
    notebooks = collection.made(prepared)
    downloads = sources.named(notebooks / "downloads", places.FOLDER)
    return downloads | jupyterlite.site_files(build_folder(), notebooks / "lab", libraries, address)


def _list_left_out(*folders: Path) -> None:
    lists = ((folder / site_rules.LEFT_OUT).read_text(encoding="utf-8") for folder in folders)
    if lines := "".join(lists).splitlines():
        tell("\n  ".join(["Left out, as your edition makes it false or cannot show it:", *lines]))


def _write_pages(edition: Edition, prepared: Path | None, address: str, folder: Path) -> None:
    """Runs Sphinx for all languages at once, from nothing: it repeats no warning about a page it has kept."""
    from booty.publish.notebooks import execution  # Slow to import, and an unchanged site does not need it.

    for file in edition.files:
        write_whole(folder / site_rules.FOLDER / file.name, file.source.encode())
    execution.execute(BOOK, sources.pages(), executed := execution.cache_in(build_folder()))
    values = {"executed": executed, "runtime": address, "edition": prepared or ""}
    settings = [f"-Dbooty_{name}={value}" for name, value in values.items()]
    homes = {language: folder / language for language in LANGUAGES}
    with ExitStack() as stack:
        runs = {home: stack.enter_context(_sphinx(name, home, settings)) for name, home in homes.items()}
        for run in runs.values():
            stack.callback(run.kill)
        total = len(sources.pages()) * len(_PAGE_LINES) * len(runs)
        for _ in progress(_pages_done(runs), "Writing the pages", total):
            pass
    for language, home in homes.items():
        if runs[home].returncode:
            warnings = (home / "warnings.log").read_text(encoding="utf-8", errors="replace").strip()
            raise refusal(f"The pages in the language “{language}” have faults.\n\n{warnings}")


def _sphinx(language: str, home: Path, settings: list[str]) -> subprocess.Popen[bytes]:
    home.mkdir(parents=True)
    command = [*run_tool.COMMAND, "sphinx", str(BOOK), "html", "-d", "doctrees", "-W", "--no-color"]
    command += [f"-Dlanguage={language}", *settings]
    # Sphinx's own lines are counted, so they must be in English.
    environment = sources.environment() | {"LANGUAGE": "en", "PYTHONIOENCODING": "utf-8"}
    with (home / "steps.log").open("wb") as steps, (home / "warnings.log").open("wb") as warnings:
        return subprocess.Popen(command, cwd=home, env=environment, stdout=steps, stderr=warnings)


def _pages_done(runs: dict[Path, subprocess.Popen[bytes]]) -> Iterator[int]:
    """Counts the pages that Sphinx has logged, until every run has ended."""
    counted, running = 0, True
    while running:
        time.sleep(0.1)
        running = any(run.poll() is None for run in runs.values())
        logs = "".join((home / "steps.log").read_text(encoding="utf-8", errors="replace") for home in runs)
        logged = sum(map(logs.count, _PAGE_LINES))
        yield from range(counted, logged)
        counted = logged
