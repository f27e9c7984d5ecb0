"""The settings and prices of voices, LLMs, and STT and TTS models."""

import re
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationInfo,
    model_validator,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema

from vamos.plugins import STT, TTS
from vamos.spec.base import Json, Seconds, Spec, from_home
from vamos.spec.registered import Registered


def _beside_file(path: Path, info: ValidationInfo) -> Path:
    folder: Path | None = (info.context or {}).get("folder")
    return path if folder is None else (folder / from_home(path)).resolve()


def _name_or_path(name: str, info: ValidationInfo) -> str:
    folder: Path | None = (info.context or {}).get("folder")
    if folder is None or not (name.startswith((".", "/", "~")) or name.endswith(".onnx")):
        return name
    if not (found := _beside_file(Path(name), info)).exists():
        raise ValueError(f"no such file or folder: {found}")
    return str(found)


def http_url(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("expected an address such as http://127.0.0.1:8080/v1")
    if parts.username or parts.password:
        raise ValueError("the URL is saved in the run folder, so give the key through api_key_env")
    return url


def _base_url(url: str) -> str:
    return http_url(url).rstrip("/")


def _variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name):
        raise ValueError("expected the name of an environment variable, not the key itself")
    return name


ModelName = Annotated[str, Field(min_length=1), AfterValidator(_name_or_path)]
"""A name, or a path (starting with `.`, `/` or `~`) relative to the file that names it."""

BaseUrl = Annotated[str, AfterValidator(_base_url)]
VariableName = Annotated[str, AfterValidator(_variable_name)]
Dollars = Annotated[float, Field(ge=0)]
Latency = Annotated[Seconds | None, BeforeValidator(lambda v: None if v == "measured" else v)]
Accent = Literal["french", "german", "indian", "southern_us", "spanish"]


class Voice(Spec):
    """How a speaker sounds."""

    name: ModelName = "en_US-ljspeech-medium"  # en_US-john-medium slurs "thousand"
    """A Piper voice by hub name or `.onnx` path, or the voice of a speech endpoint."""
    speaker: str | None = None
    """A speaker's name or number, for a Piper voice that has several."""
    rate: float = Field(default=1, ge=0.5, le=2)
    """Speed, as a multiple of the voice's own."""
    pitch: float = Field(default=0, ge=-12, le=12)
    """Shift in semitones."""
    gain_db: float = Field(default=0, ge=-40, le=20)
    """Loudness against the nominal speech level."""
    style: str | None = None
    """Instructions for a speech endpoint, such as "elderly and hesitant". Piper ignores them."""
    accent: Accent | None = None
    """Approximated by changing Piper's phonemes. An endpoint gets it as an instruction."""


class Price(Spec):
    """Prices in dollars. A price that is left out is unknown, not 0."""

    input_per_million: Dollars | None = None
    cached_per_million: Dollars | None = None
    """For cached input tokens; without it they cost as much as other input."""
    cache_write_per_million: Dollars | None = None
    """For input tokens written to the cache; without it they cost as much as other input."""
    output_per_million: Dollars | None = None
    audio_input_per_million: Dollars | None = None
    cached_audio_per_million: Dollars | None = None
    """For cached audio input tokens; without it they cost as much as other audio input."""
    audio_output_per_million: Dollars | None = None
    per_minute: Dollars | None = None
    """For a minute of audio."""
    characters_per_million: Dollars | None = None


class Replay(Spec):
    """Where a chat model's replies are recorded, so that a later run needs no key."""

    folder: Annotated[Path, AfterValidator(_beside_file)]
    mode: Literal["record", "replay"] = "replay"

    @model_validator(mode="before")
    @classmethod
    def _folder_alone(cls, value: Any) -> Any:
        return {"folder": value} if isinstance(value, str | Path) else value


