"""What a plug-in needs to add an agent type or a transport, in the group `vamos.agent_types`."""

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import (
    ConnectionLost,
    Format,
    Handshake,
    NotListening,
    Transport,
    from_base64,
    json_object,
    to_base64,
)
from vamos.agents.transports.settings import TransportSettings
from vamos.agents.transports.websocket import WebSocketSettings, WebSocketTransport
from vamos.errors import AgentFault, CannotRun
from vamos.spec.agent_base import AgentContext, AgentSettings

__all__ = [
    "AgentContext",
    "AgentFault",
    "AgentSettings",
    "CannotRun",
    "ConnectionLost",
    "Format",
    "Handshake",
    "NotListening",
    "Transport",
    "TransportLine",
    "TransportSettings",
    "WebSocketSettings",
    "WebSocketTransport",
    "from_base64",
    "json_object",
    "to_base64",
]
