"""The gateway's own HTTP routes: tools, and what an agent reports."""

import json
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, Field, TypeAdapter, ValidationError
from pydantic_core import from_json
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from vamos.world.gateway.protocols import GatewayCall


def _parsed(value: Any) -> Any:
    """Parses JSON text, and returns anything else unchanged."""
    try:
        return from_json(value, allow_inf_nan=False) if isinstance(value, str | bytes) else value
    except ValueError:
        return value


class _ToolReport(BaseModel):
    type: Literal["tool_call"]
    name: str = Field(min_length=1)
    arguments: Annotated[dict[str, Any], BeforeValidator(lambda v: _parsed(v) or {})] = {}
    result: Annotated[Any, BeforeValidator(_parsed)] = None


class _TranscriptReport(BaseModel):
    type: Literal["heard", "said"]
    text: str


_REPORT: TypeAdapter[_ToolReport | _TranscriptReport] = TypeAdapter(
    Annotated[_ToolReport | _TranscriptReport, Field(discriminator="type")]
)


def refusal(status: int, cause: str) -> Response:
    return Response(json.dumps({"error": cause}), status, media_type="application/json")


class Routes:
    def __init__(self, call: GatewayCall) -> None:
        self._phone_call = call
        self._names = {tool["function"]["name"] for tool in call.tools}
        self.all = [
            Route("/tools", self._describe),
            Route("/tools/{name}", self._call, methods=["POST"]),
            Route("/reports", self._report, methods=["POST"]),
            Route("/simulations/{id}/events", self._simulation_event, methods=["POST"]),
        ]

    async def _describe(self, request: Request) -> Response:
        call = self._phone_call
        today = call.today and call.today.isoformat()
        return JSONResponse({"policy": call.policy, "tools": call.tools, "today": today})

    async def _call(self, request: Request) -> Response:
        name, body = request.path_params["name"], await request.body()
        arguments = _parsed(body.strip() or b"{}")
        usable = isinstance(arguments, dict)
        # Misuse goes to the call too, so that it is in the record.
        result = await self._phone_call.call_tool(name, arguments if usable else repr(body[:200]))
        return JSONResponse(result, 404 if name not in self._names else 200 if usable else 400)

    async def _report(self, request: Request) -> Response:
        return self._take(_parsed(await request.body()))

    async def _simulation_event(self, request: Request) -> Response:
        """Reads a report in the format of the public VAmoS agents, ignoring their other events."""
        match _parsed(await request.body()):
            case {"event_type": "agent_tool_call", "data": dict(data)}:
                return self._take(data | {"type": "tool_call"})
            case {"event_type": str(other)} if other != "agent_tool_call":
                return JSONResponse({})
        return refusal(400, "expected a JSON object with `event_type` and `data`")

    def _take(self, data: Any) -> Response:
        try:
            report = _REPORT.validate_python(data)
        except ValidationError as error:
            first = error.errors()[0]
            return refusal(400, "".join(f"{part}: " for part in first["loc"]) + first["msg"])
        if isinstance(report, _ToolReport):
            self._phone_call.tool_reported(report.name, report.arguments, report.result)
        elif report.type == "said":
            self._phone_call.speech_reported(report.text)
        else:
            self._phone_call.hearing_reported(report.text)
        return JSONResponse({})
