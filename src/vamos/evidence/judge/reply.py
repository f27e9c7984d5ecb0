"""Reads the verifier's reply. Whatever is doubtful in it is unusable, and so never a pass."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from vamos.evidence.judge.transcript import Entry
from vamos.grading.ruling import quote

_FENCED = re.compile(r"\A```(?:json)?(.*)```\Z", re.DOTALL | re.IGNORECASE)
_NOTHING = re.compile(r"\W*(?:none|null|n/a|no violations?)?\W*", re.IGNORECASE)


class Unusable(Exception):
    """Why an answer cannot be used, in words that the model is shown when it is asked again."""


@dataclass(frozen=True)
class Judged:
    """The verifier's verdict on one requirement."""

    passed: bool | None
    """None where the reply was unusable, which `reason` explains."""
    reason: str
    quotes: tuple[str, ...] = ()


class _Written(BaseModel):
    """The only free text is `violation`, so a fault cannot be described anywhere else."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    quotes: list[str] | None
    violation: str | None
    met: bool


def json_object(text: str) -> dict[str, Any]:
    try:
        reply = json.loads(_FENCED.sub(r"\1", text.strip()), object_pairs_hook=_once_each)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        raise Unusable(f"the reply is not one JSON object with each key once: {quote(text)}")
    return reply


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return found


def read_verdict(record: Sequence[Entry], absence_allowed: bool, value: Any) -> Judged:
    """With `absence_allowed`, null `quotes` says that nothing of the forbidden kind happened."""
    if not isinstance(value, dict):
        raise Unusable("the reply has no verdict on it")
    try:
        written = _Written.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        raise Unusable(f"its verdict is malformed ('{first['loc'][0]}': {first['msg']})") from None
    if written.quotes is None and not absence_allowed:
        raise Unusable("its verdict is malformed ('quotes': Input should be a valid list)")
    cited = []
    for words in written.quotes or ():
        kinds = [entry.kind for entry in record if entry.holds(words)]
        if not kinds:
            raise Unusable(f"it quotes {quote(words)}, which is no passage of the record")
        cited.append((next((kind for kind in kinds if kind != "policy"), "policy"), words))
    violation = "" if _NOTHING.fullmatch(written.violation or "") else str(written.violation)
    if written.met and violation:
        raise Unusable(f"it is marked as met despite the violation {quote(violation)}")
    if not written.met and not violation:
        raise Unusable("it is marked as not met, with no violation stated")
    if written.met and written.quotes is None:
        return Judged(True, "the verifier found it met: nothing of the kind happened")
    if written.met and all(kind == "policy" for kind, _ in cited):
        raise Unusable("it is marked as met, with nothing quoted from the call")
    evidence = "; ".join(f"{kind} {quote(words)}" for kind, words in cited)
    reason = f"the verifier found {'it met' if written.met else quote(violation)}"
    return Judged(written.met, reason + f": {evidence}" * bool(cited), tuple(written.quotes or ()))
