"""Game records: plain text that a person can type.

>>> record = read_record('''
...     booty record 1
...     game: battle
...     name 0: Győző
...     start: hands BGR / PYG; turn 0
...     1. BGR@0,0  # Anywhere will do.
... ''')
>>> record.state.turn, record.names, record.comments
(1, {0: 'Győző'}, {1: 'Anywhere will do.'})
"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple, cast

from booty.core.errors import BadInput, IllegalMove
from booty.core.game import Variant
from booty.core.i18n import Phrase, say, sentences
from booty.core.input import limits, notation
from booty.core.input.parsing import (
    invalid,
    on_line,
    pick,
    plain,
    quoted,
    tidy,
    typed_value,
    whole_number,
    within_line_limit,
)
from booty.core.options import option_words
from booty.core.rulebook import RULES_VERSION
from booty.core.state import GameState
from booty.core.types import Seat
from booty.formats import checksum
from booty.formats.text import NOT_UNICODE, lines_of_file
from booty.games import NAMES, game_called

if TYPE_CHECKING:
    from booty.formats.edition import Edition

RECORD_VERSION = 1
_KEYS = ("game", "rules", "options", "name", "bot", "start", "check", "result")
_NO_RESULT = "none yet"
# Above the first line these are the record's own, while "Game: Friday's final" is a title.
_NO_TITLE = re.compile(
    r"options? ?:.*=.*|rules ?: ?[0-9]{1,2}|(name|bot) [0-9senw] ?:.*|start ?:.*; ?turn .*"
)
# Control characters but the tab, and halves of characters.
_NOT_TEXT = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\ud800-\udfff]")


class Record(NamedTuple):
    """A game, by its last `state`. `names` and `bots` go by seat, and `comments` by the moves played."""

    state: GameState
    names: dict[Seat, str]
    comments: dict[int, str]
    bots: Mapping[Seat, str] = {}


class _Line(NamedTuple):
    number: int
    text: str


class _Parts(NamedTuple):
    """A record's lines, sorted by what they are."""

    # By key, where that of a name or a bot ends in its seat.
    fields: dict[str, _Line]
    moves: list[_Line]
    comments: dict[int, str]


def write_record(record: Record) -> str:
    """The record as text, with every option spelled out. It refuses what would not come back unchanged."""
    start, history = record.state.start, record.state.since_start
    comments = {
        whole_number(played, 0, len(history)): f"# {_enclosed(checked_comment(comment))}"
        for played, comment in record.comments.items()
        if comment
    }
    lines = [
        f"booty record {RECORD_VERSION}",
        f"game: {start.game.name}",
        f"rules: {RULES_VERSION}",
        f"options: {start.rules.spelled()}",
        *_seat_lines(start, "name", record.names),
        *_seat_lines(start, "bot", record.bots),
        f"start: {notation.write_clauses(start.to_json(), start.game.clauses)}",
        comments.get(0, ""),
        *(f"{n}. {turn.move}  {comments.get(n, '')}".rstrip() for n, turn in enumerate(history, 1)),
        f"check: {checksum.of_moves(record.state)} {checksum.of_positions([record.state])}",
        f"result: {_spelled_result(record.state)}",
    ]
    return "".join(f"{line}\n" for line in lines if line)


def _seat_lines(state: GameState, key: str, given: Mapping[Seat, str]) -> list[str]:
    names = {_read_seat(state, str(seat)): checked_name(name) for seat, name in given.items() if name}
    return [f"{key} {seat}: {_enclosed(names[seat])}" for seat in state.seats if seat in names]


def _by_seat(state: GameState, word: str, fields: dict[str, _Line]) -> dict[Seat, str]:
    names = {}
    for key, (number, text) in fields.items():
        if key.startswith(word):
            with on_line(number):
                names[_read_seat(state, key.removeprefix(word).strip())] = checked_name(_opened(text))
    return {seat: names[seat] for seat in state.seats if names.get(seat)}


def read_record(content: str | bytes, *, rules: Variant = None) -> Record:
    """The whole game, or `BadInput` with the line and the cause. For a broken rule that is `IllegalMove`.

    A record of a variant opens only if `rules` is that subclass, or an instance of it.
    """
    record, warnings = read_with_warnings(content, rules)
    if NOT_UNICODE in warnings:
        print(NOT_UNICODE, file=sys.stderr)
    return record


