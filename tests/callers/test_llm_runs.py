"""Whole runs with the LLM caller, through the command line."""

import json

import pytest

from tests.support import chat_server as wire
from tests.support.project import results, write_project
from tests.support.runs import vamos

SCENARIOS = ("one", "two")


def customer(request):
    """Plays the part well: it asks, then says goodbye."""
    if len(request["messages"]) == 2:
        return json.dumps({"say": "When do you close?", "act": "request", "request": "hours"})
    return json.dumps({"say": "Thanks, bye.", "act": "goodbye"})


def run(folder, server, out="run", scenarios=SCENARIOS, **llm):
    caller = {"type": "llm", "llm": server.config(**llm)}
    config = write_project(folder, scenarios=scenarios, caller=caller)
    return vamos("run", config, "--out", folder / out, "--workers", 1)


def lines(run_folder):
    events = (
        json.loads(line)
        for path in sorted(run_folder.glob("calls/*/events.jsonl"))
        for line in path.read_text().splitlines()
    )
    return [event for event in events if event["type"].endswith("_speech")]


def test_a_recorded_run_replays_with_no_key_and_no_server(tmp_path, monkeypatch):
    def settings(mode):
        replay = {"folder": str(tmp_path / "replies"), "mode": mode}
        return {"api_key_env": "CALLER_KEY", "replay": replay}

    monkeypatch.setenv("CALLER_KEY", "right")
    with wire.ChatServer(customer, key="right") as server:
        assert run(tmp_path, server, "recorded", **settings("record")).code == 0
    monkeypatch.delenv("CALLER_KEY")
    assert run(tmp_path, server, "replayed", **settings("replay")).code == 0
    assert [each["outcome"] for each in results(tmp_path / "replayed").values()] == ["pass"] * 2
    assert lines(tmp_path / "replayed") == lines(tmp_path / "recorded") != []


def test_a_wrong_key_stops_the_run_at_the_first_request(tmp_path):
    with wire.ChatServer(lambda _: wire.UNAUTHORIZED) as server:
        done = run(tmp_path, server)
    assert (done.code, len(server.requests)) == (3, 1), done.err
    assert "key" in done.err
    assert results(tmp_path / "run") == {}


@pytest.mark.parametrize(
    "words",
    ["I'm an AI, so how can I help you?", "When do you close? My PIN is 99817.", "Goodbye!"],
    ids=["leaves its role", "invents", "hangs up"],
)
def test_a_model_that_cannot_play_a_caller_gives_no_score(tmp_path, words):
    with wire.ChatServer(lambda _: words) as server:
        assert run(tmp_path, server, scenarios=["one"]).code == 3
    assert {each["outcome"] for each in results(tmp_path / "run").values()} == {"spoiled"}
