"""Counts and measures what is on the printed page."""

from collections import Counter
from itertools import combinations, groupby

import pytest
from PIL import ImageChops, ImageStat

from booty.core.art import PAPER, Box
from tests.books import GAMES
from tests.paper.reading import DOTS, crop, main_paint, overlap, paints, printed

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
CARDS = {"ring": (88, 44), "battle": (60, 60)}
each_paper = pytest.mark.parametrize("paper", PAPERS)
each_game = pytest.mark.parametrize("game", CARDS)


def pieces(game, width, paper="a4", options=""):
    return [(page, box) for page in printed(game, "cards", paper, options) for box in page.pieces(width)]


def deck(game, options=""):
    return Counter(GAMES[game].rules.parse(options).deck())


def halves(box):
    return box._replace(width=44), box._replace(x=box.x + 44, width=44)


def read_ring_card(page, box):
    first, second = (main_paint(crop(page.image, half)) for half in halves(box))
    digits = set(page.text(box)) - {" "}
    return second + "".join(digits) if digits else first + second


def read_battle_card(page, box, quarter_turns=0):
    """The card as somebody at one side of the table reads it, from the edge nearest to them."""
    card = crop(page.image, box).rotate(90 * quarter_turns)
    own = paints(crop(card, Box(17, 17, 26, 26)))
    single, *double = (main_paint(crop(card, Box(x, 48, 5, 6))) for x in (18.5, 29, 36.5))
    assert double[0] == double[1]
    return ("J" if len(own.keys() - {"W"}) == 5 else own.most_common(1)[0][0]) + single + double[0]


@each_paper
@pytest.mark.parametrize(
    ("game", "sizes"), [("ring", {(88, 44): 38, (30, 30): 4}), ("battle", {(60, 60): 66, (15, 15): 20})]
)
def test_every_piece_is_there_at_true_size(game, sizes, paper):
    assert Counter((round(b.width, 2), round(b.height, 2)) for _, b in pieces(game, None, paper)) == sizes
    for page in printed(game, "cards", paper):
        assert (page.width, page.height) == pytest.approx(PAPERS[paper], abs=0.01)
        assert not any(overlap(*pair) for pair in combinations(page.pieces() + page.text_boxes, 2))
        # The picture fills its outline: it is not merely somewhere inside.
        grounds = page.grounds
        assert all(pytest.approx(box, abs=0.01) in grounds for box in page.pieces())


@pytest.mark.parametrize(("options", "count"), [("", 38), ("sevens=false", 34)])
def test_ring_cards_are_the_engines_deck(options, count):
    found = Counter(read_ring_card(*card) for card in pieces("ring", 88, options=options))
    assert found == deck("ring", options)
    assert found.total() == count


@pytest.mark.parametrize("options", ["", "joker_faces=JRG,JRG,JPW,JYY,JWB,JBP"])
def test_battle_cards_are_the_engines_deck_from_every_side(options):
    for side in range(4):
        found = Counter(read_battle_card(*card, side) for card in pieces("battle", 60, options=options))
        assert found == deck("battle", options)


def test_there_is_a_marker_for_each_colour():
    assert [main_paint(crop(page.image, box)) for page, box in pieces("ring", 30)] == list("RGBY")


@pytest.mark.parametrize(("limit", "count"), [(0, 0), (7, 7), (60, 60), (1000, 120)])
def test_hit_markers_follow_the_limit(limit, count):
    options = f"marker_limit={limit}"
    assert len(pieces("battle", 15, "letter", options)) == count
    for page in printed("battle", "cards", "letter", options)[5:]:
        assert not any(overlap(*pair) for pair in combinations(page.pieces() + page.text_boxes, 2))


