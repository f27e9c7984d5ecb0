"""Grades an imported transcript or recording, which has a rubric in place of a scenario."""

import re

from vamos.grading import grade_conditions
from vamos.record.events import CallStarted
from vamos.record.log import Log
from vamos.record.result import Grade
from vamos.spec.rubric import Expectations

_MOMENT = re.compile(r"\b(at )?(\d+)\.\d s\b")


def grade_on_rubric(expected: Expectations, medium: str, log: Log) -> Grade:
    """For a transcript without timestamps, it gives the numbers of messages, not seconds."""
    grade = grade_conditions(expected.success_conditions, log, expected.today)
    if medium != "transcript" or any(start.timestamps for start in log.of(CallStarted)):
        return grade
    verdicts = [
        verdict.model_copy(update={"reason": _by_message(verdict.reason), "at_s": None})
        for verdict in grade.conditions
    ]
    findings = [
        finding.model_copy(update={"detail": _by_message(finding.detail), "at_s": None})
        for finding in grade.findings
    ]
    return grade.model_copy(update={"conditions": verdicts, "findings": findings, "duration_s": 0})


def _by_message(text: str) -> str:
    return _MOMENT.sub(lambda moment: f"{'in ' * bool(moment[1])}message {moment[2]}", text)
