"""Plans a load test: one run for each number of simultaneous calls."""

import math
import re
from dataclasses import replace

from vamos.errors import InputError
from vamos.runner.plan import Plan

_HIGHEST_LEVEL = 500


def parse_levels(text: str) -> list[int]:
    """Reads `1,5,10,20`, and gives the levels in rising order."""
    parts = text.replace(",", " ").split()
    levels = {int(part) if re.fullmatch(r"\d{1,6}", part) else 0 for part in parts}
    if not levels or min(levels) < 1 or max(levels) > _HIGHEST_LEVEL:
        expected = f"numbers of calls from 1 to {_HIGHEST_LEVEL}, such as 1,5,10,20"
        raise InputError(f"--ramp: expected {expected}, not '{text}'")
    return sorted(levels)


def plan_level(plan: Plan, level: int) -> Plan:
    """Repeats the whole plan, so that every level has the same mix of calls.

    A level has at least twice its number of calls, so that one which ends is replaced.
    """
    if len(plan.config.agents) > 1:
        names = ", ".join(plan.config.agents)
        raise InputError(f"--ramp loads one agent; choose one of {names} with --agent")
    if plan.config.clock not in (None, "realtime"):
        raise InputError(f"--ramp runs in real time; remove `clock: {plan.config.clock}`")
    calls = list(plan.calls())
    for call in calls:
        if (room := call.lane[1]) and room < level:
            cause = (
                "its calls share a fixed port"
                if call.agent.ports
                else f"its `concurrency` is {room}"
                if call.agent.concurrency
                else "its calls share a back end, and it has no `concurrency`"
            )
            raise InputError(f"--ramp: '{call.agent_name}' cannot take {level} calls: {cause}")
    update = {
        "clock": "realtime",
        "repeats": plan.config.repeats * math.ceil(2 * level / len(calls)),
        "spoiled_retries": 0,  # A second attempt would hide what the load did to the first.
    }
    return replace(plan, config=plan.config.model_copy(update=update))
