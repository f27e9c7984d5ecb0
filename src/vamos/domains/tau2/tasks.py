"""tau2-bench's tasks as scenarios."""

import re
from datetime import date
from typing import Any

from vamos.domains.tau2 import PREFIX, checkout, scenario_name, scoring
from vamos.domains.tau2.world import policy_and_tools
from vamos.errors import did_you_mean
from vamos.spec.caller import Action, Brief, Request
from vamos.spec.catalog import UnknownName
from vamos.spec.scenario import Scenario
from vamos.spec.solution import Step

MAX_DURATION_S = 1200
"""tau-Voice's own limit."""
_MAX_TURNS = 400
"""tau-Voice has no turn limit, and this many do not fit into twenty minutes."""

_REQUEST = "goal"
_OPENING = "Hello, I need some help, please."


def load_suite(name: str) -> list[Scenario]:
    """`name` is `tau2/DOMAIN`, or `tau2/DOMAIN_SPLIT`."""
    domain, *split = re.split(r"[_/-]", name.removeprefix(PREFIX), maxsplit=1)
    if domain not in checkout.DOMAINS:
        known = [PREFIX + each for each in (*checkout.DOMAINS, "telecom_small")]
        raise UnknownName(f"unknown suite '{name}'{did_you_mean(name, known)}")
    if split and split[0] not in (splits := checkout.splits(domain)):
        raise UnknownName(f"{PREFIX}{domain} has no split '{split[0]}', only {', '.join(splits)}")
    return [_scenario(domain, task) for task in checkout.tasks(domain, *split or ["base"])]


def _scenario(domain: str, task: Any) -> Scenario:
    name = scenario_name(domain, task.id)
    if task.initial_state and task.initial_state.message_history:
        raise UnknownName(f"{name} starts in mid-conversation, which a phone call cannot")
    goal, criteria = str(task.user_scenario), task.evaluation_criteria
    gold = criteria.actions or []
    actions = {
        _instruction(each): Action(
            tool=each.name, when=[_instruction(each)], arguments=each.arguments, say="I did that."
        )
        for each in gold
        if each.requestor == "user"
    }
    facts = [Step(say=f"That is {text}.") for text in criteria.communicate_info or ()]
    dated = re.search(r"current time is (\d{4}-\d\d-\d\d)", policy_and_tools(domain)[0])
    scenario = Scenario(
        name=name,
        description=f"tau2-bench's {domain} task {task.id}",
        domain=PREFIX + domain,
        tags=[PREFIX + domain],
        max_turns=_MAX_TURNS,
        world={"task": [{"json": task.model_dump_json(exclude_none=True)}]},
        caller=Brief(
            goal=goal,
            requests=[Request(id=_REQUEST, goal=goal, say=[_OPENING])],
            actions=list(actions.values()),
        ),
        success_conditions=list(scoring.conditions(task)),
        solution={_REQUEST: [*facts, *map(_step, gold), Step(say="That is done.")]},
    )
    return scenario.model_copy(update={"today": date.fromisoformat(dated[1])} if dated else {})


def _step(action: Any) -> Step:
    """For a step that only the caller can take, the oracle asks in words that the caller obeys."""
    if action.requestor == "user":
        return Step(ask=f"Could you {_instruction(action)}?")
    return Step.model_validate({"call": action.name, "with": action.arguments})


def _instruction(action: Any) -> str:
    return " ".join([action.name, *map(str, action.arguments.values())]).replace("_", " ")
