"""A run folder as the first release wrote it. Never write it again: later versions must open it."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.runs import vamos

CALL = "calls/paperless_1.distracted_parent.reference.text.1"


@pytest.fixture
def run(tmp_path):
    return shutil.copytree(Path(__file__).parents[1] / "fixtures" / "format-1", tmp_path / "run")


def test_it_is_reported_and_shown(run, tmp_path):
    groups = json.loads(vamos("report", run, "--json").out)["groups"]
    assert {group["agent"]: group["passed"] for group in groups} == {"reference": 1, "silent": 0}
    assert vamos("report", run, "--html", tmp_path / "report.html").code == 0
    assert "set_paperless_billing(enabled=true)" in vamos("show", run / CALL, "--trace").words


def test_it_is_graded_and_placed_again(run, tmp_path):
    assert vamos("grade", run, "--out", tmp_path / "again").code == 0
    assert json.loads((tmp_path / "again" / CALL / "result.json").read_text())["outcome"] == "pass"
    assert "Was: pass. Now: pass." in vamos("rerun", run / CALL).out


def test_a_later_format_is_refused_by_name(run):
    manifest = run / "run.json"
    manifest.write_text(manifest.read_text().replace('"format": 1', '"format": 99'))
    refused = vamos("report", run)
    assert (refused.code, "needs a newer vamos" in refused.err) == (2, True)
