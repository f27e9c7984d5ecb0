"""Holds one call with an agent on a socket: gateway up, agent up, connect, carry, and tidy."""

import asyncio
import os
import threading
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from vamos.agents.transports import network
from vamos.agents.transports.gateway_adapter import GatewayAdapter
from vamos.agents.transports.network import Misconfigured, NotListening
from vamos.agents.transports.process import LOG_NAME, Process, reserved_port, started
from vamos.agents.transports.protocol import Handshake, Transport, first_of
from vamos.agents.transports.twilio import Twilio
from vamos.agents.transports.voice_ws import VoiceWs
from vamos.audio.frames import TICK_S
from vamos.call.agent_line import AgentLine
from vamos.domains.registry import twins_of
from vamos.errors import AgentFault, CannotRun
from vamos.record.events import Note
from vamos.sanitize import SECRET_NAME
from vamos.spec.transports import PORT, TwilioSettings, VoiceWsSettings
from vamos.world.gateway.gateway import Gateway

_ORDERLY = (CloseCode.NORMAL_CLOSURE, CloseCode.GOING_AWAY, CloseCode.NO_STATUS_RCVD)
_LATE_REPORT_S = 0.3
_BURST_MESSAGES, _MESSAGES_PER_S = 50_000, 1000
_BURST_BYTES, _BYTES_PER_S = 128 << 20, 1 << 20

_reached: set[tuple[str, str | None]] = set()
"""The agents that this process has had on the line, by address and command."""


class _Turnstile:
    """Spaces out a process's calls: many starting at once would make each other's frames late."""

    def __init__(self, gap_s: float) -> None:
        self._gap_s, self._free_at, self._lock = gap_s, 0.0, threading.Lock()

    def wait_s(self) -> float:
        with self._lock:
            now = time.monotonic()
            turn = max(now, self._free_at)
            self._free_at = turn + self._gap_s
        return turn - now


# A prime number of ticks, so that the calls' work on whole blocks of audio falls in different ones.
_STARTS = _Turnstile(13 * TICK_S)


class SocketAgent:
    def __init__(
        self, settings: VoiceWsSettings | TwilioSettings, folder: Path | None = None
    ) -> None:
        """`folder` is the call's, where a `command`'s output is kept."""
        self._settings, self._folder = settings, folder
        self._process: Process | None = None

    async def run(self, line: AgentLine) -> None:
        await asyncio.sleep(_STARTS.wait_s())
        settings = self._settings
        wire: Transport = (
            Twilio(settings, line)
            if isinstance(settings, TwilioSettings)
            else VoiceWs(settings, line)
        )
        adapter = GatewayAdapter(line, own_tools=settings.tools != "gateway")
        gateway = Gateway(adapter, twins_of(line.toolbox.world), settings.gateway)
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(gateway.open())
            handshake = await self._start(gateway, line, stack)
            socket = await self._connect(wire, handshake)
            stack.push_async_callback(_hang_up, wire, socket)
            await first_of(wire.send(), self._receive(wire, socket, line), gateway.watch())

    async def _start(self, gateway: Gateway, line: AgentLine, stack: AsyncExitStack) -> Handshake:
        """Starts the agent, if it has a command, and says what it is to be told."""
        settings, own_headers = self._settings, network.own_headers(self._settings)
        headers = {f"X-Vamos-{name.title()}": url for name, url in gateway.addresses.items()}
        addresses = {f"{name}_url": url for name, url in gateway.addresses.items()}
        if not settings.command:
            return Handshake(headers | own_headers, addresses)
        if PORT in settings.first_url:
            port = stack.enter_context(reserved_port())
        elif await network.socket_trouble(settings.first_url):
            port = network.port_of(settings.first_url)
        else:
            address = network.shown(settings.first_url)
            raise CannotRun(f"{address} is in use, though `command` has not yet started the agent")
        handshake = Handshake(headers | own_headers, addresses, port)
        of_world: dict[str, str] = getattr(line.toolbox.world, "environment", {})
        environment = {"PYTHONUNBUFFERED": "1", **os.environ, "PORT": str(port)}
        environment |= gateway.environment | of_world
        environment |= {name: handshake.fill(value) for name, value in settings.env.items()}
        keys = [
            v for k, v in environment.items() if SECRET_NAME.search(k) or k in settings.variables
        ]
        keys += [value.split()[-1] for value in own_headers.values()]  # without `Bearer`
        self._process = await stack.enter_async_context(
            started(
                handshake.fill(settings.command),
                settings.cwd,
                environment,
                self._folder and self._folder / LOG_NAME,
                hide=[*gateway.secrets, *(key for key in keys if len(key) >= 6)],
            )
        )
        return handshake

    async def _connect(self, wire: Transport, handshake: Handshake) -> ClientConnection:
        identity = (self._settings.first_url, self._settings.command)
        try:
            if self._process:
                socket = await self._connect_when_ready(wire, handshake, self._process)
            else:
                socket = await wire.connect(handshake)
        except Misconfigured as error:
            if identity not in _reached:
                raise CannotRun(str(error)) from None
            raise
        _reached.add(identity)
        return socket

    async def _connect_when_ready(
        self, wire: Transport, handshake: Handshake, process: Process
    ) -> ClientConnection:
        health_url, patience_s = self._settings.health_url, self._settings.patience_s
        deadline = time.monotonic() + patience_s
        while not process.exited:
            trouble = health_url and await network.health_trouble(
                handshake.fill(health_url), network.own_headers(self._settings)
            )
            try:
                if not trouble:
                    return await wire.connect(handshake)
            except NotListening as error:
                trouble = str(error)
            if time.monotonic() > deadline:
                raise Misconfigured(f"{patience_s:g} s after the agent's command began, {trouble}")
            await asyncio.sleep(0.1)
        raise Misconfigured(process.epitaph)

    async def _receive(self, wire: Transport, socket: ClientConnection, line: AgentLine) -> None:
        """Returns once the agent has hung up."""
        messages = size = 0
        orderly = True
        try:
            while await wire.receive(message := await socket.recv()):
                messages, size, now = messages + 1, size + len(message), line.clock.now()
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
            orderly = closed.rcvd is not None
        if orderly:
            await wire.closed_by_agent()
        else:
            line.clear()
        await asyncio.sleep(_LATE_REPORT_S)  # the report of a transfer may still be on its way
        if not orderly:
            process = self._process
            cause = process.epitaph if process and process.exited else "the connection was lost"
            line.log.add(Note(t=line.clock.now(), kind="line_lost", text=cause))


async def _hang_up(wire: Transport, socket: ClientConnection) -> None:
    try:
        with suppress(AgentFault, TimeoutError):
            wire.hang_up()
            async with asyncio.timeout(2):  # an agent that has stopped reading blocks the close
                await socket.close()
    finally:
        socket.transport.abort()
