"""A user's own class as the agent."""

import importlib
import inspect
import sys
import traceback
from collections.abc import Iterator, Sequence
from importlib.metadata import entry_points
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from vamos.errors import AgentFault, InputError, VamosError, did_you_mean
from vamos.spec.agent_base import AgentContext, AgentSettings
from vamos.spec.base import FilePath, Json
from vamos.spec.scenario import Scenario

if TYPE_CHECKING:
    from vamos.call.agent_line import AgentLine

ENTRY_POINTS = "vamos.agents"
_OURS = Path(__file__).parents[1]


class PythonSettings(AgentSettings):
    """Your own class, in process."""

    type: Literal["python"]
    class_: str = Field(alias="class")
    """`module:Class`, `file.py:Class`, or the name of an entry point in `vamos.agents`."""
    path: FilePath = Field(default=".", validate_default=True)
    """The folder that is searched first; by default the config's."""
    options: dict[str, Json] = {}
    """Keyword arguments for the class."""
    hearing: Literal["text", "audio"] = "text"
    """`audio` for an agent that plays sound without giving its words."""

    @property
    def gives_text(self) -> bool:
        return self.hearing == "text"

    def problems(self, scenarios: Sequence[Scenario]) -> Iterator[tuple[list[str], str]]:
        try:
            load_class(self)
        except InputError as error:
            yield ["class"], str(error)

    def build(self, context: AgentContext) -> "PythonAgent":
        return PythonAgent(self)


class PythonAgent:
    """Builds the class anew for each call, and charges it with whatever it raises."""

    def __init__(self, settings: PythonSettings) -> None:
        self._class, self._options = load_class(settings), settings.options

    async def run(self, line: "AgentLine") -> None:
        try:
            await self._class(**self._options).run(line)
        except VamosError:
            raise
        except (Exception, SystemExit) as error:
            raise AgentFault(_describe(error)) from error


def load_class(settings: PythonSettings) -> Any:
    target = settings.class_
    try:
        found = _import(target, settings.path)
    except InputError:
        raise
    except (Exception, SystemExit) as error:
        raise InputError(f"cannot load '{target}': {_describe(error)}") from None
    if not inspect.iscoroutinefunction(getattr(found, "run", None)):
        raise InputError(f"'{target}' needs a method `async def run(self, line)`")
    try:
        inspect.signature(found).bind(**settings.options)
    except TypeError as error:
        raise InputError(f"the options do not fit '{target}': {error}") from None
    return found


def _import(target: str, folder: Path) -> Any:
    module_name, _, name = target.rpartition(":" if ":" in target else ".")
    if not module_name:
        installed = entry_points(group=ENTRY_POINTS)
        if target not in installed.names:
            hint = did_you_mean(target, installed.names)
            raise InputError(f"'{target}' is no `module:Class` and no installed entry point{hint}")
        return installed[target].load()
    if module_name.endswith(".py"):
        if not (file := folder / module_name).is_file():
            raise InputError(f"no such file: {file}")
        folder, module_name = file.parent, file.stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    module = importlib.import_module(module_name)
    if not hasattr(module, name):
        raise InputError(f"{module_name} has no '{name}'{did_you_mean(name, dir(module))}")
    return getattr(module, name)


def _describe(error: BaseException) -> str:
    """With the last line of the user's code that ran, even if ours then raised."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    frames = traceback.extract_tb(error.__traceback__)
    frame = ([f for f in frames if not Path(f.filename).is_relative_to(_OURS)] or frames)[-1]
    where = "" if frame.filename[0] == "<" else f" ({Path(frame.filename).name}:{frame.lineno})"
    return f"{type(error).__name__}: {error}{where}"
