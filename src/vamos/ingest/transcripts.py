"""A JSON Lines file of calls, each with its messages and perhaps conditions and labels."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import Field, model_validator

from vamos.errors import InputError
from vamos.evidence.gather import lacks_verifier
from vamos.ingest.json_lines import document, numbered_lines
from vamos.ingest.messages import Foreign, Messages, events_in, policy_in
from vamos.ingest.rubric_grading import new_job, new_label, new_log, new_manifest, unfit
from vamos.ingest.writer import Batch, Job
from vamos.spec.base import Day
from vamos.spec.reader import Document
from vamos.spec.rubric import Conditions, Expectations, Rubric, merged

_PLAIN_SLIPS = {"conditions": "success_conditions"}


class Line(Foreign):
    id: str = Field(min_length=1, max_length=500)
    messages: Messages
    today: Day | None = None
    success_conditions: Conditions = []
    labels: dict[str, bool] = {}

    @model_validator(mode="before")
    @classmethod
    def _nothing_is_misspelt(cls, data: Any) -> Any:
        """Other keys are free, but a misspelt one would silently leave a call half graded."""
        if not isinstance(data, dict):
            return data
        missing = [name for name in cls.model_fields if name not in data and name != "id"]
        for key in data:
            guess = _PLAIN_SLIPS.get(key, key.lower())
            if close := get_close_matches(guess, missing, n=1, cutoff=0.85):
                raise ValueError(f"unknown key '{key}'; did you mean '{close[0]}'?")
        return {key: value for key, value in data.items() if value is not None}


def read_transcripts(path: Path, rubric: Rubric) -> Batch:
    jobs: list[Job] = []
    first_lines: dict[str, int] = {}
    problems = {}
    for number, line in numbered_lines(path):
        try:
            source = document(path, number, line)
            job = _job(source, rubric)
            if (first := first_lines.setdefault(job.label.id, number)) != number:
                raise source.error(["id"], f"'{job.label.scenario}' is the id of line {first} too")
        except InputError as error:
            problems[f"line {number}"] = str(error).splitlines()[0]
            continue
        if cause := lacks_verifier(job.conditions, rubric):
            raise source.error([], f"{cause} to a --rubric")
        jobs.append(job)
    settings = rubric.model_copy(update={"second_ears": None})
    return Batch(new_manifest(path.stem, rubric), jobs, settings, problems=problems)


def _job(source: Document, rubric: Rubric) -> Job:
    line = source.parse(Line)
    expected = Expectations(
        today=line.today or rubric.today,
        success_conditions=merged(rubric.success_conditions, line.success_conditions),
        labels=line.labels,
    )
    if cause := unfit(expected, "transcript", rubric):
        raise source.error([], cause)
    said = line.messages
    return new_job(
        new_label(line.id, source.path.stem, "transcript"),
        expected,
        lambda _: new_log(events_in(said), len(said) + 1, "transcript", rubric, policy_in(said)),
    )
