"""An agent made of Pipecat's own Telnyx parser and serializer. It runs in Pipecat's environment.

It plays a long tone, interrupts it when a key is pressed, and saves what Pipecat understood.
"""

import asyncio
import json
import os
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from pipecat.frames.frames import InputDTMFFrame, InterruptionFrame, OutputAudioRawFrame
from pipecat.runner.utils import parse_telephony_websocket
from pipecat.serializers.telnyx import TelnyxFrameSerializer
from websockets.asyncio.server import serve


async def answer(socket):
    provider, call = await parse_telephony_websocket(SimpleNamespace(iter_text=socket.__aiter__))
    serializer = TelnyxFrameSerializer(
        call["stream_id"],
        call["outbound_encoding"],
        "PCMU",
        params=TelnyxFrameSerializer.InputParams(auto_hang_up=False),  # it would call Telnyx
    )
    await serializer.setup(SimpleNamespace(audio_in_sample_rate=8000))
    tone = (4000 * np.sin(np.arange(8000 * 20) * 0.3)).astype("<i2").tobytes()
    await socket.send(await serializer.serialize(OutputAudioRawFrame(tone, 8000, 1)))
    seen = {"provider": provider, "from": call["from"], "digits": "", "loud_s": 0.0}
    async for message in socket:
        frame = await serializer.deserialize(message)
        if isinstance(frame, InputDTMFFrame):
            seen["digits"] += frame.button.value
            await socket.send(await serializer.serialize(InterruptionFrame()))
            Path("seen.json").write_text(json.dumps(seen))
        elif frame and not seen["digits"] and np.frombuffer(frame.audio, "<i2").max() > 1000:
            seen["loud_s"] += frame.num_frames / frame.sample_rate


async def main():
    async with serve(answer, "127.0.0.1", int(os.environ["PORT"])) as server:
        await server.serve_forever()


asyncio.run(main())
