"""The Chat Completions API, in the dialects of the many servers that offer it."""

import json
from collections.abc import Sequence
from typing import Any

from vamos.models.draft import Draft
from vamos.models.endpoint import ErrorInReply
from vamos.models.protocols import JsonSchema, Message, ToolDeclaration, ToolRequest

ROUTE = "/chat/completions"


def request(
    sampling: dict[str, Any],
    messages: Sequence[Message],
    tools: Sequence[ToolDeclaration],
    json_schema: JsonSchema | None,
    stream: bool,
) -> dict[str, Any]:
    sent = [_on_the_wire(message) for message in messages]
    if any("reasoning_content" in message for message in sent):  # DeepSeek then wants it on all
        sent = [{"reasoning_content": " "} | m if m["role"] == "assistant" else m for m in sent]
    body = sampling | {"messages": sent}
    if tools:
        body["tools"] = list(tools)
    if json_schema:
        body["response_format"] = {"type": "json_schema", "json_schema": json_schema}
    if stream:
        body |= {"stream": True, "stream_options": {"include_usage": True}}
    return body


def _on_the_wire(message: Message) -> Message:
    """Without the Responses API's state, or the empty text that proxies to Anthropic refuse."""
    sent = {k: v for k, v in message.items() if k not in ("reasoning_items", "phase")}
    return sent | {"content": sent.get("content") or None} if sent.get("tool_calls") else sent


class CompletionDraft(Draft):
    def __init__(self, model: str, position: int) -> None:
        super().__init__(model, position)
        self._places: dict[object, int] = {}
        """The place in `requests` that each of the stream's indexes is filling."""

    def add_whole(self, body: bytes) -> None:
        if (choice := self._choice(body)) is None:
            raise ValueError("it has no choices")
        self._add_words(choice["message"])
        for call in choice["message"].get("tool_calls") or []:
            self._add_request(len(self.requests), call)
        if details := choice["message"].get("reasoning_details"):
            self.reasoning["reasoning_details"] = details
        self.finished = True

    def add_event(self, data: bytes) -> None:
        if (choice := self._choice(data)) is None:
            return
        delta = choice.get("delta") or {}
        self._add_words(delta)
        for call in delta.get("tool_calls") or []:
            self._add_request(self._place_of(call), call)
        for piece in delta.get("reasoning_details") or []:
            self._add_detail(piece)
        self.finished |= bool(choice.get("finish_reason"))

    def _choice(self, data: bytes) -> dict[str, Any] | None:
        payload = json.loads(data)
        choice = (payload.get("choices") or [None])[0]
        if payload.get("error"):
            raise ErrorInReply(data.decode())
        if choice and (choice.get("error") or choice.get("finish_reason") == "error"):
            cause = choice.get("error") or choice.get("native_finish_reason") or "the reply failed"
            raise ErrorInReply(json.dumps({"error": cause}))
        usage = payload.get("usage") or {}
        names = ("prompt_tokens", "prompt_tokens_details", "completion_tokens", "total_tokens")
        self.count(*map(usage.get, names))
        self.stopped_by = (choice or {}).get("finish_reason") or self.stopped_by
        return choice  # type: ignore[no-any-return]

    def _add_words(self, message: Message) -> None:
        content = message.get("content") or message.get("refusal") or ""
        if isinstance(content, list):
            content = "".join(piece.get("text", "") for piece in content)
        self.content += content
        if thought := message.get("reasoning_content"):
            so_far = self.reasoning.get("reasoning_content", "")
            self.reasoning["reasoning_content"] = so_far + thought

    def _add_detail(self, piece: dict[str, Any]) -> None:
        """OpenRouter streams a block in pieces, and its signature holds only for the whole."""
        details = self.reasoning.setdefault("reasoning_details", [])
        field = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(
            piece.get("type", "")
        )
        if field and details and all(details[-1].get(k) == piece.get(k) for k in ("type", "index")):
            joined = (details[-1].get(field) or "") + (piece.get(field) or "")
            details[-1] |= {k: v for k, v in piece.items() if v} | {field: joined}
        else:
            details.append(piece)

    def _place_of(self, call: dict[str, Any]) -> int:
        """Which request a delta continues. Gemini gives parallel calls the same index, or none."""
        index, name = call.get("index"), (call.get("function") or {}).get("name")
        place = self._places.get(index)
        if place is not None:
            known = self.requests[place]
            new_id = call.get("id") and call["id"] != known.id
            arguments = (call.get("function") or {}).get("arguments")
            if name and known.name and (new_id or (arguments and _is_json(known.arguments))):
                place = None
        self._places[index] = len(self.requests) if place is None else place
        return self._places[index]

    def _add_request(self, place: int, call: dict[str, Any]) -> None:
        if place == len(self.requests):
            taken = any(request.id == call.get("id") for request in self.requests)
            id = call["id"] if call.get("id") and not taken else f"call_{self.position}_{place}"
            self.requests.append(ToolRequest(str(id), "", ""))
        known, function = self.requests[place], call.get("function") or {}
        arguments = function.get("arguments") or ""
        self.requests[place] = ToolRequest(
            known.id,
            str(function.get("name") or known.name),
            known.arguments + (arguments if isinstance(arguments, str) else json.dumps(arguments)),
            call.get("extra_content") or known.extra_content,
        )


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
