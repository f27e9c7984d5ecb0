"""Calls with a cascade whose speech models are stand-ins: each phrase is a tone of its own."""

from types import SimpleNamespace

import numpy as np

from tests.support.calls import hold, tone
from vamos.agents.cascade import Cascade
from vamos.audio.frames import RATE
from vamos.call.caller_line import Utterance
from vamos.models.protocols import Reply
from vamos.record.events import AgentSpeech
from vamos.spec.cascade import CascadeSettings

S_PER_WORD = 0.3
_LOWEST_HZ, _STEP_HZ = 300, 100


class ScriptedChat:
    """Gives its replies in turn, then the last for ever, and keeps what it was asked."""

    name = "scripted"

    def __init__(self, *replies):
        self.replies, self.requests = replies, []

    def complete(self, messages, tools=()):
        reply = self.replies[min(len(self.requests), len(self.replies) - 1)]
        self.requests.append(list(messages))
        return Reply(reply) if isinstance(reply, str) else reply

    @property
    def history(self):
        """Of the last request, without the system prompt."""
        return [(message["role"], message["content"]) for message in self.requests[-1][1:]]


def says(start, text, seconds=1.0, gain=1.0, keys=""):
    return SimpleNamespace(start=start, text=text, seconds=seconds, gain=gain, keys=keys)


class ToneCaller:
    """Says its lines on time, and is the recogniser that knows their tones."""

    name = "tones"

    def __init__(self, lines, end):
        self.lines, self.end = lines, end

    async def run(self, line):
        for number, said in enumerate(self.lines):
            await line.clock.sleep_until(said.start)
            clip = tone(said.seconds, hz=_LOWEST_HZ + _STEP_HZ * number) * np.float32(said.gain)
            await line.say(Utterance(said.text, "answer", keys=said.keys), clip)
        await line.clock.sleep_until(self.end)
        return "caller_goodbye"

    def transcribe(self, audio):
        spectrum = np.abs(np.fft.rfft(audio))
        peak = spectrum.max()
        bins = (
            round((_LOWEST_HZ + _STEP_HZ * n) * len(audio) / RATE) for n in range(len(self.lines))
        )
        present = (spectrum[at - 1 : at + 2].max() > peak / 8 for at in bins)
        return " ".join(said.text for said, heard in zip(self.lines, present, strict=True) if heard)


def speech_models(recognizer):
    return SimpleNamespace(
        detector=SimpleNamespace(is_speech=lambda frame: np.abs(frame).max() > 0.01),
        recognizer=recognizer,
        synthesizer=SimpleNamespace(
            name="tones", speak=lambda text, voice: tone(S_PER_WORD * len(text.split()))
        ),
    )


def call(
    chat, *lines, end=20, audio=True, clock="virtual", tool_faults=(), talker=None, **settings
):
    llm = {"base_url": "http://127.0.0.1:1/v1", "model": "unused", "latency_s": 0.5}
    settings |= {"talker": llm | {"latency_s": 0.2}} if talker else {}
    settings = CascadeSettings(**{"type": "cascade", "greeting": "Hi.", "llm": llm} | settings)
    caller = ToneCaller(lines, end)
    agent = Cascade(settings, chat, lambda _: speech_models(caller), talker)
    return hold(agent, caller, audio=audio, clock=clock, tool_faults=tool_faults)


def played(log):
    """After the greeting."""
    return [speech.text for speech in log.of(AgentSpeech)[1:] if speech.text]
