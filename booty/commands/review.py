"""`booty review`, and `booty.review`"""

import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from pathlib import Path

from booty.analysis.review import Finding
from booty.analysis.sheet import temporary_file_beside
from booty.commands.page import write_page
from booty.commands.terminal import show
from booty.commands.workers import Run, add_workers_flag
from booty.core.errors import BadInput, refusal
from booty.core.i18n import LANGUAGES, read_language, say
from booty.core.input import limits
from booty.core.input.parsing import check_count, native
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import Seat
from booty.explorer.play.seating import seat_called
from booty.explorer.play.session import Session
from booty.explorer.review.page import ReviewOfRecord, summary_html, summary_text
from booty.explorer.shelf.import_export import shelf_in
from booty.explorer.shelf.storage import Shelf
from booty.explorer.shelf.stored_items import stored_item
from booty.explorer.view.markup import Html, HtmlBuilder
from booty.formats.flags import add_edition_flag, folder_in
from booty.formats.record import Record, as_record, read_with_warnings
from booty.formats.rules_file import class_in, read_rules_file
from booty.games import under_any


def review(
    game: GameState | Record | str | os.PathLike[str],
    *,
    seat: Seat | None = None,
    seed: int = 0,
    language: str = "en",
    workers: int | None = None,
) -> ReviewOfRecord:
    """Reviews a played state, a `Record` or a record's path. With `seat`, only its moves are judged.

    `turning_points` are the five costliest of the `mistakes`, each with a `number`, `seat`, `move`, `better`
    move and `loss` from 0 to 1. `prospects` go by the moves played. `forced_wins` are those that the solver
    proves with all cards open, each with a `number`, `seat`, `winning` move and `was_missed`.
    """
    record = Record(game, {}, {}) if isinstance(game, GameState) else as_record(game)
    if not record:
        raise refusal("A review needs a played state, a Record, or the path of a record.")
    seats = {str(each): each for each in record.state.seats}
    judged = record.state.seats if seat is None else [seats[seat_called(native(seat), record.state.seats)]]
    made = ReviewOfRecord(record, judged, check_count("seed", seed, 0, 2**53), read_language(language))
    _fill_in([made], workers, signal.SIGINT)
    return made


def _work(reviews: Sequence[ReviewOfRecord], place: tuple[int, int]) -> tuple[tuple[int, int], Finding]:
    review = reviews[place[0]]
    return place, review.work(review.jobs[place[1]])


def _fill_in(reviews: Sequence[ReviewOfRecord], workers: int | None, *signals: int) -> Run:
    places = [(game, job) for game, review in enumerate(reviews) for job in range(len(review.jobs))]

    def start(executor: Executor | None) -> Generator[tuple[tuple[int, int], Finding], None, None]:
        yield from (executor.map if executor else map)(partial(_work, reviews), places)

    run = Run(len(places), *signals, unit="step")
    with run.results(start, workers) as findings:
        for (game, job), finding in findings:
            reviews[game].add(reviews[game].jobs[job], finding)
    return run


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a game record, or an export of Your games")
    parser.add_argument("--html", metavar="FILE", help="also write the reviews as one page, with charts")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, default="en", help="(default: en)")
    parser.add_argument(
        "--rules",
        action="append",
        default=[],
        metavar="FILE.py:CLASS",
        help="a variant that a game was played under",
    )
    add_edition_flag(parser)
    add_workers_flag(parser)
    parser.set_defaults(option=[])


def _games_in(file: str, variants: list[GameRules]) -> Iterator[tuple[str, Record | BadInput]]:
    """Each game's title with its record, or with the reason why it cannot be read."""
    try:
        with open(file, "rb") as source:
            content = source.read(limits.SHELF_BYTES + 1)
        if (text := shelf_in(content)) is None:
            yield file, under_any(variants, partial(read_with_warnings, content))[0]
            return
        entries = [entry for entry in Shelf().take_in(text) if entry.kind == Session.kind or entry.fault]
    except (BadInput, OSError) as error:
        yield file, error if isinstance(error, BadInput) else refusal(error.strerror or str(error))
        return
    if not entries:
        yield file, refusal("It holds no game.")
    for number, entry in enumerate(reversed(entries), 1):
        title = f"{file}: {entry.title or number}"
        try:
            session = stored_item(entry, variants)
        except BadInput as error:
            yield title, error
            continue
        assert isinstance(session, Session)
        for match, tree in enumerate([*session.earlier, session.tree], 1):
            yield f"{title}/{match}" if session.earlier else title, session.to_record(tree.line()[-1])


def run(arguments: Namespace) -> int:
    files = *map(read_rules_file, arguments.rules), *folder_in(arguments).files
    variants, language = [class_in(file)() for file in files], arguments.language
    if arguments.html is not None:
        # Refuses a bad path before the work.
        temporary_file_beside(Path(arguments.html), "the page").close()
    titles, reviews, status = [], [], 0
    for title, game in (
        each for file in dict.fromkeys(arguments.files) for each in _games_in(file, variants)
    ):
        if isinstance(game, BadInput):
            show(f"booty review: {title}: {game.phrase.text(language)}", sys.stderr)
            status = 2
        else:
            titles.append(title)
            reviews.append(ReviewOfRecord(game, game.state.seats, 0, language))
    if not reviews:
        return status
    run = _fill_in(reviews, arguments.workers, signal.SIGINT, signal.SIGTERM)
    # A review that was cut short would seem to have found no mistake.
    whole = [
        (title, each) for title, each in zip(titles, reviews, strict=True) if each.done == len(each.jobs)
    ]
    several = [each for _, each in whole] if len(whole) > 1 else []
    if whole and arguments.html and not run.spares(arguments.html):
        html = HtmlBuilder(language)
        games = ((html.tag("h2", title), Html(each._repr_html_())) for title, each in whole)
        page = html.join(summary_html(several) if several else None, games)
        write_page(Path(arguments.html), html.text(say("Review")), page, language)
    for title, each in whole:
        show(f"{title}\n{each!r}\n")
    if several:
        show(summary_text(several))
    return run.status or status
