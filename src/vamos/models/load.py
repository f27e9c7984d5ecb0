"""Builds models from their settings. Each factory is cheap: weights load on first use."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from vamos.errors import CannotRun, HarnessFault, InputError
from vamos.models import silero
from vamos.models.cache import DiskCache, shared_cache
from vamos.models.keys import check_keys
from vamos.models.protocols import Recognizer, StreamingChat, Synthesizer, VoiceDetector
from vamos.models.speech import CachedRecognizer, SentenceSynthesizer
from vamos.models.vad import SileroDetector
from vamos.spec.models import ChatSettings, ModelSettings, SttSettings, TtsSettings, Voice


def load_chat(settings: ChatSettings, call_key: str | int = "") -> StreamingChat:
    """One for each call. `call_key`, such as its seed, keeps repeats apart in a recording."""
    from vamos.models.chat import EndpointChat
    from vamos.models.replay import RecordedChat

    if settings.replay:
        return RecordedChat(settings, settings.replay, call_key)
    return EndpointChat(settings)


def load_recognizer(settings: SttSettings, *, terms: str | None = None) -> Recognizer:
    """`terms` are words for it to expect, as a prompt."""
    with _naming_the_plugin(settings):
        return CachedRecognizer(settings.engine(terms), _cache_for(settings))


def load_synthesizer(settings: TtsSettings, voice: Voice | None = None) -> Synthesizer:
    """Where latency is measured, `voice` is loaded now, so that its first sentence is not slow."""
    with _naming_the_plugin(settings):
        return SentenceSynthesizer(settings.engine(voice), _cache_for(settings))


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
    hashes: dict[str, str] = {}
    for tts, voice in voices:
        with _naming_the_plugin(tts):
            hashes |= tts.prepare(voice)
    for stt in recognizers:
        with _naming_the_plugin(stt):
            hashes |= stt.prepare()
    if recognizers:
        silero.model_file()
    return dict(sorted(hashes.items()))


@contextmanager
def _naming_the_plugin(settings: SttSettings | TtsSettings) -> Iterator[None]:
    registry = settings.providers.registry
    try:
        yield
    except (InputError, CannotRun, HarnessFault):
        raise
    except Exception as error:
        if settings.provider in registry.builtin:
            raise
        raise registry.broken(settings.provider, f"{type(error).__name__}: {error}") from error


def _cache_for(settings: ModelSettings) -> DiskCache | None:
    return None if settings.latency_s is None else shared_cache()
