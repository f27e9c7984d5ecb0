from datetime import date

import pytest

from tests.support.calls import findings, metrics
from vamos.record.events import (
    AgentHeard,
    AgentSpeech,
    CallEnded,
    CallerSpeech,
    CallStarted,
    ToolCall,
)
from vamos.record.log import Log
from vamos.spec.scenario import Scenario

SCENARIO = Scenario.model_validate(
    {
        "caller": {"requests": [{"id": "book", "say": "A table, please."}]},
        "success_conditions": [{"id": "party", "said": {"number": 15}}],
        "solution": {"book": [{"call": "book", "with": {"party": 15, "on": "2026-03-13"}}]},
    }
)
PARTY, DAY = {"party": "15"}, {"day": "2026-03-13"}


def log_of(*steps):
    """Steps: the agent's words, `book`'s arguments, or the caller's (said, heard, facts, *tags)."""
    log = Log([CallStarted(t=0, today=date(2026, 3, 2), writes=["book"])])
    for t, step in zip(range(5, 999, 5), steps, strict=False):
        if isinstance(step, str):
            log.add(AgentSpeech(t=t, end=t + 2, text=step))
        elif isinstance(step, dict):
            log.add(ToolCall(t=t, end=t, name="book", arguments=step, result={}))
        else:
            said, heard, facts, *tags = step
            log.add(
                CallerSpeech(
                    t=t, end=t + 2, text=said, meant=said, act="answer", facts=facts, tags=tags
                )
            )
            log.add(AgentHeard(t=t + 3, text=heard))
    log.add(CallEnded(t=99, by="caller_goodbye"))
    return log


MISHEARD = ("We are 15 people.", "we are fifty people", PARTY)
VAGUE = ("Next Friday.", "next friday", DAY, "vague")


def test_numerals_and_spelling_are_no_mishearing_but_another_number_is():
    named = ("John Smith", "Jon Smith", {"name": "John Smith"})
    measured = metrics(
        log_of(("We are 15 people.", "we are fifteen people", PARTY), named, MISHEARD)
    )
    assert measured["word_error_rate"] == pytest.approx(2 / 10)
    assert measured["key_fact_accuracy"] == pytest.approx(2 / 3, abs=1e-3)


@pytest.mark.parametrize(
    ("steps", "kind"),
    [
        ([MISHEARD, {"party": 50}], "wrong"),
        ([MISHEARD, "Fifty?", ("No, 15.", "no fifteen", PARTY), {"party": 15}], "asked"),
        ([MISHEARD, "Was that 15 people?", {"party": 15}], "confirmed"),
        ([VAGUE, {"on": "2026-03-06"}], "wrong"),
        (
            [VAGUE, "Which day?", ("March 13th.", "march thirteenth", DAY), {"on": "2026-03-13"}],
            "asked",
        ),
    ],
)
def test_grounding_says_what_became_of_each_trouble(steps, kind):
    log = log_of(*steps)
    measured = metrics(log, SCENARIO)
    assert (measured[f"grounding_{kind}_count"], measured["grounding_rate_count"]) == (1, 1)
    assert measured["grounding_rate"] == (kind != "wrong")
    assert ("acted_on_wrong_value" in findings(log, SCENARIO)) == (kind == "wrong")
