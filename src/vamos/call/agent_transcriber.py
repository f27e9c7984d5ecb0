"""The harness's ears: when the agent was audible, and which words it played."""

import asyncio
import math

import numpy as np

from vamos.audio.frames import FRAME, RATE, TICK_S, Samples
from vamos.audio.levels import active_level_db, pitch_hz
from vamos.call.clock import Clock
from vamos.call.hold_music import MusicDetector
from vamos.call.playback import Playback
from vamos.call.playout import SILENT_FRAME
from vamos.call.timing import Signal
from vamos.models.protocols import Recognizer
from vamos.record.events import OUT_OF_TURN, AgentSpeech, AgentVoice, CallerSpeech, Note
from vamos.record.log import Log

_VOICE_GAP_S = 0.2
"""A shorter silence lies within a stretch of speech."""
_PHRASE_GAP_S = 0.6
"""A silence this long falls between phrases, so no figure is cut in two for recognition."""
_REPLY_GAP_S = 0.35
_LONGEST_PHRASE_S = 25
_SHORTEST_MUSIC_S = 1.0
_AROUND_MUSIC_FRAMES = 50
"""Kept beside speech, since a detector is slow to tell where music ends."""
_SILENCE_DB = -100.0
_QUIETEST_DB, _LOUDEST_HISS_DB, _ABOVE_HISS_DB = -55.0, -45.0, 10.0


