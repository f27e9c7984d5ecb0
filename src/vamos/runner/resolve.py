"""Turns a config and command-line overrides into a plan. All bad input is found here."""

import re
from collections.abc import Callable, Sequence
from contextlib import chdir
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from vamos.cases.suite import is_sheet, matches, overridden, section, to_skip, unmatched
from vamos.errors import InputError, did_you_mean
from vamos.runner.plan import Plan
from vamos.runner.standard import departures
from vamos.runner.tau2 import find_scenarios, fitted, names_bridged_suite
from vamos.runner.validate import validate
from vamos.spec import catalog
from vamos.spec.agents import NEED_NO_SETTINGS
from vamos.spec.base import from_home
from vamos.spec.caller import Brief
from vamos.spec.catalog import UnknownName
from vamos.spec.config import Config
from vamos.spec.persona import Persona
from vamos.spec.reader import Document, read
from vamos.spec.suites import Found

T = TypeVar("T")


@dataclass(frozen=True)
class Overrides:
    """What the command line can change of a config."""

    scenarios: Sequence[str] = ()
    agents: Sequence[str] = ()
    channels: Sequence[str] = ()
    personas: Sequence[str] = ()
    limit: int | None = None
    repeats: int | None = None
    seed: int | None = None
    shard: tuple[int, int] | None = None
    keep_skipped: bool = False


def load_plan(target: str | Path, overrides: Overrides | None = None) -> Plan:
    """`target` is a config's file or built-in name, or anything that `scenarios:` may hold."""
    return resolve(config_document(str(target)), overrides)


def resolve(source: Document, overrides: Overrides | None = None) -> Plan:
    overrides = overrides or Overrides()
    source = _with_chosen_agents(source, overrides.agents)
    written = source.parse(Config)
    config = _overridden(written, overrides)
    folder = source.path.parent

    def look_up(find: Callable[[str, Path], T], key: str, name: str) -> T:
        """Reports an unknown name at its line in the config, unless it came from a flag."""
        names = getattr(written, key)
        if name not in names:
            return find(name, Path())
        try:
            return find(name, folder)
        except UnknownName as error:
            key = "scenario" if key == "scenarios" and key not in source.data else key
            raise source.error((key, names.index(name)), str(error)) from None

    find = partial(find_scenarios, seed=config.seed, defaults=section(source, "defaults"))
    found = _distinct([f for name in config.scenarios for f in look_up(find, "scenarios", name)])
    found = overridden(found, source, config)
    skipped = to_skip(found, source, config)
    found = [f for f in found if overrides.keep_skipped or f.scenario.name not in skipped]
    if not found:
        raise source.error(["skip"], "this skips every scenario")
    found = _selected(_weighted(found, source, config), overrides.scenarios)
    picked = [each.scenario.name for each in found] if overrides.scenarios else []
    found = sample(found, config.limit)
    config, found = fitted(config, found)
    personas = {n: look_up(catalog.find_persona, "user_persona", n) for n in config.user_persona}
    personas = personas or _own_personas(found, folder)
    channels = [look_up(catalog.find_channel, "channels", name) for name in config.channels]
    plan = Plan(
        name=source.path.stem if source.path.stem != "vamos" else folder.resolve().name,
        config=config,
        scenarios=[each.scenario for each in found],
        personas=personas,
        channels=channels,
        shard=overrides.shard,
        picked=picked,
        skipped=skipped,
        secrets=source.secrets,
    )
    with chdir(Path.cwd()):  # This imports users' code, which may change directory.
        validate(plan, source, found)
    plan.custom.extend(departures(plan, builtin=all(each.builtin for each in found)))
    return plan


def config_document(target: str) -> Document:
    path = from_home(target)
    configs = catalog.files_in(catalog.CONFIGS)
    if project := catalog.files_in(path).get("vamos"):
        return read(project, expand=True)
    if path.is_file() and not is_sheet(target):
        source = read(path)
        caller = source.data.get("caller") if isinstance(source.data, dict) else None
        briefed = isinstance(caller, dict) and caller.keys() & Brief.model_fields
        if not (briefed or "extends" in (source.data if isinstance(source.data, dict) else ())):
            return read(path, expand=True)
    elif target in configs:
        return read(configs[target], expand=True)
    elif not path.exists() and not catalog.looks_like_path(target):
        try:
            find_scenarios(target, Path())
        except UnknownName as error:
            hint = did_you_mean(target, [*configs, *catalog.builtin_suites()])
            hint = hint if "did you mean" in hint else str(error).rpartition("'" + target + "'")[2]
            raise InputError(f"no config, suite or scenario is called '{target}'{hint}") from None
    stem = target if names_bridged_suite(target, Path()) else path.stem
    name = path.resolve().name if path.is_dir() else re.sub(r"\W+", "-", stem).strip("-")
    return Document(Path(f"{name or 'run'}.yaml"), {"scenarios": [target]})


