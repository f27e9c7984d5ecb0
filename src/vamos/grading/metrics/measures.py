"""Collects a call's metrics. One with no events is null beside its count, never 0."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from vamos.record.result import Finding


@dataclass
class Measures:
    metrics: dict[str, float | None] = field(default_factory=dict)
    samples: dict[str, list[float]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    broken: dict[str, str] = field(default_factory=dict)
    """The error of each plug-in metric that raised one."""

    def add(self, other: "Measures") -> None:
        self.metrics |= other.metrics
        self.samples |= other.samples
        self.findings += other.findings

    def value(self, name: str, value: float | None, digits: int = 3) -> None:
        self.metrics[name] = None if value is None else round(value, digits)

    def ratio(self, name: str, part: float, count: int) -> None:
        self.value(name, part / count if count else None, digits=4)
        self.metrics[f"{name}_count"] = count

    def share(self, name: str, outcomes: Sequence[bool]) -> None:
        self.ratio(name, sum(outcomes), len(outcomes))

    def median(self, name: str, values: Sequence[float]) -> None:
        """The call's median, with each turn's value kept."""
        self.value(name, median(values) if values else None)
        self.metrics[f"{name}_count"] = len(values)
        self.samples[name] = [round(value, 3) for value in values]

    def find(self, name: str, detail: str, at_s: float) -> None:
        self.findings.append(Finding(name=name, detail=detail, at_s=at_s))
