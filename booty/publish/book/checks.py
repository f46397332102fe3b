"""Holds all that the book states against the engine. Needs no Sphinx: `faults()` is the whole check."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from booty.core.errors import BadInput
from booty.core.game import GameState
from booty.core.parsing import spelled_value
from booty.core.rulebook import RULES
from booty.core.verdict import Effect
from booty.explorer.examples import EXAMPLES, Example
from booty.explorer.lessons import COURSE, Lesson
from booty.games import GAMES, parse
from booty.publish.book.annotated import ANNOTATED, AnnotatedGame
from booty.publish.book.contrasts import CONTRASTS, Reading
from booty.publish.book.keywords import KEYWORDS
from booty.publish.book.reference import reference
from booty.publish.book.sheets import SHEETS, Sheet
from booty.ring.series import standings

# What is checked, what the book states, and what the engine says.
Claim = tuple[str, object, object]


def faults() -> list[str]:
    """Every place where the book and the engine disagree."""
    found = list(_id_faults())
    for place, claims in _subjects():
        try:
            found += [
                f"{place}: {what}: the book states {stated!r}, the engine gives {actual!r}"
                for what, stated, actual in claims()
                if stated != actual
            ]
        except BadInput as error:
            found.append(f"{place}: {error}")
    return found


def _id_faults() -> Iterator[str]:
    cited = [(f"example {name}", example.rule) for name, example in EXAMPLES.items()]
    cited += [("the search words", rule) for rule in KEYWORDS]
    cited += [("the score sheets", rule) for rule in SHEETS]
    for game in GAMES:
        cited += [("the quick reference", line.rule) for block in reference(game) for line in block.lines]
    yield from (f"{place}: there is no rule {rule}" for place, rule in cited if rule not in RULES)
    shown = {example.rule for example in EXAMPLES.values()}
    yield from (f"rule {rule} has no example" for rule in RULES if rule not in shown)
    yield from (f"rule {rule} has no search words" for rule in RULES if rule not in KEYWORDS)
    for game_name, each in GAMES.items():
        for option in each.rules.declared():
            if option not in CONTRASTS:
                yield f"option {option} of {game_name} has no position that shows it both ways"


def _subjects() -> Iterator[tuple[str, Callable[[], Iterator[Claim]]]]:
    for name, example in EXAMPLES.items():
        yield f"example {name}", partial(_example, example)
    for option, readings in CONTRASTS.items():
        yield f"option {option}", partial(_contrast, option, readings)
    for name, lesson in COURSE.items():
        yield f"lesson {name}", partial(_lesson, lesson)
    for name, game in ANNOTATED.items():
        yield f"the annotated game of {name}", partial(_annotated, game)
    for rule, sheets in SHEETS.items():
        for sheet in sheets:
            yield f"a score sheet under {rule}", partial(_sheet, sheet)


def _example(example: Example) -> Iterator[Claim]:
    state = example.state()
    legal = sorted(map(str, state.legal_moves()))
    yield "it states a verdict or a deal", True, example.verdict is not None or example.seed is not None
    if example.seed is not None:
        table = {"starter": state.turn} if state.game.name == "ring" else {"players": len(state.seats)}
        yield "the deal", state, state.game.deal(state.rules, seed=example.seed, **table)
    if example.legal is not None:
        yield "the legal moves", sorted(example.legal.split(", ")), legal
    if example.show:
        verdict = state.explain(example.show)
        yield "the verdict", example.verdict, f"{'legal' if verdict.legal else 'illegal'} {verdict.rule}"
        yield "listed as legal", not example.is_counter_example, str(verdict.move) in legal
        yield "the effects", example.effects, " ".join(map(_spelled_effect, verdict.effects))
        if verdict.legal:
            state = state.play(example.show)
    yield from _clauses(state, example.then)
    yield "the outcome", example.outcome, _spelled_outcome(state)


def _clauses(state: GameState, text: str) -> Iterator[Claim]:
    """Writes each clause into the position. If the clause holds, that changes nothing."""
    head, *clauses = str(state).split("; ")
    for clause in filter(None, text.split("; ")):
        others = [other for other in clauses if other.split()[0] != clause.split()[0]]
        stated = [clause] if " " in clause else []
        yield f"afterwards, {clause}", parse("; ".join([head, *others, *stated])), state


def _contrast(option: str, readings: tuple[Reading, ...]) -> Iterator[Claim]:
    results = set()
    for value, example in readings:
        state = example.state()
        yield "the value", value, spelled_value(state.rules.to_json()[option])
        yield from ((f"with {value}, {what}", stated, actual) for what, stated, actual in _example(example))
        hands = tuple(map(state.hand, state.seats))
        results.add((example.verdict, example.effects, example.outcome) if example.show else hands)
    yield "the number of different results", len(readings), len(results)


def _lesson(lesson: Lesson) -> Iterator[Claim]:
    state = parse(lesson.position)
    solving = [str(move) for move in state.legal_moves() if lesson.judge(state, move).status == "done"]
    yield "the solutions", sorted(lesson.solutions), sorted(solving)


def _annotated(game: AnnotatedGame) -> Iterator[Claim]:
    state = game.start()
    for number, move in enumerate(game.moves.split(", "), 1):
        if note := game.notes.get(number):
            effects = " ".join(map(_spelled_effect, state.explain(move).effects))
            yield f"move {number}", (note.move, note.effects), (move, effects)
        state = state.play(move)
    yield "the outcome", game.outcome, _spelled_outcome(state)


def _sheet(sheet: Sheet) -> Iterator[Claim]:
    yield "the standings", sheet.standings, standings(sheet.results)


def _spelled_effect(effect: Effect) -> str:
    place = f"@{effect.place}" if effect.place else ""
    return effect.kind + place + (f"*{effect.amount}" if effect.amount else "")


def _spelled_outcome(state: GameState) -> str | None:
    if state.outcome is None:
        return None
    outcome: dict[str, Any] = state.outcome.to_json()
    winners = " ".join(map(str, outcome["winners"])) or "nobody"
    return f"{winners}: {outcome.get('by') or ' '.join(map(str, outcome['scores']))}"
