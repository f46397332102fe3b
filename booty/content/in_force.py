"""What the book says of the rules in force, and which of its usual sentences they make false."""

from booty.content.book import Block, Point, block, book_of
from booty.core.i18n import listed, say
from booty.core.kinds import Kind, Line, whose
from booty.core.rulebook import GameRules, Statement


def overturned(rules: GameRules) -> set[str]:
    """The rules that the usual prose no longer tells truly."""
    followed = book_of(rules.game).followed
    by_options = {rules.declared()[name].rule for name in rules.chosen() if name not in followed}
    return by_options | {rule for rule in rules.rulebook() if rules.changes_to(rule)}


def restated(rules: GameRules) -> set[str]:
    """The rules whose usual wording is no longer true."""
    book = book_of(rules.game)
    usual, now = (
        {(line.rule, line.phrase) for _, lines in book.reference(each) for line in lines}
        for each in (rules.game.rules(), rules)
    )
    return {
        *(rule for rule, _ in usual ^ now),
        *(rule for name in rules.chosen() for rule in book.followed.get(name, ())),
        *(line.rule for line in rules.house_rules()),
        *(rule.id for rule in rules.rulebook().values() if rule.changes),
    }


def _labelled(rules: GameRules, difference: Line) -> Kind:
    """A choice that the book itself offers is no house rule: it is the designer's, or reads a ruling."""
    options = (rules.declared()[name] for name in rules.chosen())
    offered = {option.rule for option in options if option.choices}
    if difference in rules.house_rules() or difference.rule not in offered:
        return whose(difference.rule, "house")
    is_ruling = any(each.kind == "ruling" for each in rules.rulebook()[difference.rule].wording)
    return whose(difference.rule, "ruling" if is_ruling else "designer")


def wording(rules: GameRules, rule_id: str) -> list[Statement]:
    """A rule as it is played. Where an option has outdated its wording, the quick reference tells it."""
    rule = rules.rulebook()[rule_id]
    chosen = [
        Statement(_labelled(rules, line), line.phrase)
        for line in rules.differences()
        if line.rule == rule_id and line.phrase not in rule.changes
    ]
    if rule.changes or rule_id not in restated(rules):
        return [*chosen, *rule.wording]
    points = (line for _, lines in reference_lines(rules) for line in lines if line.rule == rule_id)
    return [Statement(point.kind, point.phrase) for point in points] or chosen


def reference_lines(rules: GameRules) -> list[Block]:
    """The game's own summary. A rule that a subclass has changed is told once, in the subclass's words."""
    blocks, told = [], set[str]()
    for title, lines in book_of(rules.game).reference(rules):
        kept = []
        for line in lines:
            rule = rules.rulebook()[line.rule]
            if not rule.changes:
                kept.append(line)
            elif rule.id not in told:
                told.add(rule.id)
                kept += [
                    Point(rule.id, listed([rule.title, each.phrase], ": "), each.kind)
                    for each in rule.wording
                ]
        blocks.append(Block(title, tuple(kept)))
    return blocks


def quick_reference(rules: GameRules) -> list[Block]:
    """The summary, after those of the rules in force that it has no line for."""
    blocks = reference_lines(rules)
    told = restated(rules) & {line.rule for _, lines in blocks for line in lines}
    untold = ((*line, _labelled(rules, line)) for line in rules.differences() if line.rule not in told)
    return [each for each in (block(say("In this game"), *untold), *blocks) if each.lines]
