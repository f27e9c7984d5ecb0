"""What in a run needs a person's eye, and the record of what they decide."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from pydantic import ValidationError

from vamos.errors import InputError, did_you_mean
from vamos.record.review import Decision, add_decisions
from vamos.report.runs import Call, Runs
from vamos.sanitize import redact


@dataclass(frozen=True)
class Item:
    """One condition of a call or, where `condition` is None, the whole call."""

    call: str
    condition: str | None
    verdict: str
    unsure: bool
    reason: str
    at_s: float | None = None


def pending(call: Call, *, failed: bool) -> Iterator[Item]:
    """What is unsure, with `failed` what failed too, and never what was already reviewed."""
    result = call.result
    if any(review.condition is None for review in call.reviews):
        return
    for each in result.conditions:
        wanted = each.unsure or (failed and not each.passed and result.outcome == "fail")
        if wanted and each.decided_by != "review":
            verdict = "pass" if each.passed else "fail"
            yield Item(result.id, each.id, verdict, each.unsure, each.reason, each.at_s)
    if result.doubts:
        yield Item(result.id, None, result.outcome, True, " ".join(result.doubts))


def find_call(runs: Runs, name: str) -> Call:
    """By its id, or by the path of its folder."""
    calls = {each.folder.path.name: each for each in runs.calls}
    if (found := calls.get(Path(name).name)) is None:
        raise InputError(f"the run has no call '{name}'{did_you_mean(name, calls)}")
    return found


def decision(runs: Runs, call: str, **fields: object) -> tuple[Call, Decision]:
    """Checks a decision against the run, and dates it."""
    found = find_call(runs, call)
    texts = {k: redact(v.strip()) if isinstance(v, str) else v for k, v in fields.items()}
    try:
        made = Decision.model_validate(texts | {"at": datetime.now(UTC).isoformat("T", "seconds")})
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError("".join(f"{key}: " for key in first["loc"]) + first["msg"]) from None
    ids = [verdict.id for verdict in found.result.conditions]
    if made.condition is not None and made.condition not in ids:
        hint = did_you_mean(made.condition, ids)
        raise InputError(f"{found.result.id} has no condition '{made.condition}'{hint}")
    return found, made


def store(decisions: Sequence[tuple[Call, Decision]]) -> None:
    for call, made in decisions:
        add_decisions(call.folder, call.result, [made])
