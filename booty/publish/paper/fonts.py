"""The typefaces. A PDF's built-in fonts lack ő and ű, so matplotlib's copy of DejaVu is embedded."""

from functools import cache
from pathlib import Path

from matplotlib import get_data_path
from svglib.fonts import FontMap

PLAIN, BOLD, DISPLAY = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSerif-Bold"
# The family that pictures are given in place of the screen's, so that the computer's own fonts play no part.
FAMILY = "BootyPaper"


@cache
def font_map() -> FontMap:
    """Registers the fonts with ReportLab, and tells svglib which to use."""
    fonts, folder = FontMap(), Path(get_data_path(), "fonts", "ttf")
    for name, family, weight in (
        (PLAIN, FAMILY, "normal"),
        (BOLD, FAMILY, "bold"),
        (DISPLAY, DISPLAY, "bold"),
    ):
        fonts.register_font(family, str(folder / f"{name}.ttf"), weight, rlgFontName=name)
    return fonts
