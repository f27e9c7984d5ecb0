"""Finds, before the first call, what would keep every call from connecting."""

import asyncio
import time
from urllib.request import getproxies

from vamos.agents.transports import network
from vamos.agents.transports.settings import TransportSettings
from vamos.errors import CannotRun
from vamos.world.gateway.server import listen


def preflight(settings: TransportSettings) -> None:
    listen(settings.gateway.host, settings.gateway.port or 0).close()
    if not settings.command:
        asyncio.run(_wait_for(settings))


async def _wait_for(settings: TransportSettings) -> None:
    deadline = time.monotonic() + settings.patience_s
    while cause := await _why_not_ready(settings):
        if time.monotonic() > deadline:
            raise CannotRun(f"{cause}; start it first, or raise `ready_within_s`")
        await asyncio.sleep(0.25)


async def _why_not_ready(settings: TransportSettings) -> str | None:
    headers, url = network.own_headers(settings), settings.tcp_url
    if settings.health_url and (why := await network.why_unhealthy(settings.health_url, headers)):
        return why
    if url is None:
        return None
    if not network.is_loopback(url) and getproxies().keys() - {"no"}:
        return None  # it may be reachable through the proxy alone
    return await network.why_unreachable(url)
