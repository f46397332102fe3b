"""A picture as pixels."""

from io import BytesIO

from PIL.Image import Image
from pypdfium2 import PdfDocument
from reportlab.graphics import renderPDF
from svglib.svglib import svg2rlg


def painted(svg: str, width: int) -> Image:
    drawing = svg2rlg(BytesIO(svg.encode()))
    assert drawing
    with PdfDocument(renderPDF.drawToString(drawing)) as document:
        image: Image = document[0].render(width / drawing.width, fill_color=(0, 0, 0, 0)).to_pil()
    return image
