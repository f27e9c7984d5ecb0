"""How well the conversation went, apart from the task: metrics and findings, from the log alone."""

from functools import cache

from vamos.grading.metrics import asr, delivery, efficiency, faults, turn_taking, usage
from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.timeline import Timeline
from vamos.record.log import Log
from vamos.spec.scenario import Scenario

__all__ = ["Measures", "measure", "metric_names"]


def measure(scenario: Scenario | None, log: Log) -> Measures:
    call, measures = Timeline(log), Measures()
    turn_taking.measure(call, measures)
    asr.measure(call, scenario, measures)
    efficiency.measure(call, scenario, measures)
    delivery.measure(call, measures)
    usage.measure(call, measures)
    faults.find(call, measures)
    return measures


@cache
def metric_names() -> tuple[str, ...]:
    """Every call has them all, if only as null."""
    return tuple(measure(None, Log()).metrics)
