"""A comparison in words, as text and as HTML with a plot of each interval."""

from collections.abc import Iterator
from html import escape
from math import isfinite
from textwrap import fill
from typing import NamedTuple

from booty.analysis.found import NOT_FOUND, SMALLEST, Found, both_ways, difference_html
from booty.analysis.stats.comparison import FEWEST_GAMES, Comparison
from booty.analysis.stats.course import LAPSED, lapse_told
from booty.analysis.stats.intervals import Difference
from booty.analysis.tactics import Measure, tactics_for
from booty.core.i18n import Phrase, all_of, any_of, capitalised, listed, say, sentences

_BASE, _VARIANT, _DIFFERENCE = say("Base"), say("Variant"), say("Difference, with its 95% interval")
_BOTS = {
    "uniform": say("Random"),
    "greedy": say("Greedy"),
    "careful": say("Careful"),
    "search": say("Thinks ahead"),
}

# The selectors are strong, because Jupyter and Furo style tables too.
STYLE = """
.bx-report { --bx-mark: #3f7be0; container-type: inline-size; width: 100%; max-width: 46rem; margin: 1em 0;
  font-size: 15px; line-height: 1.4; overflow-wrap: break-word; }
div.bx-report p { margin: .4em 0; padding: 0; text-align: left; }
.bx-findings { margin: .8em 0; padding: .1em .8em; border-left: 3px solid var(--bx-mark); }
.bx-footnote { font-size: 13px; opacity: .8; }
div.bx-report .bx-rows { width: 100%; margin: .8em 0; border: 0; border-collapse: collapse;
  color: inherit; table-layout: fixed; font-size: 14px; font-variant-numeric: tabular-nums; }
div.bx-report .bx-rows :is(tr, th, td):nth-child(n) { padding: .3em 0 .3em .3em; border: 0; background: none;
  color: inherit; font-weight: 400; text-align: right; vertical-align: middle; }
div.bx-report table.bx-rows tr:nth-child(n) { border-bottom: 1px solid #8884; }
div.bx-report table.bx-rows th:first-child { padding-left: 0; text-align: left; }
div.bx-report table.bx-rows th[scope=col] { width: 4em; font-size: 13px; vertical-align: bottom; }
div.bx-report table.bx-rows th[scope=col]:last-child { width: 35%; text-align: center; }
div.bx-report table.bx-rows th[scope=rowgroup] { padding-top: .9em; font-size: 12px; font-weight: 700;
  letter-spacing: .06em; text-transform: uppercase; }
div.bx-report table.bx-rows .bx-clear td:nth-child(n + 3) { font-weight: 700; }
.bx-gap { display: grid; align-items: center; text-align: center; }
.bx-range { font-size: 12px; font-weight: 400; opacity: .8; }
.bx-report .bx-gap svg { width: 90%; height: 14px; margin: auto; overflow: visible; color: #888; }
.bx-report .bx-clear svg { color: var(--bx-mark); }
@container (min-width: 34rem) {
  div.bx-report table.bx-rows th[scope=col]:last-child { width: 54%; }
  .bx-gap { grid-template-columns: 4.5em 9em 1fr; gap: .5em; text-align: right; }
  .bx-range { text-align: left; }
}
"""


class _Line(NamedTuple):
    """A row of the table."""

    label: Phrase
    a: Phrase
    b: Phrase
    gap: Phrase
    range: Phrase


