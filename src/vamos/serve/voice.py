"""The reference agent as a server: it uses a transport and the gateway as any agent would."""

import asyncio
import json
import os
from contextlib import closing, suppress
from datetime import date
from typing import Any
from urllib.parse import quote

import httpx
import numpy as np
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from vamos.agents.cascade import Cascade
from vamos.agents.transports.network import http_client
from vamos.agents.transports.protocol import first_of
from vamos.audio.frames import FRAME, RATE, TICK_S, silence
from vamos.audio.keypad import KeyDetector
from vamos.audio.resample import Resampler
from vamos.call.agent_line import Audio, Key
from vamos.call.playout import SILENT_FRAME
from vamos.errors import AgentFault
from vamos.models import load
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.serve.any_domain import AnyDomainChat
from vamos.serve.carriers import CARRIERS, Carrier
from vamos.serve.site import LoneLine, Tell, serve_routes
from vamos.spec.cascade import ReferenceSettings
from vamos.world.domain import Domain
from vamos.world.gateway.server import authority
from vamos.world.protocol import World
from vamos.world.sql_world import SqlWorld
from vamos.world.sqlite import SqliteDatabase

_AHEAD_S = 0.12
"""How far ahead audio is sent: enough to cover a stall, but too little to delay a barge-in."""


async def serve_voice(transport: str, host: str, port: int, tell: Tell) -> None:
    settings, carrier, chat = (
        ReferenceSettings(type="reference"),
        CARRIERS[transport],
        AnyDomainChat(),
    )
    await asyncio.to_thread(_warm_up, settings)

    async def answer(socket: WebSocket) -> None:
        await socket.accept()
        try:
            await _hold(socket, carrier(socket), Cascade(settings, chat))
        except* WebSocketDisconnect:
            pass
        except* Exception as errors:
            error = errors.exceptions[0]
            cause = str(error) if isinstance(error, AgentFault) else repr(error)
            tell(f"A call failed: {cause}")
            with suppress(RuntimeError, WebSocketDisconnect):
                await socket.close(1011, cause.encode()[:120].decode(errors="ignore"))

    url = f"ws://{authority(host, port)}{carrier.path}"
    where = f"The reference agent takes {transport} calls at {url}"
    await serve_routes([WebSocketRoute(carrier.path, answer)], host, port, lambda: tell(where))


def _warm_up(settings: ReferenceSettings) -> None:
    """Loads the models, so that the first call is no slower than the rest."""
    load.prepare(recognizers=[settings.stt], voices=[(settings.tts, settings.voice)])
    load.load_synthesizer(settings.tts.model_copy(update={"latency_s": None}), settings.voice)
    load.load_recognizer(settings.stt.model_copy(update={"latency_s": None}))


async def _hold(socket: WebSocket, carrier: Carrier, agent: Cascade) -> None:
    parameters = await carrier.start()

    def address(name: str) -> str | None:
        given = parameters.get(f"{name}_url") or socket.headers.get(f"x-vamos-{name}")
        return given or os.environ.get(f"VAMOS_{name.upper()}_URL")

    if not (tools_url := address("tools")):
        raise AgentFault("no tools: send the header X-Vamos-Tools, or set VAMOS_TOOLS_URL")
    no_world = SqlWorld(Domain("none"), SqliteDatabase(""), {}, date.today(), Seeds())
    with closing(no_world):
        async with http_client(tools_url, 120) as client:
            offer = (await client.get(tools_url)).json()
            line = _ServedLine(no_world, offer, client, tools_url)
            await first_of(
                agent.run(line),
                line.carry_in(carrier),
                line.carry_out(carrier),
                line.report(address("reports")),
            )


class _ServedLine(LoneLine):
    """A line whose audio comes from a socket, and whose tools are a gateway's."""

    def __init__(
        self, world: World, offer: dict[str, Any], client: httpx.AsyncClient, tools_url: str
    ) -> None:
        super().__init__(world, offer["today"] and date.fromisoformat(offer["today"]), Log())
        self.policy, self.tools = offer["policy"], offer["tools"]
        self._client, self._tools_url = client, tools_url
        self._unreported: asyncio.Queue[str] = asyncio.Queue()
        self._cleared = False

    async def call_tool(self, name: str, arguments: str | dict[str, Any]) -> Any:
        body = arguments if isinstance(arguments, str) else json.dumps(arguments)
        return (await self._client.post(f"{self._tools_url}/{quote(name)}", content=body)).json()

    def heard(self, transcript: str) -> str:
        self._unreported.put_nowait(transcript)
        return transcript

    def clear(self) -> None:
        self._cleared |= self.speaking
        super().clear()

    async def report(self, reports_url: str | None) -> None:
        while True:
            text = await self._unreported.get()
            if reports_url:
                await self._client.post(reports_url, json={"type": "heard", "text": text})

    async def carry_in(self, carrier: Carrier) -> None:
        resampler, held = Resampler(carrier.format.rate, RATE), silence(0)
        keypad = None if carrier.sends_keys else KeyDetector()
        async for item in carrier.incoming():
            if isinstance(item, Key):
                self.deliver(item)
                continue
            held = np.concatenate([held, resampler.process(carrier.format.decode(item))])
            while len(held) >= FRAME:
                if keypad and (key := keypad.push(held[:FRAME])):
                    self.deliver(Key(key))
                self.deliver(Audio(held[:FRAME]))
                held = held[FRAME:]

    async def carry_out(self, carrier: Carrier) -> None:
        resampler, sent_until = Resampler(RATE, carrier.format.rate), 0.0
        while True:
            now = self.clock.now()
            if self._cleared:
                self._cleared, sent_until = False, now
                await carrier.clear()
            sent_until, frames = max(sent_until, now), []
            while sent_until < now + _AHEAD_S:
                if (frame := self.playout.next_frame(sent_until)) is SILENT_FRAME:
                    break
                frames.append(frame)
                sent_until += TICK_S
            if frames:
                await carrier.play(carrier.format.encode(resampler.process(np.concatenate(frames))))
            await self.clock.sleep(TICK_S)
