"""The sentence encoder behind the local reader: e5-small on CTranslate2, on one thread."""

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
from vamos.models.cache import DiskCache, shared_cache
from vamos.models.files import (
    announce,
    compute,
    content_hash,
    download,
    make_once,
    models_folder,
    reading,
)

_REPOSITORY = "intfloat/e5-small-v2"
_LAYERS = _HEADS = 12
_PREFIX = "query: "  # the model was trained with it
_MOST_TOKENS = 126
_MOST_FITTED_BYTES = 300_000_000


@cache
def local_reader() -> RuleReader:
    """The reader that needs no key. It is the rules alone where the model cannot be had."""
    if os.environ.get("VAMOS_READER") == "rules":
        return RuleReader()
    folder = models_folder() / _REPOSITORY.replace("/", "--")
    try:
        download(_REPOSITORY, ["vocab.txt", "model.safetensors"], folder)
    except CannotRun as error:
        announce(f"Speech is read by rules alone, which miss many wordings: {error}")
        os.environ["VAMOS_READER"] = "rules"  # so that workers do not each try again
        return RuleReader()
    return LocalReader(E5(folder))


class E5:
    """Loads its model only when it is given a text that is not in the cache."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._hash = content_hash(folder / "model.safetensors")
        self._fitted = DiskCache(models_folder() / "fitted", _MOST_FITTED_BYTES)

    def fitted(self, key: Sequence[object], make: Callable[[], bytes]) -> bytes:
        return self._fitted.get("reader", [self._hash, *key], make)

    def cached(self, key: Sequence[object], make: Callable[[], bytes]) -> bytes:
        return shared_cache().get("reader", [self._hash, *key], make)

    def encode(self, text: str) -> Vector:
        """One text at a time, so that its vector never depends on what it was batched with."""
        pieces = list(self._word_pieces(_PREFIX + text))[:_MOST_TOKENS]
        with compute:
            output = self._model.forward_batch([["[CLS]", *pieces, "[SEP]"]])
        return np.asarray(np.array(output.last_hidden_state)[0].mean(axis=0), np.float32)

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
    def _vocabulary(self) -> dict[str, None]:
        path = self._folder / "vocab.txt"
        with reading("a vocabulary", path):
            return dict.fromkeys(path.read_text("utf-8").removesuffix("\n").split("\n"))

    @cached_property
    def _model(self) -> Any:
        import ctranslate2

        folder = make_once(models_folder() / "converted" / self._hash[:16], self._convert)
        with reading("a sentence encoder", folder):
            return ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=1)

    def _convert(self, target: Path) -> None:
        """Puts BERT's tensors, under Transformers' names, in CTranslate2's places."""
        from ctranslate2.specs import common_spec, transformer_spec
        from safetensors.numpy import load_file

        def fill(spec: Any, *names: str) -> None:
            weight, bias = (
                np.concatenate([tensors[f"{name}.{part}"] for name in names])
                for part in ("weight", "bias")
            )
            if weight.ndim == 1:
                spec.gamma, spec.beta = weight, bias
            else:
                spec.weight, spec.bias = weight, bias

        encoder = transformer_spec.TransformerEncoderSpec(
            _LAYERS,
            _HEADS,
            pre_norm=False,
            activation=common_spec.Activation.GELU,
            layernorm_embedding=True,
        )
        with reading("a sentence encoder", self._folder):
            tensors = load_file(self._folder / "model.safetensors")
            encoder.scale_embeddings = False
            encoder.embeddings[0].weight = tensors["embeddings.word_embeddings.weight"]
            encoder.position_encodings.encodings = (
                tensors["embeddings.position_embeddings.weight"]
                + tensors["embeddings.token_type_embeddings.weight"][0]
            )
            fill(encoder.layernorm_embedding, "embeddings.LayerNorm")
            for index, layer in enumerate(encoder.layer):
                at, attention = f"encoder.layer.{index}", layer.self_attention
                inputs = (f"{at}.attention.self.{name}" for name in ("query", "key", "value"))
                fill(attention.linear[0], *inputs)
                fill(attention.linear[1], f"{at}.attention.output.dense")
                fill(attention.layer_norm, f"{at}.attention.output.LayerNorm")
                fill(layer.ffn.linear_0, f"{at}.intermediate.dense")
                fill(layer.ffn.linear_1, f"{at}.output.dense")
                fill(layer.ffn.layer_norm, f"{at}.output.LayerNorm")
            spec = transformer_spec.TransformerEncoderModelSpec(encoder)
            spec.register_vocabulary(list(self._vocabulary))
            spec.config.unk_token = "[UNK]"
            spec.config.layer_norm_epsilon = 1e-12
            spec.validate()
            spec.optimize(quantization="int8")
        target.mkdir()
        spec.save(str(target))