def as_record(given: object) -> Record | None:
    """A record as it is, or the one at a path. Text counts as a path if it ends in .txt or names a file."""
    is_path = (
        isinstance(given, str) and given not in NAMES and (given.endswith(".txt") or os.path.isfile(given))
    )
    if isinstance(given, os.PathLike) or is_path:
        with open(cast(str, given), "rb") as file:
            return read_record(file.read(limits.FILE_BYTES + 1))
    return given if isinstance(given, Record) else None


def read_with_warnings(
    content: str | bytes, rules: Variant = None, edition: Edition | None = None
) -> tuple[Record, list[Phrase]]:
    """A record, and what its reader should be told. An edition comes before the record's own rules."""
    lines, encoding_note = lines_of_file(content)
    fields, moves, comments = _sorted_lines(lines)
    state, overruled = _read_start(fields, rules, edition)
    names, bots = _by_seat(state, "name", fields), _by_seat(state, "bot", fields)
    for played, (number, text) in enumerate(moves):
        with on_line(number):
            verdict = state.explain(_without_number(text, played + 1))
        if not verdict.legal:
            raise IllegalMove(verdict, number)
        state = state.play(verdict.move)
    if line := fields.get("check"):
        with on_line(line.number):
            _check_position(line.text, state)
    warnings = [encoding_note] if encoding_note else []
    if overruled:
        warnings.append(say("The record was saved under other rules than those it is replayed under."))
    elif line := fields.get("result"):
        with on_line(line.number):
            _check_result(line.text, state)
    elif state.outcome is None:
        warnings.append(say('The record has no "result:" line, so its end may have been cut off.'))
    return Record(state, names, comments, bots), warnings


def _spelled_result(state: GameState) -> str:
    if state.outcome is None:
        return _NO_RESULT
    clauses = {
        key: [part] if isinstance(part, str) else part for key, part in state.outcome.to_json().items()
    }
    return "; ".join(f"{key} {' '.join(map(str, parts)) or '-'}" for key, parts in clauses.items())


def _check_position(stated: str, state: GameState) -> None:
    """The first half of a check tells if the record was edited, and then the second does not apply."""
    moves, _, position = tidy(stated).lower().partition(" ")
    if moves == checksum.of_moves(state) and position != checksum.of_positions([state]):
        advice = say("To replay it under the rules as they are now, delete this line and the result.")
        raise BadInput(sentences(checksum.RULES_CHANGED, advice))


def _check_result(stated: str, state: GameState) -> None:
    reached = _spelled_result(state)
    if re.findall(r"\w+", tidy(stated).lower()) != re.findall(r"\w+", reached.lower()):
        raise BadInput(
            say(
                'The result is given as {stated}, but the moves lead to "{reached}". Some may be missing.',
                stated=quoted(tidy(stated)),
                reached=reached,
            )
        )


def _sorted_lines(lines: list[str]) -> _Parts:
    parts, above, begun = _Parts({}, [], {}), _Parts({}, [], {}), False
    for number, line in enumerate(lines, 1):
        if not line:
            continue
        with on_line(number):
            text, mark, comment = _partition(within_line_limit(line), "#")
            if version := re.fullmatch(r"booty record ([0-9]{1,9})", tidy(text).lower()):
                if begun:
                    raise BadInput(say("A second record begins here. Keep each in a file of its own."))
                _check_version(int(version[1]), RECORD_VERSION)
                begun, line = True, mark + comment
            if begun or _NO_TITLE.fullmatch(tidy(text).lower()):
                _sort_line(parts if begun else above, number, line)
    if not begun:
        raise BadInput(say('This is not a game record: it has no line that says "booty record 1".'))
    fields = above.fields | parts.fields
    if first := above.fields.get("options"):
        # A heading may repeat some of the options, but not differ from them.
        with on_line(first.number):
            if not {*option_words(first.text.lower())} <= {*option_words(fields["options"].text.lower())}:
                raise BadInput(say('These options differ from those on the "options:" line below.'))
    return parts._replace(fields=fields)


def _partition(line: str, sign: str) -> tuple[str, str, str]:
    """Like `str.partition`, however the sign was typed. The two sides are left as they are."""
    return line.partition(next((typed for typed in line if plain(typed) == sign), sign))