class ModelSettings(Spec):
    """The settings that all models share."""

    is_local: ClassVar[bool] = False
    """Whether it runs in this process, and so is free by default."""

    base_url: BaseUrl | None = None
    """An OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1."""
    api_key_env: VariableName | None = None
    """The environment variable that holds the key. Without it no key is sent."""
    timeout_s: float = Field(default=60, gt=0)
    """The longest that one attempt may take."""
    retries: int = Field(default=4, ge=0, le=20)
    latency_s: Latency = None
    """What one request takes on the virtual clock, or `measured` (None) for its real time."""
    extra: dict[str, Json] = Field(default_factory=dict)
    """Added to the body of each request to the endpoint. A null removes the key."""
    price: Price | None = None


class ChatSettings(ModelSettings):
    """A chat model on an OpenAI-compatible endpoint. Unset sampling is left to the server."""

    base_url: BaseUrl
    """An OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1."""
    model: str = Field(min_length=1)
    temperature: float | None = Field(default=None, ge=0, le=2)
    top_p: float | None = Field(default=None, gt=0, le=1)
    frequency_penalty: float | None = Field(default=None, ge=-2, le=2)
    presence_penalty: float | None = Field(default=None, ge=-2, le=2)
    seed: int | None = None
    reasoning_effort: str | None = None
    max_tokens: int | None = Field(default=None, gt=0)
    replay: Replay | None = None
    api: Literal["chat_completions", "responses"] | None = None
    """By default Chat Completions, and Responses for a model that needs it."""

    @property
    def is_replayed(self) -> bool:
        return self.replay is not None and self.replay.mode == "replay"


class _SpeechSettings(ModelSettings):
    """Each STT or TTS provider is a subclass of `SttSettings` or `TtsSettings`.

    Validating either of those gives the subclass that `provider` names, as `pathlib.Path` does.
    """

    providers: ClassVar[Registered]

    provider: str
    """A name from `vamos list`. By default `openai` with a `base_url`, else the local one."""
    model: str | None = None
    """The provider's name for its model."""

    def __new__(cls, /, **settings: Any) -> Self:
        return super().__new__(cls.providers.class_for(settings) if cls._is_base() else cls)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        if cls._is_base():
            return cls.providers.__get_pydantic_core_schema__(source, handler)
        return handler(source)

    @classmethod
    def __get_pydantic_json_schema__(
        cls, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        if cls._is_base():
            return cls.providers.__get_pydantic_json_schema__(schema, handler)
        return handler(schema)

    @classmethod
    def _is_base(cls) -> bool:
        return "providers" in vars(cls)

    @model_validator(mode="after")
    def _local_needs_no_endpoint(self) -> Self:
        if self.is_local and self.base_url:
            raise ValueError(f"`{self.provider}` is local, and takes no `base_url`")
        if self.is_local and self.api_key_env:
            raise ValueError("`api_key_env` needs a `base_url`; without one the model is local")
        return self


class SttSettings(_SpeechSettings):
    """Speech to text."""

    providers = Registered(STT, "provider", lambda s: "openai" if s.get("base_url") else "whisper")

    def engine(self, terms: str | None) -> Any:
        """A `SttEngine`, made cheaply for each call. `terms` are words that it should expect."""
        raise NotImplementedError("it has no `engine` method")

    def prepare(self) -> dict[str, str]:
        """Runs before any call, to download or check. Returns each local model's SHA-256."""
        return {}


class TtsSettings(_SpeechSettings):
    """Text to speech."""

    providers = Registered(TTS, "provider", lambda s: "openai" if s.get("base_url") else "piper")

    voice: str | None = None
    """The provider's voice for speakers who name a Piper voice, as built-in personas do."""

    def engine(self, voice: Voice | None) -> Any:
        """A `TtsEngine`, made cheaply for each call. `voice`, if given, will be used first."""
        raise NotImplementedError("it has no `engine` method")

    def prepare(self, voice: Voice) -> dict[str, str]:
        """Runs before any call, to download or check. Returns each local model's SHA-256."""
        return {}
