"""The reference agent's rules as an OpenAI-compatible chat endpoint."""

import json
import secrets
import time
from typing import Any

from pydantic import BaseModel, ValidationError
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vamos.models.protocols import Chat, Message, Reply, ToolDeclaration
from vamos.serve.any_domain import AnyDomainChat
from vamos.serve.site import Tell, serve_routes
from vamos.world.gateway.server import authority


class _Question(BaseModel):
    messages: list[Message]
    tools: list[ToolDeclaration] | None = None
    stream: bool | None = False


async def serve_chat(host: str, port: int, tell: Tell) -> None:
    chat = AnyDomainChat()
    where = f"The model '{chat.name}' is at http://{authority(host, port)}/v1 and needs no key."
    await serve_routes(_routes(chat), host, port, lambda: tell(where))


def _routes(chat: Chat) -> list[Route]:
    async def complete(request: Request) -> Response:
        try:
            asked = _Question.model_validate_json(await request.body())
            reply = chat.complete(asked.messages, asked.tools or ())
        except ValidationError as error:
            first = error.errors()[0]
            return _refusal("".join(f"{part}: " for part in first["loc"]) + first["msg"])
        except (KeyError, TypeError, AttributeError) as error:
            return _refusal(f"a message or tool is not in OpenAI's chat format ({error!r})")
        return _answer(reply, chat.name, stream=bool(asked.stream))

    model = {"id": chat.name, "object": "model", "created": 0, "owned_by": "vamos"}
    return [
        Route("/v1/chat/completions", complete, methods=["POST"]),
        Route("/v1/models", JSONResponse({"object": "list", "data": [model]})),
    ]


def _answer(reply: Reply, model: str, *, stream: bool) -> Response:
    head = {"id": f"chatcmpl-{secrets.token_hex(12)}", "created": int(time.time()), "model": model}
    message, reason = reply.as_message(), "tool_calls" if reply.tool_requests else "stop"

    def body(kind: str, **choice: Any) -> dict[str, Any]:
        return head | {"object": kind, "choices": [{"index": 0} | choice]}

    if not stream:
        return JSONResponse(body("chat.completion", message=message, finish_reason=reason))
    calls = [{"index": index} | call for index, call in enumerate(message.pop("tool_calls", []))]
    deltas = [message, *({"tool_calls": [call]} for call in calls), {}]
    chunks = [
        json.dumps(body("chat.completion.chunk", delta=d, finish_reason=None if d else reason))
        for d in deltas
    ]
    events = "".join(f"data: {chunk}\n\n" for chunk in [*chunks, "[DONE]"])
    return Response(events, media_type="text/event-stream")


def _refusal(cause: str) -> Response:
    return JSONResponse({"error": {"type": "invalid_request_error", "message": cause}}, 400)
