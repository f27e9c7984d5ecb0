"""One loaded Whisper model and its vocabulary: a single pass from audio to text."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from vamos.audio.frames import RATE, Samples
from vamos.models.files import reading
from vamos.models.whisper.features import log_mel

_TOKENS_PER_S = 7  # brisk spelling, with a comma after each letter, comes near this
_SPARE_TOKENS = 12

# The vocabulary writes each byte as a visible character, moving the others up past 255.
_VISIBLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_HIDDEN = [byte for byte in range(256) if byte not in _VISIBLE]
_BYTES = {chr(byte): byte for byte in _VISIBLE} | {chr(256 + i): b for i, b in enumerate(_HIDDEN)}
_SPACE = chr(256 + _HIDDEN.index(32))


@dataclass(frozen=True)
class Hearing:
    text: str
    finished: bool
    """False if the model was still writing when no speaker could have said more."""
    log_probability: float
    """The mean over its tokens."""


class Decoder:
    def __init__(self, folder: Path) -> None:
        import ctranslate2

        with reading("a Whisper model", folder):
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=1
            )
            if (listed := folder / "vocabulary.json").exists():
                tokens = json.loads(listed.read_bytes())
            else:
                tokens = (folder / "vocabulary.txt").read_text("utf-8").split("\n")
        self._ids = {token: index for index, token in enumerate(tokens)}
        self._figures = [
            index
            for index, token in enumerate(tokens[: self._ids["<|endoftext|>"]])
            if re.search(r"[0-9$%]|Â£|âĤ¬", token)  # the last two are the pound and euro signs
        ]
        english = ["<|en|>", "<|transcribe|>"] if self._model.is_multilingual else []
        self._start = ["<|startoftranscript|>", *english, "<|notimestamps|>"]

    def hear(self, audio: Samples, window_s: int, prompt: str = "", beams: int = 1) -> Hearing:
        """With a prompt, which must show numbers in words, numerals are forbidden."""
        import ctranslate2

        start = ["<|startofprev|>", *self._tokens(prompt), *self._start] if prompt else self._start
        budget = min(round(len(audio) / RATE * _TOKENS_PER_S) + _SPARE_TOKENS, 224)
        features = log_mel(audio, window_s, self._model.n_mels)
        [result] = self._model.generate(
            ctranslate2.StorageView.from_array(features),
            [start],
            beam_size=beams,
            max_length=max(2 * budget, budget + len(start)),  # it writes at most half of this
            suppress_tokens=[-1, *self._figures] if prompt else [-1],
            return_scores=True,
        )
        tokens = result.sequences[0]
        written = "".join(token for token in tokens if not token.startswith("<|"))
        text = bytes(_BYTES[character] for character in written).decode(errors="ignore")
        return Hearing(text.strip(), len(tokens) < budget - 1, result.scores[0])

    def _tokens(self, text: str) -> list[str]:
        """The longest match each time: for common English words, what the real tokeniser gives."""
        rest, tokens = f" {text}".replace(" ", _SPACE), []
        while rest:
            size = next(size for size in range(len(rest), 0, -1) if rest[:size] in self._ids)
            tokens.append(rest[:size])
            rest = rest[size:]
        return tokens
