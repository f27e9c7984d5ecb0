"""Settings of the models that examine a finished call: the LLM judge and a second STT."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ModelWrapValidatorHandler, model_validator

from vamos.spec.base import Spec, Texts, listed
from vamos.spec.models import ChatSettings, SttSettings

Aspect = Literal["grounding", "policy", "escalation"]

_CALLER = Literal["caller"]

SECOND_EARS = "openai/whisper-small"


class VerifierSettings(ChatSettings):
    """The LLM judge, which grades plain-language requirements."""

    decide: bool = False
    """Answer the language questions of every condition. Code keeps rows, tools and figures."""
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

    second_ears: Annotated[SttSettings | None, BeforeValidator(_switch_or_settings)] = None
    """An STT model that transcribes each figure again after the call; `true` for Whisper small."""
    audio_checks: bool = True
    """Check the agent's audio itself for expected words, and against any text that it gave."""
    vocabulary: Texts = []
    """A business's own words, such as product names, for the harness's STT to expect."""
    verifier: Annotated[
        VerifierSettings | None,
        BeforeValidator(lambda v: v, json_schema_input_type=VerifierSettings | _CALLER | None),
    ] = None
    """The LLM judge. `caller` is short for the LLM caller's model with `decide: true`."""

    @model_validator(mode="wrap")
    @classmethod
    def _the_callers_model(cls, data: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(data, dict) or str(data.get("verifier")).strip().lower() != "caller":
            return validate(data)
        settings = validate(data | {"verifier": None})
        if (llm := getattr(getattr(settings, "caller", None), "llm", None)) is None:
            raise ValueError(
                "`verifier: caller` needs `caller: {type: llm, llm: ...}` in the same config;"
                " otherwise write `verifier: {base_url: URL, model: NAME, decide: true}`"
            )
        return settings.model_copy(update={"verifier": _deciding(llm)})


def _deciding(llm: ChatSettings) -> VerifierSettings:
    """Returns the caller's endpoint and model, without the caller's sampling settings."""
    sampling = {"temperature", "top_p", "frequency_penalty", "presence_penalty", "max_tokens"}
    kept = {name: getattr(llm, name) for name in llm.model_fields_set - sampling}
    # Some models refuse any temperature, so one is sent only if the caller's is.
    return VerifierSettings(**kept, temperature=None if llm.temperature is None else 0, decide=True)
