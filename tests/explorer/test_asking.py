"""Show me, and Review, in the explorer."""

import pytest

from booty import battle, ring
from tests.analysis.test_review import KNOCKOUT, declined
from tests.explorer.reader import Browser, Reader, link_to


def shown(reader):
    return reader.let_bots_move().state.explain(reader.messages["view"]["show"])


@pytest.mark.parametrize("language", ["en", "hu"])
def test_show_me_finds_effects_together_and_then_another(language):
    reader = Reader(battle.deal(seed=1), language).menu("show")
    assert not reader.controls("show-me")
    verdict = shown(reader.use("want", "captured").use("want", "recoil").use("show-me"))
    assert [effect.kind for effect in verdict.effects] == ["hit", "captured", "recoil"]
    assert verdict.phrase.text(language) in reader.status
    first = reader.state
    assert shown(reader.use("show-me")).legal and reader.state != first
    assert len(reader.games()) == 2


def test_a_refusal_takes_the_place_of_the_effects():
    tab = Browser().tab().use("page", "show").use("want", "swept").use("want", "ring.beat")
    assert len(tab.page.select("[data-do=want][aria-pressed=true]")) == 1
    assert shown(tab.use("show-me"))[1:3] == (False, "ring.beat")


def test_a_search_that_finds_nothing_claims_nothing(monkeypatch):
    monkeypatch.setattr("booty.analysis.finding._STEP_SECONDS", 0.001)
    reader = Reader(battle.deal(seed=1)).menu("show").use("want", "return-fire").use("show-me")
    assert reader.close().messages["view"]["next"] is None
    assert "There may still be one" in reader.menu("show").let_bots_move().status
    assert reader.state == battle.deal(seed=1)


def test_review_fills_in_can_be_stopped_and_leads_to_a_game_against_bots(monkeypatch):
    monkeypatch.setattr("booty.explorer.review.progress._STEP_SECONDS", 1e-4)
    tab = Browser().tab(fragment=link_to(declined(), viewer="S")).use("page", "review").send("work")
    assert tab.controls("review-move") and tab.use("review-stop").messages["view"]["next"] is None
    assert "cut short" in tab.status and not tab.controls("review-try")
    tab.use("review-stop").let_bots_move().use("review-move", ["point", 1])
    assert "Better: South plays green 5 on SE. It sweeps the ring in green" in tab.status
    assert "A forced win was missed here" in tab.text and tab.page.select(".bx-preview .bx-held")
    assert tab.use("review-try").state == ring.parse(KNOCKOUT) and tab.hand == ["G5", "B1"]
    assert tab.play("B1@SE").messages["view"]["next"]["do"] == "bot"
    assert tab.resume(1).state == declined()


def test_an_unfinished_game_has_no_review():
    reader = Reader(ring.parse(KNOCKOUT).play("B1@SE"), viewer="N")
    assert "Review" not in reader.menu().text
    for event in (("page", "review"), ("review-move", ["point", 1]), ("review-try",), ("work",)):
        assert "green 5" not in reader.send(*event).text.lower() and reader.explorer.model.page == "menu"
