"""Tells what kind of calls `vamos grade` was given, and reads them."""

from collections.abc import Sequence
from pathlib import Path

from vamos.audio.files import SUFFIXES
from vamos.errors import InputError
from vamos.evidence.gather import lacks_verifier
from vamos.record.folder import RunFolder
from vamos.runner.elsewhere.batch import Batch
from vamos.runner.elsewhere.outside import ungradable
from vamos.runner.elsewhere.recordings import read_recordings
from vamos.runner.elsewhere.regrade import read_run
from vamos.runner.elsewhere.transcripts import read_transcripts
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
    source = read(rubric_file, expand=True) if rubric_file else None
    rubric = source.parse(Rubric) if source else Rubric()
    kinds = {_kind(path) for path in paths}
    if len(paths) > 1 and kinds != {"recording"}:
        raise InputError("give one file of transcripts, one run folder, or recordings")
    if (kind := kinds.pop()) == "run":
        return read_run(RunFolder.open(paths[0]), rubric, config)
    if config:
        raise InputError(f"--config is for a run folder; grade a {kind} with --rubric")
    conditions = rubric.success_conditions
    if source and (cause := ungradable(conditions, kind) or lacks_verifier(conditions, rubric)):
        raise source.error(["success_conditions"], cause)
    if kind == "recording":
        return read_recordings(paths, rubric, agent_left=agent_left)
    return read_transcripts(paths[0], rubric)


def _kind(path: Path) -> str:
    if (path / "run.json").exists():
        return "run"
    return "recording" if path.is_dir() or path.suffix.lower() in SUFFIXES else "transcript"
