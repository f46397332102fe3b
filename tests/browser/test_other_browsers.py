"""One journey through each kind of page, in Firefox and in WebKit, at a phone's size."""

import pytest
from selenium.webdriver import Keys

from booty.content.book import book_of
from booty.games import game_called

STATUS = ".booty-explorer [role=status]"
EXPLORE = "import booty; booty.explore('ring')"
READY = '.booty-offline[data-state="ready"]'


def ask(tab, move, legal, within=""):
    tab.click(f'{within} [data-card="{move.partition("@")[0]}"]')
    tab.click(f'{within} [data-move="{move}"][data-legal="{str(legal).lower()}"]')


def play(tab, move, within=""):
    ask(tab, move, True, within)


def test_an_error_on_a_page_is_noticed(tab, site):
    tab.open(f"{site}docs/glossary.html")
    script = "console.error('logged'); throw new Error('thrown')"
    tab.run("document.head.appendChild(document.createElement('script')).text = arguments[0]", script)
    tab.until(lambda: len(tab.errors()) == 2, "both errors")
    assert tab.errors() == ["logged", "Error: thrown"]
    tab.errors = list


def test_the_front_pages_diagram(tab, site):
    tab.open(site)
    assert tab.run("return [innerWidth, innerHeight]") == [360, 740]
    tab.live()
    ask(tab, "G2@SW", False)
    tab.wait_for(STATUS, "red 6")
    play(tab, "B7@SW")
    # Only Python can have worked out East's verdicts.
    ask(tab, "R2@NE", False)
    tab.wait_for(STATUS, "Red 2")


@pytest.mark.parametrize("rule", ["ring-beat", "battle-hit"])
def test_a_rules_page(tab, site, rule):
    tab.open(f"{site}docs/{rule.partition('-')[0]}/rules.html")
    tab.click(f'.rule-list a[href="#{rule}"]')
    tab.live(f"#{rule} .booty-explorer")
    tab.click(f"#{rule} .fold.code > summary")
    tab.wait_for(f"#{rule} .fold.code[open] pre", "def ")
    assert tab.run("const text = document.querySelector('article'); return text.scrollWidth") <= 360


def test_a_page_runs_as_a_notebook(tab, site):
    tab.open(f"{site}docs/manual/notebooks.html")
    tab.click(".booty-run a")
    status = "return window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
    tab.until(lambda: tab.run(status) == "idle", "the kernel")
    tab.run("""const notebook = jupyterapp.shell.currentWidget.content;
        notebook.activeCellIndex = notebook.widgets.findIndex((cell) => cell.model.type === "code")""")
    tab.run(
        "jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel.setSource(arguments[0])", EXPLORE
    )
    tab.run("jupyterapp.commands.execute('notebook:run-all-cells')")
    tab.live()


def test_a_rule_is_edited(tab, site):
    tab.open(f"{site}docs/ring/rules.html#ring-beat")
    tab.live("#ring-beat .booty-explorer")
    tab.click("#ring-beat .fold.code > summary")
    tab.click("#ring-beat .edit-tools button", "Edit")
    editor = tab.scroll_to("#ring-beat .cm-content")
    text = tab.run("return document.querySelector('#ring-beat .highlight-python pre').textContent")
    editor.send_keys(Keys.CONTROL, "a")
    paste = """const event = new Event("paste", { bubbles: true, cancelable: true });
        event.clipboardData = { getData: () => arguments[1] };
        arguments[0].dispatchEvent(event)"""
    tab.run(paste, editor, text.replace("] > strength", "] >= strength"))
    tab.click("#ring-beat .edit-tools button", "Run")
    tab.click("#ring-beat .edit-tools li button", "only equals")
    tab.wait_for(".rejudged", "Now: allowed")
    tab.click(".edit-banner [data-restore]")
    tab.until(lambda: tab.run("return !document.querySelector('.rejudged')"), "the marks to go")


