"""What transcripts and recordings share: they have a rubric in place of a scenario."""

import platform
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import partial
from importlib import metadata
from typing import Literal

from vamos.errors import InputError, did_you_mean
from vamos.grading.rubric import grade_on_rubric
from vamos.ingest.writer import Job
from vamos.record.events import CallEnded, CallStarted, Event
from vamos.record.folder import CallFolder, Manifest, RunFolder, digest, file_name
from vamos.record.log import Log
from vamos.record.result import Label
from vamos.runner.check_references import unknown_metrics
from vamos.spec.conditions import Condition, Need
from vamos.spec.json_text import parse_json
from vamos.spec.reader import Document, read_text
from vamos.spec.rubric import Expectations, Rubric

Medium = Literal["transcript", "recording"]
"""The channel of an imported call."""

_LACKS: dict[Need, tuple[str, set[Medium]]] = {
    "rows": ("database rows", {"transcript", "recording"}),
    "tool_calls": ("tool calls", {"recording"}),
    "writes": ("tool calls", {"recording"}),
    "caller_facts": ("a simulated caller's list of the facts given", {"transcript", "recording"}),
}
"""Each thing that a condition may need, and the media that lack it."""


def ungradable(conditions: Iterable[Condition], medium: str) -> str | None:
    """Returns why a condition cannot be graded in this medium, if any cannot."""
    for condition in conditions:
        for need, (lacks, media) in _LACKS.items():
            if need in condition.needs and medium in media:
                return f"the condition '{condition.id}' needs {lacks}, and a {medium} has none"
        if cause := next(unknown_metrics(condition), None):
            return cause
    return None


def unfit(expected: Expectations, medium: str, rubric: Rubric) -> str | None:
    """Why a call cannot be graded on this, if it cannot."""
    ids = [condition.id for condition in expected.success_conditions]
    reviews = [f"review_{aspect}" for aspect in rubric.verifier.review] if rubric.verifier else []
    if not ids + reviews:
        return "nothing to grade it on: give `success_conditions`, or a --rubric with some"
    for name in expected.labels:
        if name not in ids + reviews:
            return f"the label '{name}' names no condition{did_you_mean(name, ids + reviews)}"
    return ungradable(expected.success_conditions, medium)


def new_manifest(name: str, rubric: Rubric) -> Manifest:
    return Manifest(
        name=name,
        source="grade",
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        config=rubric.model_dump(mode="json", by_alias=True, exclude_defaults=True),
        versions={
            "python": platform.python_version(),
            "vamos-bench": metadata.version("vamos-bench"),
        },
        custom=["calls made elsewhere"],
    )


def new_label(name: str, agent: str, medium: Medium) -> Label:
    """Capitals get a suffix, so that `a` and `A` stay distinct where file names ignore case."""
    suffix = "" if name == name.lower() else f"-{digest(name.encode())[:4]}"
    return Label(
        id=file_name(name + suffix),
        scenario=name,
        agent=agent,
        channel=medium,
        hearing="audio" if medium == "recording" else "text",
    )


def new_log(
    events: Sequence[Event],
    end: float,
    medium: Medium,
    rubric: Rubric,
    policy: Sequence[str] = (),
    *,
    timestamps: bool = False,
    words_only: bool = False,
) -> Log:
    recorded = medium == "recording"
    start = CallStarted(
        t=0,
        clock="realtime",
        hearing="audio" if recorded else "text",
        audio=recorded,
        policy="\n\n".join(filter(None, [rubric.policy, *policy])),
        writes=rubric.writes,
        timestamps=timestamps,
        words_only=words_only,
    )
    ended = CallEnded(t=end, by="caller_goodbye", detail=f"a {medium} counts as cleanly ended")
    return Log([start, *events, ended])


def new_job(label: Label, expected: Expectations, record: Callable[[CallFolder], Log]) -> Job:
    def dated(folder: CallFolder) -> Log:
        return Log(
            e.model_copy(update={"today": expected.today}) if isinstance(e, CallStarted) else e
            for e in record(folder)
        )

    stored = expected.model_dump_json(by_alias=True, exclude_defaults=True, indent=1).encode()
    grade = partial(grade_on_rubric, expected, label.channel)
    conditions = expected.success_conditions
    return Job(label, stored, digest(stored), conditions, dated, grade, expected.labels)


def stored_expectations(run: RunFolder, name: str) -> Expectations:
    path = run.scenario_file(name)
    try:
        data = parse_json(read_text(path))
    except ValueError as error:
        raise InputError(f"{path} is damaged: {error}") from None
    return Document(path, data, {(): (path, 1)}).parse(Expectations)
