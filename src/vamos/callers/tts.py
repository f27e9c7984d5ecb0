"""How a persona sounds, and the audio of each thing that it says."""

from random import Random
from typing import NamedTuple

import numpy as np

from vamos.audio import sounds
from vamos.audio.frames import RATE, Samples, silence
from vamos.audio.keypad import dtmf
from vamos.call.caller_line import CallerLine, Utterance
from vamos.models.cost import cost
from vamos.models.load import load_synthesizer
from vamos.models.recorded_digits import RecordedDigits
from vamos.record.events import ModelCall
from vamos.spec.models import TtsSettings, Voice
from vamos.spec.persona import Emotion, Persona

PAUSE = "... "
"""Marks the break in mid-sentence, in the text of an utterance tagged `pause` or `cough`."""
_PAUSE_S = 1.0
_SLOWER_WHEN_REPEATING = 0.88
_ASIDE_CUTOFF_HZ, _ASIDE_GAIN = 1000, 0.5


class Mood(NamedTuple):
    rate: float
    semitones: float
    gain_db: float
    wait: float
    """Scales the silence before the caller answers."""


MOODS: dict[Emotion, Mood] = {
    "calm": Mood(1, 0, 0, 1),
    "confused": Mood(0.9, 0.5, -2, 1.4),
    "rushed": Mood(1.12, 0.5, 1, 0.7),
    "angry": Mood(1.05, 1.5, 4, 0.8),
}


def voice_of(persona: Persona) -> Voice:
    """The persona's voice, as its emotion colours it."""
    voice, mood = persona.voice, MOODS[persona.emotion]
    return voice.model_copy(
        update={
            "rate": min(2, max(0.5, voice.rate * mood.rate)),
            "pitch": min(12, voice.pitch + mood.semitones),
            "gain_db": voice.gain_db + mood.gain_db,
            "style": voice.style or f"A {persona.age}-year-old on the phone, {persona.emotion}.",
        }
    )


class CallerTts:
    def __init__(self, settings: TtsSettings, persona: Persona, rng: Random) -> None:
        self._settings, self._synthesizer = settings, load_synthesizer(settings)
        self._voice, self._rng = voice_of(persona), rng
        if folder := persona.digit_recordings:
            self._synthesizer = RecordedDigits(folder, self._synthesizer, rng)

    async def clip(self, line: CallerLine, utterance: Utterance) -> Samples:
        began = line.clock.now()
        clip = await line.think(lambda: self.render(utterance))
        if utterance.text and not utterance.keys and not self._settings.is_local:
            usage = {"characters": len(utterance.text), "audio_s": round(len(clip) / RATE, 3)}
            line.log.add(
                ModelCall(
                    t=began,
                    end=line.clock.now(),
                    owner="caller",
                    stage="tts",
                    model=self._synthesizer.name,
                    usage=usage,
                    cost_usd=cost(self._settings.price, usage),
                )
            )
        return clip

    def render(self, utterance: Utterance) -> Samples:
        if utterance.keys:
            return dtmf(utterance.keys)
        if utterance.act == "cough":
            return sounds.TICS[utterance.tags[0]](self._rng)
        voice = self._voice
        if "repeat" in utterance.tags:
            voice = voice.model_copy(update={"rate": max(0.5, voice.rate * _SLOWER_WHEN_REPEATING)})
        coughs = "cough" in utterance.tags
        broken = coughs or "pause" in utterance.tags
        texts = utterance.text.split(PAUSE, 1) if broken else [utterance.text]
        parts = [self._synthesizer.speak(f"{text},", voice) for text in texts[:-1]]
        parts += [sounds.cough(self._rng) if coughs else silence(_PAUSE_S)] * len(parts)
        clip = np.concatenate([*parts, self._synthesizer.speak(texts[-1], voice)])
        if utterance.act == "aside":
            return sounds.muffle(clip, _ASIDE_CUTOFF_HZ) * np.float32(_ASIDE_GAIN)
        return clip
