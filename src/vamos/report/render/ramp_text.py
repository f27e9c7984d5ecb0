"""What the report of a load test says."""

from collections.abc import Iterator

from vamos.report.ramp import Level, Ramp
from vamos.report.render.document import Line, Section, table
from vamos.report.words import counted, number, seconds

_HEADERS = [
    *("level", "held", "passed", "failed", "spoiled"),
    *("latency p50", "latency p95", "our lateness p99 (ms)"),
]


def section(ramp: Ramp) -> Section:
    rows = [_row(level) for level in ramp.levels]
    return Section("Calls at once", [*table(_HEADERS, rows, labels=1), *_findings(ramp)])


def _row(level: Level) -> list[str]:
    return [
        *map(str, (level.level, level.most_at_once, level.passed, level.failed, level.spoiled)),
        seconds(level.latency_p50_s),
        seconds(level.latency_p95_s),
        number(level.lateness_p99_ms),
    ]


def _findings(ramp: Ramp) -> Iterator[Line]:
    fair = [level for level in ramp.levels if not level.harness_limit]
    if limit := ramp.agent_ran_out:
        yield Line(f"The agent ran out at {_at_once(limit.level)}: {limit.cause}.", "bad")
    elif len(fair) > 1 and fair[-1].latency_p50_s is not None:
        yield Line(f"The agent showed no limit up to {_at_once(fair[-1].most_at_once)}.", "good")
    for level in ramp.levels:
        if level.harness_limit:
            where = f"The harness, not the agent, ran out at {_at_once(level.level)}"
            yield Line(f"{where}: {level.harness_limit}.", "warning")
        elif level.most_at_once < level.level:
            held_text = f"At level {level.level}, the line held only {_at_once(level.most_at_once)}"
            yield Line(f"{held_text}: the others had ended or were not answered.", "warning")
    if not ramp.harness_ran_out:
        yield Line("The harness kept up at every level.", "quiet")


def _at_once(calls: int) -> str:
    return f"{counted(calls, 'call')} at once"
