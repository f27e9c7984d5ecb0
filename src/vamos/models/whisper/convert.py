"""Finds a Whisper model and converts it to CTranslate2's int8 format with NumPy alone."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np

from vamos.errors import CannotRun, InputError
from vamos.models.files import (
    announce,
    content_hash,
    download,
    link_or_copy,
    make_once,
    models_folder,
    reading,
)

_ORIGINAL_FILES = ["config.json", "generation_config.json", "tokenizer.json", "model.safetensors"]
_READY_FILES = ["model.bin", "config.json"]


def weights_file(model: str) -> Path:
    """The weights that a folder or hub name stands for, downloaded if need be."""
    folder = Path(model).expanduser()
    if not folder.is_dir():
        if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", model):
            raise InputError(
                f"'{model}' is neither a folder nor a hub name such as openai/whisper-base"
            )
        folder = models_folder() / model.replace("/", "--")
        if not (folder / "model.bin").exists():
            download(model, _ORIGINAL_FILES, folder)
    for names in (_READY_FILES, _ORIGINAL_FILES):
        if all((folder / name).is_file() for name in names):
            return folder / ("model.bin" if names is _READY_FILES else "model.safetensors")
    raise CannotRun(
        f"{folder} holds no Whisper model: it needs {', '.join(_ORIGINAL_FILES)}, "
        "or a CTranslate2 conversion with its model.bin"
    )


def converted_folder(weights: Path) -> Path:
    """A folder that CTranslate2 can load, converted on first use."""
    if weights.name == "model.bin":
        return weights.parent
    target = models_folder() / "converted" / content_hash(weights)[:16]
    return make_once(target, lambda draft: _convert(weights, draft))


def with_alignment_head(folder: Path) -> Path:
    """A converted model that CTranslate2 will score texts with.

    It wants an alignment head for that, though we use no timings, so any head will do.
    """
    config = json.loads((folder / "config.json").read_bytes())
    if config.get("alignment_heads"):
        return folder

    def make(draft: Path) -> None:
        draft.mkdir()
        for file in (folder / "model.bin", *folder.glob("vocabulary.*")):
            link_or_copy(file, draft / file.name)
        (draft / "config.json").write_text(json.dumps(config | {"alignment_heads": [[0, 0]]}))

    name = f"{content_hash(folder / 'model.bin')[:16]}-aligned"
    return make_once(models_folder() / "converted" / name, make)


def _convert(weights_path: Path, target: Path) -> None:
    from ctranslate2.specs import WhisperSpec
    from safetensors.numpy import load_file

    source = weights_path.parent
    announce(f"Converting {source.name.replace('--', '/')} to int8 (once)")
    with reading("a Whisper model", source):
        config, generation, tokenizer = (
            json.loads((source / name).read_bytes()) for name in _ORIGINAL_FILES[:3]
        )
        spec = WhisperSpec(
            config["encoder_layers"],
            config["encoder_attention_heads"],
            config["decoder_layers"],
            config["decoder_attention_heads"],
        )
        _Weights(load_file(weights_path)).fill(spec)
        spec.register_vocabulary(_vocabulary(tokenizer, config["vocab_size"]))
        spec.config.suppress_ids = generation["suppress_tokens"]
        spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
        spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
        spec.config.alignment_heads = [(0, 0)]
        spec.validate()
        spec.optimize(quantization="int8")
    target.mkdir()
    spec.save(str(target))


def _vocabulary(tokenizer: dict[str, Any], size: int) -> list[str]:
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.__getitem__)[:size]
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]


class _Weights:
    """Tensors under Transformers' names, to be put in CTranslate2's places."""

    def __init__(self, tensors: dict[str, Any]) -> None:
        self._tensors = {name.removeprefix("model."): value for name, value in tensors.items()}

    def fill(self, spec: Any) -> None:
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        embeddings = self._get("decoder.embed_tokens.weight")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings
        for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            stack.position_encodings.encodings = self._get(f"{side}.embed_positions.weight")
            self._norm(stack.layer_norm, f"{side}.layer_norm")
            for index, layer in enumerate(stack.layer):
                at = f"{side}.layers.{index}"
                self._attention(layer.self_attention, f"{at}.self_attn", ["qkv"])
                if side == "decoder":
                    self._attention(layer.attention, f"{at}.encoder_attn", ["q", "kv"])
                self._norm(layer.ffn.layer_norm, f"{at}.final_layer_norm")
                self._linear(layer.ffn.linear_0, f"{at}.fc1")
                self._linear(layer.ffn.linear_1, f"{at}.fc2")

    def _get(self, name: str) -> Any:
        return self._tensors[name].astype(np.float32, copy=False)

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _attention(self, spec: Any, name: str, fused: list[str]) -> None:
        self._norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, projections in zip(spec.linear, [*fused, ["out"]], strict=True):
            self._linear(linear, *(f"{name}.{projection}_proj" for projection in projections))

    def _linear(self, spec: Any, *names: str) -> None:
        """Stacks the named layers into one. Key projections have no bias, so they get zeros."""
        weights = [self._get(f"{name}.weight") for name in names]
        biases = [
            self._tensors.get(f"{name}.bias", np.zeros(len(weight)))
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases, dtype=np.float32)
