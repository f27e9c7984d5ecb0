"""Applies a config's `defaults`, `overrides` and `skip` to its scenarios."""

import glob
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path

from vamos.cases.sheet import SUFFIXES, Sheet
from vamos.domains.registry import FILE_NAME, load_domain
from vamos.errors import InputError, did_you_mean
from vamos.spec.base import from_home, listed
from vamos.spec.catalog import UnknownName
from vamos.spec.config import Config
from vamos.spec.reader import Document
from vamos.spec.scenario import Scenario
from vamos.spec.suites import Found
from vamos.spec.templates import layered, with_bases

NEEDS_VERIFIER = "needs:verifier"


def is_sheet(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def scenarios_in_sheets(name: str, folder: Path, defaults: Document | None) -> list[Found]:
    """`name` is a CSV file, or a glob of them."""
    paths = [folder / from_home(name)]
    if not paths[0].is_file():
        paths = [folder / each for each in sorted(glob.glob(name, root_dir=folder))]  # noqa: PTH207
    if not paths:
        raise UnknownName(f"no such file: {folder / name}")
    return [found for path in paths for found in _scenarios(path, folder, defaults)]


def _scenarios(path: Path, project: Path, defaults: Document | None) -> list[Found]:
    base = defaults or Document(path, {}, {(): (path, 1)})
    beside = [each for each in (path.parent, project) if (each / FILE_NAME).is_file()]
    if beside and base.data.keys().isdisjoint(("domain", "backend")):
        base = replace(base, data=base.data | {"domain": str(beside[0].resolve())})
    domain = load_domain(str(base.data["domain"])) if base.data.get("domain") else None
    tools = [*(tool.info for tool in domain.tools), *domain.declared] if domain else []
    sources = [layered(base, case) for case in Sheet(path).cases(tools)]
    if not sources:
        raise InputError(f"{path}: it has no case to run")
    return [Found(source.parse(Scenario), source) for source in sources]


def section(config: Document, *keys: str) -> Document | None:
    """Wraps a config's scenario keys as if they were a file of their own."""
    data = config.data
    for key in keys:
        data = data.get(key) or {}
    depth = len(keys)
    places = {at[depth:]: place for at, place in config.places.items() if at[:depth] == keys}
    return with_bases(Document(config.path, dict(data), places)) if data else None


def matches(pattern: str, scenario: Scenario) -> bool:
    """By its name, a glob, `tag:NAME`, or `needs:verifier`."""
    keys = [scenario.name, *(f"tag:{tag}" for tag in scenario.tags)]
    if pattern == NEEDS_VERIFIER:
        return any(condition.needs_verifier for condition in scenario.success_conditions)
    keys = keys[1:] if pattern.lower().startswith("tag:") else keys[:1]
    return pattern in keys or any(fnmatchcase(key.casefold(), pattern.casefold()) for key in keys)


def unmatched(pattern: str, scenarios: Sequence[Scenario]) -> str | None:
    """Returns the error message if no scenario matches."""
    if any(matches(pattern, scenario) for scenario in scenarios):
        return None
    tags = {f"tag:{tag}" for scenario in scenarios for tag in scenario.tags}
    known = tags if pattern.startswith("tag:") else [scenario.name for scenario in scenarios]
    return f"the config has no '{pattern}'{did_you_mean(pattern, known)}"


def overridden(found: list[Found], source: Document, config: Config) -> list[Found]:
    for pattern in config.overrides:
        if cause := unmatched(pattern, [each.scenario for each in found]):
            raise source.error(["overrides", pattern], cause)
        if keys := section(source, "overrides", pattern):
            found = [
                _with(each, keys) if matches(pattern, each.scenario) else each for each in found
            ]
    return found


def to_skip(found: list[Found], source: Document, config: Config) -> list[str]:
    for index, pattern in enumerate(config.skip):
        if pattern != NEEDS_VERIFIER and (cause := unmatched(pattern, [f.scenario for f in found])):
            raise source.error(["skip", index], cause)
    return [f.scenario.name for f in found if any(matches(p, f.scenario) for p in config.skip)]


def _with(found: Found, keys: Document) -> Found:
    """A condition replaces the scenario's own of the same id."""
    given = listed(keys.data.get("success_conditions") or [])
    ids = [each.get("id") for each in given if isinstance(each, dict)]
    own = listed(found.source.data.get("success_conditions") or [])
    data = found.source.data | {"success_conditions": [c for c in own if c.get("id") not in ids]}
    source = layered(replace(found.source, data=data), keys)
    kept = {"name": found.scenario.name, "weight": keys.data.get("weight", found.scenario.weight)}
    scenario = replace(source, data=source.data | kept).parse(Scenario)
    return Found(scenario, source)
