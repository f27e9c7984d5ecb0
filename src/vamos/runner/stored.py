"""Stores a plan in its run folder and reads it back, so that the folder needs nothing else."""

import json
import os
import platform
import re
from collections.abc import Mapping
from contextlib import chdir
from dataclasses import replace
from datetime import UTC, datetime
from importlib import metadata
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from vamos.domains.registry import FILE_NAME, domain_file, domain_hash
from vamos.errors import InputError
from vamos.record.folder import (
    MAY_CHANGE,
    CallFolder,
    Manifest,
    RunFolder,
    digest,
    file_name,
    write_whole,
)
from vamos.record.result import GRADER
from vamos.runner.plan import Call, Plan, has_own_domain, scenario_hash, scenario_json
from vamos.sanitize import redact
from vamos.spec.channel import Channel
from vamos.spec.config import Config
from vamos.spec.models import SttSettings
from vamos.spec.persona import Persona
from vamos.spec.scenario import Scenario
from vamos.spec.verifier import SECOND_EARS
from vamos.spec.versions import is_published

P = TypeVar("P", Scenario, Persona, Channel)

_PACKAGES = ("vamos-bench", "numpy", "piper-tts", "onnxruntime", "ctranslate2")
_HIDDEN = re.compile(r"\$\{(\w+)\}")


def create_run(plan: Plan, path: Path, models: dict[str, str]) -> RunFolder:
    run = RunFolder.create(path, _manifest(plan, models), _scenario_files(plan))
    _keep_domains(plan, path / "domains")
    return run


def with_stored_second_ears(plan: Plan, path: Path) -> Plan:
    """Keeps the `second_ears` of a resumed run that stored Whisper small as its default."""
    if "second_ears" in plan.config.model_fields_set or not (path / "run.json").exists():
        return plan
    stored = RunFolder.open(path).manifest.config.get("second_ears")
    if not isinstance(stored, dict) or stored.get("model") != SECOND_EARS:
        return plan
    update = {"second_ears": SttSettings.model_validate({"model": SECOND_EARS})}
    return replace(plan, config=plan.config.model_copy(update=update))


def resume_run(plan: Plan, path: Path, models: dict[str, str]) -> RunFolder:
    """Opens an earlier run, unless its calls would not match the ones still to be placed."""
    run = RunFolder.open(path)
    plan = as_started(plan, run)
    now = _manifest(plan, models)
    old, new = _with_defaults(run.manifest), _with_defaults(now)
    changed = [
        k for k, v in new.config.items() if old.config.get(k, v) != v and k not in MAY_CHANGE
    ]
    parts = ("scenarios", "domains", "personas", "channels", "models", "shard")
    changed += [part for part in parts if getattr(old, part) != getattr(new, part)]
    if edited := {name for name, code in now.code.items() if old.code.get(name, code) != code}:
        finished = {result.agent for call in run.calls() if (result := call.intact_result())}
        changed += [f"the code of the agent '{name}'" for name in sorted(edited & finished)]
    if changed:
        what = ", ".join(dict.fromkeys(changed))
        raise InputError(f"cannot resume {path}: since it was started, this has changed: {what}")
    config = run.manifest.config | {key: now.config[key] for key in MAY_CHANGE}
    if (config, now.code) != (run.manifest.config, run.manifest.code):
        run = run.with_manifest({"config": config, "code": now.code})
    run.keep(_scenario_files(plan))  # it may have been cut short before these were written
    _keep_domains(plan, path / "domains")
    for call in run.calls():
        if not call.intact_result():
            call.result_file.unlink()  # The call is then placed again.
    return run


def as_started(plan: Plan, run: RunFolder) -> Plan:
    """The plan with the run's own versions of any built-in parts that have been revised since."""
    manifest = run.manifest

    def kept(part: P, stored: Any) -> P:
        try:
            old = type(part).model_validate(stored)
        except ValidationError:
            return part
        return old if old != part and is_published(old) and is_published(part) else part

    def scenario_kept(part: Scenario) -> Scenario:
        is_revised = manifest.scenarios.get(part.name) != scenario_hash(part)
        if has_own_domain(part) or not is_revised or not run.scenario_file(part.name).is_file():
            return part
        old = stored_scenario(run, part.name)
        return kept(part, old) if old.weight == part.weight else part

    return replace(
        plan,
        scenarios=[scenario_kept(each) for each in plan.scenarios],
        personas={k: kept(each, manifest.personas.get(k)) for k, each in plan.personas.items()},
        channels=[kept(each, manifest.channels.get(each.name)) for each in plan.channels],
    )


def stored_scenario(run: RunFolder, name: str) -> Scenario:
    path = run.scenario_file(name)
    try:
        scenario = Scenario.model_validate_json(path.read_bytes())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except ValidationError as error:
        raise InputError(f"{path} is damaged: {error.errors()[0]['msg']}") from None
    if not (scenario.domain or "").startswith("../domains/"):
        return scenario
    kept = run.path.resolve() / "domains" / file_name(Path(str(scenario.domain)).name)
    return scenario.model_copy(update={"domain": str(kept)})


