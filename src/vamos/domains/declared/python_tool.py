"""A declared tool whose logic is a typed function in a file beside the domain."""

import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import wraps
from inspect import isfunction, signature
from pathlib import Path
from types import ModuleType
from typing import Any

from vamos import user_code
from vamos.errors import did_you_mean
from vamos.world.tools import Tool, tool


def python_tool(path: Path, name: str) -> Tool:
    """Raises ValueError with the cause."""
    if not path.is_file():
        raise ValueError(f"no such file: {path}")
    members = vars(_module(path))
    functions = {key: value for key, value in members.items() if isfunction(value)}
    if name not in functions:
        raise ValueError(f"{path.name} has no function '{name}'{did_you_mean(name, functions)}")
    try:
        built = tool()(_taking_context(functions[name]))
        _ = built.info  # a type that has no JSON Schema shows now, not in a call
    except Exception as error:
        cause = str(error).partition("\n")[0]
        raise ValueError(f"the arguments of '{name}' cannot be a tool's: {cause}") from None
    return replace(built, name=name)


def _taking_context(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function that needs no rows may leave out its first argument, `context`."""
    own = signature(function)
    if next(iter(own.parameters), None) == "context":
        return function

    @wraps(function)
    def with_context(context: object, /, **arguments: Any) -> Any:
        return function(**arguments)

    context = signature(with_context, follow_wrapped=False).parameters["context"]
    parameters = [context, *own.parameters.values()]
    vars(with_context)["__signature__"] = own.replace(parameters=parameters)
    return with_context


def _module(path: Path) -> ModuleType:
    try:
        return user_code.load_privately(path)
    except (Exception, SystemExit) as error:
        frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)]
        line = frames[-1].lineno if frames else getattr(error, "lineno", 1)
        raise ValueError(f"{path}:{line}: {type(error).__name__}: {error}") from None
