"""Real Sphinx builds of a small book, each with one thing wrong."""

import re
import shutil
from io import StringIO

import pytest
from bs4 import BeautifulSoup
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace, patch_docutils

from booty import ring
from booty.formats.edition import Edition
from booty.formats.rules_file import RulesFile
from booty.publish.build.site_rules import prepared
from booty.publish.build.sources import BOOK, PACKAGE
from booty.publish.sphinx.boards import Diagram
from tests.books import BOOKS, EXAMPLES, RULES
from tests.variants.brawl import BRAWL

# MyST-Parser's own use of Sphinx.
pytestmark = pytest.mark.filterwarnings("ignore:.myst_parser.*is deprecated")

RULES_PAGE = "docs/battle/rules"
SETTINGS = {
    "extensions": ["myst_parser", "booty.publish.book"],
    "myst_enable_extensions": ["colon_fence"],
    "html_theme": "furo",
    "gettext_compact": "book",
}


def rules_page(*, leave_out=None):
    ids = [rule_id for rule_id in RULES if rule_id.startswith("battle.") and rule_id != leave_out]
    return "".join(f"```{{rule}} {rule_id}\n```\n" for rule_id in ids)


@pytest.fixture
def build(tmp_path):
    """Builds pages, without turning warnings into errors. Gives the exit status and the complaints."""

    def run(pages=None, builder="dummy", **settings):
        if pages is not None:
            pages = {RULES_PAGE: rules_page(), **pages}
            pages["index"] = "```{toctree}\n" + "\n".join(pages) + "\n```\n"
            for name, text in pages.items():
                file = tmp_path / "source" / f"{name}.md"
                file.parent.mkdir(parents=True, exist_ok=True)
                file.write_text(f"# Page\n\n{text}", "utf-8")
        complaints = StringIO()
        with patch_docutils(), docutils_namespace():
            folders = (tmp_path / "source", None, tmp_path / "out", tmp_path / builder)
            app = Sphinx(*folders, builder, SETTINGS | settings, status=None, warning=complaints)
            app.add_node(Diagram, html=(lambda *_: None, lambda *_: None))
            app.build()
        return app.statuscode, complaints.getvalue()

    return run


def test_a_sound_book_builds_without_complaint(build):
    assert build({"other": "See {rule}`battle.hit`, or [hits](#battle-hit)."}) == (0, "")


@pytest.mark.parametrize(
    ("pages", "complaint"),
    [
        ({"other": "```{rule} battle.hit\n```"}, "rule battle.hit is already at"),
        ({RULES_PAGE: rules_page() + "```{rule} battle.hit\n```"}, "rule battle.hit is already at"),
        ({"other": "See {rule}`battle.miss`."}, "other:3: there is no rule battle.miss"),
        ({"other": "```{rule} battle.miss\n```"}, "other:3: there is no rule battle.miss"),
        ({RULES_PAGE: rules_page(leave_out="battle.hit")}, "rule battle.hit is missing from the book"),
        ({"docs/battle/rulings": ""}, "ruling battle.draw is missing from the book"),
        ({"docs/battle/variants": ""}, "option return_fire is missing from the book"),
        ({"docs/battle/learn": ""}, "lesson battle-first-hit is missing from the book"),
    ],
    ids=["on two pages", "twice on a page", "dangling", "unknown", "left out", "ruling", "option", "lesson"],
)
def test_a_fault_in_the_pages_fails_the_build_and_the_next_one_too(build, pages, complaint):
    for status, complaints in (build(pages), build()):
        assert status == 1
        assert complaint in complaints


def test_an_option_links_to_the_lab_once_the_lab_has_measured_it(build, tmp_path):
    pages = {
        "other": "```{both-ways} return_fire\n```\n```{both-ways} set_points\n```",
        "lab": "(lab-set-points)=\n## Sets",
    }
    assert build(pages, "html") == (0, "")
    assert re.findall(
        r'href="([^"]*)"><span[^>]*>How much', (tmp_path / "out/other.html").read_text("utf-8")
    ) == ["lab.html#lab-set-points"]
    assert (tmp_path / "out/other.html").read_text("utf-8").count("How much") == 1


