"""An example under other rules: as it is, with other cards, judged again, or found anew."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import islice

from booty.analysis.finding import Condition, Search, search, search_difference
from booty.analysis.found import Found
from booty.content.book import book_of
from booty.content.checks import holds_under, spelled_effects, spelled_outcome, spelled_verdict
from booty.content.example import Example, Reading
from booty.content.swaps import Swap, swaps
from booty.core.errors import if_possible
from booty.core.i18n import Phrase, say, sentences
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.verdict import Verdict, told_effects

# A search stops after so many positions, and not after a time, so that every build finds the same.
_POSITIONS = 400


def carried(example: Example, rules: GameRules) -> Example | None:
    example = _without_deck(example, rules)
    if example.seed is not None:
        return _dealt_again(example, rules)
    if kept := _kept([example], rules):
        return kept[0]
    if alike := _judged_again([example], rules, partial(_is_alike, example)):
        return alike[0]
    # Failing that, the same verdict will do, with the effects that are its own rule's.
    kinds, ending = rules.game.effect_kinds, example.effects.split()[-1:] if example.outcome else []
    wanted = frozenset(each for each in _kinds(example) if each in ending or kinds[each].rule == example.rule)
    where = _giving(example.verdict, wanted, _winners(example.outcome))
    near = _judged_again([example], rules, lambda new: _meets(where, new, rules))
    other = near[0] if near else _found(example.rule, _head(example), rules, where)
    other = other or _found(example.rule, _head(example), rules, _giving(example.verdict, wanted, None))
    return other._replace(is_replacement=True) if other else None


def carried_contrast(readings: tuple[Reading, ...], rules: GameRules) -> tuple[Reading, ...]:
    values, originals = zip(*readings, strict=True)
    pair = [_without_deck(example, rules) for example in originals]
    if "null" in values and pair != list(originals):  # It shows another deck than the edition's.
        return ()
    new: Sequence[Example] | None
    if any(example.seed is not None for example in pair):
        new = [each for each in (carried(example, rules) for example in pair) if each]
    else:
        new = _kept(pair, rules) or _judged_again(pair, rules, _differ) or _found_pair(pair, rules)
    return tuple(map(Reading, values, new)) if new and len(new) == len(values) else ()


def for_every_rule(examples: dict[str, Example], rules: GameRules) -> dict[str, Example]:
    """Adds an example for each rule that has none, and puts first one that each house rule decides."""
    complete = {}
    for rule in rules.rulebook():
        own = {name: each for name, each in examples.items() if each.rule == rule}
        own = {
            name: each
            for n, (name, each) in enumerate(own.items())
            if not (each.is_replacement and _board(each) in map(_board, list(own.values())[:n]))
        }
        wordings = [str(line.phrase) for line in rules.house_rules() if line.rule == rule]
        involves, decides = partial(_involves, rule), partial(_quotes, wordings)
        wanted: list[Condition] = [] if own else [involves]
        order = sorted(
            own, key=lambda name: (not _meets(decides, own[name], rules), own[name].is_replacement)
        )
        if wordings and not any(each.seed or _meets(decides, each, rules) for each in own.values()):
            wanted[:0] = [partial(_both, involves, decides), decides]
        if new := next(filter(None, (_found(rule, rules.game.name, rules, where) for where in wanted)), None):
            complete[rule.replace(".", "-") + "-found"] = new
        complete |= {name: own[name] for name in order}
    return complete


def position_of(state: GameState, head: str) -> str:
    """A state's line, with the options in `head` in place of its own."""
    return f"{head};{str(state).partition(';')[2]}"


def first_found(steps: Search) -> Found | None:
    return next(filter(None, islice(steps, _POSITIONS)), None)


def _head(example: Example) -> str:
    return example.position.partition(";")[0]


def _under(head: str, rules: GameRules) -> GameRules:
    return rules.with_options(head.partition(" ")[2])


def _board(example: Example) -> object:
    return example.position, example.show


def _kinds(example: Example) -> set[str]:
    return {re.split("[@*]", effect)[0] for effect in example.effects.split()}


def _without_deck(example: Example, rules: GameRules) -> Example:
    """An edition with a deck of its own shows no other."""
    if rules.deck() == rules.game.rules().deck():
        return example
    return example._replace(position=re.sub(" cards=[^ ;]+", "", example.position))


def _swapped(
    examples: Sequence[Example], rules: GameRules, told: Sequence[Phrase] = ()
) -> Iterator[list[Example]]:
    def changed(swap: Swap, example: Example) -> Example:
        return example._replace(
            position=swap.of(example.position),
            moves=[swap.of(move) for move in example.moves],
            show=example.show and swap.of(example.show),
            legal=example.legal and swap.of(example.legal),
            then=swap.of(example.then),
        )

    notation = " ".join(f"{each.show} {each.position}" for each in examples)
    return ([changed(swap, example) for example in examples] for swap in swaps(notation, rules, told))


def _kept(examples: Sequence[Example], rules: GameRules) -> list[Example] | None:
    """With their own captions, and other cards only where those say nothing of them."""
    tries = _swapped(examples, rules, [example.title for example in examples])
    return next((new for new in tries if all(holds_under(each, rules) for each in new)), None)


