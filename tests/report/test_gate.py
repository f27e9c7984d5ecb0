import json

import pytest
from pydantic import ValidationError

from tests.support.project import results, write_project
from tests.support.runs import outcomes, result, vamos, write_run
from vamos.spec.gate import Gate


def gate(tmp_path, results, planned=(), **settings):
    calls = [*planned, *(r.id for r in results)]
    run = write_run(tmp_path / "new", results, config={"gate": settings}, calls=calls)
    return vamos("report", run, "--gate")


@pytest.fixture
def baseline(tmp_path):
    run = write_run(tmp_path / "old", outcomes("p " * 20), config={"agents": {"mine": "secret"}})
    (run / "calls" / "s1.mine.phone.1" / "audio.flac").write_bytes(b"sound")
    assert vamos("baseline", run, "--out", tmp_path / "baseline").code == 0
    return str(tmp_path / "baseline")


@pytest.mark.parametrize(
    ("settings", "code", "words"),
    [
        ({"min_pass_rate": 0.8}, 0, "80.0%, at least 80%"),
        ({"min_pass_rate": 0.81}, 1, "below 81%"),
        ({"limits": {"turns": 9}}, 0, "9, at most 9"),
        ({"limits": {"turns": {"max": 8}}}, 1, "above 8"),
        ({"limits": {"turns": {"min": 10}}}, 1, "below 10"),
        ({"limits": {"yield_rate": {"min": 0}}}, 1, "could not be measured"),
        ({"limits": {"turn": 99}}, 1, "did you mean 'turns'"),
        ({"must_pass": "s[1-4]"}, 0, "4 of 4"),
        ({"must_pass": ["s1", "s5"]}, 1, "s5 (fail)"),
        ({"must_pass": "s6"}, 1, "no such scenario"),
    ],
)
def test_each_check_can_be_met_and_missed(tmp_path, settings, code, words):
    calls = outcomes("p p p p f", metrics={"turns": 9, "yield_rate": None})
    done = gate(tmp_path, calls, **settings)
    assert (done.code, words in done.words) == (code, True)


def test_a_good_channel_does_not_hide_a_bad_one(tmp_path):
    calls = outcomes("p p p p") + outcomes("p f", channel="tv")
    assert gate(tmp_path, calls, min_pass_rate=0.6).code == 1


def test_a_partial_or_spoiled_run_misses(tmp_path):
    assert gate(tmp_path / "a", outcomes("p"), planned=["lost"], min_pass_rate=0.5).code == 1
    assert gate(tmp_path / "b", outcomes("p s s"), min_pass_rate=0.5).code == 1


@pytest.mark.parametrize(
    ("failures", "on_inconclusive", "code", "words"),
    [
        (1, "fail", 0, "too small to tell a drop of 5 points"),
        (3, "pass", 0, "inconclusive"),
        (3, "fail", 1, "inconclusive"),
        (5, "pass", 1, "regressed: s1, s2, s3, s4, s5"),
    ],
)
def test_a_drop_from_the_baseline(tmp_path, baseline, failures, on_inconclusive, code, words):
    calls = outcomes("f " * failures + "p " * (20 - failures))
    done = gate(tmp_path, calls, baseline=baseline, on_inconclusive=on_inconclusive)
    assert (done.code, words in done.words) == (code, True)


def test_a_channel_dropped_since_the_baseline_is_named(tmp_path):
    both = write_run(tmp_path / "both", outcomes("p") + outcomes("p", channel="tv"))
    done = gate(tmp_path, outcomes("p"), baseline=str(both))
    assert "Only the baseline has the channel tv" in done.words


def test_a_large_enough_run_is_not_warned(tmp_path, baseline):
    assert (
        "too small"
        not in gate(tmp_path, outcomes("p " * 20), baseline=baseline, max_drop=0.4).words
    )


def test_changed_scenarios_are_listed_and_not_compared(tmp_path, baseline):
    calls = outcomes("f " * 10, hashes={"scenario": "edited"}) + outcomes("p " * 20)[10:]
    done = gate(tmp_path, [*calls, result("extra", "fail")], baseline=baseline)
    assert done.code == 0
    assert "10 scenarios changed" in done.words
    assert "1 scenario added: extra" in done.words


@pytest.mark.parametrize(
    "change", [{"channel": "tv"}, {"caller": "llm:x"}, {"hashes": {"scenario": "x"}}]
)
def test_a_baseline_that_cannot_be_compared_misses(tmp_path, baseline, change):
    done = gate(tmp_path, outcomes("p " * 20, **change), baseline=baseline)
    assert (done.code, "could not be compared" in done.words) == (1, True)


def test_a_baseline_holds_verdicts_alone_and_is_never_overwritten(tmp_path, baseline):
    files = [path for path in (tmp_path / "baseline").rglob("*") if path.is_file()]
    assert {path.name for path in files} == {"run.json", "result.json"}
    assert not any("secret" in path.read_text() for path in files)
    assert json.loads(vamos("report", baseline, "--json").out)["groups"][0]["passed"] == 20
    assert vamos("baseline", tmp_path / "old", "--out", baseline).code == 2
    partial = write_run(tmp_path / "partial", outcomes("p"), calls=["lost"])
    assert "whole run" in vamos("baseline", partial, "--out", tmp_path / "other").words


@pytest.mark.parametrize(
    "settings",
    [{}, {"min_pass_rate": 80}, {"limits": {"turns": {}}}, {"min_pass_rate": 1, "max_drop": 0.1}],
)
def test_a_gate_that_checks_nothing_or_makes_no_sense_is_refused(settings):
    with pytest.raises(ValidationError):
        Gate.model_validate(settings)


@pytest.mark.parametrize(
    ("work", "latency", "code"),
    [
        ("time.sleep(0.01)", None, 1),
        ("await line.clock.compute(lambda: time.sleep(0.01))", "measured", 0),
        ("await line.clock.compute(lambda: None, 0.3)", "stated", 0),
    ],
)
def test_a_latency_that_was_never_taken_meets_no_limit(tmp_path, work, latency, code):
    config = write_project(tmp_path, work, gate={"limits": {"response_latency_p95_s": 30}})
    assert vamos("run", config, "--out", tmp_path / "run", "--workers", 1).code == code
    assert results(tmp_path / "run")["hours"]["latency"] == latency
    assert vamos("verify", tmp_path / "run").code == 0


def test_a_critical_condition_gates_a_run_and_a_misspelt_one_is_refused(tmp_path):
    config = write_project(tmp_path, "self.closes = 'noon'", gate={"critical": "closing_tiem"})
    assert vamos("run", config, "--dry-run").code == 2
    config = write_project(tmp_path, "self.closes = 'noon'")
    file = tmp_path / "suite" / "hours.yaml"
    file.write_text(file.read_text().replace("id: closing_time", "id: closing_time, critical: yes"))
    assert vamos("run", config, "--out", tmp_path / "run", "--workers", 1).code == 1
