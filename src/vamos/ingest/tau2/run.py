"""From tau2-bench's results to a batch of calls, which `vamos grade`'s machinery then writes."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path

from vamos.domains.tau2 import PREFIX, scenario_name
from vamos.errors import InputError
from vamos.ingest.rubric_grading import new_job, new_manifest
from vamos.ingest.tau2.events import REWARD, to_log
from vamos.ingest.tau2.files import Info, Simulation, read_results, result_files, simulations
from vamos.ingest.writer import Batch, Job
from vamos.record.folder import file_name
from vamos.record.log import Log
from vamos.record.result import Label
from vamos.spec.conditions import Condition
from vamos.spec.rubric import Expectations, Rubric
from vamos.spec.verifier import EvidenceSettings


def read_tau2(path: Path) -> Batch:
    """Reads everything first, so that damaged input leaves no partial run."""
    jobs: dict[str, Job] = {}
    commits = set()
    seen: dict[tuple[str, str], Path] = {}
    for file in result_files(path):
        results = read_results(file)
        commits.add(results.info.git_commit)
        for simulation in simulations(file, results):
            key = results.info.environment_info.domain_name, simulation.id
            if seen.setdefault(key, file) != file:
                raise InputError(f"{seen[key]} and {file} both hold the simulation {simulation.id}")
            label = next(x for x in _labels(simulation, results.info) if x.id not in jobs)
            jobs[label.id] = _job(label, to_log(simulation, results.info))
    folder = path.resolve().parent if path.name == "results.json" else path.resolve()
    manifest = new_manifest(folder.name.removesuffix(".json"), Rubric())
    versions = manifest.versions | {"tau2-bench": ", ".join(sorted(commits))}
    manifest = manifest.model_copy(update={"source": "import", "versions": versions})
    return Batch(manifest, list(jobs.values()), EvidenceSettings())


def _job(label: Label, log: Log) -> Job:
    expected = Expectations(success_conditions=[Condition(id=REWARD, world=True)])
    return new_job(label, expected, lambda _: log)


def _labels(simulation: Simulation, info: Info) -> Iterator[Label]:
    """Yields labels for its own trial and then later ones, as two experiments may share a task."""
    domain = info.environment_info.domain_name
    scenario = scenario_name(domain, simulation.task_id)
    agent = info.agent_info.llm or info.agent_info.implementation or "agent"
    voiced = simulation.ticks or info.audio_native_config
    channel = (info.speech_complexity or "voice") if voiced else "text"
    stem = ".".join(file_name(part.replace(":", "-")) for part in (scenario, agent, channel))
    for repeat in count((simulation.trial or 0) + 1):
        yield Label(
            id=file_name(f"{stem}.{repeat}"),
            scenario=scenario,
            agent=agent,
            channel=channel,
            repeat=repeat,
            tags=[PREFIX + domain],
            caller=f"tau2:{info.user_info.llm or info.user_info.implementation}",
        )
