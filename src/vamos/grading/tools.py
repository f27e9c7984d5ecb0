"""What conditions on tool calls share: finding the uses of a tool, and describing them."""

from collections.abc import Sequence

from vamos.grading.value_match import differences, show
from vamos.record.events import ToolCall
from vamos.spec.conditions import ToolUse

TOOL_LEGEND = "(`with` are arguments that it must have, and `returns` fields of its result)"
"""Explains the keys of a tool use to the LLM judge."""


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