def stored_plan(run: RunFolder) -> Plan:
    manifest = run.manifest
    if not manifest.channels:
        raise InputError(
            f"the calls in {run.path} were not placed by vamos, so it cannot place them again"
        )
    written = json.dumps(manifest.config)
    secrets = {name: os.environ[name] for name in _HIDDEN.findall(written) if name in os.environ}
    config = _HIDDEN.sub(lambda name: json.dumps(secrets.get(name[1], name[0]))[1:-1], written)
    try:
        return Plan(
            name=manifest.name,
            config=Config.model_validate(json.loads(config)),
            scenarios=[stored_scenario(run, name) for name in manifest.scenarios],
            personas={key: Persona.model_validate(p) for key, p in manifest.personas.items()},
            channels=[Channel.model_validate(channel) for channel in manifest.channels.values()],
            shard=manifest.shard,
            picked=manifest.picked,
            only=set(manifest.calls),
            custom=manifest.custom,
            secrets=secrets,
        )
    except ValidationError as error:
        raise InputError(
            f"{run.path / 'run.json'} is damaged: {error.errors()[0]['msg']}"
        ) from None


def stored_call(plan: Plan, folder: CallFolder) -> Call:
    call_id = folder.result().id
    for call in plan.calls():
        if call.id == call_id:
            return call
    raise InputError(f"the run that holds {folder.path} never planned a call '{call_id}'")


def without_secrets(json_text: str, secrets: Mapping[str, str]) -> str:
    """Puts `${NAME}` back in place of each secret's value."""
    for name, value in secrets.items():
        if len(value) >= 6:  # a shorter value is not a key, and would match by chance
            json_text = json_text.replace(
                json.dumps(value, ensure_ascii=False)[1:-1], f"${{{name}}}"
            )
    return json_text


def _with_defaults(manifest: Manifest) -> Manifest:
    """Fills in defaults for keys that a stored config lacks, so they do not count as changes."""

    def filled(model: type[BaseModel], stored: Any) -> Any:
        stored = json.loads(redact(json.dumps(stored)))
        try:
            return model.model_validate(stored).model_dump(mode="json", by_alias=True)
        except ValidationError:  # such as a `${VARIABLE}` in place of an address
            return stored

    return manifest.model_copy(
        update={
            "config": filled(Config, manifest.config),
            "personas": {name: filled(Persona, each) for name, each in manifest.personas.items()},
            "channels": {name: filled(Channel, each) for name, each in manifest.channels.items()},
        }
    )


def _scenario_files(plan: Plan) -> dict[str, bytes]:
    own = {s.domain for s in plan.scenarios if s.domain and has_own_domain(s)}
    kept_at = {domain: f"../domains/{domain_hash(domain)}" for domain in own}
    return {s.name: scenario_json(s, kept_at.get(s.domain or "", "")) for s in plan.scenarios}


def _keep_domains(plan: Plan, folder: Path) -> None:
    for domain in {str(s.domain) for s in plan.scenarios if has_own_domain(s)}:
        from vamos.domains.declared.load import DomainFile

        file = domain_file(domain)
        assert file
        for part in [*DomainFile(file).files, *file.parent.glob("dialogue.yaml")]:
            if part.is_relative_to(file.parent):
                name = FILE_NAME if part == file else part.relative_to(file.parent)
                write_whole(folder / domain_hash(domain) / name, part.read_bytes())


def _manifest(plan: Plan, models: dict[str, str]) -> Manifest:
    config = without_secrets(plan.config.model_dump_json(by_alias=True), plan.secrets)
    builtin_domains = sorted(
        {s.domain for s in plan.scenarios if s.domain and not has_own_domain(s)}
    )
    calls = list(plan.calls())
    agents = {call.agent_name: call.agent for call in calls}
    with chdir(Path.cwd()):  # An agent may change directory as it is imported.
        code = {name: found for name, agent in agents.items() if (found := agent.fingerprint())}
    return Manifest(
        name=plan.name,
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        config=json.loads(config),
        personas={k: p.model_dump(mode="json", by_alias=True) for k, p in plan.personas.items()},
        channels={c.name: c.model_dump(mode="json", by_alias=True) for c in plan.channels},
        versions={"python": platform.python_version(), "grader": GRADER}
        | {p: metadata.version(p) for p in _PACKAGES},
        scenarios={name: digest(text) for name, text in _scenario_files(plan).items()},
        domains={name: domain_hash(name) for name in builtin_domains},
        models=models,
        code=code,
        calls=[call.id for call in calls],
        shard=plan.shard,
        picked=list(plan.picked),
        custom=plan.custom,
    )