def test_options_that_the_variants_page_leaves_out_are_shown_at_its_end(build):
    assert build(
        {"docs/battle/variants": "```{both-ways} return_fire\n```\n```{other-options} battle\n```"}
    ) == (0, "")


def test_the_code_under_a_rule_is_all_of_that_rule(build, tmp_path):
    assert build({}, "html") == (0, "")
    page = BeautifulSoup((tmp_path / f"out/{RULES_PAGE}.html").read_text("utf-8"), "html.parser")
    folds = {fold.find_parent("section")["id"]: fold.get_text() for fold in page.select("details.code")}
    assert all(f"def {name}(" in folds["battle-score"] for name in ("score", "outcome", "counting"))
    shown = re.findall(
        r"^def (\w+)", "\n".join(fold.get_text() for fold in page.select("details.code pre")), re.M
    )
    chapters = (file.read_text("utf-8") for file in (PACKAGE / "battle/rules").glob("[!o]*.py"))
    assert sorted(shown) == sorted(re.findall(r"^    def (\w+)", "".join(chapters), re.M))


def test_english_in_the_hungarian_edition_fails_the_build(build, monkeypatch, tmp_path):
    monkeypatch.setitem(SETTINGS, "language", "hu")
    shutil.copytree(PACKAGE / "locale", tmp_path / "source/locales")
    monkeypatch.setattr(ring.Rules.beats, "__doc__", "An equal number is enough.")
    status, complaints = build({"other": "A new sentence."})
    assert status == 1
    assert "ring.beat: there is no translation into hu of: An equal number is enough." in complaints
    assert "other:3: there is no translation of: A new sentence." in complaints


def test_a_rule_without_an_example_fails_the_build(build, monkeypatch):
    for name in [name for name, example in EXAMPLES.items() if example.rule == "battle.draw"]:
        # Moved rather than deleted: undoing a deletion would change the order of the book.
        monkeypatch.setitem(
            BOOKS[name.partition("-")[0]].examples, name, EXAMPLES[name]._replace(rule="battle.hand")
        )
    status, complaints = build({})
    assert status == 1
    assert "rule battle.draw has no example" in complaints


def test_a_wrong_example_fails_a_build_in_which_no_page_changed(build, monkeypatch):
    assert build({}) == (0, "")
    corner = EXAMPLES["battle-corner"]
    monkeypatch.setitem(
        BOOKS["battle"].examples, "battle-corner", corner._replace(verdict="legal battle.adjacent")
    )
    status, complaints = build()
    assert status == 1
    assert "example battle-corner: the verdict" in complaints


def test_sentences_can_be_gathered_for_translation_while_an_example_cannot_even_be_played(build, monkeypatch):
    unplayable = EXAMPLES["battle-corner"]._replace(moves=["RGB@9,9"])
    monkeypatch.setitem(BOOKS["battle"].examples, "battle-corner", unplayable)
    assert build({}, "gettext")[0] == 0
    status, complaints = build()
    assert status == 1 and "example battle-corner: " in complaints


def test_gettext_takes_the_prose_of_a_page_and_nothing_generated(build, tmp_path):
    rulings = (BOOK / "docs/battle/rulings.md").read_text("utf-8")
    generated = "```{cards} battle\n```\n```{quick-reference} battle\n```\n```{puzzles} battle\n```\n"
    assert build({"other": rulings + generated}, "gettext")[0] == 0
    template = (tmp_path / "out" / "book.pot").read_text("utf-8")
    assert "The sheet does not say when the game ends." in template
    for text in ("Where a card goes", "What was open", "Example", "Jokers", "Set up", "Easy", "def hits"):
        assert f'msgid "{text}' not in template.replace('msgid "Jokers cannot', "")


