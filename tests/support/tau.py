"""tau2-bench result folders, drawn as text: one character a tick."""

import json

from tests.support.runs import vamos

_INSERTS = {"t": "vocal_tic", "a": "non_directed_phrase"}


def simulation(caller, agent, id="s1", task="1", **more):
    """`#` is speech, `B` a backchannel, `T` and `A` speech with a tic or an aside in it,
    `t` and `a` those sounds out of turn, and `?` a missing chunk."""
    length = max(len(caller), len(agent))
    ticks = [
        {"user_chunk": _chunk(said), "agent_chunk": _chunk(answered)}
        for said, answered in zip(caller.ljust(length, "."), agent.ljust(length, "."), strict=True)
    ]
    return {"id": id, "task_id": task, "termination_reason": "user_stop", "ticks": ticks} | more


def _chunk(mark):
    kind = _INSERTS.get(mark.lower())
    chunk = {
        "contains_speech": mark in "#BTA",
        "turn_taking_action": {"action": "backchannel" if mark == "B" else "wait"},
        "source_effects": {"speech_insert": kind and {"type": kind, "text": "x"}},
    }
    return None if mark == "?" else chunk


def write_results(folder, *simulations, domain="retail", tick_s=None, one_file=False):
    info = {
        "environment_info": {"domain_name": domain},
        "agent_info": {"llm": "openai:some-model"},
        "audio_native_config": tick_s and {"tick_duration_seconds": tick_s},
    }
    folder.mkdir(parents=True)
    results = {"info": info, "tasks": []}
    if one_file:
        results["simulations"] = simulations
    else:
        results["simulation_index"] = [{"id": each["id"]} for each in simulations]
        (folder / "simulations").mkdir()
        for each in simulations:
            (folder / "simulations" / f"{each['id']}.json").write_text(json.dumps(each))
    (folder / "results.json").write_text(json.dumps(results))
    return folder


def imported(results, run):
    """The JSON report, with tau-Voice's metrics."""
    done = vamos("import", "tau2", results, "--out", run)
    assert done.code == 0, done.err
    done = vamos("report", run, "--tau-metrics", "--json")
    assert done.code == 0, done.err
    return json.loads(done.out)
