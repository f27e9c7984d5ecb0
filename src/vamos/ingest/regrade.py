"""An earlier run's calls, to be graded again on its stored conditions or on changed ones."""

import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from vamos.errors import InputError
from vamos.evidence.gather import lacks_verifier
from vamos.evidence.judge.verifier import questions
from vamos.grading import grade
from vamos.ingest.rubric_grading import new_job, stored_expectations, ungradable
from vamos.ingest.writer import Batch, Job
from vamos.record.events import CallEnded, Event, Judgement, Reading, SecondHearing
from vamos.record.folder import CallFolder, RunFolder
from vamos.record.log import Log
from vamos.record.result import Label
from vamos.record.review import read_decisions
from vamos.runner.plan import has_own_domain, scenario_hash, scenario_json
from vamos.runner.stored import stored_scenario
from vamos.runner.tau2 import find_scenarios
from vamos.spec.conditions import Condition
from vamos.spec.config import Config
from vamos.spec.reader import Document
from vamos.spec.rubric import Rubric, merged
from vamos.spec.scenario import Scenario
from vamos.spec.verifier import EvidenceSettings

_SELECTION = ("success_conditions", "observe")
"""The config keys that pick the conditions to grade."""


@dataclass(frozen=True)
class _Terms:
    """What the calls are graded on now."""

    rubric: Rubric
    scenarios: dict[str, Scenario]
    config: dict[str, Any]
    settings: EvidenceSettings
    hears_again: bool


def read_run(run: RunFolder, rubric: Rubric, config: Document | None) -> Batch:
    """The stored config's endpoints are never used: the folder may be a stranger's."""
    if run.manifest.source == "baseline":
        raise InputError(f"{run.path} is a baseline, which keeps no events; name its run")
    terms = _terms(run, rubric, config)
    jobs, problems = [], {}
    for folder in run.calls():
        try:
            jobs.append(_job(run, folder, terms))
        except InputError as error:
            problems[folder.path.name] = str(error)
    if not terms.settings.verifier:
        _check_judgements(run, jobs, terms)
    manifest = run.manifest
    changed = any(job.scenario_hash != _hash_before(run, job) for job in jobs)
    changed |= any(terms.config.get(key) != manifest.config.get(key) for key in _SELECTION)
    custom = [*manifest.custom, *["graded again on changed conditions"] * changed]
    update = {"config": terms.config, "custom": list(dict.fromkeys(custom))}
    second_ears = terms.settings.second_ears
    by_ear = [second_ears] if second_ears and any(j.label.hearing == "audio" for j in jobs) else []
    manifest = manifest.model_copy(update=update)
    return Batch(manifest, jobs, terms.settings, by_ear, problems, run)


def _terms(run: RunFolder, rubric: Rubric, source: Document | None) -> _Terms:
    stored, scenarios = dict(run.manifest.config), {}
    given = {key: getattr(rubric, key) for key in rubric.model_fields_set}
    if source:
        config = source.parse(Config)
        scenarios = {
            found.scenario.name: found.scenario
            for name in config.scenarios
            for found in find_scenarios(name, source.path.parent, stored.get("seed", 0))
        }
        if not run.manifest.channels or scenarios.keys().isdisjoint(run.manifest.scenarios):
            raise InputError(f"--config: it has none of the scenarios of {run.path}")
        given = {key: getattr(config, key) for key in config.model_fields_set} | given
        if source.places:  # a config's own file, not just a suite
            stored |= config.model_dump(mode="json", include={*_SELECTION, "gate"})
    if run.manifest.channels and (picked := stored.get("success_conditions")):
        ids = [*picked, *(condition.id for condition in rubric.success_conditions)]
        stored["success_conditions"] = list(dict.fromkeys(ids))
    settings = EvidenceSettings(
        **{key: stored[key] for key in ("audio_checks", "vocabulary") if key in stored}
        | {key: given[key] for key in EvidenceSettings.model_fields if key in given}
    )
    stored |= settings.model_dump(mode="json", include=set(given))
    return _Terms(rubric, scenarios, stored, settings, "second_ears" in given)


