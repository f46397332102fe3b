"""A card's picture. Pillow is imported only when one is opened, as the site's engine does without it."""

from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from warnings import catch_warnings

from booty.core.art import PAPER
from booty.core.errors import refusal
from booty.core.input import limits

if TYPE_CHECKING:
    from PIL.Image import Image

# Pixels to a unit of a card's face: enough for a phone's screen, and 300 to the inch on paper.
ON_SCREEN, ON_PAPER = 2.4, 7.1


class CardPicture(NamedTuple):
    file: str
    # Those of the card's face.
    width: float
    height: float
    # The file and row that name it.
    place: str = ""

    @contextmanager
    def opened(self) -> Iterator["Image"]:
        from PIL import Image

        file, too_large = Path(self.file), Image.DecompressionBombError
        try:
            with catch_warnings(action="ignore"), Image.open(file, formats=["PNG", "JPEG"]) as image:
                if file.stat().st_size > limits.PICTURE_BYTES or image.width * image.height > limits.PIXELS:
                    raise too_large
                yield image
        except too_large:
            most = f"{limits.PICTURE_BYTES // 10**6} MB and {limits.PIXELS // 10**6} megapixels"
            raise refusal(f"{self.place}: {file.name} is too large. A picture may have {most}.") from None
        except (OSError, SyntaxError, ValueError):
            raise refusal(f"{self.place}: {file.name} is damaged, or is neither a PNG nor a JPEG.") from None

    def jpeg(self, scale: float = ON_SCREEN) -> bytes:
        """All of it, upright, in the card's shape. It is drawn afresh, so none of its metadata is kept."""
        from PIL import Image, ImageOps

        size = round(self.width * scale), round(self.height * scale)
        with self.opened() as image:
            image.draft(None, (max(size), max(size)))
            upright = ImageOps.exif_transpose(image)
            if upright.mode == "I;16":  # Converting would clip its greys, and not scale them.
                upright = upright.point(lambda grey: grey / 256)
            fitted = ImageOps.pad(upright.convert("RGBA"), size, color=PAPER)
        card, content = Image.new("RGB", size, PAPER), BytesIO()
        card.paste(fitted, mask=fitted)
        card.save(content, "JPEG", quality=85, optimize=True)
        return content.getvalue()

    def embedded(self, scale: float = ON_SCREEN) -> str:
        return as_address(self.jpeg(scale))


def as_address(jpeg: bytes) -> str:
    return f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
