"""Blames the failed calls of a run, or one of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path

from vamos.blame.ablation import Ablation, Replay, Study, run_ablations
from vamos.blame.attribution import weigh
from vamos.blame.case import Case, Layer
from vamos.blame.from_log import Reading, read
from vamos.errors import InputError, VamosError
from vamos.grading import grade
from vamos.grading.rubric import grade_on_rubric
from vamos.record.folder import CallFolder, RunFolder
from vamos.record.result import Result
from vamos.report.words import some
from vamos.runner.plan import Call
from vamos.runner.stored import stored_plan
from vamos.runner.trust import Approve, reach_of
from vamos.spec.reader import load
from vamos.spec.rubric import Expectations


@dataclass
class Blame:
    """One failed call."""

    folder: CallFolder
    result: Result
    case: Case
    record: Reading
    layer: Layer
    because: str
    replays: list[Replay] = field(default_factory=list)


@dataclass
class Inquiry:
    outcomes: Counter[str] = field(default_factory=Counter)
    """How many of the calls that were looked at had each outcome."""
    blames: list[Blame] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def blame_calls(
    path: Path,
    *,
    most_replayed: int = 0,
    workers: int = 1,
    out: Path | None = None,
    approve: Approve = lambda run, reach: True,
    tell: Callable[[Ablation, int], None] = lambda ablation, calls: None,
) -> Inquiry:
    """`path` is a run or one call. Replays go to `out`, by default the run's next `replays/N`."""
    run, folders = _open(path)
    plan = stored_plan(run) if run.manifest.channels else None
    calls = {call.id: call for call in plan.calls()} if plan else {}
    inquiry = Inquiry()
    for folder in folders:
        try:
            result = folder.result()
            if result.outcome == "fail":
                case = _case(run, folder, calls.get(result.id))
                record = read(case)
                inquiry.blames.append(
                    Blame(folder, result, case, record, record.layer, record.because)
                )
            inquiry.outcomes[result.outcome] += 1
        except InputError as error:
            if len(folders) == 1:
                raise
            inquiry.notes.append(f"Left out: {error}")
    if not (most_replayed and inquiry.blames):
        return inquiry
    if plan is None:
        inquiry.notes.append("Calls that vamos did not place cannot be replayed.")
        return inquiry

    chosen = _most_in_doubt(inquiry.blames)[:most_replayed]
    studies = [Study(calls[each.result.id], each.result, each.replays) for each in chosen]
    if not approve(run, reach_of(run, [study.call for study in studies])):
        inquiry.notes.append("Nothing was replayed, so only the logs were used.")
        return inquiry
    free = (at for n in count(1) if not (at := run.path / "replays" / str(n)).exists())
    replays = out or next(free)
    try:
        run_ablations(plan, studies, replays, workers, tell)
        inquiry.notes += _edits_since(run, replays)
    except (VamosError, OSError) as error:
        inquiry.notes.append(f"Replays stopped, so only the logs were used: {error}")
    for each, study in zip(chosen, studies, strict=True):
        each.layer, each.because = weigh(
            each.record, study, lambda replay: read(_case(run, replay.folder, replay.call))
        )
    if left := len(inquiry.blames) - len(chosen):
        inquiry.notes.append(
            f"{left} more were judged from their logs alone; --max-replays replays more."
        )
    return inquiry


def _edits_since(run: RunFolder, replays: Path) -> list[str]:
    """Warns of each agent whose code was not the same in the replays as in the run."""
    was, parts = run.manifest.code, (RunFolder.open(f.parent) for f in replays.glob("*/run.json"))
    edited = {
        a for part in parts for a, now in part.manifest.code.items() if was.get(a, now) != now
    }
    return [
        f"The code of '{name}' has changed since the run, which alone may explain a replay."
        for name in sorted(edited)
    ]


def _open(path: Path) -> tuple[RunFolder, list[CallFolder]]:
    if (path / "run.json").exists():
        run = RunFolder.open(path)
        folders = run.calls()
    elif inside := sorted(file.parent.name for file in path.glob("*/run.json")):
        raise InputError(f"{path} holds several runs or shards; name one: {some(inside)}")
    elif path.exists():
        folders = [CallFolder.open(path)]
        run = folders[0].run
    else:
        raise InputError(f"no such run or call: {path}")
    if run.manifest.source == "baseline":
        raise InputError(f"{run.path} is a baseline, which keeps no events; name its run")
    return run, folders


def _case(run: RunFolder, folder: CallFolder, call: Call | None) -> Case:
    result, log = folder.result(), folder.log()
    if call:
        regrade = partial(grade, call.scenario, only=call.conditions)
        return Case(result, log, call.scenario.success_conditions, regrade, call.scenario)
    if run.manifest.channels:
        raise InputError(f"the run that holds {folder.path} never planned a call '{result.id}'")
    expected = load(run.scenario_file(result.scenario), Expectations)
    regrade = partial(grade_on_rubric, expected, result.channel)
    return Case(result, log, expected.success_conditions, regrade)


def _most_in_doubt(blames: list[Blame]) -> list[Blame]:
    """Puts unclear calls first, and one call of each scenario before a second of any."""
    seen = Counter[str]()

    def rank(each: Blame) -> tuple[bool, int, bool]:
        seen[each.result.scenario] += 1
        return each.layer != "unclear", seen[each.result.scenario], each.record.shown

    return sorted(blames, key=rank)
