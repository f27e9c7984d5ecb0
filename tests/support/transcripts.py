"""Calls written out as transcripts, for testing verdicts."""

from datetime import date
from functools import partial

import yaml

from vamos.evidence.reading import read_locally
from vamos.grading import grade_conditions
from vamos.record.events import (
    AgentSpeech,
    CallEnded,
    CallerSpeech,
    CallStarted,
    RowChange,
    ToolCall,
)
from vamos.record.log import Log
from vamos.spec.conditions import Condition

TODAY = date(2026, 1, 15)
WRITES = [
    "make_payment",
    "set_paperless_billing",
    "change_card_status",
    "request_due_date_extension",
]


def caller(text, act="answer", request=None, **more):
    fields = {"text": text, "meant": text, "act": act, "request": request, **more}
    return lambda t: CallerSpeech(t=t, end=t + 1, **fields)


def asks(request, text="I have a question."):
    return caller(text, "request", request)


YES, NO = caller("Yes.", "yes"), caller("No.", "no")


def cut(text):
    return lambda t: AgentSpeech(t=t, end=t + 1, text=text, meant=f"{text} and so on")


def tool(name, result=None, **arguments):
    result = result or {}
    fields = {"name": name, "arguments": arguments, "result": result, "error": "error" in result}
    return lambda t: ToolCall(t=t, end=t, **fields)


def row(table, key, before, after):
    return lambda t: RowChange(t=t, table=table, key=key, before=before, after=after)


def log_of(*lines, ending="caller_goodbye", policy=""):
    """Bare text is the agent's. Each line takes two seconds."""
    log = Log([CallStarted(t=0, today=TODAY, policy=policy, tools=WRITES, writes=WRITES)])
    for number, line in enumerate(lines, 1):
        t = 2 * number
        log.add(AgentSpeech(t=t, end=t + 1, text=line) if isinstance(line, str) else line(t))
    log.add(CallEnded(t=2 * len(lines) + 2, by=ending))
    return log


def conditions(*checks):
    """From the insides of YAML flow mappings; their ids are c0, c1 and so on."""
    return [
        Condition.model_validate({"id": f"c{number}"} | yaml.safe_load(f"{{{check}}}"))
        for number, check in enumerate(checks)
    ]


def verdict(check, *lines, **settings):
    log, grade = log_of(*lines, **settings), partial(grade_conditions, conditions(check))
    read_locally(log, grade)
    found = grade(log).conditions[0]
    assert "the grader broke" not in found.reason
    return found
