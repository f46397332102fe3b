"""What the pictures that open each game's rules are put together from."""

from collections.abc import Sequence
from math import cos, radians, sin

from booty.core.art import GOLD, PAPER, Box, Face, moved, num, rect
from booty.publish.paper.booklet import RUST


def fanned(faces: Sequence[Face], step: float) -> Face:
    """Pieces in a row, each `step` to the right of the one below it."""
    body = "".join(moved(face.body, step * n, 0) for n, face in enumerate(faces))
    return Face(faces[0].width + step * (len(faces) - 1), faces[0].height, body)


def centred(face: Face, x: float, y: float, scale: float = 1) -> str:
    middle = moved(face.body, -face.width / 2, -face.height / 2)
    return moved(middle, x, y, f" scale({scale})")


def face_down(width: float, height: float) -> Face:
    return Face(width, height, rect(Box(0, 0, width, height), RUST, 5, PAPER))


def arrow(radius: float, start: float, end: float) -> str:
    """A curved arrow round the origin. Angles are in degrees, clockwise from the right."""
    first, last = (
        f"{num(radius * cos(radians(at)))} {num(radius * sin(radians(at)))}" for at in (start, end)
    )
    way = f"M{first}A{radius} {radius} 0 0 {int(end > start)} {last}"
    arc = f'<path d="{way}" fill="none" stroke="{GOLD}" stroke-width="6"/>'
    tip = 20 if end > start else -20
    return f'{arc}<path d="M{radius - 12} 0h24l-12 {tip}z" fill="{GOLD}" transform="rotate({end})"/>'
