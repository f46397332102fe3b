"""Prose that retells a rule cites it, says whose it is, and is reread when the rule is reworded."""

import re
import shutil

import pytest

from booty import battle, ring
from booty.content.in_force import quick_reference
from booty.publish.build.sources import BOOK
from booty.publish.checks import retellings
from tests.books import GAMES, reference
from tools.reread import reread


@pytest.fixture
def reworded(monkeypatch, tmp_path):
    monkeypatch.setattr(retellings, "LEDGER", shutil.copy(retellings.LEDGER, tmp_path / "reread.toml"))
    monkeypatch.setattr(ring.Rules.beats, "__doc__", "Any number will do.\n\nHouse rule: Or none.")


def places(faults):
    return {fault.partition(": ")[0] for fault in faults}


def test_every_passage_has_been_read_against_todays_wording():
    assert list(retellings.faults(BOOK)) == []


def test_rewording_a_rule_names_each_passage_that_retells_it(reworded):
    faults = list(retellings.faults(BOOK))
    assert all("retells ring.beat" in fault for fault in faults)
    pages = {place.partition(":")[0] for place in places(faults) if "hint" not in place}
    assert "the first hint of ring-take-a-field" in places(faults)
    names = ("index", "learn", "questions", "rules", "variants")
    assert pages == {
        *(f"docs/ring/{name}.md" for name in names),
        "docs/glossary.md",
        "docs/manual/variants.md",
        "booty/ring/book/reference.py",
    }
    for page, _, line in (place.partition(":") for place in places(faults)):
        lines = (BOOK / page).read_text("utf-8").splitlines() if line else []
        assert not line or "ring.beat" in "\n".join(lines[int(line) - 1 :]).partition("\n\n")[0]


def test_a_damaged_ledger_costs_only_the_rule_on_that_line(monkeypatch, tmp_path):
    text = retellings.LEDGER.read_text("utf-8").replace('"battle.cover" =', "<<<<<<< \xff")
    monkeypatch.setattr(retellings, "LEDGER", tmp_path / "reread.toml")
    retellings.LEDGER.write_text(text, "latin-1", newline="\r\n")
    assert {re.search(r"retells (\S+),", fault)[1] for fault in retellings.faults(BOOK)} == {"battle.cover"}


def test_a_rulings_reasons_are_reread_too(monkeypatch):
    monkeypatch.setattr(battle.Rules.draw, "__doc__", "Ruling: Draw two.")
    assert any(fault.startswith("docs/battle/rulings.md:") for fault in retellings.faults(BOOK))


@pytest.mark.parametrize("doubted", [None, "No, it must be higher", "higher than the field's strength"])
def test_a_rule_is_noted_only_when_all_its_passages_are_still_true(reworded, monkeypatch, doubted):
    monkeypatch.setattr("builtins.input", lambda shown: "n" if doubted and doubted in shown else "y")
    untrue = reread(BOOK)
    assert (len(untrue), any(retellings.faults(BOOK))) == ((1, True) if doubted else (0, False))


def test_a_mark_must_be_of_a_kind_that_the_rule_has(tmp_path):
    (tmp_path / "index.md").write_text("Sweep. {ruling}`ring.sweep`\n\nWin. {ruling}`ring.knockout`\n")
    assert list(retellings.faults(tmp_path)) == [
        "index.md:3: this is marked “ruling”, but no part of ring.knockout is"
    ]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("page", "part"), [("questions", "{example}"), ("learn", "{lesson}")])
def test_every_answer_and_lesson_cites_a_rule_and_some_are_marked(game, page, part):
    text = (BOOK / f"docs/{game}/{page}.md").read_text("utf-8")
    sections = [section for section in text.split("\n## ") if part in section]
    assert len(sections) >= 6
    assert [section for section in sections if not re.search(r"\{(rule|see)\}`", section)] == []
    assert "{ruling}`" in text


@pytest.mark.parametrize(("option", "kind"), [("mode=secret", "designer"), ("lockout=none", "ruling")])
def test_a_choice_that_the_book_offers_is_not_called_a_house_rule(option, kind):
    in_this_game, *_ = quick_reference(ring.Rules.parse(option))
    assert [line.kind for line in in_this_game.lines] == [kind]


def test_the_quick_reference_marks_what_is_ours_on_paper_too():
    def marked(game, rules=None):
        return [str(line.marked) for block in reference(game, rules) for line in block.lines]

    assert {"Draw a card, while the pile lasts. [Ruling]", "A joker is never captured."} <= {
        *marked("battle")
    }
    assert "Points for each captured card: 1. [Stand-in]" in marked("battle")
    assert any(line.endswith("[House rule]") for line in marked("ring", ring.Rules(equal_beats=True)))
    assert not any("House rule" in line for game in GAMES for line in marked(game))
