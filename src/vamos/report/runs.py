"""Loads one or more runs as a single list of calls, and notes missing or repeated ones."""

import gc
import json
import sys
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from vamos.errors import InputError
from vamos.record.folder import CallFolder, Damaged, RunFolder
from vamos.record.result import Result
from vamos.record.review import read_decisions, reviewed
from vamos.report.words import counted, some

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)

_NO_FIELDS: set[str] = set()


@dataclass(frozen=True)
class Review:
    """A person's decision on one condition of a call, or on the whole call."""

    call: str
    condition: str | None
    was: str
    verdict: str
    by: str
    why: str
    at: str


@dataclass(frozen=True, slots=True)
class Call:
    result: Result
    """The result after any review."""
    folder: CallFolder
    run: RunFolder
    agent: str
    channel: str
    """As in the result, plus a suffix if different setups share this agent or channel name."""
    reviews: tuple[Review, ...] = ()
    slim: bool = False
    """Its result has no metrics or reasons, which are most of its size."""

    def whole(self) -> Result:
        return read_result(self.folder)[0] if self.slim else self.result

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

    @property
    def started(self) -> str:
        return min(run.manifest.started for run in self.folders)

    @staticmethod
    def count(folders: Iterable[RunFolder]) -> int:
        """Returns the number of runs. The shards of one run count once."""
        return len(set(map(_whole, set(folders))))


def grouped(items: Iterable[T], key: Callable[[T], K]) -> dict[K, list[T]]:
    groups: dict[K, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def read_result(folder: CallFolder) -> tuple[Result, tuple[Review, ...]]:
    """A call's result as it stands after review, and those reviews."""
    result = folder.result()
    if not (decisions := read_decisions(folder, result)):
        return result, ()
    was: dict[str | None, str] = {v.id: "pass" if v.passed else "fail" for v in result.conditions}
    was[None] = result.outcome
    return reviewed(result, decisions), tuple(
        Review(str(folder.path), d.condition, was[d.condition], d.verdict, d.by, d.why, d.at)
        for d in decisions
    )


def load_each(paths: Sequence[Path]) -> Iterator[tuple[Path, Runs]]:
    """Keeps runs apart. A path may also be a folder of runs."""
    for path in {path.resolve(): path for path in paths}.values():
        inner = [] if (path / "run.json").exists() else sorted(path.glob("*/run.json"))
        whole = [file.parent for file in inner if not RunFolder.open(file.parent).manifest.shard]
        for each in whole or [path]:
            yield each, load([each], slim=True)


def load(paths: Sequence[Path], *, slim: bool = False) -> Runs:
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
        found = _read(parts, slim, notes)
        distinct = list({call.folder.path.name: call for call in found}.values())
        if doubled := len(found) - len(distinct):
            notes.append(
                f"{counted(doubled, 'call')} appeared in more than one shard, and counted once."
            )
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


def _read(parts: list[RunFolder], slim: bool, notes: list[str]) -> list[Call]:
    """Leaves out a call whose result is damaged, which makes the run partial."""
    calls = []
    shared: dict[Hashable, Any] = {}
    collecting = gc.isenabled()
    gc.disable()  # nothing here makes cycles, and collection would take a third of the time
    try:
        for run in parts:
            for folder in run.calls():
                try:
                    result, reviews = read_result(folder)
                except Damaged as error:
                    notes.append(f"{error}. That call is left out, and --resume places it again.")
                    continue
                result = _slim(result, shared) if slim else result
                calls.append(Call(result, folder, run, result.agent, result.channel, reviews, slim))
    finally:
        gc.freeze()
        if collecting:
            gc.enable()
    return calls


def _slim(result: Result, shared: dict[Hashable, Any]) -> Result:
    """Keeps only what counting needs. Calls with the same verdicts share one copy of them."""
    fields: dict[str, Any]
    fields = {k: sys.intern(v) if isinstance(v, str) else v for k, v in vars(result).items()}
    for name, words in ("conditions", "reason"), ("findings", "detail"):
        blank = {words: "", "at_s": None}
        key = tuple(tuple((vars(each) | blank).values()) for each in fields[name])
        if key not in shared:
            shared[key] = [each.model_copy(update=blank) for each in fields[name]]
        fields[name] = shared[key]
    for name in "tags", "requests":
        fields[name] = shared.setdefault(tuple(fields[name]), fields[name])
    fields.update(metrics={}, samples={})
    return Result.model_construct(_NO_FIELDS, **fields)


def _whole(run: RunFolder) -> Hashable:
    """Returns a key that is shared by the shards of one run, and by no other run."""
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
    """Adds a suffix to names whose runs differ in the agent, the caller or the channel."""
    agents: dict[str, list[tuple[object, str]]] = {}
    names: dict[tuple[RunFolder, str], str] = {}
    firsts: dict[Hashable, RunFolder] = {}
    for (part, agent), own in grouped(calls, lambda call: (call.run, call.agent)).items():
        run = firsts.setdefault(_whole(part), part)  # shards may differ in addresses and paths
        settings = (run.manifest.config.get("agents") or {}).get(agent)
        code = run.manifest.code.get(agent)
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
