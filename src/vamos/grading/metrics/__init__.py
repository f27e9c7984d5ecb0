"""How well the conversation went, whatever its outcome: metrics and findings, from the log alone.

A metric is a function of the call's `Timeline`, listed in `plugins.METRICS`. A plug-in's returns
one number, which is stored under its name. A built-in one returns a family of `Measures`.
"""

import math
from collections.abc import Callable
from functools import cache

from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.timeline import Timeline
from vamos.plugins import METRICS, BrokenPlugin
from vamos.record.log import Log
from vamos.record.result import Finding
from vamos.spec.scenario import Scenario

__all__ = ["Measures", "measure", "metric_names"]


def measure(scenario: Scenario | None, log: Log) -> Measures:
    call = Timeline(log, scenario)
    measures = _builtin(call)
    for name in METRICS.installed:
        try:
            measures.value(name, _of_plugin(name, call), digits=6)
        except BrokenPlugin as error:  # it must not cost the call its other metrics
            measures.metrics.setdefault(name, None)
            measures.broken[name] = str(error)
            measures.findings.append(Finding(name="not_measured", detail=str(error)))
    return measures


def metric_names() -> list[str]:
    """Every call has them all, if only as null. Raises the error of a plug-in that cannot load."""
    for name in METRICS.installed:
        _load(name)
    return [*_builtin_names(), *METRICS.installed]


def _builtin(call: Timeline) -> Measures:
    measures = Measures()
    for name in METRICS.builtin:
        measures.add(METRICS.load(name)(call))
    return measures


@cache
def _builtin_names() -> tuple[str, ...]:
    return tuple(_builtin(Timeline(Log())).metrics)


def _load(name: str) -> Callable[[Timeline], float | None]:
    function: Callable[[Timeline], float | None] = METRICS.load(name)
    if not callable(function):
        raise METRICS.broken(name, "it is not a function")
    if name in (*_builtin_names(), "duration_s"):
        raise METRICS.broken(name, "a built-in metric has that name")
    return function


def _of_plugin(name: str, call: Timeline) -> float | None:
    function = _load(name)
    try:
        value = function(call)
        return float(value) if value is not None and math.isfinite(value) else None
    except Exception as error:
        raise METRICS.broken(name, repr(error)) from error
