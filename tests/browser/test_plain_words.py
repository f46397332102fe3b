"""What the players' pages say, and in what order. Read from the built files, with no browser."""

import re

import pytest
from bs4 import BeautifulSoup

from tests.books import GAMES, RULES

OPTIONS = [name for game in GAMES.values() for name in game.rules.declared()]
FOR_PROGRAMMERS = re.compile(
    rf"Player 0|\b0\. játékos|(?<![\d,])-?\d+,-?\d\b|\b(ring|battle)\.[a-z]|"
    rf"\b({'|'.join(OPTIONS)})=|\b[a-z]+_[a-z]+|\bnull\b"
)


def article(file):
    return BeautifulSoup(file.read_text("utf-8"), "html.parser").article


@pytest.mark.parametrize("edition", ["", "hu"])
def test_no_players_page_shows_ids_spellings_or_coordinates(site_folder, edition):
    root = site_folder / edition
    pages = [
        root / "index.html",
        *root.glob("docs/*.html"),
        *(file for game in GAMES for file in root.glob(f"docs/{game}/*.html")),
    ]
    assert len(pages) == 27
    for file in pages:
        page = article(file)
        for hidden in page.select("script, .fold.code, .cell_input"):
            hidden.decompose()
        words = [*page.stripped_strings, *(each["aria-label"] for each in page.select("[aria-label]"))]
        assert [text for text in words if FOR_PROGRAMMERS.search(text)] == [], file.name


@pytest.mark.parametrize("text", ["at -1,1.", "Cell 0,4", "Player 0", "ring.beat", "mode=teams", "set_aside"])
def test_that_check_can_fail(text):
    assert FOR_PROGRAMMERS.search(text)


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_open_with_goal_components_set_up_and_turn_and_fold_their_options(site_folder, game):
    page = article(site_folder / f"docs/{game}/rules.html")
    goal, components, set_up, turn, contents = page.section.find_all("section", recursive=False)[:5]
    assert goal.h2.get_text().startswith("The goal")
    assert len(components.select(".components svg")) >= 3
    assert "starts" in set_up.select_one(".set-up svg")["aria-label"]
    assert len(turn.select("ol.turn > li")) == 3
    assert len(contents.select(".rule-list .number")) == len(page.select("section.rule"))
    for rule in GAMES[game].rules.rulebook().values():
        folded = page.select(f"#{rule.anchor} > details.options:not([open]) .statement")
        assert len(folded) == sum(not statement.is_basic for statement in RULES[rule.id].wording)
    assert page.select("details.options")


@pytest.mark.parametrize("edition", ["", "hu"])
@pytest.mark.parametrize("name", ["learn", "questions", "reference"])
def test_what_is_ours_is_labelled_and_leads_to_our_reasons(site_folder, edition, name):
    for game in GAMES:
        links = article(site_folder / edition / f"docs/{game}/{name}.html").select(".mark.ruling a")
        assert len(links) >= 4
        assert all(link["href"].startswith(f"rulings.html#ruling-{game}-") for link in links)
