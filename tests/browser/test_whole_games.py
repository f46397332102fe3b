"""A game of each kind, played by clicks, while the engine in CPython plays the same moves."""

import random

import pytest
from playwright.sync_api import expect

from booty.games import game_called
from tests.browser.exploring import open_on, ready


def click_move(root, state, move):
    if move.card in state.hand(state.turn):
        root.locator(f'[data-card="{move.card}"]').first.click()
    # The verdicts come a moment after the view.
    root.locator("[data-move]").first.wait_for()
    target = root.locator(f'[data-move="{move}"][data-legal="true"]')
    if not target.count():
        root.locator("[data-turn]").click()
    target.click()
    expect(root).not_to_have_attribute("aria-busy", "true")


def opened(visit, site, game):
    game = game_called(game)
    state = game.deal(game.rules(), game.player_counts[0], 1)
    root = open_on(visit, site, state, reduced_motion="reduce")
    return root.page, root, state


@pytest.mark.parametrize("game", ["ring", pytest.param("battle", marks=pytest.mark.slow)])
def test_a_whole_game(visit, site, game):
    _, root, state = opened(visit, site, game)
    rng = random.Random(3)
    while state.outcome is None:
        assert root.locator("[data-outcome]").count() == 0
        move = rng.choice(state.legal_moves())
        click_move(root, state, move)
        state = state.play(move)
    expect(root.locator("[data-outcome]")).to_be_visible()
    for step in state.explain_result():
        expect(root.get_by_role("status")).to_contain_text(str(step.phrase))


def test_the_language_switch_keeps_the_page_and_the_game(visit, site):
    page, root, state = opened(visit, site, "battle")
    move = state.legal_moves()[0]
    click_move(root, state, move)
    game = page.evaluate("location.hash.slice(1)")

    page.get_by_role("link", name="Magyar").click()
    page.wait_for_url(f"{site}hu/docs/battle/explorer.html#{game}")
    expect(ready(page)).to_have_attribute("lang", "hu")
    state = state.play(move)
    for card in state.hand(state.turn):
        expect(root.locator(f'[data-card="{card}"]').first).to_be_visible()

    page.get_by_role("link", name="English").click()
    page.wait_for_url(f"{site}docs/battle/explorer.html#{game}")
