"""A PDF in the making. Lengths are millimetres from the page's top left corner; type sizes are points."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from typing import Literal, NamedTuple, cast

from PIL.Image import Image
from reportlab import rl_config
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase.pdfmetrics import getFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from booty.core.art import FONT, INK, Box, Face, Picture, moved, rect
from booty.core.errors import BadInput, refusal
from booty.core.i18n import Phrase, listed, say, sentences
from booty.core.presentation import PRESENTED
from booty.core.rulebook import RULES_VERSION, GameRules
from booty.publish.paper.fonts import DISPLAY, FAMILY, PLAIN, font_map

NAME = "Booty Hunter"
GREY = "#5d6476"
RULED = "#a9afbc"
TINT = "#f1eee4"
RUST = "#b5532f"
# Text keeps this far from the sides, and nothing comes nearer to any edge than home printers can reach.
MARGIN = 15
RULER = 50
LEADING = 1.25
SMALLEST_TYPE = 5.5

# Spelling compressed streams in ASCII only makes the files larger and slower to write.
rl_config.useA85 = 0

Align = Literal["left", "centre", "right"]
Line = tuple[float, float, float, float]


class Paper(NamedTuple):
    title: str
    width: float
    height: float


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


class DoesNotFit(BadInput):
    """Text is too long for its place. Cutting it short would print a wrong rule."""


class _Canvas(Canvas):
    def drawInlineImage(self, image: Image, *box: float) -> None:  # type: ignore[override]
        """A drawing's pictures come here. Inline, a JPEG would have to be spelled in ASCII, and each time."""
        image.save(jpeg := BytesIO(), "JPEG", quality="keep")
        jpeg.seek(0)
        self.drawImage(ImageReader(jpeg), *box)  # type: ignore[arg-type]