def report_html(comparison: Comparison, language: str = "en", *, spelled: bool = True) -> str:
    """A fragment for a page that has `STYLE`. `spelled` adds the options as programmers write them."""

    def text(phrase: Phrase) -> str:
        return escape(phrase.text(language))

    changes = comparison.changes()
    heads = "".join(f'<th scope="col">{text(head)}</th>' for head in (_BASE, _VARIANT, _DIFFERENCE))
    table = f'<table class="bx-rows"><thead><tr><td></td>{heads}</tr></thead>'
    for heading, measures in comparison.measures().items():
        table += f'<tbody><tr><th scope="rowgroup" colspan="4">{text(heading)}</th></tr>'
        for measure in measures:
            difference = comparison.difference(measure.column)
            label, a, b, gap, reach = map(text, _line(measure, difference))
            table += '<tr class="bx-clear">' if measure.column in changes else "<tr>"
            table += (
                f'<th scope="row">{label}</th><td>{a}</td><td>{b}</td><td><div class="bx-gap">'
                f'<span>{gap}</span> <span class="bx-range">{reach}</span>'
                f"{_plot(difference)}</div></td></tr>"
            )
        table += "</tbody>"
    key = say(
        "Bold marks a clear difference. In each plot the dot is the difference, the bar is its interval, and "
        "the upright line is no change. Each row has its own scale."
    )
    return "".join([
        f'<div class="bx-report" lang="{escape(language)}">',
        *(f"<p><b>{text(side)}:</b> {text(name)}</p>" for side, name in _names(comparison, spelled)),
        difference_html(comparison.example, language) if comparison.was_searched else "",
        '<div class="bx-findings">',
        *(f"<p>{text(finding)}</p>" for finding in (*_findings(comparison), *_lapses(comparison))),
        f"</div><p>{text(_players(comparison))}</p>{table}</table>",
        f'<p class="bx-footnote">{text(sentences(key, _notes(comparison)))}</p></div>',
    ])  # fmt: skip


def report_text(comparison: Comparison) -> str:
    changes = comparison.changes()
    lines = [fill(f"{side}: {name}", 79) for side, name in _names(comparison)]
    if comparison.was_searched:
        lines += ["", *_example_lines(comparison.example)]
    lines += ["", *(fill(str(each), 79) for each in (*_findings(comparison), *_lapses(comparison)))]
    lines += ["", fill(str(_players(comparison)), 79), "", f"{_BASE!s:>32}{_VARIANT!s:>9}   {_DIFFERENCE}"]
    for heading, measures in comparison.measures().items():
        lines.append(str(capitalised(heading)))
        for measure in measures:
            label, a, b, gap, reach = map(str, _line(measure, comparison.difference(measure.column)))
            mark = "*" if measure.column in changes else ""
            lines.append(f"  {label:23}{a:>7}{b:>9}{gap:>10} {mark:2}{reach}".rstrip())
    return "\n".join([*lines, "", fill(f"* marks a clear difference. {_notes(comparison)}", 79)])


def _example_lines(found: Found | None) -> Iterator[str]:
    yield fill(str(SMALLEST if found else NOT_FOUND), 79)
    if found:
        yield f"  {found.state.game.spelled(found.state.start, defaults=False)}"
        moves = [*(turn.move for turn in found.state.history), found.move]
        yield f"  {', '.join(map(str, moves))}"
        for side, (_, told) in zip((_BASE, _VARIANT), both_ways(found.states, found.move), strict=True):
            yield fill(f"{side}: {told}", 79, initial_indent="  ", subsequent_indent="    ")


def _findings(comparison: Comparison) -> Iterator[Phrase]:
    """The opening sentences: the largest clear difference under each heading, and where there is none."""

    def size(measure: Measure) -> float:
        """The least change that the interval allows, beside the values themselves."""
        gap = comparison.difference(measure.column)
        return min(abs(gap.low), abs(gap.high)) / (gap.a + gap.b)

    changes, groups = comparison.changes(), comparison.measures()
    if comparison.games < FEWEST_GAMES:
        yield say("There is no clear difference yet: that takes at least {games} games.", games=FEWEST_GAMES)
        return
    if not changes:
        yield say("There is no clear difference between these rules. More games might show a small one.")
        return
    largest = [
        max(clear, key=size)
        for group in groups.values()
        if (clear := [each for each in group if each.column in changes])
    ]
    for measure in sorted(largest, key=size, reverse=True):
        line = _line(measure, gap := comparison.difference(measure.column))
        more = say("more") if gap.value > 0 else say("fewer")
        claim = Phrase(measure.claim.template, (*measure.claim.values, ("more", more)))
        yield say("{claim:cap}: {new} instead of {old}.", claim=claim, new=line.b, old=line.a)
    if same := [name for name, group in groups.items() if not any(each.column in changes for each in group)]:
        yield say("There is no clear difference in {headings}.", headings=any_of(same))


