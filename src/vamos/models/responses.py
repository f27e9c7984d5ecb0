"""OpenAI's Responses API, on which alone its current models both reason and call tools."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from vamos.models.draft import Draft
from vamos.models.endpoint import ErrorInReply
from vamos.models.protocols import JsonSchema, Message, ToolDeclaration, ToolRequest

ROUTE = "/responses"
_REASONING_FIELDS = ("type", "id", "summary", "content", "encrypted_content")


def request(
    sampling: dict[str, Any],
    messages: Sequence[Message],
    tools: Sequence[ToolDeclaration],
    json_schema: JsonSchema | None,
    stream: bool,
) -> dict[str, Any]:
    """Each request holds the whole conversation, because a barge-in rewrites its end."""
    items = [item for message in messages for item in _items(message)]
    body = sampling | {"input": items, "store": False}
    if "max_tokens" in body:
        body["max_output_tokens"] = body.pop("max_tokens")
    if "reasoning_effort" in body:
        body["reasoning"] = {"effort": body.pop("reasoning_effort")}
    if tools:  # strict mode, the default here, would make every optional argument required
        body["tools"] = [{"type": "function", "strict": False} | t["function"] for t in tools]
    if json_schema:
        body["text"] = {"format": {"type": "json_schema"} | json_schema}
    if stream:
        body["stream"] = True
    return body


def _items(message: Message) -> Iterator[dict[str, Any]]:
    if message["role"] == "tool":
        output = {"call_id": message["tool_call_id"], "output": message["content"]}
        yield {"type": "function_call_output"} | output
        return
    calls = message.get("tool_calls") or []
    if message.get("content") or calls:  # reasoning is refused without the item that it led to
        yield from message.get("reasoning_items", ())
    if message.get("content"):
        yield {key: message[key] for key in ("role", "content", "phase") if key in message}
    for call in calls:
        yield {"type": "function_call", "call_id": call["id"]} | call["function"]


class ResponseDraft(Draft):
    def add_whole(self, body: bytes) -> None:
        response = json.loads(body)
        if not response.get("error"):
            for item in response["output"]:
                self._begin(item)
                for part in item["content"] if item["type"] == "message" else ():
                    self.content += part.get("text") or part.get("refusal") or ""
                self._keep(item)
        self._finish(response)

    def add_event(self, data: bytes) -> None:
        event = json.loads(data)
        match event.get("type", "error"):
            case "response.output_item.added":
                self._begin(event["item"])
            case "response.output_text.delta" | "response.refusal.delta":
                self.content += event["delta"]
            case "response.output_item.done":
                self._keep(event["item"])
            case "response.completed" | "response.incomplete" | "response.failed":
                self._finish(event["response"])
            case "error":
                raise ErrorInReply(data.decode())

    def _begin(self, item: dict[str, Any]) -> None:
        if item["type"] == "message" and self.content:
            self.content += " "

    def _keep(self, item: dict[str, Any]) -> None:
        if item["type"] == "function_call":
            self.requests.append(ToolRequest(item["call_id"], item["name"], item["arguments"]))
        elif item["type"] == "message" and item.get("phase"):
            self.reasoning["phase"] = item["phase"]
        elif item["type"] == "reasoning" and (item.get("encrypted_content") or item.get("content")):
            kept = {key: item[key] for key in _REASONING_FIELDS if item.get(key) is not None}
            self.reasoning.setdefault("reasoning_items", []).append(kept)

    def _finish(self, response: dict[str, Any]) -> None:
        if response.get("error") or response.get("status") == "failed":
            raise ErrorInReply(json.dumps({"error": response.get("error") or "the reply failed"}))
        usage = response.get("usage") or {}
        names = ("input_tokens", "input_tokens_details", "output_tokens", "total_tokens")
        self.count(*map(usage.get, names))
        self.stopped_by = (response.get("incomplete_details") or {}).get("reason")
        self.finished = True
