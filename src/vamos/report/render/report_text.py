"""The text of a report, section by section."""

import shlex
from collections.abc import Callable, Iterator
from pathlib import Path

from vamos.report.breakdown import STAGE_NAMES
from vamos.report.render.document import Line, Section, Table, table
from vamos.report.runs import Review
from vamos.report.summary import Drop, Group, Report
from vamos.report.words import (
    NOTHING,
    counted,
    dollars,
    number,
    percent,
    points,
    seconds,
    some,
    span,
    when,
)

Columns = dict[str, tuple[str, Callable[[float | None], str]]]
"""Maps each heading to a metric and the function that formats it."""


def _times(ratio: float | None) -> str:
    return NOTHING if ratio is None else f"{ratio:.2f}x"


PER_CALL: Columns = {
    "connect rate": ("connected", percent),
    "latency p50": ("response_latency_s", seconds),
    "latency p95": ("response_latency_p95_s", seconds),
    "turns": ("turns", number),
    "barge ins": ("barge_ins", number),
    "cost": ("agent_cost_usd", dollars),
}
IN_DEPTH: dict[str, Columns] = {
    "Grounding": {
        "STT errors recovered": ("grounding_rate", percent),
        "key facts heard right": ("key_fact_accuracy", percent),
        "word error rate (WER)": ("word_error_rate", percent),
    },
    "Efficiency": {
        "turns vs. solution": ("turns_vs_solution", _times),
        "time vs. solution": ("seconds_vs_solution", _times),
        "repetitions": ("repetitions", number),
        "length": ("duration_s", seconds),
    },
    "Interaction: turn-taking": {
        "responds": ("response_rate", percent),
        "yields": ("yield_rate", percent),
        "yields after": ("yield_latency_s", seconds),
        "cuts caller off": ("interruption_rate", percent),
        "dead air": ("dead_air_s", seconds),
    },
    "Interaction: sounds that the agent correctly ignored": {
        "backchannels": ("selectivity_backchannel", percent),
        "coughs": ("selectivity_cough", percent),
        "asides": ("selectivity_aside", percent),
        "background speech": ("selectivity_background", percent),
    },
    "Interaction: delivery": {
        "words a minute": ("speaking_rate_wpm", number),
        "pitch range (st)": ("pitch_range_st", number),
        "loudness (dB)": ("loudness_db", number),
        "longest monologue": ("longest_monologue_s", seconds),
    },
    "Harness cost and timing, per call": {
        "caller cost": ("caller_cost_usd", dollars),
        "verifier cost": ("verifier_cost_usd", dollars),
        "worst p99 lateness (ms)": ("lateness_p99_ms", number),
    },
}
_DEPARTURES = {
    "its own scenarios": "it uses custom scenarios",
    "caller settings": "it changes the caller's settings",
    "calls made elsewhere": "its calls were not placed by vamos",
    "graded again on changed conditions": "it was graded again on changed conditions",
}
_WHO = ["agent", "channel"]


def sections(report: Report, *, full: bool, failures: int | None) -> list[Section]:
    """`failures` is how many failed calls to list; None for all."""
    found = [
        Section(headline(report), list(_setting(report))),
        *standings(report),
        *(in_depth(report) if full else [_voice_text_gap(report)]),
        *breakdowns(report, full=full),
        Section("Calls that did not pass", list(_failures(report, failures))),
        *doubts(report, failures),
    ]
    return [section for section in found if section.parts]


def headline(report: Report) -> str:
    calls, scenarios = counted(report.calls, "call"), counted(report.scenarios, "scenario")
    return f"{report.name}: {calls} on {scenarios}"


def setting(report: Report) -> str:
    heard = {"text": "its own text", "audio": "an STT transcript"}
    timed = {"stated": "stated in the config", "measured": "measured"}
    facts = {
        "started": [f"{when(report.started)} UTC"] * bool(report.started),
        "caller": report.callers,
        "clock": report.clocks,
        "model latency": [timed[source] for source in report.latency],
        "agent graded on": [heard[hearing] for hearing in report.hearing],
    }
    return "; ".join(f"{name}: {some(values)}" for name, values in facts.items() if values)


def departure(way: str) -> str:
    """An entry of a run's `custom` list, as a clause."""
    verb = "is" if way.startswith("a ") else "uses" if way.startswith("the ") else "sets"
    return _DEPARTURES.get(way, f"it {verb} {f'`{way}`' if way.isidentifier() else way}")


