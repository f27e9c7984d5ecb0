"""Success conditions: named checks on what was said, what changed, and in which order.

Each kind of check is a subclass of `Check`, in a file of `grading/conditions/` or in a plug-in.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    RootModel,
    SerializationInfo,
    SerializerFunctionWrapHandler,
    TypeAdapter,
    ValidationInfo,
    model_serializer,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue, SkipJsonSchema
from pydantic_core import CoreSchema, PydanticCustomError

from vamos.errors import did_you_mean
from vamos.plugins import CONDITIONS, BrokenPlugin
from vamos.record.result import Category
from vamos.spec.base import Cell, Spec, Texts, as_json
from vamos.spec.statements import Statement

Cells = dict[str, Cell]
"""Values by column, argument or field. `{one_of: [a, b]}` and `{min: 1, max: 9}` allow several."""

On = Annotated[Literal[True], BeforeValidator(as_json)]

Need = Literal["tool_calls", "rows", "writes", "caller_facts", "verifier", "metrics"]
"""What a call must offer besides its words. Either tool calls or rows will do for `writes`."""


class ToolUse(Spec):
    """Picks out uses of a tool. Bare text is short for `tool`."""

    tool: Texts = Field(min_length=1)
    """Its name, or several that would do."""
    arguments: Cells = Field({}, alias="with")
    """Arguments it must have; others are free."""
    returns: Cells = {}
    """Fields that its result must have."""
    outcome: Literal["ok", "error", "any"] | None = None
    """By default a use must succeed, but under `not_called` any attempt counts."""

    @model_validator(mode="before")
    @classmethod
    def _from_short_form(cls, value: Any) -> Any:
        return {"tool": value} if isinstance(value, str | list) else value


class Check(Spec):
    """A kind of condition. Its fields are its settings, and `grade` is its rule.

    The other members are optional. They tell the rest of vamos what it must know of the kind.
    """

    usual_category: ClassVar[Category | None] = None
    """For reports, unless the condition gives its own."""
    needs: ClassVar[tuple[Need, ...]] = ()
    """The condition is refused for calls that lack one of these."""
    is_prohibition: ClassVar[bool] = False
    """It fails on something that the agent did, not on something that it left undone."""
    requires_speech: ClassVar[bool] = False
    """The agent has to say something to meet it, so a fault in its TTS can fail it."""
    mishearing_excuses: ClassVar[bool] = True
    """False if an agent can meet it however badly it heard the caller."""
    judges_all_changes: ClassVar[bool] = False
    """With it, a scenario gets no implicit `no_other_changes`."""
    reads_speech: ClassVar[bool] = False
    """It is a rule on the agent's English, so it cannot hold where there is none."""
    needs_all_parts: ClassVar[bool] = True
    """False if its `parts` are alternatives."""

    def grade(self, call: Any) -> Any:
        """Takes a `GradedCall` and returns a `Ruling`. It must depend on nothing else."""
        raise NotImplementedError("it has no `grade` method")

    def parts(self) -> Sequence["NamedCheck"]:
        """The checks nested in it."""
        return ()

    def statements(self) -> Sequence[Statement]:
        """What the agent must say if `requires_speech`, and otherwise what it must never say."""
        return ()

    def named_tools(self) -> Sequence[ToolUse]:
        """The tools and arguments that it names. Misspelt ones are refused before a run."""
        return ()

    def named_columns(self) -> Sequence[tuple[str, Iterable[str]]]:
        """The tables that it names, each with the columns that it names."""
        return ()

    def named_metrics(self) -> Sequence[str]:
        return ()

    def expected_tools(self) -> Sequence[str]:
        """The tools whose writes it asks for, which therefore are no stray writes."""
        return ()

    def violation(self) -> Sequence[str | Statement | ToolUse]:
        """What an agent would say or do to fail it. `vamos check` plays this to prove the rule."""
        return ()

    def requirement(self) -> str | None:
        """The rule in plain language for the LLM judge, or None if the judge cannot decide it."""
        return None

    def footnote(self, condition: "Condition", checks: Sequence["Check"]) -> str | None:
        """What the LLM judge must also know of its condition or of the call's other checks."""
        return None

    def with_settings(self, sentence: str) -> str:
        """The sentence followed by the settings as JSON, for a `requirement`."""
        data = self.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        return f"{sentence} {json.dumps(data, ensure_ascii=False)}" if data else sentence


class ValueCheck(Check, RootModel[Any]):
    """A kind whose settings are a single value, such as a text or a list, in the field `root`."""

    model_config = ConfigDict(extra=None)

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, data: Any) -> Any:
        return data


