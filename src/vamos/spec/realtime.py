"""Settings of hosted speech-to-speech models."""

from typing import ClassVar, Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from vamos.spec.agent_base import AgentSettings
from vamos.spec.base import Json, Spec
from vamos.spec.cascade import PromptSettings
from vamos.spec.models import ModelSettings, Price, VariableName
from vamos.spec.transports import SocketUrl


class SideModel(Spec):
    """A second model that the service runs within a session, and bills separately."""

    model: str = Field(min_length=1)
    price: Price | None = None


class HostedSettings(AgentSettings, PromptSettings):
    model: str = Field(min_length=1)
    api_key_env: VariableName | None = None
    """The environment variable that holds the key. It is optional only if you set `url`."""
    url: SocketUrl | None = None
    """In place of the vendor's address. Without a path, it gets the vendor's path."""
    voice: str | None = None
    """One of the vendor's voices."""
    greeting: str = "Hello, thanks for calling. How can I help you?"
    """What the model is asked to open with. If empty, it waits for the caller."""
    extra: dict[str, Json] = Field(default_factory=dict)
    """Merged into the message that sets the session up, in the vendor's own terms."""
    connect_within_s: PositiveFloat = 20
    retries: int = Field(default=4, ge=0, le=20)
    price: Price | None = None

    on_socket: ClassVar[bool] = True
    factory: ClassVar[str] = "vamos.agents.realtime.agent:RealtimeAgent"
    session: ClassVar[str]
    """The `module:Class` that speaks the vendor's protocol."""

    @model_validator(mode="after")
    def _vendor_needs_a_key(self) -> Self:
        if not (self.api_key_env or self.url):
            raise ValueError("needs `api_key_env`, the environment variable that holds the key")
        return self

    @property
    def side_model(self) -> SideModel | None:
        return None

    @property
    def models(self) -> list[ModelSettings]:
        prices = [self.price, *([self.side_model.price] if self.side_model else [])]
        return [ModelSettings(api_key_env=self.api_key_env, price=price) for price in prices]


class OpenaiRealtimeSettings(HostedSettings):
    """OpenAI's Realtime API, or xAI's Grok Voice."""

    type: Literal["openai_realtime"]
    dialect: Literal["openai", "xai"] = "openai"
    transcription: SideModel | None = None
    """The STT model that logs what the caller said. The main model still gets the audio."""

    session: ClassVar[str] = "vamos.agents.realtime.openai_realtime:OpenaiRealtime"

    @property
    def side_model(self) -> SideModel | None:
        return self.transcription


class OpenaiLiveSettings(HostedSettings):
    """OpenAI's full-duplex Live API."""

    type: Literal["openai_live"]
    delegate: SideModel
    """The Responses model that reasons and calls tools for the voice model."""

    session: ClassVar[str] = "vamos.agents.realtime.openai_live:OpenaiLive"

    @property
    def side_model(self) -> SideModel:
        return self.delegate


class GeminiLiveSettings(HostedSettings):
    """Google's Gemini Live API."""

    type: Literal["gemini_live"]
    tool_behavior: Literal["blocking", "non_blocking"] | None = None
    """Whether the model waits for a tool's result before it continues.

    The default is the model's.
    """

    session: ClassVar[str] = "vamos.agents.realtime.gemini_live:GeminiLive"