def custom(report: Report) -> str:
    return f"This is not the standard benchmark: {'; '.join(map(departure, report.custom))}."


def _setting(report: Report) -> Iterator[Line]:
    yield Line(setting(report) if report.calls else "No call has finished.", "quiet")
    if report.custom:
        yield Line(custom(report), "quiet")
    yield from (Line(note, "warning") for note in report.notes)


def standings(report: Report) -> list[Section]:
    groups = report.groups
    k = _shared_k(groups)
    rows = [
        [
            *_who(g),
            f"{g.passed}/{g.judged}",
            percent(g.pass_rate),
            span(g.interval),
            percent(g.pass_hat_k.get(k)),
            percent(g.pass_at_k.get(k)),
            str(g.spoiled),
            str(g.unsure or NOTHING),
            span(g.pass_rate_range) if g.unsure else NOTHING,
        ]
        for g in groups
    ]
    headers = [*_WHO, "passed", "rate", "95% interval", f"pass^{k}", f"pass@{k}", "spoiled"]
    headers += ["unsure", "rate once settled"]
    probe = Line(
        "* A probe is a built-in agent that tests the harness. It may read the solution.", "quiet"
    )
    return [
        Section("Task success", [*table(headers, rows), *[probe][: any(g.probe for g in groups)]]),
        Section("Per call", _metrics(groups, PER_CALL)),
    ]


def in_depth(report: Report) -> list[Section]:
    found = [Section(title, _metrics(report.groups, cols)) for title, cols in IN_DEPTH.items()]
    found.insert(2, Section("Robustness", _drops(report, report.robustness)))
    return found


def _voice_text_gap(report: Report) -> Section:
    from_text = [drop for drop in report.robustness if drop.easier == "text"]
    return Section("Voice-text gap", _drops(report, from_text))


def _drops(report: Report, drops: list[Drop]) -> list[Table]:
    k = _shared_k(report.groups)
    all_pass = {(g.agent, g.channel): g.pass_hat_k.get(k) for g in report.groups}

    def row(drop: Drop) -> list[str]:
        before, after = all_pass[drop.agent, drop.easier], all_pass[drop.agent, drop.harder]
        return [
            drop.agent,
            drop.easier,
            drop.harder,
            f"{drop.drop * 100:.1f}",
            f"{points(drop.interval.low)} to {points(drop.interval.high)}",
            NOTHING if None in (before, after) else f"{percent(before)} to {percent(after)}",
            str(drop.scenarios),
        ]

    headers = ["agent", "from", "to", "points lost", "95% interval", f"pass^{k}", "scenarios"]
    return table(headers, [row(drop) for drop in drops], 3)


def _shared_k(groups: list[Group]) -> int:
    return min((max(g.pass_hat_k) for g in groups if g.pass_hat_k), default=0)


def breakdowns(report: Report, *, full: bool) -> Iterator[Section]:
    groups = report.groups
    for by, slices in report.by.items():
        rows = [
            [
                s.agent,
                s.channel,
                "rule" if (by, s.value) == ("category", "gate") else s.value,
                f"{s.passed}/{s.judged}",
                percent(s.pass_rate),
                span(s.interval),
            ]
            for s in slices
        ]
        yield Section(f"By {by}", table([*_WHO, by, "passed", "rate", "95% interval"], rows, 3))
    if failing := [g for g in groups if g.funnel.stages["passed"] < g.calls - g.spoiled]:
        stages = [name for name in failing[0].funnel.stages if name != "passed"]
        rows = [[*_who(g), *(str(g.funnel.stages[s] or NOTHING) for s in stages)] for g in failing]
        yield Section(
            "Why calls failed", table([*_WHO, *map(STAGE_NAMES.__getitem__, stages)], rows)
        )
        if full:
            yield from _misses(failing)
    rows = [
        [m.condition, f"{m.failed}/{m.judged}"] for m in report.most_missed[: 15 if full else 5]
    ]
    yield Section("Conditions that failed most often", table(["condition", "failed"], rows, 1))
    if full:
        rows = [[*_who(g), name, str(calls)] for g in groups for name, calls in g.findings.items()]
        yield Section("Findings", table([*_WHO, "finding", "calls"], rows, 3))
    yield Section("The LLM judge's second opinion", list(_shadow(report, None if full else 3)))


