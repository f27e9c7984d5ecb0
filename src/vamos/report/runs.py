"""Reading one run or many as a single list of calls, with what is missing or doubled."""

import gc
import json
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from vamos.errors import InputError
from vamos.record.folder import CallFolder, Damaged, RunFolder
from vamos.record.result import Result
from vamos.report.words import counted, some

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Call:
    result: Result
    folder: CallFolder
    run: RunFolder
    agent: str
    channel: str
    """These two are the result's, with a suffix where one name would hide two set-ups."""

    @property
    def scenario_hash(self) -> str | None:
        stored = self.run.manifest.scenarios.get(self.result.scenario)
        return self.result.hashes.get("scenario", stored)


@dataclass(frozen=True)
class Runs:
    folders: list[RunFolder]
    calls: list[Call]
    gaps: list[str]
    """Why the calls are not all that were planned; empty for a whole run."""
    notes: list[str]

    @property
    def name(self) -> str:
        return some(dict.fromkeys(run.manifest.name for run in self.folders), 3)


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def load(paths: Sequence[Path]) -> Runs:
    """Each path is a run folder, or a folder of one run's shards."""
    folders: dict[Hashable, RunFolder] = {}
    notes = []
    for run in (run for path in paths for run in _open(path)):
        shard = run.manifest.shard
        first = folders.setdefault((_whole(run), shard) if shard else run.path.resolve(), run)
        if first is not run:
            what = f"Shard {shard[0]}/{shard[1]}" if shard else "One run"
            notes.append(f"{what} was given twice; {first.path} counts and {run.path} does not.")
    calls: list[Call] = []
    gaps: list[str] = []
    for parts in grouped(folders.values(), _whole).values():
        found = _read(parts, notes)
        distinct = list({call.folder.path.name: call for call in found}.values())
        if doubled := len(found) - len(distinct):
            notes.append(f"{counted(doubled, 'call')} doubled between shards, and counted once.")
        calls += distinct
        gaps += _gaps(parts, distinct)
    return Runs(list(folders.values()), _told_apart(calls), gaps, notes)


def _open(path: Path) -> list[RunFolder]:
    if path.name == "run.json" and path.is_file():
        path = path.parent
    if (path / "result.json").is_file():
        raise InputError(f"{path} is one call, not a run; try: vamos show {path}")
    if not (path / "run.json").exists() and (inner := sorted(path.glob("*/run.json"))):
        runs = [RunFolder.open(file.parent) for file in inner]
        if all(run.manifest.shard for run in runs):
            return runs
        names = some(str(run.path) for run in runs)
        raise InputError(f"{path} is not a run folder, but it holds some: {names}")
    return [RunFolder.open(path)]


def _result(folder: CallFolder, damaged: list[str]) -> Result | None:
    """A damaged result costs that call only, which then counts as unfinished."""
    try:
        return folder.result()
    except Damaged as error:
        damaged.append(f"{error}. That call is left out, and --resume places it again.")
        return None


def _read(parts: list[RunFolder], damaged: list[str]) -> list[Call]:
    collecting = gc.isenabled()
    gc.disable()  # nothing read here is garbage, and looking for some takes a third of the time
    try:
        return [
            Call(result, folder, run, result.agent, result.channel)
            for run in parts
            for folder in run.calls()
            if (result := _result(folder, damaged))
        ]
    finally:
        gc.freeze()
        if collecting:
            gc.enable()


def _whole(run: RunFolder) -> Hashable:
    """What the shards of one run share, and no other run does."""
    manifest = run.manifest
    if manifest.shard is None:
        return run.path.resolve()
    settings = [manifest.config.get(key) for key in ("seed", "repeats", "limit")]
    names = sorted(manifest.config.get("agents") or ()), sorted(manifest.channels)
    return json.dumps([manifest.name, manifest.shard[1], settings, names, manifest.custom])


def _gaps(parts: list[RunFolder], calls: list[Call]) -> list[str]:
    gaps = []
    shards = {run.manifest.shard for run in parts if run.manifest.shard}
    for total in {total for _, total in shards}:
        if absent := [f"{i}/{total}" for i in range(1, total + 1) if (i, total) not in shards]:
            gaps.append(f"missing shard{'s' * (len(absent) > 1)} {some(absent)}")
    planned = {name for run in parts for name in run.manifest.calls}
    if lost := planned - {call.result.id for call in calls}:
        done = len(planned) - len(lost)
        gaps.append(f"{done:,} of {counted(len(planned), 'call')} finished in {parts[0].path}")
    return gaps


def _told_apart(calls: list[Call]) -> list[Call]:
    """Runs pool under one name only where the agent, the caller and the line were the same."""
    agents: dict[str, list[tuple[object, str]]] = {}
    names: dict[tuple[RunFolder, str], str] = {}
    firsts: dict[Hashable, RunFolder] = {}
    codes = {a: c for call in reversed(calls) for a, c in call.run.manifest.code.items()}
    for (part, agent), own in grouped(calls, lambda call: (call.run, call.agent)).items():
        run = firsts.setdefault(_whole(part), part)  # shards may differ in addresses and paths
        settings = (run.manifest.config.get("agents") or {}).get(agent)
        # A run that has no fingerprint of the agent's code is taken to match the first that has.
        code = run.manifest.code.get(agent) or codes.get(agent)
        setup = settings, code, own[0].result.caller, own[0].result.clock
        seen = agents.setdefault(agent, [])
        name = next((name for other, name in seen if other == setup), None)
        if name is None:
            seen.append((setup, name := f"{agent} ({run.path})"))
        names[part, agent] = name
    plain = {call.channel for call in calls if not call.result.asr_errors}
    for index, call in enumerate(calls):
        if len(agents[call.agent]) > 1:
            calls[index] = call = replace(call, agent=names[call.run, call.agent])
        if call.result.asr_errors and call.channel in plain:
            calls[index] = replace(call, channel=f"{call.channel}+asr_errors")
    return calls
