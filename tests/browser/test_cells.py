"""Editing and running the site's code cells, in the page's own Python."""

import doctest
import re

import pytest
from playwright.sync_api import expect

from booty.publish.sources import named
from tests.browser.exploring import card, move, play_any_card, press, serious_faults, settled
from tests.browser.test_offline import stored
from tests.browser.visiting import PHONE, Visitor, live

API = "docs/manual/api.html"
HAS_RUN = """([cell, before]) => /done|raised|lacks|blocked|crashed|unloaded/.test(cell.dataset.state)
    && cell.querySelector(".booty-cell-bar > span").textContent !== before"""
DUEL = "battle; table RGB@0,0; hands BGR / PYG; turn 0"
# The cells that need more than the browser has, by their numbers on their pages.
NEED_MORE = {
    "docs/manual/pettingzoo.html": [1],
    "docs/manual/simulate.html": [2, 3],
    "notebooks/widgets.html": [1, 2, 3, 6],
}


class Cell:
    def __init__(self, page, number):
        self.page, self.root = page, page.locator(".booty-cell").nth(number - 1)
        whole = self.root.locator("xpath=ancestor-or-self::*[contains(@class, 'cell ')][last()]").first
        self.output, self.built = whole.locator(".booty-output"), whole.locator(".cell_output")
        self.editor, self.board = self.root.get_by_role("textbox"), self.output.locator(".booty-explorer")
        self.line = self.root.locator(".booty-cell-bar > span")

    def button(self, name):
        return self.root.locator(f'[data-cell="{name}"]')

    def unfold(self):
        for fold in self.root.locator("xpath=ancestor::details").all():
            if fold.get_attribute("open") is None:
                fold.locator("summary").first.click()
        return self

    def write(self, text):
        if self.unfold().button("edit").is_visible():
            self.button("edit").click()
        self.editor.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)
        return self

    def start(self, text=None):
        (self.unfold() if text is None else self.write(text)).button("run").click()
        return self

    def run(self, text=None, ends="done"):
        # The line names the run by its count, so it is never the same twice.
        before = self.line.text_content()
        self.start(text)
        self.page.wait_for_function(HAS_RUN, arg=[self.root.element_handle(), before], timeout=600_000)
        assert ends in (None, self.state), self.output.text_content()
        return self

    @property
    def state(self):
        return self.root.get_attribute("data-state")


@pytest.fixture(scope="module")
def shared(browser, site):
    visitor = Visitor(browser)
    yield visitor.visit(f"{site}docs/manual/bots.html"), visitor
    visitor.leave()


@pytest.fixture
def cell(shared):
    """The first cell of one page, whose Python is shared by the tests that need no fresh one."""
    page, visitor = shared
    yield Cell(page, 1)
    problems, visitor.problems[:] = list(visitor.problems), []
    assert problems == []


def test_a_cell_of_the_manual_runs_after_the_earlier_ones(visit, site):
    page = visit(site + API, **PHONE)
    second, third = Cell(page, 2), Cell(page, 3)
    expect(third.run().output).to_have_text("battle.adjacent")
    expect(third.editor).not_to_contain_text(">>>")
    expect(second.output).to_be_hidden()

    second.write(f'state = battle.parse("{DUEL}")\nprint("again")')
    expect(third.run("print(state.turn)").output).to_have_text("0")
    expect(second.output).to_have_text("again")
    third.run()
    expect(second.line).to_have_text("[4] Done.")

    second.write("x = 1\n1 / 0")
    third.run(ends="blocked").root.get_by_role("button", name="Go to that cell").click()
    expect(second.editor).to_be_focused()
    expect(second.root.locator(".booty-marked")).to_have_text("1 / 0")
    assert serious_faults(page.locator("article")) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.reload()
    expect(second.editor).to_contain_text("1 / 0")
    for each in (second, third):
        expect(each.root).to_have_attribute("data-state", "edited")
    assert page.locator("html").get_attribute("data-booty-python") is None
    third.button("resetAll").click()
    expect(second.root.locator("pre")).to_be_visible()
    page.wait_for_function("sessionStorage.length === 0")


