"""Tells what kind of calls `vamos grade` was given, and reads them."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from vamos.audio.files import SUFFIXES
from vamos.errors import InputError
from vamos.evidence.gather import lacks_verifier
from vamos.ingest.recordings import read_recordings
from vamos.ingest.regrade import read_run
from vamos.ingest.rubric_grading import ungradable
from vamos.ingest.transcripts import read_transcripts
from vamos.ingest.writer import Batch
from vamos.record.folder import RunFolder
from vamos.runner.resolve import config_document
from vamos.runner.stored import without_secrets
from vamos.spec.reader import read
from vamos.spec.rubric import Rubric


def read_calls(
    paths: Sequence[Path], rubric_file: Path | None, config: str | None, *, agent_left: bool
) -> Batch:
    for path in paths:
        if not path.exists():
            raise InputError(f"no such file or folder: {path}")
        if (path / "result.json").exists():
            raise InputError(f"{path} is one call; name its whole run")
    kinds = {_kind(path) for path in paths}
    if len(paths) > 1 and kinds != {"recording"}:
        raise InputError("give one file of transcripts, one run folder, or recordings")
    kind = kinds.pop()
    if config and kind != "run":
        raise InputError(f"--config is for a run folder; grade a {kind} with --rubric")
    source = read(rubric_file, expand=True) if rubric_file else None
    rubric = source.parse(Rubric) if source else Rubric()
    changed = config_document(config) if config else None
    if source and kind != "run":
        conditions = rubric.success_conditions
        if cause := ungradable(conditions, kind) or lacks_verifier(conditions, rubric):
            raise source.error(["success_conditions"], cause)
    if kind == "run":
        batch = read_run(RunFolder.open(paths[0]), rubric, changed)
    elif kind == "recording":
        batch = read_recordings(paths, rubric, agent_left=agent_left)
    else:
        batch = read_transcripts(paths[0], rubric)
    secrets = {k: v for each in (source, changed) if each for k, v in each.secrets.items()}
    stored = without_secrets(json.dumps(batch.manifest.config, ensure_ascii=False), secrets)
    return replace(batch, manifest=batch.manifest.model_copy(update={"config": json.loads(stored)}))


def _kind(path: Path) -> str:
    if (path / "run.json").exists():
        return "run"
    return "recording" if path.is_dir() or path.suffix.lower() in SUFFIXES else "transcript"
