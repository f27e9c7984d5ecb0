"""A call's verdict, as `result.json` holds it. Reports read nothing else of a call."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict

from vamos.record.events import CLEAN_ENDINGS, ClockKind, Ending, Hearing

FORMAT = 1
GRADER = "3"
"""Increase this whenever a log's language verdicts may change. `run.json` records it."""
UNCHECKED = "could not be checked"
"""The prefix of the reason for a check that could not be made."""

Outcome = Literal["pass", "fail", "spoiled"]
Category = Literal["gate", "verification", "change", "figure", "status", "read-back", "limit"]


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Verdict(Stored):
    """One condition on one call."""

    id: str
    passed: bool
    reason: str
    """What was expected, what was found, and when."""
    category: Category | None = None
    request: str | None = None
    at_s: float | None = None
    miss: Literal["never", "wrong"] | None = None
    """For a failed change: never made, or made wrongly."""
    shadow: bool | None = None
    """The verifier's second opinion on this condition, if it gave one."""
    decided_by: str | None = None
    """`code`, or the reader whose answers it rests on. Older results have None."""
    unsure: bool = False
    """It rests on an unsure answer, so `passed` is only the best guess."""
    critical: bool = False
    """One failure of this condition misses the gate."""

    @property
    def unchecked(self) -> bool:
        """The check could not be made, through no fault of the agent's."""
        return not self.passed and self.reason.startswith(UNCHECKED)


class Finding(Stored):
    """A problem that the log shows, whether or not a condition checks for it."""

    name: str
    detail: str
    at_s: float | None = None


class Grade(Stored):
    """Everything that is computed from a scenario and a log."""

    outcome: Outcome
    unsure: bool = False
    """The outcome is only a best guess, because of an unsure condition or a doubt."""
    doubts: list[str] = []
    """Reasons to doubt the outcome that belong to no condition, such as a fault of the caller."""
    ended_by: Ending
    ending_detail: str = ""
    duration_s: float
    conditions: list[Verdict]
    findings: list[Finding] = []
    metrics: dict[str, float | None] = {}
    """Flat, with the unit in the name; null where there was nothing to measure."""
    samples: dict[str, list[float]] = {}
    """The per-turn values behind a metric, so that reports can pool them."""


class Label(Stored):
    """Which call this was, and how it was placed."""

    format: int = FORMAT
    id: str
    """The name of the call's folder."""
    scenario: str
    persona: str = ""
    agent: str
    channel: str
    repeat: int = 1
    tags: list[str] = []
    requests: list[str] = []
    weight: float = 1
    agent_type: str = ""
    probe: bool = False
    """The agent could read the solution."""
    caller: str = ""
    """`scripted`, or `llm:MODEL`."""
    clock: ClockKind | None = None
    hearing: Hearing = "text"
    latency: Literal["stated", "measured"] | None = None
    asr_errors: bool = False


class Result(Grade, Label):
    attempts: int = 1
    """Spoiled attempts are kept beside the last one."""
    spent_usd: float = 0
    """The known cost of all attempts, for the budget."""
    hashes: dict[str, str] = {}
    """SHA-256 of `scenario`, `events` and `audio`."""


def outcome_of(graded: Grade, verdicts: Sequence[Verdict]) -> Outcome:
    """The outcome that a graded call has with these verdicts in place of its own."""
    failed = any(not (verdict.passed or verdict.unchecked) for verdict in verdicts)
    if graded.ended_by == "harness_fault":  # A result does not say which failures broke a rule.
        return "fail" if failed and graded.outcome == "fail" else "spoiled"
    if failed or graded.ended_by not in CLEAN_ENDINGS:
        return "fail"
    return "pass" if all(verdict.passed for verdict in verdicts) else "spoiled"


def hangs_on_unsure(outcome: Outcome, ended_by: Ending, conditions: Sequence[Verdict]) -> bool:
    """Whether settling the unsure conditions the other way would change the outcome."""
    if outcome != "fail":
        return outcome == "pass" and any(verdict.unsure for verdict in conditions)
    failed = [verdict for verdict in conditions if not (verdict.passed or verdict.unchecked)]
    ending_fails = ended_by not in CLEAN_ENDINGS and ended_by != "harness_fault"
    return not ending_fails and all(verdict.unsure for verdict in failed)


def failures(graded: Grade) -> set[str]:
    """The failed conditions' ids, and a bad ending."""
    ending = set() if graded.ended_by in CLEAN_ENDINGS else {f"ended by {graded.ended_by}"}
    return ending | {verdict.id for verdict in graded.conditions if not verdict.passed}
