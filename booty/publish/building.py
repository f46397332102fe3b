"""Builds the whole site, in every language, in the cache, and delivers it to a folder."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from booty.core.errors import refusal
from booty.core.files import write_whole
from booty.core.i18n import LANGUAGES
from booty.formats.variant import AS_DESIGNED, Agreement
from booty.publish import house, pdf_cache, pyodide, runtime, sources
from booty.publish.notebooks import making, places
from booty.publish.output_folder import deliver
from booty.publish.reporting import progress, taking_turns
from booty.publish.sources import BOOK

# Sphinx logs a line that begins so for each page, in each of its two passes.
_PAGE_LINES = ("reading sources...", "writing output...")


def build(out: Path, pyodide_source: str | None = None, agreement: Agreement = AS_DESIGNED) -> None:
    if out.exists() and not out.is_dir():
        raise refusal(f"{out} is a file. Name a folder for the site.")
    if any(out.resolve().is_relative_to(own) for own in (sources.PACKAGE, BOOK / "docs", BOOK / "notebooks")):
        raise refusal(f"{out} is among the rulebook's sources. Name another folder for the site.")
    for language in LANGUAGES[1:]:
        sources.book_catalogue(language)
    if any(agreement):
        house.check(agreement)
    work = sources.build_folder()
    with taking_turns(work / "lock", "Waiting for another build to finish…"):
        python = pyodide.fetch(pyodide_source)
        deliver(_last_build(work, python, agreement) or _fresh_build(work, python, agreement), out)


def _made_from(python: Path, agreement: Agreement) -> str:
    # With no network, the folder may have lacked the search's library.
    return sources.book_digest() + agreement.stored() + str(sorted(sources.named(python)))


def _last_build(work: Path, python: Path, agreement: Agreement) -> dict[str, Path] | None:
    """The files of the last build, if nothing has changed since."""
    if not (work / "built.json").is_file():
        return None
    built = json.loads((work / "built.json").read_bytes())
    if built["sources"] != _made_from(python, agreement):
        return None
    files = {name: Path(file) for name, file in built["files"].items()}
    return files if all(file.is_file() for file in files.values()) else None


def _fresh_build(work: Path, python: Path, agreement: Agreement) -> dict[str, Path]:
    # Jupyter and Sphinx are slow to import, and an unchanged site needs neither.
    from booty.publish import execution, home_screen, offline

    (work / "built.json").unlink(missing_ok=True)
    started_from = _made_from(python, agreement)
    write_whole(work / "agreement.json", agreement.stored().encode())
    address, executed = runtime.address(agreement), execution.cache_in(work / "executed", BOOK)
    with ThreadPoolExecutor() as pool:
        scripts = pool.submit(
            runtime.runtime_files, address, python, work / "runtime", agreement, compiled=True
        )
        paper = pool.submit(pdf_cache.paper_files, work / "print", agreement)
        execution.execute(BOOK, sources.pages(), executed)
        settings = {"executed": executed, "runtime": address, "agreement": work / "agreement.json"}
        pages = _write_pages(work / "pages", [f"-Dbooty_{name}={value}" for name, value in settings.items()])
        notebooks = sources.named(making.made() / "downloads", places.FOLDER)
        # In this order, no page arrives before its runtime, and the edition is announced last.
        files = scripts.result() | paper.result() | home_screen.app_files(work / "app") | notebooks | pages
    for file in agreement.files:
        name = house.FOLDER + file.name
        write_whole(work / name, file.source.encode())
        files[name] = work / name
    files |= offline.offline_files(files, work / "offline")
    write_whole(
        work / "built.json", json.dumps({"sources": started_from, "files": files}, default=str).encode()
    )
    return files


def _write_pages(folder: Path, settings: list[str]) -> dict[str, Path]:
    """Runs Sphinx for all languages at once, from nothing: it repeats no warning about a page it has kept."""
    shutil.rmtree(folder, ignore_errors=True)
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
    return {
        name: file
        for language, home in homes.items()
        for name, file in sources.named(home / "html", sources.language_folder(language)).items()
    }


def _sphinx(language: str, home: Path, settings: list[str]) -> subprocess.Popen[bytes]:
    home.mkdir(parents=True)
    command = [sys.executable, "-u", "-m", "sphinx", str(BOOK), "html", "-d", "doctrees", "-W", "--no-color"]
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
