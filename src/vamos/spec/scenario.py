"""A scenario: a world's starting rows, a caller, the success conditions and a solution."""

from datetime import date
from typing import Self

from pydantic import PositiveFloat, PositiveInt, model_validator

from vamos.errors import did_you_mean
from vamos.spec.base import Cell, Spec, Texts
from vamos.spec.caller import Brief
from vamos.spec.conditions import Condition
from vamos.spec.solution import Step
from vamos.spec.tool_faults import ToolFault

Rows = dict[str, list[dict[str, Cell]]]
"""Rows by table."""


class Scenario(Spec):
    name: str = ""
    """Defaults to the file's name."""
    description: str = ""
    domain: str | None = None
    """A built-in domain, or a domain's folder."""
    today: date = date(2026, 1, 15)
    tags: Texts = []
    weight: PositiveFloat = 1
    persona: str = "everyday"
    max_turns: PositiveInt | None = None
    world: Rows = {}
    tool_faults: list[ToolFault] = []
    caller: Brief
    success_conditions: list[Condition]
    solution: dict[str, list[Step]] = {}
    """What a perfect agent does, in order, under each request's id or another heading."""

    @model_validator(mode="after")
    def _ids_agree(self) -> Self:
        if not self.success_conditions:
            raise ValueError("a scenario needs at least one success condition")
        requests = [request.id for request in self.caller.requests]
        seen: set[str] = set()
        for condition in self.success_conditions:
            if condition.id in seen:
                raise ValueError(f"two conditions have the id '{condition.id}'")
            seen.add(condition.id)
            if condition.request and condition.request not in requests:
                raise ValueError(
                    f"condition '{condition.id}' names the unknown request '{condition.request}'"
                    + did_you_mean(condition.request, requests)
                )
        return self