def _lapses(comparison: Comparison) -> Iterator[Phrase]:
    for side, rules in (_BASE, comparison.rules_a), (_VARIANT, comparison.rules_b):
        for restriction in rules.restrictions if comparison.games else ():
            shares = comparison.difference(LAPSED + restriction.id)
            yield listed([side, lapse_told(restriction, shares.a if side is _BASE else shares.b)], ": ")


def _names(comparison: Comparison, spelled: bool = True) -> Iterator[tuple[Phrase, Phrase]]:
    for side, rules in (_BASE, comparison.rules_a), (_VARIANT, comparison.rules_b):
        words = [wording for _, wording in rules.differences()]
        if spelled and (spelling := rules.spelled(defaults=False)):
            words.append(listed([f"({spelling})"]))
        yield side, sentences(*words) if words else say("The designer's rules.")


def _bot(name: str) -> Phrase:
    return say("“{name}”", name=_BOTS.get(name, name))


def _players(comparison: Comparison) -> Phrase:
    return say(
        "Deals played under both sets of rules: {games}. Bots in the {players} seats: {bots}. "
        "Bots are not people: this shows what the rules reward, not what a table will enjoy.",
        games=comparison.games,
        players=len(comparison.bots),
        bots=all_of(map(_bot, comparison.bots if len(set(comparison.bots)) > 1 else comparison.bots[:1])),
    )


def _notes(comparison: Comparison) -> Phrase:
    stronger, weaker = map(_bot, tactics_for(comparison.rules_a).skill)
    return say(
        "Shares differ by percentage points. "
        "With so many measures, an interval may miss zero by chance, so a clear difference has to pass a "
        "stricter test. Half-time counts only the games that had a leader then. Skill comes from further "
        "games, in which {stronger} takes each seat in turn against {weaker} in the others.",
        stronger=stronger,
        weaker=weaker,
    )


def _line(measure: Measure, gap: Difference) -> _Line:
    scale, unit = (100, "%") if measure.is_share else (1, "")
    places = 1 if measure.is_share or max(gap.a, gap.b) >= 10 else 2
    places += scale * (gap.high - gap.low) < 10**-places  # A narrow interval should not read as none.

    def number(value: float, sign: str = "", unit: str = "") -> Phrase:
        if not isfinite(value):
            return listed(["–"])
        rounded = round(scale * (max(-1, min(value, 1)) if measure.is_share else value), places)
        whole, fraction = f"{rounded or 0:{sign if rounded else ''}.{places}f}".replace("-", "−").split(".")
        return say("{whole}.{fraction}", whole=whole, fraction=fraction + unit)

    reach = say("({low} to {high})", low=number(gap.low, "+"), high=number(gap.high, "+"))
    a, b = number(gap.a, unit=unit), number(gap.b, unit=unit)
    return _Line(measure.label, a, b, number(gap.value, "+"), reach if isfinite(gap.low) else listed([]))


def _plot(gap: Difference) -> str:
    if not isfinite(gap.low):
        return ""
    # A change that is small beside the values themselves should look small.
    span = max(-gap.low, gap.high, gap.a / 2, gap.b / 2, 0.1)
    low, dot, high = (f"{50 + 50 * value / span:.0f}%" for value in (gap.low, gap.value, gap.high))
    return (
        '<svg aria-hidden="true" stroke="currentColor" fill="currentColor"><line x1="50%" x2="50%" y2="14" '
        f'stroke="#888"/><line x1="{low}" x2="{high}" y1="7" y2="7" stroke-width="3"/>'
        f'<circle cx="{dot}" cy="7" r="3"/></svg>'
    )
