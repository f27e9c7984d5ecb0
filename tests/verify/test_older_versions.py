"""An older version may have read language differently. It may not have read rows differently."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.runs import vamos

RELEASED = Path(__file__).parents[1] / "fixtures" / "format-1" / "energy"


def flip(run, kind, outcome="fail"):
    """Fails the passed call's first condition of this kind, and returns the audit."""
    scenario = json.loads(next(run.glob("scenarios/*.json")).read_text())
    name = next(each["id"] for each in scenario["success_conditions"] if kind in each)
    file = next(run.glob("calls/*.reference.*/result.json"))
    result = json.loads(file.read_text())
    next(each for each in result["conditions"] if each["id"] == name)["passed"] = False
    file.write_text(json.dumps(result | {"outcome": outcome}))
    return name, json.loads(vamos("verify", run, "--json").out)


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "old")


def test_a_language_verdict_of_an_older_version_is_listed_and_is_no_edit(old):
    name, audit = flip(old, "no_false_claims")
    assert audit["verified"]
    assert name in [each["field"] for each in audit["read_differently"]]


def test_its_outcome_must_follow_from_its_verdicts(old):
    _, audit = flip(old, "no_false_claims", outcome="pass")
    assert [each["field"] for each in audit["problems"]] == ["outcome"]


def test_its_exact_conditions_must_recompute(old):
    assert not flip(old, "updated")[1]["verified"]


def test_a_new_runs_language_verdicts_must_recompute_even_when_made_to_look_old(old, tmp_path):
    vamos("grade", old, "--out", tmp_path / "new")
    assert vamos("verify", tmp_path / "new").code == 0
    for file in tmp_path.glob("new/calls/*/result.json"):
        result = json.loads(file.read_text())
        for verdict in result["conditions"]:
            del verdict["decided_by"]
        file.write_text(json.dumps(result))
    name, audit = flip(tmp_path / "new", "no_false_claims")
    assert f"conditions.{name}.passed" in [each["field"] for each in audit["problems"]]
