"""Checks a run's API keys and downloads its models, once, before the first call."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from vamos.callers.tts import voice_of
from vamos.models import load
from vamos.models.keys import key_in, keys_needed
from vamos.models.recorded_digits import digit_files
from vamos.runner.agents import preflight
from vamos.runner.plan import Call
from vamos.spec.agent_base import AgentSettings
from vamos.spec.models import ChatSettings, ModelSettings, SttSettings, TtsSettings, Voice

CHATTER_TTS = TtsSettings.model_validate({})
CHATTER_VOICE = Voice(name="en_US-bryce-medium")
"""The voice of the background speech, such as the television."""


def one_of_each_kind(calls: Iterable[Call]) -> list[Call]:
    """Returns a few calls that together need every model that the others do."""
    return list({(c.agent_name, c.channel.name, c.persona.name): c for c in calls}.values())


@dataclass
class Needs:
    """The models that some calls use."""

    calls: list[Call] = field(default_factory=list)
    models: list[ModelSettings] = field(default_factory=list)
    voices: list[tuple[TtsSettings, Voice]] = field(default_factory=list)
    agents: dict[str, AgentSettings] = field(default_factory=dict)
    variables: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, calls: Iterable[Call]) -> "Needs":
        needs = cls(one_of_each_kind(calls))
        for call in needs.calls:
            caller = call.config.caller
            needs.agents[call.agent_name] = call.agent
            needs.variables |= {*call.agent.variables, *call.config.variables}
            needs._add(call.agent_models, call.agent.voices)
            needs._add(filter(None, [caller.llm, call.config.verifier]))
            if call.channel.audio:
                needs._add([caller.tts], [voice_of(call.persona)])
            if call.channel.audio and call.persona.digit_recordings:
                digit_files(call.persona.digit_recordings)  # refuses a folder that lacks one
            if call.channel.needs_chatter:
                needs._add([CHATTER_TTS], [CHATTER_VOICE])
            if call.hearing == "audio":
                needs._add(filter(None, [call.config.ears, call.config.second_ears]))
        return needs

    @property
    def keys(self) -> list[str]:
        """The environment variables that must be set."""
        return sorted({*keys_needed(self.models), *self.variables})

    def prepare(self) -> dict[str, str]:
        """Checks keys, addresses and remote models. Downloads and hashes the local ones."""
        for name in self.keys:
            key_in(name)
        preflight(self.agents)
        hashes = load.prepare(
            chats=[model for model in self.models if isinstance(model, ChatSettings)],
            recognizers=[model for model in self.models if isinstance(model, SttSettings)],
            voices=self.voices,
        )
        if any(model.base_url for model in self.models):
            from vamos.runner.try_models import try_models

            try_models(self.calls, self.models, self.voices)
        return hashes

    def _add(self, models: Iterable[ModelSettings], voices: Iterable[Voice] = ()) -> None:
        for model in models:
            if model not in self.models:
                self.models.append(model)
            if isinstance(model, TtsSettings):
                self.voices += [(model, v) for v in voices if (model, v) not in self.voices]
