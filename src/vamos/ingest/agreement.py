"""The grader's verdicts against the labels that came with the calls."""

from dataclasses import asdict, dataclass, field
from typing import Any

from vamos.record.result import Result


@dataclass(frozen=True)
class Disagreement:
    call: str
    condition: str
    label: bool
    reason: str
    """The grader's, for the opposite verdict."""


@dataclass
class Agreement:
    labels: int = 0
    disagreements: list[Disagreement] = field(default_factory=list)

    def add(self, labels: dict[str, bool], result: Result) -> None:
        for verdict in result.conditions:
            if (label := labels.get(verdict.id)) is None:
                continue
            self.labels += 1
            if label != verdict.passed:
                disputed = Disagreement(result.scenario, verdict.id, label, verdict.reason)
                self.disagreements.append(disputed)

    @property
    def agreed(self) -> int:
        return self.labels - len(self.disagreements)

    def as_json(self) -> dict[str, Any]:
        return {"agreed": self.agreed, "agreement": self.agreed / self.labels} | asdict(self)
