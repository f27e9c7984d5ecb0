"""Sees to a run's keys and downloads once, before its first call."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from vamos.callers.voice import voice_of
from vamos.models import load
from vamos.runner.plan import Call
from vamos.spec.models import ChatSettings, ModelSettings, SttSettings, TtsSettings, Voice

CHATTER_TTS = TtsSettings.model_validate({})
CHATTER_VOICE = Voice(name="en_US-bryce-medium")
"""Who talks on the television."""


@dataclass
class Needs:
    """The models that some calls use."""

    models: list[ModelSettings] = field(default_factory=list)
    voices: list[tuple[TtsSettings, Voice]] = field(default_factory=list)

    @classmethod
    def of(cls, calls: Iterable[Call]) -> "Needs":
        needs = cls()
        kinds = {(c.agent_name, c.channel.name, c.persona.name): c for c in calls}
        for call in kinds.values():
            caller = call.config.caller
            needs._add(call.agent_models, call.agent.voices)
            needs._add([caller.llm] if caller.llm else [])
            if call.channel.audio:
                needs._add([caller.tts], [voice_of(call.persona)])
            if call.channel.needs_chatter:
                needs._add([CHATTER_TTS], [CHATTER_VOICE])
            if call.hearing == "audio":
                needs._add([call.config.ears])
        return needs

    @property
    def keys(self) -> list[str]:
        """The environment variables that must be set."""
        return sorted({model.api_key_env for model in self.models if model.api_key_env})

    def prepare(self) -> dict[str, str]:
        """Checks keys, downloads what is missing, and returns each local model's hash."""
        return load.prepare(
            chats=[model for model in self.models if isinstance(model, ChatSettings)],
            recognizers=[model for model in self.models if isinstance(model, SttSettings)],
            voices=self.voices,
        )

    def _add(self, models: Iterable[ModelSettings], voices: Iterable[Voice] = ()) -> None:
        for model in models:
            if model not in self.models:
                self.models.append(model)
            if isinstance(model, TtsSettings):
                self.voices += [(model, v) for v in voices if (model, v) not in self.voices]
