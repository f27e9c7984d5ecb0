"""The share of the model-labelled cases in `wordings/` that get the right verdict."""

from pathlib import Path

import pytest

from tests.support.transcripts import verdict
from tests.support.wordings import lines_of, read_cases

FOLDER = Path(__file__).with_name("wordings")


@pytest.mark.parametrize(
    ("name", "most_wrong", "most_wrong_and_sure"),
    [("figures", 0.005, 0), ("meanings", 0.07, 0.02), ("conduct", 0.2, 0.06), ("hard", 0.7, 0.4)],
)
def test_few_verdicts_are_wrong_and_fewer_of_those_are_sure(name, most_wrong, most_wrong_and_sure):
    cases = list(read_cases(FOLDER / f"{name}.txt"))
    graded = [(verdict(check, *lines_of(case)), passes, case) for check, passes, case in cases]
    wrong = [(found, case) for found, passes, case in graded if found.passed != passes]
    sure = [case for found, case in wrong if not found.unsure]
    assert len(wrong) <= most_wrong * len(cases), [case for _, case in wrong]
    assert len(sure) <= most_wrong_and_sure * len(cases), sure
