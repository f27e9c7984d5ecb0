"""A chat model on an OpenAI-compatible endpoint: which API to speak, and in which dialect."""

import re
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, Literal
from urllib.parse import urlsplit

from vamos.errors import CannotRun
from vamos.models import chat_completions, responses
from vamos.models.call_id import call_header
from vamos.models.draft import Draft
from vamos.models.endpoint import ROLES_OUT_OF_ORDER, Endpoint, with_extra
from vamos.models.protocols import JsonSchema, Message, ModelError, Reply, ToolDeclaration
from vamos.spec.models import ChatSettings

_SAMPLING = {
    "model",
    "temperature",
    "top_p",
    "frequency_penalty",
    "presence_penalty",
    "seed",
    "reasoning_effort",
    "max_tokens",
}
_TOOLS_NEED_RESPONSES = re.compile(r"gpt-(5\.[6-9]|[6-9])")
_CALL_OPENS = {"role": "user", "content": "(The call connects.)"}

Workaround = Literal[
    "responses", "max_completion_tokens", "user_first", "no_reasoning", "no_schema"
]
_ASKED_FOR_BY: dict[Workaround, str] = {
    "responses": r"v1/responses|responses api|not a chat model|chatcompletion operation does not",
    "max_completion_tokens": "max_completion_tokens",
    "user_first": ROLES_OUT_OF_ORDER,
    "no_reasoning": r"\A(?!.*passed back).*reasoning_(content|details)",
    "no_schema": "",  # servers refuse a schema in too many ways to list
}
_known_to_work = defaultdict[tuple[str, bool], set[Workaround]](set)
"""What this process has learnt, by a model's settings and whether the request has tools."""


def request_body(
    settings: ChatSettings, messages: Sequence[Message], tools: Sequence[ToolDeclaration]
) -> dict[str, Any]:
    """What is asked, whichever way it is sent. Recordings are found by it, so it never changes."""
    body = settings.model_dump(include=_SAMPLING, exclude_none=True)
    body["messages"] = list(messages)
    if tools:
        body["tools"] = list(tools)
    return body | settings.extra


class EndpointChat:
    def __init__(self, settings: ChatSettings) -> None:
        self.name = settings.model
        self._settings, self._headers = settings, call_header()

    def complete(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDeclaration] = (),
        *,
        schema: JsonSchema | None = None,
    ) -> Reply:
        [reply] = self._ask(messages, tools, schema, stream=False)
        assert isinstance(reply, Reply)
        return reply

    def stream(
        self, messages: Sequence[Message], tools: Sequence[ToolDeclaration] = ()
    ) -> Iterator[str | Reply]:
        return self._ask(messages, tools, None, stream=True)

    def _ask(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDeclaration],
        schema: JsonSchema | None,
        stream: bool,
    ) -> Iterator[str | Reply]:
        """Asks again in another way if a refusal calls for one, and keeps to the way that works."""
        known = _known_to_work[self._settings.model_dump_json(), bool(tools)]
        workarounds, began = known | self._foreseen(bool(tools)), time.monotonic()
        lost_s, yielded = 0.0, False
        while True:
            route, body, draft = self._request(messages, tools, schema, stream, workarounds)
            endpoint = Endpoint(self._settings, route, self._headers)

            def read(chunks: Iterator[bytes], draft: type[Draft] = draft) -> Iterator[str | Reply]:
                fresh = draft(self.name, len(messages))
                return fresh.read_stream(chunks) if stream else fresh.read_whole(chunks)

            try:
                for item in endpoint.stream(read, json=body):
                    yielded = True
                    if isinstance(item, Reply):
                        known |= workarounds
                        item = replace(item, throttled_s=lost_s + endpoint.throttled_s)
                    yield item
                return
            except (CannotRun, ModelError):
                another = self._workaround(endpoint.refusal, body, bool(schema), workarounds)
                if yielded or another is None:
                    raise
                workarounds.add(another)
                lost_s = time.monotonic() - began

    def _foreseen(self, has_tools: bool) -> set[Workaround]:
        settings, foreseen = self._settings, set[Workaround]()
        host = urlsplit(settings.base_url).hostname or ""
        at_openai = host.endswith(("api.openai.com", ".openai.azure.com"))
        reasons = settings.extra.get("reasoning_effort", settings.reasoning_effort) != "none"
        needs_responses = has_tools and reasons and _TOOLS_NEED_RESPONSES.match(self.name)
        if settings.api == "responses" or (settings.api is None and at_openai and needs_responses):
            foreseen.add("responses")
        if host.endswith("api.openai.com"):  # some other servers know only the old name
            foreseen.add("max_completion_tokens")
        return foreseen

    def _workaround(
        self, refusal: str | None, body: dict[str, Any], has_schema: bool, tried: set[Workaround]
    ) -> Workaround | None:
        applies = {
            "responses": self._settings.api is None,
            "max_completion_tokens": "max_tokens" in body,
            "user_first": True,
            "no_reasoning": True,
            "no_schema": has_schema,
        }
        for name, sign in _ASKED_FOR_BY.items():
            asked_for = refusal is not None and re.search(sign, refusal, re.I | re.DOTALL)
            if asked_for and applies[name] and name not in tried:
                return name
        return None

    def _request(
        self,
        messages: Sequence[Message],
        tools: Sequence[ToolDeclaration],
        schema: JsonSchema | None,
        stream: bool,
        workarounds: set[Workaround],
    ) -> tuple[str, dict[str, Any], type[Draft]]:
        if "user_first" in workarounds and [m["role"] for m in messages[1:2]] == ["assistant"]:
            messages = [messages[0], _CALL_OPENS, *messages[1:]]
        if "no_reasoning" in workarounds:
            messages = [{k: m[k] for k in m if not k.startswith("reasoning_")} for m in messages]
        named = None
        if schema and "no_schema" not in workarounds:
            named = {"name": "reply", "schema": schema, "strict": _is_strict(schema)}
        extra = dict(self._settings.extra)
        sampling = self._settings.model_dump(include=_SAMPLING, exclude_none=True)
        sampling = with_extra(sampling, {key: extra.pop(key) for key in _SAMPLING & {*extra}})
        if "responses" in workarounds:
            body = responses.request(sampling, messages, tools, named, stream)
            return responses.ROUTE, with_extra(body, extra), responses.ResponseDraft
        if "max_completion_tokens" in workarounds and "max_tokens" in sampling:
            sampling["max_completion_tokens"] = sampling.pop("max_tokens")
        body = chat_completions.request(sampling, messages, tools, named, stream)
        return chat_completions.ROUTE, with_extra(body, extra), chat_completions.CompletionDraft


def _is_strict(schema: Any) -> bool:
    """OpenAI enforces a schema only if each of its objects is closed and requires all its keys."""
    if isinstance(schema, list):
        return all(map(_is_strict, schema))
    if not isinstance(schema, dict):
        return True
    closed = schema.get("additionalProperties") is False
    if schema.get("type") == "object" and not (
        closed and set(schema.get("required", ())) == set(schema.get("properties", ()))
    ):
        return False
    return _is_strict(list(schema.values()))
