"""The Battle table as the explorer shows it."""

from collections import Counter, defaultdict
from functools import lru_cache
from math import floor

from booty.battle import drawing
from booty.battle.board import Cell, read_cell
from booty.battle.cards import MARKERS_IN_THE_BOX
from booty.battle.moves import Move
from booty.battle.names import card_count, colour_counts, point_count, seat_name, spot_name
from booty.battle.position import Position
from booty.battle.state import State
from booty.core.art import GOLD, PAINT, Box, Picture, outline
from booty.core.i18n import COLOUR_NAMES, Phrase, all_of, capitalised, in_words, say
from booty.core.verdict import Verdict
from booty.explorer.view.board import ALERT, Board, Target, sign
from booty.explorer.view.markup import Html, HtmlBuilder

_SIGNS = {"hit": "×", "captured": "★", "recoil": "↺"}


class BattleBoard(Board[Position, State, int, Move]):
    zooms = True

    def picture(self, html: HtmlBuilder, position: Position, *, details: bool) -> Picture:
        return drawing.draw(position, html.language)

    def overview(self, position: Position) -> str:
        squares: dict[str, str] = defaultdict(str)
        for (x, y), card in position.table.items():
            squares[PAINT.get(card[0], drawing.JOKER_GREY)] += f"M{x * 100} {y * 100}h90v90h-90z"
        return "".join(f'<path d="{path}" fill="{paint}"/>' for paint, path in squares.items())

    def targets(self, state: State, card: str) -> list[Target]:
        return [
            Target(Move(card, cell), box, name, None, kind)
            for cell, box, name, kind in _cells(state.table, state.open_cells)
        ]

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
        totals = _totals(verdict)
        return {kind: f"{symbol}{totals[kind]}" for kind, symbol in _SIGNS.items() if totals[kind]}

    def summary(self, state: State, verdict: Verdict[Move]) -> Phrase:
        move, totals = verdict.move, _totals(verdict)
        table = {**state.table, move.cell: move.card}
        captured = [table[read_cell(effect.place)] for effect in verdict.effects if effect.kind == "captured"]
        colour = COLOUR_NAMES.get(move.card[0])
        deeds = [say("plays {colour}", colour=colour) if colour else say("plays a joker")]
        if totals["hit"]:
            deeds.append(say("deals {hits}", hits=_hits(totals["hit"])))
        if captured:
            deeds.append(say("captures {cards}", cards=all_of(colour_counts(captured))))
        if totals["recoil"]:
            deeds.append(say("takes {hits} back", hits=_hits(totals["recoil"])))
        return say("{seat} {move}.", seat=seat_name(state.mover), move=all_of(deeds))

    def legend(self) -> Phrase:
        return say("× hits dealt, ★ cards captured, ↺ hits coming back.")

    def move_at(self, card: str, x: float, y: float) -> Move:
        return Move(card, read_cell(f"{floor(x / 100)},{floor(y / 100)}"))

    def facts_matter(self, start: Position) -> bool:
        return bool(start.pile) or start.rules.supply(start.markers) is not None

    def facts(self, html: HtmlBuilder, position: Position, pile_size: int) -> Html:
        used, supply = sum(position.markers.values()), position.rules.supply(position.markers)
        left = MARKERS_IN_THE_BOX - used if supply is None else supply
        if left < 0:
            markers = say("Markers in use: {used}", used=used)
        else:
            markers = say("Markers left: {left} of {all}", left=left, all=left + used)
        return html.join(
            html.tag("span", say("Draw pile: {count}", count=pile_size)), html.tag("span", markers)
        )

    def score(self, position: Position, seat: int) -> tuple[Phrase, Phrase]:
        cards = position.captured[seat]
        points = sum(position.rules.score(cards))
        told = say("{points} for {cards}", points=point_count(points), cards=card_count(len(cards)))
        return say("{points} pt", points=points), told

    def collection(self, position: Position, seat: int) -> tuple[str, ...]:
        return position.captured[seat]


def _totals(verdict: Verdict[Move]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for effect in verdict.effects:
        totals["recoil" if effect.kind == "return-fire" else effect.kind] += effect.amount or 1
    return totals


def _hits(count: int) -> Phrase:
    return say("one hit") if count == 1 else say("{count} hits", count=in_words(count))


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
