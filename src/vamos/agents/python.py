"""A user's own class as the agent."""

import asyncio
import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from importlib.metadata import entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from vamos import user_code
from vamos.errors import AgentFault, InputError, VamosError, did_you_mean
from vamos.spec.agent_base import AgentContext, AgentSettings, ToolSource
from vamos.spec.base import FilePath, Json
from vamos.spec.scenario import Scenario

if TYPE_CHECKING:
    from vamos.call.agent_line import AgentLine

ENTRY_POINTS = "vamos.agents"


class PythonSettings(AgentSettings):
    """Your own Python class, which handles the audio and turn-taking itself."""

    type: Literal["python"]
    class_: str = Field(alias="class")
    """`module:Class`, `file.py:Class`, or the name of an entry point in `vamos.agents`."""
    path: FilePath = Field(default=".", validate_default=True)
    """The folder that is searched first; by default the config's."""
    options: dict[str, Json] = {}
    """Keyword arguments for the class."""
    hearing: Literal["text", "audio"] = "text"
    """`audio` for an agent that plays sound without giving its words."""
    tools: ToolSource | None = None
    """Whose tools it uses. By default, its source shows which of the line's methods it calls."""

    @property
    def shows_tool_calls(self) -> bool:
        return self.tools != "own"

    def tool_source(self) -> ToolSource | None:
        return self.tools or tool_source_of(load_class(self))

    @property
    def gives_text(self) -> bool:
        return self.hearing == "text"

    def problems(self, scenarios: Sequence[Scenario]) -> Iterator[tuple[list[str], str]]:
        try:
            load_class(self)
        except InputError as error:
            yield ["class"], str(error)

    def fingerprint(self) -> str:
        return user_code.fingerprint(_target(self.class_), self.path)

    def build(self, context: AgentContext) -> "PythonAgent":
        return PythonAgent(partial(load_class(self), **self.options))


class PythonAgent:
    """Builds a user's agent for one call. Any exception from it fails the call."""

    def __init__(self, new_agent: Callable[[], Any]) -> None:
        self._new_agent = new_agent

    async def run(self, line: "AgentLine") -> None:
        with charged_to_agent():
            await self._new_agent().run(line)


@contextmanager
def charged_to_agent() -> Iterator[None]:
    """Turns whatever a user's code raises in a call into the agent's failure."""
    try:
        yield
    except (VamosError, GeneratorExit):
        raise
    except BaseException as error:
        task = asyncio.current_task()
        if isinstance(error, asyncio.CancelledError) and task and task.cancelling():
            raise  # The call is over.
        first = error
        while isinstance(first, BaseExceptionGroup):
            first = first.exceptions[0]
        if isinstance(first, VamosError):
            raise first from None
        raise AgentFault(user_code.describe(error)) from error


def load_class(settings: PythonSettings) -> Any:
    target = settings.class_
    found = user_code.load(_target(target), settings.path)
    if not inspect.iscoroutinefunction(getattr(found, "run", None)):
        raise InputError(f"'{target}' needs a method `async def run(self, line)`")
    try:
        inspect.signature(found).bind(**settings.options)
    except TypeError as error:
        raise InputError(f"the options do not fit '{target}': {error}") from None
    return found


def tool_source_of(agent_class: type) -> ToolSource | None:
    """Searches the source of the class, its bases, and the local modules that they import."""
    code = b""
    for each in agent_class.__mro__:
        with suppress(TypeError, OSError):  # it was built in, or typed at a prompt
            files = user_code.sources(Path(inspect.getfile(each)))
            code += b"".join(file.read_bytes() for file in files)
    if re.search(rb"\.(report_tool|toolbox\.report)\b", code):
        return "reported"
    return "world" if re.search(rb"line\.call_tool\b", code) else None


def _target(name: str) -> str:
    """`name` itself, or what the entry point of that name stands for."""
    if ":" in name or "." in name:
        return name
    installed = entry_points(group=ENTRY_POINTS)
    if name not in installed.names:
        hint = did_you_mean(name, installed.names)
        raise InputError(f"'{name}' is neither a `module:Class` nor an installed entry point{hint}")
    return f"{installed[name].module}:{installed[name].attr}"
