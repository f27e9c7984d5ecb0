"""A batch of calls to grade, from any source, and the run folder that they are written to."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from importlib import metadata
from pathlib import Path

from vamos.errors import HarnessFault, InputError
from vamos.evidence.gather import ask_verifier, gather, is_from_verifier
from vamos.models.call_id import for_call
from vamos.models.load import prepare
from vamos.record.events import ModelCall
from vamos.record.folder import CallFolder, Manifest, RunFolder, refuse_occupied
from vamos.record.log import Log
from vamos.record.result import GRADER, Grade, Label, Result
from vamos.record.review import Decision, add_decisions
from vamos.seeds import Seeds
from vamos.spec.conditions import Condition
from vamos.spec.models import SttSettings
from vamos.spec.verifier import EvidenceSettings


@dataclass(frozen=True)
class Job:
    """One call to grade."""

    label: Label
    scenario: bytes
    """The scenario that the call is graded on, as it is stored in the run folder."""
    scenario_hash: str
    conditions: Sequence[Condition]
    record: Callable[[CallFolder], Log]
    """Returns the call's log, and writes any audio to the folder."""
    grade: Callable[[Log], Grade]
    labels: dict[str, bool] = field(default_factory=dict)
    attempts: int = 1
    decisions: Sequence[Decision] = ()
    """What reviewers decided of the call in its earlier run, where that still applies."""


@dataclass(frozen=True)
class Batch:
    manifest: Manifest
    jobs: list[Job]
    settings: EvidenceSettings
    recognizers: list[SttSettings] = field(default_factory=list)
    problems: dict[str, str] = field(default_factory=dict)
    """Why each unreadable call could not be read. They make the run partial, so it misses gates."""
    earlier: RunFolder | None = None
    """The run that is graded again."""
    only_unsure: bool = False
    """The verifier is asked only about the calls that are unsure without it."""

    def sample(self, size: int | None, seed: int) -> "Batch":
        """Samples by a hash of each call's name, so that their order does not matter."""
        if size is None or size >= len(self.jobs):
            return self
        drawn = sorted(self.jobs, key=lambda job: Seeds(seed).seed(job.label.id))[:size]
        chosen = {job.label.id for job in drawn}
        custom = [*self.manifest.custom, f"a sample of {size} of {len(self.jobs)} calls"]
        manifest = self.manifest.model_copy(update={"calls": [], "custom": custom})
        return replace(self, manifest=manifest, jobs=[j for j in self.jobs if j.label.id in chosen])


def create_run(batch: Batch, path: Path) -> RunFolder:
    """Checks keys and downloads models first, so that a refusal leaves no folder."""
    refuse_occupied(path)
    verifier = batch.settings.verifier
    models = prepare(chats=[verifier] if verifier else [], recognizers=batch.recognizers)
    calls = [*batch.manifest.calls, *(job.label.id for job in batch.jobs), *batch.problems]
    update = {"calls": list(dict.fromkeys(calls)), "models": batch.manifest.models | models}
    ours = {"vamos-bench": metadata.version("vamos-bench"), "grader": GRADER}
    update["versions"] = batch.manifest.versions | ours
    scenarios = {job.label.scenario: job.scenario for job in batch.jobs}
    run = RunFolder.create(path, batch.manifest.model_copy(update=update), scenarios)
    if batch.earlier:
        _keep_the_rest(batch.earlier, run)
    return run


def grade_all(batch: Batch, run: RunFolder, workers: int = 4) -> Iterator[tuple[Job, Result]]:
    """Grades the calls in order. An unreadable one is added to the batch's problems and skipped."""
    with ThreadPoolExecutor(workers if batch.settings.verifier else 1) as pool:
        outcomes = pool.map(partial(_grade, batch, run), batch.jobs)
        try:
            for job, outcome in zip(batch.jobs, outcomes, strict=True):
                if isinstance(outcome, Result):
                    yield job, outcome
                else:
                    batch.problems[job.label.id] = outcome
        finally:
            pool.shutdown(cancel_futures=True)


def _grade(batch: Batch, run: RunFolder, job: Job) -> Result | str:
    """The call's result, or why it cannot be read."""
    folder = run.call(job.label.id)
    try:
        with for_call(job.label.id):
            log = _with_evidence(batch, job, folder)
    except (InputError, HarnessFault) as error:
        shutil.rmtree(folder.path, ignore_errors=True)
        return str(error)
    result = Result(
        **dict(job.label),
        **dict(job.grade(log)),
        attempts=job.attempts,
        spent_usd=sum(request.cost_usd or 0 for request in log.of(ModelCall)),
        hashes={"scenario": job.scenario_hash},
    )
    result = folder.finish(log, result)
    if job.decisions:
        add_decisions(folder, result, job.decisions)
    return result


def _with_evidence(batch: Batch, job: Job, folder: CallFolder) -> Log:
    log, verifier = job.record(folder), batch.settings.verifier
    log.settle()
    local = batch.settings.model_copy(update={"verifier": None})
    gather(log, job.conditions, local, folder.audio_file, job.label.id, job.grade)
    if verifier and (not batch.only_unsure or _is_open(job.grade(log))):
        log = Log(event for event in log if not is_from_verifier(event))
        ask_verifier(log, job.conditions, verifier, job.label.id, job.grade)
    return log


def _is_open(graded: Grade) -> bool:
    return graded.unsure or any(verdict.unchecked for verdict in graded.conditions)


def _keep_the_rest(earlier: RunFolder, run: RunFolder) -> None:
    """Copies the earlier run's domains, and the scenarios of calls that are not graded again."""
    if (earlier.path / "domains").is_dir():
        shutil.copytree(earlier.path / "domains", run.path / "domains", symlinks=True)
    for name in earlier.manifest.scenarios:
        if not run.scenario_file(name).exists() and earlier.scenario_file(name).is_file():
            shutil.copyfile(earlier.scenario_file(name), run.scenario_file(name))
