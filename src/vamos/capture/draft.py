"""Drafts a scenario from a call, replaces the PII in it, and checks that it still works."""

import json
import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from vamos.capture.brief import Data, brief_of, exchanges, reword
from vamos.capture.pii import Pii
from vamos.capture.pseudonymize import Pseudonymizer
from vamos.capture.review import to_review
from vamos.errors import InputError, VamosError
from vamos.grading import grade
from vamos.grading.rows import RowCheck
from vamos.record.events import CallStarted, Event, ModelCall, ToolCall
from vamos.record.folder import CallFolder, digest
from vamos.record.log import Log
from vamos.record.result import Result, failures
from vamos.report.words import counted, some
from vamos.runner.place import run_call_once
from vamos.runner.plan import Call, has_own_domain
from vamos.runner.stored import stored_call, stored_plan
from vamos.runner.trust import Approve, reach_of_domain
from vamos.seeds import Seeds
from vamos.spec.agents import OracleSettings
from vamos.spec.channel import Channel
from vamos.spec.conditions import checks_of
from vamos.spec.config import Config
from vamos.spec.reader import load
from vamos.spec.rubric import Expectations
from vamos.spec.scenario import Scenario


@dataclass(frozen=True)
class Draft:
    scenario: Data
    done: list[str]
    """What was replaced and tried."""
    review: list[str]
    """What a person must still review."""


def draft_from(
    folder: CallFolder, beside: Path = Path(), approve: Approve = lambda run, reach: True
) -> Draft:
    """`beside` is the folder for the new file. The path of a user's domain is relative to it."""
    result, log, run = folder.result(), folder.log(), folder.run
    personal = Pii()
    if call := stored_call(stored_plan(run), folder) if run.manifest.channels else None:
        data = _of_a_placed_call(call, log, personal)
    else:
        data = _of_a_real_call(
            load(run.scenario_file(result.scenario), Expectations), log, personal
        )
    for event in log:
        if isinstance(event, ToolCall) and (event.reported or not call):
            personal.read_data([event.arguments, event.result], event.name)
    started = log.last(CallStarted)
    pseudonymizer = Pseudonymizer(
        personal,
        Seeds(digest(log.to_jsonl())),  # which cannot be guessed without the call
        taken=json.dumps([data, [turn.meant for _, turn in exchanges(log)]], ensure_ascii=False),
        public=started.policy if started and call else "",
    )
    data = pseudonymizer.data(data)
    try:
        scenario = Scenario.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{folder.path} makes no scenario: {error.errors()[0]['msg']}") from None
    if has_own_domain(scenario):
        data[("domain")] = os.path.join(".", os.path.relpath(data["domain"], beside.resolve()))  # noqa: PTH118

    replaced = ", ".join(counted(n, kind) for kind, n in pseudonymizer.counts.items() if n)
    draft = Draft(data, [f"Replaced: {replaced or 'nothing'}."], [])
    _try_on_the_record(draft, scenario, result, log, pseudonymizer, call)
    if call and scenario.solution and not scenario.backend:
        if approve(run, reach_of_domain(run, call.scenario)):
            _try_the_solution(draft, scenario, call)
        else:
            draft.review.append("Its solution was not tried, since that runs the domain's code.")
    draft.review.extend(to_review(scenario, result, log, call, pseudonymizer.stand_ins))
    return draft


def _of_a_placed_call(call: Call, log: Log, personal: Pii) -> Data:
    data = _plain(call.scenario, exclude={"name", "weight"})
    reword(data["caller"], log)
    brief = call.scenario.caller
    for facts in (brief.facts, *(request.facts for request in brief.requests)):
        values = {name: [f.value, f.at_first, *f.fallback] for name, f in facts.items()}
        personal.read_data(values, "facts")
    personal.read_data(call.scenario.world)
    for step in (step for steps in call.scenario.solution.values() for step in steps):
        personal.read_data(step.arguments, step.call or "")
    for check in checks_of(call.scenario.success_conditions):
        if isinstance(check, RowCheck):
            personal.read_data(_plain(check), check.table)
    return data | {
        "today": call.scenario.today.isoformat(),
        "persona": call.persona.name,
        "tags": [*dict.fromkeys([*call.scenario.tags, "captured"])],
    }


