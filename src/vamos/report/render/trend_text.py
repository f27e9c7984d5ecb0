"""The text of a trend, section by section."""

from collections.abc import Iterator

from vamos.report.render.compare_text import flipped
from vamos.report.render.document import Line, Section, table
from vamos.report.trend import Point, Series, Trend
from vamos.report.words import NOTHING, counted, percent, points, span, when

_CHART_WIDTH = 50


def headline(trend: Trend) -> str:
    return f"Pass rate over {counted(len(trend.runs), 'run')}, oldest first"


def sections(trend: Trend, *, chart: bool) -> list[Section]:
    """`chart` draws each series in characters, which needs a font of fixed width."""
    found = [Section(headline(trend), [Line(note, "warning") for note in trend.notes])]
    return found + [section(series, chart=chart) for series in trend.series]


def section(series: Series, *, chart: bool) -> Section:
    rows = [
        [
            str(number),
            when(point.started) or NOTHING,
            point.run,
            f"{point.passed}/{point.judged}",
            percent(point.pass_rate),
            span(point.interval),
            str(point.unsure or NOTHING),
            str(point.reviewed or NOTHING),
        ]
        for number, point in enumerate(series.points, 1)
    ]
    headers = ["#", "started (UTC)", "run", "passed", "rate", "95% interval", "unsure", "reviewed"]
    lines = [*(_chart(series) if chart else ()), *_changes(series)]
    return Section(f"{series.agent} on {series.channel}", [*table(headers, rows, 3), *lines])


def _chart(series: Series) -> Iterator[Line]:
    yield Line("")
    for number, point in enumerate(series.points, 1):
        yield Line(f"{number:>3} |{_bar(point)}| {percent(point.pass_rate):>4}", "command")
    yield Line(f"{'':4}0%{'50%':^{_CHART_WIDTH - 2}}100%", "command")
    yield Line("")


def _bar(point: Point) -> str:
    cells = [" "] * (_CHART_WIDTH + 1)
    if point.interval and point.pass_rate is not None:
        low, high = (round(end * _CHART_WIDTH) for end in point.interval)
        cells[low : high + 1] = "-" * (high + 1 - low)
        cells[round(point.pass_rate * _CHART_WIDTH)] = "o"
    return "".join(cells)


def _changes(series: Series) -> Iterator[Line]:
    for number, point in enumerate(series.points, 1):
        if (change := point.change) is None:
            continue
        step = f"From #{number - 1} to #{number}"
        if change.difference is None:
            yield Line(f"{step}: not comparable.", "warning")
        elif not (change.regressed or change.improved):
            yield Line(f"{step}: no scenario flipped.", "quiet")
        else:
            shown = change.verdict != "inconclusive"
            verdict = change.verdict if shown else "which chance could explain"
            text = f"{step}: {points(change.difference)} points, {verdict}."
            yield Line(text, "plain" if change.difference >= 0 else "bad" if shown else "warning")
        yield from flipped(change.regressed, change.improved, indent=1)
        yield from (Line(note, "quiet", 1) for note in change.notes)
