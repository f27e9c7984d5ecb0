"""Builds models from their settings. Each factory is cheap: weights load on first use."""

from collections.abc import Iterable

from vamos.models.cache import DiskCache, shared_cache
from vamos.models.files import content_hash
from vamos.models.keys import check_keys
from vamos.models.piper import Piper, voice_file
from vamos.models.protocols import Recognizer, StreamingChat, Synthesizer, VoiceDetector
from vamos.models.speech import CachedRecognizer, SentenceSynthesizer
from vamos.models.vad import SileroDetector
from vamos.models.whisper.convert import converted_folder, weights_file
from vamos.models.whisper.engine import Whisper
from vamos.spec.models import ChatSettings, ModelSettings, SttSettings, TtsSettings, Voice


def load_chat(settings: ChatSettings, call_key: str | int = "") -> StreamingChat:
    """One for each call. `call_key`, such as its seed, keeps repeats apart in a recording."""
    from vamos.models.chat import EndpointChat
    from vamos.models.replay import RecordedChat

    if settings.replay:
        return RecordedChat(settings, settings.replay, call_key)
    return EndpointChat(settings)


def load_recognizer(settings: SttSettings, *, terms: str | None = None) -> Recognizer:
    """Local Whisper writes numbers in words, unless it is given `terms` to expect instead."""
    if settings.base_url:
        from vamos.models.remote_speech import RemoteHearing

        return CachedRecognizer(RemoteHearing(settings), _cache_for(settings))
    whisper = Whisper(settings.model, terms)
    if settings.latency_s is None:
        whisper.load()  # loading is no part of a measured latency
    return CachedRecognizer(whisper, _cache_for(settings))


def load_synthesizer(settings: TtsSettings, voice: Voice | None = None) -> Synthesizer:
    """Where latency is measured, `voice` is loaded now, so that its first sentence is not slow."""
    if settings.base_url:
        from vamos.models.remote_speech import RemoteSpeech

        return SentenceSynthesizer(RemoteSpeech(settings), _cache_for(settings))
    piper = Piper()
    if settings.latency_s is None and voice:
        piper.load(voice)
    return SentenceSynthesizer(piper, _cache_for(settings))


def new_voice_detector() -> VoiceDetector:
    return SileroDetector()


def prepare(
    *,
    chats: Iterable[ChatSettings] = (),
    recognizers: Iterable[SttSettings] = (),
    voices: Iterable[tuple[TtsSettings, Voice]] = (),
) -> dict[str, str]:
    """Checks keys and voices, then downloads and converts what is missing, before any call.

    Returns the SHA-256 of each local model by its name.
    """
    recognizers, voices = list(recognizers), list(voices)
    check_keys([*chats, *recognizers, *(tts for tts, _ in voices)])
    shared_cache()  # a bad size limit is found here rather than in every call
    hashes = {}
    for tts, voice in voices:
        if tts.base_url:
            from vamos.models.remote_speech import RemoteSpeech

            RemoteSpeech(tts).voice_name(voice)
        else:
            hashes[voice.name] = content_hash(voice_file(voice))
    for stt in recognizers:
        if not stt.base_url:
            weights = weights_file(stt.model)
            converted_folder(weights)
            hashes[stt.model] = content_hash(weights)
    return dict(sorted(hashes.items()))


def _cache_for(settings: ModelSettings) -> DiskCache | None:
    return None if settings.latency_s is None else shared_cache()
