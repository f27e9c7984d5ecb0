"""Calls to a stand-in over a socket in memory, so that they run on the virtual clock."""

import asyncio
from datetime import date
from types import SimpleNamespace
from unittest.mock import patch
from urllib.parse import urlsplit

from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Close

from tests.support.calls import Diary, Timetable
from tests.support.stand_ins.service import KEY, MODEL
from vamos.agents.realtime.agent import RealtimeAgent
from vamos.audio.uplink import Uplink
from vamos.call.clock import VirtualClock
from vamos.call.loop import Parts, run_call
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.agents import AnyAgent
from vamos.spec.channel import Channel
from vamos.spec.limits import Limits


class End:
    """One end of a connection, with as much of `websockets`' interface as is used."""

    def __init__(self, delay_s):
        self.inbox, self.closed, self.delay_s = asyncio.Queue(), None, delay_s
        self.transport = SimpleNamespace(abort=lambda: self._shut(None))

    async def send(self, message):
        if self.closed:
            raise self.closed
        self._post(message)

    async def recv(self):
        message = self.closed or await self.inbox.get()
        if isinstance(message, ConnectionClosed):
            self.closed = message
            raise message
        return message

    async def close(self, code=1000, reason=""):
        self._shut(Close(code, reason))

    def _shut(self, frame):
        if not self.closed:
            self.closed = ConnectionClosed(None, frame)
            self.inbox.put_nowait(self.closed)
            self._post(ConnectionClosed(frame, None))

    def _post(self, message):
        if not self.delay_s:
            self.peer.inbox.put_nowait(message)
            return
        loop = asyncio.get_running_loop()
        self._due = max(getattr(self, "_due", 0) + 1e-6, loop.time() + self.delay_s)
        loop.call_at(self._due, self.peer.inbox.put_nowait, message)


def call(service, *lines, end, key=KEY, world=None, faults=(), delay_s=0, **settings):
    """Holds a call in which the caller speaks at each (start, seconds), and returns its log."""
    serving = []

    async def open_socket(url, headers, within_s):
        await asyncio.sleep(2 * delay_s)
        parts = urlsplit(url)
        if refusal := service.admit(f"{parts.path}?{parts.query}", headers):
            raise InvalidStatus(refusal)
        ours, theirs = End(delay_s), End(delay_s)
        ours.peer, theirs.peer = theirs, ours
        serving.append(asyncio.create_task(service.handle(theirs)))
        return ours

    own = {"model": MODEL, "url": "ws://127.0.0.1:9", "api_key_env": "STAND_IN_KEY"}
    agent = TypeAdapter(AnyAgent).validate_python(service.settings | own | settings)
    log, seeds = Log(), Seeds(1)
    parts = Parts(
        agent=RealtimeAgent(agent),
        caller=Timetable(*[(at, seconds, "...", "request") for at, seconds in lines], end=end),
        world=world or Diary(),
        clock=VirtualClock(),
        seeds=seeds,
        limits=Limits(max_duration_s=7200, max_dead_air_s=600, max_turns=1000),
        today=date(2026, 3, 2),
        uplink=Uplink(Channel(), seeds),
        tool_faults=faults,
    )
    with (
        patch("vamos.agents.realtime.connection.open_socket", open_socket),
        patch.dict("os.environ", STAND_IN_KEY=key),
    ):
        run_call(parts, log)
    return log
