"""Tools are plain typed functions; their JSON Schema and validation follow from the signature."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from random import Random
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from vamos.errors import did_you_mean
from vamos.world.database import Database, Refusal
from vamos.world.protocol import Side, ToolInfo

# Lax on purpose: models send "214" for an integer and 4242 for a string.
_ARGUMENTS = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


@dataclass(frozen=True)
class Context:
    """The first argument of every tool, which holds all that the tool can access."""

    db: Database
    today: date
    random: Random
    session: dict[str, Any] = field(default_factory=dict)
    """The call's state, such as who is verified. It is neither diffed nor rolled back."""

    def new_id(self, prefix: str) -> str:
        """An id that follows from the call's seed."""
        return f"{prefix}{self.random.getrandbits(40):010x}"


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    parameters: Mapping[str, tuple[Any, Any]]
    """Each argument's type and its default, `...` where it is required."""
    function: Callable[..., Any]
    """Takes the context, then the arguments by name, and returns JSON values."""
    writes: bool = False
    transfers: bool = False
    side: Side = "agent"

    @cached_property
    def info(self) -> ToolInfo:
        schema = self._model.model_json_schema()
        for part in (schema, *schema["properties"].values()):
            part.pop("title", None)
        return ToolInfo(self.name, self.description, schema, self.writes, self.transfers, self.side)

    def __call__(self, context: Context, arguments: Mapping[str, Any]) -> Any:
        try:
            valid = self._model.model_validate(arguments)
        except ValidationError as error:
            raise Refusal("; ".join(map(self._explain, error.errors()))) from None
        values = (value for _, value in valid)
        return self.function(context, **dict(zip(self.parameters, values, strict=True)))

    @cached_property
    def _model(self) -> type[BaseModel]:
        # Aliases let an argument be called `json`, `copy` or `schema`, which BaseModel reserves.
        fields: dict[str, Any] = {
            f"argument_{number}": (Annotated[kind, Field(alias=name)], default)
            for number, (name, (kind, default)) in enumerate(self.parameters.items())
        }
        return create_model(self.name, __config__=_ARGUMENTS, **fields)

    def _explain(self, error: Mapping[str, Any]) -> str:
        name = ".".join(map(str, error["loc"]))
        if error["type"] == "missing":
            return f"the argument '{name}' is missing"
        if error["type"] == "extra_forbidden":
            return f"there is no argument '{name}'{did_you_mean(name, self.parameters)}"
        return f"bad argument '{name}': {error['msg']}"


def tool(
    *, writes: bool = False, transfers: bool = False, side: Side = "agent"
) -> Callable[[Callable[..., Any]], Tool]:
    """Makes a tool of `function(context, argument: Annotated[type, "what it is"], ...)`.

    Its docstring is the description that the agent reads. It refuses by raising `Refusal`.
    """

    def build(function: Callable[..., Any]) -> Tool:
        hints = get_type_hints(function, include_extras=True)
        _, *arguments = inspect.signature(function).parameters.values()
        parameters = {
            a.name: (_described(hints.get(a.name, Any)), ... if a.default is a.empty else a.default)
            for a in arguments
        }
        description = " ".join((function.__doc__ or "").split())
        return Tool(function.__name__, description, parameters, function, writes, transfers, side)

    return build


def _described(hint: Any) -> Any:
    notes = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    text = next((note for note in notes if isinstance(note, str)), None)
    return Annotated[hint, Field(description=text)] if text else hint
