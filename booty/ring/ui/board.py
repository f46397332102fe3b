"""The ring as the explorer shows it."""

from collections.abc import Iterator
from functools import cache, reduce

from booty.core.art import GOLD, INK, ON_PAINT, PAINT, Box, Face, Picture, rect, shape, swatch
from booty.core.i18n import COLOUR_NAMES, Phrase, capitalised, listed, say
from booty.core.verdict import Verdict
from booty.explorer.view.board import Board, Target, outline, sign
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.ring import drawing
from booty.ring.board import EDGES, FIELDS
from booty.ring.cards import COLOURS, is_joker
from booty.ring.description import shown_colours
from booty.ring.moves import CALL, CHOOSE, DISCARD, JOKER_MOVES, NUMBER_ON, Move
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name
from booty.ring.position import Position
from booty.ring.state import State
from booty.ring.ui.scores import points

_DISCARD_BOX = Box(92, 168, 114, 38)


class RingBoard(Board[Position, State, str, Move]):
    details = say("Strengths")

    def picture(self, position: Position, language: str, *, details: bool) -> Picture:
        return drawing.draw(position, language, strengths=details)

    def targets(self, state: State, card: str) -> Iterator[Target]:
        if is_joker(card):
            yield from (
                _domino(move)
                for move in JOKER_MOVES[card]
                if move.fields in EDGES or not state.broken_rule(move)
            )
        else:
            for field in FIELDS:
                yield Target(
                    NUMBER_ON[field][card],
                    drawing.field_box(field).grown(-3),
                    FIELD_NAMES[field],
                    kind="field",
                )
        yield Target(DISCARD[card], _DISCARD_BOX, say("Discard"), say("Discard"), "word")

    def covered(self, move: Move) -> Box | None:
        return reduce(Box.joined, map(drawing.field_box, move.fields)) if move.fields else None

    def ghost(self, state: State, move: Move) -> str:
        # Held above the ring, so that what it would cover still shows.
        box = self.covered(move)
        return (
            f'{outline(box)}<g class="bx-held">{drawing.laid_card(state, state.mover, move)}</g>'
            if box
            else ""
        )

    def marks(self, state: State, verdict: Verdict[Move]) -> str:
        if self.badges(verdict):
            return outline(Box(-104, -104, 208, 208)) + sign("★", 0, 0, GOLD)
        return ""

    def badges(self, verdict: Verdict[Move]) -> dict[str, str]:
        return {"captured": "★"} if any(effect.kind == "swept" for effect in verdict.effects) else {}

    def legend(self) -> Phrase:
        return say("★ marks a move that sweeps the ring.")

    def stars(self, state: State) -> dict[str, Phrase]:
        cards = (
            move.card for move in state.legal_moves() if move.fields and self.badges(state.explain(move))
        )
        return {card: say("{card}, which can sweep", card=capitalised(card_name(card))) for card in cards}

    def facts(self, html: HtmlBuilder, position: Position, pile_size: int) -> Html:
        facts = []
        if call := position.call:
            facts.append(
                say(
                    "{seat} took {colour} and called {card}.",
                    seat=SEAT_NAMES[call.caller],
                    colour=COLOUR_NAMES[call.colour],
                    card=card_name(call.card),
                )
            )
            if call.partner:
                partner = SEAT_NAMES[call.partner]
                shown, secret = (
                    say("{seat} is the partner.", seat=partner),
                    say("{seat} is the partner, in secret.", seat=partner),
                )
                facts.append(shown if call.revealed else secret)
        elif len(team := position.rules.team("S")) == 2:
            first, second = (SEAT_NAMES[seat] for seat in team)
            facts.append(say("{first} and {second} play against the other two.", first=first, second=second))
        facts += (say("{colour:cap} is spent.", colour=COLOUR_NAMES[colour]) for colour in position.spent)
        return html.join(html.tag("span", fact) for fact in facts)

    def score(self, position: Position, seat: str) -> tuple[str, Phrase]:
        n = position.seats.index(seat)
        return points(position.bonus[n], position.faults[n])

    def colours(self, position: Position, seat: str) -> tuple[str, ...]:
        # Whoever sees a hand can tell whether the called card is in it.
        return (
            position.rules.own_colours(position, seat)
            if position.hand(seat)
            else shown_colours(position, seat)
        )

    def opening_choice(self, move: Move) -> str:
        return move.colours if move.kind == "call" else ""

    def opening(self, html: HtmlBuilder, state: State, choice: str) -> tuple[list[Move], Html]:
        if state.colours_settled:
            return [], Html()
        legal = state.legal_moves()

        def button(move: Move, face: Face, name: Phrase) -> Html:
            fits = str(move in legal).lower()
            return html.tag(
                "button.bx-piece", face, type="button", aria_label=name, data_move=move, data_legal=fits
            )

        if not state.rules.is_call_due(state):
            moves = list(CHOOSE.values())
            markers = (
                button(m, swatch(m.colours), say("Take {colour}", colour=COLOUR_NAMES[m.colours]))
                for m in moves
            )
            return moves, html.tag("div.bx-opening", html.row(html.tag("b", say("Take a colour")), markers))
        colour = choice if choice in COLOURS else COLOURS[0]
        taken = (
            html.piece(swatch(c), capitalised(COLOUR_NAMES[c]), "opening-choice", c, aria_pressed=c == colour)
            for c in COLOURS
        )
        # The numbers of the other colours, allowed or not, and whatever else a variant allows.
        calls = (CALL[colour, card] for card in state.rules.deck())
        moves = [
            move for move in calls if move in legal or not (is_joker(move.card) or move.card[0] == colour)
        ]
        cards = (button(m, drawing.chip(m.card), say("Call {card}", card=card_name(m.card))) for m in moves)
        return moves, html.tag(
            "div.bx-opening",
            html.row(html.tag("b", say("Take a colour")), taken),
            html.tag("b", say("Then call a card")),
            html.tag("div.bx-palette", cards, style=f"--across:{len(moves) // 3}"),
        )


@cache
def _domino(move: Move) -> Target:
    """A small joker across its edge. The two ways round lie side by side."""
    first, second = move.fields
    x, y = drawing.field_box(first).joined(drawing.field_box(second)).centre
    if move.fields not in EDGES:  # Corner to corner, in a variant. It stands outside the ring's corner.
        x, y = (2.6 * along for along in drawing.field_box(first).centre)
    out = 1.25 if move.card[0] == move.card[1] else 1.72 if move.colours == move.card else 0.94
    out = out if move.fields in EDGES else 0.8 + out / 3
    width, height = (58, 36) if second - first == 1 else (36, 58)
    art = rect(Box(0, 0, width, height), INK, 6)
    for n, colour in enumerate(move.colours):
        half = Box(2 + 27 * n, 2, 27, 32) if width > height else Box(2, 2 + 27 * n, 32, 27)
        art += rect(half, PAINT[colour], 4) + shape(colour, *half.centre, 15, ON_PAINT[colour])
    halves = (
        say("{colour} on {field}", colour=COLOUR_NAMES[colour], field=FIELD_NAMES[field])
        for colour, field in zip(move.colours, move.fields, strict=True)
    )
    box = Box(x * out - width / 2, y * out - height / 2, width, height)
    return Target(move, box, listed(halves), Face(width, height, art), "domino")
