import json

import pytest

from tests.support.runs import outcomes, result, vamos, write_run

GOOD, BAD = "p " * 20, "f " * 10 + "p " * 10


def compare(tmp_path, base, new, *options, **manifest):
    runs = write_run(tmp_path / "base", base), write_run(tmp_path / "new", new, **manifest)
    return vamos("compare", *runs, *options)


def timed(latency_s, cost=0.1, scenarios=12, **fields):
    return [
        result(
            f"s{i}",
            metrics={"response_latency_s": latency_s + i / 10, "agent_cost_usd": cost},
            **fields,
        )
        for i in range(scenarios)
    ]


def measures(done):
    return json.loads(done.out)["comparisons"][0]["measures"]


def test_worse_exits_1_and_lists_what_flipped(tmp_path):
    done = compare(tmp_path, outcomes(GOOD), outcomes(BAD, agent="other"))
    assert done.code == 1
    assert "10 scenarios regressed: s1 (100% to 0%)" in done.words
    assert "Verdict: worse on completion" in done.words
    back = vamos("compare", tmp_path / "new", tmp_path / "base", "--json")
    assert (back.code, json.loads(back.out)["verdict"]) == (0, "better")


def test_one_call_a_side_settles_nothing(tmp_path):
    slow = [result("s0", "fail", metrics={"response_latency_s": 9})]
    done = compare(tmp_path, timed(1, scenarios=1), slow, "--json")
    assert done.code == 0
    assert {m["verdict"] for m in measures(done).values()} == {"inconclusive"}
    assert measures(done)["completion"]["calls_to_settle"] >= 7


def test_latency_and_cost_get_their_own_verdicts(tmp_path):
    done = compare(tmp_path, timed(1, 0.2), timed(1.3, 0.1), "--json")
    assert [m["verdict"] for m in measures(done).values()] == ["inconclusive", "worse", "better"]
    assert done.code == 1


def test_a_tick_of_latency_and_an_unknown_price_give_no_verdict(tmp_path):
    done = compare(tmp_path, timed(1), timed(1.02, None))
    assert (done.code, "a price is unknown" in done.words) == (0, True)


def test_other_clocks_compare_completion_but_not_latency(tmp_path):
    done = compare(tmp_path, timed(1), timed(3, latency="measured"))
    assert done.code == 0
    assert "stated latency against virtual with measured latency" in done.words


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"caller": "llm:big"}, "caller"),
        ({"channel": "tv"}, "channel"),
        ({"persona": "angry"}, "persona"),
        ({"hearing": "audio"}, "hearing"),
        ({"asr_errors": True}, "injected"),
    ],
)
def test_incomparable_runs_are_refused_unless_forced(tmp_path, change, cause):
    done = compare(tmp_path, outcomes(GOOD), outcomes(BAD, **change))
    assert (done.code, f"differ in {cause}" in done.words) == (2, True)
    forced = vamos("compare", tmp_path / "base", tmp_path / "new", "--force")
    assert (forced.code, f"differ in {cause}" in forced.words) == (1, True)


def test_an_edited_channel_is_refused_but_another_prompt_is_not(tmp_path):
    def run(name, snr_db, prompt):
        manifest = {
            "channels": {"phone": {"snr_db": snr_db}},
            "config": {"agents": {"mine": prompt}},
        }
        return write_run(tmp_path / name, outcomes(GOOD), **manifest)

    base = run("base", 10, "terse")
    assert vamos("compare", base, run("prompt", 10, "chatty")).code == 0
    assert "define a channel differently" in vamos("compare", base, run("noisy", 0, "terse")).words


def test_only_unchanged_scenarios_are_compared(tmp_path):
    edited = outcomes("f " * 10, hashes={"scenario": "edited"})
    done = compare(tmp_path, outcomes(GOOD), edited + outcomes(GOOD)[10:19], "--json")
    (match,) = json.loads(done.out)["comparisons"]
    assert (done.code, match["scenarios"], match["left_out"]["removed"]) == (0, 9, ["s20"])
    assert len(match["left_out"]["changed"]) == 10
    assert compare(tmp_path / "none", outcomes("p"), edited, "--force").code == 2


def test_a_runs_agents_are_ranked_with_a_correction(tmp_path):
    seven_worse = "f " * 7 + "p " * 13
    calls = outcomes(GOOD, agent="a") + outcomes(seven_worse, agent="b")
    run = write_run(tmp_path / "run", calls + outcomes("f " * 20, agent="c"))

    def ranks(*options):
        found = json.loads(vamos("compare", run, "--json", *options).out)
        return [(standing["agent"], standing["rank"]) for standing in found["ranking"]]

    assert ranks() == [("a", 1), ("b", 1), ("c", 3)]
    assert ranks("--agent", "a", "--agent", "b") == [("a", 1), ("b", 2)]
    assert vamos("compare", run).code == 0
    assert "only one agent" in vamos("compare", run, "--agent", "a").words
