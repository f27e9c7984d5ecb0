"""The CI gate: what a run must reach to exit 0."""

from typing import Any, Literal, Self

from pydantic import model_validator

from vamos.spec.base import FilePath, Probability, Spec, Texts


class Limit(Spec):
    """Bounds on a metric, both inclusive. A bare number stands for `max`."""

    min: float | None = None
    max: float | None = None

    @model_validator(mode="before")
    @classmethod
    def _bare_number(cls, value: Any) -> Any:
        return {"max": value} if isinstance(value, str | int | float) else value

    @model_validator(mode="after")
    def _can_be_met_and_missed(self) -> Self:
        if self.min is None and self.max is None:
            raise ValueError("a limit needs `min`, `max` or both")
        if self.min is not None and self.max is not None and self.min > self.max:
            raise ValueError(f"min {self.min:g} is above max {self.max:g}")
        return self


class Gate(Spec):
    """Every agent must meet it on every channel."""

    min_pass_rate: Probability | None = None
    limits: dict[str, Limit] = {}
    """By the metric's name in `vamos report --json`. One that was not measured misses the gate."""
    must_pass: Texts = []
    """Scenarios, by name or glob, all of whose calls must pass."""
    critical: Texts = []
    """Condition ids or globs, and `tag:NAME` for tagged scenarios. One failure misses the gate."""
    baseline: FilePath | None = None
    """An earlier run, as `vamos baseline` writes it."""
    max_drop: Probability = 0.05
    """How far the pass rate may fall below the baseline's: 0.05 is five points."""
    on_inconclusive: Literal["pass", "fail"] = "pass"
    """What to do when the pass rate fell by more than `max_drop`, but chance could explain it."""
    on_unsure: Literal["pass", "fail"] = "pass"
    """What to do when a check is met on the best guesses, but unsure calls could miss it."""

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        if self.baseline is None and (self.max_drop, self.on_inconclusive) != (0.05, "pass"):
            raise ValueError("`max_drop` and `on_inconclusive` need a `baseline`")
        checks = self.limits or self.must_pass or self.critical or self.baseline
        if self.min_pass_rate is None and not checks:
            raise ValueError(
                "a gate needs `min_pass_rate`, `limits`, `must_pass`, `critical` or `baseline`"
            )
        return self
