"""Each player's place at the table."""

from booty.core.art import swatch
from booty.core.i18n import COLOUR_NAMES, say
from booty.core.types import Seat
from booty.explorer.play.seating import OWN
from booty.explorer.state import ExplorerState
from booty.explorer.view.markup import Html
from booty.explorer.view.names import parted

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


def seat_dot(model: ExplorerState, seat: Seat) -> Html:
    """It matches the mark of the seat's last move on the board."""
    fill, ink, sign = model.ui.board.tint(model.sight.position, seat)
    return model.html.tag(
        "span.bx-dot", style=f"background:{fill};color:{ink}", data_sign=sign, aria_hidden=True
    )


def collections(model: ExplorerState) -> Html:
    """Each player's captured cards, and the hands that may be seen. The reader's come first."""
    html, seen, board, laid_out = model.html, model.sight, model.ui.board, model.ui.collection
    assert laid_out
    return html.join(
        html.tag(
            "section.bx-list.bx-collection",
            html.row(
                seat_dot(model, seat),
                html.tag("b", model.game.seat_name(seat)),
                board.score(seen.position, seat)[1],
            ),
            laid_out(html, model.rules, board.collection(seen.position, seat)),
            (hand := seen.position.hand(seat)) and html.group(say("In hand"), html.cards(model.game, hand)),
        )
        for seat in sorted(seen.hand_sizes, key=lambda seat: seat != seen.seat)
    )


def own_collection(model: ExplorerState) -> Html:
    """A button to all the collections, with the reader's cards on it."""
    html, seen = model.html, model.sight
    cards = () if seen.seat is None else model.ui.board.collection(seen.position, seen.seat)
    title = say("Collections")
    return html.button(
        html.cards(model.game, cards) or title, "page", "collections", ".bx-own", aria_label=title
    )


def _name(model: ExplorerState, seat: Seat) -> Html:
    html = model.html
    name = html.text(model.game.seat_name(seat))
    shared, rest = parted(name, (html.text(model.game.seat_name(other)) for other in model.sight.hand_sizes))
    return html.tag("b", bool(shared) and html.tag("span", shared), html.tag("span", rest), title=name)


def _place(model: ExplorerState, seat: Seat, *, cards: bool) -> Html:
    html, session, board, seen = model.html, model.session, model.ui.board, model.sight
    position, count = seen.position, seen.hand_sizes[seat]

    def sign(kind: str, shown: object, words: object) -> Html:
        return html.tag(f"span.{kind}", shown, role="img", aria_label=words, title=words)

    wins = sum(seat in result.winners for result in session.results) if session.series is not None else 0
    signs, words = board.score(position, seat)
    figures = (
        bool(board.tint(position, seat).sign) and seat_dot(model, seat),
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
        bool(collection)
        and html.tag("div.bx-captured", html.tag("span.bx-help", words), html.cards(model.game, collection)),
    )
    return html.tag(
        "li",
        html.tag("div.bx-who", _name(model, seat), bot),
        html.tag("div.bx-figures", figures),
        laid_out,
        aria_current=seat == position.turn,
        data_seat=seat,
    )
