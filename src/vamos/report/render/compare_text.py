"""The text of a comparison, section by section."""

from collections.abc import Callable, Iterator

from vamos.report.compare import Comparison, Match
from vamos.report.paired import Difference, Pair
from vamos.report.render.document import Line, Section, Table, Tone, table
from vamos.report.words import NOTHING, counted, dollars, percent, points, seconds, some, span

_UNITS: dict[str, tuple[Callable[[float], str], Callable[[float], str], str]] = {
    "completion": (lambda share: f"{share:.1%}", points, " points"),
    "latency": (seconds, lambda change: f"{change:+.2f}", " s"),
    "cost": (dollars, lambda change: f"{change:+.4f}", " $"),
}
_TONES: dict[str, Tone] = {"better": "good", "worse": "bad", "inconclusive": "warning"}


def sections(comparison: Comparison) -> list[Section]:
    matches = comparison.comparisons
    found = list(_ranking(comparison)) if comparison.ranking else []
    if len(matches) == 1 or not comparison.ranking:
        found += map(_match, matches)
    notes = dict.fromkeys([*comparison.notes, *(note for m in matches for note in m.notes)])
    last = [Line(note, "warning") for note in notes]
    last += [_doubt(m) for m in matches if m.could_be or (m.unsure and len(matches) == 1)]
    last.append(
        Line("The intervals are widened so that together they have 95% confidence.", "quiet")
    )
    if verdict := comparison.verdict:
        on = {name for m in matches for name, d in m.measures.items() if d.verdict == verdict}
        which = "" if verdict == "inconclusive" else f" on {some(sorted(on))}"
        which += ", on best guesses" * any(match.could_be for match in matches)
        last.append(Line(f"Verdict: {verdict}{which}", _TONES[verdict]))
    return [*found, Section("", last)]


def _ranking(comparison: Comparison) -> Iterator[Section]:
    rows = [
        [
            str(s.rank),
            s.agent + "*" * s.probe,
            f"{s.passed}/{s.judged}",
            percent(s.pass_rate),
            span(s.interval),
            str(s.unsure or NOTHING),
        ]
        for s in comparison.ranking
    ]
    shared = Line("An agent ranks lower only if its pass rate is significantly lower.", "quiet")
    yield Section(
        "Ranking",
        [*table(["rank", "agent", "passed", "rate", "95% interval", "unsure"], rows), shared],
    )
    if len(matches := comparison.comparisons) == 1:
        return
    for name in _UNITS:
        rows = [
            [m.new, m.base, _UNITS[name][1](d.difference), _cells(d)[3], _outlook(d)]
            for m in matches
            if (d := m.measures[name]).difference is not None
        ]
        headers = ["agent", "against", "change", "interval", "verdict"]
        unmeasured = [Line(matches[0].measures[name].note, "quiet")]
        yield Section(
            f"{name.capitalize()} ({_UNITS[name][2].strip()})", table(headers, rows) or unmeasured
        )
    key = "The number in brackets is about how many calls each agent needs to settle it."
    more = "For the scenarios that flipped, pick two agents: --agent A --agent B"
    yield Section("", [Line(key, "quiet"), Line(more, "quiet")])


def _outlook(found: Difference) -> str:
    return found.verdict + (f" ({found.calls_to_settle:,})" if found.calls_to_settle else "")


def _match(match: Match) -> Section:
    rows = [[name, *_cells(found)] for name, found in match.measures.items()]
    parts: list[Table | Line] = [
        Table(["", "base", "new", "change", "interval", "verdict"], rows, 1)
    ]
    for name, found in match.measures.items():
        if found.calls_to_settle:
            calls = counted(found.calls_to_settle, "call")
            parts.append(
                Line(f"{name}: about {calls} on each side, over more scenarios, would settle it")
            )
        elif found.note:
            parts.append(Line(f"{name}: {found.note}", "quiet"))
    parts += flipped(match.regressed, match.improved)
    who = match.new if match.new == match.base else f"{match.new} (new) against {match.base} (base)"
    return Section(f"{who}, paired on {counted(match.scenarios, 'scenario')}", parts)


def flipped(regressed: list[Pair], improved: list[Pair], indent: int = 0) -> Iterator[Line]:
    for word, pairs in (("regressed", regressed), ("improved", improved)):
        if pairs:
            names = (f"{p.scenario} ({percent(p.base)} to {percent(p.new)})" for p in pairs)
            yield Line(
                f"{counted(len(pairs), 'scenario')} {word}: {some(names, 10)}", indent=indent
            )


def _doubt(match: Match) -> Line:
    calls = counted(match.unsure, "unsure call")
    who = "" if match.new == match.base else f" of {match.new} against {match.base}"
    if not match.could_be:
        return Line(f"Settling the {calls} cannot change the verdict{who}.", "quiet")
    could_be = " or ".join(match.could_be)
    return Line(f"Settling the {calls} could make the completion{who} {could_be}.", "warning")


def _cells(found: Difference) -> list[str]:
    if found.base is None or found.new is None or found.difference is None:
        return [*[NOTHING] * 4, "not compared"]
    value, change, unit = _UNITS[found.measure]
    ends = " to ".join(map(change, found.interval)) if found.interval else NOTHING
    return [
        value(found.base),
        value(found.new),
        change(found.difference) + unit,
        ends,
        found.verdict,
    ]
