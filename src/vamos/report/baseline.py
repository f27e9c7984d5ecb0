"""A run cut down to what a gate compares, small enough to commit."""

from pathlib import Path

from vamos.errors import InputError
from vamos.record.folder import RunFolder, write_whole
from vamos.record.result import Result
from vamos.report.fairness import SUITE_SETTINGS
from vamos.report.runs import Runs


def write_baseline(runs: Runs, out: Path) -> RunFolder:
    """Keeps each call's result on one line, and no audio, events, scenarios or addresses."""
    if runs.gaps or not runs.calls:
        raise InputError(
            f"a baseline needs a whole run: {'; '.join(runs.gaps) or 'no call finished'}"
        )
    ids = [call.result.id for call in runs.calls]
    if len(set(ids)) < len(ids):
        raise InputError("a baseline is one run or its shards, but these runs repeat a call")
    first = runs.folders[0].manifest
    kept = ("seed", "repeats", *SUITE_SETTINGS)
    manifest = first.model_copy(
        update={
            "source": "baseline",
            "config": {key: first.config[key] for key in kept if key in first.config},
            "calls": ids,
            "shard": None,
            **{
                part: {k: v for run in runs.folders for k, v in getattr(run.manifest, part).items()}
                for part in ("scenarios", "personas", "channels")
            },
        }
    )
    baseline = RunFolder.create(out, manifest, {})
    for call in runs.calls:
        line = _slim(call.result).model_dump_json(exclude={"samples"}, exclude_none=True)
        write_whole(baseline.call(call.result.id).result_file, f"{line}\n".encode())
    return baseline


def _slim(result: Result) -> Result:
    conditions = [v.model_copy(update={"reason": ""}) if v.passed else v for v in result.conditions]
    metrics = {name: value for name, value in result.metrics.items() if value is not None}
    return result.model_copy(update={"conditions": conditions, "metrics": metrics})
