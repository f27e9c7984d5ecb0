"""A baresip stack in a process of its own, which carries any number of calls.

baresip allows a process one stack, whose address and certificates are fixed when it starts, and
agents differ in those. Standard input is a socket, over which the harness passes one more socket
for each call. On that, it writes a line of JSON that sets the call up, and then both sides write
lines of `[kind, value, ...]`. The end of a call's input hangs up.

This file is run as a script. It imports nothing of vamos, so that it starts quickly.
"""

import asyncio
import json
import logging
import socket
import sys
import time
from base64 import b64decode, b64encode
from collections import defaultdict, deque
from contextlib import suppress
from typing import Any

from baresip import Account, BaresipError, Call, CallState, Config, Event, Runtime, UserAgent
from baresip.events import StackEvent

_BYTES_PER_S, _FRAME_BYTES = 16_000, 320
_JITTER_BUFFER_MS = 40
_POLL_S = 0.007
"""Out of step with the 20 ms packets, so that the mean depth of a buffer is seen without bias."""
_MOST_UNSENT = 2 * _FRAME_BYTES
_SIGNALS = {
    Event.CALL_RINGING: "ringing",
    Event.CALL_PROGRESS: "ringing",
    Event.CALL_ESTABLISHED: "answered",
    Event.CALL_CLOSED: "closed",
}


class Stack:
    def __init__(self) -> None:
        self.runtime = Runtime()
        self.agent: UserAgent | None = None
        self.sessions: set[Session] = set()
        self._starting = asyncio.Lock()
        self.incoming: asyncio.Queue[Call] = asyncio.Queue()
        # By call, since a refusal can come before `dial` has returned.
        self.signals: dict[int | None, asyncio.Queue[tuple[str, str]]] = defaultdict(asyncio.Queue)

    async def user_agent(self, setup: dict[str, Any]) -> UserAgent:
        """Starts the stack for the first call. All calls give the same config and account."""
        async with self._starting:
            self.agent = self.agent or await self._start(setup)
            return self.agent

    async def poll_audio(self) -> None:
        """One timer serves all calls, because waking up costs more than the work does."""
        while True:
            for session in self.sessions:
                session.pass_on_audio()
            await asyncio.sleep(_POLL_S)

    async def _start(self, setup: dict[str, Any]) -> UserAgent:
        extra = setup["config"] | {
            "audio_jitter_buffer_type": "fixed",
            "audio_jitter_buffer_ms": f"{_JITTER_BUFFER_MS}-{_JITTER_BUFFER_MS}",
            "call_local_timeout": 0,
            "dns_getaddrinfo": "yes",
            "sip_verify_server": "yes",
        }
        text = "".join(f"{key} {value}\n" for key, value in extra.items() if value is not None)
        most_calls = None if setup["uri"] else 1
        await self.runtime.start(Config(max_concurrent_calls=most_calls, extra_config_text=text))
        agent = await UserAgent.create(self.runtime, Account(**setup["account"], reg_interval=0))
        agent.on(self._on_event)
        agent.on_incoming(self.incoming.put_nowait)
        return agent

    def _on_event(self, event: StackEvent) -> None:
        if event.event in _SIGNALS:
            self.signals[event.call].put_nowait((_SIGNALS[event.event], event.text or ""))


class Session:
    """One call, and its socket to the harness."""

    def __init__(self, stack: Stack, harness: asyncio.StreamWriter) -> None:
        self._stack, self._harness = stack, harness
        self._call: Call | None = None
        self._digits: asyncio.Queue[str] = asyncio.Queue()
        self._unsent = deque[int](maxlen=40)

    def tell(self, *message: object) -> None:
        if not self._harness.is_closing():
            self._harness.write(f"{json.dumps(message)}\n".encode())

    async def run(self, commands: asyncio.StreamReader) -> None:
        setup = json.loads(await commands.readline())
        agent = await self._stack.user_agent(setup)
        if setup["uri"]:
            self._call = await agent.dial(setup["uri"], setup["headers"])
        self.tell("ready")
        tasks = [asyncio.create_task(part) for part in (self._signal(), self._press_keys())]
        with suppress(ConnectionError):  # A harness that was killed still needs its BYE sent.
            async for line in commands:
                self._obey(json.loads(line))
        for task in tasks:
            task.cancel()
        if call := self._call:
            with suppress(BaresipError):
                if call.state is not CallState.CLOSED:
                    await call.hangup()
                    await asyncio.sleep(0.3)  # A proxy may challenge the BYE.
            self._stack.signals.pop(call.handle, None)

    def pass_on_audio(self) -> None:
        if self._call:
            with suppress(BaresipError):  # There is no media yet, or a re-INVITE is replacing it.
                info = self._call.audio.info()
                self._unsent.append(info.tx_buffered)
                if info.rx_buffered and (audio := self._call.audio.read(info.rx_buffered)):
                    arrived = time.monotonic() - _JITTER_BUFFER_MS / 1000 - _POLL_S / 2
                    # By Little's law, the mean depth of the buffer is the wait in it.
                    send_s = sum(self._unsent) / len(self._unsent) / _BYTES_PER_S
                    self.tell("audio", b64encode(audio).decode(), arrived, send_s)

    async def _signal(self) -> None:
        self._call = call = self._call or await self._stack.incoming.get()
        call.on_dtmf(lambda key: self.tell("dtmf", key.digit))
        # A REFER is acknowledged by the stack, and its target is never dialled.
        call.on_transfer_request(lambda refer: self.tell("transfer", refer.target))
        if call.state is CallState.INCOMING:
            with suppress(BaresipError):  # Its `closed` signal has the cause.
                await call.answer()
        while True:
            self.tell(*await self._stack.signals[call.handle].get())

    async def _press_keys(self) -> None:
        while True:
            digit = await self._digits.get()
            if self._call:
                with suppress(BaresipError):
                    await self._call.send_dtmf(digit)
                await asyncio.sleep(0.06)

    def _obey(self, command: list[Any]) -> None:
        match command:
            case ["dtmf", digit]:
                self._digits.put_nowait(digit)
            case ["audio", data, quiet] if self._call:
                with suppress(BaresipError):
                    # A stall leaves audio queued for good, unless a pause is shortened.
                    if not (quiet and self._call.audio.info().tx_buffered >= _MOST_UNSENT):
                        self._call.audio.write(b64decode(data))


async def serve_call(stack: Stack, descriptor: int) -> None:
    commands, harness = await asyncio.open_connection(sock=socket.socket(fileno=descriptor))
    session = Session(stack, harness)
    stack.sessions.add(session)
    try:
        await session.run(commands)
    except (BaresipError, ValueError, ConnectionError) as error:
        session.tell("failed", str(error))
    finally:
        stack.sessions.remove(session)
        harness.close()


async def main() -> None:
    logging.disable()
    stack, control = Stack(), socket.socket(fileno=sys.stdin.fileno())
    polling = asyncio.create_task(stack.poll_audio())
    async with asyncio.TaskGroup() as calls:
        while descriptors := (await asyncio.to_thread(socket.recv_fds, control, 1, 1))[1]:
            calls.create_task(serve_call(stack, descriptors[0]))
    polling.cancel()
    await stack.runtime.close()


if __name__ == "__main__":
    asyncio.run(main())