def _misses(groups: list[Group]) -> Iterator[Section]:
    places = range(min(max(len(g.funnel.positions) for g in groups), 6))
    rows = []
    for group in groups:
        cells = [f"{p.missed}/{p.requests}" for p in group.funnel.positions]
        rows.append([*_who(group), *(cells[i] if i < len(cells) else NOTHING for i in places)])
    if places:
        headers = [*_WHO, *(f"request {i + 1}" for i in places)]
        yield Section("Requests missed, by position in the call", table(headers, rows))
    rows = [
        [*_who(g), *map(str, (f.changes_never_made, f.changes_made_wrongly, f.left_content))]
        for g in groups
        if (f := g.funnel)
    ]
    headers = [*_WHO, "changes never made", "made wrongly", "ended in a goodbye"]
    yield Section("In failed calls", table(headers, rows))


def _shadow(report: Report, most: int | None) -> Iterator[Line]:
    if shadow := report.shadow:
        agreed = shadow.checks - len(shadow.disagreements)
        yield Line(f"Agreement: {agreed:,} of {shadow.checks:,} checks ({shadow.agreement:.1%}).")
        for disputed in shadow.disagreements[:most]:
            who = (
                "the grader passed it, and the LLM judge did not"
                if disputed["code"]
                else "the LLM judge passed it, and the grader did not"
            )
            yield Line(f"{disputed['condition']} in {disputed['call']}: {who}")


def doubts(report: Report, most: int | None) -> list[Section]:
    return [
        Section("Unsure calls", list(_unsure(report, most))),
        Section("Decided by review", list(_reviews(report, most))),
    ]


def _unsure(report: Report, most: int | None) -> Iterator[Line]:
    if not (total := sum(group.unsure for group in report.groups)):
        return
    yield Line(f"The outcome of {counted(total, 'call')} is only a best guess.", "warning")
    for each in report.unsure[:most]:
        yield Line(f"{Path(each.call).name}: probably a {each.outcome}")
        yield from (
            Line(reason, "quiet", 1) for reason in each.reasons[: None if most is None else 1]
        )
    yield from _more(total, most)
    yield from (Line(f"vamos review {shlex.quote(run)}", "command") for run in report.runs[:3])


def _reviews(report: Report, most: int | None) -> Iterator[Line]:
    for each in report.reviews[:most]:
        what = " ".join(filter(None, [Path(each.call).name, each.condition]))
        yield Line(f"{what}: {review_words(each)}")
    yield from _more(len(report.reviews), most)


def review_words(review: Review) -> str:
    same = review.was == review.verdict
    verdict = f"confirmed {review.was}" if same else f"changed {review.was} to {review.verdict}"
    return f"{review.by} {verdict}: {review.why}"


def _more(total: int, most: int | None) -> Iterator[Line]:
    if most is not None and total > most:
        yield Line(f"and {total - most:,} more", "quiet")


def _failures(report: Report, most: int | None) -> Iterator[Line]:
    for failure in report.failures[:most]:
        spoiled = failure.outcome == "spoiled"
        title = f"{failure.scenario} ({failure.agent} on {failure.channel})"
        label = failure.label + " (unsure)" * failure.unsure
        yield Line(f"{title}: {label}", "warning" if spoiled else "bad")
        shown = failure.reasons[: None if most is None else 2]
        yield from (Line(reason, indent=1) for reason in shown)
        if rest := len(failure.reasons) - len(shown):
            yield Line(f"and {counted(rest, 'more condition')}", "quiet", 1)
        if failure.uninterpreted_question:
            yield Line("The scripted caller could not interpret a question.", "warning", 1)
        yield from (Line(command, "command", 1) for command in failure.commands)
    yield from _more(sum(group.calls - group.passed for group in report.groups), most)


def _who(group: Group) -> list[str]:
    return [group.agent + "*" * group.probe, group.channel]


def _metrics(groups: list[Group], columns: Columns) -> list[Table]:
    rows = [
        [
            *_who(g),
            *(show(g.metrics[m]) if m in g.metrics else NOTHING for m, show in columns.values()),
        ]
        for g in groups
    ]
    return table([*_WHO, *columns], rows)


def next_steps(runs: str) -> Section:
    commands = [f"vamos report {runs} --full", f"vamos report {runs} --html report.html"]
    return Section("See more", [Line(command, "command") for command in commands])