class Booklet:
    def __init__(self, title: Phrase, paper: Paper, language: str, rules: GameRules) -> None:
        font_map()
        self.title, self.paper, self.language, self.rules = title, paper, language, rules
        self._forms: dict[Face, str] = {}
        self._canvas = _Canvas(
            BytesIO(),
            pagesize=(paper.width * mm, paper.height * mm),
            invariant=True,  # No clock and no random id.
            initialFontName=PLAIN,  # type: ignore[arg-type]
            lang=language,
        )
        self._canvas.setTitle(f"{NAME} · {self.words(title)}")
        self._canvas.setAuthor(NAME)
        self._canvas.setSubject(rules.spelled())
        self._canvas.setViewerPreference("PrintScaling", "None")

    def pdf(self) -> bytes:
        return bytes(self._canvas.getpdfdata())  # type: ignore[no-untyped-call]

    def print_on_both_sides(self) -> None:
        self._canvas.setViewerPreference("Duplex", "DuplexFlipLongEdge")

    def words(self, text: Phrase | str) -> str:
        return text if isinstance(text, str) else text.text(self.language)

    @contextmanager
    def sheet(self) -> Iterator[Box]:
        """A page for reading or writing on, under a large title. Gives the room that is left."""
        width, height = self.paper.width - 2 * MARGIN, self.paper.height
        self.write(self.title, Box(MARGIN, 11, width - 32, 10), 20, DISPLAY)
        self.write(NAME, Box(MARGIN + width - 30, 14.5, 30, 5), 9, DISPLAY, RUST, "right")
        self.lines([(MARGIN, 22.5, MARGIN + width, 22.5)], RUST, 0.6)
        yield Box(MARGIN, 26, width, height - 26 - 16)
        self._imprint(Box(MARGIN, height - 13.5, width, 6))
        self._canvas.showPage()

    @contextmanager
    def true_size(self, note: Phrase) -> Iterator[None]:
        """A page of pieces. Its margins hold the title, a note, and a ruler to check the printer against."""
        width, y = self.paper.width - 2 * MARGIN, self.paper.height - 10
        self.write(self.title, Box(MARGIN, 7, width * 0.45, 6), 10, DISPLAY)
        self.write(note, Box(MARGIN + width * 0.47, 7, width * 0.53, 6), 7.5, colour=GREY, align="right")
        yield
        ticks = [(MARGIN + n, y - 1, MARGIN + n, y + 1) for n in range(0, RULER + 1, 10)]
        self.lines([(MARGIN, y, MARGIN + RULER, y), *ticks])
        check = say("At true size this line is {length} mm long.", length=RULER)
        rest = (width - RULER - 4) / 2
        self.write(check, Box(MARGIN + RULER + 2, y - 3, rest, 6), 6.5, colour=GREY)
        self._imprint(Box(MARGIN + width - rest, y - 3, rest, 6), "right")
        self._canvas.showPage()

    def _imprint(self, box: Box, align: Align = "left") -> None:
        """The version, and the fullest account of the rules in force that there is room for."""
        version = say("Rules version {number}", number=RULES_VERSION)
        if self.language != "en":
            version = listed([version, say("model-translated")], " · ")
        accounts = PRESENTED.title, self.words(self.house_rules), self.rules.spelled(defaults=False)
        for account in filter(None, accounts):
            with suppress(DoesNotFit):
                return self.write(listed([version, account], " · "), box, 6.5, PLAIN, GREY, align)
        return self.write(version, box, 6.5, PLAIN, GREY, align)

    @property
    def house_rules(self) -> Phrase:
        told = sentences(*(line.phrase for line in self.rules.differences()))
        return say("House rules: {wording}", wording=told) if self.rules.own_house_rules() else told

    def fill(self, box: Box, colour: str, radius: float = 0) -> None:
        self._canvas.setFillColor(colour)
        if radius:
            self._canvas.roundRect(*self._points(box), radius * mm, stroke=0, fill=1)
        else:
            self._canvas.rect(*self._points(box), stroke=0, fill=1)

    def outline(self, box: Box, colour: str = INK, width: float = 0.2) -> None:
        self._pen(colour, width)
        self._canvas.rect(*self._points(box), stroke=1, fill=0)

    def lines(self, lines: Iterable[Line], colour: str = INK, width: float = 0.2) -> None:
        self._pen(colour, width)
        height = self.paper.height
        for x1, y1, x2, y2 in lines:
            self._canvas.line(x1 * mm, (height - y1) * mm, x2 * mm, (height - y2) * mm)

    def place(self, face: Face, box: Box) -> None:
        """Draws a face as large as fits in the middle of the box. The file holds each face only once."""
        canvas, drawing = self._canvas, _drawing(face)
        if face not in self._forms:
            self._forms[face] = f"face{len(self._forms)}"
            canvas.beginForm(self._forms[face], 0, 0, drawing.width, drawing.height)
            renderPDF.draw(drawing, canvas, 0, 0)
            canvas.endForm()
        x, y, width, height = self._points(box)
        scale = min(width / drawing.width, height / drawing.height)
        canvas.saveState()
        canvas.translate(x + (width - scale * drawing.width) / 2, y + (height - scale * drawing.height) / 2)
        canvas.scale(scale, scale)
        canvas.doForm(self._forms[face])
        canvas.restoreState()

    def diagram(self, picture: Picture, box: Box) -> None:
        frame = picture.box
        body = moved(rect(frame, picture.background, 14) + picture.body, -frame.x, -frame.y)
        self.place(Face(frame.width, frame.height, body), box)

    def write(
        self,
        text: Phrase | str,
        box: Box,
        size: float,
        font: str = PLAIN,
        colour: str = INK,
        align: Align = "left",
    ) -> None:
        """Wraps text in a box, midway between its top and bottom, in smaller type if need be."""
        lines, size = _fitted(self.words(text), box, size, font)
        _check_letters(" ".join(lines), font)
        step, share = size * LEADING / mm, {"left": 0, "centre": 0.5, "right": 1}[align]
        baseline = box.centre[1] - step * (len(lines) - 1) / 2 + 0.36 * size / mm
        self._canvas.setFont(font, size)
        self._canvas.setFillColor(colour)
        for n, line in enumerate(lines):
            x = box.x * mm + share * (box.width * mm - stringWidth(line, font, size))
            self._canvas.drawString(x, (self.paper.height - baseline - n * step) * mm, line)

    def depth(self, text: Phrase | str, width: float, size: float, font: str = PLAIN) -> float:
        """How tall a box must be to take this text at this size."""
        return len(simpleSplit(self.words(text), font, size, width * mm)) * size * LEADING / mm

    def _pen(self, colour: str, width: float) -> None:
        self._canvas.setStrokeColor(colour)
        self._canvas.setLineWidth(width * mm)

    def _points(self, box: Box) -> tuple[float, float, float, float]:
        return box.x * mm, (self.paper.height - box.y - box.height) * mm, box.width * mm, box.height * mm


def _check_letters(text: str, font: str) -> None:
    """ReportLab would leave out a letter that the font lacks."""
    glyphs = cast(TTFont, getFont(font)).face.charToGlyph
    if missing := dict.fromkeys(letter for letter in text if ord(letter) not in glyphs):
        letters = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in missing)
        raise refusal(f"The PDFs' font has no {letters}, so this has to be reworded: {text}")


def _fitted(text: str, box: Box, size: float, font: str) -> tuple[list[str], float]:
    while size >= SMALLEST_TYPE:
        lines = simpleSplit(text, font, size, box.width * mm)
        narrow = all(stringWidth(line, font, size) <= box.width * mm for line in lines)
        if narrow and len(lines) * size * LEADING <= box.height * mm + 0.01:
            return lines, size
        size -= 0.25
    raise DoesNotFit(listed([f"{text!r} does not fit in {box.width:.0f} × {box.height:.0f} mm"]))


@lru_cache(maxsize=512)
def _drawing(face: Face) -> Drawing:
    drawing = svg2rlg(BytesIO(face.svg().replace(FONT, FAMILY).encode()), font_map=font_map())
    if drawing is None:
        raise ValueError(f"not SVG: {face.body[:80]}")
    # Otherwise the file names Helvetica without embedding it, and copy shops' checks complain.
    drawing.initialFontName = PLAIN  # type: ignore[attr-defined]
    return drawing
