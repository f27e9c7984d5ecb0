"""Reads the verifier's reply. Whatever is doubtful in it is unusable, and so never a pass."""

import json
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from vamos.evidence.judge.transcript import Entry
from vamos.grading.ruling import quote

_FENCED = re.compile(r"\A```(?:json)?(.*)```\Z", re.DOTALL | re.IGNORECASE)
_NOTHING = re.compile(r"\W*(?:none|null|n/a|no violations?)?\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Answer:
    passed: bool | None
    """None where the reply was unusable, which `reason` explains."""
    reason: str
    quotes: tuple[str, ...] = ()


class _Written(BaseModel):
    """The only free text is `violation`, so a fault cannot be described anywhere else."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    quotes: list[str]
    violation: str | None
    met: bool


def read_reply(text: str, ids: Collection[str], record: Sequence[Entry]) -> dict[str, Answer]:
    """An answer for each of `ids`."""
    try:
        reply = json.loads(_FENCED.sub(r"\1", text.strip()), object_pairs_hook=_once_each)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        cause = f"the reply is not one JSON object with each key once: {quote(text)}"
        return dict.fromkeys(ids, Answer(None, cause))
    return {name: _answer(reply.get(name), record) for name in ids}


def _once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(found := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return found


def _answer(value: Any, record: Sequence[Entry]) -> Answer:
    if not isinstance(value, dict):
        return Answer(None, "the reply has no verdict on it")
    try:
        written = _Written.model_validate(value)
    except ValidationError as error:
        first = error.errors()[0]
        return Answer(None, f"its verdict is malformed ('{first['loc'][0]}': {first['msg']})")
    cited = []
    for words in written.quotes:
        kinds = [entry.kind for entry in record if entry.holds(words)]
        if not kinds:
            return Answer(None, f"it quotes {quote(words)}, which is no passage of the record")
        cited.append((next((kind for kind in kinds if kind != "policy"), "policy"), words))
    violation = "" if _NOTHING.fullmatch(written.violation or "") else str(written.violation)
    if written.met and violation:
        return Answer(None, f"it is marked as met despite the violation {quote(violation)}")
    if not written.met and not violation:
        return Answer(None, "it is marked as not met, with no violation stated")
    if written.met and all(kind == "policy" for kind, _ in cited):
        return Answer(None, "it is marked as met, with nothing quoted from the call")
    evidence = "; ".join(f"{kind} {quote(words)}" for kind, words in cited)
    reason = f"the verifier found {'it met' if written.met else quote(violation)}"
    return Answer(written.met, reason + f": {evidence}" * bool(cited), tuple(written.quotes))
