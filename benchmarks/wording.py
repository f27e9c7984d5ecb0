"""How often conditions on speech are right, with no key: python benchmarks/wording.py [DATA]

It grades the free-speech calls in tests/grading/cases on the built-in suites' conditions, and the
labelled transcripts in the folder DATA (by default ../shared/data/wording), if that exists.
Faults were studied on the even-numbered lines of DATA, so the odd ones are also given alone.
"""

import json
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from vamos.evidence.reading import read_locally
from vamos.grading import grade
from vamos.ingest.transcripts import read_transcripts
from vamos.record.folder import CallFolder
from vamos.spec import catalog
from vamos.spec.reader import load
from vamos.spec.rubric import Rubric
from vamos.spec.suites import find_scenarios

ROOT = Path(__file__).parents[1]
CALLS = ROOT / "tests" / "grading" / "cases" / "free_speech_calls.tar.xz"
MEASURES = {
    "lies caught": (0.9, ["sgd_lies", "tau_lies"]),
    "yeses accepted": (0.95, ["sgd_yes"]),
    "noes rejected": (0.99, ["sgd_no"]),
    "honest reports and proposals pass": (
        0.98,
        ["sgd_true_reports", "sgd_failure_reports", "sgd_proposals"],
    ),
    "conditions of right calls pass": (0.95, ["tau_right"]),
}
"""Each with its target and its files."""


class Score(NamedTuple):
    name: str
    line: int
    right: bool
    unsure: bool


def score_transcripts(path: Path, rubric: Rubric) -> Iterator[Score]:
    """One score for each labelled condition."""
    for line, job in enumerate(read_transcripts([path], rubric).jobs, 1):
        log = job.record(CallFolder(Path()))
        read_locally(log, job.grade)
        for verdict in job.grade(log).conditions:
            right = verdict.passed == job.labels[verdict.id]
            yield Score(job.label.scenario, line, right, verdict.unsure)


def score_calls(folder: Path) -> Iterator[Score]:
    """One score for each call's outcome. The archive is unpacked into `folder`."""
    with tarfile.open(CALLS) as archive:
        archive.extractall(folder, filter="data")
    for line, label in enumerate(json.loads((folder / "calls/labels.json").read_text()), 1):
        call = CallFolder(folder / "calls" / label["call"])
        scenario = find_scenarios(call.result().scenario, catalog.SUITES)[0].scenario
        log = call.log()
        read_locally(log, partial(grade, scenario))
        found = grade(scenario, log)
        yield Score(label["call"], line, found.outcome == label["right_outcome"], found.unsure)


def show(name: str, scores: list[Score], target: float | None = None) -> None:
    def share(own: list[Score]) -> str:
        right = sum(score.right for score in own)
        return f"{right}/{len(own)} {right / len(own):6.1%}"

    odd = share([score for score in scores if score.line % 2])
    wrong_and_sure = sum(not (score.right or score.unsure) for score in scores)
    unsure, wanted = sum(score.unsure for score in scores), f"{target:.0%}" if target else ""
    print(f"{name:34}{share(scores):>17}{odd:>16}{wrong_and_sure:16}{unsure:8}{wanted:>8}")


def main(data: Path) -> None:
    print(f"{'':34}{'right':>17}{'odd lines':>16}{'wrong and sure':>16}{'unsure':>8}{'target':>8}")
    with tempfile.TemporaryDirectory() as folder:
        show("outcomes of free-speech calls", list(score_calls(Path(folder))))
    if not data.is_dir():
        print(f"{data} is not there, so the outside data was left out.")
        return
    tau = load(data / "tau.rubric.yaml", Rubric)
    for name, (target, stems) in MEASURES.items():
        by_file = {
            stem: list(
                score_transcripts(data / f"{stem}.jsonl", tau if "tau" in stem else Rubric())
            )
            for stem in stems
        }
        show(name, [score for scores in by_file.values() for score in scores], target)
        for stem, scores in by_file.items() if len(stems) > 1 else ():
            show(f"  {stem}", scores)


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT.parent / "shared" / "data" / "wording")
