"""Local speech synthesis with Piper, without its random variation."""

import json
import re
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from pydantic import Field

from vamos.audio.frames import Samples
from vamos.errors import CannotRun, InputError, did_you_mean
from vamos.models.accents import with_accent
from vamos.models.files import compute, content_hash, download, make_once, models_folder, reading
from vamos.models.onnx_session import Session, simplify
from vamos.spec.models import Latency, TtsSettings, Voice

if TYPE_CHECKING:
    from piper import PiperVoice

REPOSITORY = "rhasspy/piper-voices"
_REVISION = 6  # raise it when a change here, in accents.py or in speech.py alters the sound
_SHORT_PHONEMES = 16  # some voices garble a bare "yes" unless a pause leads into it
_LONG_PHONEME_IDS = 200  # about 90 characters; a longer sentence needs over 100 MB
_LONGEST_PAUSE_S = 0.3  # some voices wait at a comma until a listener takes the turn
# Piper takes brackets for raw phonemes, and slurs "eighty-four" into "eight to four".
_MISREAD = re.compile(r"[\[\]]|(?<=ty)-(?=[a-z])")
_GLIDE = "\u02b2"  # marked between vowels, and voices make a consonant of it: "P G M" for "PM"
_HUB_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(x_low|low|medium|high)")


def is_piper_voice(name: str) -> bool:
    return name.endswith(".onnx") or bool(_HUB_NAME.fullmatch(name))


class PiperSettings(TtsSettings):
    """Piper, run locally. The voice is the model."""

    is_local = True

    provider: Literal["piper"] = Field(default="piper", exclude=True)
    latency_s: Latency = 0.15
    """What one request takes on the virtual clock, or `measured` for its real time."""

    def engine(self, voice: Voice | None) -> "Piper":
        piper = Piper()
        if self.latency_s is None and voice:
            piper.load(voice)  # loading is no part of a measured latency
        return piper

    def prepare(self, voice: Voice) -> dict[str, str]:
        _converted(path := voice_file(voice))
        return {voice.name: content_hash(path)}


class Piper:
    name = "piper"

    def identity(self, voice: Voice) -> object:
        return _identity(voice_file(voice))

    def load(self, voice: Voice) -> "PiperVoice":
        with compute:
            return _load(voice_file(voice))

    def render(self, sentence: str, voice: Voice, speed: float) -> tuple[Samples, int]:
        model = self.load(voice)
        from piper import SynthesisConfig

        settings = SynthesisConfig(
            speaker_id=_speaker_id(voice, voice_file(voice)),
            length_scale=model.config.length_scale / speed,
            noise_scale=0,
            noise_w_scale=0,
        )
        clips = [np.zeros(0, np.float32)]
        with compute:
            for phonemes in model.phonemize(_MISREAD.sub(" ", sentence)):
                if len(phonemes) < _SHORT_PHONEMES:
                    phonemes = [",", " ", *phonemes]
                if voice.accent:
                    phonemes = with_accent(phonemes, voice.accent)
                sayable = model.config.phoneme_id_map
                if known := [p for p in phonemes if p in sayable and p != _GLIDE]:
                    audio = model.phoneme_ids_to_audio(model.phonemes_to_ids(known), settings)
                    clips.append(np.asarray(audio, np.float32).ravel())
        rate = model.config.sample_rate
        return _shorten_pauses(np.concatenate(clips), rate), rate


def _shorten_pauses(clip: Samples, rate: int) -> Samples:
    """Cuts the middle out of each long stretch that is 30 dB below the loudest 10 ms."""
    step = rate // 100
    frames = np.pad(clip, (0, step - len(clip) % step)).reshape(-1, step)
    power = np.square(frames).mean(axis=1)
    reach = round(_LONGEST_PAUSE_S * 100 / 2)
    loud_nearby = np.convolve(power > power.max() / 1000, np.ones(2 * reach + 1))[reach:-reach]
    kept: Samples = frames[loud_nearby > 0].ravel()
    return kept


def voice_file(voice: Voice) -> Path:
    """The voice's `.onnx` file, downloaded if need be, and known to have the speaker."""
    if match := _HUB_NAME.fullmatch(voice.name):
        locale, language, dataset, quality = match.groups()
        remote = f"{language}/{locale}/{dataset}/{quality}/{voice.name}.onnx"
        download(REPOSITORY, [f"{remote}.json", remote], models_folder() / "piper")
        path = models_folder() / "piper" / f"{voice.name}.onnx"
    elif voice.name.endswith(".onnx"):
        path = Path(voice.name).expanduser()
        for needed in (path, _config_file(path)):
            if not needed.is_file():
                raise InputError(f"a Piper voice needs the file {needed}")
    else:
        raise InputError(
            f"'{voice.name}' is not a Piper voice: give a name such as en_US-john-medium or the "
            "path of an .onnx file, or set `tts.base_url` if it is a speech endpoint's voice"
        )
    _speaker_id(voice, path)
    return path


def _config_file(path: Path) -> Path:
    return path.with_name(f"{path.name}.json")


@cache
def _config(path: Path) -> dict[str, Any]:
    with reading("a Piper voice's settings", _config_file(path)):
        return dict(json.loads(_config_file(path).read_bytes()))


@cache
def _identity(path: Path) -> object:
    return [_REVISION, version("piper-tts"), content_hash(path), content_hash(_config_file(path))]


def _speaker_id(voice: Voice, path: Path) -> int | None:
    if voice.speaker is None:
        return None
    names: dict[str, int] = _config(path).get("speaker_id_map") or {}
    count: int = _config(path).get("num_speakers", 1)
    if count == 1:
        raise InputError(f"the voice {voice.name} has one speaker; leave `speaker` out")
    if voice.speaker in names:
        return names[voice.speaker]
    if voice.speaker.isdecimal() and int(voice.speaker) < count:
        return int(voice.speaker)
    raise InputError(
        f"the voice {voice.name} has {count} speakers, numbered from 0, and none called "
        f"'{voice.speaker}'{did_you_mean(voice.speaker, names)}"
    )


def _converted(path: Path) -> Path:
    """The faster form of a voice, which is made on first use."""

    def convert(draft: Path) -> None:
        from vamos.models.piper_graph import with_2d_vocoder

        simplify(with_2d_vocoder(path), draft)

    name = f"{content_hash(path)[:16]}-{_REVISION}-ort{version('onnxruntime')}.onnx"
    with reading("a Piper voice", path), suppress(CannotRun):  # the folder may be read-only
        return make_once(models_folder() / "converted" / name, convert)
    return path


@cache
def _load(path: Path) -> "PiperVoice":
    with reading("a Piper voice", path):
        session: Any = Session(_converted(path), large=_LONG_PHONEME_IDS)
        from piper import PiperConfig, PiperVoice

        return PiperVoice(session=session, config=PiperConfig.from_dict(_config(path)))
