"""Whisper and Piper as LiveKit models, so that the example needs no key."""

import asyncio

import numpy as np
from faster_whisper import WhisperModel
from livekit import rtc
from livekit.agents import DEFAULT_API_CONNECT_OPTIONS, stt, tts, utils
from piper import PiperVoice


class WhisperSTT(stt.STT):
    def __init__(self, folder: str) -> None:
        super().__init__(capabilities=stt.STTCapabilities(streaming=False, interim_results=False))
        self._model = WhisperModel(folder, device="cpu", compute_type="int8")

    async def _recognize_impl(self, buffer, **options) -> stt.SpeechEvent:
        text = await asyncio.to_thread(self._transcribe, rtc.combine_audio_frames(buffer))
        heard = [stt.SpeechData(language="en", text=text)]
        return stt.SpeechEvent(stt.SpeechEventType.FINAL_TRANSCRIPT, alternatives=heard)

    def _transcribe(self, audio: rtc.AudioFrame) -> str:
        resampler = rtc.AudioResampler(audio.sample_rate, 16_000)
        pcm = rtc.combine_audio_frames([*resampler.push(audio), *resampler.flush()]).data
        samples = np.frombuffer(pcm, np.int16).astype(np.float32) / 32768
        options = {"beam_size": 1, "temperature": 0, "without_timestamps": True}
        segments, _ = self._model.transcribe(samples, language="en", **options)
        return "".join(segment.text for segment in segments).strip()


class PiperTTS(tts.TTS):
    def __init__(self, file: str) -> None:
        self.voice = PiperVoice.load(file)
        whole_sentences = tts.TTSCapabilities(streaming=False)
        rate = self.voice.config.sample_rate
        super().__init__(capabilities=whole_sentences, sample_rate=rate, num_channels=1)

    def synthesize(self, text: str, *, conn_options=DEFAULT_API_CONNECT_OPTIONS):
        return Sentence(tts=self, input_text=text, conn_options=conn_options)


class Sentence(tts.ChunkedStream):
    async def _run(self, output: tts.AudioEmitter) -> None:
        output.initialize(
            request_id=utils.shortuuid(),
            sample_rate=self._tts.sample_rate,
            num_channels=1,
            mime_type="audio/pcm",
        )
        for chunk in await asyncio.to_thread(list, self._tts.voice.synthesize(self.input_text)):
            output.push(chunk.audio_int16_bytes)
        output.flush()
