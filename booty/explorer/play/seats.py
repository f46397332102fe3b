"""Each player's place at the table."""

from booty.core.art import swatch
from booty.core.i18n import COLOUR_NAMES, say
from booty.core.types import Seat
from booty.explorer.play.seating import OWN
from booty.explorer.state import ExplorerState
from booty.explorer.view.markup import Html

_ROUNDS_OF_THE_PILE = 3


def places(model: ExplorerState, *, cards: bool) -> Html:
    """With `cards`, the hands and collections that may be seen are laid out too."""
    html, seen = model.html, model.sight
    rows = [_place(model, seat, cards=cards) for seat in seen.hand_sizes]
    if cards and (pile := getattr(seen.position, "pile", ())):
        top = pile if model.task else pile[: len(rows) * _ROUNDS_OF_THE_PILE]
        rows.append(
            html.tag("li.bx-pile", html.tag("b", say("Top of the draw pile")), html.cards(model.game, top))
        )
    return html.tag(
        "ul.bx-seats", rows, data_key="seats", data_cards=cards, style=f"--seats:{len(seen.hand_sizes)}"
    )


def _place(model: ExplorerState, seat: Seat, *, cards: bool) -> Html:
    html, session, board, seen = model.html, model.session, model.ui.board, model.sight
    position, count = seen.position, seen.hand_sizes[seat]

    def sign(kind: str, shown: object, words: object) -> Html:
        return html.tag(f"span.{kind}", shown, role="img", aria_label=words, title=words)

    wins = sum(seat in result.winners for result in session.results) if session.series is not None else 0
    signs, words = board.score(position, seat)
    figures = (
        (sign("bx-swatch", swatch(colour), COLOUR_NAMES[colour]) for colour in board.colours(position, seat)),
        sign("bx-count", count, say("Cards in hand: {count}", count=count)),
        sign("bx-score", signs, words) if signs else None,
        sign("bx-score", f"★{wins}", say("Matches won: {count}", count=wins)) if wins else None,
    )
    kind = session.seating.bots.get(str(seat), "")
    bot = bool(kind) and html.tag("small", kind.removeprefix(OWN) if kind.startswith(OWN) else say("bot"))
    collection = board.collection(position, seat)
    laid_out = cards and (
        html.cards(model.game, position.hand(seat)),
        bool(collection) and (html.tag("span.bx-help", words), html.cards(model.game, collection)),
    )
    return html.tag(
        "li",
        html.tag("div.bx-who", html.tag("b", model.game.seat_name(seat)), bot),
        html.tag("div.bx-figures", figures),
        laid_out,
        aria_current=seat == position.turn,
    )
