"""Holds all that a game's book states against the engine."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from booty.analysis.puzzles import Puzzle
from booty.analysis.solver import MOST_NODES, Solver
from booty.content.annotated import AnnotatedGame
from booty.content.book import Book, Table, book_of
from booty.content.example import Example, Reading
from booty.content.lesson import Lesson
from booty.core.errors import BadInput, if_possible
from booty.core.game import Game, Variant
from booty.core.input.parsing import spelled_value
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.types import JsonObject
from booty.core.verdict import Effect, Verdict
from booty.games import all_games, parse

# What is checked, what the book states, and what the engine says.
Claim = tuple[str, object, object]


def faults() -> list[str]:
    """Every place where the book and the engine disagree."""
    found: list[str] = []
    for game in all_games():
        found += _id_faults(game, book_of(game))
        for place, claims in _subjects(game, book_of(game)):
            try:
                found += [
                    f"{place}: {what}: the book states {stated!r}, the engine gives {actual!r}"
                    for what, stated, actual in claims()
                    if stated != actual
                ]
            except BadInput as error:
                found.append(f"{place}: {error}")
    return found


def _id_faults(game: Game, book: Book) -> Iterator[str]:
    rules = game.rules.rulebook()
    cited = [(f"example {name}", example.rule) for name, example in book.examples.items()]
    cited += [("the search words", rule) for rule in book.keywords]
    cited += [(name, task.rule) for name, task in book.tasks.items()]
    cited += [("a table", table.rule) for table in book.tables]
    cited += [
        ("the quick reference", line.rule) for block in book.reference(game.rules()) for line in block.lines
    ]
    yield from (f"{place}: there is no rule {rule}" for place, rule in cited if rule not in rules)
    shown = {example.rule for example in book.examples.values()}
    yield from (f"rule {rule} has no example" for rule in rules if rule not in shown)
    yield from (f"rule {rule} has no search words" for rule in rules if rule not in book.keywords)
    for option in game.rules.declared():
        if option not in book.contrasts:
            yield f"option {option} of {game.name} has no position that shows it both ways"


def _subjects(game: Game, book: Book) -> Iterator[tuple[str, Callable[[], Iterable[Claim]]]]:
    yield from ((f"example {name}", partial(_example, each)) for name, each in book.examples.items())
    yield from ((f"option {name}", partial(_contrast, name, each)) for name, each in book.contrasts.items())
    yield from ((f"lesson {name}", partial(_lesson, each)) for name, each in book.lessons.items())
    yield from ((f"puzzle {name}", partial(_puzzle, each)) for name, each in book.puzzles.items())
    yield from ((f"a table under {each.rule}", partial(_table, each, game.rules())) for each in book.tables)
    yield f"the annotated game of {book.annotated.game}", partial(_annotated, book.annotated)


def holds_under(told: Example | AnnotatedGame, rules: GameRules) -> bool:
    """Whether all that an example or a game states is still so under a variant."""
    with if_possible():
        claims = _example(told, rules) if isinstance(told, Example) else _annotated(told, rules)
        return all(stated == actual for _, stated, actual in claims)
    return False


def _example(example: Example, rules: Variant = None) -> Iterator[Claim]:
    state = example.state(rules)
    legal = sorted(map(str, state.legal_moves()))
    yield "it states a verdict or a deal", True, example.verdict is not None or example.seed is not None
    if example.seed is not None:
        yield "the deal", state, state.game.deal(state.rules, len(state.seats), example.seed, state.turn)
    if example.legal is not None:
        yield "the legal moves", sorted(example.legal.split(", ")), legal
    if example.show:
        verdict = state.explain(example.show)
        yield "the verdict", example.verdict, spelled_verdict(verdict)
        yield "listed as legal", not example.is_counter_example, str(verdict.move) in legal
        yield "the effects", example.effects, spelled_effects(verdict)
        if verdict.legal:
            state = state.play(example.show)
    yield from _clauses(state, example.then)
    yield "the outcome", example.outcome, spelled_outcome(state)


def _clauses(state: GameState, text: str) -> Iterator[Claim]:
    """Writes each clause into the position. If the clause holds, that changes nothing."""
    head, *clauses = str(state).split("; ")
    for clause in filter(None, text.split("; ")):
        others = [other for other in clauses if other.split()[0] != clause.split()[0]]
        stated = [clause] if " " in clause else []
        yield f"afterwards, {clause}", parse("; ".join([head, *others, *stated]), rules=state.rules), state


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


def _annotated(game: AnnotatedGame, rules: GameRules | None = None) -> Iterator[Claim]:
    state = game.start(rules)
    for number, move in enumerate(game.moves.split(", "), 1):
        if note := game.notes.get(number):
            effects = spelled_effects(state.explain(move))
            yield f"move {number}", (note.move, note.effects), (move, effects)
        state = state.play(move)
    yield "the outcome", game.outcome, spelled_outcome(state)


def _puzzle(puzzle: Puzzle) -> Iterator[Claim]:
    state = parse(puzzle.position)
    yield "the number of winning moves", 1, len(Solver(state, state.mover, MOST_NODES).winning_moves(state))


def _table(table: Table, rules: GameRules) -> Iterator[Claim]:
    stated, actual = (
        [" ".join(map(str, row)) for row in rows] for rows in (table.rows, table.worked_out(rules))
    )
    yield "the rows", stated, actual


def spelled_verdict(verdict: Verdict) -> str:
    return f"{'legal' if verdict.legal else 'illegal'} {verdict.rule}"


def spelled_effects(verdict: Verdict) -> str:
    return " ".join(map(_spelled_effect, verdict.effects))


def _spelled_effect(effect: Effect) -> str:
    place = f"@{effect.place}" if effect.place else ""
    return effect.kind + place + (f"*{effect.amount}" if effect.amount else "")


def spelled_outcome(state: GameState) -> str | None:
    if state.outcome is None:
        return None
    outcome: JsonObject = state.outcome.to_json()
    winners = " ".join(map(str, outcome["winners"])) or "nobody"
    return f"{winners}: {outcome.get('by') or ' '.join(map(str, outcome['scores']))}"
