"""What a Hungarian reader is really told."""

import re

import pytest

import booty
from booty.battle.names import seat_name
from booty.core.i18n import Phrase
from booty.explorer.menu import pages_for
from booty.ring.names import SEAT_NAMES, card_name
from tests.explorer.reader import RED_REGION, TWICE_HIT, Reader, soup
from tests.translation.sampling import phrases
from tools.translations import FOLDER, translations

ENGLISH = re.compile(
    r"\b(the|and|or|of|to|with|card|field|player|red|green|blue|south|north|(?-i:[NS][WE]))\b", re.I
)
# Spoken, "egy", "öt" and "ötven" are the numbers under a hundred that begin with a vowel.
VOWEL = r"([aáeéiíoóöőuúüű]|1(?!\d)|5)"
WRONG_ARTICLE = re.compile(rf"(?<![\w-])(a {VOWEL}|az (?!{VOWEL})|az? az? )", re.I)


@pytest.fixture(scope="module")
def sample():
    found = list(dict.fromkeys(phrases()))
    assert len(found) > 2000
    return found


def templates(phrase):
    yield phrase.template
    for _, value in phrase.values:
        if isinstance(value, Phrase):
            yield from templates(value)


def test_no_english_is_left(sample):
    used = {template for phrase in sample for template in templates(phrase)}
    worded = {template for template in used if re.search("[a-z]", re.sub(r"\{.*?\}", "", template))}
    assert worded - translations(FOLDER / "booty.po").keys() == set()
    assert [text for phrase in sample if ENGLISH.search(text := phrase.text("hu"))] == []


def test_articles_fit_the_words_that_fill_the_gaps(sample):
    # A fixed sentence has no gaps, and may well use "az" as a pronoun.
    texts = [phrase.text("hu") for phrase in sample if phrase.values]
    assert [text for text in texts if WRONG_ARTICLE.search(text)] == []


def test_those_two_checks_can_fail():
    assert ENGLISH.search("A zöld 5-ös letehető a SW mezőre.")
    for text in ("a ÉNy mező", "Az DK mező", "a 1. játékos", "az 12,0 helyre", "a a piros lap"):
        assert WRONG_ARTICLE.search(text), text


def test_every_number_card_has_its_ending():
    names = [card_name(f"R{value}").text("hu").removeprefix("piros ") for value in range(1, 8)]
    assert names == ["1-es", "2-es", "3-as", "4-es", "5-ös", "6-os", "7-es"]


@pytest.mark.parametrize(
    ("names", "wins", "lacks"),
    [
        ((), "A 2. játékos nyer.", "nincs az 1. játékos kezében."),
        (((seat_name(0), "ő"), (seat_name(1), "én")), "én nyer.", "nincs ő kezében."),
    ],
)
def test_a_numbered_player_takes_an_article_and_a_name_does_not(names, wins, lacks):
    state = booty.parse("battle; hands BGR / PYG; captured RGB / YRB GBY; turn 0")
    assert state.explain_result()[-1].phrase.text("hu", names) == wins
    assert state.explain("PYG@0,0").phrase.text("hu", names).endswith(lacks)


def test_each_item_of_a_list_takes_its_own_article():
    state = booty.parse(RED_REGION)
    assert state.explain("G5@NE").text("hu").endswith("csak a DNy vagy a DK mezőre tehet.")
    tied = booty.parse("battle; hands - / - / -; captured RGB / YRB / GBY; turn null")
    assert (
        tied.explain_result()[-1].phrase.text("hu").endswith("az 1. játékos, a 2. játékos és a 3. játékos.")
    )


def test_the_terms_are_the_agreed_ones():
    both = translations(FOLDER / "book.po") | translations(FOLDER / "booty.po")
    # A clock face, a straight flush, and the colour that was wiped out.
    assert [text for text in both.values() if re.search("számlap|színsor|letarolt szín", text, re.I)] == []
    buttons = [both[label] for label in ("Undo", "Redo", "Back", "Next", "Reset", "Try again")]
    assert len(set(buttons)) == len(buttons)


def test_a_refusal_word_for_word():
    phrase = booty.parse(RED_REGION).explain("G5@SW").phrase
    assert phrase.text("hu") == (
        "A zöld 5-ös nem fedheti le a DNy mezőt: a piros színpálya (ÉNy, DNy) erejét a Nyugat előtti "
        "piros 6-os adja. Ide egy 7-es, bármilyen piros lap vagy egy joker kell."
    )
    assert "erejét az Ász előtti" in phrase.text("hu", ((SEAT_NAMES["W"], "Ász"),))


def test_explore_takes_a_language():
    widget = booty.explore(booty.parse(TWICE_HIT), language="hu")
    assert "Az 1. játékos következik" in soup(widget._view["html"]).select_one("[role=status]").get_text()
    assert any("A nyugati piros lap két találatot kap." in note for note in widget._verdicts["notes"])
    assert "rajta 2 jelölő" in widget._repr_mimebundle_()[0]["image/svg+xml"]


@pytest.mark.parametrize("position", [RED_REGION, TWICE_HIT])
@pytest.mark.parametrize("event", [("page",), ("mode", "edit"), ("mode", "try"), ("keep-score",)])
def test_every_screen_of_the_explorer_is_in_hungarian(position, event):
    reader, texts = Reader(position, "hu").send(*event), []
    for name in (None, *pages_for(reader.explorer.model.item)):
        page = reader.send("page", name).page
        marks = ("aria-label", "title", "placeholder")
        texts += [*page.stripped_strings, *(tag.get(mark, "") for tag in page.find_all() for mark in marks)]
    assert [text for text in texts if ENGLISH.search(text)] == []
    assert "Játékaid" in texts
