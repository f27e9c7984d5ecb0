"""`type: http`: a user's chat endpoint as the chatbot."""

import json
import re
import uuid
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self
from urllib.parse import quote, urlsplit

from pydantic import AfterValidator, model_validator

from vamos.agents.chatbot.settings import ChatbotSettings
from vamos.agents.chatbot.turn import Prompt, Turn, read_turn
from vamos.deadline import within
from vamos.errors import AgentFault, CannotRun, HarnessFault, did_you_mean
from vamos.models.call_id import call_header
from vamos.models.keys import key_in
from vamos.record.events import AGENT_BUSY
from vamos.spec.agent_base import ToolSource
from vamos.spec.base import Json
from vamos.spec.json_text import data_in
from vamos.spec.models import VariableName, http_url
from vamos.spec.transports import HeaderName

if TYPE_CHECKING:
    import httpx

_SLOTS = ("messages", "message", "conversation_id", "tools", "policy", "today")
_SLOT = re.compile(r"\{\{? ?(\w+) ?\}?\}")
_RESULT_KEYS = ("result", "output", "response", "content")


class HttpSettings(ChatbotSettings):
    """Your own chat endpoint, with its own prompt and tools."""

    type: Literal["http"]
    url: Annotated[str, AfterValidator(http_url)]
    """Each turn is posted here. A URL that ends in `/v1` gets `/chat/completions` added."""
    model: str | None = None
    """For the default request."""
    api_key_env: VariableName | None = None
    """The environment variable that holds a bearer token."""
    headers_env: dict[HeaderName, VariableName] = {}
    """More headers, each with the environment variable that holds its value."""
    request: dict[str, Json] | None = None
    """The body, with slots such as "{message}" and "{conversation_id}". By default, OpenAI's."""
    reply: str | None = None
    """A dotted path to the reply's text or new messages, such as `data.0.text`."""
    tool_calls: str | None = None
    """A dotted path to a list of the tools that it ran, each `{name, arguments, result}`."""
    conversation_id: str | None = None
    """A dotted path to the id, if the server chooses it. The first request then has none."""

    @model_validator(mode="after")
    def _template_is_complete(self) -> Self:
        slots = set(_SLOT.findall(json.dumps([self.url, self.request])))
        for name in slots - set(_SLOTS):
            raise ValueError(f"unknown slot '{{{name}}}'{did_you_mean(name, _SLOTS)}")
        if self.request is not None and slots.isdisjoint(("message", "messages")):
            raise ValueError('`request` needs "{message}" or "{messages}", in quotes')
        return self

    @property
    def variables(self) -> list[str]:
        return [*filter(None, [self.api_key_env]), *self.headers_env.values()]

    def chatbot(self) -> "HttpBot":
        return HttpBot(self)

    def tool_source(self) -> ToolSource | None:
        if self.tools is None and "tools" in _SLOT.findall(json.dumps(self.request)):
            return "world"
        return "reported" if self.tool_calls and not self.tools else super().tool_source()


