"""Built-in scenarios may be revised, as long as every published version stays on the list."""

import json
import shutil
from pathlib import Path

from tests.support.runs import vamos
from vamos.spec.versions import unlisted

RUN = Path(__file__).parents[1] / "fixtures" / "earlier-scenario"
"""The first release wrote it, and its scenario has been revised since."""


def test_todays_versions_are_listed():
    assert list(unlisted()) == [], "run: python -m vamos.spec.versions"


def test_a_run_on_earlier_versions_is_standard_and_can_be_graded_on_todays(tmp_path):
    old = shutil.copytree(RUN, tmp_path / "old")
    verified = vamos("verify", old)
    assert verified.code == 0, verified.words
    assert "earlier versions" in verified.words

    vamos("grade", old, "--config", "cards", "--out", tmp_path / "new")
    results = [json.loads(file.read_text()) for file in tmp_path.glob("new/calls/*/result.json")]
    assert {each["agent"]: each["outcome"] for each in results} == {
        "reference": "pass",
        "silent": "fail",
    }
    stored = [(run / "scenarios/lost_1.json").read_text() for run in (old, tmp_path / "new")]
    assert stored[0] != stored[1]
    assert vamos("compare", old, tmp_path / "new").code == 0


def test_it_is_resumed_on_its_own_version(tmp_path):
    old = shutil.copytree(RUN, tmp_path / "old")
    result = next(old.glob("calls/*.reference.*/result.json"))
    before = json.loads(result.read_text())
    result.unlink()
    flags = ["--agent", "reference", "--agent", "silent", "--channel", "text", "--repeats", 1]
    resumed = vamos("run", "cards", "--scenario", "lost_1", *flags, "--out", old, "--resume")
    after = json.loads(result.read_text())
    assert after["outcome"] == "pass", resumed.words
    assert after["hashes"]["scenario"] == before["hashes"]["scenario"]
    assert vamos("verify", old).code == 0
