"""The calls that a stored config asks for, whatever the run's own list says."""

from collections.abc import Mapping
from itertools import islice
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from vamos.errors import InputError
from vamos.record.folder import Manifest, RunFolder
from vamos.runner.plan import Call, Plan
from vamos.runner.standard import ONE_CALL
from vamos.runner.stored import stored_scenario
from vamos.spec.catalog import looks_like_path
from vamos.spec.channel import Channel
from vamos.spec.config import Config
from vamos.spec.persona import Persona
from vamos.spec.scenario import Scenario
from vamos.verify.audit import MANIFEST, Audit

M = TypeVar("M", bound=BaseModel)

_MOST_MISSING = 10_000
"""A config can plan without end; this many calls past the listed ones make the point."""


def recomputed_plan(run: RunFolder, audit: Audit) -> Plan | None:
    """Unlike `stored_plan`, it fills in no variable of ours, and outlives a damaged scenario."""
    manifest = run.manifest
    try:
        config = _parse(Config, manifest.config, "config")
        personas = _parse_each(Persona, manifest.personas, "personas")
        channels = _parse_each(Channel, manifest.channels, "channels")
    except InputError as error:
        audit.fault(MANIFEST, *str(error).split(": ", 1))
        return None
    scenarios = [s for name in manifest.scenarios if (s := _scenario(run, name, audit))]
    wanted = set(config.user_persona or (scenario.persona for scenario in scenarios))
    if lacking := sorted(wanted - personas.keys()):
        audit.fault(MANIFEST, "personas", f"lacks {', '.join(lacking)}")
        return None
    if manifest.shard and not 1 <= manifest.shard[0] <= manifest.shard[1]:
        audit.fault(MANIFEST, "shard", "there is no part {} of {}".format(*manifest.shard))
        return None
    if len(channels) != len(config.channels):
        audit.compare(MANIFEST, "channels", list(channels), config.channels, "the config names")
    if not manifest.scenarios:
        audit.fault(MANIFEST, "scenarios", "lists none")
    for name, channel in zip(config.channels, channels.values(), strict=False):
        if not looks_like_path(name) and name != channel.name:
            audit.custom.append(f"the channel {channel.name} in place of {name}")
    for name, persona in personas.items():
        if not looks_like_path(name) and name != persona.name:
            audit.custom.append(f"the persona {persona.name} in place of {name}")
    return Plan(manifest.name, config, scenarios, personas, list(channels.values()), manifest.shard)


def planned_calls(plan: Plan, manifest: Manifest, audit: Audit) -> dict[str, Call]:
    """By id. A rerun, or a sample that `grade` drew, keeps to its list, and is labelled custom."""
    if ONE_CALL in manifest.custom or any(n.startswith("a sample of") for n in manifest.custom):
        listed = set(manifest.calls)
        return {call.id: call for call in plan.calls() if call.id in listed}
    calls = islice(plan.calls(), len(manifest.calls) + _MOST_MISSING)
    return {call.id: call for call in calls}


def _scenario(run: RunFolder, name: str, audit: Audit) -> Scenario | None:
    file = run.scenario_file(name)
    if not file.is_file():  # noted with its hash
        return None
    try:
        scenario = stored_scenario(run, name)
    except InputError as error:
        audit.fault(f"scenarios/{file.name}", "", str(error).removeprefix(f"{file} "))
        return None
    same = audit.compare(f"scenarios/{file.name}", "name", scenario.name, name, f"{MANIFEST} says")
    return scenario if same else None


def _parse_each(model: type[M], stored: Mapping[str, Any], key: str) -> dict[str, M]:
    return {name: _parse(model, data, f"{key}.{name}") for name, data in stored.items()}


def _parse(model: type[M], stored: Any, key: str) -> M:
    try:
        return model.model_validate(stored)
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{'.'.join([key, *map(str, first['loc'])])}: {first['msg']}") from None
