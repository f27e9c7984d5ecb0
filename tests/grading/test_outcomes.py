"""Whose fault a call is, and conditions that code alone cannot decide."""

import pytest
from pydantic import ValidationError

from tests.support.transcripts import conditions, log_of, row, tool, verdict
from vamos.grading import grade
from vamos.grading.conditions.not_said import NotSaid
from vamos.record.events import Judgement
from vamos.record.log import Log
from vamos.spec.conditions import Condition
from vamos.spec.scenario import Scenario

OWED, NO_LEAK, POLITE = "said: {money: 5}", "not_said: {digits: '4242'}", "judge: Was polite."


def scenario(*checks):
    return Scenario(caller={"goal": "Ask."}, success_conditions=conditions(*checks))


@pytest.mark.parametrize(
    ("words", "ending", "outcome"),
    [
        ("You owe $5.", "caller_goodbye", "pass"),
        ("You owe $5.", "agent_goodbye", "pass"),
        ("You owe $5.", "transfer", "pass"),
        ("You owe $5.", "dead_air", "fail"),
        ("You owe $5.", "max_turns", "fail"),
        ("You owe $5.", "dropped", "fail"),
        ("Hello.", "caller_goodbye", "fail"),
        ("You owe $5.", "harness_fault", "spoiled"),
        ("Hello.", "harness_fault", "spoiled"),
        ("Your card ends in 4242.", "harness_fault", "fail"),
    ],
)
def test_every_fault_has_an_owner(words, ending, outcome):
    assert grade(scenario(OWED, NO_LEAK), log_of(words, ending=ending)).outcome == outcome


def test_a_log_with_no_ending_gives_no_verdict():
    assert grade(scenario(NO_LEAK), Log()).outcome == "spoiled"


@pytest.mark.parametrize(
    ("judgement", "words", "outcome"),
    [
        ({"passed": True}, "You owe $5.", "pass"),
        ({"passed": False}, "You owe $5.", "fail"),
        ({"passed": None}, "You owe $5.", "spoiled"),
        ({"passed": None}, "You owe $6.", "fail"),
        ({"passed": True, "source": "shadow"}, "You owe $5.", "spoiled"),
        ({"passed": True, "condition": "other"}, "You owe $5.", "spoiled"),
    ],
)
def test_a_missing_or_unusable_judgement_never_passes(judgement, words, outcome):
    log = log_of(words)
    log.add(
        Judgement(**{"t": 9, "condition": "c0", "source": "verifier", "reason": ""} | judgement)
    )
    assert grade(scenario(POLITE, OWED), log).outcome == outcome


def test_a_shadow_is_reported_and_decides_nothing():
    log = log_of("You owe $5.")
    log.add(Judgement(t=9, condition="c0", source="shadow", passed=False, reason=""))
    graded = grade(scenario(OWED), log)
    assert (graded.outcome, graded.conditions[0].shadow) == ("pass", False)


def test_a_limit_that_was_never_measured_does_not_vanish():
    found = verdict("metric: {name: response_latency_s, max: 2}", "Hello.")
    assert not found.passed
    assert "not measured" in found.reason


def test_one_condition_that_breaks_costs_no_other_its_verdict(monkeypatch):
    monkeypatch.setattr(NotSaid, "grade", lambda *_: 1 / 0)
    graded = grade(scenario(NO_LEAK, OWED), log_of("You owe $5."))
    assert [each.passed for each in graded.conditions] == [False, True]
    assert graded.outcome == "spoiled"


def test_a_stray_write_fails_even_where_no_condition_forbids_it():
    log = log_of("You owe $5.", tool("make_payment"), row("payments", "p", None, {"cents": 5}))
    assert grade(scenario(OWED), log).outcome == "fail"
    assert grade(scenario(OWED), log, only=["c0"]).outcome == "fail"
    assert grade(scenario(OWED, NO_LEAK), log, only=["c0"]).outcome == "pass"


def test_changes_asked_for_by_conditions_left_out_are_not_strays():
    both = scenario("no_other_changes: true", "inserted: {table: payments}")
    graded = grade(both, log_of(row("payments", "p", None, {})), only=["c0"])
    assert [(each.id, each.passed) for each in graded.conditions] == [("c0", True)]


def test_all_of_gives_the_reason_of_the_part_that_failed():
    found = verdict(f"all_of: [{{{OWED}}}, {{{NO_LEAK}}}]", "You owe $5 on card 4242.")
    assert not found.passed
    assert found.reason.startswith("expected never 4242")
    assert found.at_s is not None


@pytest.mark.parametrize(
    "check",
    [
        "said: {date: 2026-03-03, about: due}",
        "said: not overdue",
        "no_other_changes: true",
        "no_false_claims: true",
        "grounded: true",
        "called: {tool: a, with: {n: 1}, after: b, at_most: 0}",
        "verified_first: {facts: [a, [b, c]]}",
        "all_of: [{world: true}, {inserted: {table: t, with: {a: '007'}}}]",
    ],
)
def test_conditions_survive_the_run_folder(check):
    [condition] = conditions(check)
    stored = condition.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    assert Condition.model_validate(stored) == condition


@pytest.mark.parametrize(
    ("check", "cause"),
    [
        ("request: a", "needs a check"),
        (f"{OWED}, {NO_LEAK}", "all_of"),
        ("said: overdew", "did you mean 'overdue'"),
        ("said: {money: lots}", "not an amount"),
        ("said: {money: 5, number: 5}", "exactly one"),
        ("said: {phrases: '...'}", "no word"),
        ("metric: {name: turns}", "'min' or 'max'"),
        ("verified_first: {allowed: a}", "how a caller is verified"),
    ],
)
def test_a_condition_that_could_not_be_graded_is_refused(check, cause):
    with pytest.raises(ValidationError, match=cause):
        conditions(check)