def _of_a_real_call(expected: Expectations, log: Log, personal: Pii) -> Data:
    today = expected.today or Scenario.model_fields["today"].default
    brief = brief_of(log, today)
    if not brief["requests"]:
        raise InputError(
            "the caller in this call asks for nothing, so no scenario can be made from it"
        )
    if not expected.success_conditions:
        raise InputError("this call was graded on no condition, so no scenario can be made from it")
    personal.read_data({name: fact["value"] for name, fact in brief["facts"].items()}, "facts")
    personal.today = today
    for said, turn in exchanges(log):
        personal.read_speech(turn.meant, asked=said)
        personal.read_speech(said)
    greeting = next((said for said, _ in exchanges(log)), "")
    policy = started.policy if (started := log.last(CallStarted)) else ""
    for _, turn in exchanges(log):
        personal.read_full_names(turn.meant, public=f"{greeting} {policy}")
    conditions = [_plain(each, exclude={"request"}) for each in expected.success_conditions]
    for condition in expected.success_conditions:
        personal.read_speech(condition.requirement)
    for check in checks_of(expected.success_conditions):
        personal.read_data([use.arguments for use in check.named_tools()])
        for statement in check.statements():
            personal.read_data(statement.digits, "number")
    return {
        "today": today.isoformat(),
        "tags": ["captured"],
        "caller": brief,
        "success_conditions": conditions,
    }


def _plain(model: Any, exclude: set[str] | None = None) -> Data:
    return dict(
        model.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=exclude)
    )


def _try_on_the_record(
    draft: Draft,
    scenario: Scenario,
    result: Result,
    log: Log,
    pseudonymizer: Pseudonymizer,
    call: Call | None,
) -> None:
    """Checks that the original call, with the same replacements, fails on the same conditions."""
    events = [
        _pseudonymized(event, pseudonymizer) for event in log if not isinstance(event, ModelCall)
    ]
    only = [pseudonymizer.text(name) for name in call.conditions] if call else None
    graded = grade(scenario, Log(TypeAdapter(list[Event]).validate_python(events)), only)
    was, now = {pseudonymizer.text(name) for name in failures(result)}, failures(graded)
    if was != now:
        draft.review.append(
            "With its PII replaced, the original call gets a different verdict on"
            f" {some(sorted(was ^ now))}:"
            " check that its names and numbers still agree."
        )
    elif was:
        draft.done.append(
            f"With its PII replaced, the original call still fails: {some(sorted(was))}."
        )


def _pseudonymized(event: Event, pseudonymizer: Pseudonymizer) -> Data:
    kept = (
        {"policy"}
        if isinstance(event, CallStarted)
        else {"name"}
        if isinstance(event, ToolCall)
        else set()
    )
    data = event.model_dump(mode="json")
    return dict(pseudonymizer.data(data)) | {key: data[key] for key in kept}


def _try_the_solution(draft: Draft, scenario: Scenario, call: Call) -> None:
    """Plays the solution on text with the scripted caller, which needs no model or network."""
    config = Config.model_validate(
        {"scenarios": "-", "agents": {"oracle": OracleSettings(type="oracle")}}
    )
    probe = replace(
        call, config=config, scenario=scenario, agent_name="oracle", channel=Channel(audio=False)
    )
    judged = {c.id for c in scenario.success_conditions if c.needs_verifier}
    try:
        failed = sorted(failures(grade(scenario, run_call_once(probe))) - judged)
    except VamosError as error:
        failed = [str(error)]
    if failed:
        draft.review.append(f"Its solution does not pass ({some(failed)}): see `vamos check`.")
    else:
        draft.done.append("Its solution passes.")
