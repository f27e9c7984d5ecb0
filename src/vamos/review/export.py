"""Reviewed calls as labelled transcripts, on which `vamos grade` measures any reader."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from vamos.errors import InputError
from vamos.record import events as ev
from vamos.record.log import Log
from vamos.report.runs import Call, Runs
from vamos.report.transcript import in_order
from vamos.spec.conditions import Condition

_IN_A_TRANSCRIPT = {"tool_calls", "writes", "verifier"}
"""Of all that a condition may need, what a transcript can give it."""


@dataclass
class Export:
    lines: list[str] = field(default_factory=list)
    labels: int = 0
    left_out: int = 0
    """Decisions on whole calls, or on conditions that need more than a transcript."""


def stored_conditions(call: Call) -> dict[str, dict[str, Any]]:
    """The call's conditions by id, as the run folder holds them."""
    path = call.run.scenario_file(call.result.scenario)
    try:
        return {each["id"]: each for each in json.loads(path.read_bytes())["success_conditions"]}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def export(runs: Runs) -> Export:
    found = Export()
    for call in (each for each in runs.calls if each.reviews):
        stored = stored_conditions(call)
        labels = {
            review.condition: review.verdict == "pass"
            for review in call.reviews
            if review.condition in stored and _fits(stored[review.condition])
        }
        found.labels += len(labels)
        found.left_out += len(call.reviews) - len(labels)
        if labels:
            log = call.folder.log()
            start = log.last(ev.CallStarted)
            line = {
                "id": call.result.id,
                "today": start.today if start else None,
                "messages": list(_messages(log)),
                "success_conditions": [stored[name] for name in stored if name in labels],
                "labels": labels,
                "reviews": [
                    {"condition": r.condition, "by": r.by, "why": r.why} for r in call.reviews
                ],
            }
            found.lines.append(json.dumps(line, ensure_ascii=False, default=str))
    if not found.labels + found.left_out:
        raise InputError("there is nothing to export: no call of this run has been reviewed")
    return found


def _fits(written: dict[str, Any]) -> bool:
    try:
        return Condition.model_validate(written).needs <= _IN_A_TRANSCRIPT
    except ValueError:  # It names something that only its own domain has.
        return False


def _messages(log: Log) -> Iterator[dict[str, Any]]:
    """In OpenAI's chat format."""
    for number, event in enumerate(in_order(log)):
        match event:
            case ev.CallStarted() if event.policy:
                yield {"role": "system", "content": event.policy}
            case ev.CallerSpeech() if event.act not in ev.OUT_OF_TURN:
                yield {"role": "user", "content": event.text or " ".join(event.facts.values())}
            case ev.AgentSpeech():
                yield {"role": "assistant", "content": event.text}
            case ev.ToolCall() if event.by == "agent":
                function = {"name": event.name, "arguments": json.dumps(event.arguments)}
                request = {"id": f"call_{number}", "type": "function", "function": function}
                yield {"role": "assistant", "content": None, "tool_calls": [request]}
                yield {
                    "role": "tool",
                    "tool_call_id": request["id"],
                    "content": json.dumps(event.result, default=str),
                    "is_error": None if event.unconfirmed else event.error,
                }
