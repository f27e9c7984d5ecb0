import json

import pytest

from tests.support.runs import vamos
from tests.support.tau import imported, simulation, write_results


def scored(id, task, trial, reward, ending="user_stop"):
    reward_info = {"reward": reward, "reward_breakdown": {"DB": reward}}
    return simulation(
        "#", ".#", id, task, trial=trial, reward_info=reward_info, termination_reason=ending
    )


def test_rewards_give_its_pass_rates(tmp_path):
    calls = [
        scored("a", "1", 0, 1.0),
        scored("b", "1", 1, 0.9999999) | {"agent_cost": 0.5},
        scored("c", "2", 0, 1.0),
        scored("d", "2", 1, 0.0, "max_steps"),
        scored("e", "2", 2, 0.0, "infrastructure_error"),
    ]
    report = imported(write_results(tmp_path / "in", *calls), tmp_path / "run")
    (group,) = report["groups"]
    assert (group["agent"], group["calls"], group["spoiled"]) == ("openai:some-model", 5, 1)
    assert group["pass_hat_k"] == {"1": 0.75, "2": 0.5}
    assert report["tau_metrics"]["counts"]["n_simulations"] == 5
    assert "reward of 0 (DB 0)" in report["failures"][0]["reasons"][1]


def test_a_call_with_no_reward_never_passes(tmp_path):
    results = write_results(tmp_path / "in", simulation("#", ".#"))
    assert "no reward" in vamos("import", "tau2", results, "--out", tmp_path / "run").words
    (group,) = json.loads(vamos("report", tmp_path / "run", "--json").out)["groups"]
    assert (group["passed"], group["spoiled"]) == (0, 1)


def test_words_and_tools_are_kept_in_text_and_in_ticks(tmp_path):
    use = {"id": "c1", "name": "get_order", "arguments": {"id": "#W1"}}
    result = {"id": "c1", "role": "tool", "content": '{"status": "pending"}'}
    messages = [
        {"role": "user", "content": "Where is it?"},
        {"role": "assistant", "tool_calls": [use]},
        result,
        {"role": "assistant", "content": "It is pending."},
    ]
    text = scored("t", "1", 0, 1.0) | {"ticks": None, "messages": messages}
    voice = simulation("#...", "..##", "v")
    voice["ticks"][0]["user_chunk"]["content"] = "Where is it?"
    voice["ticks"][0]["agent_tool_calls"], voice["ticks"][1]["agent_tool_results"] = [use], [result]
    for tick, words in zip(voice["ticks"][2:], ["It is pen", "ding."], strict=True):
        tick["agent_chunk"]["content"] = words
    results = write_results(tmp_path / "in", text, voice, one_file=True)
    report = imported(results / "results.json", tmp_path / "run")
    assert {group["channel"] for group in report["groups"]} == {"text", "voice"}
    assert report["tau_metrics"]["counts"]["n_simulations"] == 1
    for call in (tmp_path / "run" / "calls").iterdir():
        shown = vamos("show", call).words
        said = ["Where is it?", 'get_order(id="#W1") -> {"status": "pending"}', "It is pending."]
        assert sorted(said, key=shown.index) == said


def test_two_trials_of_one_number_are_both_kept(tmp_path):
    calls = [simulation("#", ".#", id, "../[a]|b") for id in ("s1", "s2")]
    assert imported(write_results(tmp_path / "in", *calls), tmp_path / "run")["calls"] == 2


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("simulations/s1.json", None, "lacks: s1"),
        ("simulations/s2.json", "{}", "omits: s2"),
        ("simulations/s1.json", '{"id": "s1", "ticks": [', "s1.json is damaged: not JSON"),
        ("simulations/s1.json", "", "s1.json is damaged"),
        ("simulations/s1.json", "[]", "expected a JSON object"),
        ("simulations/s1.json", json.dumps(simulation("#", "") | {"ticks": [7]}), "ticks.0"),
        ("results.json", "{}", "not a tau2-bench result: info"),
        ("results.json", None, "holds no results.json"),
    ],
)
def test_damage_is_named_and_leaves_no_run(tmp_path, file, content, cause):
    results = write_results(tmp_path / "in", simulation("#", ".#"))
    if content is None:
        (results / file).unlink()
    else:
        (results / file).write_text(content)
    done = vamos("import", "tau2", results, "--out", tmp_path / "run")
    assert done.code == 2
    assert cause in " ".join(done.err.split())
    assert not (tmp_path / "run").exists()
