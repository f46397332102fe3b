# TEMPORARY: until booty.explorer.diagrams and booty.analysis.puzzles exist.
# type: ignore
from types import SimpleNamespace as S

try:
    from booty.explorer import diagrams
except ImportError:

    def _any(position="ring; hands S:R1; turn S", *moves, show=None):
        return S(setup={"position": position if ";" in position[:90] else "ring; hands S:R1; turn S"})

    diagrams = S(
        diagram=_any, task=_any, annotated=_any, full_page=_any, score_sheet=_any, score_counter=_any
    )
try:
    from booty.analysis.puzzles import CATALOGUE, GRADES
except ImportError:
    CATALOGUE, GRADES = {}, {}
