"""Plausible tool arguments that the solution does not use, drawn from the scenario's own world."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import islice, product, takewhile
from typing import Any

from vamos.check.mutants.source import Source, call, near_miss
from vamos.record.events import RowChange, ToolCall
from vamos.spec.solution import Step
from vamos.spoken import parse_value
from vamos.world.protocol import Change

_MOST_TRIES = 36
"""For each tool, in search of a write that the world accepts."""


def wrong_values(source: Source, step: Step) -> Iterator[tuple[str, Any]]:
    """One wrong value for each argument that is not free text."""
    for name, value in step.arguments.items():
        others = (each for each in _like(source, step.call or "", name, value) if each != value)
        for other in islice(others, 1):
            yield name, other


def stray_write(source: Source, before: str | None = None) -> Step | None:
    """A write that succeeds once the solution is done, or has got as far as the tool `before`."""
    used = {site.step.call for site in source.sites()}
    writes = [tool for tool in source.tools.values() if tool.writes and not tool.transfers]
    faulty = {fault.tool for fault in source.scenario.tool_faults}
    writes = [tool for tool in writes if tool.name not in faulty]
    asked = _cells(source.log.of(RowChange))
    to_come = [(made.name, made.arguments) for made in source.log.of(ToolCall)] if before else []
    with closing(source.new_world()) as world:
        for made in takewhile(lambda made: made.name != before, source.log.of(ToolCall)):
            if not made.error:
                world.call(made.name, made.arguments)
        world.changes()
        for tool in sorted(writes, key=lambda tool: tool.name in used):
            names = tool.parameters.get("required", [])
            choices = [_candidates(source, tool.name, name) for name in names]
            for values in islice(product(*choices), _MOST_TRIES):
                arguments = dict(zip(names, values, strict=True))
                if (tool.name, arguments) in to_come:
                    continue
                world.call(tool.name, arguments)
                if _cells(world.changes()) - asked:  # not one that only undoes the solution's
                    return call(tool.name, arguments)
    return None


def can_repeat(source: Source, tool: str) -> bool:
    """Whether a use of the tool changes anything more when it is made a second time."""
    with closing(source.new_world()) as world:
        for made in source.log.of(ToolCall):
            if not made.error:
                world.call(made.name, made.arguments)
            if not made.error and made.name == tool:
                world.changes()
                world.call(made.name, made.arguments)
                if world.changes():
                    return True
    return False


def _cells(changes: Iterable[Change | RowChange]) -> set[tuple[str, str, str]]:
    return {
        (change.table, change.key, column)
        for change in changes
        for column in (change.before or {}) | (change.after or {})
        if (change.before or {}).get(column) != (change.after or {}).get(column)
    }


def _schema(source: Source, tool: str, name: str) -> dict[str, Any]:
    schema: dict[str, Any] = source.tools[tool].parameters.get("properties", {}).get(name, {})
    return schema


def _like(source: Source, tool: str, name: str, value: Any) -> Iterator[Any]:
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int | float):
        if name.endswith(("id", "number")):
            yield from _beside(source, value)
        yield value - 1 if value > 2 else value + 1
    elif isinstance(value, str):
        yield from _schema(source, tool, name).get("enum", [])
        with suppress(ValueError):
            if re.fullmatch(r"\d{4}-\d\d-\d\d", value):
                yield str(near_miss("date", parse_value("date", value), -1))
            elif re.fullmatch(r"\d\d:\d\d", value):
                yield str(near_miss("time", parse_value("time", value)))[:5]
        yield from _beside(source, value)
        if re.fullmatch(r"\d+(\.\d+)?", value):
            yield near_miss("digits", value)


def _beside(source: Source, value: Any) -> Iterator[Any]:
    """The other values of each column that holds this one, such as other rows' keys."""
    for rows in source.scenario.world.values():
        for column in {name: None for row in rows for name in row if row[name] == value}:
            yield from (row[column] for row in rows if row.get(column, value) != value)


def _candidates(source: Source, tool: str, name: str) -> list[Any]:
    schema = _schema(source, tool, name)
    if "enum" in schema:
        return list(schema["enum"])
    if schema.get("type") == "boolean":
        return [True, False]
    steps = [step for site in source.sites() for step in (site.step, *site.step.instead_of)]
    found = [step.arguments[name] for step in steps if name in step.arguments]
    found += [other for value in found[:1] for other in _beside(source, value)][:2]
    for table, rows in source.scenario.world.items():
        column = "id" if name.endswith("_id") and table.startswith(name[:-3]) else name
        cells = [row[column] for row in rows if column in row]
        found += cells[:2] + cells[-2:]
    numeric = schema.get("type") in ("integer", "number")
    found += [2, 5] if numeric else [str(source.scenario.today), "12:00"]
    return [each for index, each in enumerate(found) if each not in found[:index]][:6]
