"""The base of every agent type: its settings, what it needs, and how it is built."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, ClassVar, Literal

from pydantic import PositiveInt

from vamos.seeds import Seeds
from vamos.spec.base import Spec
from vamos.spec.models import ModelSettings, Voice
from vamos.spec.scenario import Scenario

ToolSource = Literal["world", "reported", "own"]
"""Whether an agent uses the world's tools, its own with reports, or its own without them."""


@dataclass(frozen=True)
class AgentContext:
    """The call for which an agent is built."""

    scenario: Scenario
    """Only a probe may read anything in it other than its domain."""
    seeds: Seeds
    folder: Path | None = None
    """Where the call keeps its files, if it does."""


class AgentSettings(Spec):
    type: str
    concurrency: PositiveInt | None = None
    """The most calls that this agent may have at once."""

    on_socket: ClassVar[bool] = False
    """It runs in real time and takes only audio, so it has no `virtual` clock or `text` channel."""
    probe: ClassVar[bool] = False
    """It may read the scenario's solution."""
    shares_event_loop: ClassVar[bool] = False
    """It never blocks, so its calls in real time can share one event loop."""
    factory: ClassVar[str]
    """The `module:function` that `build` calls with the settings and the context.

    It is named rather than imported, so that reading a config loads no heavy libraries.
    """

    def build(self, context: AgentContext) -> Any:
        """The agent for one call: an object with `async def run(self, line)`."""
        return resolve_name(self.factory)(self, context)

    def problems(self, scenarios: Sequence[Scenario]) -> Iterator[tuple[list[str], str]]:
        """Yields the path and cause of each setting that stops it from running these scenarios."""
        return iter(())

    def preflight(self) -> None:
        """Raises CannotRun, before the first call, if no call could connect."""

    def fingerprint(self) -> str:
        """Returns a hash of the user's code, so that `--resume` can detect an edit."""
        return ""

    def tool_source(self) -> ToolSource | None:
        """Returns whose tools it uses, or None if unknown. It is called before grading tools."""
        return "world" if self.shows_tool_calls else "own"

    @property
    def runs_user_code(self) -> bool:
        """Whether a user's code runs in our process, so that a crash or hang is the agent's."""
        return type(self).fingerprint is not AgentSettings.fingerprint and not self.on_socket

    @property
    def ports(self) -> list[int]:
        """The fixed local ports that its calls occupy."""
        return []

    @property
    def gives_text(self) -> bool:
        """Whether it provides the text of its own speech."""
        return True

    @property
    def shows_tool_calls(self) -> bool:
        """Whether the harness runs, or is told of, its tool calls."""
        return True

    @property
    def variables(self) -> list[str]:
        """The environment variables that it needs, besides its models' keys."""
        return []

    @property
    def models(self) -> list[ModelSettings]:
        """The models that it uses. They are checked and downloaded before the first call."""
        return []

    @property
    def voices(self) -> list[Voice]:
        """The voices that its TTS models use."""
        return []
