"""What a transport is: it carries encoded audio and signalling between the caller and an agent."""

import asyncio
import base64
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from pydantic_core import from_json

from vamos.errors import AgentFault

if TYPE_CHECKING:
    from vamos.audio.frames import Samples


class NotListening(AgentFault):
    """No connection could be made at all. It is tried again while a `command` starts up."""


class Misconfigured(AgentFault):
    """A failure that is the config's if the agent has never been reached, and else the agent's."""


class ConnectionLost(Exception):
    """The agent went away without hanging up. Its message, if any, says how that was seen."""


@dataclass(frozen=True)
class Format:
    """Mono audio, as little-endian 16-bit PCM or G.711 mu-law."""

    encoding: Literal["pcm16", "mulaw"]
    rate: int

    @property
    def sample_bytes(self) -> int:
        return 1 if self.encoding == "mulaw" else 2

    @cached_property
    def encode(self) -> "Callable[[Samples], bytes]":
        from vamos.audio.codecs import encode_mulaw, encode_pcm16

        return encode_mulaw if self.encoding == "mulaw" else encode_pcm16

    @cached_property
    def decode(self) -> "Callable[[bytes], Samples]":
        from vamos.audio.codecs import decode_mulaw, decode_pcm16

        return decode_mulaw if self.encoding == "mulaw" else decode_pcm16


@dataclass(frozen=True)
class Handshake:
    """What a call tells the agent as it connects."""

    headers: Mapping[str, str]
    addresses: Mapping[str, str]
    """The gateway's, as `tools_url` and so on."""
    port: int | None = None

    def fill(self, template: str) -> str:
        """Other braces are left alone."""
        for name, value in {**self.addresses, "port": self.port}.items():
            template = template.replace(f"{{{name}}}", str(value)) if value else template
        return template


class Transport(ABC):
    """The caller's side of one protocol, for one call.

    Calls share an event loop, so no method may block.
    """

    format: Format
    """Of the audio in both directions."""
    delay_s: float = 0
    """A fixed round-trip delay that its own buffers add, which is kept out of latencies."""

    def listening(self, handshake: Handshake) -> AbstractAsyncContextManager[object]:
        """Held from before the agent's `command` starts, for an agent that connects to us."""
        return nullcontext()

    @abstractmethod
    async def connect(self, handshake: Handshake) -> None:
        """Sets the call up. If it raises, it must leave nothing open."""

    @abstractmethod
    def send_audio(self, data: bytes) -> None:
        """Sends about 20 ms of the caller's audio. It is called every 20 ms, in silence too."""

    def send_dtmf(self, digit: str) -> None:  # noqa: B027
        """Signals a key press, if the protocol can. Its tone is in the audio either way."""

    @abstractmethod
    async def receive(self) -> None:
        """Hands all that the agent sends to the `TransportLine`, and returns when it hangs up.

        Raises `ConnectionLost` if the agent vanishes, or `AgentFault` if it breaks the protocol.
        """

    @abstractmethod
    async def close(self) -> None:
        """Hangs up if the call is still open, and releases what `connect` acquired."""


def json_object(message: str | bytes) -> dict[str, Any]:
    if isinstance(message, bytes):
        raise AgentFault("sent a binary frame, where this wire takes only JSON text")
    try:
        parsed = from_json(message)
    except ValueError:
        parsed = None
    if not isinstance(parsed, dict):
        raise AgentFault(f"sent text that is not a JSON object: {message[:60]!r}")
    return parsed


def from_base64(payload: Any) -> bytes:
    try:
        return base64.b64decode(payload, validate=True)
    except (ValueError, TypeError):
        raise AgentFault(f"sent audio that is not base64: {str(payload)[:60]!r}") from None


def to_base64(data: bytes) -> str:
    return base64.b64encode(data).decode()


async def first_of(*parts: Coroutine[Any, Any, None]) -> None:
    """Ends as the first of `parts` does, and stops the others."""
    tasks = [asyncio.create_task(part) for part in parts]
    try:
        done, _ = await asyncio.wait(tasks, return_when="FIRST_COMPLETED")
        done.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
