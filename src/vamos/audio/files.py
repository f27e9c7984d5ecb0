"""Reading users' audio files, and recording a call."""

from contextlib import suppress
from errno import EIO
from pathlib import Path

import numpy as np
import soundfile

from vamos.audio.codecs import to_int16
from vamos.audio.frames import RATE, Samples
from vamos.audio.resample import resample
from vamos.errors import InputError

SUFFIXES = (".wav", ".flac", ".ogg", ".opus", ".mp3", ".aiff", ".aif", ".au", ".caf")
_BUFFERED_FRAMES = 250
_COMPRESSION = 0.4  # a quarter faster than the default, for files 2% larger


def read(path: Path, max_s: float | None = None) -> Samples:
    """A file of any rate, or its first `max_s`, with its channels mixed down."""
    samples, rate = _decode(path, max_s)
    return resample(samples.mean(axis=1), rate, RATE)


def read_channels(path: Path, max_s: float | None = None) -> list[Samples]:
    """Each channel of a file of any rate, left first."""
    samples, rate = _decode(path, max_s)
    return [resample(channel, rate, RATE) for channel in samples.T]


def audio_files(path: Path) -> list[Path]:
    """The file itself, or the audio files anywhere in a folder, in order of name."""
    if not path.is_dir():
        return [path]
    found = sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in SUFFIXES and not file.name.startswith(".") and file.is_file()
    )
    if not found:
        raise InputError(f"{path}: no audio files in this folder ({', '.join(SUFFIXES)})")
    return found


def _decode(path: Path, max_s: float | None) -> tuple[Samples, int]:
    try:
        # By descriptor, so that the content decides the format and the name does not.
        with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as file:
            rate = file.samplerate
            wanted = file.frames if max_s is None else min(file.frames, round(max_s * rate))
            # In blocks, since a damaged header can claim any length.
            blocks = []
            while len(block := file.read(min(wanted, 1 << 18), "float32", always_2d=True)):
                blocks.append(block)
                wanted -= len(block)
    except OSError as error:
        raise InputError(f"{path}: cannot read it: {error.strerror}") from None
    except soundfile.LibsndfileError as error:
        raise InputError(
            f"{path}: not an audio file that can be read ({error.error_string.rstrip('.')}); "
            "save it as WAV, FLAC, Ogg or MP3"
        ) from None
    if not blocks:
        raise InputError(f"{path}: the audio file is empty")
    samples = np.concatenate(blocks)
    if not np.isfinite(samples).all():
        raise InputError(f"{path}: the audio file has samples that are not numbers")
    return samples, rate


class Recorder:
    """Streams a stereo FLAC file. A failure to write it is an OSError."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._left: list[Samples] = []
        self._right: list[Samples] = []
        self._written = 0
        path.write_bytes(b"")  # Python names the cause of a failure; libsndfile does not
        try:
            self._file = soundfile.SoundFile(
                path, "w", RATE, 2, "PCM_16", format="FLAC", compression_level=_COMPRESSION
            )
        except soundfile.SoundFileError as error:
            raise self._failure() from error

    def add(self, left_frame: Samples, right_frame: Samples) -> None:
        """The frames are of one length, and are not changed afterwards."""
        self._left.append(left_frame)
        self._right.append(right_frame)
        if len(self._left) >= _BUFFERED_FRAMES:
            self._flush()

    def close(self) -> None:
        if self._file.closed:
            return
        if not (self._written or self._left):  # FLAC cannot say "no samples"
            self.add(np.zeros(1, np.float32), np.zeros(1, np.float32))
        try:
            self._flush()
        finally:
            with suppress(soundfile.SoundFileError):
                self._file.close()
        if not self._is_whole():
            raise self._failure()

    def _flush(self) -> None:
        if not self._left:
            return
        stereo = np.stack([np.concatenate(self._left), np.concatenate(self._right)], axis=1)
        self._left.clear()
        self._right.clear()
        try:
            self._file.write(to_int16(stereo))
        except (soundfile.SoundFileError, AssertionError) as error:  # it asserts on a short write
            raise self._failure() from error
        self._written += len(stereo)

    def _is_whole(self) -> bool:
        """libsndfile says nothing when its last write fails, so read the last sample back."""
        try:
            return len(soundfile.read(self._path, start=self._written - 1)[0]) == 1
        except (soundfile.SoundFileError, ValueError):
            return False

    def _failure(self) -> OSError:
        return OSError(EIO, "cannot write the recording (is the disk full?)", str(self._path))
