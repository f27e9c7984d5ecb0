"""Transcripts of calls, each with its messages and perhaps conditions and labels."""

from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import Field, model_validator

from vamos.errors import InputError
from vamos.evidence.gather import lacks_verifier
from vamos.ingest.conversation import events_in, has_timestamps
from vamos.ingest.records import SUFFIXES, Record, records_in
from vamos.ingest.rubric_grading import new_job, new_label, new_log, new_manifest, unfit
from vamos.ingest.writer import Batch, Job
from vamos.record.folder import CallFolder
from vamos.record.log import Log
from vamos.spec.base import Day
from vamos.spec.json_text import locations
from vamos.spec.messages import Foreign, Messages, policy_in
from vamos.spec.reader import Document
from vamos.spec.rubric import Conditions, Expectations, Rubric, merged

_PLAIN_SLIPS = {"conditions": "success_conditions"}


class Line(Foreign):
    id: str = Field(min_length=1, max_length=500)
    messages: Messages
    today: Day | None = None
    success_conditions: Conditions = []
    labels: dict[str, bool] = {}
    words_only: bool = False
    """Its format leaves tool calls out, so conditions on them cannot be checked."""

    @model_validator(mode="before")
    @classmethod
    def _nothing_is_misspelt(cls, data: Any) -> Any:
        """Refuses misspelt keys, which would leave a call partly graded. Other keys are allowed."""
        if not isinstance(data, dict):
            return data
        missing = [name for name in cls.model_fields if name not in data and name != "id"]
        for key in data:
            guess = _PLAIN_SLIPS.get(key, key.lower())
            if close := get_close_matches(guess, missing, n=1, cutoff=0.85):
                raise ValueError(f"unknown key '{key}'; did you mean '{close[0]}'?")
        return {key: value for key, value in data.items() if value is not None}


def read_transcripts(paths: Sequence[Path], rubric: Rubric) -> Batch:
    """Each path is a file, or a folder of them at any depth."""
    files = _named_files(paths)
    start = paths[0].resolve()
    agent = start.parent.name if len(paths) > 1 else start.stem
    jobs: list[Job] = []
    problems = {}
    seen: dict[str, tuple[Path, int]] = {}
    for path, name in files.items():
        records = _records(path)
        for index, (number, call) in enumerate(records, 1):
            try:
                if isinstance(call, InputError):
                    raise call
                if isinstance(call, dict) and call.get("id") is None:
                    call = call | {"id": name if len(records) == 1 else f"{name}-{index}"}
                elif isinstance(call, dict) and seen.get(str(call["id"]), (path,))[0] != path:
                    call = call | {"id": f"{name}-{call['id']}"}  # files may number alike
                source = Document(path, call, dict.fromkeys(locations(call), (path, number)))
                job = _job(source, agent or "transcripts", rubric)
                if earlier := seen.get(id := job.label.scenario):
                    raise source.error(["id"], f"'{id}' is the id of line {earlier[1]} too")
            except InputError as error:
                where = f"{name} " * (len(files) > 1) + f"line {number}"
                again = f", call {index}" * (where in problems)
                problems[where + again] = str(error).splitlines()[0]
                continue
            if cause := lacks_verifier(job.conditions, rubric):
                raise source.error([], f"{cause} to a --rubric")
            seen[id] = path, number
            jobs.append(job)
    settings = rubric.model_copy(update={"second_ears": None})
    return Batch(new_manifest(agent or "transcripts", rubric), jobs, settings, problems=problems)


def transcript_files(folder: Path) -> list[Path]:
    return sorted(
        file
        for file in folder.rglob("*")
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    )


def _named_files(paths: Sequence[Path]) -> dict[Path, str]:
    """Each file with the name of any call in it that has no id."""
    names = {
        file: file.relative_to(path if path.is_dir() else path.parent)
        for path in paths
        for file in (transcript_files(path) if path.is_dir() else [path])
    }
    uses = Counter(name.with_suffix("") for name in names.values())
    whole = Counter(names.values())
    return {
        file: (
            name.with_suffix("")
            if uses[name.with_suffix("")] == 1
            else name
            if whole[name] == 1
            else file
        ).as_posix()
        for file, name in names.items()
    }


def _records(path: Path) -> list[Record]:
    try:
        return records_in(path)
    except InputError as error:
        return [(1, error)]


def _job(source: Document, agent: str, rubric: Rubric) -> Job:
    line = source.parse(Line)
    expected = Expectations(
        today=line.today or rubric.today,
        success_conditions=merged(rubric.success_conditions, line.success_conditions),
        labels=line.labels,
    )
    if cause := unfit(expected, "transcript", rubric):
        raise source.error([], cause)

    def record(_: CallFolder) -> Log:
        events, timed = events_in(line.messages), has_timestamps(line.messages)
        last = max((getattr(event, "end", 0) for event in events), default=0)
        end = last if timed else len(line.messages) + 1
        policy = policy_in(line.messages)
        return new_log(
            events, end, "transcript", rubric, policy, timestamps=timed, words_only=line.words_only
        )

    return new_job(new_label(line.id, agent, "transcript"), expected, record)
