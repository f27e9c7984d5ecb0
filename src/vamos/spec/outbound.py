"""Who answers a call that the agent places: a scenario's `answered_by`."""

from typing import Any, Literal

from pydantic import Field, PositiveFloat, model_validator

from vamos.spec.base import Spec

MESSAGE = "message"
"""The one request of a voicemail scenario, and so the heading of its solution."""


class AnsweredBy(Spec):
    """Bare text is short for `type`."""

    type: Literal["person", "voicemail"]
    greeting: str | None = Field(default=None, pattern=r"\w")
    """The first words on the line. Each type has a usual one."""
    when_asked_for: str = Field(default="Yes, speaking.", pattern=r"\w")
    """What a person says when the agent asks for someone by name."""
    beep_after_s: float = Field(default=1, ge=0, le=10)
    """The silence between a voicemail's greeting and its beep."""
    max_message_s: PositiveFloat = 60
    """How long a voicemail records before it hangs up."""

    @model_validator(mode="before")
    @classmethod
    def _type_alone(cls, value: Any) -> Any:
        return {"type": value} if isinstance(value, str) else value


def is_voicemail(written: Any) -> bool:
    """Takes `answered_by` as it is written, before it is validated."""
    return bool((written.get("type") if isinstance(written, dict) else written) == "voicemail")
