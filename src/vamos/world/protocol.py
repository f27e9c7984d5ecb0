"""The protocol that a call's world implements."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from vamos.record.events import Row
from vamos.record.log import Log

Side = Literal["agent", "caller"]


@dataclass(frozen=True)
class ToolInfo:
    name: str
    description: str
    parameters: dict[str, Any]
    """A JSON Schema."""
    writes: bool = False
    transfers: bool = False
    """Hands the call to a person, which ends it."""
    side: Side = "agent"
    """Who may use it: callers have tools too, such as their handset's settings."""

    def declaration(self) -> dict[str, Any]:
        """The tool in OpenAI's chat format."""
        function = {"name": self.name, "description": self.description}
        return {"type": "function", "function": function | {"parameters": self.parameters}}


@dataclass(frozen=True)
class Change:
    table: str
    key: str
    before: Row | None
    after: Row | None


@dataclass(frozen=True)
class WorldCheck:
    """A verdict from the world's own check. `passed` is None if it could not decide."""

    id: str
    passed: bool | None
    reason: str


class World(Protocol):
    """Used by one thread at a time."""

    @property
    def policy(self) -> str: ...

    @property
    def tools(self) -> Sequence[ToolInfo]: ...

    @property
    def environment(self) -> Mapping[str, str]:
        """The variables by which an agent's own process can reach its rows; often none."""

    def call(self, name: str, arguments: dict[str, Any]) -> Any:
        """Runs one of `tools`. Refusals and bad arguments give `{"error": cause}`."""

    def changes(self) -> list[Change]:
        """Returns the rows that anyone has changed since the last time that this was called."""

    def checks(self, log: Log) -> list[WorldCheck]:
        """Returns its own verdicts on the finished call, for state that the row diff cannot see."""

    def close(self) -> None: ...
