"""Settings of the agents that are built from STT, an LLM and TTS."""

from typing import ClassVar, Literal, Self

from pydantic import Field, PositiveFloat, PositiveInt, model_validator

from vamos.spec.agent_base import AgentSettings
from vamos.spec.base import FilePath, Seconds, Spec
from vamos.spec.models import ChatSettings, ModelSettings, SttSettings, TtsSettings, Voice

DEFAULT_PROMPT = """\
You answer a business's telephone. All that you write is spoken aloud, so reply in one or two \
short, plain sentences, with no lists or markup. You read the caller through speech recognition, \
which makes mistakes: ask again when unsure. Take facts from your tools and never invent them.

{policy}"""


class PromptSettings(Spec):
    """The instructions for an agent's model."""

    prompt: str | None = None
    """`{policy}` in it stands for the domain's policy; other braces are left alone."""
    prompt_file: FilePath | None = None
    """A file that holds the prompt."""

    @model_validator(mode="after")
    def _one_prompt(self) -> Self:
        if self.prompt is not None and self.prompt_file is not None:
            raise ValueError("give `prompt` or `prompt_file`, not both")
        return self


class Endpointing(Spec):
    """Turn detection: how the agent decides that the caller has finished."""

    silence_s: float = Field(default=0.6, ge=0.1)
    """The silence that ends a turn."""
    min_speech_s: Seconds = 0.1
    """A shorter sound is ignored."""
    max_turn_s: PositiveFloat = 25
    """A turn ends here even if the line never falls silent."""
    background_db: PositiveFloat | None = 6
    """Speech this far below the caller's level is background; null hears everything."""
    keypad_timeout_s: PositiveFloat = 2
    """The wait for another key. `#` ends an entry at once."""


class BargeIn(Spec):
    """When the agent stops speaking for the caller."""

    enabled: bool = True
    min_speech_s: Seconds = 0.5
    """Speech this long stops the agent at once. Shorter speech does unless it is a backchannel."""


class SpeechSettings(AgentSettings):
    """The STT, TTS and turn-taking settings that all cascades share."""

    stt: SttSettings = Field(default_factory=lambda: SttSettings.model_validate({}))
    tts: TtsSettings = Field(default_factory=lambda: TtsSettings.model_validate({}))
    voice: Voice = Field(default_factory=Voice)
    greeting: str = "Hello, thanks for calling. How can I help you?"
    """Said as the call begins. If empty, the agent waits for the caller."""
    endpointing: Endpointing = Field(default_factory=Endpointing)
    barge_in: BargeIn = Field(default_factory=BargeIn)
    max_tool_rounds: PositiveInt = 12
    """The most rounds of tool calls for one turn of the caller's."""

    @property
    def models(self) -> list[ModelSettings]:
        return [self.stt, self.tts]

    @property
    def voices(self) -> list[Voice]:
        return [self.voice]


class CascadeSettings(SpeechSettings, PromptSettings):
    """A voice agent made of VAD, STT, an LLM with tools, and TTS."""

    type: Literal["cascade"]
    llm: ChatSettings
    streaming: bool = True
    """Speak each sentence as the chat model writes it."""
    talker: ChatSettings | None = None
    """A fast LLM that keeps the conversation going while `llm` reasons and calls tools."""

    factory: ClassVar[str] = "vamos.agents.cascade.agent:build_cascade"

    @property
    def models(self) -> list[ModelSettings]:
        return [self.llm, *filter(None, [self.talker]), *super().models]


class ReferenceSettings(SpeechSettings):
    """A baseline agent: the cascade with rules in place of an LLM, so it needs no key."""

    type: Literal["reference"]
    latency_s: Seconds = 0.2
    """How long each reply takes."""

    factory: ClassVar[str] = "vamos.agents.cascade.agent:build_reference"
