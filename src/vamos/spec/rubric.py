"""A rubric: the conditions, and what else is known, for calls that have no scenario."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from vamos.spec.base import Day, Spec, Texts, listed
from vamos.spec.conditions import Condition
from vamos.spec.models import SttSettings
from vamos.spec.verifier import EvidenceSettings


def _distinct(conditions: list[Condition]) -> list[Condition]:
    for name, count in Counter(condition.id for condition in conditions).items():
        if count > 1:
            raise ValueError(f"two conditions have the id '{name}'")
    return conditions


Conditions = Annotated[list[Condition], BeforeValidator(listed), AfterValidator(_distinct)]


def merged(first: Iterable[Condition], second: Iterable[Condition]) -> list[Condition]:
    """Merges two lists of conditions. If they share an id, the second list's wins."""
    return list({condition.id: condition for condition in (*first, *second)}.values())


class Rubric(EvidenceSettings):
    success_conditions: Conditions = []
    """For every call."""
    today: Day | None = None
    """The day of any call that does not give its own."""
    policy: str = ""
    """The rules that the agent works under, besides a transcript's system messages."""
    writes: Texts = []
    """The tools that change something; by default, any might."""
    ears: SttSettings = Field(default_factory=lambda: SttSettings.model_validate({}))
    """The STT model for recordings."""

    @model_validator(mode="before")
    @classmethod
    def _conditions_alone(cls, data: Any) -> Any:
        return {"success_conditions": data} if isinstance(data, list) else data


class Expectations(Spec):
    """What one imported call is graded on. Its run folder keeps this as the scenario."""

    today: Day | None = None
    success_conditions: Conditions = []
    labels: dict[str, bool] = {}
    """The right verdict by condition id, to measure the grader against."""
