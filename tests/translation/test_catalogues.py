"""Both catalogues are complete and current, and each translation keeps what its English holds."""

import re
import shutil
from string import Formatter

import pytest

from booty.core.i18n import catalogue
from booty.publish.build.sources import BOOK
from tools.translations import (
    FOLDER,
    book_messages,
    catalogue_text,
    engine_messages,
    missing,
    stale,
    translations,
    update,
)

ADVICE = "Run `make translations`, and fill in each empty msgstr."
SPECS = {"", "cap", "a", "A", "who", "Who", "es"}


def fields(template):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]


def template_faults(english, hungarian):
    if {name for name, _ in fields(english)} != {name for name, _ in fields(hungarian)}:
        yield "other placeholders"
    if any(spec not in SPECS for _, spec in fields(hungarian)):
        yield "unknown format"
    if re.search(r"\}-?[^\W\d]", hungarian):
        yield "a suffix on a placeholder"
    if re.search(r"(?<![\w{:])az? \{", hungarian, re.IGNORECASE):
        yield "a fixed article before a placeholder"


def markup(text):
    """Roles, code, link targets and emphasis."""
    return sorted(re.findall(r"(?:\{[\w-]+\})?`[^`]*`|\]\([^)]*\)|\*+", text))


def prose_faults(english, hungarian):
    if markup(english) != markup(hungarian):
        yield "other markup"
    # Sphinx would parse it as a list or the like, and silently keep the English.
    if re.match(r"(\d+[.)]|[-+*:>]|#+) ", hungarian):
        yield "begins like a block"


@pytest.mark.parametrize(("name", "extract"), [("booty.po", engine_messages), ("book.po", book_messages)])
def test_no_translation_is_missing_or_stale(name, extract):
    messages, known = extract(), translations(FOLDER / name)
    assert (missing(messages, known), stale(messages, known)) == ([], []), ADVICE
    assert "Model-translated" in (FOLDER / name).read_text(encoding="utf-8")


def test_the_compiled_catalogue_is_current():
    known = translations(FOLDER / "booty.po")
    assert {english: catalogue("hu").gettext(english) for english in known} == known, ADVICE


@pytest.mark.parametrize(("name", "faults"), [("booty.po", template_faults), ("book.po", prose_faults)])
def test_each_translation_keeps_the_shape_of_its_english(name, faults):
    pairs = translations(FOLDER / name).items()
    assert [(fault, *pair) for pair in pairs if pair[1] for fault in faults(*pair)] == []


@pytest.mark.parametrize(
    ("faults", "english", "hungarian", "fault"),
    [
        (template_faults, "{seat} wins.", "{hely} nyer.", "other placeholders"),
        (template_faults, "{card:cap} fits.", "{card:az} jó.", "unknown format"),
        (template_faults, "on {field}", "{field}-re", "a suffix on a placeholder"),
        (template_faults, "on {field}", "a {field} mezőre", "a fixed article before a placeholder"),
        (prose_faults, "See {rule}`ring.beat`.", "Lásd: {rule}`ring.hand`.", "other markup"),
        (prose_faults, "[Play](explorer.md)", "[Játék](learn.md)", "other markup"),
        (prose_faults, "Step one", "1. lépés", "begins like a block"),
    ],
)
def test_a_misshapen_translation_is_caught(faults, english, hungarian, fault):
    assert list(faults(english, hungarian)) == [fault]


def test_a_reworded_sentence_is_both_missing_and_stale(tmp_path):
    (tmp_path / "words.py").write_text('say("{seat} wins " "outright.", seat=say("South"))')
    messages, known = engine_messages(tmp_path), translations(FOLDER / "booty.po")
    assert "{seat} wins outright." in missing(messages, known) and "South" not in missing(messages, known)
    assert "{seat} wins." in stale(messages, known)


@pytest.mark.slow
def test_a_reworded_page_is_both_missing_and_stale_and_the_manual_is_left_alone(tmp_path):
    shutil.copy(BOOK / "conf.py", tmp_path)
    (tmp_path / "docs/manual").mkdir(parents=True)
    (tmp_path / "docs/manual/api.md").write_text("# For programmers\n")
    (tmp_path / "index.md").write_text("# Glossary\n\nFive matches.\n")
    messages, known = book_messages(tmp_path), translations(FOLDER / "book.po")
    assert messages == {"Glossary": "index.md", "Five matches.": "index.md"}
    assert missing(messages, known) == ["Five matches."]
    assert "Series" in stale(messages, known)


def test_updating_keeps_what_holds_and_lists_what_is_wanted(tmp_path, capsys):
    file, kept = tmp_path / "booty.po", 'Say "100% of" it'
    old = {kept: 'Mondd: "ő"', "Gone": "Elment", "Unsure": "Talán"}
    text = catalogue_text(old, old).replace('msgid "Unsure"', '#, fuzzy\nmsgid "Unsure"')
    file.write_text(text, encoding="utf-8")

    assert not update(file, dict.fromkeys([kept, "Unsure", "New"], "a.py"))
    assert translations(file) == {kept: old[kept], "Unsure": "", "New": ""}
    assert "#," not in file.read_text(encoding="utf-8")
    report = capsys.readouterr().out
    assert all(part in report for part in ("Dropped: Gone", "Elment", "(a.py): New", "1 of 3"))
    assert update(file, {kept: "a.py"})
