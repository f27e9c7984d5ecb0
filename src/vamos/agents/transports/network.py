"""Reaching an agent: its socket, its HTTP addresses, and whose fault it is when that fails."""

import asyncio
import ipaddress
import os
import ssl
from collections.abc import Mapping
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import InvalidStatus, WebSocketException

from vamos.agents.transports.protocol import Misconfigured, NotListening
from vamos.agents.transports.settings import TransportSettings, port_of
from vamos.errors import AgentFault, CannotRun, HarnessFault, VamosError
from vamos.models.keys import key_in
from vamos.record.events import AGENT_BUSY

_LARGEST_MESSAGE = 32 << 20


class _connect(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        return exc  # only addresses that the config names are called


class _Client(httpx.AsyncClient):
    async def send(self, request: httpx.Request, **options: Any) -> httpx.Response:
        """httpx times each read alone, so a server that drips bytes would never time out."""
        try:
            async with asyncio.timeout(request.extensions["timeout"]["read"]):
                return await super().send(request, **options)
        except TimeoutError:
            raise httpx.ReadTimeout("timed out", request=request) from None


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def shown(url: str) -> str:
    """Without its query, which may hold a key."""
    return url.partition("?")[0]


def own_headers(settings: TransportSettings) -> dict[str, str]:
    return {name: key_in(variable) for name, variable in settings.headers_env.items()}


def http_client(url: str, timeout_s: float) -> httpx.AsyncClient:
    verify = _tls() if url.lower().startswith("https") else _no_trust()
    return _Client(trust_env=not is_loopback(url), verify=verify, timeout=timeout_s)


async def open_socket(url: str, headers: Mapping[str, str], within_s: float) -> ClientConnection:
    """Raises the library's own errors."""
    return await _connect(
        url,
        additional_headers=headers,
        proxy=None if is_loopback(url) else True,
        ssl=_tls() if url.lower().startswith("wss") else None,
        open_timeout=within_s,
        close_timeout=1,
        compression=None,
        ping_interval=None,  # a busy agent is judged by its silence, not by a missed ping
        max_size=_LARGEST_MESSAGE,
        max_queue=4,
    )


async def dial(url: str, headers: Mapping[str, str], within_s: float) -> ClientConnection:
    try:
        return await open_socket(url, headers, within_s)
    except InvalidStatus as error:
        raise refused(url, error.response.status_code) from None
    except TimeoutError:
        raise AgentFault(f"{shown(url)} did not answer within {within_s:g} s") from None
    except ssl.SSLError as error:
        raise Misconfigured(f"no secure connection to {shown(url)}: {error.reason}") from None
    except (WebSocketException, ConnectionResetError, EOFError) as error:
        raise NotListening(f"{shown(url)} gave no WebSocket handshake: {error}") from None
    except OSError as error:
        raise NotListening(f"nothing is listening at {shown(url)}: {cause_of(error)}") from None
    except ImportError as error:
        raise CannotRun(f"cannot use the proxy for {shown(url)}: {error}") from None


def refused(url: str, status: int) -> VamosError:
    cause = f"{shown(url)} answered HTTP {status}"
    if status == 429:
        return HarnessFault(f"{cause}; {AGENT_BUSY}")
    if status < 500:
        return Misconfigured(f"{cause}; check the path and any headers or signature that it wants")
    return AgentFault(cause)


async def why_unhealthy(url: str, headers: Mapping[str, str]) -> str | None:
    """Why the agent is not healthy; None if it is."""
    try:
        async with http_client(url, 5) as client, client.stream("GET", url, headers=headers) as got:
            return None if got.is_success else f"{shown(url)} answers HTTP {got.status_code}"
    except httpx.HTTPError as error:
        return f"nothing answers at {shown(url)} ({type(error).__name__})"


async def why_unreachable(url: str) -> str | None:
    """Why no connection can be made; None if one can. It sends nothing, so it is no call."""
    parts = urlsplit(url)
    try:
        async with asyncio.timeout(5):
            _, writer = await asyncio.open_connection(parts.hostname, port_of(url))
    except (OSError, UnicodeError) as error:
        return f"nothing is listening at {shown(url)}: {cause_of(error)}"
    writer.close()
    return None


async def why_unreachable_directly(url: str) -> str | None:
    if not is_loopback(url) and getproxies().keys() - {"no"}:
        return None  # it may be reachable through the proxy alone
    return await why_unreachable(url)


def cause_of(error: Exception) -> str:
    number = getattr(error, "errno", None) or 0
    return os.strerror(number) if number > 0 else str(error) or "timed out"


@cache
def _tls() -> ssl.SSLContext:
    """Made once, as loading the certificates takes tens of milliseconds."""
    return httpx.create_ssl_context()


@cache
def _no_trust() -> ssl.SSLContext:
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
