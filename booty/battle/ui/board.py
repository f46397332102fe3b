"""The Battle table as the explorer shows it."""

from collections import Counter
from functools import lru_cache
from math import floor

from booty.battle import drawing
from booty.battle.board import Cell, read_cell
from booty.battle.cards import MARKERS_IN_THE_BOX
from booty.battle.moves import Move
from booty.battle.names import spot_name
from booty.battle.position import Position
from booty.battle.state import State
from booty.core.art import GOLD, Box, Picture
from booty.core.i18n import Phrase, capitalised, say
from booty.core.verdict import Verdict
from booty.explorer.view.board import ALERT, Board, Target, outline, sign
from booty.explorer.view.markup import Html, HtmlBuilder

_SIGNS = {"hit": "×", "captured": "★", "recoil": "↺"}


class BattleBoard(Board[Position, State, int, Move]):
    zooms = True

    def picture(self, position: Position, language: str, *, details: bool) -> Picture:
        return drawing.draw(position, language)

    def targets(self, state: State, card: str) -> list[Target]:
        return [
            Target(Move(card, cell), box, name, None, kind)
            for cell, box, name, kind in _cells(state.table, state.open_cells)
        ]

    def covered(self, move: Move) -> Box:
        return drawing.cell_box(move.cell)

    def ghost(self, state: State, move: Move) -> str:
        x, y = move.cell
        return f'<g class="bx-ghost" transform="translate({x * 100} {y * 100})"></g>'

    def marks(self, state: State, verdict: Verdict[Move]) -> str:
        hits: Counter[str] = Counter()
        captured = []
        for effect in verdict.effects:
            if effect.place and effect.kind in ("hit", "recoil", "return-fire", "lost"):
                hits[effect.place] += -effect.amount if effect.kind == "lost" else effect.amount
            elif effect.kind == "captured":
                captured.append(effect.place)
        return "".join(_mark(place, count, place in captured) for place, count in hits.items())

    def badges(self, verdict: Verdict[Move]) -> dict[str, str]:
        totals: dict[str, int] = {}
        for effect in verdict.effects:
            kind = "recoil" if effect.kind == "return-fire" else effect.kind
            if kind in _SIGNS:
                totals[kind] = totals.get(kind, 0) + (effect.amount or 1)
        return {kind: f"{symbol}{totals[kind]}" for kind, symbol in _SIGNS.items() if kind in totals}

    def legend(self) -> Phrase:
        return say("× hits dealt, ★ cards captured, ↺ hits coming back.")

    def move_at(self, card: str, x: float, y: float) -> Move:
        return Move(card, read_cell(f"{floor(x / 100)},{floor(y / 100)}"))

    def facts_matter(self, start: Position) -> bool:
        return bool(start.pile) or start.rules.supply(start.markers) is not None

    def facts(self, html: HtmlBuilder, position: Position, pile_size: int) -> Html:
        used, supply = sum(position.markers.values()), position.rules.supply(position.markers)
        if supply is not None:
            markers = say("Markers left: {left} of {all}", left=supply, all=supply + used)
        elif used <= MARKERS_IN_THE_BOX:
            markers = say(
                "Markers left: {left} of {all}", left=MARKERS_IN_THE_BOX - used, all=MARKERS_IN_THE_BOX
            )
        else:
            markers = say("Markers in use: {used}, which is more than the box holds", used=used)
        return html.join(
            html.tag("span", say("Draw pile: {count}", count=pile_size)), html.tag("span", markers)
        )

    def score(self, position: Position, seat: int) -> tuple[Phrase, Phrase]:
        cards = position.captured[seat]
        points = sum(position.rules.score(cards))
        told = say("Captured: {count}, score: {points}", count=len(cards), points=points)
        return say("{points} pt", points=points), told

    def collection(self, position: Position, seat: int) -> tuple[str, ...]:
        return position.captured[seat]


@lru_cache(maxsize=2)
def _cells(table: dict[Cell, str], open_cells: tuple[Cell, ...]) -> list[tuple[Cell, Box, Phrase, str]]:
    """Open cells, cards, and the corners that a reader might take for open."""
    corners = {(x + dx, y + dy) for x, y in table for dx in (-1, 1) for dy in (-1, 1)}
    cells = []
    for cell in sorted({*open_cells, *table, *corners}, key=lambda cell: cell[::-1]):
        name = capitalised(spot_name(table, cell))
        cells.append((cell, drawing.cell_box(cell).grown(-3), name, "card" if cell in table else "cell"))
    return cells


@lru_cache(maxsize=1024)
def _mark(place: str, hits: int, captured: bool) -> str:
    box = drawing.cell_box(read_cell(place))
    x, y = box.centre
    return (
        outline(box) + sign("★", x, y - 18, GOLD)
        if captured
        else outline(box, ALERT) + sign(f"+{hits}", x, y - 18)
    )
