"""Turns and time against the solution's, and how often the caller had to say things again."""

from vamos.grading.metrics.measures import Measures
from vamos.grading.metrics.timeline import Timeline
from vamos.spoken.pace import speaking_time_s

_SHORT_TURN_S = 1.5
"""An answer, a yes or a goodbye."""
_HANDOVER_S = 2.0
"""The two silences around each turn of the caller's."""


def measure(call: Timeline) -> Measures:
    """Turns, repetitions and time, against those of the scenario's solution."""
    measures, scenario = Measures(), call.scenario
    measures.value("turns", len(call.turns))
    measures.value("repetitions", sum("repeat" in turn.tags for turn in call.turns))
    turns = seconds = None
    if scenario and scenario.solution and call.turns:
        steps = [step for steps in scenario.solution.values() for step in steps]
        requests = [
            request.say[0] if request.say else request.goal for request in scenario.caller.requests
        ]
        short_turns = 1 + sum(bool(step.ask or step.confirm) for step in steps)
        ideal_turns = len(requests) + short_turns
        lines = [*requests, *(step.text for step in steps if step.text)]
        ideal_s = (
            sum(map(speaking_time_s, lines))
            + short_turns * _SHORT_TURN_S
            + ideal_turns * _HANDOVER_S
        )
        turns = len(call.turns) / ideal_turns
        seconds = (call.end - sum(sound.composing_s for sound in call.sounds)) / ideal_s
    measures.value("turns_vs_solution", turns)
    measures.value("seconds_vs_solution", seconds)
    return measures