class HttpBot:
    def __init__(self, settings: HttpSettings) -> None:
        self._settings = settings
        self.name = settings.model or str(urlsplit(settings.url).hostname)
        self._id = None if settings.conversation_id else str(uuid.uuid4())
        self._headers = call_header() | {h: key_in(v) for h, v in settings.headers_env.items()}
        if settings.api_key_env:
            self._headers["Authorization"] = f"Bearer {key_in(settings.api_key_env)}"
        self._sent = (0, "")
        """The place and text of the last caller's message that was sent."""

    def reply(self, prompt: Prompt) -> Turn:
        settings = self._settings
        values = vars(prompt) | {"message": self._new_words(prompt), "conversation_id": self._id}
        values["today"] = prompt.today and prompt.today.isoformat()
        url = _SLOT.sub(lambda slot: quote(str(values[slot[1]] or ""), safe=""), settings.url)
        url = re.sub(r"/v1/?$", "/v1/chat/completions", url)
        response = self._post(url, _filled(settings.request or self._default(prompt), values))
        if "event-stream" in response.headers.get("content-type", ""):
            return Turn("".join(self._streamed(response.text)))
        body = data_in(response.text)
        if isinstance(body, dict) and body.get("error"):
            raise AgentFault(f"the endpoint answered with an error: {self._quoted(response)}")
        if settings.conversation_id:
            self._id = next(iter(_at(body, settings.conversation_id)), self._id)
        turn = self._turn(body, response)
        if not settings.tool_calls:
            return turn
        # A server may leave the list out when it is empty.
        listed = [each for found in _at(body, settings.tool_calls) for each in _listed(found)]
        return replace(turn, ran=read_turn([m for use in listed for m in _messages(use)]).ran)

    def _default(self, prompt: Prompt) -> dict[str, Any]:
        body = {"model": self._settings.model or "default", "messages": "{messages}"}
        body |= {"user": "{conversation_id}"} if self._id else {}
        return body | (
            {"tools": "{tools}"} if self._settings.tools == "world" and prompt.tools else {}
        )

    def _new_words(self, prompt: Prompt) -> str:
        """When two parts of a turn are joined, returns only the part that the server lacks."""
        said = [(n, m["content"]) for n, m in enumerate(prompt.messages) if m["role"] == "user"]
        (place, text), (old_place, old_text) = said[-1], self._sent
        self._sent = place, text
        return str(text.removeprefix(old_text).strip() or text) if place == old_place else str(text)

    def _post(self, url: str, body: Any) -> "httpx.Response":
        """A request is never retried, since the server may have acted on it."""
        import httpx

        timeout_s, shown = self._settings.timeout_s, url.partition("?")[0]
        headers = self._headers | ({"X-Conversation-Id": quote(str(self._id))} if self._id else {})
        local = urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
        try:
            post = partial(httpx.post, url, json=body, headers=headers, trust_env=not local)
            [response] = within(timeout_s, lambda: [post(timeout=timeout_s)])
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            raise CannotRun(f"{shown} cannot be reached ({error}); is it running?") from None
        except (httpx.TimeoutException, TimeoutError):
            raise AgentFault(f"{shown} did not answer within {timeout_s:g} s") from None
        except httpx.HTTPError as error:
            raise AgentFault(f"{shown} broke off ({type(error).__name__})") from None
        if response.is_success:
            return response
        said = f"{shown} answered HTTP {response.status_code}: {self._quoted(response)}"
        if response.status_code in (401, 403):
            raise CannotRun(f"{said}; check `api_key_env` and `headers_env`")
        if response.is_redirect or response.status_code in (404, 405, 415, 422):
            raise CannotRun(f"{said}; check `url` and `request`")
        if response.status_code == 429:
            raise HarnessFault(f"{said}; {AGENT_BUSY}")
        raise AgentFault(said)

    def _turn(self, body: Any, response: "httpx.Response") -> Turn:
        path = self._settings.reply
        if not path and "html" not in response.headers.get("content-type", ""):
            try:
                return read_turn(body if isinstance(body, dict | list | str) else response.text)
            except AgentFault:
                pass
        if not (found := _at(body, path) if path else []):
            fault = f"has nothing at `{path}`" if path else "is not in a known format"
            kind = AgentFault if body in ([], {}) else CannotRun
            raise kind(
                f"the response {fault}; point `reply` at the text in {self._quoted(response)}"
            )
        return read_turn(found if "*" in str(path) else found[0])

    def _streamed(self, events: str) -> Iterator[str]:
        for data in map(data_in, re.findall(r"(?m)^data: ?(.*?)\r?$", events)):
            if any(_at(data, "choices.0.delta.tool_calls")):
                raise CannotRun("the endpoint streams tool calls; use `type: cascade` for it")
            pieces = _at(data, self._settings.reply or "choices.0.delta.content")
            yield from (piece for piece in pieces if isinstance(piece, str))

    def _quoted(self, response: "httpx.Response") -> str:
        text = response.text
        for variable in self._settings.variables:
            text = text.replace(key_in(variable), "[key]")
        return " ".join(text.split())[:300]


def _filled(template: Any, values: dict[str, Any]) -> Any:
    if isinstance(template, dict):
        return {key: _filled(item, values) for key, item in template.items()}
    if isinstance(template, list):
        return [_filled(item, values) for item in template]
    if not isinstance(template, str):
        return template
    if whole := _SLOT.fullmatch(template):
        return values[whole[1]]
    return _SLOT.sub(lambda slot: str(values[slot[1]] or ""), template)


def _at(data: Any, path: str) -> list[Any]:
    """The values at a dotted path: none, one, or with `*` for an index, several."""
    found = [data]
    for step in re.findall(r"[^.\[\]$]+", path):
        found = [inner for each in found for inner in _step(each, step)]
    return found


def _step(data: Any, step: str) -> list[Any]:
    if isinstance(data, dict):
        return [data[step]] if step in data else []
    if not isinstance(data, list):
        return []
    if re.fullmatch(r"-?\d+", step):
        return [data[int(step)]] if -len(data) <= int(step) < len(data) else []
    return data if step == "*" else []


def _listed(found: Any) -> list[Any]:
    return found if isinstance(found, list) else [] if found is None else [found]


def _messages(use: Any) -> list[Any]:
    """One entry of `tool_calls` as a request and its result."""
    use = use if isinstance(use, dict) else {"name": use}
    name = {"name": use.get("tool") or use.get("tool_name")}
    result = next((use[key] for key in _RESULT_KEYS if key in use), None)
    return [
        {"role": "assistant", "tool_calls": [name | use | {"id": None}]},
        {"role": "tool", "content": result, "is_error": bool(use.get("error")) or None},
    ]