def _job(run: RunFolder, folder: CallFolder, terms: _Terms) -> Job:
    result = folder.result()
    label = Label(**{name: getattr(result, name) for name in Label.model_fields})
    if not folder.events_file.exists():
        raise InputError(f"{folder.path} has no events.jsonl, so it cannot be graded again")
    if not run.manifest.channels:
        return _outside_job(run, folder, label, terms)
    scenario = _scenario(run, label.scenario, terms)
    selection = {key: terms.config[key] for key in _SELECTION if key in terms.config}
    only = Config.model_validate({"scenarios": "-", **selection}).graded(scenario)
    if not only:
        raise InputError(f"the config leaves '{scenario.name}' with no condition to grade")
    conditions = [each for each in scenario.success_conditions if each.id in only]
    kept_at = f"../domains/{Path(str(scenario.domain)).name}" * has_own_domain(scenario)
    job = Job(
        label,
        scenario_json(scenario, kept_at),
        scenario_hash(scenario),
        conditions,
        partial(_copy, folder, conditions, terms),
        partial(grade, scenario, only=only),
        attempts=result.attempts,
    )
    return _with_decisions(job, folder, stored_scenario(run, label.scenario).success_conditions)


def _outside_job(run: RunFolder, folder: CallFolder, label: Label, terms: _Terms) -> Job:
    stored = stored_expectations(run, label.scenario)
    conditions = merged(stored.success_conditions, terms.rubric.success_conditions)
    update = {"success_conditions": conditions, "today": stored.today or terms.rubric.today}
    expected = stored.model_copy(update=update)
    if cause := ungradable(conditions, label.channel):
        raise InputError(f"{folder.path}: {cause}")
    job = new_job(label, expected, partial(_copy, folder, conditions, terms))
    return _with_decisions(job, folder, stored.success_conditions)


def _with_decisions(job: Job, folder: CallFolder, before: Sequence[Condition]) -> Job:
    """Carries over reviewers' decisions on unchanged conditions, and uses them as labels."""
    unchanged: set[str | None] = {each.id for each in job.conditions if each in before}
    if len(unchanged) == len(job.conditions):
        unchanged.add(None)
    kept = [each for each in read_decisions(folder, folder.result()) if each.condition in unchanged]
    labels = {each.condition: each.verdict == "pass" for each in kept if each.condition}
    return replace(job, decisions=kept, labels=job.labels | labels)


def _scenario(run: RunFolder, name: str, terms: _Terms) -> Scenario:
    """Returns the call's stored scenario with the current conditions."""
    old = stored_scenario(run, name)
    new = terms.scenarios.get(name, old)
    if (new.today, new.world, new.caller.facts) != (old.today, old.world, old.caller.facts):
        raise InputError(
            f"'{name}' now has another date, world or caller's facts, so its conditions are not"
            " about the stored calls; place them again with vamos run"
        )
    conditions = merged(new.success_conditions, terms.rubric.success_conditions)
    return old.model_copy(update={"success_conditions": conditions, "solution": new.solution})


def _hash_before(run: RunFolder, job: Job) -> str | None:
    return run.call(job.label.id).result().hashes.get("scenario")


def _check_judgements(run: RunFolder, jobs: Sequence[Job], terms: _Terms) -> None:
    """With no verifier, each `judge` condition needs a stored judgement of the same words."""
    for job in jobs:
        if not (asked := questions(job.conditions, "verifier")):
            continue
        log = run.call(job.label.id).log()
        answered = {(e.condition, e.requirement) for e in log.of(Judgement)}
        new = [c for c in job.conditions if (c.id, asked.get(c.id)) not in answered]
        spoiled = (ended := log.last(CallEnded)) and ended.by == "harness_fault"
        if not spoiled and (cause := lacks_verifier(new, terms.settings)):
            raise InputError(f"{job.label.scenario}: {cause} to a --rubric or --config")


def _copy(old: CallFolder, conditions: Sequence[Condition], terms: _Terms, new: CallFolder) -> Log:
    """Copies the call's files and its log, without evidence that is stale or will be redone."""
    asked = {
        "shadow": questions(conditions, "shadow"),
        "verifier": questions(conditions, "verifier"),
    }
    hears_again = terms.hears_again and old.audio_file.exists()

    def stands(event: Event) -> bool:
        match event:
            case Judgement(source="shadow" | "verifier"):
                return asked[event.source].get(event.condition) == event.requirement
            case Reading(reader="local"):
                return False
            case SecondHearing():
                return not hears_again
        return True

    log = Log(filter(stands, old.log()))
    new.path.mkdir(parents=True, exist_ok=True)
    if old.audio_file.exists():
        shutil.copyfile(old.audio_file, new.audio_file)
    if (old.path / "attempts").is_dir():
        shutil.copytree(old.path / "attempts", new.path / "attempts", symlinks=True)
    return log
