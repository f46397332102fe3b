"""Stored runs, charts and tables for the two lab notebooks.

A chart is narrow, so that it reads on a phone, and brings its own paper, so that it reads in a dark theme.
"""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from io import BytesIO
from math import hypot
from pathlib import Path

from IPython.display import display
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from PIL import Image

from booty.analysis.summary import Estimate, Summary
from booty.core.art import INK, PAINT, PAPER

DATA = Path(__file__).parent / "data"
_WIDTH, _ROW, _DPI = 4.0, 0.25, 240
_SHOWN_PIXELS = 480
_RULE, _FAINT = "#ddd8c8", "#5b6272"


def stored(name: str) -> dict[str, Summary]:
    runs = json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))
    return {label: Summary.from_json(run) for label, run in runs.items()}


def difference(first: Estimate, second: Estimate) -> Estimate:
    """First less second, with Newcombe's interval for independent runs."""
    gap = first.value - second.value
    below = hypot(first.value - first.low, second.high - second.value)
    above = hypot(first.high - first.value, second.value - second.low)
    return Estimate(gap, gap - below, gap + above)


def tell(text: str) -> None:
    """Shows Markdown, so that a finding can quote the data itself."""
    display({"text/markdown": text, "text/plain": text}, raw=True)


def compare(
    runs: Mapping[str, Summary], measures: Mapping[str, tuple[Callable[[Summary], Estimate], str]]
) -> None:
    """A table of measures by runs. Bold marks a clear difference from the first run."""
    lines = ["| Measure | " + " | ".join(runs) + " |", "|---|" + "--:|" * len(runs)]
    for name, (measure, spec) in measures.items():
        estimates = [measure(run) for run in runs.values()]
        cells = []
        for each in estimates:
            gap, reach = difference(each, estimates[0]), max(each.high - each.value, each.value - each.low)
            value = f"{each.value:{spec}}" if gap.low <= 0 <= gap.high else f"**{each.value:{spec}}**"
            cells.append(f"{value} ±\u00a0{reach:{spec}}".removesuffix("%"))
        lines.append(f"| {name} | " + " | ".join(cells) + " |")
    tell("\n".join(lines))


def dots(
    title: str, groups: Mapping[str, Mapping[str, Estimate]], spec: str, reference: float | None = None
) -> None:
    """A dot and its interval for each estimate, under its group's heading. Dashes mark `reference`."""
    rows: list[tuple[str, Estimate | None]] = []
    for heading, estimates in groups.items():
        rows += [(heading, None)] * bool(heading) + list(estimates.items())
    longest = max(len(label) for label, estimate in rows if estimate)
    left = 0.07 + 0.0185 * longest
    figure, axes = _sheet(title, _ROW * len(rows), left, 0.84, below=0.35)
    across = axes.get_yaxis_transform()
    margin = (0.035 - left) / (0.84 - left)
    for y, (label, estimate) in enumerate(rows):
        if estimate is None:
            paper = {"facecolor": PAPER, "edgecolor": "none", "pad": 2}
            axes.text(margin, y, label, transform=across, va="center", color=INK, weight="bold", bbox=paper)
            continue
        axes.text(margin, y, label, transform=across, va="center", color=INK)
        axes.plot([estimate.low, estimate.high], [y, y], color=PAINT["B"], lw=1.6, solid_capstyle="butt")
        axes.plot(estimate.value, y, "o", color=PAINT["B"], ms=4.5, clip_on=False)
        edge = (0.97 - left) / (0.84 - left)
        axes.text(edge, y, f"{estimate.value:{spec}}", transform=across, ha="right", va="center", color=INK)
    if reference is not None:
        axes.axvline(reference, color=PAINT["R"], lw=1, ls="--", zorder=1.8)
    axes.set(ylim=(len(rows) - 0.4, -0.6), yticks=[])
    axes.set_xlim(left=0)
    axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
    axes.xaxis.set_major_formatter("{x:.0%}" if spec.endswith("%") else "{x:g}")
    axes.grid(axis="x", color=_RULE)
    _show(figure, [title, *(f"{label}: {each:{spec}}" if each else label for label, each in rows)])


def spread(title: str, counts: Mapping[str, Counter[int]], unit: str, limit: int) -> None:
    """How often each whole number came up, in up to three runs. The dashes come after `limit`."""
    figure, axes = _sheet(title, 2.0, 0.14, 0.96, below=0.55)
    looks = [(PAINT["B"], "o"), ("#1f7a44", "^"), (PAINT["P"], "s")]
    for (label, times), (colour, mark) in zip(counts.items(), looks, strict=False):
        values = range(min(times), max(times) + 1)
        shares = [times[value] / times.total() for value in values]
        axes.plot(values, shares, marker=mark, ms=3, lw=1.2, color=colour, label=label)
    axes.axvline(limit + 0.5, color=PAINT["R"], lw=1, ls="--")
    axes.set_xlabel(unit, color=_FAINT)
    axes.set_ylim(bottom=0)
    axes.yaxis.set_major_formatter("{x:.0%}")
    axes.grid(axis="y", color=_RULE)
    axes.legend(facecolor=PAPER, edgecolor=_RULE, labelcolor=INK, loc="upper right", framealpha=1)
    _show(figure, [title, *(f"{label}: {dict(sorted(times.items()))}" for label, times in counts.items())])


def _sheet(title: str, height: float, left: float, right: float, below: float) -> tuple[Figure, Axes]:
    whole = height + below + 0.45
    figure = Figure((_WIDTH, whole), facecolor=PAPER)
    figure.text(0.035, 1 - 0.22 / whole, title, color=INK, weight="bold", size=11, va="center")
    axes = figure.add_axes((left, below / whole, right - left, height / whole), facecolor=PAPER)
    axes.spines[:].set_visible(False)
    axes.tick_params(length=0, colors=_FAINT, labelsize=9.5)
    return figure, axes


def _show(figure: Figure, lines: list[str]) -> None:
    # The notebook's check compares the figures in the text. The pixels vary with matplotlib's version.
    drawn, picture = BytesIO(), BytesIO()
    figure.savefig(drawn, format="png", dpi=_DPI)
    # A small palette makes the file a third of the size.
    Image.open(drawn).convert("RGB").quantize(32, Image.Quantize.MAXCOVERAGE).save(picture, format="png")
    display(
        {"image/png": picture.getvalue(), "text/plain": "\n".join(lines)},
        metadata={"image/png": {"width": _SHOWN_PIXELS}},
        raw=True,
    )
