"""Aligns a model's audio with its transcript, which arrive separately and in any order."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass

from vamos.agents.transports.protocol import from_base64
from vamos.audio.codecs import decode_pcm16
from vamos.audio.frames import TICK_S, Samples, silence
from vamos.call.agent_line import AgentLine
from vamos.call.playback import Playback
from vamos.errors import AgentFault

_LATE_WORDS_GAP_S = 0.3


@dataclass
class _Utterance:
    playback: Playback | None = None
    """None until there is audio. Words that never get audio do not count as said."""
    early_words: str = ""
    late_words: str = ""
    received_s: float = 0


class TranscriptAligner:
    """Each protocol chooses the keys that identify its utterances."""

    def __init__(self, line: AgentLine) -> None:
        self._line = line
        self._utterances = defaultdict[Hashable, _Utterance](_Utterance)
        self._late_words = ""
        self._late_timer: asyncio.TimerHandle | None = None

    def play(self, key: Hashable, audio: Samples, rate: int) -> None:
        utterance = self._utterances[key]
        if utterance.playback is None:
            self.end()  # or an utterance that was never ended would hold up the queue
            utterance.playback = self._line.stream(utterance.early_words.lstrip())
        utterance.received_s += len(audio) / rate
        self._line.extend(utterance.playback, audio, rate)

    def write(self, key: Hashable, words: str) -> None:
        utterance = self._utterances[key]
        if (playback := utterance.playback) is None:
            utterance.early_words += words
        elif not playback.done.done():
            playback.text = (playback.text + words).lstrip()
        elif not playback.cut:
            utterance.late_words += words
            self._hold_late(words)

    def has_words(self, key: Hashable) -> bool:
        return bool(self.words(key))

    def words(self, key: Hashable) -> str:
        utterance = self._utterances[key]
        return (
            utterance.playback.text if utterance.playback else utterance.early_words
        ) + utterance.late_words

    def end(self) -> None:
        """No more audio will come for any utterance that has begun."""
        for utterance in self._utterances.values():
            if utterance.playback:
                utterance.playback.close()

    def cut(self) -> dict[Hashable, float]:
        """Stops speaking, and gives the seconds played of each utterance that this cuts short."""
        unfinished = {
            key: min(playback.played_s, utterance.received_s)
            for key, utterance in self._utterances.items()
            if (playback := utterance.playback)
            and not playback.done.done()
            and not (playback.closed and playback.starved)
        }
        self._line.clear()
        return unfinished

    def _hold_late(self, words: str) -> None:
        """Buffers words whose audio has already been played, so that no figure is split."""
        self._late_words += words
        if self._late_timer:
            self._late_timer.cancel()
        self._late_timer = asyncio.get_running_loop().call_later(_LATE_WORDS_GAP_S, self._say_late)

    def _say_late(self) -> None:
        words, self._late_words = self._late_words.strip(), ""
        self._line.say(words, silence(TICK_S))


def decode(payload: object) -> Samples:
    """Base64 of 16-bit samples."""
    data = from_base64(payload)
    if len(data) % 2:
        raise AgentFault(f"sent {len(data)} bytes, an odd length that cannot be 16-bit samples")
    return decode_pcm16(data)
