"""What the gateway needs of a call, and of a domain."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from starlette.types import ASGIApp


class GatewayCall(Protocol):
    """One call's tools and record. It is used on the event loop that serves the gateway."""

    @property
    def policy(self) -> str: ...

    @property
    def today(self) -> date | None: ...

    @property
    def tools(self) -> list[dict[str, Any]]:
        """In OpenAI's chat format."""

    async def call_tool(self, name: str, arguments: str | dict[str, Any]) -> Any:
        """Runs a tool. A bad name or argument returns `{"error": cause}`."""

    def tool_reported(self, name: str, arguments: dict[str, Any], result: Any) -> None: ...

    def hearing_reported(self, text: str) -> None: ...

    def speech_reported(self, text: str) -> None: ...

    def twin_used(self, name: str) -> None:
        """Is called after each request to a twin, which may have changed rows."""


@dataclass(frozen=True)
class Twin:
    """A simulated vendor API over the world's rows, for agents that have their own tools."""

    name: str
    app: ASGIApp
    environment: Callable[[str], Mapping[str, str]]
    """Given the twin's address, returns the variables that point an agent at it."""
