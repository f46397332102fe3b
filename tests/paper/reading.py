"""Reads a PDF as a printer would, with PDFium. Lengths are millimetres from the top left corner."""

from collections import Counter
from ctypes import c_float, c_int
from functools import cache, cached_property

import pypdfium2 as pdfium
from pypdfium2 import raw

from booty.core.art import PAINT, Box
from booty.publish.paper.printables import printables
from tests.books import GAMES

MM = 25.4 / 72
DOTS = 4  # To the millimetre.
PAINTS = {tuple(bytes.fromhex(paint[1:])): colour for colour, paint in PAINT.items()}


def printable(game, part, backs=False):
    return next(each for each in printables() if (each.game, each.part, each.backs) == (game, part, backs))


@cache
def printed(game, part, paper="a4", options="", backs=False):
    return read(printable(game, part, backs).pdf(paper, "en", GAMES[game].rules.parse(options)))


def read(pdf):
    return [Page(page) for page in pdfium.PdfDocument(pdf)]


class Page:
    def __init__(self, page):
        self.page = page
        self.width, self.height = (side * MM for side in page.get_size())

    def render(self, **how):
        return self.page.render(scale=DOTS * MM, **how).to_pil()

    @cached_property
    def image(self):
        return self.render().convert("RGB")

    def close_up(self, box, dots):
        """A square picture of a box, whose dots start exactly at its corner."""
        bitmap = pdfium.PdfBitmap.new_native(dots, dots, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, dots, dots)
        across, down = dots / box.width, dots / box.height
        matrix = raw.FS_MATRIX(across * MM, 0, 0, down * MM, -box.x * across, -box.y * down)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self.page, matrix, raw.FS_RECTF(0, 0, dots, dots), 0)
        return bitmap.to_pil().convert("RGB")

    @cached_property
    def _strokes(self):
        """The corners of each line that is drawn on the page itself, outside any picture."""
        found = []
        for path in self._objects(raw.FPDF_PAGEOBJ_PATH):
            fill, stroke = c_int(), c_int()
            raw.FPDFPath_GetDrawMode(path, fill, stroke)
            if stroke.value:
                points = []
                for n in range(raw.FPDFPath_CountSegments(path)):
                    x, y = c_float(), c_float()
                    raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(path, n), x, y)
                    points.append((x.value * MM, self.height - y.value * MM))
                found.append(points)
        return found

    @property
    def lines(self):
        return [_around(points) for points in self._strokes if len(points) == 2]

    def pieces(self, width=None):
        """The outlines to cut along: all of them, or those of one width."""
        boxes = (_around(points) for points in self._strokes if len(points) > 2)
        return [box for box in boxes if width is None or abs(box.width - width) < 0.01]

    @property
    def pictures(self):
        return [self._box(*form.get_bounds()) for form in self._objects(raw.FPDF_PAGEOBJ_FORM)]

    @property
    def grounds(self):
        """The lowest shape of each picture. Unlike a picture's bounds, it has no allowance for outlines."""
        forms = self._objects(raw.FPDF_PAGEOBJ_FORM)
        lowest = ((form, next(self.page.get_objects(form=form, max_depth=1))) for form in forms)
        return [self._box(*form.get_matrix().on_rect(*shape.get_bounds())) for form, shape in lowest]

    @property
    def text_boxes(self):
        return [self._box(*text.get_bounds()) for text in self._objects(raw.FPDF_PAGEOBJ_TEXT)]

    @property
    def fonts_are_embedded(self):
        texts = self.page.get_objects([raw.FPDF_PAGEOBJ_TEXT])
        return all(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text)) == 1 for text in texts)

    @cached_property
    def _text(self):
        return self.page.get_textpage()

    def text(self, box=None):
        x, y, width, height = box or (0, 0, self.width, self.height)
        edges = (x, self.height - y - height, x + width, self.height - y)
        return " ".join(self._text.get_text_bounded(*(edge / MM for edge in edges)).split())

    def _objects(self, kind):
        return self.page.get_objects([kind], max_depth=1)

    def _box(self, left, bottom, right, top):
        return Box(left * MM, self.height - top * MM, (right - left) * MM, (top - bottom) * MM)


def crop(image, box):
    return image.crop([round(DOTS * edge) for edge in (box.x, box.y, box.x + box.width, box.y + box.height)])


def paints(image):
    """How many square millimetres of each of the games' colours a picture has."""
    counts = image.getcolors(image.width * image.height)
    return Counter({PAINTS[rgb]: count / DOTS**2 for count, rgb in counts if rgb in PAINTS})


def main_paint(image):
    return paints(image).most_common(1)[0][0]


def overlap(first, second):
    both = first.joined(second)
    return (
        both.width < first.width + second.width - 0.01 and both.height < first.height + second.height - 0.01
    )


def _around(points):
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
