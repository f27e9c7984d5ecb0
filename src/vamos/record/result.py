"""A call's verdict, as `result.json` holds it. Reports read nothing else of a call."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from vamos.record.events import CLEAN_ENDINGS, ClockKind, Ending, Hearing

FORMAT = 1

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
    """The verifier's own answer, where it shadowed this condition."""


class Finding(Stored):
    """A named fault that the record shows, whether or not a condition foresaw it."""

    name: str
    detail: str
    at_s: float | None = None


class Grade(Stored):
    """All that follows from a scenario and a log."""

    outcome: Outcome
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


def failures(graded: Grade) -> set[str]:
    """The failed conditions' ids, and a bad ending."""
    ending = set() if graded.ended_by in CLEAN_ENDINGS else {f"ended by {graded.ended_by}"}
    return ending | {verdict.id for verdict in graded.conditions if not verdict.passed}
