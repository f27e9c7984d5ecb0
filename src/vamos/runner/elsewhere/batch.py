"""Calls that wait to be graded, whatever their source, and the run folder that they go into."""

import shutil
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from vamos.errors import HarnessFault, InputError
from vamos.evidence.gather import gather
from vamos.models.load import prepare
from vamos.record.events import ModelCall
from vamos.record.folder import CallFolder, Manifest, RunFolder, refuse_occupied
from vamos.record.log import Log
from vamos.record.result import Grade, Label, Result
from vamos.seeds import Seeds
from vamos.spec.conditions import Condition
from vamos.spec.models import SttSettings
from vamos.spec.verifier import EvidenceSettings


@dataclass(frozen=True)
class Job:
    """One call to grade."""

    label: Label
    scenario: bytes
    """What the run folder keeps of what it was graded on."""
    scenario_hash: str
    conditions: Sequence[Condition]
    record: Callable[[CallFolder], Log]
    """Gives its log, and puts any audio into the folder."""
    grade: Callable[[Log], Grade]
    labels: dict[str, bool] = field(default_factory=dict)
    attempts: int = 1


@dataclass(frozen=True)
class Batch:
    manifest: Manifest
    jobs: list[Job]
    settings: EvidenceSettings
    recognizers: list[SttSettings] = field(default_factory=list)
    problems: dict[str, str] = field(default_factory=dict)
    """Why each unreadable call is so. The run lists it as unfinished, so that no gate passes."""
    domains: Path | None = None
    """An earlier run's copies of its domains."""

    def sample(self, size: int | None, seed: int) -> "Batch":
        """By a hash of the name, so that the order of the calls makes no difference."""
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
    scenarios = {job.label.scenario: job.scenario for job in batch.jobs}
    run = RunFolder.create(path, batch.manifest.model_copy(update=update), scenarios)
    if batch.domains and batch.domains.is_dir():
        shutil.copytree(batch.domains, path / "domains", symlinks=True)
    return run


def grade_all(batch: Batch, run: RunFolder) -> Iterator[tuple[Job, Result]]:
    """A call that cannot be read is added to the batch's problems, and costs no other."""
    for job in batch.jobs:
        folder = run.call(job.label.id)
        try:
            log = job.record(folder)
        except (InputError, HarnessFault) as error:
            batch.problems[job.label.id] = str(error)
            shutil.rmtree(folder.path, ignore_errors=True)
            continue
        gather(log, job.conditions, batch.settings, folder.audio_file, job.label.id)
        result = Result(
            **dict(job.label),
            **dict(job.grade(log)),
            attempts=job.attempts,
            spent_usd=sum(request.cost_usd or 0 for request in log.of(ModelCall)),
            hashes={"scenario": job.scenario_hash},
        )
        yield job, folder.finish(log, result)
