"""A task's scored checks: named for its scenario, and decided by tau2-bench's own evaluators."""

from collections.abc import Iterator, Sequence
from typing import Any

from vamos.domains.tau2 import checkout
from vamos.domains.tau2.rows import differences
from vamos.spec.conditions import Condition
from vamos.world.protocol import WorldCheck


def conditions(task: Any) -> Iterator[Condition]:
    """Includes only the parts of its reward, so a call passes when tau2-bench would give 1."""
    if _scores(task, "DB"):
        yield Condition(id="db", world=True)
    for name in (*_assertions(task), *_actions(task)):
        yield Condition(id=name, world=True)
    for name in _statements(task):
        yield Condition(id=name, world=True, category="status")
    for number, text in _numbered(task, "NL_ASSERTION", "nl_assertions"):
        yield Condition(id=f"nl_assertion_{number}", judge=text)


def state_checks(task: Any, domain: str, history: Sequence[Any]) -> Iterator[WorldCheck]:
    """Its evaluator replays `history` in one fresh environment, and the solution in another."""
    built: list[Any] = []

    def new_environment(**_: Any) -> Any:
        built.append(checkout.new_environment(domain))
        return built[-1]

    evaluator = checkout.module("evaluator.evaluator_env").EnvironmentEvaluator
    reward = evaluator.calculate_reward(new_environment, task, list(history))
    if _scores(task, "DB"):
        same = reward.db_check.db_match
        reason = "matches the solution's" if same else f"differs: {differences(*built)}"
        yield WorldCheck("db", same, f"the database {reason}")
    for name, check in zip(_assertions(task), reward.env_assertions or (), strict=False):
        wanted = check.env_assertion
        found = f"is {wanted.assert_value == check.met}, and should be {wanted.assert_value}"
        yield WorldCheck(name, check.met, f"{_written(wanted.func_name, wanted.arguments)} {found}")


def action_checks(task: Any, history: Sequence[Any]) -> Iterator[WorldCheck]:
    evaluator = checkout.module("evaluator.evaluator_action").ActionEvaluator
    checks = evaluator.calculate_reward(task, list(history)).action_checks or ()
    for name, check in zip(_actions(task), checks, strict=False):
        use = _written(check.action.name, check.action.arguments)
        yield WorldCheck(
            name, check.action_match, f"{use} was {'not ' * (not check.action_match)}used"
        )


def speech_checks(task: Any, said: str) -> Iterator[WorldCheck]:
    message = checkout.module("data_model.message").AssistantMessage(role="assistant", content=said)
    evaluator = checkout.module("evaluator.evaluator_communicate").CommunicateEvaluator
    checks = evaluator.calculate_reward(task, [message]).communicate_checks or ()
    for name, check in zip(_statements(task), checks, strict=False):
        yield WorldCheck(
            name, check.met, f"the agent {'never ' * (not check.met)}said '{check.info}'"
        )


def _assertions(task: Any) -> list[str]:
    found = _numbered(task, "ENV_ASSERTION", "env_assertions")
    return [f"{each.func_name}_{number}" for number, each in found]


def _actions(task: Any) -> list[str]:
    return [f"action_{each.name}_{number}" for number, each in _numbered(task, "ACTION", "actions")]


def _statements(task: Any) -> list[str]:
    found = _numbered(task, "COMMUNICATE", "communicate_info")
    return [f"communicate_{number}" for number, _ in found]


def _numbered(task: Any, basis: str, field: str) -> list[tuple[int, Any]]:
    items = getattr(task.evaluation_criteria, field) if _scores(task, basis) else None
    return list(enumerate(items or (), 1))


def _scores(task: Any, basis: str) -> bool:
    criteria = task.evaluation_criteria
    return criteria is not None and any(each.name == basis for each in criteria.reward_basis)


def _written(name: str, arguments: dict[str, Any]) -> str:
    return f"{name}({', '.join(f'{key}={value!r}' for key, value in arguments.items())})"
