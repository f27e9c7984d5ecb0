"""Softmax regression on a dense vector and a set of named features, such as word pairs."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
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
    named: dict[str, float]


class Sample(NamedTuple):
    features: Features
    label: int
    weight: float = 1


@dataclass(frozen=True)
class Classifier:
    rows: dict[str, int]
    """The row of `weights` for each named feature. Those of the dense vector come last."""
    weights: Vector

    def probabilities(self, features: Features) -> list[float]:
        """Of each label, rounded so that the last bits of a sum cannot change an answer."""
        known = [name for name in features.named if name in self.rows]
        values = np.array([features.named[name] for name in known])
        scores = values @ self.weights[[self.rows[name] for name in known]]
        scores = scores + features.dense @ self.weights[len(self.rows) :]
        return [round(float(each), 3) for each in _softmax(scores)]

    @classmethod
    def fit(cls, samples: Sequence[Sample], labels: int) -> Self:
        rows: dict[str, int] = {}
        cells = [
            (at, rows.setdefault(name, len(rows)), value)
            for at, sample in enumerate(samples)
            for name, value in sample.features.named.items()
        ]
        sample_of, row_of, values = (np.array(column) for column in zip(*cells, strict=True))
        dense = np.array([sample.features.dense for sample in samples], np.float64)
        truth = np.eye(labels)[[sample.label for sample in samples]]
        weight = np.array([[sample.weight] for sample in samples])

        def loss(flat: _Matrix) -> tuple[float, _Matrix]:
            weights = flat.reshape(-1, labels)
            sums = [np.bincount(sample_of, values * each[row_of]) for each in weights.T]
            guessed = _softmax(np.stack(sums, 1) + dense @ weights[len(rows) :])
            errors = weight * (guessed - truth)
            named = [np.bincount(row_of, values * each[sample_of]) for each in errors.T]
            gradient = np.vstack([np.stack(named, 1), dense.T @ errors]).ravel()
            misfit = -(weight * truth * np.log(guessed + 1e-12)).sum()
            return misfit + _PENALTY / 2 * (flat @ flat), gradient + _PENALTY * flat

        best = _minimise(loss, np.zeros((len(rows) + dense.shape[1]) * labels))
        return cls(rows, best.reshape(-1, labels).round(4).astype(np.float32))

    def to_bytes(self) -> bytes:
        header = json.dumps([list(self.rows), self.weights.shape])
        return header.encode() + b"\n" + self.weights.tobytes()

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        header, _, weights = stored.partition(b"\n")
        names, shape = json.loads(header)
        rows = {name: at for at, name in enumerate(names)}
        return cls(rows, np.frombuffer(weights, np.float32).reshape(shape))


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
