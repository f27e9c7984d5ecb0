"""One SIP call, in a process of its own.

baresip allows a process one stack, whose address and certificates are fixed when it starts, and
agents differ in those. The harness writes a line of JSON that sets the call up, and then both
sides write lines of `[kind, value, ...]`. The end of the input hangs up.

This file is run as a script. It imports nothing of vamos, so that it starts quickly.
"""

import asyncio
import json
import logging
import sys
import time
from base64 import b64decode, b64encode
from collections import deque
from contextlib import suppress
from typing import Any

from baresip import Account, BaresipError, Call, CallState, Config, Event, Runtime, UserAgent
from baresip.events import StackEvent

_BYTES_PER_S, _FRAME_BYTES = 16_000, 320
_JITTER_BUFFER_MS = 40
_POLL_S = 0.007
"""Out of step with the 20 ms packets, so that the mean depth of a buffer is seen without bias."""
_MOST_UNSENT = 2 * _FRAME_BYTES
_STATES = {Event.CALL_RINGING: "ringing", Event.CALL_PROGRESS: "ringing"}


def tell(*message: object) -> None:
    with suppress(BrokenPipeError):  # A harness that was killed still needs its BYE sent.
        print(json.dumps(message), flush=True)


class Softphone:
    def __init__(self) -> None:
        self.call: Call | None = None
        self.calls: asyncio.Queue[Call] = asyncio.Queue()
        self.digits: asyncio.Queue[str] = asyncio.Queue()

    async def set_up(self, runtime: Runtime, setup: dict[str, Any]) -> None:
        extra = setup["config"] | {
            "audio_jitter_buffer_type": "fixed",
            "audio_jitter_buffer_ms": f"{_JITTER_BUFFER_MS}-{_JITTER_BUFFER_MS}",
            "call_local_timeout": 0,
            "dns_getaddrinfo": "yes",
            "sip_verify_server": "yes",
        }
        text = "".join(f"{key} {value}\n" for key, value in extra.items() if value is not None)
        await runtime.start(Config(max_concurrent_calls=1, extra_config_text=text))
        agent = await UserAgent.create(runtime, Account(**setup["account"], reg_interval=0))
        agent.on(self.on_event)
        agent.on_incoming(self.calls.put_nowait)
        if setup["uri"]:
            self.calls.put_nowait(await agent.dial(setup["uri"], setup["headers"]))
        tell("ready")

    def on_event(self, event: StackEvent) -> None:
        if event.event in _STATES:
            tell(_STATES[event.event])
        elif event.event is Event.CALL_ESTABLISHED:
            tell("answered")
        elif event.event is Event.CALL_CLOSED:
            tell("closed", event.text or "")

    async def carry(self) -> None:
        self.call = call = await self.calls.get()
        call.on_dtmf(lambda key: tell("dtmf", key.digit))
        # A REFER is acknowledged by the stack, and its target is never dialled.
        call.on_transfer_request(lambda refer: tell("transfer", refer.target))
        if call.state is CallState.INCOMING:
            await call.answer()
        unsent = deque[int](maxlen=40)
        while True:
            with suppress(BaresipError):  # no media yet, or a re-INVITE is replacing it
                info = call.audio.info()
                unsent.append(info.tx_buffered)
                if info.rx_buffered and (audio := call.audio.read(info.rx_buffered)):
                    arrived = time.monotonic() - _JITTER_BUFFER_MS / 1000 - _POLL_S / 2
                    # By Little's law, the mean depth of the buffer is the wait in it.
                    send_s = sum(unsent) / len(unsent) / _BYTES_PER_S
                    tell("audio", b64encode(audio).decode(), arrived, send_s)
            await asyncio.sleep(_POLL_S)

    async def press_keys(self) -> None:
        while True:
            digit = await self.digits.get()
            if self.call:
                with suppress(BaresipError):
                    await self.call.send_dtmf(digit)
                await asyncio.sleep(0.06)

    async def obey(self, harness: asyncio.StreamReader) -> None:
        async for line in harness:
            match json.loads(line):
                case ["dtmf", digit]:
                    self.digits.put_nowait(digit)
                case ["audio", data, quiet] if self.call:
                    with suppress(BaresipError):
                        # A stall leaves audio queued for good, unless a pause is shortened.
                        if not (quiet and self.call.audio.info().tx_buffered >= _MOST_UNSENT):
                            self.call.audio.write(b64decode(data))


async def main() -> None:
    logging.disable()
    harness, loop = asyncio.StreamReader(), asyncio.get_running_loop()
    await loop.connect_read_pipe(lambda: asyncio.StreamReaderProtocol(harness), sys.stdin)
    runtime, phone = Runtime(), Softphone()
    try:
        await phone.set_up(runtime, json.loads(await harness.readline()))
    except (BaresipError, ValueError) as error:
        tell("failed", str(error))
    else:
        tasks = [asyncio.create_task(part) for part in (phone.carry(), phone.press_keys())]
        await phone.obey(harness)
        for task in tasks:
            task.cancel()
        with suppress(BaresipError):
            if phone.call and phone.call.state is not CallState.CLOSED:
                await phone.call.hangup()
                await asyncio.sleep(0.3)  # A proxy may challenge the BYE.
    await runtime.close()


if __name__ == "__main__":
    asyncio.run(main())
