"""`vamos run --ramp`."""

import json

import pytest

from tests.support.project import write_project
from tests.support.runs import result, vamos
from vamos.record.events import AGENT_BUSY, CallEnded, CallerSpeech
from vamos.record.folder import Manifest, RunFolder
from vamos.record.log import Log
from vamos.report.ramp import Ramp, measure_level

BUSY = {"ended_by": "harness_fault", "ending_detail": f"486 Busy Here; {AGENT_BUSY}"}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.realtime
def test_each_level_is_held_and_is_a_run_of_its_own(tmp_path):
    config = write_project(tmp_path, max_duration_s=1)
    assert vamos("run", config, "--ramp", "4, 1").code == 0
    folder = tmp_path / "results" / "shop-ramp"
    ramp = json.loads((folder / "ramp.json").read_text())
    assert [(each["level"], each["calls"]) for each in ramp["levels"]] == [(1, 2), (4, 8)]
    assert ramp["levels"][0]["most_at_once"] == 1 < ramp["levels"][1]["most_at_once"] <= 4
    assert vamos("report", folder / "level-4").code == 0

    assert vamos("run", config, "--ramp", "1", "--out", folder).code == 2
    assert vamos("run", config, "--ramp", "1,4", "--resume").code == 0
    assert json.loads((folder / "ramp.json").read_text()) == ramp


@pytest.mark.parametrize(
    ("options", "config"),
    [
        *((["--ramp", levels], {}) for levels in ("", "0,5", "1;5", "1,2.5", "-1", "9999", "²")),
        (["--ramp", "1,5", "--workers", "2"], {}),
        (["--ramp", "1,5", "--agent", "mine", "--agent", "silent"], {}),
        (["--ramp", "1,5"], {"clock": "virtual"}),
        (["--ramp", "1,5"], {"agent": {"concurrency": 4}}),
    ],
)
def test_a_ramp_that_cannot_be_held_is_refused_before_any_call(tmp_path, options, config):
    done = vamos("run", write_project(tmp_path, **config), *options)
    assert (done.code, "--ramp" in done.words) == (2, True)
    assert not (tmp_path / "results").exists()


def level(folder, size, latency_s=0.8, late_ms=5, composing_s=0.5, outcome="pass", **last):
    """`size` calls that overlap. The last has the outcome and any ending that are given."""
    run = RunFolder.create(folder / str(size), Manifest(name="ramp"), {})
    for repeat in range(1, size + 1):
        own = {"outcome": outcome, **last} if repeat == size else {}
        each = result(repeat=repeat, metrics={"response_latency_s": latency_s}, **own)
        answered_at = None if own.get("ended_by") == "harness_fault" else 1000 + repeat
        turn = CallerSpeech(t=1, end=2, text="Hi.", meant="Hi.", act="yes", composing_s=composing_s)
        end = CallEnded(
            t=60, by=each.ended_by, lateness_ms={"p99": late_ms}, answered_at=answered_at
        )
        run.call(each.id).finish(Log([turn, end]), each)
    return measure_level(size, run, max_lateness_ms=100)


@pytest.mark.parametrize(
    ("at_five", "agent", "harness"),
    [
        ({"latency_s": 1}, False, False),
        ({"outcome": "fail"}, False, False),  # A wrong answer is no sign of load.
        ({"latency_s": 1.5}, True, False),
        ({"outcome": "fail", "ended_by": "dead_air"}, True, False),
        ({"outcome": "spoiled", **BUSY}, True, False),
        ({"latency_s": 1.5, "late_ms": 300}, False, True),
        ({"outcome": "fail", "ended_by": "dropped", "late_ms": 300}, False, True),
        ({"outcome": "spoiled"}, False, True),
        ({"composing_s": 9}, False, True),
    ],
)
def test_the_limit_is_laid_on_the_agent_or_on_the_harness(tmp_path, at_five, agent, harness):
    ramp = Ramp.of([level(tmp_path, 1), level(tmp_path, 5, **at_five)])
    limits = [limit and limit.level for limit in (ramp.agent_ran_out, ramp.harness_ran_out)]
    assert limits == [5 if agent else None, 5 if harness else None]


def test_a_busy_agent_fails_the_call_and_does_not_hold_it(tmp_path):
    found = level(tmp_path, 5, outcome="spoiled", **BUSY)
    assert (found.passed, found.failed, found.spoiled, found.most_at_once) == (4, 1, 0, 4)
    assert found.lost == {"busy": 1}
