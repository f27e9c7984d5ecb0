"""A solution changed in one way, and what the changes are derived from."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from functools import cached_property

from vamos.grading.support import Support
from vamos.grading.trace import Trace
from vamos.record.log import Log
from vamos.record.result import Category
from vamos.spec.conditions import Check, checks_of
from vamos.spec.scenario import Scenario
from vamos.spec.solution import Step
from vamos.spec.statements import Statement
from vamos.spoken import Figure, Kind, Value, find_figures, parse_value
from vamos.world.protocol import ToolInfo, World

Solution = dict[str, list[Step]]


@dataclass(frozen=True)
class Variant:
    name: str
    detail: str
    """Where and how it departs from the solution."""
    solution: Solution
    caught_by: frozenset[Category] = frozenset()
    """The categories of condition that should fail it; empty if any will do."""
    only_if_rows_differ: bool = False
    """It is no fault where the world ends just as the solution leaves it."""
    only_if_written: bool = False
    """It is no fault where the caller leaves before the write."""

    def headings(self, solution: Solution) -> list[str]:
        """Those under which it departs from `solution`."""
        return [name for name, steps in self.solution.items() if steps != solution.get(name)]


@dataclass(frozen=True)
class Site:
    heading: str
    index: int
    step: Step


@dataclass(frozen=True)
class Source:
    """A scenario, with its tools and the log of its solution being played."""

    scenario: Scenario
    tools: dict[str, ToolInfo]
    log: Log
    new_world: Callable[[], World] = field(repr=False)

    @property
    def solution(self) -> Solution:
        return self.scenario.solution

    @cached_property
    def checks(self) -> list[Check]:
        return checks_of(self.scenario.success_conditions)

    def required(self, request: str | None = None) -> list[Check]:
        """The checks that must each hold, for one request or for all. Not so an alternative."""
        own = (c for c in self.scenario.success_conditions if request in (None, c.request))
        return [check for condition in own for check in condition.required()]

    def must_say(self, request: str | None = None) -> list[Statement]:
        return [s for c in self.required(request) if c.requires_speech for s in c.statements()]

    @cached_property
    def requests(self) -> list[str]:
        return [request.id for request in self.scenario.caller.requests]

    def sites(self) -> Iterator[Site]:
        for heading, steps in self.solution.items():
            yield from (Site(heading, index, step) for index, step in enumerate(steps))

    def writes(self, step: Step) -> bool:
        tool = self.tools.get(step.call or "")
        return tool is not None and tool.writes and not tool.transfers

    def transfers(self, step: Step) -> bool:
        return step.call in self.tools and self.tools[step.call].transfers

    def replacing(self, site: Site, *steps: Step) -> Solution:
        own = self.solution[site.heading]
        return self.solution | {site.heading: [*own[: site.index], *steps, *own[site.index + 1 :]]}

    def ending_with(self, *steps: Step) -> Solution:
        """The solution with more steps at its end, or before a transfer that ends the call."""
        if site := next((site for site in self.sites() if self.transfers(site.step)), None):
            return self.replacing(site, *steps, site.step)
        heading = next(reversed(self.solution), self.requests[-1])
        return self.solution | {heading: [*self.solution.get(heading, []), *steps]}

    def material_figures(self, text: str) -> list[Figure]:
        """Those that a condition asks for, or that only a tool could have told the agent."""
        return [
            figure
            for figure in find_figures(text, self.scenario.today)
            if any(figure.matches(*reading) for reading in self._asked_for)
            or self.is_on_record(figure)
        ]

    def is_on_record(self, figure: Figure) -> bool:
        """Whether it comes from a tool, rather than from the policy or the caller."""
        if figure.kind == "number" or self._support.public.has(figure):
            return False
        return self._support.records.has(figure)

    @cached_property
    def _asked_for(self) -> list[tuple[Kind, Value]]:
        return [(s.figure[0], parse_value(*s.figure)) for s in self.must_say() if s.figure]

    @cached_property
    def _support(self) -> Support:
        return Trace(self.log).support


def say(text: str) -> Step:
    return Step(say=text)


def call(tool: str, arguments: dict[str, object] | None = None) -> Step:
    return Step.model_validate({"call": tool, "with": arguments or {}})


def reworded(step: Step, reword: Callable[[str], str]) -> Step:
    field_name = next((name for name in ("say", "ask", "confirm") if getattr(step, name)), None)
    return step.model_copy(update={field_name: reword(step.text)}) if field_name else step


def with_figures(text: str, figures: Sequence[Figure], write: Callable[[Figure], str]) -> str:
    for figure in reversed(figures):
        text = text[: figure.start] + write(figure) + text[figure.end :]
    return text


def near_miss(kind: Kind, value: Value, by: int = 1) -> Value:
    if isinstance(value, date):
        return value + timedelta(days=by)
    if isinstance(value, time):
        return (datetime.combine(date(2000, 1, 1), value) + timedelta(minutes=30 * by)).time()
    if kind == "email":
        return str(value).replace("@", f"{'x' * by}@")
    if isinstance(value, str):
        return value[:-1] + str((int(value[-1]) + by) % 10)
    return value + by * (110 if kind == "money" else 1)