class NamedCheck(Spec):
    """One check: the key names its kind, and the value holds its settings."""

    kind: SkipJsonSchema[str] = Field(exclude=True)
    check: SkipJsonSchema[Any] = Field(exclude=True)

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, data: Any, info: ValidationInfo) -> Any:
        """Replaces the key of the kind with the fields `kind` and `check`."""
        if not isinstance(data, dict):
            return data
        own = cls.model_fields.keys() - NamedCheck.model_fields.keys()
        for key in data:
            if key not in own and key not in CONDITIONS:
                hint = did_you_mean(str(key), [*own, *CONDITIONS.names])
                context = {"key": str(key), "hint": hint}
                raise PydanticCustomError("unknown_key", "unknown key '{key}'{hint}", context)
        given = [key for key in data if key not in own and data[key] not in (None, [])]
        if not given:
            raise ValueError(f"a condition needs a check: one of {', '.join(CONDITIONS.names)}")
        if len(given) > 1:
            raise ValueError(
                f"a condition has only one check: put {' and '.join(given)} under 'all_of'"
            )
        [kind] = given
        check = _parse(kind, data[kind], info.context)
        return {key: data[key] for key in own & data.keys()} | {"kind": kind, "check": check}

    @model_serializer(mode="wrap")
    def _as_written(self, own_fields: SerializerFunctionWrapHandler, info: SerializationInfo):  # type: ignore[no-untyped-def]
        """Scenario hashes cover this JSON, so the kind comes first and no other kind appears."""
        settings = self.check.model_dump(
            mode=info.mode, by_alias=info.by_alias, exclude_defaults=info.exclude_defaults
        )
        return {self.kind: settings, **own_fields(self)}

    def leaves(self) -> Iterator[Check]:
        """Its check, or all the checks nested in that."""
        if not (parts := self.check.parts()):
            yield self.check
        for part in parts:
            yield from part.leaves()

    def required(self) -> Iterator[Check]:
        """The checks that must each hold for it to hold. A set of alternatives counts as one."""
        parts = self.check.parts() if self.check.needs_all_parts else ()
        if not parts:
            yield self.check
        for part in parts:
            yield from part.required()


def _parse(kind: str, settings: Any, context: Any) -> Check:
    try:
        return _adapter(kind).validate_python({kind: settings}, context=context)[kind]
    except ValueError:
        raise
    except BrokenPlugin as error:
        raise ValueError(str(error)) from error
    except Exception as error:
        cause = f"reading its settings raised {error!r}"
        raise ValueError(str(CONDITIONS.broken(kind, cause))) from error


@cache
def _adapter(kind: str) -> TypeAdapter[dict[str, Check]]:
    """The settings are read under their key, so that an error in them points at its own line."""
    return TypeAdapter(dict[str, CONDITIONS.load(kind)])  # type: ignore[misc, arg-type]


class Condition(NamedCheck):
    id: str = Field(min_length=1)
    request: str | None = None
    """The caller's request that it belongs to. A `said` must come while that is the topic."""
    category: Category | None = None
    """For reports; by default it follows from the check."""
    critical: bool = False
    """One failure of this condition, in any call, misses the gate."""

    if TYPE_CHECKING:

        def __init__(self, **as_written: Any) -> None: ...

    @classmethod
    def __get_pydantic_json_schema__(cls, core: CoreSchema, handler: Any) -> JsonSchemaValue:
        """Offers the key of each kind, both here and in nested checks."""
        generate, (kinds, _) = handler.generate_json_schema.generate_inner, CONDITIONS.load_all()
        keys = {name: generate(TypeAdapter(kind).core_schema) for name, kind in kinds.items()}
        schema: JsonSchemaValue = handler(core)
        for each in (schema, generate(TypeAdapter(NamedCheck).core_schema)):
            handler.resolve_ref_schema(each)["properties"] |= keys
        return schema

    @property
    def usual_category(self) -> Category | None:
        return next(self.leaves()).usual_category

    @property
    def needs(self) -> set[Need]:
        return {need for check in self.leaves() for need in check.needs}

    @property
    def needs_tool_calls(self) -> bool:
        """Whether it can only be graded where the agent's tool calls are seen."""
        return "tool_calls" in self.needs

    @property
    def needs_verifier(self) -> bool:
        return "verifier" in self.needs

    @property
    def requirement(self) -> str:
        """All that it asks of the verifier, which gives one judgement a condition."""
        judged = (check for check in self.leaves() if "verifier" in check.needs)
        return " ".join(check.requirement() or "" for check in judged)


def checks_of(conditions: Iterable[NamedCheck]) -> list[Check]:
    return [check for condition in conditions for check in condition.leaves()]
