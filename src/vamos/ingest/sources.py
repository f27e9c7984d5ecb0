"""Detects what kind of input `vamos grade` was given, and reads it."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from vamos.errors import InputError
from vamos.evidence.gather import lacks_verifier
from vamos.ingest.recording_checks import ALL_SUFFIXES
from vamos.ingest.recordings import read_recordings
from vamos.ingest.regrade import read_run
from vamos.ingest.rubric_grading import ungradable
from vamos.ingest.transcripts import read_transcripts, transcript_files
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
    if len(kinds) > 1 or (len(paths) > 1 and kinds == {"run"}):
        raise InputError("give transcripts, recordings or one run folder, but not a mixture")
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
        batch = read_transcripts(paths, rubric)
    secrets = {k: v for each in (source, changed) if each for k, v in each.secrets.items()}
    stored = without_secrets(json.dumps(batch.manifest.config, ensure_ascii=False), secrets)
    return replace(batch, manifest=batch.manifest.model_copy(update={"config": json.loads(stored)}))


def _kind(path: Path) -> str:
    if (path / "run.json").exists():
        return "run"
    if not path.is_dir():
        return "recording" if path.suffix.lower() in ALL_SUFFIXES else "transcript"
    has_audio = any(file.suffix.lower() in ALL_SUFFIXES for file in path.rglob("*"))
    return "recording" if has_audio or not transcript_files(path) else "transcript"
