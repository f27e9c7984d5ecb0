"""A scenario: a world's starting rows, a caller, the success conditions and a solution."""

from datetime import date
from typing import Any, Self

from pydantic import PositiveFloat, PositiveInt, model_validator

from vamos.errors import did_you_mean
from vamos.spec.backend import BackendUse
from vamos.spec.base import Cell, Day, Spec, Texts, listed
from vamos.spec.caller import Brief
from vamos.spec.conditions import Condition
from vamos.spec.mocks import Mocks
from vamos.spec.outbound import MESSAGE, AnsweredBy, is_voicemail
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
    today: Day = date(2026, 1, 15)
    tags: Texts = []
    weight: PositiveFloat = 1
    persona: str = "everyday"
    max_turns: PositiveInt | None = None
    world: Rows = {}
    backend: BackendUse | None = None
    """In place of a domain, for an agent that keeps its own back end."""
    mocks: Mocks = {}
    """What the domain's tools answer, by tool."""
    tool_faults: list[ToolFault] = []
    answered_by: AnsweredBy | None = None
    """Makes the call outbound: the agent places it, and a `person` or a `voicemail` answers."""
    caller: Brief
    success_conditions: list[Condition]
    solution: dict[str, list[Step]] = {}
    """What a perfect agent does, in order, under each request's id or another heading."""

    @model_validator(mode="before")
    @classmethod
    def _backend_checks_are_conditions(cls, data: Any) -> Any:
        backend = data.get("backend") if isinstance(data, dict) else None
        if not (isinstance(backend, dict) and isinstance(checks := backend.get("checks"), dict)):
            return data
        conditions = listed(data.get("success_conditions", []))
        ids = [condition.get("id") for condition in conditions if isinstance(condition, dict)]
        added = [{"id": name, "world": True} for name in checks if name not in ids]
        return data | {"success_conditions": [*conditions, *added]}

    @model_validator(mode="before")
    @classmethod
    def _voicemail_needs_no_caller(cls, data: Any) -> Any:
        if not (isinstance(data, dict) and is_voicemail(data.get("answered_by"))):
            return data
        return data | {"caller": {"requests": [{"id": MESSAGE, "say": "Leave a message."}]}}

    @model_validator(mode="after")
    def _ids_agree(self) -> Self:
        if self.backend and self.domain:
            raise ValueError("a scenario has a `domain` or a `backend`, not both")
        if self.mocks and not self.domain:
            raise ValueError("`mocks` need a `domain` whose `tools_file` declares the tools")
        if not self.success_conditions:
            raise ValueError("a scenario needs at least one success condition")
        requests = [request.id for request in self.caller.requests]
        seen: set[str] = set()
        for condition in self.success_conditions:
            if condition.id in seen:
                raise ValueError(f"two conditions have the id '{condition.id}'")
            seen.add(condition.id)
            if condition.kind == "after_beep" and not is_voicemail(dict(self.answered_by or {})):
                raise ValueError(f"condition '{condition.id}' needs `answered_by: voicemail`")
            if condition.request and condition.request not in requests:
                raise ValueError(
                    f"condition '{condition.id}' names the unknown request '{condition.request}'"
                    + did_you_mean(condition.request, requests)
                )
        return self
