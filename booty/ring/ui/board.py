"""The ring as the explorer shows it."""

from collections.abc import Iterator
from functools import cache
from math import ceil

from booty.core.art import GOLD, INK, ON_PAINT, PAINT, Box, Face, Picture, outline, rect, shape, swatch
from booty.core.i18n import COLOUR_NAMES, Phrase, capitalised, listed, say, sentences
from booty.core.verdict import Verdict, told_effects
from booty.explorer.view.board import Board, Target, Tint, sign
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.explorer.view.names import shortened
from booty.ring import drawing
from booty.ring.board import EDGES, FIELDS
from booty.ring.cards import COLOURS, is_joker
from booty.ring.description import shown_colours
from booty.ring.moves import CALL, CHOOSE, DISCARD, JOKER_MOVES, NUMBER_ON, Move
from booty.ring.names import FIELD_NAMES, SEAT_NAMES, card_name
from booty.ring.position import Position
from booty.ring.state import State
from booty.ring.ui.scores import points

# These targets are points, around which the style sheet makes room for a finger.
_DISCARD_CORNER = Box(207, 207, 0, 0)
_DOMINO_OUT = 1.34
_LONGEST_NAME = 12


class RingBoard(Board[Position, State, str, Move]):
    details = say("Strengths")

    def picture(self, html: HtmlBuilder, position: Position, *, details: bool) -> Picture:
        names = [html.text(SEAT_NAMES[seat]) for seat in position.seats]
        short = [shortened(name, names, _LONGEST_NAME) for name in names]
        return drawing.draw(position, html.language, strengths=details, names=short)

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
        yield Target(DISCARD[card], _DISCARD_CORNER, say("Discard"), say("Discard"), "word")

    def marked(self, state: State, move: Move) -> Box | None:
        # A number stays in sight, whatever covers its field.
        if move.kind == "number":
            return drawing.slot_box(state.rules.slot(state.mover, move.fields[0]))
        box = drawing.move_box(move)
        return box and box.grown(6)

    def tint(self, position: Position, seat: str) -> Tint:
        if colours := shown_colours(position, seat):
            return Tint(PAINT[colours[0]], ON_PAINT[colours[0]], "")
        return super().tint(position, seat)._replace(sign="")

    def ghost(self, state: State, move: Move) -> str:
        # Held above the ring, so that what it would cover still shows.
        box = drawing.move_box(move)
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

    def summary(self, state: State, verdict: Verdict[Move]) -> Phrase:
        effects = (effect.phrase for effect in told_effects(verdict) if effect.kind != "hidden")
        return sentences(state.game.move_sentence(state, verdict.move), *effects)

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
            html.tag("div.bx-palette", cards, style=f"--across:{ceil(len(moves) / 3)}"),
        )


@cache
def _domino(move: Move) -> Target:
    """A small joker across its edge, clear of the fields' strengths."""
    first, second = move.fields
    x, y = drawing.field_box(first).joined(drawing.field_box(second)).centre
    if move.fields not in EDGES:  # Corner to corner, in a variant. It stands outside the ring's corner.
        x, y = (2.1 * along for along in drawing.field_box(first).centre)
    is_across = second - first == 1
    art = rect(Box(2, 14, 64, 40) if is_across else Box(14, 2, 40, 64), INK, 7)
    for n, colour in enumerate(move.colours):
        half = Box(4 + 30 * n, 16, 30, 36) if is_across else Box(16, 4 + 30 * n, 36, 30)
        art += rect(half, PAINT[colour], 5) + shape(colour, *half.centre, 17, ON_PAINT[colour])
    halves = (
        say("{colour} on {field}", colour=COLOUR_NAMES[colour], field=FIELD_NAMES[field])
        for colour, field in zip(move.colours, move.fields, strict=True)
    )
    point = Box(x * _DOMINO_OUT, y * _DOMINO_OUT, 0, 0)
    return Target(move, point, listed(halves), Face(68, 68, art), "domino", move.colours != move.card)