def _with_chosen_agents(source: Document, chosen: Sequence[str]) -> Document:
    """Drops the agents that were not chosen, so that their variables need not be set."""
    agents = source.data.get("agents") if isinstance(source.data, dict) else None
    if isinstance(agents, dict) and chosen and agents.keys() >= set(chosen):
        for name in agents.keys() - set(chosen):
            source = source.without("agents", name)
    return source


def _overridden(config: Config, overrides: Overrides) -> Config:
    update: dict[str, Any] = {
        key: value
        for key in ("limit", "repeats", "seed")
        if (value := getattr(overrides, key)) is not None
    }
    if overrides.scenarios and overrides.limit is None:
        update["limit"] = None
    own_channels = {Path(name).stem: name for name in config.channels}
    channels = [own_channels.get(name, name) for name in overrides.channels]
    update["channels"] = list(dict.fromkeys(channels or config.channels))
    update["user_persona"] = list(dict.fromkeys(overrides.personas or config.user_persona))
    if overrides.agents:
        bare = {name: {"type": name} for name in NEED_NO_SETTINGS}
        known = Config.model_validate({"scenarios": "-", "agents": bare}).agents | config.agents
        for name in overrides.agents:
            if name not in known:
                raise InputError(f"--agent: unknown agent '{name}'{did_you_mean(name, known)}")
        update["agents"] = {name: known[name] for name in overrides.agents}
    return config.model_copy(update=update)


def _distinct(found: list[Found]) -> list[Found]:
    by_name: dict[str, Found] = {}
    for each in found:
        first = by_name.setdefault(each.scenario.name.casefold(), each)
        if first.scenario != each.scenario:
            cause = f"{first.source.path} also has a scenario called '{each.scenario.name}'"
            raise each.source.error(["name"], cause)
    return list(by_name.values())


def _weighted(found: list[Found], source: Document, config: Config) -> list[Found]:
    """Splits each share of the mix among the scenarios that it is the first to match."""
    weights: dict[str, float] = {}
    for pattern, share in config.weights.items():
        names = [
            s.name
            for s in (each.scenario for each in found)
            if s.name not in weights
            and any(fnmatchcase(key, pattern) for key in [s.name, *(f"tag:{t}" for t in s.tags)])
        ]
        if not names:
            raise source.error(["weights", pattern], "matches no scenario that is left")
        weights |= dict.fromkeys(names, share / len(names))
    if not weights:
        return found
    if rest := [each.scenario.name for each in found if each.scenario.name not in weights]:
        raise source.error(
            ["weights"], f"'{rest[0]}' has no weight; give the remaining scenarios one with \"*\""
        )
    return [
        replace(
            each, scenario=each.scenario.model_copy(update={"weight": weights[each.scenario.name]})
        )
        for each in found
    ]


def _selected(found: list[Found], names: Sequence[str]) -> list[Found]:
    for name in names:
        if cause := unmatched(name, [each.scenario for each in found]):
            raise InputError(f"--scenario: {cause}")
    return [f for f in found if not names or any(matches(name, f.scenario) for name in names)]


def sample(found: list[T], limit: int | None) -> list[T]:
    """Takes the middle of each of `limit` equal parts, so the seed does not change the sample."""
    if limit is None or limit >= len(found):
        return found
    return [found[(2 * part + 1) * len(found) // (2 * limit)] for part in range(limit)]


def _own_personas(found: list[Found], folder: Path) -> dict[str, Persona]:
    """Finds each scenario's persona, by name or by a path relative to the scenario's file."""
    personas: dict[str, Persona] = {}
    for each in found:
        name = each.scenario.persona
        is_path = catalog.looks_like_path(name)
        if name in personas and not is_path:
            continue
        try:
            persona = catalog.find_persona(name, each.source.path.parent if is_path else folder)
        except UnknownName as error:
            raise each.source.error(["persona"], str(error)) from None
        if personas.setdefault(name, persona) != persona:
            raise each.source.error(
                ["persona"], f"'{name}' is also the name of a different persona in this run"
            )
    return personas
