"""Finds and loads scenarios: by suite or scenario name, file, folder or glob."""

import glob
from dataclasses import dataclass
from pathlib import Path

from vamos.errors import did_you_mean
from vamos.spec.base import from_home
from vamos.spec.catalog import UnknownName, builtin_suites, files_in, looks_like_path
from vamos.spec.reader import Document
from vamos.spec.scenario import Scenario
from vamos.spec.templates import expand, layered


@dataclass(frozen=True)
class Found:
    """A scenario with its source, so that later errors can point into the file."""

    scenario: Scenario
    source: Document
    builtin: bool = False


def find_scenarios(
    name: str, folder: Path, seed: int = 0, defaults: Document | None = None
) -> list[Found]:
    """`name` is looked up from `folder` first, and then among the built-in suites."""
    return [found for path in _files(name, folder) for found in _load(path, seed, defaults)]


def scenario_files(folder: Path) -> dict[str, Path]:
    """All of a folder's files but a project's config and its domain."""
    others = ("vamos", "domain", "dialogue")
    return {name: path for name, path in files_in(folder).items() if name not in others}


def _files(name: str, folder: Path) -> list[Path]:
    path = folder / from_home(name)
    if path.is_file():
        return [path]
    if files := scenario_files(path):
        return list(files.values())
    if any(character in name for character in "*?["):
        matches = sorted(glob.glob(name, root_dir=folder, recursive=True))  # noqa: PTH207
        paths = [folder / match for match in matches]
        listed = {
            file for parent in {p.parent for p in paths} for file in scenario_files(parent).values()
        }
        if paths := [path for path in paths if path in listed]:
            return paths
        raise UnknownName(f"no scenario file matches '{name}' in {folder}")
    suites = builtin_suites()
    if name in suites:
        return list(scenario_files(suites[name]).values())
    scenarios = {
        key: file
        for suite in [*suites.values(), folder / "scenarios"]
        for stem, file in scenario_files(suite).items()
        for key in (stem, f"{suite.name}/{stem}")
    }
    if name in scenarios:
        return [scenarios[name]]
    if path.is_dir():
        raise UnknownName(f"the folder {path} holds no scenario files")
    if looks_like_path(name):
        beside = [file.name for file in files_in(path.parent).values()]
        raise UnknownName(f"no such file or folder: {path}{did_you_mean(path.name, beside)}")
    raise UnknownName(
        f"unknown suite or scenario '{name}'{did_you_mean(name, [*suites, *scenarios])}"
    )


def _load(path: Path, seed: int, defaults: Document | None) -> list[Found]:
    variants, builtin = expand(path, seed), path.parent in builtin_suites().values()
    found = []
    for suffix, own in variants.items():
        source = layered(defaults, own) if defaults and not builtin else own
        scenario = source.parse(Scenario)
        update = {
            "name": (scenario.name or path.stem) + suffix,
            "weight": scenario.weight / len(variants),
        }
        found.append(Found(scenario.model_copy(update=update), source, builtin))
    return found
