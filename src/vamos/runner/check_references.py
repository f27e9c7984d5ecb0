"""Finds misspelt tools, tables, columns and metrics, which would make a check meaningless."""

from collections.abc import Iterable, Iterator, Mapping

from vamos.errors import did_you_mean
from vamos.grading.metrics import metric_names
from vamos.spec.conditions import Check, Condition
from vamos.spec.scenario import Scenario
from vamos.world.protocol import World
from vamos.world.sql_world import SqlWorld

Place = tuple[str | int, ...]
"""The keys that lead to a line of the scenario's file."""
Names = Mapping[str, Iterable[str]]
"""Tools with their arguments, or tables with their columns."""

_NO_ROWS = "this is about database rows, and the domain has none; use `called` or `not_called`"


def misnamed(scenario: Scenario, world: World) -> Iterator[tuple[Place, str]]:
    """Each name in the conditions or the solution that the world does not have, and where."""
    for index, condition in enumerate(scenario.success_conditions):
        yield from ((("success_conditions", index), cause) for cause in unknown_metrics(condition))
    if not (world.tools or scenario.mocks):  # the agent has its own tools, which we do not know
        return
    tools = {tool.name: tool.parameters.get("properties", {}) for tool in world.tools}
    tables = world.context.db.tables if isinstance(world, SqlWorld) else {}
    columns = {name: table.columns for name, table in tables.items()}
    only_mocks = isinstance(world, SqlWorld) and world.domain.declared and not tables
    for name, mocks in scenario.mocks.items():
        for index, mock in enumerate(mocks):
            for cause in _unknown("tool", name, mock.arguments, tools):
                yield ("mocks", name, index), cause
    for index, condition in enumerate(scenario.success_conditions):
        for check in condition.leaves():
            causes = [*_in_tools(check, tools), *(_in_rows(check, columns) if columns else ())]
            causes += [_NO_ROWS] if only_mocks and "rows" in check.needs else []
            yield from ((("success_conditions", index), cause) for cause in causes)
    for heading, steps in scenario.solution.items():
        for index, step in enumerate(steps):
            for each in (step, *step.instead_of):
                for cause in (
                    _unknown("tool", each.call, each.arguments, tools) if each.call else ()
                ):
                    yield ("solution", heading, index), cause


def unknown_metrics(condition: Condition) -> Iterator[str]:
    for name in (name for check in condition.leaves() for name in check.named_metrics()):
        yield from _unknown("metric", name, (), dict.fromkeys(metric_names(), ()))


def _in_tools(check: Check, tools: Names) -> Iterator[str]:
    for use in check.named_tools():
        for name in use.tool:
            yield from _unknown("tool", name, use.arguments if len(use.tool) == 1 else (), tools)


def _in_rows(check: Check, tables: Names) -> Iterator[str]:
    for table, columns in check.named_columns():
        yield from _unknown("table", table, columns, tables)


def _unknown(kind: str, name: str, parts: Iterable[str], known: Names) -> Iterator[str]:
    if name not in known:
        yield f"unknown {kind} '{name}'{did_you_mean(name, known)}"
        return
    for part in parts:
        if part not in known[name]:
            yield f"the {kind} '{name}' has no '{part}'{did_you_mean(part, known[name])}"
