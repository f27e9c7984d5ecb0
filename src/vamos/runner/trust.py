"""Lists what replaying a stored call would run or contact, and whether its run was made here.

A run folder names code, commands, addresses and key variables, and may have come from anyone.
"""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_state_path

from vamos.domains.registry import domain_file, domain_sources
from vamos.domains.tau2 import is_bridged
from vamos.errors import InputError
from vamos.record.folder import RunFolder, digest
from vamos.runner.plan import Call, has_own_domain
from vamos.runner.prepare import Needs
from vamos.spec.domain import DeclaredDomain
from vamos.spec.reader import load
from vamos.spec.scenario import Scenario

Reach = dict[str, list[str]]
"""The code, commands, addresses, variables and files that would be used, under those headings."""
Approve = Callable[[RunFolder, Reach], bool]
"""Shows the user what would be used, and returns whether to go on."""

_NOT_USED = {"agents", "gate", "scenarios", "channels", "user_persona"}
_ADDRESS_KEY = re.compile(r"url|host|address|endpoint")


def remember(run: RunFolder) -> None:
    """Notes that the run was made here. The note is outside the folder, so no sender can add it."""
    with suppress(OSError):  # Without the note, the user is only asked.
        note = _note(run)
        note.parent.mkdir(parents=True, exist_ok=True)
        note.touch()


def made_here(run: RunFolder) -> bool:
    """Whether this user made the run, and nothing that a replay uses has been edited since."""
    try:
        return _note(run).exists()
    except OSError:
        return False


def reach_of(run: RunFolder, calls: Sequence[Call]) -> Reach:
    """Lists all that placing these calls of `run` would use, without running any of it."""
    found = [("variables", name) for name in Needs.of(calls).keys]
    found += [("variables", n) for n in re.findall(r"\$\{(\w+)\}", json.dumps(run.manifest.config))]
    for call in calls:
        agent = call.agent.model_dump(mode="json", by_alias=True)
        found += [("agents", f"{call.agent_name} (type {call.agent.type})"), *_named_in(agent)]
        found += _named_in(call.config.model_dump(mode="json", by_alias=True, exclude=_NOT_USED))
        found += _named_in(call.channel.model_dump(mode="json"))
        found += _in_domain(call.scenario, run)
        for action in call.scenario.backend.actions if call.scenario.backend else ():
            request = action.sql or f"{action.method} {action.path}"
            found.append(("commands", f"{request} (on the back end {action.on})"))
    return _grouped(found)


def reach_of_domain(run: RunFolder, scenario: Scenario) -> Reach:
    """Lists all that opening the scenario's world would use."""
    return _grouped(_in_domain(scenario, run))


def _named_in(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Relies on the names and shapes of settings, so that it also covers plug-in types."""
    if isinstance(value, list):
        for item in value:
            yield from _named_in(item, key)
    elif isinstance(value, dict):
        for name, item in value.items():
            if name in ("class", "function") and isinstance(item, str):
                yield "code", f"{item} (in {value.get('path', '.')})"
            elif name == "command" and item:
                variables = "".join(f"{k}={v} " for k, v in dict(value.get("env") or {}).items())
                yield "commands", f"{variables}{item} (in {value.get('cwd', '.')})"
            elif name != "cwd" and (name != "path" or not value.keys() & {"class", "function"}):
                yield from _named_in(item, key if key.endswith("_env") else name)
    elif isinstance(value, str):
        if key.endswith("_env"):
            yield "variables", value
        elif _ADDRESS_KEY.search(key) or re.match(r"\s*\w+://", value):
            yield "addresses", value
        elif value.startswith("/"):
            yield "files", value


def _in_domain(scenario: Scenario, run: RunFolder) -> Iterator[tuple[str, str]]:
    if is_bridged(scenario.domain):
        yield "code", f"the tau2-bench domain {scenario.domain}"
    elif has_own_domain(scenario):
        with suppress(InputError):  # A domain that cannot be read cannot be run either.
            tools = _tool_files(scenario)
            for file in domain_sources(str(scenario.domain)):
                if file.suffix == ".py" or file.resolve() in tools:
                    yield "code", str(file)
                elif not file.resolve().is_relative_to(run.path.resolve()):
                    yield "files", str(file)


def _tool_files(scenario: Scenario) -> list[Path]:
    """The files of Python tools, which may have any suffix."""
    file = domain_file(str(scenario.domain))
    assert file
    named = (tool.python for tool in load(file, DeclaredDomain).tools.values() if tool.python)
    return [(file.parent / re.sub(r"(?s)\.py:.+", ".py", name)).resolve() for name in named]


def _grouped(found: Iterable[tuple[str, str]]) -> Reach:
    reach: Reach = {
        k: [] for k in ("agents", "code", "commands", "addresses", "variables", "files")
    }
    for kind, what in dict.fromkeys(found):
        reach[kind].append(what)
    return {kind: items for kind, items in reach.items() if items}


def _note(run: RunFolder) -> Path:
    """Returns the note's path, which is a hash of everything that decides what a replay runs."""
    files = sorted(p for part in ("scenarios", "domains") for p in (run.path / part).rglob("*"))
    contents = [
        (os.path.relpath(file, run.path), digest(file.read_bytes()))
        for file in files
        if file.is_file()
    ]
    name = digest(json.dumps([run.manifest.id, run.settings_hash, contents]).encode())
    return user_state_path("vamos") / "runs" / name
