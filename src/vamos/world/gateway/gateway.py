"""The tool gateway of one call. Each call has its own server, so no world is shared."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import NoReturn
from urllib.parse import quote, urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.routing import Mount, Route, Router
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from vamos.errors import AgentFault
from vamos.models.keys import key_in
from vamos.sanitize import hide
from vamos.spec.transports import PORT, GatewaySettings
from vamos.world.gateway.mcp import mcp_sessions
from vamos.world.gateway.protocols import GatewayCall, Twin
from vamos.world.gateway.routes import Routes, refusal
from vamos.world.gateway.server import authority, listen, serving

FIXED_PATH = "call"
_MOST_REQUESTS, _MOST_BYTES, _LARGEST_BODY = 5000, 32 << 20, 1 << 20
_LOCAL_PAGES = ("localhost", "127.0.0.1", "::1")


class _TooLarge(Exception):
    """A request's body is over the limit."""


@dataclass
class _AsgiApp:
    """Wraps an ASGI function, which Starlette would otherwise treat as a request handler."""

    handle: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.handle(scope, receive, send)


class Gateway:
    def __init__(self, call: GatewayCall, twins: Sequence[Twin], settings: GatewaySettings) -> None:
        self._call, self._twins, self._settings = call, twins, settings
        self._key = key_in(settings.secret_env) if settings.secret_env else FIXED_PATH
        if not settings.port:
            self._key = secrets.token_hex(16)
            hide(self._key)
        self._fault: asyncio.Future[Exception] = asyncio.get_running_loop().create_future()
        self._requests = self._bytes = 0
        self._mcp = mcp_sessions(call, self._fail)
        self._router = Router(
            [
                *Routes(call).all,
                Route("/mcp", _AsgiApp(self._mcp.handle_request)),
                *(Mount(f"/{twin.name}", self._watched(twin)) for twin in twins),
            ],
            redirect_slashes=False,
        )
        self.url = ""
        """Known once it is open. All other addresses are below it."""

    @property
    def secrets(self) -> list[str]:
        return [] if self._key == FIXED_PATH else [self._key, quote(self._key)]

    @property
    def addresses(self) -> dict[str, str]:
        names = ["tools", "mcp", "reports", *(twin.name for twin in self._twins)]
        return {name: f"{self.url}/{name}" for name in names}

    @property
    def environment(self) -> dict[str, str]:
        """Returns the addresses as variables, under our names and those of the VAmoS agents."""
        variables = {f"VAMOS_{name.upper()}_URL": url for name, url in self.addresses.items()}
        variables |= {"ENGINE_URL": self.url, "SIMULATION_ID": "vamos"}
        for twin in self._twins:
            variables |= twin.environment(self.addresses[twin.name])
        return variables

    @asynccontextmanager
    async def open(self) -> AsyncIterator["Gateway"]:
        settings = self._settings
        with listen(settings.host, settings.port or 0) as listener:
            port = listener.getsockname()[1]
            origin = settings.public_url or f"http://{authority(settings.host, port)}"
            self.url = f"{origin.rstrip('/').replace(PORT, str(port))}/{quote(self._key)}"
            try:
                async with self._mcp.run(), serving(self._serve, listener):
                    yield self
            except ExceptionGroup as group:  # the SDK's task group wraps the block's own error
                raise group.exceptions[0] from None

    async def watch(self) -> NoReturn:
        """Raises the first fault met in serving a request."""
        raise await asyncio.shield(self._fault)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        key, _, rest = scope["path"].removeprefix("/").partition("/")
        if scope["type"] != "http" or not secrets.compare_digest(key.encode(), self._key.encode()):
            return await refusal(404, "there is no call at this address")(scope, receive, send)
        origin = Headers(scope=scope).get("origin")
        if origin and urlsplit(origin).hostname not in _LOCAL_PAGES:
            # Any web page could otherwise post to a fixed address.
            return await refusal(403, "web pages may not use the gateway")(scope, receive, send)
        self._requests += 1
        if self._requests > _MOST_REQUESTS or self._bytes > _MOST_BYTES:
            cause = f"over {_MOST_REQUESTS} requests or {_MOST_BYTES >> 20} MB in one call"
            self._fail(AgentFault(f"flooded the gateway: {cause}"))
            return await refusal(429, cause)(scope, receive, send)
        inner = {**scope, "path": f"/{rest.rstrip('/')}"}
        try:
            await self._router(inner, self._bounded(receive), send)
        except _TooLarge:
            await refusal(413, "a request may be at most 1 MB")(scope, receive, send)
        except ClientDisconnect:
            pass
        except Exception as error:
            self._fail(error)
            await refusal(500, str(error))(scope, receive, send)
        return None

    def _bounded(self, receive: Receive) -> Receive:
        size = 0

        async def bounded() -> Message:
            nonlocal size
            message = await receive()
            more = len(message.get("body", b""))
            size, self._bytes = size + more, self._bytes + more
            if size > _LARGEST_BODY:
                raise _TooLarge
            return message

        return bounded

    def _watched(self, twin: Twin) -> ASGIApp:
        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            await twin.app(scope, receive, send)
            self._call.twin_used(twin.name)

        return app

    def _fail(self, error: Exception) -> None:
        if not self._fault.done():
            self._fault.set_result(error)
