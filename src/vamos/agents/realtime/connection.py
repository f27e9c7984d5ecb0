"""The socket to a service: JSON both ways, and connecting with back-off."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from vamos.agents.realtime.errors import ServiceError, diagnose, of_close
from vamos.agents.transports.network import open_socket, shown
from vamos.agents.transports.protocol import json_object
from vamos.errors import AgentFault, CannotRun, HarnessFault, VamosError
from vamos.models.endpoint import (
    LONGEST_WAIT_S,
    backoff_s,
    error_message,
    retry_after_s,
    without_key,
)
from vamos.models.keys import key_in
from vamos.spec.realtime import HostedSettings

Event = dict[str, Any]


class Connection:
    def __init__(
        self,
        settings: HostedSettings,
        vendor_url: str,
        *,
        key_header: tuple[str, str] = ("Authorization", "Bearer "),
        query: Mapping[str, str] | None = None,
    ) -> None:
        """`key_header` is the header's name, and what comes before the key in it."""
        self._settings = settings
        parts = urlsplit(settings.url or vendor_url)
        self._url = parts._replace(
            path=parts.path if parts.path.strip("/") else urlsplit(vendor_url).path,
            query=urlencode({**(query or {}), **dict(parse_qsl(parts.query))}),
        ).geturl()
        self._key = key_in(settings.api_key_env) if settings.api_key_env else None
        self._headers = {key_header[0]: key_header[1] + self._key} if self._key else {}
        self._socket: ClientConnection | None = None

    async def open(
        self, set_up: Callable[[], Awaitable[None]], patience_s: float = LONGEST_WAIT_S
    ) -> None:
        """Connects and runs `set_up`, waiting for up to `patience_s` in all between attempts."""
        attempt = 0
        while failure := await self._try(set_up):
            await self.close()
            wait_s = backoff_s(attempt) if failure.wait_s is None else failure.wait_s
            attempt, patience_s = attempt + 1, patience_s - wait_s
            if not failure.may_pass or attempt > self._settings.retries or patience_s < 0:
                raise self.error(failure, otherwise=CannotRun)
            await asyncio.sleep(wait_s)

    async def send(self, event: Event) -> None:
        if self._socket:
            with suppress(ConnectionClosed):  # `receive` says why
                await self._socket.send(json.dumps(event))

    async def receive(self) -> Event:
        assert self._socket
        try:
            message = await self._socket.recv()
        except ConnectionClosed as closed:
            raise of_close(closed) from None
        return json_object(
            message if isinstance(message, str) else message.decode(errors="replace")
        )

    async def close(self) -> None:
        socket, self._socket = self._socket, None
        if socket:
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(2):
                        await socket.close()
            finally:
                socket.transport.abort()

    def describe(self, failure: ServiceError) -> str:
        return f"{shown(self._url)} {without_key(failure.reason, self._key)}"

    def error(
        self, failure: ServiceError, otherwise: type[VamosError] = HarnessFault
    ) -> VamosError:
        """If the service rejects a message of ours, that never counts against the agent."""
        return (failure.fault or otherwise)(self.describe(failure))

    async def _try(self, set_up: Callable[[], Awaitable[None]]) -> ServiceError | None:
        within_s = self._settings.connect_within_s
        try:
            self._socket = await open_socket(self._url, self._headers, within_s)
            async with asyncio.timeout(within_s):
                await set_up()
        except ServiceError as failure:
            return failure
        except InvalidStatus as refusal:
            response = refusal.response
            said = error_message(bytes(response.body or b"").decode(errors="replace"))
            code = " insufficient_quota" * (b"insufficient_quota" in (response.body or b""))
            status = response.status_code
            refused = diagnose(f"HTTP {status}{code}: {said}".removesuffix(": "), status)
            refused.wait_s = retry_after_s(response.headers) or refused.wait_s
            return refused
        except TimeoutError:
            fault = AgentFault if self._socket else CannotRun
            return ServiceError(
                fault, f"did not open a session within {within_s:g} s", may_pass=True
            )
        except (OSError, EOFError, WebSocketException, ImportError) as error:
            return ServiceError(CannotRun, f"cannot be reached ({error})", may_pass=True)
        return None