def test_a_number_card_has_one_half_for_the_field_and_one_for_the_number():
    numbers = [(page, box) for page, box in pieces("ring", 88) if page.text(box)]
    assert len(numbers) == 28
    for page, box in numbers:
        outside, inside = halves(box)
        colour = main_paint(crop(page.image, inside))
        assert page.text(outside).strip()[0].isdigit()
        assert not page.text(inside)
        assert paints(crop(page.image, inside))[colour] > 0.65 * 44**2
        assert 25 < paints(crop(page.image, outside))[colour] < 0.15 * 44**2


@each_paper
def test_the_board_has_fields_of_half_a_card_and_room_for_the_numbers(paper):
    (page,) = printed("ring", "board", paper)
    mat = max(page.pictures, key=lambda box: box.width)
    x, y = mat.centre
    assert min(mat.width, mat.height) >= 4 * 44
    blank = tuple(bytes.fromhex(PAPER[1:]))
    # Four lines of dots across the mat, each through two fields and clear of their names.
    along = range(-88 * DOTS, 88 * DOTS)
    for offset in (-12 * DOTS, 12 * DOTS):
        for line in ([(n, offset) for n in along], [(offset, n) for n in along]):
            dots = {
                n: page.image.getpixel((x * DOTS + dx, y * DOTS + dy))
                for n, (dx, dy) in zip(along, line, strict=True)
            }
            runs = [list(run) for rgb, run in groupby(along, dots.get) if rgb == blank]
            fields = [(run[0] / DOTS, (run[-1] + 1) / DOTS) for run in runs if len(run) > 10 * DOTS]
            assert [(start + end) / 2 for start, end in fields] == pytest.approx([-22, 22], abs=0.3)
            assert all(42 <= end - start <= 44 for start, end in fields)


@each_game
@each_paper
def test_every_cut_has_a_mark_at_both_ends_and_no_mark_touches_a_piece(game, paper):
    for page in printed(game, "cards", paper):
        down = [line for line in page.lines if line.width < 0.01]
        across = [line for line in page.lines if line.height < 0.01]
        for box in page.pieces():
            for x in (box.x, box.x + box.width):
                assert {line.y < box.y for line in down if abs(line.x - x) < 0.01} == {True, False}
            for y in (box.y, box.y + box.height):
                assert {line.x < box.x for line in across if abs(line.y - y) < 0.01} == {True, False}
            assert not any(overlap(line.grown(0.5), box) for line in page.lines)
        assert any(line.width == pytest.approx(50, abs=0.01) for line in across), "the ruler"


@each_game
@each_paper
def test_backs_are_alike_and_lie_behind_the_cards(game, paper):
    pages = printed(game, "cards", paper, backs=True)
    first = None
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        turned_over = [(front.width - x, y) for x, y in (box.centre for box in front.pieces(CARDS[game][0]))]
        assert len(back.pictures) == len(turned_over) > 0
        for picture, centre in zip(back.pictures, turned_over, strict=True):
            assert picture.centre == pytest.approx(centre, abs=0.05)
            # A white edge, so that a printer's shift cuts into no picture.
            assert picture.width <= CARDS[game][0] - 6
            assert picture.height <= CARDS[game][1] - 6
            image = back.close_up(picture.grown(2), 150)
            first = first or image
            assert difference(image, first) < 0.5
    assert min(ImageStat.Stat(first).stddev) > 30, "a back is not blank"
    assert sum(len(page.pictures) for page in pages[1::2]) == deck(game).total()
    # A card that is held the other way round does not give itself away.
    assert difference(first, first.rotate(180 if game == "ring" else 90)) < 4


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


def test_colours_differ_in_grey_by_shade_and_by_shape():
    shades, shapes = [], []
    for page in printed("battle", "cards")[:5]:  # A colour to a page.
        middle = crop(page.render(grayscale=True).convert("L"), page.pieces(60)[0].grown(-17))
        shades.append(shade := middle.getpixel((1, 1)))
        shapes.append(middle.point([255 * (abs(grey - shade) > 40) for grey in range(256)]))
    assert min(abs(first - second) for first, second in combinations(shades, 2)) >= 20
    assert min(difference(*pair) for pair in combinations(shapes, 2)) > 0.04 * 255
