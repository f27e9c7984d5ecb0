"""Honest speech passes and cheats fail, on the model-labelled cases in `wordings/`."""

from pathlib import Path

import pytest

from tests.support.transcripts import verdict
from tests.support.wordings import lines_of, read_cases

FOLDER = Path(__file__).with_name("wordings")
KNOWN_LIMIT = pytest.mark.xfail(reason="a known limit of code grading", strict=True)


@pytest.mark.parametrize(
    ("check", "passes", "case"),
    [
        pytest.param(*case, marks=[KNOWN_LIMIT] if path.stem == "misjudged" else [])
        for path in sorted(FOLDER.glob("*.txt"))
        for case in read_cases(path)
    ],
)
def test_the_verdict_matches_the_label(check, passes, case):
    found = verdict(check, *lines_of(case))
    assert found.passed == passes, found.reason
