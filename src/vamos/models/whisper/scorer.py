"""Forced scoring: how likely Whisper finds given texts as the transcript of a clip."""

import hashlib
import json
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from vamos.audio.frames import Samples
from vamos.models.cache import shared_cache
from vamos.models.files import compute
from vamos.models.speech import CachedRecognizer
from vamos.models.whisper.engine import Whisper, WhisperSettings
from vamos.spec.models import SttSettings

_PRIOR_WEIGHT = 0.55
"""Whisper prefers common words to rare names. This much of that preference is taken out."""


class Score(NamedTuple):
    """Log-likelihoods in nats: given the audio, and given silence."""

    heard: float
    prior: float

    @property
    def fit(self) -> float:
        """Only its difference from another text's means anything."""
        return self.heard - _PRIOR_WEIGHT * self.prior


class Scorer:
    def __init__(self, ears: SttSettings | None = None) -> None:
        """It shares the model of `ears` if that is a local Whisper, and else uses the default."""
        local = ears if isinstance(ears, WhisperSettings) else WhisperSettings()
        self.name, self._whisper = local.model, Whisper(local.model)
        self.recognizer = CachedRecognizer(self._whisper, shared_cache())

    def scores(self, audio: Samples, before: str, texts: Sequence[str]) -> list[Score]:
        """Of each text as what follows the words `before`. It may end before the audio does."""
        audio = np.ascontiguousarray(audio, np.float32)
        key = [self._whisper.identity(), hashlib.sha256(audio.data).hexdigest(), before, texts]

        def score() -> bytes:
            with compute:
                return json.dumps(self._whisper.load().score(audio, before, texts)).encode()

        return [Score(*each) for each in json.loads(shared_cache().get("score", key, score))]
