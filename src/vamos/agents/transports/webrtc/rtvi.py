"""RTVI, the JSON messages in which a Pipecat bot reports its words and tool calls."""

import json
from typing import Any
from uuid import uuid4

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import json_object
from vamos.errors import AgentFault, CannotRun

_VERSION = "2.0.0"


def client_ready() -> str:
    return _message("client-ready", {"version": _VERSION, "about": {"library": "vamos"}})


def key_press(digit: str) -> str:
    return _message("dtmf", {"buttons": [digit]})


def _message(kind: str, data: dict[str, Any]) -> str:
    return json.dumps({"label": "rtvi-ai", "type": kind, "id": uuid4().hex, "data": data})


class RtviReader:
    def __init__(self, line: TransportLine, *, needs_tools: bool) -> None:
        self._line, self._needs_tools = line, needs_tools
        self._words: list[str] = []
        self._running: dict[str, tuple[str, dict[str, Any]]] = {}

    def read(self, message: str | bytes) -> bool:
        """Takes one message from the data channel, and returns False if it ends the call."""
        try:
            event = json_object(message)
        except AgentFault:
            return True  # A bot may use the channel for messages of its own.
        match event:
            case {"type": "signalling", "message": {"type": "peerLeft"}}:
                return False
            case {"label": "rtvi-ai", "type": str(kind)}:
                self._on_rtvi(kind, event.get("data"))
        return True

    def end_utterance(self) -> None:
        if self._words:
            self._line.said(" ".join(self._words))
            self._words.clear()

    def _on_rtvi(self, kind: str, data: Any) -> None:
        match kind, data:
            case "user-transcription", {"text": str(text), "final": True}:
                self._line.heard(text.strip())
            case "bot-tts-text", {"text": str(text)}:
                self._words.append(text.strip())
            case "bot-stopped-speaking", _:
                self.end_utterance()
            case "llm-function-call-in-progress", {
                "tool_call_id": str(call_id),
                "function_name": str(name),
                "arguments": dict(arguments),
            }:
                self._running[call_id] = name, arguments
            case "llm-function-call-in-progress", _ if self._needs_tools:
                raise CannotRun(
                    "the bot keeps its tool calls out of RTVI; give its RTVIObserverParams"
                    ' function_call_report_level={"*": RTVIFunctionCallReportLevel.FULL}'
                )
            case "llm-function-call-stopped", {"tool_call_id": str(call_id)}:
                # A cancelled tool may have acted, so it is logged too, with no result.
                if use := self._running.pop(call_id, None):
                    self._line.tool_called(*use, data.get("result"))
            case "error", {"error": str(cause), "fatal": True}:
                raise AgentFault(f"reported a fatal error: {cause[:300]}")
            case "error", {"error": str(cause)}:
                self._line.note("agent_error", cause[:300])
