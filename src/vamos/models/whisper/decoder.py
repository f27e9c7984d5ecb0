"""One loaded Whisper model and its vocabulary: a single pass from audio to text."""

import json
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from vamos.audio.frames import RATE, Samples
from vamos.models.files import content_hash, make_once, models_folder, reading
from vamos.models.whisper.convert import with_alignment_head
from vamos.models.whisper.features import log_mel

FULL_WINDOW_S = 30
_STEPS_PER_S = 50  # of the encoder's output
_SILENT_TAIL_S = 6
_SILENT_MEL = -0.7  # the floor of the spectrogram under speech at the nominal level
_TOKENS_PER_S = 7  # brisk spelling, with a comma after each letter, comes near this
_SPARE_TOKENS = 12
_MOST_TOKENS = 200  # in a prompt or a scored text: the decoder holds 448 in all
_PRIOR_STEPS = 30

# The vocabulary writes each byte as a visible character, moving the others up past 255.
_VISIBLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_HIDDEN = [byte for byte in range(256) if byte not in _VISIBLE]
_BYTES = {chr(byte): byte for byte in _VISIBLE} | {chr(256 + i): b for i, b in enumerate(_HIDDEN)}
_CHARACTERS = {byte: character for character, byte in _BYTES.items()}
_WORD = re.compile(r"'[a-z]{1,2}\b| ?[^\W\d_]+| ?\d+| ?(?:[^\s\w]|_)+")


@dataclass(frozen=True)
class Hypothesis:
    text: str
    finished: bool
    """False if the model was still writing when no speaker could have said more."""
    log_probability: float
    """The mean over its tokens."""


class Decoder:
    def __init__(self, folder: Path) -> None:
        import ctranslate2

        self._view = ctranslate2.StorageView.from_array
        with reading("a Whisper model", folder):
            if (listed := folder / "vocabulary.json").exists():
                tokens = json.loads(listed.read_bytes())
            else:
                tokens = (folder / "vocabulary.txt").read_text("utf-8").split("\n")
            symbols = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
            self._model = ctranslate2.models.Whisper(
                str(with_alignment_head(folder)), compute_type="int8", intra_threads=1
            )
        self._ids = {token: index for index, token in enumerate(tokens)}
        self._figures = [
            index
            for index, token in enumerate(tokens[: self._ids["<|endoftext|>"]])
            if re.search(r"[0-9$%]|Â£|âĤ¬", token)  # the last two are the pound and euro signs
        ]
        # Whisper's own list forbids "@", and it then leaves the "at gmail" out of an address.
        self._symbols = [index for index in symbols if "@" not in tokens[index]]
        english = ["<|en|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._start = ["<|startoftranscript|>", *english, "<|notimestamps|>"]
        stored = models_folder() / "converted" / f"{content_hash(folder / 'model.bin')}.silence"
        silence = np.fromfile(make_once(stored, self._encode_silence), np.float32)
        self._silence = silence.reshape(1, FULL_WINDOW_S * _STEPS_PER_S, -1)

    def hear(
        self, audio: Samples, window_s: int, prompt: str, *, numerals: bool, prefix: str = ""
    ) -> Hypothesis:
        """Without `numerals`, the prompt must show numbers in words.

        The text starts with `prefix`, and must go on from it.
        """
        previous = self._tokens(prompt)[-_MOST_TOKENS:]
        start = ["<|startofprev|>", *previous, *self._start] if prompt else self._start
        budget = min(round(len(audio) / RATE * _TOKENS_PER_S) + _SPARE_TOKENS, 224)
        # The encoder's cost grows with its window, but a decoder that sees no silence after the
        # speech repeats itself. So it is given silence that was encoded beforehand.
        end = window_s * _STEPS_PER_S
        speech = self._encode(log_mel(audio, window_s, self._model.n_mels))
        tail = self._silence[:, end : end + _SILENT_TAIL_S * _STEPS_PER_S]
        encoded = np.concatenate([speech, tail], axis=1)
        [result] = self._model.generate(
            self._view(encoded),
            [start + self._tokens(prefix)],
            beam_size=1,
            max_length=max(2 * budget, budget + len(start)),  # it writes at most half of this
            suppress_tokens=self._symbols if numerals else self._symbols + self._figures,
            return_scores=True,
        )
        tokens = result.sequences[0]
        written = "".join(token for token in tokens if not token.startswith("<|"))
        text = bytes(_BYTES[character] for character in written).decode(errors="ignore")
        return Hypothesis(text.strip(), len(tokens) < budget - 1, result.scores[0])

    def score(self, audio: Samples, before: str, texts: Sequence[str]) -> list[tuple[float, float]]:
        """The log-likelihood of each text after `before`: given `audio`, and given silence."""
        window_s = min(math.ceil(len(audio) / RATE), FULL_WINDOW_S - 1)
        end = window_s * _STEPS_PER_S
        speech = self._encode(log_mel(audio, window_s, self._model.n_mels))
        heard = np.concatenate([speech, self._silence[:, end : end + _STEPS_PER_S]], axis=1)
        start = [self._ids[token] for token in self._start[:-1]]  # `align` adds the last
        given = self._tokens(before)[-_MOST_TOKENS:]

        def forced(encoded: NDArray[np.float32], text: str) -> float:
            ids = [self._ids[token] for token in given + self._tokens(text)[:_MOST_TOKENS]]
            [found] = self._model.align(self._view(encoded), start, [ids], 2, median_filter_width=1)
            return float(np.log(np.add(found.text_token_probs[len(given) :], 1e-12)).sum())

        silence = self._silence[:, :_PRIOR_STEPS].copy()
        return [(forced(heard, text), forced(silence, text)) for text in texts]

    def _encode(self, features: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.array(self._model.encode(self._view(features)))

    def _encode_silence(self, target: Path) -> None:
        shape = (1, self._model.n_mels, 2 * FULL_WINDOW_S * _STEPS_PER_S)
        self._encode(np.full(shape, _SILENT_MEL, np.float32)).tofile(target)

    def _tokens(self, text: str) -> list[str]:
        """Byte-pair encoding. A token's id is also the rank of the merge that makes it."""
        tokens = []
        for word in _WORD.findall(f" {text}"):
            parts = [_CHARACTERS[byte] for byte in word.encode(errors="ignore")]
            while merges := [
                (self._ids[first + second], at)
                for at, (first, second) in enumerate(pairwise(parts))
                if first + second in self._ids
            ]:
                at = min(merges)[1]
                parts[at : at + 2] = [parts[at] + parts[at + 1]]
            tokens += parts
        return tokens