def test_a_lesson(tab, site):
    lesson = '[data-lesson="ring-last-card"] > .booty-explorer'
    tab.open(f"{site}docs/ring/learn.html")
    for move, outcome, answer in [("G4@SW", "wrong", "hid your own 5"), ("G4@SE", "done", "5 and 4 beat")]:
        tab.live(lesson)
        play(tab, move, lesson)
        tab.wait_for(f'{lesson} [data-task="{outcome}"]')
        tab.wait_for(f"{lesson} [role=status]", answer)
        tab.reload()


def test_a_puzzle(tab, site):
    puzzle = f"#{next(iter(book_of(game_called('ring')).puzzles))} .booty-explorer"
    tab.open(f"{site}docs/ring/puzzles.html")
    tab.live(puzzle)
    tab.wait_for(f'{puzzle} [data-task="going"]')
    play(tab, "G6@SW", puzzle)
    tab.wait_for(f'{puzzle} [data-task="done"]')


def test_the_search(tab, site):
    tab.open(f"{site}search.html")
    tab.type(".ask input", "equal number" + Keys.ENTER)
    tab.wait_for('[data-answered="equal number"]')
    tab.click("[data-result] a")
    tab.wait_for("#ring-beat:target")
    # Firefox logs an error for a download that is broken off by leaving.
    tab.live("#ring-beat .booty-explorer")
    tab.back()
    tab.wait_for('[data-result] a[href$="#ring-beat"]')


def test_the_hungarian_edition(tab, site):
    tab.open(site)
    tab.click(".booty-language", "Magyar")
    tab.wait_for("html[lang=hu]")
    tab.live()
    play(tab, "G5@SE")
    ask(tab, "R2@NE", False)
    tab.wait_for(STATUS, "A piros 2-es nem fedheti le az ÉK mezőt")
    tab.click(f"{STATUS} a", "Felülütés")
    tab.wait_for("#ring-beat:target", "Az egyenlő szám nem elég.")


def test_offline(tab, publisher):
    tab.open(f"{publisher.url}docs/glossary.html")
    tab.wait_for(READY)
    publisher.unreachable = ""
    tab.open(f"{publisher.url}hu/")
    tab.wait_for("h1", "This is not saved on your device")
    tab.click("a", "This page in English")
    tab.live()
    tab.wait_for(READY)
    play(tab, "B7@SW")
    tab.wait_for('[data-card="R5"]')


def in_view(tab, selector):
    box = tab.run("return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()", selector)
    return box["height"] > 20 and box["top"] >= 0 and box["bottom"] <= tab.run("return innerHeight")


def test_a_game_against_bots_with_the_menu_back_and_a_reload(tab, site):
    tab.open(f"{site}docs/battle/explorer.html")
    tab.live()
    tab.click('[data-do="start"]')
    tab.click("[data-card]")
    tab.click('[data-legal="true"]')
    tab.wait_for(STATUS, "Player 2 plays")
    assert all(in_view(tab, part) for part in ("[data-board]", ".bx-hand", ".bx-note", ".bx-tools"))
    assert (
        tab.run("return getComputedStyle(document.querySelector('.bx-note')).backgroundColor")
        == "rgb(255, 255, 255)"
    )
    tab.click(".bx-menu")
    tab.click(".bx-entries button", "Your games")
    tab.wait_for(".bx-shelf", "Move 3")
    tab.back()
    tab.wait_for(STATUS, "Player 2 plays")
    tab.reload()
    tab.wait_for(STATUS, "Player 2 plays")


def test_a_score_sheet(tab, site):
    tab.open(f"{site}docs/ring/scores.html")
    tab.live()
    tab.click('[aria-label="North won"]')
    tab.type('[placeholder="North"]', "Nóra")
    tab.wait_for(".bx-table", "Nóra")
    tab.reload()
    tab.wait_for('[aria-label="Nóra won"][aria-pressed="true"]')
