"""Measures how often the grader agrees with the calls' labels."""

from dataclasses import asdict, dataclass, field
from typing import Any

from vamos.record.result import Result


@dataclass(frozen=True)
class Disagreement:
    call: str
    condition: str
    label: bool
    reason: str
    """The grader's reason for its verdict."""
    unsure: bool


@dataclass
class Agreement:
    labels: int = 0
    unsure: int = 0
    """How many of the labelled verdicts were unsure, whether right or wrong."""
    disagreements: list[Disagreement] = field(default_factory=list)

    def add(self, labels: dict[str, bool], result: Result) -> None:
        for verdict in result.conditions:
            if (label := labels.get(verdict.id)) is None:
                continue
            self.labels += 1
            self.unsure += verdict.unsure
            if label != verdict.passed:
                call = result.id if result.persona else result.scenario  # placed, or imported
                disputed = Disagreement(call, verdict.id, label, verdict.reason, verdict.unsure)
                self.disagreements.append(disputed)

    @property
    def agreed(self) -> int:
        return self.labels - len(self.disagreements)

    def as_json(self) -> dict[str, Any]:
        return {"agreed": self.agreed, "agreement": self.agreed / self.labels} | asdict(self)
