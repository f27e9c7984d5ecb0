"""Agents on real loopback sockets, and short calls to them."""

import asyncio
import base64
import json
import socket
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date

from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.support.calls import Diary, Timetable, loud, tone
from vamos.agents.transports.agent import TransportAgent
from vamos.agents.transports.protocol import Format
from vamos.audio.uplink import Uplink
from vamos.call.caller_line import Utterance
from vamos.call.loop import Parts, run_call
from vamos.call.shared_clock import SharedRealtimeClock
from vamos.grading.metrics.timeline import Timeline
from vamos.plugins import AGENT_TYPES
from vamos.record.events import CallEnded, CallerSpeech
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.channel import Channel
from vamos.spec.limits import Limits

PCM, MULAW = Format("pcm16", 24_000), Format("mulaw", 8000)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@contextmanager
def in_background(open_server):
    """Keeps the async context manager `open_server()` open on a thread, and gives its value."""
    loop = asyncio.new_event_loop()
    opened, closing = loop.create_future(), asyncio.Event()

    async def keep():
        async with open_server() as value:
            opened.set_result(value)
            await closing.wait()

    task = loop.create_task(keep())
    loop.run_until_complete(asyncio.wait([opened, task], return_when="FIRST_COMPLETED"))
    if task.done():
        task.result()
    thread = threading.Thread(target=loop.run_until_complete, args=[task], daemon=True)
    thread.start()
    try:
        yield opened.result()
    finally:
        loop.call_soon_threadsafe(closing.set)
        thread.join(20)
        loop.close()


@contextmanager
def agent_at(handler, **options):
    """Serves `handler(socket)` and gives its address. What it raises fails the test."""
    errors = []

    async def guarded(socket):
        try:
            with suppress(ConnectionClosed):
                await handler(socket)
        except Exception as error:
            errors.append(error)

    with in_background(
        lambda: serve(guarded, "127.0.0.1", 0, close_timeout=1, **options)
    ) as server:
        yield f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}/voice"
    if errors:
        raise errors[0]


class NoWords:
    name = "none"

    def transcribe(self, audio):
        return ""


class Beeper:
    """A caller that beeps every 1.5 s and then hangs up, or presses keys and waits."""

    def __init__(self, beeps=1, keys="", after_s=1):
        self.beeps, self.keys, self.after_s = beeps, keys, after_s

    async def run(self, line):
        for beep in range(self.beeps):
            await line.clock.sleep_until(self.after_s + 1.5 * beep)
            await line.say(Utterance("Hello.", "answer"), tone(0.3, hz=440))
        if self.keys:
            await line.say(Utterance(self.keys, "answer", keys=self.keys), tone(0.3, hz=440))
        await line.clock.sleep(30 if self.keys else 1.2)
        return "caller_goodbye"


def echo_delays_s(log):
    """For each of the caller's sounds, how long its echo took, less the transport's buffering."""
    call = Timeline(log)
    echoes = [(beep, call.first_start(beep.t, beep.t + 1.4)) for beep in log.of(CallerSpeech)]
    return [call.reaction_s(beep.t, echo.t) for beep, echo in echoes if echo]


def dial(
    wire="voice_ws", caller=None, *, kind=None, world=None, folder=None, limits=None, **settings
):
    """Holds one call. By default the caller says nothing, and waits for the agent to hang up."""
    kind = kind or AGENT_TYPES.load(wire)
    log, seeds = Log(), Seeds(1)
    parts = Parts(
        agent=TransportAgent(kind(type=wire, **settings), folder),
        caller=caller or Timetable(end=30),
        world=Diary(),
        clock=SharedRealtimeClock(),
        seeds=seeds,
        limits=Limits(**{"max_lateness_ms": 10_000} | (limits or {})),
        today=date(2026, 3, 2),
        uplink=Uplink(Channel(), seeds),
        recognizer=NoWords(),
    )
    run_call(replace(parts, world=world) if world else parts, log)
    return log


def call(handler, wire="voice_ws", caller=None, **settings):
    with agent_at(handler) as url:
        return dial(wire, caller, url=url, **settings)


def ending(log):
    end = log.last(CallEnded)
    return end.by, end.detail


class TwilioBot:
    """The agent's side of a media stream, which keeps every event that it gets."""

    def __init__(self, socket):
        self.socket, self.events = socket, []

    async def until(self, kind):
        while True:
            self.events.append(json.loads(await self.socket.recv()))
            if self.events[-1]["event"] == kind:
                return self.events[-1]

    async def send(self, kind, **body):
        event = {"event": kind, "streamSid": self.events[1]["streamSid"]}
        await self.socket.send(json.dumps(event | ({kind: body} if body else {})))

    async def play(self, seconds):
        await self.send(
            "media", payload=base64.b64encode(MULAW.encode(tone(seconds, 8000))).decode()
        )

    async def hear(self):
        return MULAW.decode(base64.b64decode((await self.until("media"))["media"]["payload"]))


def echo_after(wire, delay_s):
    """An agent that plays a tone `delay_s` after the last loud frame of each caller turn."""

    async def handler(socket):
        bot, loop, timer = TwilioBot(socket), asyncio.get_running_loop(), None
        if wire == "twilio":
            await bot.until("start")

        async def reply(at):
            await asyncio.sleep(at - loop.time())
            await (
                bot.play(0.3) if wire == "twilio" else socket.send(PCM.encode(tone(0.3, 24_000)))
            )

        while True:
            frame = await bot.hear() if wire == "twilio" else PCM.decode(await socket.recv())
            if loud(frame[len(frame) // 2 :]):
                if timer:
                    timer.cancel()
                timer = asyncio.create_task(reply(loop.time() + delay_s))

    return handler
