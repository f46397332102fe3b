"""A picture as pixels."""

from contextlib import closing
from io import BytesIO
from threading import Lock

from PIL.Image import Image
from pypdfium2 import PdfDocument
from reportlab.graphics import renderPDF
from svglib.svglib import svg2rlg

# PDFium is not thread-safe, even between separate documents.
_PDFIUM = Lock()


def painted(svg: str, width: int) -> Image:
    drawing = svg2rlg(BytesIO(svg.encode()))
    assert drawing
    # Closed here, or the garbage collector would call PDFium later, outside the lock.
    with (
        _PDFIUM,
        PdfDocument(renderPDF.drawToString(drawing)) as document,
        closing(document[0]) as page,
        closing(page.render(width / drawing.width, fill_color=(0, 0, 0, 0))) as bitmap,
    ):
        image: Image = bitmap.to_pil().copy()
    return image
