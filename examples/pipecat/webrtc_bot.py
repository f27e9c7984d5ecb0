"""The same bot under Pipecat's own runner. RTVI reports its transcripts."""

import aioice.ice
import httpx
from bot import talk
from pipecat.runner.run import main
from pipecat.runner.types import RunnerArguments
from pipecat.runner.utils import create_transport
from pipecat.transports.base_transport import TransportParams

# This keeps the example on loopback. A bot of your own does not need it.
aioice.ice.get_host_addresses = lambda use_ipv4, use_ipv6: ["127.0.0.1"]


async def bot(arguments: RunnerArguments) -> None:
    audio = TransportParams(audio_in_enabled=True, audio_out_enabled=True)
    transport = await create_transport(arguments, {"webrtc": lambda: audio})
    async with httpx.AsyncClient(trust_env=False, timeout=60) as client:
        await talk(transport, client, arguments.body["tools_url"], rate=24_000)


if __name__ == "__main__":
    main()