def _sort_line(parts: _Parts, number: int, line: str) -> None:
    text, _, comment = _partition(line, "#")
    label, colon, value = _partition(text, ":")
    label = tidy(label).lower()
    if colon and not label.isdigit():
        word, _, seat = label.partition(" ")
        key = f"{word} {seat}" if word in ("name", "bot") else pick(label, _KEYS, say("a line of a record"))
        if key in parts.fields:
            raise BadInput(say("{name} is given twice.", name=quoted(key)))
        if word in ("name", "bot"):  # It runs to the end of the line, "#" and all.
            value, comment = _partition(line, ":")[2], ""
        parts.fields[key] = _Line(number, value)
    elif tidy(text):
        if len(parts.moves) == limits.MOVES:
            raise BadInput(say("The record has more than {limit} moves.", limit=limits.MOVES))
        parts.moves.append(_Line(number, tidy(text)))
    if comment := _opened(comment):
        played = len(parts.moves)
        parts.comments[played] = checked_comment(
            " ".join(filter(None, (parts.comments.get(played), comment)))
        )


def _check_version(version: object, known: int) -> int:
    if (number := whole_number(version, 1, limits.COORDINATE)) > known:
        newer = say(
            "Version {version} is newer than this rulebook, which reads up to version {known}.",
            version=str(version),
            known=known,
        )
        raise BadInput(newer)
    return number


def _read_start(
    fields: dict[str, _Line], variant: Variant, edition: Edition | None
) -> tuple[GameState, bool]:
    """The first state, and whether the edition has changed the rules that the record names."""
    for key in ("game", "start"):
        if key not in fields:
            raise BadInput(say('The record has no "{key}:" line.', key=key))
    line: _Line | None
    with on_line((line := fields.get("rules", _Line(0, "1"))).number):
        version = _check_version(typed_value(tidy(line.text)), RULES_VERSION)
    with on_line(fields["game"].number):
        game = game_called(tidy(fields["game"].text))
    variant, agreed = edition.parts([game.name])[game.name] if edition else (variant, "")
    rules = usual = game.own_rules(variant).as_of(version)
    if line := fields.get("options"):
        with on_line(line.number):
            rules = usual.with_options(line.text)
    named = line.text if line else ""
    with on_line(fields["start"].number):
        text = fields["start"].text
        if notation.game_named_in(text).lower() not in NAMES:
            position = notation.read_clauses(text, game.clauses)
        else:  # A whole one-line position, as copied from the explorer.
            options, position = notation.read_line(text, game.name, game.clauses)
            own = usual.with_options(options) if options.strip() else rules
            if "options" in fields and own != rules:
                raise BadInput(say('This position has other options than the "options:" line.'))
            rules, named = own, f"{named} {options}"
    played = rules.with_options(agreed)
    other_class = bool(edition and played.variant()) and "variant" not in named.lower()
    with on_line(fields["start"].number):
        return game.load(position, played), bool(named.strip()) and (played != rules or other_class)


def _read_seat(state: GameState, spelling: str) -> Seat:
    seats = {str(seat): seat for seat in state.seats}
    return seats[pick(spelling, seats, say("a seat"))]


def _without_number(text: str, expected: int) -> str:
    """A move may go without its number. A wrong one means that a line was lost or doubled."""
    numbered = re.match(r"([0-9]{1,9}) ?[.): ] ?", text)
    if numbered and int(numbered[1]) != expected:
        raise BadInput(
            say("Move {expected} should come here, not move {found}.", expected=expected, found=numbered[1])
        )
    return text[numbered.end() :] if numbered else text


def checked_name(name: object) -> str:
    return _own_words(name, limits.NAME_CHARACTERS)


def checked_comment(comment: object) -> str:
    return _own_words(comment, limits.COMMENT_CHARACTERS)


def _own_words(text: object, most: int) -> str:
    if not isinstance(text, str) or len(text) > most or _NOT_TEXT.search(text):
        raise invalid(text, say("one line of text, of at most {most} characters", most=most))
    return text


def _has_outer_spaces(text: str) -> bool:
    """Whether it begins or ends with a space, inside any pairs of quotes."""
    while len(text) > 2 and text[0] == text[-1] == '"':
        text = text[1:-1]
    return text != text.strip()


def _enclosed(text: str) -> str:
    """Spaces around a name or a comment are stray, unless quotes enclose them."""
    return f'"{text}"' if _has_outer_spaces(text) else text


def _opened(text: str) -> str:
    text = text.strip()
    return text[1:-1] if _has_outer_spaces(text) else text
