"""The base of the transports that hold a call on one WebSocket."""

import asyncio
import json
from abc import abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, ClassVar

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import ConnectionLost, Handshake, Transport
from vamos.agents.transports.settings import NEED_A_COMMAND, TransportSettings
from vamos.errors import AgentFault
from vamos.spec.transports import PORT, SocketUrl

_ORDERLY = (1000, 1001, 1005)
"""The close codes for a normal closure, going away, and no status."""
_MOST_UNREAD = 8 << 20
_BURST_MESSAGES, _MESSAGES_PER_S = 50_000, 1000
_BURST_BYTES, _BYTES_PER_S = 128 << 20, 1 << 20


class WebSocketSettings(TransportSettings):
    url: SocketUrl | None = None
    """The agent's WebSocket. With `command` it may hold `{port}`, or be left out."""

    usual_path: ClassVar[str] = "/ws"
    """Where a `command` is expected to listen when there is no `url`."""

    @property
    def socket_url(self) -> str:
        return self.url or f"ws://127.0.0.1:{PORT}{self.usual_path}"

    @property
    def tcp_url(self) -> str:
        return self.socket_url

    def check_addresses(self) -> None:
        if not (self.command or self.url) and PORT in self.tcp_url:
            raise ValueError("give the agent's `url`, or a `command` that starts it")
        if not self.command and PORT in (self.url or ""):
            raise ValueError(NEED_A_COMMAND)
        super().check_addresses()


class WebSocketTransport(Transport):
    """Dials, limits floods and interprets close codes. A subclass translates the messages."""

    def __init__(self, settings: WebSocketSettings, line: TransportLine) -> None:
        self._socket_settings, self.line = settings, line

    @abstractmethod
    async def on_message(self, message: str | bytes) -> bool:
        """Takes one message from the agent, and returns False if it ends the call."""

    async def on_agent_hang_up(self) -> None:
        """Runs before the caller notices the hang-up. Audio that is still queued is then lost."""

    def send_hang_up(self) -> None:
        """Sends the protocol's last message, if it has one."""

    async def connect(self, handshake: Handshake) -> None:
        await self.dial(handshake.fill(self._socket_settings.socket_url), handshake.headers)

    async def dial(self, url: str, headers: Mapping[str, str]) -> None:
        from websockets.asyncio.server import broadcast

        from vamos.agents.transports.network import dial

        self._socket = await dial(url, headers, self._socket_settings.connect_within_s)
        self._send_now = broadcast  # the library's only way to send without waiting

    def send(self, message: str | bytes | dict[str, Any]) -> None:
        """Sends without waiting, as a phone line does. On a closed socket it does nothing."""
        encoded = json.dumps(message) if isinstance(message, dict) else message
        self._send_now([self._socket], encoded)
        if self._socket.transport.get_write_buffer_size() > _MOST_UNREAD:
            raise AgentFault("stopped reading from the line")

    async def receive(self) -> None:
        from websockets.exceptions import ConnectionClosed

        messages = size = 0
        try:
            while await self.on_message(message := await self._socket.recv()):
                messages, size, now = messages + 1, size + len(message), self.line.now()
                if (
                    messages > _BURST_MESSAGES + _MESSAGES_PER_S * now
                    or size > _BURST_BYTES + _BYTES_PER_S * now
                ):
                    raise AgentFault(f"flooded the line: {messages} messages, {size >> 20} MB")
                if messages % 16 == 0:
                    await asyncio.sleep(0)  # a burst must not hold up our own frames
        except ConnectionClosed as closed:
            if closed.sent and not closed.rcvd_then_sent:
                raise AgentFault(f"broke the WebSocket protocol: {closed.sent}") from None
            if closed.rcvd and closed.rcvd.code not in _ORDERLY:
                raise AgentFault(f"closed the line with an error: {closed.rcvd}") from None
            if closed.rcvd is None:
                raise ConnectionLost from None
        await self.on_agent_hang_up()

    async def close(self) -> None:
        try:
            with suppress(AgentFault, TimeoutError):
                self.send_hang_up()
                async with asyncio.timeout(2):  # an agent that has stopped reading blocks the close
                    await self._socket.close()
        finally:
            self._socket.transport.abort()
