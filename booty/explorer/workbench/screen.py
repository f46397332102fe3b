"""The workbench's one screen: the rules, the buttons, and the comparison as far as it has got."""

from __future__ import annotations

from typing import TYPE_CHECKING

from booty.analysis.found import difference_html
from booty.analysis.stats.comparison_report import STYLE, report_html
from booty.core.i18n import Phrase, say
from booty.explorer.view.markup import Html
from booty.explorer.view.options import option_fields

if TYPE_CHECKING:
    from booty.explorer.workbench.app import Workbench


def screen(bench: Workbench) -> Html:
    html, run, fault = bench.html, bench.run, bench.faults.get("")
    going, done, goal = (run.going, run.comparison.games, run.goal) if run else (False, 0, 0)
    # Measure and Stop are two buttons that stay put, so a second tap undoes nothing and focus is never lost.
    buttons = (
        html.button(say("Measure"), "measure", kind=".bx-primary", aria_disabled=going),
        html.button(say("Stop"), "stop", aria_disabled=not going),
        html.button(say("Play these rules"), "play", list(bench.faults)),
    )
    # The count changes all the time, so it stands outside the status, which a screen reader reads out.
    progress = (
        html.tag("span", style=f"--done:{done / (goal or 1):.1%}"),
        say("Deals: {done} of {goal}", done=done, goal=goal),
    )
    if run and done:
        figures = report_html(run.comparison, html.language, spelled=False)
        report = html.join(html.tag("style", Html(STYLE)), Html(figures))
    else:
        report = html.join(html.tag("p", phrase) for _, phrase in bench.rules.differences())
    return html.tag(
        "div.bx-bench",
        _choices(bench),
        html.tag("div.bx-row", buttons, data_key="buttons"),
        html.tag("p.bx-status", fault or _status(bench), role="status", data_refused=bool(fault)),
        html.tag("div.bx-progress", run and progress, data_key="progress"),
        html.tag("div", _example(bench), data_key="example"),
        html.tag("div.bx-measured", report, data_key="report"),
    )


def _example(bench: Workbench) -> object:
    if not (search := bench.search):
        return None
    if search.is_over:
        return Html(difference_html(search.found, bench.html.language))
    return bench.html.tag("p", say("Looking for a position on which the rules differ…"))


def _choices(bench: Workbench) -> Html:
    html, rules = bench.html, bench.rules
    options, counts = rules.declared(), rules.game.player_counts

    def field(name: str) -> Html:
        fault = bench.faults.get(name)
        refusal = fault and html.tag("p", fault, " ", say("Nothing was changed."), role="alert")
        return html.tag("div", option_fields(html, rules, [name]), refusal, data_key=name)

    house = [name for name in options if options[name].house]
    others = [name for name in options if name not in house]
    changed = len(rules.chosen().keys() & others)
    title = say("Other rules ({count} changed)", count=changed) if changed else say("Other rules")
    label = say("Number of players")
    return html.join(
        html.tag(
            "div.bx-options",
            map(field, house),
            len(counts) > 1
            and html.group(label, html.choices(label, "players", {n: n for n in counts}, bench.players)),
        ),
        html.panel("others", title, html.tag("div.bx-options", map(field, others))),
    )


def _status(bench: Workbench) -> Phrase:
    run = bench.run
    if not run:
        if bench.rules.differences():
            return say("Press Measure, and bots play these rules and the designer's on the same deals.")
        return say("These are the designer's rules. Change one to have something to compare.")
    if run.going:
        return say("Bots are playing. The figures settle as more deals come in.")
    if run.comparison.games < run.goal:
        return say("Stopped. Press Measure to carry on.")
    return say("Finished. For closer figures, press Measure again.")
