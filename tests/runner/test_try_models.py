"""The one request that each remote model gets before the first call."""

import json

import pytest

from tests.support import chat_server as wire
from tests.support.chat_server import ChatServer
from tests.support.runs import vamos

REFUSAL = wire.error(400, "Sorry, no such knob.")


@pytest.fixture
def server():
    with ChatServer(lambda _: "Sorry, I cannot help with that. Goodbye.") as server:
        yield server


@pytest.fixture
def run(tmp_path):
    def run(agent, out="run", **more):
        config = {"scenarios": ["restaurant"], "limit": 1, "channels": ["text"]} | more
        config["agents"] = {"mine": {"type": "cascade"} | agent}
        (tmp_path / "vamos.yaml").write_text(json.dumps(config))
        return vamos("run", tmp_path / "vamos.yaml", "--workers", 1, "--out", tmp_path / out)

    return run


@pytest.mark.parametrize("part", ["llm", "talker", "caller", "verifier", "stt", "tts"])
def test_a_refused_model_stops_the_run_before_any_call(server, run, part):
    server.preflight = lambda request: REFUSAL if request["model"] == part else None
    agent = {name: server.config(model=name) for name in ("llm", "talker", "stt")}
    agent["tts"] = server.config(model="tts", voice="ash")
    done = run(
        agent,
        channels=["clean"],
        caller={"type": "llm", "llm": server.config(model="caller"), "tts": agent["tts"]},
        verifier=server.config(model="verifier"),
    )
    assert (done.code, server.requests) == (3, [])
    assert "no such knob" in done.words and f"'{part}'" in done.words
    assert len(server.preflights) == len({request["model"] for request in server.preflights})


@pytest.mark.parametrize("fault", [wire.rate_limited(), wire.SERVER_ERROR, wire.NOT_JSON])
def test_a_passing_fault_is_not_retried_and_stops_nothing(server, run, fault):
    server.preflight = lambda _: fault
    assert run({"llm": server.config()}).code == 0
    [trial], real = server.preflights, server.requests[0]
    assert trial | {"messages": trial["messages"][:2]} == real | {"messages": real["messages"][:2]}


def test_a_responses_model_holds_a_call_that_replays_with_no_request(server, run, tmp_path):
    server.script(wire.tool_call("look_up"))
    llm = server.config(model="gpt-6-astra", latency_s=0.5)
    assert run({"llm": llm | {"replay": {"folder": "replies", "mode": "record"}}}).code == 0
    assert "reasoning" in [item.get("type") for item in server.requests[1]["input"]]
    [call] = tmp_path.glob("run/calls/*")
    assert {headers["X-Vamos-Call"] for headers in server.headers} == {call.name}
    asked = len(server.requests), len(server.preflights)
    assert run({"llm": llm | {"replay": "replies"}}, out="again").code == 0
    assert (len(server.requests), len(server.preflights)) == asked
