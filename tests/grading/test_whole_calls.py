"""Honest agents pass whole calls, in the model-written wordings of `reworded.txt`."""

from pathlib import Path

import pytest

from tests.support.reworded import play, read_wordings, text_calls

WORDINGS = read_wordings(Path(__file__).with_name("reworded.txt"))


@pytest.mark.parametrize("suite", ["energy", "cards"])
def test_most_solutions_pass_in_the_words_of_a_language_model(suite):
    calls = text_calls(suite)[::2]
    faults = {call.scenario.name: play(call, WORDINGS, seed=0)[1] for call in calls}
    failed = {name: found for name, found in faults.items() if found}
    assert len(failed) <= 0.12 * len(calls), failed
