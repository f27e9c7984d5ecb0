"""The bridge. All but the first tests need a checkout of tau2-bench, and skip without one."""

import json
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.support.chat_server import ChatServer, tool_call
from tests.support.runs import vamos
from vamos.check.proof import prove
from vamos.errors import InputError
from vamos.record.events import RowChange, ToolCall
from vamos.runner.place import add_evidence, grade_call, run_call_once
from vamos.runner.resolve import Overrides, load_plan, resolve
from vamos.runner.tau2 import unplayable
from vamos.spec.reader import Document
from vamos.spec.solution import Step

INSTALLED = find_spec("tau2") is not None
needs_checkout = pytest.mark.skipif(not INSTALLED, reason="needs a checkout of tau2-bench")
AIRPLANE = "telecom-service_issue-airplane_mode_on-PERSONA-None"
LLM = {"base_url": "http://127.0.0.1:9/v1", "model": "never-asked"}


def plan_of(suite, *names, **config):
    config = {"scenarios": suite, "channels": "text", "agents": {"o": {"type": "oracle"}}} | config
    return resolve(Document(Path("t.yaml"), config), Overrides(scenarios=names))


def played(call, change=lambda steps: steps):
    solution = {name: change(steps) for name, steps in call.scenario.solution.items()}
    call = replace(call, scenario=call.scenario.model_copy(update={"solution": solution}))
    log = run_call_once(call)
    return grade_call(call, log), log


@pytest.mark.skipif(INSTALLED, reason="tau2-bench is installed")
def test_without_the_checkout_it_points_to_the_repository():
    done = vamos("run", "tau2/retail")
    assert done.code == 2
    assert "https://github.com/sierra-research/tau2-bench" in done.err
    assert "unrelated" in done.err


def test_a_misspelt_suite_gets_a_hint():
    with pytest.raises(InputError, match="did you mean 'tau2/retail'"):
        load_plan("tau2/retial")


def test_a_dual_control_call_can_last_twenty_minutes():
    [call] = plan_of("troubleshooting", max_duration_s=1200, max_turns=400).calls()
    look = Step(ask="Please look at the status bar. What does it show?")
    result, _ = played(call, lambda steps: [*steps[:2], *[look] * 138, *steps[2:]])
    assert result.outcome == "pass"
    assert 1150 < result.duration_s < 1200


@needs_checkout
def test_tasks_load_unchanged_with_its_limits():
    plan = plan_of("tau2/retail", verifier=LLM)
    assert len(plan.scenarios) == 114
    assert sum(any(c.grade_call for c in s.success_conditions) for s in plan.scenarios) == 40
    assert "Yusuf Rossi" in plan.scenarios[0].caller.goal
    limits = next(plan.calls()).limits
    assert (limits.max_duration_s, limits.max_turns) == (1200, 400)
    assert (
        next(plan_of("tau2/retail_test", max_duration_s=600).calls()).limits.max_duration_s == 600
    )


@needs_checkout
def test_its_evaluator_decides_and_the_reason_names_the_row():
    [call] = plan_of("tau2/retail", "retail-0").calls()
    result, log = played(call)
    assert result.outcome == "pass"
    assert [(change.table, change.key) for change in log.of(RowChange)] == [("orders", "#W2378156")]
    result, _ = played(call, lambda steps: [s for s in steps if "exchange" not in (s.call or "")])
    assert result.outcome == "fail"
    assert 'orders #W2378156 has status "delivered"' in result.conditions[0].reason


@needs_checkout
def test_the_right_state_scores_zero_without_a_clean_ending():
    [call] = plan_of("tau2/retail", "retail-0", max_turns=1).calls()
    result, _ = played(call)
    assert all(verdict.passed for verdict in result.conditions)
    assert (result.outcome, result.ended_by) == ("fail", "max_turns")


@needs_checkout
def test_its_evaluator_looks_for_what_must_be_said():
    from vamos.domains.tau2 import checkout, scoring

    criteria = {"communicate_info": ["1628", "Boston"], "reward_basis": ["COMMUNICATE"]}
    task = {"id": "1", "user_scenario": {"instructions": "-"}, "evaluation_criteria": criteria}
    checks = scoring.speech_checks(checkout.task(json.dumps(task)), "That is $1,628.")
    assert {c.id: c.passed for c in checks} == {"communicate_1": True, "communicate_2": False}


@needs_checkout
def test_real_agents_need_the_llm_caller():
    mine = {"mine": {"type": "cascade", "llm": LLM}}
    plan = plan_of("tau2/telecom_small", AIRPLANE, agents=mine)
    assert "scripted caller cannot play" in unplayable(plan.config, plan.scenarios)


@needs_checkout
def test_an_llm_caller_works_its_handset_for_an_llm_agent():
    def says(text, act):
        return json.dumps({"say": text, "act": act})

    with ChatServer() as caller, ChatServer(lambda _: "Goodbye.") as agent:
        caller.script(
            says("My phone has no service.", "request"),
            tool_call("toggle_airplane_mode"),
            says("It works now. Thanks, goodbye.", "goodbye"),
        )
        agent.script(tool_call("toggle_airplane_mode"), "Please turn off airplane mode.")
        [call] = plan_of(
            "tau2/telecom_small",
            AIRPLANE,
            agents={"mine": {"type": "cascade", "llm": agent.config()}},
            caller={"type": "llm", "llm": caller.config()},
        ).calls()
        log = run_call_once(call)
    assert grade_call(call, log).outcome == "pass"
    assert [(use.by, use.error) for use in log.of(ToolCall)] == [("agent", True), ("caller", False)]
    assert (len(agent.requests[0]["tools"]), len(caller.requests[0]["tools"])) == (13, 30)
    assert "Reason for call" in caller.requests[0]["messages"][0]["content"]
    assert "Reason for call" not in json.dumps(agent.requests)


@needs_checkout
def test_language_assertions_go_to_our_verifier(tmp_path):
    with ChatServer(lambda _: "I cannot tell.") as verifier:
        [call] = plan_of("tau2/retail", "retail-2", verifier=verifier.config()).calls()
        log = run_call_once(call)
        add_evidence(call, log, tmp_path / "none.flac")
    assert "10 t-shirt options" in json.dumps(verifier.requests)
    assert grade_call(call, log).outcome == "spoiled"


@needs_checkout
def test_check_lists_solutions_that_raise_and_tasks_that_nothing_passes():
    plan = plan_of("tau2/retail", "retail-0", "retail-57", "retail-105")
    sound, idle, raising = prove(plan, workers=1)
    assert sound.problems == []
    assert "do-nothing (the whole call): passes every condition" in idle.problems[0]
    assert "exchange_delivered_order_items failed" in raising.problems[0]
