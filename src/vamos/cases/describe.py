"""A scenario in a few lines, so that its author can see how it was understood."""

from collections.abc import Iterator
from typing import Any

import yaml

from vamos.spec.scenario import Scenario


def describe(scenario: Scenario) -> Iterator[tuple[str, str]]:
    """Each line's label and text."""
    brief = scenario.caller
    for request in brief.requests:
        yield ("says", request.say[0]) if request.say else ("wants", request.goal)
    facts = brief.facts | {k: v for request in brief.requests for k, v in request.facts.items()}
    if facts:
        yield "knows", ", ".join(f"{name}: {fact.value}" for name, fact in facts.items())
    for condition in scenario.success_conditions:
        data = condition.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        if condition.kind == "judge":
            yield "judge", f"{condition.id}: {data['judge']}"
        else:
            check = {condition.kind: _short(data[condition.kind])}
            text = yaml.safe_dump(
                check, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10_000
            )
            yield "check", f"{condition.id}: {text.strip()}"


def _short(value: Any) -> Any:
    if isinstance(value, dict):
        short = {key: _short(item) for key, item in value.items() if key != "defined"}
        return short["tool"] if short.keys() == {"tool"} else short or True
    if isinstance(value, list):
        return _short(value[0]) if len(value) == 1 else [_short(item) for item in value]
    return value
