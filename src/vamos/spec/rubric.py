"""A rubric: the conditions, and what else is known, for calls that have no scenario."""

import re
from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from vamos.spec.base import Spec, Texts, listed
from vamos.spec.conditions import Condition
from vamos.spec.models import SttSettings
from vamos.spec.verifier import EvidenceSettings
from vamos.spoken import parse_value


def _distinct(conditions: list[Condition]) -> list[Condition]:
    for name, count in Counter(condition.id for condition in conditions).items():
        if count > 1:
            raise ValueError(f"two conditions have the id '{name}'")
    return conditions


def _day(value: Any) -> Any:
    """Any spelling that can be read in only one way, or the day of an ISO timestamp."""
    if value is None or isinstance(value, date):
        return value
    return parse_value("date", re.sub(r"(?<=\d)[T ]\d\d:\d\d.*", "", str(value)))


Day = Annotated[date | None, BeforeValidator(_day)]
Conditions = Annotated[list[Condition], BeforeValidator(listed), AfterValidator(_distinct)]


def merged(first: Iterable[Condition], second: Iterable[Condition]) -> list[Condition]:
    """Both sets; where they share an id, the second's."""
    return list({condition.id: condition for condition in (*first, *second)}.values())


class Rubric(EvidenceSettings):
    success_conditions: Conditions = []
    """For every call."""
    today: Day = None
    """The day of any call that does not give its own."""
    policy: str = ""
    """The rules that the agent works under, besides a transcript's system messages."""
    writes: Texts = []
    """The tools that change something; by default, any might."""
    ears: SttSettings = Field(default_factory=lambda: SttSettings.model_validate({}))
    """The recogniser for recordings."""

    @model_validator(mode="before")
    @classmethod
    def _conditions_alone(cls, data: Any) -> Any:
        return {"success_conditions": data} if isinstance(data, list) else data


class Expectations(Spec):
    """What one call made elsewhere is graded on. Its run folder keeps this as the scenario."""

    today: Day = None
    success_conditions: Conditions = []
    labels: dict[str, bool] = {}
    """The right verdict by condition id, to measure the grader against."""
