"""Executes a plan: locks the folder, places its missing calls, and enforces the budget."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from itertools import count, takewhile
from pathlib import Path

from filelock import FileLock, Timeout

from vamos.errors import CannotRun, InputError
from vamos.evidence.gather import lacks_verifier
from vamos.record.folder import RunFolder, file_name, refuse_occupied
from vamos.record.result import Result
from vamos.runner.executors.protocol import Executor
from vamos.runner.plan import Plan
from vamos.runner.stored import as_started, create_run, resume_run
from vamos.runner.tau2 import unplayable
from vamos.runner.tool_visibility import check_tools_are_visible
from vamos.runner.trust import remember


@dataclass
class Tally:
    planned: int
    passed: int = 0
    failed: int = 0
    spoiled: int = 0
    cost_usd: float = 0
    line_s: float = 0

    @property
    def done(self) -> int:
        return self.passed + self.failed + self.spoiled

    def add(self, result: Result) -> None:
        self.passed += result.outcome == "pass"
        self.failed += result.outcome == "fail"
        self.spoiled += result.outcome == "spoiled"
        self.cost_usd += result.spent_usd
        self.line_s += result.duration_s


def default_folder(plan: Plan, *, resume: bool) -> Path:
    """Returns the first free of `results/NAME`, `NAME-2` and so on; to resume, the last used."""
    name = file_name(plan.name) + (f"-shard-{plan.shard[0]}" if plan.shard else "")
    paths = (Path("results", name if n == 1 else f"{name}-{n}") for n in count(1))
    last = next(paths)
    while last.exists():
        following = next(paths)
        if resume and not following.exists():
            break
        last = following
    return last


def prepare(plan: Plan, executor: Executor) -> dict[str, str]:
    """Makes sure that every call can be placed and graded, and returns the models' hashes."""
    if cause := unplayable(plan.config, plan.scenarios):
        raise InputError(cause)
    if cause := lacks_verifier((condition for _, condition in plan.conditions()), plan.config):
        raise InputError(f"{cause}, or leave such scenarios out with `skip: needs:verifier`")
    models = executor.prepare(plan)
    check_tools_are_visible(plan)
    return models


@contextmanager
def claim(
    plan: Plan, path: Path, executor: Executor, *, resume: bool = False
) -> Iterator[RunFolder]:
    """Creates or resumes the run's folder, and locks it against any other run."""
    resuming = resume and (path / "run.json").exists()
    if not resuming:
        refuse_occupied(path)
    else:
        RunFolder.open(path)  # This refuses links before anything is written.
    models = prepare(plan, executor)
    path.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(path / ".lock").acquire(timeout=0)
    except Timeout:
        raise InputError(f"another run is writing to {path}") from None
    with lock:
        run = (resume_run if resuming else create_run)(plan, path, models)
        if not resuming and plan.only is None:  # A replay's plan may be someone else's.
            remember(run)
        yield run


def carry_out(
    plan: Plan,
    run: RunFolder,
    executor: Executor,
    on_result: Callable[[Result, Tally], None] = lambda result, tally: None,
) -> Tally:
    plan, tally = as_started(plan, run), Tally(len(run.manifest.calls))
    planned = set(run.manifest.calls)
    for finished in run.calls():
        if finished.path.name in planned and (result := finished.intact_result()):
            tally.add(result)
    budget_usd = plan.config.budget_usd or float("inf")
    to_place = (call for call in plan.calls() if not run.call(call.id).complete)
    affordable = takewhile(lambda _: tally.cost_usd < budget_usd, to_place)
    with closing(executor.execute(affordable, run)) as results:
        for result in results:
            tally.add(result)
            on_result(result, tally)
    lost = [name for name in run.manifest.calls if not run.call(name).complete]
    if lost and (tally.cost_usd < budget_usd or tally.done >= tally.planned):
        raise CannotRun(
            f"{len(lost)} of {tally.planned} calls have no result in {run.path}, such as"
            f" {lost[0]}; add --resume to place them"
        )
    return tally
