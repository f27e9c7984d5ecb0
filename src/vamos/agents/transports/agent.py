"""Holds one call over any transport: opens the gateway, starts the agent, and carries audio."""

import asyncio
import os
import threading
import time
from contextlib import AsyncExitStack
from pathlib import Path

from vamos.agents.transports import network
from vamos.agents.transports.encoder import FrameEncoder
from vamos.agents.transports.gateway_adapter import GatewayAdapter
from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.process import LOG_NAME, Process, reserved_port, started
from vamos.agents.transports.protocol import (
    ConnectionLost,
    Handshake,
    Misconfigured,
    NotListening,
    Transport,
    first_of,
)
from vamos.agents.transports.settings import TransportSettings
from vamos.audio.frames import TICK_S
from vamos.call.agent_line import AgentLine, Audio, Key
from vamos.domains.registry import twins_of
from vamos.errors import CannotRun
from vamos.record.events import Note, TransportDelay
from vamos.sanitize import SECRET_NAME, hide
from vamos.world.gateway.gateway import Gateway

_LATE_REPORT_S = 0.3

_reached: set[str] = set()
"""The agents that this process has had on the line, by their settings."""


class _Stagger:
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
_STARTS = _Stagger(13 * TICK_S)


class TransportAgent:
    def __init__(self, settings: TransportSettings, folder: Path | None = None) -> None:
        """`folder` is the call's, where a `command`'s output is kept."""
        self._settings, self._folder = settings, folder
        self._process: Process | None = None

    async def run(self, line: AgentLine) -> None:
        await asyncio.sleep(_STARTS.wait_s())
        settings = self._settings
        adapter = GatewayAdapter(line, own_tools=settings.tools != "gateway")
        gateway = Gateway(adapter, twins_of(line.toolbox.world), settings.gateway)
        transport = settings.transport(TransportLine(line, adapter))
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(gateway.open())
            handshake = await self._handshake(gateway, stack)
            await stack.enter_async_context(transport.listening(handshake))
            if settings.command:
                await self._start(settings.command, handshake, gateway, line, stack)
            await self._connect(transport, handshake)
            stack.push_async_callback(transport.close)
            await first_of(_send(transport, line), self._receive(transport, line), gateway.watch())

    async def _handshake(self, gateway: Gateway, stack: AsyncExitStack) -> Handshake:
        settings, port = self._settings, None
        headers = {f"X-Vamos-{name.title()}": url for name, url in gateway.addresses.items()}
        addresses = {f"{name}_url": url for name, url in gateway.addresses.items()}
        if settings.command:
            port, url = settings.fixed_port, settings.tcp_url
            if port and url and not await network.why_unreachable(url):
                cause = "is in use, though `command` has not yet started the agent"
                raise CannotRun(f"{network.shown(url)} {cause}")
            port = port or stack.enter_context(reserved_port())
        return Handshake(headers | network.own_headers(settings), addresses, port)

    async def _start(
        self,
        command: str,
        handshake: Handshake,
        gateway: Gateway,
        line: AgentLine,
        stack: AsyncExitStack,
    ) -> None:
        settings, own_headers = self._settings, network.own_headers(self._settings)
        of_world: dict[str, str] = getattr(line.toolbox.world, "environment", {})
        environment = {"PYTHONUNBUFFERED": "1", **os.environ, "PORT": str(handshake.port)}
        environment |= gateway.environment | of_world
        environment |= {name: handshake.fill(value) for name, value in settings.env.items()}
        keys = [
            v for k, v in environment.items() if SECRET_NAME.search(k) or k in settings.variables
        ]
        keys += [value.split()[-1] for value in own_headers.values()]  # without `Bearer`
        for address in of_world.values():  # It holds the password of the call's database.
            hide(address)
        self._process = await stack.enter_async_context(
            started(
                handshake.fill(command),
                settings.cwd,
                environment,
                self._folder and self._folder / LOG_NAME,
                hide=[*gateway.secrets, *(key for key in keys if len(key) >= 6)],
            )
        )

    async def _connect(self, transport: Transport, handshake: Handshake) -> None:
        identity = self._settings.model_dump_json()
        try:
            if self._process or self._settings.connects_to_us:
                await self._connect_when_ready(transport, handshake)
            else:
                await transport.connect(handshake)
        except Misconfigured as error:
            if identity not in _reached:
                raise CannotRun(str(error)) from None
            raise
        _reached.add(identity)

    async def _connect_when_ready(self, transport: Transport, handshake: Handshake) -> None:
        process = self._process
        health_url, patience_s = self._settings.health_url, self._settings.patience_s
        deadline = time.monotonic() + patience_s
        # A command may just ask a deployed agent to call us, and then exit.
        while not (process and process.exited) or (
            process.succeeded and self._settings.connects_to_us
        ):
            cause = health_url and await network.why_unhealthy(
                handshake.fill(health_url), network.own_headers(self._settings)
            )
            try:
                if not cause:
                    return await transport.connect(handshake)
            except NotListening as error:
                cause = str(error)
            if time.monotonic() > deadline:
                since = "the agent's command began" if process else "the wait for it began"
                raise Misconfigured(f"{patience_s:g} s after {since}, {cause}")
            await asyncio.sleep(0.1)
        raise Misconfigured(process.exit_message)

    async def _receive(self, transport: Transport, line: AgentLine) -> None:
        """Returns once the agent has hung up."""
        lost = ""
        try:
            await transport.receive()
        except ConnectionLost as error:
            lost = str(error) or "the connection was lost"
            line.clear()
        await asyncio.sleep(_LATE_REPORT_S)  # the report of a transfer may still be on its way
        if lost:
            process = self._process
            cause = process.exit_message if process and process.exited else lost
            line.log.add(Note(t=line.clock.now(), kind="line_lost", text=cause))


async def _send(transport: Transport, line: AgentLine) -> None:
    if transport.delay_s:
        line.log.add(TransportDelay(t=0, direction="to_agent", delay_s=transport.delay_s))
    encoder = FrameEncoder(transport.format)
    async for item in line.listen():
        if isinstance(item, Audio):
            transport.send_audio(encoder.encode(item.samples))
        elif isinstance(item, Key):
            transport.send_dtmf(item.digit)
