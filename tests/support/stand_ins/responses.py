"""The Responses API for `ChatServer`, checked both ways against the `openai` SDK's types."""

import json
import re
from functools import cache

from pydantic import TypeAdapter

SEALED = "sealed reasoning"


@cache
def _adapter(kind):
    return TypeAdapter(kind)


def _conform(kind, value):
    if unknown := set(value) - set(kind.__annotations__):
        raise ValueError(f"Unknown parameter: {sorted(unknown)}")
    _adapter(kind).validate_python(value)


def check(request):
    from openai.types import responses as sdk
    from openai.types.shared_params import Reasoning

    items = {
        "message": sdk.EasyInputMessageParam,
        "reasoning": sdk.ResponseReasoningItemParam,
        "function_call": sdk.ResponseFunctionToolCallParam,
        "function_call_output": sdk.response_input_param.FunctionCallOutput,
    }
    for tool in request.get("tools", ()):
        _conform(sdk.FunctionToolParam, tool)
    _conform(Reasoning, request.get("reasoning", {}))
    _conform(sdk.ResponseTextConfigParam, request.get("text", {}))
    unanswered = set()
    for item, following in zip(request["input"], [*request["input"][1:], None], strict=True):
        kind = item.get("type", "message")
        _conform(items[kind], item)
        if kind == "reasoning" and item.get("encrypted_content") != SEALED:
            raise ValueError("Items are not persisted when `store` is set to false.")
        if kind == "reasoning" and (not following or following.get("role") == "user"):
            raise ValueError("Reasoning was provided without its required following item.")
        if kind.startswith("function_call"):
            unanswered ^= {item["call_id"]}
    if unanswered:
        raise ValueError(f"No tool output or no tool call found for {sorted(unanswered)}.")


def render(reply, request):
    """The body and its type. A reply with nothing in it has spent its tokens on reasoning."""
    from openai.types import responses as sdk

    output = [{"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": SEALED}]
    if reply.text:
        content = [{"type": "output_text", "text": reply.text, "annotations": []}]
        message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed"}
        output.append(message | {"content": content, "phase": "final_answer"})
    output += [
        {"type": "function_call", "call_id": r.id, "name": r.name, "arguments": r.arguments}
        for r in reply.tool_requests
    ]
    status = "completed" if output[1:] else "incomplete"
    response = {
        **{"id": "resp_1", "object": "response", "created_at": 0, "model": request["model"]},
        **{"parallel_tool_calls": True, "tool_choice": "auto", "tools": []},
        "status": status,
        "incomplete_details": None if output[1:] else {"reason": "max_output_tokens"},
        "output": output,
        "usage": {
            "input_tokens": 40,
            "input_tokens_details": {"cached_tokens": 32, "cache_write_tokens": 0},
            "output_tokens": 90,
            "output_tokens_details": {"reasoning_tokens": 64},
            "total_tokens": 130,
        },
    }
    sdk.Response.model_validate(response)
    if not request.get("stream"):
        return json.dumps(response), "application/json"
    events = []

    def send(kind, name, **fields):
        event = {"type": f"response.{name}", "sequence_number": len(events), **fields}
        kind.model_validate(event)
        events.append(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n")

    for index, item in enumerate(output):
        at = {"output_index": index}
        send(sdk.ResponseOutputItemAddedEvent, "output_item.added", item=item, **at)
        for word in re.findall(r"\s*\S+", reply.text if item["type"] == "message" else ""):
            part = {"item_id": item["id"], "content_index": 0, "logprobs": []}
            send(sdk.ResponseTextDeltaEvent, "output_text.delta", delta=word, **at, **part)
        send(sdk.ResponseOutputItemDoneEvent, "output_item.done", item=item, **at)
    last = sdk.ResponseCompletedEvent if output[1:] else sdk.ResponseIncompleteEvent
    send(last, status, response=response)
    return "".join(events), "text/event-stream"
