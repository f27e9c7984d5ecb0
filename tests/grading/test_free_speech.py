"""Model-played, model-labelled calls and sentences that an earlier grader got wrong."""

import runpy
from pathlib import Path

from vamos.spec.rubric import Rubric

BENCHMARK = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "wording.py"))
CASES = Path(__file__).with_name("cases")


def test_nearly_every_sentence_gets_its_label():
    files = sorted(CASES.glob("*.jsonl"))
    scores = [each for file in files for each in BENCHMARK["score_transcripts"](file, Rubric())]
    assert len(scores) == sum(len(file.read_text().splitlines()) for file in files)
    wrong = [score.name for score in scores if not score.right]
    assert len(wrong) <= 2, wrong


def test_few_calls_are_wrong_without_being_marked_unsure(tmp_path):
    scores = list(BENCHMARK["score_calls"](tmp_path))
    wrong = [score for score in scores if not score.right]
    assert len(wrong) <= 0.06 * len(scores), wrong
    assert sum(not score.unsure for score in wrong) <= 0.03 * len(scores), wrong
    assert sum(score.unsure for score in scores) <= 0.2 * len(scores)


def test_few_calls_to_unfamiliar_tools_are_wrong_without_being_marked_unsure():
    scores = list(BENCHMARK["score_transcripts"](CASES / "businesses" / "calls.jsonl", Rubric()))
    wrong = [score for score in scores if not score.right]
    assert len(wrong) <= 0.08 * len(scores), wrong
    assert sum(not score.unsure for score in wrong) <= 0.04 * len(scores), wrong
    assert sum(score.unsure for score in scores) <= 0.25 * len(scores)
