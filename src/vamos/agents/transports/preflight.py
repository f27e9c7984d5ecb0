"""Finds, before the first call, what would keep every call from connecting."""

import asyncio
import time
from collections.abc import Mapping
from urllib.request import getproxies

from vamos.agents.transports import network
from vamos.errors import CannotRun, InputError
from vamos.models.keys import key_in
from vamos.spec.transports import PORT, TransportSettings
from vamos.world.gateway.server import listen


def preflight(agents: Mapping[str, TransportSettings]) -> None:
    _check_ports(agents)
    for name, settings in agents.items():
        try:
            for variable in settings.variables:
                key_in(variable)
            listen(settings.gateway.host, settings.gateway.port or 0).close()
            if not settings.command:
                asyncio.run(_wait_for(settings))
        except CannotRun as error:
            raise CannotRun(f"agent '{name}': {error}") from None


def _check_ports(agents: Mapping[str, TransportSettings]) -> None:
    users: dict[int, str] = {}
    for name, settings in agents.items():
        started_on_fixed_port = settings.command and PORT not in settings.first_url
        own = network.port_of(settings.first_url) if started_on_fixed_port else None
        for port in filter(None, [settings.gateway.port, own]):
            if port in users:
                raise InputError(f"port {port} is needed by both '{users[port]}' and '{name}'")
            users[port] = name


async def _wait_for(settings: TransportSettings) -> None:
    deadline = time.monotonic() + settings.patience_s
    while trouble := await _trouble(settings):
        if time.monotonic() > deadline:
            raise CannotRun(f"{trouble}; start it first, or raise `ready_within_s`")
        await asyncio.sleep(0.25)


async def _trouble(settings: TransportSettings) -> str | None:
    headers, url = network.own_headers(settings), settings.first_url
    if settings.health_url and (why := await network.health_trouble(settings.health_url, headers)):
        return why
    if not network.is_loopback(url) and getproxies().keys() - {"no"}:
        return None  # it may be reachable through the proxy alone
    return await network.socket_trouble(url)
