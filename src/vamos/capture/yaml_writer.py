"""Writes a draft as readable YAML."""

import textwrap
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import yaml

from vamos.capture.draft import Draft
from vamos.sanitize import printable
from vamos.spec.conditions import Condition
from vamos.spec.yaml_dumper import Dumper, OneLine

_HEADING = ("description", "domain", "today", "persona", "tags", "max_turns", "tool_faults")
_SECTIONS = ("caller", "mocks", "success_conditions", "solution", "backend", "world")


def to_yaml(draft: Draft) -> str:
    return f"{_comment(draft)}\n{scenario_yaml(draft.scenario)}"


def scenario_yaml(data: dict[str, Any]) -> str:
    heading = {key: data[key] for key in data if key not in _SECTIONS}
    blocks = [{key: data[key] for key in _HEADING if key in data} | heading]
    blocks += [{key: _laid_out(key, data[key])} for key in _SECTIONS if key in data]
    texts = (
        yaml.dump(
            block,
            Dumper=Dumper,
            sort_keys=False,
            allow_unicode=True,
            width=10_000,
            default_flow_style=None if block is blocks[0] else False,
        )
        for block in blocks
    )
    return "\n".join(texts)


def _laid_out(section: str, value: Any) -> Any:
    if section == "success_conditions":
        return [OneLine({"id": each["id"]} | _short(each)) for each in value]
    if section in ("solution", "world", "mocks"):
        return {name: list(map(OneLine, items)) for name, items in value.items()}
    if section == "caller":
        requests = [_with_short_facts(request) for request in value["requests"]]
        return _with_short_facts(value) | {"requests": requests}
    return value


def _with_short_facts(holder: dict[str, Any]) -> dict[str, Any]:
    facts = {
        name: fact["value"] if fact.keys() == {"value"} else OneLine(fact)
        for name, fact in holder.get("facts", {}).items()
    }
    return holder | {"facts": facts} if facts else {k: v for k, v in holder.items() if k != "facts"}


def _short(data: dict[str, Any]) -> dict[str, Any]:
    """Returns the shortest form of the condition that means the same."""
    condition = Condition.model_validate(data)
    for settings in _shorter(data[condition.kind]):
        with suppress(ValueError):
            if Condition.model_validate(short := data | {condition.kind: settings}) == condition:
                return short
    return data


def _shorter(settings: Any) -> Iterator[Any]:
    """`true` for no settings, a lone setting without its key, and a lone tool without its list."""
    if not isinstance(settings, dict):
        return
    if isinstance(tools := settings.get("tool"), list) and len(tools) == 1:
        settings = settings | {"tool": tools[0]}
    if len(settings) < 2:
        yield next(iter(settings.values()), True)
    yield settings


def _comment(draft: Draft) -> str:
    lines = textwrap.wrap(printable(" ".join(["Drafted by `vamos capture`.", *draft.done])), 78)
    lines += ["", "Still to review:"]
    for note in draft.review:
        lines += textwrap.wrap(
            printable(" ".join(note.split())), 78, initial_indent="- ", subsequent_indent="  "
        )
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)
