"""The models that look at a call once it is over: the verifier and the second ears."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from vamos.spec.base import Spec, listed
from vamos.spec.models import ChatSettings, SttSettings

Aspect = Literal["grounding", "policy", "escalation"]

SECOND_EARS = "openai/whisper-small"


class VerifierSettings(ChatSettings):
    """The chat model that judges plain-language requirements."""

    shadow: bool = False
    """Also judge the conditions that code decides, to measure agreement. No verdict changes."""
    review: Annotated[list[Aspect], BeforeValidator(listed)] = []
    """Judge each of the agent's turns on these too; each becomes a condition of every call."""


def _switch_or_settings(value: Any) -> Any:
    word = str(value).lower() if isinstance(value, str | bool) else None
    if word in ("false", "off", "no", "none"):
        return None
    if word in ("true", "on", "yes"):
        return {"model": SECOND_EARS}
    return {"model": value} if word else value


class EvidenceSettings(Spec):
    """What a config and a rubric share."""

    second_ears: Annotated[SttSettings | None, BeforeValidator(_switch_or_settings)] = Field(
        default_factory=lambda: SttSettings.model_validate({"model": SECOND_EARS})
    )
    """Hears each figure again where the agent's words come from recognition; `false` for none."""
    verifier: VerifierSettings | None = None
    """Needed for `judge` conditions."""
