"""What the pages say, in both languages and under other rules."""

from itertools import combinations
from math import ceil

import pytest

from booty.core import i18n
from booty.core.art import Box, Face, label
from booty.core.i18n import Phrase, catalogue
from booty.publish.paper.booklet import PAPERS, Booklet, DoesNotFit
from booty.publish.paper.fonts import BOLD, DISPLAY, PLAIN
from booty.publish.paper.printables import printables
from tests.books import GAMES, reference
from tests.paper.reading import crop, overlap, paints, printable, printed, read

UNUSUAL = {
    "ring": "mode=secret partners=SE sevens=false set_aside=one-each shuffle=separate jokers=matching "
    "discard=any-unplayable lockout=none equal_beats=true",
    "battle": "return_fire=true marker_limit=1 joker_faces=JRG,JRG,JPW,JYY,JWB,JBP card_points=17 "
    "set_points=1000 row_points=0 must_hit=true hits_to_capture=2 hand_size=1",
}


class LongWinded:
    """A catalogue whose every sentence is 40% longer than the English, and has ő and ű in it."""

    def gettext(self, template):
        if template.startswith("{p0}"):  # Only joins other phrases.
            return template
        return template + (" őű" + "rzőbűvös " * len(template))[: max(ceil(0.4 * len(template)), 3)].rstrip()


@pytest.fixture
def long_winded(monkeypatch):
    """A language of its own, so that no cache keeps its words for a real one."""
    monkeypatch.setattr(i18n, "catalogue", lambda name: LongWinded() if name == "xx" else catalogue(name))
    monkeypatch.setattr(i18n, "LANGUAGES", (*i18n.LANGUAGES, "xx"))
    return "xx"


def blank_booklet():
    return Booklet(Phrase("Title"), PAPERS["a4"], "hu", GAMES["ring"].rules())


def assert_tidy(page):
    """Nothing is beyond a home printer's reach, and no text runs into text or pictures."""
    reach = Box(0, 0, page.width, page.height).grown(-6.35)
    for box in page.text_boxes + page.pictures + page.lines:
        assert reach.joined(box) == pytest.approx(reach), box
    assert not any(overlap(*pair) for pair in combinations(page.text_boxes, 2))
    assert not any(overlap(text, picture) for text in page.text_boxes for picture in page.pictures)
    assert page.fonts_are_embedded


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("each", printables(), ids=lambda each: each.file_name("", "")[:-6])
def test_long_translations_fit_under_the_most_unusual_rules(each, paper, long_winded):
    pages = read(each.pdf(paper, long_winded, GAMES[each.game].rules.parse(UNUSUAL[each.game])))
    assert each.part == "cards" or len(pages) == 1
    for page in pages:
        assert_tidy(page)
        assert "őű" in page.text()


@pytest.mark.parametrize("font", [PLAIN, BOLD, DISPLAY, "in a picture"])
def test_long_accents_print_as_letters_of_their_own(font):
    # The last is in no DejaVu font, and shows what a missing letter looks like.
    letters = "oöóőuüúűOÖÓŐUÜÚŰ漢"
    booklet, cells = blank_booklet(), [Box(15 + 10 * n, 50, 10, 10) for n in range(len(letters))]
    with booklet.sheet():
        for letter, cell in zip(letters, cells, strict=True):
            if font == "in a picture" or letter == letters[-1]:
                booklet.place(Face(30, 30, label(letter, 15, 15, 18)), cell)
            else:
                booklet.write(letter, cell, 18, font)
    (page,) = read(booklet.pdf())
    assert [page.text(cell) for cell in cells[:-1]] == list(letters[:-1])
    inked = [crop(page.image, cell).convert("L").point([255] * 128 + [0] * 128) for cell in cells]
    assert len({image.crop(image.getbbox()).tobytes() for image in inked}) == len(letters)
    assert page.fonts_are_embedded


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize("unusual", [False, True])
def test_the_quick_reference_has_every_line_of_the_books(game, language, unusual):
    rules = GAMES[game].rules.parse(UNUSUAL[game] * unusual)
    (page,) = read(printable(game, "reference").pdf("letter", language, rules))
    assert_tidy(page)
    text = page.text()
    for block in reference(game, rules):
        for phrase in (block.title, *(line.phrase for line in block.lines)):
            assert " ".join(phrase.text(language).split()) in text
    assert (i18n.say("In this game").text(language) in text) == unusual


@pytest.mark.parametrize("game", GAMES)
def test_diagrams_are_pictures(game):
    (page,) = printed(game, "reference")
    diagrams = [box for box in page.pictures if box.width > 35]
    assert len(diagrams) == 4
    assert all(len(paints(crop(page.image, box)).keys() - {"W"}) >= 2 for box in diagrams)
    assert len({crop(page.image, box).tobytes() for box in diagrams}) == 4
    assert not set("<>@;") & set(page.text().replace("; ", ""))


def test_examples_are_played_under_the_rules_in_force():
    usual, firing = (printed("battle", "reference", options=text)[0] for text in ("", "return_fire=true"))
    after = [[box for box in page.pictures if box.width > 35][-1] for page in (usual, firing)]
    captions = [
        page.text(Box(0, box.y + box.height, page.width, page.height - 16 - box.y - box.height))
        for page, box in zip((usual, firing), after, strict=True)
    ]
    assert "captured" in captions[0]
    assert captions[0] != captions[1]


def test_score_sheets_have_every_seat_and_match_and_the_agreed_points():
    ring = printed("ring", "scores")[0].text()
    for match, seat in enumerate(("South", "East", "North", "West"), 1):
        assert ring.count(f"Match {match} {seat} starts") == 2
    battle = printed("battle", "scores", options="card_points=17 set_points=23 row_points=41")[0].text()
    assert all(f": {points}" in battle for points in (17, 23, 41))


def test_text_that_cannot_fit_is_refused_rather_than_cut_short():
    with pytest.raises(DoesNotFit, match="does not fit in 20 × 5 mm"):
        blank_booklet().write("a long sentence " * 9, Box(0, 0, 20, 5), 10)
