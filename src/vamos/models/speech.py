"""What every synthesiser and recogniser shares: words for figures, levels and the cache."""

import hashlib
import re
from collections.abc import Iterable
from typing import Protocol

import numpy as np

from vamos.audio.codecs import decode_pcm16, encode_pcm16
from vamos.audio.frames import RATE, Samples, silence
from vamos.audio.levels import gain, normalize, trim_silence
from vamos.audio.resample import resample
from vamos.language import sentences
from vamos.models.cache import DiskCache, through
from vamos.spec.models import Voice
from vamos.spoken import verbalize

_SAID_AS_WORDS = re.compile(r"\b(?:ZIP|PIN|SIM|VISA|DEBIT|CREDIT)\b")  # in capitals, some get spelt
# Without commas, spelt letters run together, and "A" is said as the article.
_SPELT = re.compile(r"(?<![\w'.])([A-Z])[- ](?=[A-Z](?![\w']))|(?<=\w )(A) ")
SENTENCE_GAP_S = 0.2
MAX_SENTENCE_CHARACTERS = 200  # Piper needs over a megabyte for each


class TtsEngine(Protocol):
    """Turns one sentence of plain words into sound."""

    @property
    def name(self) -> str: ...

    def identity(self, voice: Voice) -> object:
        """JSON that changes whenever the engine would sound different."""

    def render(self, sentence: str, voice: Voice, speed: float) -> tuple[Samples, int]:
        """The samples and their rate in Hz."""


class SttEngine(Protocol):
    @property
    def name(self) -> str: ...

    def identity(self) -> object:
        """JSON that changes whenever the engine would hear differently."""

    def transcribe(self, audio: Samples) -> str: ...


class SentenceSynthesizer:
    """Speaks sentence by sentence, so that one heard before comes from the cache."""

    def __init__(self, engine: TtsEngine, cache: DiskCache | None) -> None:
        self.name = engine.name
        self._engine = engine
        self._cache = cache

    def speak(self, text: str, voice: Voice) -> Samples:
        gap = silence(SENTENCE_GAP_S / voice.rate)
        spoken = _SAID_AS_WORDS.sub(lambda acronym: acronym[0].lower(), verbalize(text))
        spoken = _SPELT.sub(r"\1\2, ", spoken)
        clips = [self._clip(sentence, voice) for sentence in speakable(spoken)]
        parts = [part for clip in clips if clip.size for part in (gap, clip)][1:]
        if not parts:
            return silence(0)
        speech: Samples = np.concatenate(parts) * gain(voice.gain_db)
        return speech.clip(-1, 1)

    def _clip(self, sentence: str, voice: Voice) -> Samples:
        key = [self._engine.identity(voice), voice.model_dump(exclude={"gain_db"}), sentence]
        return decode_pcm16(through(self._cache, "tts", key, lambda: self._render(sentence, voice)))

    def _render(self, sentence: str, voice: Voice) -> bytes:
        # Speech made slower and then played faster keeps its pace and rises in pitch.
        shift = 2 ** (voice.pitch / 12)
        samples, rate = self._engine.render(sentence, voice, voice.rate / shift)
        if not samples.any():
            return b""
        return encode_pcm16(trim_silence(normalize(resample(samples, rate * shift, RATE))))


def speakable(text: str) -> list[str]:
    """The sentences of `text` that have something to say, none of them too long to render."""
    found = []
    for span in sentences(text):
        sentence = text[span.start : span.end]
        rest = " ".join("".join(c if c.isprintable() else " " for c in sentence).split())
        while len(rest) > MAX_SENTENCE_CHARACTERS:
            head = rest[:MAX_SENTENCE_CHARACTERS]
            cut = head.rfind(", ") + 1 or head.rfind(" ") + 1 or len(head)
            found.append(rest[:cut].strip())
            rest = rest[cut:].strip()
        found.append(rest)
    return [sentence for sentence in found if any(map(str.isalnum, sentence))]


def as_terms(vocabulary: Iterable[str]) -> str | None:
    """A vocabulary as the prompt that STT models take."""
    terms = ", ".join(dict.fromkeys(filter(None, (" ".join(term.split()) for term in vocabulary))))
    return f"{terms}." if terms else None


class CachedRecognizer:
    def __init__(self, engine: SttEngine, cache: DiskCache | None) -> None:
        self.name = engine.name
        self._engine = engine
        self._cache = cache

    def transcribe(self, audio: Samples) -> str:
        audio = np.ascontiguousarray(audio, np.float32)
        if not audio.any():
            return ""
        key = [self._engine.identity(), hashlib.sha256(audio.data).hexdigest()]

        def hear() -> bytes:
            return self._engine.transcribe(audio).encode(errors="replace")

        return through(self._cache, "stt", key, hear).decode()