def test_stop_ends_a_loop_and_reset_brings_the_page_back(visit, site):
    page = visit(f"{site}hu/index.html")
    cell = Cell(page, 1).start("kept = 1\nfor n in __import__('itertools').count(): print(n)")
    expect(cell.output).to_contain_text("A kimenet egy része kimaradt.")
    cell.button("stop").click()
    expect(cell.root).to_have_attribute("data-state", "stopped")
    assert cell.output.text_content().startswith("0\n1\n2\n")
    assert len(cell.output.text_content()) < 50_000
    expect(cell.run("kept", ends="raised").output).to_contain_text("NameError")
    expect(cell.built).to_be_hidden()

    cell.button("reset").click()
    expect(cell.output).to_be_hidden()
    expect(cell.root.locator("pre")).to_contain_text("diagram(")
    board = settled(live(cell.built.locator(".booty-explorer")))
    card(board, "B7").click()
    move(board, "B7@SW").click()
    expect(card(board, "R5")).to_be_visible()


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("print('<b>bold</b>'); '<i>'", "<b>bold</b>\n'<i>'"),
        ("1\n2", "2"),
        ("1 + 1;", ""),
        ("# Nothing.", ""),
        ("print('one', end='\\r'); print('\\x1b[1mtwo')", "two\n"),
        ("import statistics; statistics.median([1, 2, 9])", "2"),
        ("import inspect, booty; inspect.getsource(booty.ring.Rules.beats).split()[0][0] in '@d'", "True"),
        ("import pickle\nclass A: pass\ntype(pickle.loads(pickle.dumps(A()))) is A", "True"),
        ("from IPython.display import clear_output\nprint(1); clear_output(); display(2)", "2"),
    ],
)
def test_output_is_as_in_jupyter(cell, source, shown):
    assert cell.run(source).output.text_content() == shown
    assert cell.output.locator("b, i").count() == 0


@pytest.mark.parametrize(
    ("source", "last", "marked"),
    [
        (f"import booty\nbooty.parse('{DUEL}').play('BGR@5,5')", "booty.core.errors.IllegalMove", 2),
        ("x = 1\nx = = 2", "SyntaxError", 2),
        ("import sys\nsys.exit(3)", "SystemExit: 3", 2),
        ("def f():\n  return f()\nf()", "RecursionError", 2),
    ],
)
def test_a_traceback_has_only_the_cells_own_lines(cell, source, last, marked):
    text = cell.run(source, ends="raised").output.text_content()
    line = source.split("\n")[marked - 1].strip()
    assert text.strip().split("\n")[-1].startswith(last)
    assert line in text and ".py" not in text
    expect(cell.root.locator(".booty-marked")).to_have_text(line)


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ("import matplotlib.pyplot", "matplotlib"),
        ("input('Your name?')", "typed input"),
        ("open('games.csv')", "a file"),
        ("%time 1", "IPython"),
        ("import threading; threading.Thread().start()", "processes or threads"),
    ],
)
def test_a_cell_that_needs_more_says_so_and_offers_the_download(cell, source, named):
    expect(cell.run(source, ends="lacks").output).to_contain_text(named)
    with cell.page.expect_download() as download:
        cell.output.get_by_role("link").click()
    assert download.value.suggested_filename.endswith(".ipynb")


def test_rich_output_is_shown_but_can_run_nothing(visit, cell):
    cell.run(
        "from IPython.display import HTML, SVG, Markdown\n"
        "script = '<script>parent.ran = 1</script>'\n"
        "display(Markdown(f'**strong** {script} [link](javascript:ran=1) ![alt](picture.png)'))\n"
        'display(SVG(f\'<svg width="9" height="9">{script}</svg>\'))\n'
        "HTML('<style>body { color: red }</style><p>framed</p>')"
    )
    expect(cell.output.locator("strong")).to_have_text("strong")
    expect(cell.output).to_contain_text("<script>parent.ran = 1</script> link alt")
    assert cell.output.locator("a[href], script").count() == 0
    expect(cell.output.locator("img")).to_have_js_property("naturalWidth", 9)
    frame = cell.output.locator("iframe")
    expect(frame.content_frame.locator("p")).to_have_css("color", "rgb(255, 0, 0)")
    expect(frame).to_be_visible()
    expect(cell.page.locator("body")).not_to_have_css("color", "rgb(255, 0, 0)")
    assert "allow-scripts" not in frame.get_attribute("sandbox")
    assert cell.page.evaluate("window.ran") is None


