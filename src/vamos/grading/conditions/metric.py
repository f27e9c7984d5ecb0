"""`metric`: bounds on one of the call's metrics."""

import math
from collections.abc import Sequence
from typing import Self

from pydantic import model_validator

from vamos.errors import did_you_mean
from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling, failed, passed, unchecked
from vamos.spec.conditions import Check


class MetricLimit(Check):
    """One of the call's metrics is within these bounds."""

    name: str
    """A key of the result's `metrics`."""
    min: float | None = None
    max: float | None = None

    needs = ("metrics",)

    @model_validator(mode="after")
    def _has_a_bound(self) -> Self:
        if self.min is None and self.max is None:
            raise ValueError("a limit needs 'min' or 'max'")
        return self

    def grade(self, call: GradedCall) -> Ruling:
        if cause := call.measures.broken.get(self.name):
            return unchecked(cause)
        metrics = call.measures.metrics
        bounds = (("at least", self.min), ("at most", self.max))
        wanted = " and ".join(f"{name} {bound:g}" for name, bound in bounds if bound is not None)
        value = metrics.get(self.name)
        if value is None or math.isnan(value):
            hint = "" if self.name in metrics else did_you_mean(self.name, metrics)
            return failed(f"expected {self.name} {wanted}; it was not measured{hint}")
        low, high = (
            self.min is not None and value < self.min,
            self.max is not None and value > self.max,
        )
        if low or high:
            return failed(f"expected {self.name} {wanted}; found {value:g}")
        return passed(f"{self.name} was {value:g}")

    def named_metrics(self) -> Sequence[str]:
        return [self.name]
