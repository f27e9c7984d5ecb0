"""A scenario's `mocks`: what the agent's tools answer, with no database behind them."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from vamos.spec.base import Cell, Json, Seconds, Spec, listed


class MockReply(Spec):
    returns: Json = None
    """The result, by default `{"ok": true}`. In its text, `{name}` stands for that argument."""
    error: str | None = Field(default=None, min_length=1)
    """The tool fails with this message."""
    delay_s: Seconds = 0
    """How long the answer takes."""

    @model_validator(mode="after")
    def _succeeds_or_fails(self) -> Self:
        if self.error and self.returns is not None:
            raise ValueError("give `returns` or `error`, not both")
        return self


class Mock(MockReply):
    arguments: dict[str, Cell] = Field({}, alias="with")
    """The arguments that it answers. Of the mocks that fit, the one that names the most is used."""
    sequence: list[MockReply] = []
    """Replies to give in turn. The last one repeats."""

    @model_validator(mode="before")
    @classmethod
    def _explain_bare_results(cls, data: Any) -> Any:
        keys = {field.alias or name for name, field in cls.model_fields.items()}
        if isinstance(data, str) or (isinstance(data, dict) and data and keys.isdisjoint(data)):
            raise ValueError("a mock's result goes under `returns`, as in {returns: {ok: true}}")
        return data

    @model_validator(mode="after")
    def _has_one_kind_of_reply(self) -> Self:
        if self.sequence and (self.returns is not None or self.error or self.delay_s):
            raise ValueError("with a `sequence`, put `returns`, `error` and `delay_s` in its steps")
        return self


Mocks = dict[str, Annotated[list[Mock], BeforeValidator(listed)]]
"""One mock or several, by the tool's name."""
