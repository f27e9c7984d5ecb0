"""Reviewers' decisions on a call. They are stored next to its result, and never change it."""

from collections.abc import Sequence
from typing import Self

from pydantic import Field, ValidationError, model_validator

from vamos.errors import InputError
from vamos.record.folder import CallFolder, write_whole
from vamos.record.result import Outcome, Result, Stored, Verdict, hangs_on_unsure, outcome_of

FILE = "review.jsonl"


class Decision(Stored):
    condition: str | None = None
    """None for a decision on the whole call."""
    verdict: Outcome
    by: str = Field(min_length=1)
    why: str = Field(min_length=1)
    at: str = ""
    events: str = ""
    """The hash of the events that the person saw."""

    @model_validator(mode="after")
    def _only_calls_are_spoiled(self) -> Self:
        if self.condition is not None and self.verdict == "spoiled":
            raise ValueError("a condition passes or fails; only a whole call can be spoiled")
        return self


def read_decisions(folder: CallFolder, result: Result) -> list[Decision]:
    """The latest decision on each condition. Earlier ones stay in the file."""
    path = folder.path / FILE
    if not path.is_file():
        return []
    latest: dict[str | None, Decision] = {}
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        try:
            if line.strip():
                decision = Decision.model_validate_json(line)
                latest[decision.condition] = decision
        except ValidationError as error:
            raise InputError(
                f"{path}:{number}: not a decision ({error.errors()[0]['msg']})"
            ) from None
    known = {None, *(verdict.id for verdict in result.conditions)}
    for decision in latest.values():
        if decision.events != result.hashes.get("events", "") or decision.condition not in known:
            raise InputError(f"{path} holds a decision on another call than this one; remove it")
    return list(latest.values())


def add_decisions(folder: CallFolder, result: Result, decisions: Sequence[Decision]) -> None:
    path, seen = folder.path / FILE, {"events": result.hashes.get("events", "")}
    lines = path.read_bytes().splitlines() if path.is_file() else []
    lines += [each.model_copy(update=seen).model_dump_json().encode() for each in decisions]
    write_whole(path, b"".join(line + b"\n" for line in lines))


def reviewed(result: Result, decisions: Sequence[Decision]) -> Result:
    """The result as it stands after these decisions."""
    if not decisions:
        return result
    decided = {decision.condition: decision for decision in decisions}
    verdicts = [_settled(each, decided.get(each.id)) for each in result.conditions]
    if whole := decided.get(None):
        outcome, doubts, unsure = whole.verdict, [], False
    else:
        outcome = outcome_of(result, verdicts)
        doubts = result.doubts if outcome == result.outcome else []
        unsure = bool(doubts) or hangs_on_unsure(outcome, result.ended_by, verdicts)
    update = {"conditions": verdicts, "outcome": outcome, "doubts": doubts, "unsure": unsure}
    return result.model_copy(update=update)


def _settled(verdict: Verdict, decision: Decision | None) -> Verdict:
    if decision is None:
        return verdict
    passed = decision.verdict == "pass"
    update = {"passed": passed, "reason": f"reviewed by {decision.by}: {decision.why}"}
    update |= {"decided_by": "review", "unsure": False, "miss": None if passed else verdict.miss}
    return verdict.model_copy(update=update)