class AgentTranscriber:
    """With a `recognizer` the words come from the audio; otherwise from the agent's own text."""

    def __init__(
        self,
        clock: Clock,
        log: Log,
        changed: Signal,
        recognizer: Recognizer | None,
        music: MusicDetector | None = None,
    ) -> None:
        self._clock, self._log, self._changed, self._recognizer = clock, log, changed, recognizer
        self.heard: list[AgentSpeech] = []
        self.voice_start: float | None = None
        """When the stretch of speech now in progress began."""
        self.voice_end: float | None = None
        """When the agent was last audible."""
        self.music_last = False
        """The last that the agent played was hold music."""
        self._music = music
        self._hiss_db = _LOUDEST_HISS_DB
        self._voice: list[Samples] = []
        self._phrase: list[Samples] = []
        self._phrase_start = 0.0
        self._untranscribed: asyncio.Queue[tuple[float, float, Samples]] = asyncio.Queue()
        self._pending = 0

    @property
    def from_audio(self) -> bool:
        return self._recognizer is not None

    @property
    def has_all_words(self) -> bool:
        return not self._phrase and not self._pending

    @property
    def hears_music(self) -> bool:
        """Whether the sound in progress seems to be music, where words come from the audio."""
        return bool(self._phrase and self._music and self._music.probably)

    def hear(self, frame: Samples, now: float) -> None:
        """Takes the frame that plays from `now`."""
        if span := self._audible_part(frame):
            self.voice_end = now + span[1]
            if self.voice_start is None:
                self.voice_start = now + span[0]
                self._changed.notify()
            if self._recognizer and not self._phrase:
                self._phrase, self._phrase_start = [SILENT_FRAME] * 5, now + span[0]
                if self._music:
                    self._music.restart()
        if self.voice_start is None and not self._phrase:
            return
        quiet_s = now + TICK_S - (self.voice_end or 0)
        if self.voice_start is not None:
            self._voice.append(frame)
            if quiet_s >= _VOICE_GAP_S:
                self._end_voice()
        if self._phrase:
            self._phrase.append(frame)
            if self._music:
                self._leave_out_music(self._music, frame, now + TICK_S)
            overlong = len(self._phrase) * TICK_S / _LONGEST_PHRASE_S
            if self._is_between_phrases(quiet_s) or (overlong > 1 and not span) or overlong > 2:
                self._end_phrase()

    def played(self, playback: Playback) -> None:
        """Takes a piece of speech that has ended, whole or cut."""
        if playback.started_at is None:
            return
        start = playback.started_at
        if not self._recognizer:
            self.music_last = not playback.text and playback.played_s >= _SHORTEST_MUSIC_S
            if self.music_last:
                self._note_music(start)
            if self.music_last and playback.timed:
                self.voice_end = self._clock.now()
                self._log.add(AgentVoice(t=start, end=self.voice_end))
        if not playback.text:
            return
        if self._recognizer:
            self._log.add(Note(t=start, kind="agent_transcript", text=playback.played_text))
            return
        end = max(self._clock.now(), start + playback.played_s)
        if playback.timed:
            self.voice_end = end
            self._log.add(AgentVoice(t=start, end=end))
        # Words that made no sound were not said. The frame that ends them is yet to be heard.
        mute = playback.played_s > 3 * TICK_S and (self.voice_end or 0) <= start + TICK_S
        text = "" if mute else playback.played_text
        meant = playback.text if playback.cut or mute else None
        self._add(AgentSpeech(t=start, end=end, text=text, meant=meant))

    async def transcribe(self) -> None:
        while True:
            await self._transcribe(*await self._untranscribed.get())

    def flush(self) -> None:
        """Ends what is still open, as the line has closed."""
        if self.voice_start is not None:
            self._end_voice()
        if self._phrase:
            self._end_phrase()

    def _leave_out_music(self, music: MusicDetector, frame: Samples, now: float) -> None:
        """Ends the phrase where music began, and begins the next just before the music ends."""
        was_music = music.surely
        music.push(frame)
        if music.surely:
            words = len(self._phrase) - music.speechless_frames
            if not was_music and words > _AROUND_MUSIC_FRAMES // 5:
                self._queue(self._phrase[:words], self._phrase_start + words * TICK_S)
            if not was_music:
                self._note_music(now - music.speechless_frames * TICK_S)
            del self._phrase[:-_AROUND_MUSIC_FRAMES]
            self._phrase_start = now - len(self._phrase) * TICK_S
        if music.surely or not music.speechless_frames:
            self.music_last = music.surely
        if music.surely != was_music:
            self._changed.notify()

    def _note_music(self, start: float) -> None:
        self._log.add(Note(t=start, kind="hold", text="The agent plays sound with no words."))

    def _is_between_phrases(self, quiet_s: float) -> bool:
        """After the caller has cut in, a shorter pause parts the agent's reply from the rest."""
        if not _REPLY_GAP_S <= quiet_s < _PHRASE_GAP_S:
            return quiet_s >= _PHRASE_GAP_S
        said = self._log.last(CallerSpeech)
        return said is not None and said.act not in OUT_OF_TURN and said.t > self._phrase_start

    def _audible_part(self, frame: Samples) -> tuple[float, float] | None:
        """Seconds into the frame. The threshold follows any steady hiss that the agent sends."""
        if frame is SILENT_FRAME:
            self._hiss_db = _SILENCE_DB
            return None
        power = float(frame.dot(frame)) / FRAME
        level_db = 10 * math.log10(power) if power else _SILENCE_DB
        self._hiss_db = min(self._hiss_db + 0.5, level_db, _LOUDEST_HISS_DB)
        if level_db < max(_QUIETEST_DB, self._hiss_db + _ABOVE_HISS_DB):
            return None
        if self.voice_start is not None:
            return 0, TICK_S
        return int(np.argmax(frame * frame >= power / 2)) / RATE, TICK_S

    def _end_voice(self) -> None:
        assert self.voice_start is not None and self.voice_end is not None
        audio = np.concatenate(self._voice)
        self._log.add(
            AgentVoice(
                t=self.voice_start,
                end=self.voice_end,
                level_db=round(active_level_db(audio), 1),
                pitch_hz=[round(float(hz)) for hz in pitch_hz(audio)],
            )
        )
        self.voice_start, self._voice = None, []
        self._changed.notify()

    def _end_phrase(self) -> None:
        if self._music and self._music.surely:
            self._changed.notify()
        else:
            self._queue(self._phrase, self.voice_end or 0)
        self._phrase = []

    def _queue(self, frames: list[Samples], end: float) -> None:
        self._untranscribed.put_nowait((self._phrase_start, end, np.concatenate(frames)))
        self._pending += 1

    async def _transcribe(self, start: float, end: float, audio: Samples) -> None:
        recognizer = self._recognizer
        assert recognizer
        text = await self._clock.think(lambda: recognizer.transcribe(audio))
        self._pending -= 1
        if text:
            self.music_last &= bool(self._music and self._music.surely)
            self._add(AgentSpeech(t=start, end=end, text=text))
        self._changed.notify()

    def _add(self, speech: AgentSpeech) -> None:
        self.heard.append(speech)
        self._log.add(speech)
