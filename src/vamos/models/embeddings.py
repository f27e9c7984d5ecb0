"""The sentence encoder behind the local reader: MiniLM on ONNX Runtime, on one thread."""

import json
import os
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np

from vamos.errors import CannotRun
from vamos.language import RuleReader
from vamos.language.classifier import Vector
from vamos.language.local import LocalReader
from vamos.models.cache import shared_cache
from vamos.models.files import announce, compute, content_hash, download, models_folder, reading

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_FILES = ["onnx/model_quantized.onnx", "tokenizer.json"]
_MOST_TOKENS = 126


@cache
def local_reader() -> RuleReader:
    """The reader that needs no key. It is the rules alone where the model cannot be had."""
    if os.environ.get("VAMOS_READER") == "rules":
        return RuleReader()
    folder = models_folder() / "all-MiniLM-L6-v2"
    try:
        download(_REPOSITORY, _FILES, folder)
    except CannotRun as error:
        announce(f"Speech is read by rules alone, which miss many wordings: {error}")
        os.environ["VAMOS_READER"] = "rules"  # so that workers do not each try again
        return RuleReader()
    return LocalReader(MiniLm(folder))


class MiniLm:
    """Loads its model only when it is given a text that is not in the cache."""

    def __init__(self, folder: Path) -> None:
        self._model, self._tokenizer = (folder / Path(name).name for name in _FILES)

    def cached(self, key: Sequence[object], make: Callable[[], bytes]) -> bytes:
        return shared_cache().get("reader", [self._hash, *key], make)

    def encode(self, text: str) -> Vector:
        """One text at a time, since a quantised model's result depends on the rest of its batch."""
        pieces = list(self._word_pieces(text))[:_MOST_TOKENS]
        ids = np.array([[self._vocabulary[piece] for piece in ("[CLS]", *pieces, "[SEP]")]])
        inputs = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        with compute:
            mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), np.float32)

    def _word_pieces(self, text: str) -> Iterator[str]:
        """BERT's WordPiece: each word is cut into the longest pieces that the model knows."""
        for word in re.findall(r"[^\W_]{1,40}|[!-~]", unicodedata.normalize("NFD", text.lower())):
            prefix = ""
            while word:
                sizes = range(len(word), 0, -1)
                size = next((n for n in sizes if prefix + word[:n] in self._vocabulary), 0)
                yield prefix + word[:size] if size else "[UNK]"
                word, prefix = word[size:] if size else "", "##"

    @cached_property
    def _hash(self) -> str:
        return content_hash(self._model)

    @cached_property
    def _vocabulary(self) -> dict[str, int]:
        with reading("a tokenizer", self._tokenizer):
            return dict(json.loads(self._tokenizer.read_bytes())["model"]["vocab"])

    @cached_property
    def _session(self) -> Any:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read when onnxruntime is imported
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        with reading("a sentence encoder", self._model):
            return onnxruntime.InferenceSession(self._model, options, ["CPUExecutionProvider"])
