"""Softmax regression on a dense vector and a set of named features, such as word pairs."""

import hashlib
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]
_Matrix = NDArray[np.float64]

_PENALTY = 0.04
_STEPS = 60
_MEMORY = 8


class Features(NamedTuple):
    dense: Vector
    keys: NDArray[np.uint64]
    """The hash of each named feature. Numbers are far quicker to load and look up than names."""
    values: _Matrix

    @classmethod
    def of(cls, dense: Vector, named: Mapping[str, float]) -> Self:
        keys = np.frombuffer(b"".join(map(_key, named)), np.uint64)
        return cls(dense, keys, np.array(list(named.values()), np.float64))


class Sample(NamedTuple):
    features: Features
    label: int
    weight: float = 1


@dataclass(frozen=True)
class Classifier:
    keys: NDArray[np.uint64]
    """Sorted, with a row of `weights` for each. The rows of the dense vector come last."""
    weights: Vector

    def probabilities(self, features: Features) -> list[float]:
        """Of each label, rounded so that the last bits of a sum cannot change an answer."""
        rows = self.keys.searchsorted(features.keys)
        values = features.values * (self.keys.take(rows, mode="clip") == features.keys)
        dense = features.dense.dot(self.weights[len(self.keys) :])
        scores = (values.dot(self.weights.take(rows, axis=0)) + dense).tolist()
        raised = [math.exp(score - max(scores)) for score in scores]  # too few to gain from numpy
        return [round(each / sum(raised), 3) for each in raised]

    @classmethod
    def fit(cls, samples: Sequence[Sample], labels: int) -> Self:
        each_key = np.concatenate([sample.features.keys for sample in samples])
        keys, row_of = np.unique(each_key, return_inverse=True)
        sample_of = np.repeat(range(len(samples)), [len(each.features.keys) for each in samples])
        values = np.concatenate([sample.features.values for sample in samples])
        dense = np.array([sample.features.dense for sample in samples], np.float64)
        truth = np.eye(labels)[[sample.label for sample in samples]]
        weight = np.array([[sample.weight] for sample in samples])

        def loss(flat: _Matrix) -> tuple[float, _Matrix]:
            weights = flat.reshape(-1, labels)
            sums = [np.bincount(sample_of, values * each[row_of]) for each in weights.T]
            guessed = _softmax(np.stack(sums, 1) + dense @ weights[len(keys) :])
            errors = weight * (guessed - truth)
            named = [np.bincount(row_of, values * each[sample_of]) for each in errors.T]
            gradient = np.vstack([np.stack(named, 1), dense.T @ errors]).ravel()
            misfit = -(weight * truth * np.log(guessed + 1e-12)).sum()
            return misfit + _PENALTY / 2 * (flat @ flat), gradient + _PENALTY * flat

        best = _minimise(loss, np.zeros((len(keys) + dense.shape[1]) * labels))
        return cls(keys, best.reshape(-1, labels).round(4).astype(np.float32))

    def to_bytes(self) -> bytes:
        sizes = np.array([len(self.keys), self.weights.shape[1]], np.uint64)
        return sizes.tobytes() + self.keys.tobytes() + self.weights.tobytes()

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        count, labels = np.frombuffer(stored, np.uint64, 2).tolist()
        keys = np.frombuffer(stored, np.uint64, count, offset=16)
        weights = np.frombuffer(stored, np.float32, offset=16 + keys.nbytes)
        return cls(keys, weights.reshape(-1, labels))


@lru_cache(maxsize=65536)
def _key(name: str) -> bytes:
    return hashlib.blake2b(name.encode(errors="replace"), digest_size=8).digest()


def _softmax(scores: _Matrix) -> _Matrix:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))


def _minimise(loss: Callable[[_Matrix], tuple[float, _Matrix]], point: _Matrix) -> _Matrix:
    """L-BFGS, for a strictly convex loss that gives its value and its gradient."""
    value, gradient = loss(point)
    history: list[tuple[_Matrix, _Matrix]] = []
    for _ in range(_STEPS):
        if np.abs(gradient).max() < 1e-3:
            break
        step, shares = -gradient, []
        for moved, turned in reversed(history):
            shares.append(moved @ step / (moved @ turned))
            step = step - shares[-1] * turned
        moved, turned = history[-1] if history else (gradient / np.linalg.norm(gradient), gradient)
        step = step * (moved @ turned) / (turned @ turned)
        for moved, turned in history:
            step = step + (shares.pop() - turned @ step / (moved @ turned)) * moved
        while (tried := loss(point + step))[0] > value:
            step = step / 2
        history = [*history[1 - _MEMORY :], (step, tried[1] - gradient)]
        point, (value, gradient) = point + step, tried
    return point
