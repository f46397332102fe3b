import json
from random import Random

import pytest

from booty import ring
from booty.ring.ui.score_sheet import possible_winners
from tests.explorer.reader import Browser, played

NAME = 'Győző "Ász" \\ <b>{x}</b> & #1'


def sheet(game, browser=None):
    return (browser or Browser()).tab(game, scores=True)


def rows(tab, table):
    return [[cell.get_text() for cell in row] for row in tab.page.select("table")[table].select("tbody tr")]


def tap(tab, *taps):
    for what, value in taps:
        tab.use("score", [what, value])
    return tab


def test_the_sheet_shows_the_whole_series_and_survives_a_reload():
    tab = sheet("ring").use("score", ["name", "N"], NAME)
    tap(tab, ("won", "S"), ("match", 1), ("won", "N"), ("faults", ["S", 1]))
    assert rows(tab, 0)[0] == ["South", "★ ", "−1", "", ""]
    assert rows(tab, -1)[:2] == [[NAME, "1", "1", "0", "0"], ["South", "2", "1", "0", "1"]]
    assert tab.page == tab.reload().page


def test_the_winner_is_announced_once_every_match_is_entered():
    tab = tap(
        sheet("ring"), ("won", "E"), ("match", 1), ("won", "E"), ("match", 2), ("won", "W"), ("match", 3)
    )
    assert tab.status == "Matches entered: 3 of 4."
    assert tap(tab, ("draw", None)).reload().status == "East wins the series."


@pytest.mark.parametrize(
    ("mode", "taps", "winners"), [("free", "SE", "E"), ("teams", "SE", "EW"), ("secret", "SENW", "W")]
)
def test_the_star_moves_to_a_winner_who_cannot_share_it(mode, taps, winners):
    tab = tap(sheet("ring").use("option", "mode", mode), *(("won", seat) for seat in taps))
    assert tab.status == "Matches entered: 1 of 4."
    assert "".join(row[0][0] for row in rows(tab, 0) if row[1]) == winners


@pytest.mark.parametrize("options", ["", "mode=teams partners=SE", "mode=secret"])
def test_whoever_wins_a_real_match_can_be_entered(options):
    rules = ring.Rules.parse(options)
    seeds = Random(1).sample(range(10**6), 150)
    seen = {played(ring.deal(rules, seed=seed), 99, seed).outcome.winners for seed in seeds}
    assert len(seen) > 2 and seen <= set(possible_winners(rules))


def test_more_points_than_cards_are_refused():
    tab = tap(sheet("ring"), *[("bonus", ["S", 1])] * 5, *[("faults", ["S", 1])] * 5)
    assert "more than 9 points" in tab.status and rows(tab, 0)[0][1] == "+5 −4"


def old_sheet(*winners):
    matches = [[list(seats), [0] * 4, [0] * 4] for seats in winners]
    return Browser(
        **{"booty.scores.ring": json.dumps({"sheet": 1, "names": {}, "matches": matches, "match": 0})}
    )


def test_a_stored_sheet_with_four_winners_opens_and_can_be_mended():
    tab = sheet("ring", old_sheet("SENW"))
    assert "Check match 1." in tab.status and all(row[1] for row in rows(tab, 0))
    assert tap(tab, *(("won", seat) for seat in "ENW")).status == "Matches entered: 1 of 4."


def test_an_earlier_editions_sheet_of_a_team_series_is_not_called_impossible():
    assert sheet("ring", old_sheet("SN", "EW")).status == "Matches entered: 2 of 4."


def test_a_new_sheet_twice_keeps_the_first():
    tab = tap(sheet("ring").use("score", ["name", "S"], "Ági"), ("won", "S"))
    assert rows(tab.use("new-sheet").use("new-sheet"), 0)[0] == ["Ági", "", "", "", ""]
    assert len(tab.games()) == 2 and rows(tab.resume(1), 0)[0][1] == "★ "


def test_the_counter_adds_up_sets_and_rows():
    tab = sheet("battle")
    for card in ("RGB", "RYP", "RPY", "YGB", "PGB"):
        tap(tab, ("suit", card[0]), ("card", card))
    assert "Player 1 scores 9 points: 5 for cards, 3 for sets and 1 for rows." in tab.text
    assert tab.status == "Player 1 wins."
    assert "Player 1 scores 14" in tab.use("option", "card_points", "2").reload().text


def test_another_players_card_moves_only_when_that_is_confirmed():
    tab = tap(sheet("battle"), ("card", "RGB"), ("player", 1), ("card", "RGB"), ("card", "RGB"))
    assert "Player 1 already has the red card" in tab.status and "Player 1 scores 1" in tab.text
    assert tap(tab, ("take", "RGB")).send("score", ["take", "RGB"]).status == "Player 2 wins."


def test_fewer_players_and_back_loses_no_cards():
    tab = tap(sheet("battle"), ("players", 4), ("player", 3), ("card", "RGB"), ("players", 2))
    assert "Player 4" not in tab.text
    assert tap(tab.reload(), ("players", 4)).status == "Player 4 wins."


@pytest.mark.parametrize("stored", ["{", "[]", '{"sheet": 1, "names": {}, "matches": [[1]], "match": 0}'])
def test_damaged_scores_get_a_message_and_are_kept(stored):
    tab = sheet("ring", Browser(**{"booty.scores.ring": stored}))
    assert "damaged" in tab.status
    tap(tab, ("won", "S")).games()
    assert stored in [
        json.loads(item)["text"] for item in json.loads(tab.use("export", None).delivered)["items"]
    ]
