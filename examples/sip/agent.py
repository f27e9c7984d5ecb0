"""A SIP front end for a `voice_ws` agent: baresip answers, and the audio goes on by WebSocket.

It shows all that a SIP agent must do for vamos: read the gateway's addresses from the INVITE.
Usage: agent.py SIP_PORT WEBSOCKET_URL
"""

import asyncio
import sys
from contextlib import suppress

import numpy as np
import soxr
from baresip import Account, BaresipError, Call, CallState, Config, Runtime, UserAgent
from websockets import ConnectionClosed
from websockets.asyncio.client import ClientConnection, connect

SIP_RATE, AGENT_RATE = 8000, 24_000


def resampler(from_rate: int, to_rate: int):
    stream = soxr.ResampleStream(from_rate, to_rate, 1, "int16", quality="LQ")
    return lambda pcm: stream.resample_chunk(np.frombuffer(pcm, np.int16)).tobytes()


async def listen(call: Call, agent: ClientConnection) -> None:
    resample = resampler(SIP_RATE, AGENT_RATE)
    while call.state is not CallState.CLOSED:
        with suppress(BaresipError):  # no media yet
            if heard := call.audio.read(2 * SIP_RATE):
                await agent.send(resample(heard))
        await asyncio.sleep(0.02)


async def speak(call: Call, agent: ClientConnection) -> None:
    resample = resampler(AGENT_RATE, SIP_RATE)
    with suppress(ConnectionClosed):
        async for audio in agent:
            with suppress(BaresipError):
                call.audio.write(resample(audio))


async def bridge(call: Call, url: str) -> None:
    await call.answer()
    await call.wait_established()
    async with connect(url, additional_headers=call.headers, proxy=None) as agent:
        speaking = asyncio.create_task(speak(call, agent))
        with suppress(ConnectionClosed):
            await listen(call, agent)
        speaking.cancel()
    with suppress(BaresipError):
        await call.hangup()


async def main(port: str, url: str) -> None:
    runtime, calls = Runtime(), asyncio.Queue()
    config = Config(
        net_interface="127.0.0.1",
        expose_headers=("X-Vamos-Tools", "X-Vamos-Reports"),
        max_concurrent_calls=None,
        extra_config_text=f"sip_listen 127.0.0.1:{port}\nsip_transports udp",
    )
    await runtime.start(config)
    phone = await UserAgent.create(runtime, Account("agent", "127.0.0.1", "", reg_interval=0))
    phone.on_incoming(calls.put_nowait)
    async with asyncio.TaskGroup() as bridges:
        while True:
            bridges.create_task(bridge(await calls.get(), url))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