def test_a_state_is_a_board_and_an_explorer_is_shared_with_later_cells(cell):
    later = Cell(cell.page, 2)
    cell.run(
        f"import booty\nex = booty.explore('{DUEL}')\nex.observe(lambda c: print(c.name), 'position')\nex"
    )
    card(cell.board, "BGR").click()
    move(cell.board, "BGR@1,0").click()
    expect(cell.output.locator("> pre")).to_have_text("position")
    expect(later.run("str(ex.position.history[-1].move)").output).to_have_text("'BGR@1,0'")

    later.run("ex.position = 'battle; table RGB@0,0; hands YRB GBY / PYG; turn 0'\nex.position")
    expect(card(cell.board, "YRB")).to_be_visible()
    expect(card(play_any_card(later.board), "PYG")).to_be_visible()
    later.button("reset").click()
    expect(cell.output).to_be_hidden()


def test_a_bot_of_the_readers_own_plays_on_the_board(cell):
    bot = "lambda view, rng: view.sample(rng).legal_moves()[0]"
    cell.run(f"import booty\nbooty.explore('{DUEL}', bots={{1: {bot}}})")
    expect(play_any_card(cell.board).locator("[data-outcome]")).to_be_attached()


def test_a_workbench_measures_and_starts_a_game(cell):
    cell.run("import booty\nbench = booty.workbench('ring')\nbench")
    press(cell.board, "Play these rules")
    expect(cell.board).to_have_count(2)
    expect(cell.board.last.locator("[data-card]").first).to_be_visible()


def test_the_editor_holds_no_key_captive(cell):
    cell.write("if True:").page.keyboard.type("\nprint(6 / 2)")
    cell.page.keyboard.press("Shift+Enter")
    expect(cell.output).to_have_text("3.0")
    for key in ("Home", "Tab", "Escape", "Tab"):
        cell.page.keyboard.press(key)
    expect(cell.button("run")).to_be_focused()
    assert cell.editor.text_content() == "if True:        print(6 / 2)"


def test_without_its_library_the_editor_is_a_text_box(visitor, site):
    page = visitor.visit(site + API)
    page.route("**/modules/*", lambda route: route.abort())
    cell = Cell(page, 1).write("1 + 1")
    expect(cell.root.locator("textarea")).to_have_value("1 + 1")
    expect(cell.line).to_have_text("Edited, and not yet run.")
    visitor.forgive_console()


@pytest.mark.slow
def test_a_player_fetches_nothing_that_only_cells_need(visitor, publisher):
    page = stored(visitor.visit(publisher.url, service_workers="allow"))
    assert [
        name for name in publisher.asked if re.search("/cells|codemirror|modules/|downloads/", name)
    ] == []
    expect(Cell(page, 1).run("6 * 7").output).to_have_text("42")
    publisher.unreachable = ""
    page.reload()
    expect(Cell(page, 1).root.locator(".cm-editor")).to_be_visible()
    expect(Cell(page, 1).run().output).to_have_text("42")


@pytest.mark.slow
def test_code_that_brings_python_down_leaves_the_page_working(visitor, site):
    cell = Cell(visitor.visit(site + API), 1).run("import booty; booty.explore('ring')")
    Cell(cell.page, 2).run("import os; os._exit(1)", ends="crashed")
    expect(cell.board).to_contain_text("Run the cell again")
    expect(cell.run().board).to_have_attribute("data-status", "live")
    visitor.forgive_console()


@pytest.mark.slow
def test_every_cell_of_every_page_runs_or_is_known_to_need_more(visit, site, site_folder):
    pages = [name for name, file in named(site_folder).items() if name.endswith(".html")]
    pages = [name for name in pages if 'data-cell="run"' in (site_folder / name).read_text(encoding="utf-8")]
    assert {"index.html", "hu/docs/ring/rules.html", "notebooks/ring-lab.html", API} <= set(pages)
    need_more = {}
    for name in pages:
        page = visit(site + name)
        for number in range(1, page.locator(".booty-cell").count() + 1):
            cell = Cell(page, number)
            block = cell.root.locator("pre").text_content()
            examples = doctest.DocTestParser().get_examples(block) if block.startswith(">>>") else []
            raised = [example.exc_msg for example in examples if example.exc_msg]
            if cell.run(ends=None).state == "lacks":
                need_more.setdefault(name, []).append(number)
                continue
            assert cell.state == ("raised" if raised else "done"), (name, number, cell.output.text_content())
            shown = " ".join(cell.output.locator("> pre").all_text_contents()).split()
            for example in examples:
                assert " ".join((example.exc_msg or example.want).split()) in " ".join(shown)
            if built := cell.built.locator(".stream pre, .text_plain pre").all_text_contents():
                assert shown == " ".join(built).split(), (name, number)
        page.context.close()
    assert need_more == NEED_MORE
