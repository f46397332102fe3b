"""What the games' printed pieces are put together from.

A dark edge runs round every face and is shared with its neighbours on the page, so a cut that is a little
off leaves no white sliver. Backs have a wide white edge instead, as printers shift the second side.
"""

from collections.abc import Sequence

from booty.core.art import (
    GOLD,
    INK,
    PAPER,
    Box,
    Face,
    moved,
    rect,
)

# Faces of one size, from the bottom up. Pieces that share a layer share its place in the file.
Layers = tuple[Face, ...]

SQUARE = Box(0, 0, 100, 100)


def turned(body: str, x: float, y: float, ways: int) -> str:
    """Something drawn about the origin, repeated round a point: two ways up, or four."""
    return "".join(moved(body, x, y, f" rotate({360 * n // ways})") for n in range(ways))


def lying(face: Face) -> Face:
    """A face on its side, its top to the left."""
    return Face(face.height, face.width, moved(face.body, 0, face.width, " rotate(-90)"))


def in_a_row(pieces: Sequence[Layers]) -> Face:
    width, height, _ = pieces[0][0]
    blank = rect(Box(0, 0, width, height), PAPER, 0, INK, 0.5)
    row = (
        moved(blank + "".join(face.body for face in layers), 1.08 * width * n, 0)
        for n, layers in enumerate(pieces)
    )
    return Face(width * (1.08 * len(pieces) - 0.08), height, "".join(row))


def panel(card: Box, edge: float, paint: str) -> str:
    return rect(card.grown(-edge), paint, 6) + rect(card.grown(-edge * 1.45), "none", 3.5, GOLD, 0.7)
