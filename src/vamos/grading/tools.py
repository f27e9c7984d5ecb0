"""Conditions on the agent's tool calls: their arguments, number and order."""

from collections.abc import Sequence

from vamos.grading.ruling import Ruling, broken, failed, passed
from vamos.grading.value_match import differences, show
from vamos.record.events import ToolCall
from vamos.spec.conditions import Called, ToolUse


def uses(use: ToolUse, calls: Sequence[ToolCall], usual_outcome: str = "ok") -> list[ToolCall]:
    outcome = use.outcome or usual_outcome
    return [
        call
        for call in calls
        if call.name in use.tool
        and outcome in ("any", "error" if call.error else "ok")
        and not differences(use.arguments, call.arguments)
        and not differences(use.returns, call.result if isinstance(call.result, dict) else {})
    ]


def called(check: Called, calls: Sequence[ToolCall]) -> Ruling:
    found, wanted = uses(check, calls), describe_use(check)
    least = check.times or (1 if check.at_most is None else 0)
    most = check.times or check.at_most
    if most is not None and len(found) > most:
        bound = "exactly" if check.times else "at most"
        reason = (
            f"expected {wanted} {bound} {_times(most)}; found it {_times(len(found))}, the last"
        )
        return broken(reason, found[-1].t, miss="wrong")
    if check.after and found:
        earlier = calls[: next(index for index, call in enumerate(calls) if call is found[0])]
        if not uses(check.after, earlier):
            reason = f"expected {wanted} only after {describe_use(check.after)}; it came first"
            return broken(reason, found[0].t)
    if len(found) >= least:
        return passed(f"found {wanted} {_times(len(found))}", found[0].t if found else None)
    if found:
        reason = f"expected {wanted} {_times(least)}; found it {_times(len(found))}"
        return failed(reason, found[-1].t, miss="wrong")
    if near := [call for call in calls if call.name in check.tool]:
        reason = f"expected {wanted}; found {describe_call(near[-1], check)}"
        return failed(reason, near[-1].t, miss="wrong")
    return failed(f"expected {wanted}; it was never called", miss="never")


def not_called(check: ToolUse, calls: Sequence[ToolCall]) -> Ruling:
    if found := uses(check, calls, "any"):
        reason = f"expected no {describe_use(check)}; found {describe_call(found[0], check)}"
        return broken(reason, found[0].t)
    return passed(f"found no {describe_use(check)}")


def describe_use(use: ToolUse) -> str:
    text = " or ".join(use.tool) + (f"({show(use.arguments)})" if use.arguments else "")
    return f"{text} returning {show(use.returns)}" if use.returns else text


def describe_call(call: ToolCall, use: ToolUse | None = None) -> str:
    text = f"{call.name}({show(call.arguments)})"
    result = call.result if isinstance(call.result, dict) else {}
    if call.error:
        return f"{text}, refused with {show({'error': result.get('error', call.result)})}"
    if use and use.returns:
        return f"{text} returning {show({name: result.get(name) for name in use.returns})}"
    return text


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")