@pytest.mark.slow
def test_an_editions_pages_state_each_house_rule_once_and_leave_out_what_it_makes_false(build, tmp_path):
    options = "must_hit=true", "hits_to_capture=2", "set_points=5"
    edition = Edition(options, (RulesFile("my rules.py", BRAWL, "Brawl"),), confirmed=("battle.draw",))
    prose = """Place one ({see}`battle.hand`). A single mark hits once ({see}`battle.hit`).
Draw. {ruling}`battle.draw`

The {value}`battle.last-hit` hit captures. {retells}`battle.capture` Play as you like. {assumes}`battle.usual`
"""
    pages = {
        RULES_PAGE: rules_page()
        + "(battle-house-rules)=\n## Only by agreement\n```{added-rules} battle\n```",
        "docs/battle/reference": "```{quick-reference} battle\n```",
        "docs/battle/index": prose + "```{suggestion} battle\n```\n```{open-questions} battle\n```",
    }
    assert build(pages, "html", booty_edition=str(prepared(edition, tmp_path))) == (0, "")
    rules, reference, battle = (
        BeautifulSoup((tmp_path / f"out/{name}.html").read_text("utf-8"), "html.parser") for name in pages
    )
    in_force = {
        "battle-must-hit": "If you can hit a card, you must.",
        "battle-capture": "Take each card that reaches two hits",
        "battle-hit": "Every hit is a <b>double</b> hit.",
        "house-narrow": "Play within two columns of the first card.",
    }
    for anchor, words in in_force.items():
        assert words in rules.select_one(f"#{anchor} > .in-force").get_text()
        assert [
            li.select("a")[-1]["href"]
            for li in reference.select(".quick-reference li")
            if words in li.get_text()
        ] == [f"rules.html#{anchor}"]
        assert rules.select_one(f'.in-force-notice a[href="#{anchor}"]') and rules.select(
            f"#{anchor} .fold[data-example]"
        )
    assert len(rules.select(".in-force")) == len(in_force)
    assert len(rules.select("#battle-must-hit > .statement")) == 1
    assert "Further rules" in rules.get_text() and "Only by agreement" not in rules.get_text()
    assert "same two marks: 5 more" in rules.select_one("#battle-score").get_text()
    assert "return 2 if super()" in rules.select_one("#battle-hit").get_text()
    assert rules.select_one("a[download]")["href"] == "../../rules/my%20rules.py"
    assert not rules.select("#battle-draw .ruling") and rules.select("#battle-over .ruling")
    assert [" ".join(each.get_text().split()) for each in battle.select("article p")] == [
        "Place one (rule 3). See Rule 6: Hits. Draw.",
        "The second hit captures.",
    ]
    assert "When does the game end?" in battle.get_text() and "When do you draw?" not in battle.get_text()
    assert "docs/battle/index: A single mark hits once." in (tmp_path / "left-out.txt").read_text("utf-8")


def test_the_books_own_pages_have_four_kinds_and_no_house_rule_in_force(build, tmp_path):
    pages = {RULES_PAGE: "```{kinds}\n```\n" + rules_page() + "```{suggestion} battle\n```"}
    assert build(pages, "html") == (0, "")
    page = BeautifulSoup((tmp_path / f"out/{RULES_PAGE}.html").read_text("utf-8"), "html.parser")
    kinds = [badge.get_text() for badge in page.select(".legend-of-kinds .badge")]
    assert kinds == ["Designer's rule", "Ruling", "Stand-in", "House rule"]
    offered = [each.find_parent("section")["id"] for each in page.select(".rule .statement.house")]
    assert offered == ["battle-deal", "battle-capture", "battle-must-hit"]
    assert "&must_hit=true" in page.select_one(".suggestion a")["href"]
    assert not page.select(".in-force, .in-force-notice")