def _judged_again(
    examples: Sequence[Example], rules: GameRules, will_do: Callable[..., object]
) -> list[Example] | None:
    for swapped in _swapped(examples, rules):
        with if_possible():
            new = [_judged(each, rules) for each in swapped]
            if will_do(*new):
                return new
    return None


def _is_alike(old: Example, new: Example) -> bool:
    return len({(each.verdict, *sorted(each.effects.split()), each.outcome) for each in (old, new)}) == 1


def _differ(one: Example, other: Example) -> bool:
    return not _is_alike(one, other)


def _judged(example: Example, rules: GameRules) -> Example:
    """The same board, with what the engine says of it as its claims and its caption."""
    state = example.state(rules)
    verdict = state.explain(example.show or "")
    if verdict and verdict.move not in (listed := [*state.legal_moves()]):
        # On an empty table any cell will do, but only one is listed.
        verdict = state.explain(next(move for move in listed if move.card == verdict.move.card))
    after = state.play(verdict.move) if verdict else state
    # In a smallest position nearly any card is the last, so the end is told only where it is the point.
    steps = [each for each in told_effects(verdict) if each.kind != "over" or each.rule == example.rule]
    result = after.explain_result() if verdict and after.outcome else ()
    steps += result if example.rule in ("", *(step.rule for step in result)) else ()
    opening = [state.game.move_sentence(state, verdict.move)] if verdict else []
    is_telling = not steps or verdict.rule == example.rule
    title = sentences(*opening, *[verdict.phrase] * is_telling, *(step.phrase for step in steps))
    claims = spelled_verdict(verdict), spelled_effects(verdict), "", spelled_outcome(after)
    return Example(example.rule, title, example.position, str(verdict.move), *claims, example.moves)


def _dealt_again(example: Example, rules: GameRules) -> Example | None:
    game = rules.game
    usual = example.state(game.rules)
    with if_possible():
        dealt = game.deal(_under(_head(example), rules), len(usual.seats), example.seed, usual.turn)
        new = example._replace(position=position_of(dealt, _head(example)))
        if _counts(dealt) == _counts(usual) and not rules.changes_to(f"{game.name}.deal"):
            return new
        sizes = len(dealt.seats), len(dealt.hand(dealt.mover))
        return new._replace(
            title=say("A deal for {players} players, {count} to each.", players=sizes[0], count=sizes[1])
        )
    return None


def _counts(dealt: GameState) -> object:
    """All that the caption of a deal may tell."""
    suit, deck, rules = book_of(dealt.game).suit, dealt.rules.deck(), dealt.rules
    dealing = [getattr(rules, name) for name, each in rules.declared().items() if each.rule.endswith(".deal")]
    return [*map(len, dealt.hands)], len(deck), [*map(suit, deck)].count("J"), dealing


def _winners(outcome: str | None) -> int | None:
    """How many there are, in an outcome as an example states it."""
    return len(outcome.partition(":")[0].replace("nobody", "").split()) if outcome else None


@cache
def _giving(stated: str | None, kinds: frozenset[str], winners: int | None) -> Condition:
    def holds(state: GameState, verdict: Verdict) -> bool:
        if spelled_verdict(verdict) != stated or not kinds <= {each.kind for each in verdict.effects}:
            return False
        return not (verdict and kinds) or winners in (
            None,
            _winners(spelled_outcome(state.after(verdict.move))),
        )

    return holds


def _involves(rule: str, _: GameState, verdict: Verdict) -> bool:
    return rule in (verdict.rule, *(effect.rule for effect in verdict.effects))


def _quotes(wordings: list[str], state: GameState, verdict: Verdict) -> bool:
    is_last = any(effect.kind == "over" for effect in verdict.effects)
    result = state.play(verdict.move).explain_result() if is_last else ()
    told = " ".join([verdict.text(), *(step.reason for step in result)])
    return any(wording in told for wording in wordings)


def _both(one: Condition, other: Condition, state: GameState, verdict: Verdict) -> object:
    return one(state, verdict) and other(state, verdict)


def _meets(where: Condition, example: Example, rules: GameRules) -> object:
    state = example.state(rules)
    return example.show and where(state, state.explain(example.show))


@lru_cache
def _found(rule: str, head: str, rules: GameRules, where: Condition) -> Example | None:
    with if_possible():
        if found := first_found(search(_under(head, rules), where, None, 0)):
            return _example_of(found, rule, head, rules)
    return None


def _found_pair(pair: Sequence[Example], rules: GameRules) -> list[Example] | None:
    with if_possible():
        one, other = (_under(_head(example), rules) for example in pair)
        if found := first_found(search_difference(one, other)):
            return [_example_of(found, example.rule, _head(example), rules) for example in pair]
    return None


def _example_of(found: Found, rule: str, head: str, rules: GameRules) -> Example:
    *moves, move = found.to_json()["moves"]
    return _judged(Example(rule, Phrase(""), position_of(found.state.start, head), move, moves=moves), rules)
