"""Refuses a plan whose parts do not fit together, before any call is placed."""

from collections import Counter
from collections.abc import Sequence

from vamos.audio.noise import check_files
from vamos.domains.registry import open_world
from vamos.errors import InputError, did_you_mean
from vamos.grading.metrics import metric_names
from vamos.record.folder import RunFolder
from vamos.report.gate import TAG, matching
from vamos.report.pooling import pooled_names
from vamos.runner.check_references import misnamed
from vamos.runner.plan import Plan
from vamos.runner.prepare import Needs
from vamos.runner.tool_visibility import unknown_ending_tool
from vamos.seeds import Seeds
from vamos.spec.reader import Document
from vamos.spec.suites import Found


def validate(plan: Plan, source: Document, found: Sequence[Found]) -> None:
    _check_names(plan, source)
    _check_agents(plan, source)
    _check_conditions(plan, source)
    _check_gate(plan, source, metric_names())  # even with no gate, this refuses a broken plug-in
    _check_budget(plan, source)
    for channel in plan.channels:
        check_files(channel)
    for each in found:
        _check_backend(each, plan)
        _check_world(each)
    if unknown := unknown_ending_tool(plan):
        raise source.error([unknown[0]], unknown[1])
    if any(agent.type == "reference" for agent in plan.config.agents.values()):
        from vamos.agents.reference.choose import reference_chat

        for domain in {scenario.domain for scenario in plan.scenarios}:
            reference_chat(domain)  # reads and checks the domain's dialogue


def _check_names(plan: Plan, source: Document) -> None:
    personas = [plan.personas[name].name for name in plan.config.user_persona]
    channels = [channel.name for channel in plan.channels]
    for key, names in (
        ("channels", channels),
        ("user_persona", personas),
        ("agents", plan.config.agents),
    ):
        name, count = max(
            Counter(n.casefold() for n in names).items(), key=lambda item: item[1], default=("", 0)
        )
        if count > 1:
            raise source.error([key], f"two are called '{name}'")


def _check_agents(plan: Plan, source: Document) -> None:
    config = plan.config
    for name, agent in config.agents.items():
        where = ("agents", name)
        if agent.on_socket and config.clock == "virtual":
            cause = f"'{name}' runs in real time, so the clock cannot be virtual"
            raise source.error(["clock"], cause)
        if agent.on_socket and not all(channel.audio for channel in plan.channels):
            raise source.error(
                where, f"'{name}' takes only audio, so it cannot use the text channel"
            )
        if agent.on_socket and any(call.asr_error_rate for call in plan.calls()):
            cause = f"'{name}' does its own STT, so no ASR errors can be injected into it"
            raise source.error(["inject_asr_errors"], cause)
        if config.hearing == "text" and not agent.gives_text:
            raise source.error(
                ["hearing"],
                f"'{name}' does not give the text of its speech, so it needs `hearing: audio`",
            )
        for keys, cause in agent.problems(plan.scenarios):
            raise source.error((*where, *keys), cause)


def _check_conditions(plan: Plan, source: Document) -> None:
    config = plan.config
    known = {condition.id for s in plan.scenarios for condition in s.success_conditions}
    for index, name in enumerate(config.success_conditions):
        if name not in known:
            cause = f"no scenario has a condition '{name}'{did_you_mean(name, known)}"
            raise source.error(["success_conditions", index], cause)
    for scenario in plan.scenarios:
        if not config.graded(scenario):
            cause = f"this leaves '{scenario.name}' with no condition, so nothing could fail it"
            raise source.error(
                ["success_conditions" if config.success_conditions else "observe"], cause
            )
    unseen = [f"'{c.id}' in {s.name}" for s, c in plan.conditions() if c.needs_tool_calls]
    for name, agent in config.agents.items():
        if unseen and not agent.shows_tool_calls:
            cause = (
                f"{len(unseen)} conditions, such as {unseen[0]}, need tool calls, and those of"
                f" '{name}' cannot be seen; have it report them, or leave those conditions out"
                " with `observe: state`"
            )
            raise source.error(["agents", name], cause)


def _check_gate(plan: Plan, source: Document, metrics: Sequence[str]) -> None:
    gate = plan.config.gate
    if gate is None:
        return
    known = pooled_names(metrics)
    for name in gate.limits:
        if name not in known:
            cause = f"unknown metric '{name}'{did_you_mean(name, known)}"
            raise source.error(["gate", "limits", name], cause)
    names = [scenario.name for scenario in plan.scenarios]
    for index, pattern in enumerate(gate.must_pass):
        if not plan.picked and plan.config.limit is None and not matching(pattern, names):
            cause = f"no scenario matches '{pattern}'{did_you_mean(pattern, names)}"
            raise source.error(["gate", "must_pass", index], cause)
    marks = {TAG + tag for scenario in plan.scenarios for tag in scenario.tags}
    marks |= {c.id for scenario in plan.scenarios for c in scenario.success_conditions}
    reviews = plan.config.verifier.review if plan.config.verifier else []
    marks |= {f"review_{aspect}" for aspect in reviews}
    for index, pattern in enumerate(gate.critical):
        if not plan.picked and plan.config.limit is None and not matching(pattern, marks):
            cause = f"no condition or tag matches '{pattern}'{did_you_mean(pattern, marks)}"
            raise source.error(["gate", "critical", index], cause)
    try:
        if gate.baseline:
            RunFolder.open(gate.baseline)
    except InputError as error:
        raise source.error(["gate", "baseline"], str(error)) from None


def _check_budget(plan: Plan, source: Document) -> None:
    """Refuses a budget if a paid model has no price, since its cost could not be counted."""
    if plan.config.budget_usd is None:
        return
    for model in Needs.of(plan.calls()).models:
        if model.api_key_env and model.price is None:
            cause = f"a budget needs a `price` for the model that uses {model.api_key_env}"
            raise source.error(["budget_usd"], cause)


def _check_backend(found: Found, plan: Plan) -> None:
    backends, use = plan.config.backends, found.scenario.backend
    for action in use.actions if use else ():
        if action.on not in backends:
            cause = (
                f"the config's `backends` has no '{action.on}'{did_you_mean(action.on, backends)}"
            )
            raise found.source.error(["backend"], cause)
        if bool(action.path) != bool(backends[action.on].url):
            needs = "`path`, not `sql`" if action.sql else "`sql`, not `path`"
            raise found.source.error(["backend"], f"the back end '{action.on}' takes {needs}")


def _check_world(found: Found) -> None:
    scenario = found.scenario
    try:
        world = open_world(scenario, Seeds())
    except InputError as error:
        raise found.source.error(
            ["domain" if "domain" in str(error) else "world"], str(error)
        ) from None
    tools = [tool.name for tool in world.tools]
    misnomers = list(misnamed(scenario, world))
    world.close()
    if misnomers:
        raise found.source.error(*misnomers[0])
    for index, fault in enumerate(scenario.tool_faults):
        if fault.tool not in tools:
            cause = f"unknown tool '{fault.tool}'{did_you_mean(fault.tool, tools)}"
            raise found.source.error(["tool_faults", index, "tool"], cause)
