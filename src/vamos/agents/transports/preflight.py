"""Finds, before the first call, what would keep every call from connecting."""

import asyncio
import time
from importlib import import_module

from vamos.agents.transports import network
from vamos.agents.transports.settings import TransportSettings
from vamos.errors import CannotRun
from vamos.world.gateway.server import listen


def preflight(settings: TransportSettings) -> None:
    if settings.extra:
        _require(settings.type, *settings.extra)
    listen(settings.gateway.host, settings.gateway.port or 0).close()
    if not settings.command:
        asyncio.run(_wait_for(settings))


def _require(kind: str, extra: str, module: str) -> None:
    try:
        import_module(module)
    except ImportError as error:
        cause = f"`type: {kind}` needs the `{extra}` extra: pip install '.[{extra}]'"
        raise CannotRun(f"{cause} ({error})") from None


async def _wait_for(settings: TransportSettings) -> None:
    deadline = time.monotonic() + settings.patience_s
    while cause := await _why_not_ready(settings):
        if time.monotonic() > deadline:
            raise CannotRun(f"{cause}; start it first, or raise `ready_within_s`")
        await asyncio.sleep(0.25)


async def _why_not_ready(settings: TransportSettings) -> str | None:
    headers = network.own_headers(settings)
    if settings.health_url and (why := await network.why_unhealthy(settings.health_url, headers)):
        return why
    return await settings.why_unreachable()
