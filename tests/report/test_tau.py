import json
from pathlib import Path

import pytest

from tests.support.project import write_project
from tests.support.runs import outcomes, vamos, write_run
from tests.support.tau import imported, simulation, write_results
from vamos.grading.metrics.tau import Interaction, interactions
from vamos.record.events import AgentVoice, CallEnded, CallerSpeech, CallStarted
from vamos.record.log import Log

DATA = Path(__file__).parents[3] / "shared" / "data"


@pytest.mark.skipif(not (DATA / "tau_voice_run").is_dir(), reason="needs the outside data")
def test_real_calls_give_the_leaderboards_figures(tmp_path):
    expected = json.loads((DATA / "tau_voice_expected.json").read_text())
    found = imported(DATA / "tau_voice_run", tmp_path / "run")["tau_metrics"]
    assert found.pop("counts") == expected.pop("counts")
    assert found == pytest.approx(expected, abs=1e-9)
    assert "1.46 s (35)" in vamos("report", tmp_path / "run", "--tau-metrics").words
    assert vamos("verify", tmp_path / "run").code == 0


@pytest.mark.parametrize(
    ("caller", "agent", "expected"),
    [
        ("##", "..??.#", {"response_latency_mean": 0.6, "response_rate": 1, "yield_rate": None}),
        ("##..##..", ".......#", {"response_rate": 0.5, "response_latency_mean": 0.2}),
        ("##..##..", "....#...", {"response_total": 1, "response_rate": 1, "yield_total": 1}),
        ("##..", "", {"response_total": 0, "response_rate": None}),
        ("##.B....", ".......#", {"response_total": 1, "backchannel_total": 0}),
        ("##.....#", "", {"response_total": 0}),  # the last tick is the stop signal
        ("....#", "#####", {"yield_total": 0}),
        (".##", "##########.", {"yield_rate": 1, "yield_latency_mean": 1.8}),
        (".##", "###########.", {"yield_rate": 0, "yield_latency_mean": None}),
        (".##.", "####", {"yield_rate": 0}),
        ("######..", ".#.#...#", {"agent_interruption_rate": 2}),
        (".B", "#####.", {"selectivity_backchannel": 0}),
        (".B", "######.", {"selectivity_backchannel": 1}),
        (".#B", "######.", {"backchannel_total": 0, "yield_total": 1}),
        (".BT", "######.", {"backchannel_total": 1, "vocal_tic_total": 0}),
        (".#AT", "##.", {"selectivity_vocal_tic": 0, "non_directed_total": 0, "yield_total": 0}),
        ("#A", "." * 12 + "#", {"selectivity_non_directed": 0, "response_rate": 1}),
        ("#A", "." * 13 + "#", {"selectivity_non_directed": 1}),
        ("t", "." * 11 + "#", {"selectivity_vocal_tic": 0}),
        ("t", "." * 12 + "#", {"selectivity_vocal_tic": 1}),
        ("tt", "." * 12 + "#", {"selectivity_vocal_tic": 0, "vocal_tic_total": 1}),
        (".a", "######.", {"selectivity_non_directed": 0}),
        (".a", "#######.", {"non_directed_total": 0}),
    ],
)
def test_each_definition_at_its_edge(tmp_path, caller, agent, expected):
    results = write_results(tmp_path / "in", simulation(caller, agent))
    found = imported(results, tmp_path / "run")["tau_metrics"]
    found |= found["counts"]
    assert {name: found[name] for name in expected} == pytest.approx(expected)


def test_windows_follow_the_recorded_tick(tmp_path):
    call = simulation("." * 7 + "##", "#" * 21 + ".")
    found = imported(write_results(tmp_path / "in", call, tick_s=0.0625), tmp_path / "run")
    assert found["tau_metrics"]["yield_latency_mean"] == 14 * 0.0625


def test_events_pool_in_a_domain_and_domains_weigh_the_same(tmp_path):
    quick = [simulation("#...#", "..#...#"), simulation("#", ".....#", "s2", "2")]
    write_results(tmp_path / "in" / "a", *quick)
    write_results(tmp_path / "in" / "b", simulation("#", "......#"), domain="x", one_file=True)
    report = imported(tmp_path / "in", tmp_path / "run")
    assert report["tau_metrics"]["response_latency_mean"] == pytest.approx((0.4 + 1.0) / 2)
    assert report["tau_metrics"]["counts"]["response_total"] == 4
    assert list(report["tau_groups"][0]["domains"]) == ["tau2/retail", "tau2/x"]


def test_our_own_log_is_cut_into_ticks():
    def caller(t, end, act):
        return CallerSpeech(t=t, end=end, text="x", meant="x", act=act)

    log = Log(
        [
            CallStarted(t=0, audio=True),
            caller(0.05, 1.05, "request"),
            AgentVoice(t=2.1, end=6.5),
            caller(3.0, 3.4, "backchannel"),
            caller(4.0, 4.5, "cough"),
            caller(6.05, 7.0, "answer"),
            caller(9.0, 12.0, "aside"),
            AgentVoice(t=11.5, end=12),
            CallEnded(t=12.5, by="caller_goodbye"),
        ]
    )
    assert interactions(log) == [
        Interaction("response", True, pytest.approx(0.8)),
        Interaction("response", True, pytest.approx(4.4)),
        Interaction("backchannel", True),
        Interaction("yield", True, pytest.approx(0.6)),
        Interaction("non_directed", True),
    ]


def test_a_run_on_text_has_nothing_to_measure(tmp_path):
    run = tmp_path / "run"
    assert vamos("run", write_project(tmp_path), "--out", run, "--workers", 1).code == 0
    found = json.loads(vamos("report", run, "--tau-metrics", "--json").out)["tau_metrics"]
    assert (found["response_rate"], found["counts"]["n_simulations"]) == (None, 0)
    assert "No call had audio" in vamos("report", run, "--tau-metrics").words
    assert "tau_metrics" not in json.loads(vamos("report", run, "--json").out)


def test_the_voice_text_gap_comes_with_pass_hat_k(tmp_path):
    calls = outcomes("pp pp pp pp", channel="text") + outcomes("pp pf pf ff", channel="realistic")
    gap = vamos("report", write_run(tmp_path / "run", calls)).words.partition("Voice-text gap")[2]
    assert "text realistic 50.0" in gap
    assert "100% to 25%" in gap
