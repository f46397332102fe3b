"""The manual's code runs, and its lists are complete."""

import doctest
import inspect
import pkgutil
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import pytest

from booty import BadInput, load_edition
from booty.cli import COMMANDS, main
from booty.content import checks, files
from booty.games import all_games, all_rules
from booty.publish.build.sources import BOOK, PACKAGE, environment
from tests.books import BOOKS

MANUAL = BOOK / "docs" / "manual"
PAGES = {page.name: page.read_text("utf-8") for page in sorted(MANUAL.glob("*.md"))}


def blocks(page, *languages):
    return re.findall(rf"```(?:{'|'.join(languages)})\n(.*?)```", PAGES[page], re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "pycon")])
def test_a_pages_sessions_give_what_they_show(page):
    failed, attempted = doctest.testfile(str(MANUAL / page), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 5) == (0, True)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")])
def test_a_pages_python_runs_as_a_script(page, tmp_path):
    (tmp_path / "page.py").write_text("\n".join(blocks(page, "python")), "utf-8")
    run = subprocess.run([sys.executable, "page.py"], cwd=tmp_path, env=environment(), capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.parametrize(
    "line",
    [
        line
        for page in PAGES
        for line in re.findall(r"^(?:\$ )?booty (.*)", "".join(blocks(page, "sh", "console")), re.MULTILINE)
    ],
)
def test_a_command_of_the_manual_runs(line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("house.py").write_text(blocks("variants.md", "python")[0], "utf-8")
    if "--edition mine" in line:
        main(["init", "mine"])
    command = (words := shlex.split(line))[0]
    if command in ("build", "serve", "lab"):  # The site's tests run these.
        monkeypatch.setattr(import_module(f"booty.commands.{command}"), "run", lambda _: 0)
    assert main(words + ["--games=2", "--workers=1"] * (command in ("simulate", "compare"))) == 0


def test_the_names_and_flags_that_the_manual_shows_exist():
    text = "".join(PAGES.values())
    names = set(re.findall(r"`(booty(?:\.\w+)+)[`(]", text)) - {"booty.po", "booty.mo"}
    assert len([pkgutil.resolve_name(name) for name in names]) > 10
    parser = ArgumentParser(conflict_handler="resolve")
    for command in COMMANDS:
        import_module(f"booty.commands.{command}").configure(parser)
    flags = set(re.findall(r"`(--[\w-]+)", text)) - {"--nbval-current-env", "--disable-best-effort-tasks"}
    assert len(flags) > 10 and [flag for flag in flags if flag not in parser.format_help()] == []


def test_the_commands_page_lists_every_command():
    text = (MANUAL / "commands.md").read_text("utf-8")
    assert re.findall(r"^\| `booty (\w+)`", text, re.MULTILINE) == list(COMMANDS)


def test_the_sample_edition_loads(tmp_path):
    main(["init", str(tmp_path)])
    (tmp_path / "house.py").write_text(blocks("variants.md", "python")[0], "utf-8")
    (tmp_path / "edition.toml").write_text(blocks("editions.md", "toml")[0], "utf-8")
    assert load_edition(tmp_path).rules()["battle"].spelled(defaults=False) == "variant=Brawl must_hit=true"


def test_the_sample_example_is_true(monkeypatch):
    sample = re.search(r"```toml\n(.*?)```", (MANUAL / "changing-a-rule.md").read_text("utf-8"), re.DOTALL)[1]
    [(name, example)] = files._examples("ring", tomllib.loads(sample), None)["examples"].items()
    monkeypatch.setitem(BOOKS["ring"].examples, name, example)
    assert checks.faults() == []


def test_the_page_on_variants_gives_each_rule_as_it_is_called():
    rows = dict(re.findall(r"^\| `([\w.-]+)` \| (`.*`) \|", PAGES["variants.md"], re.MULTILINE))
    assert rows.keys() == {name for name, rule in all_rules().items() if not rule.switch}
    for rule, calls in rows.items():
        for name, arguments in re.findall(r"`(\w+)\((.*?)\)`", calls):
            _, *parameters = inspect.signature(all_rules()[rule].methods[name]).parameters
            assert ", ".join(parameters) == arguments


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("title = ", "titel = ", "titel"), ("[deck.two-kinds]", "[deck.two-kinds", "line 3")],
)
def test_a_slip_in_a_books_file_is_named(tmp_path, old, new, cause):
    folder = shutil.copytree(PACKAGE / "ring/book", tmp_path / "ring/book")
    file = folder / "examples.toml"
    file.write_text(file.read_text("utf-8").replace(old, new, 1), "utf-8")
    with pytest.raises(BadInput, match=rf"examples\.toml cannot be read: .*{cause}"):
        files.read_files(folder)


def test_the_manual_lists_every_kind_of_effect():
    for game in all_games():
        [listed] = re.findall(rf"^{game.title}'s effects are (.*)", PAGES["api.md"], re.MULTILINE)
        assert re.findall("`(.+?)`", listed) == list(game.effect_kinds)
