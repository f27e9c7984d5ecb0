"""Recognition and synthesis on an OpenAI-compatible endpoint."""

import io
import json
from typing import Any, Literal

import numpy as np
import soundfile
from pydantic import Field, model_validator

from vamos.audio.frames import RATE, Samples
from vamos.errors import InputError
from vamos.models.call_id import call_header
from vamos.models.endpoint import Endpoint, with_extra
from vamos.models.piper import is_piper_voice
from vamos.spec.models import BaseUrl, ModelName, SttSettings, TtsSettings, Voice

_SHORTEST_UPLOAD = RATE // 5  # OpenAI refuses less than 0.1 s
_IDENTITY = {"base_url", "model", "voice", "extra"}


def _needs_a_model(value: Any) -> Any:
    if isinstance(value, dict) and not value.get("model"):
        raise ValueError("an endpoint needs a `model`")
    return value


class OpenaiSttSettings(SttSettings):
    """The /audio/transcriptions route of any OpenAI-compatible endpoint."""

    provider: Literal["openai"] = Field(default="openai", exclude=True)
    base_url: BaseUrl
    """An OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1."""
    model: ModelName
    """The endpoint's name for its model."""

    _has_a_model = model_validator(mode="before")(_needs_a_model)

    def engine(self, terms: str | None) -> "RemoteStt":
        return RemoteStt(self, terms)


class OpenaiTtsSettings(TtsSettings):
    """The /audio/speech route of any OpenAI-compatible endpoint."""

    provider: Literal["openai"] = Field(default="openai", exclude=True)
    base_url: BaseUrl
    """An OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1."""
    model: str
    """The endpoint's name for its model."""

    _has_a_model = model_validator(mode="before")(_needs_a_model)

    def engine(self, voice: Voice | None) -> "RemoteTts":
        return RemoteTts(self)

    def prepare(self, voice: Voice) -> dict[str, str]:
        RemoteTts(self).voice_name(voice)
        return {}


class RemoteStt:
    def __init__(self, settings: OpenaiSttSettings, terms: str | None = None) -> None:
        self.name, self._prompt = settings.model, {"prompt": terms} if terms else {}
        self._settings, self._headers = settings, call_header()

    def identity(self) -> object:
        return self._settings.model_dump(include=_IDENTITY) | self._prompt

    def transcribe(self, audio: Samples) -> str:
        wav = io.BytesIO()
        padded = np.pad(audio.clip(-1, 1), (0, max(0, _SHORTEST_UPLOAD - len(audio))))
        soundfile.write(wav, padded, RATE, "PCM_16", format="WAV")
        fields = {"model": self.name, "response_format": "json", **self._prompt}
        extra = dict(self._settings.extra)
        if not {"language", "languages"} & {*extra}:  # OpenAI must not get both
            extra |= {"languages": ["en"]} if "gpt-transcribe" in self.name else {"language": "en"}
        extra["languages[]"] = extra.pop(
            "languages", None
        )  # a list, as the SDK writes it in a form
        return Endpoint(self._settings, "/audio/transcriptions", self._headers).post(
            lambda body: str(json.loads(body)["text"].strip()),
            data=with_extra(fields, extra),
            files={"file": ("speech.wav", wav.getvalue(), "audio/wav")},
        )


class RemoteTts:
    def __init__(self, settings: OpenaiTtsSettings) -> None:
        self.name = settings.model
        self._settings, self._headers = settings, call_header()

    def identity(self, voice: Voice) -> object:
        return self._settings.model_dump(include=_IDENTITY)

    def voice_name(self, voice: Voice) -> str:
        name = self._settings.voice if is_piper_voice(voice.name) else voice.name
        if name is None:
            raise InputError(
                f"{voice.name} is a Piper voice, but speech comes from {self._settings.base_url}; "
                "name one of that endpoint's voices with `voice` beside its `base_url`"
            )
        return name

    def render(self, sentence: str, voice: Voice, speed: float) -> tuple[Samples, int]:
        body: dict[str, object] = {
            "model": self.name,
            "input": sentence,
            "voice": self.voice_name(voice),
            "response_format": "wav",
        }
        if speed != 1:
            body["speed"] = round(speed, 3)
        accent = voice.accent and f"Accent: {voice.accent.replace('_', ' ')}."
        if instructions := "\n".join(filter(None, [voice.style, accent])):
            body["instructions"] = instructions
        endpoint = Endpoint(self._settings, "/audio/speech", self._headers)
        return endpoint.post(_decode, json=with_extra(body, self._settings.extra))


def _decode(body: bytes) -> tuple[Samples, int]:
    try:
        samples, rate = soundfile.read(io.BytesIO(body), dtype="float32", always_2d=True)
    except soundfile.SoundFileError:
        raise ValueError("it is not an audio file") from None
    if not np.isfinite(samples).all() or not samples.any():
        raise ValueError("it holds no sound")
    return samples.mean(axis=1), rate
