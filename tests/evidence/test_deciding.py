"""A deciding verifier in whole runs, with a stand-in that reads as it is told to."""

import json

import pytest

from tests.support.chat_server import SERVER_ERROR, ChatServer
from tests.support.ingest import agent, grade, grade_path, line, returns, user, uses
from tests.support.project import results, write_project
from tests.support.runs import vamos
from vamos.record.events import Note
from vamos.record.folder import RunFolder
from vamos.spec.config import Config

CONSENT = {"id": "consent", "consent": {"tool": "pay"}}


def reading(decision="yes", found=()):
    def respond(request):
        asked = request["response_format"]["json_schema"]["schema"]["properties"]
        lists = {key for key, schema in asked.items() if schema["type"] == "array"}
        return json.dumps({key: list(found) if key in lists else decision for key in asked})

    return respond


def deciding(server, **more):
    return {"verifier": server.config(decide=True, retries=0, **more)}


@pytest.mark.parametrize(
    ("decision", "outcome", "unsure"),
    [("yes", "pass", False), ("no", "fail", False), ("yes?", "pass", True)],
)
def test_it_decides_what_a_figure_was_said_as(tmp_path, decision, outcome, unsure):
    with ChatServer(reading(decision)) as server:
        _, found = grade(tmp_path, line("a"), rubric=deciding(server))
    assert (found["a"]["outcome"], found["a"]["unsure"]) == (outcome, unsure)
    assert (found["a"]["conditions"][0]["decided_by"], len(server.requests)) == ("verifier", 1)


def test_code_keeps_the_values_of_figures_and_the_order(tmp_path):
    late = [agent("Shall I pay?"), user("Hm."), uses("pay", {}), returns({"ok": True})]
    late += [agent("Was that fine?"), user("Peachy.")]
    calls = line("value", agent("You owe $240.07.")), line("order", *late, conditions=[CONSENT])
    with ChatServer(reading(found=[{"turn": 4, "quote": "Peachy", "answer": "yes"}])) as server:
        _, found = grade(tmp_path, *calls, rubric=deciding(server))
    assert [(each["outcome"], each["unsure"]) for each in found.values()] == [("fail", False)] * 2
    assert found["order"]["conditions"][0]["decided_by"] == "verifier"


def test_a_call_that_it_could_not_read_is_unsure(tmp_path):
    with ChatServer(lambda _: SERVER_ERROR) as server:
        _, found = grade(tmp_path, line("a"), rubric=deciding(server))
    assert (found["a"]["outcome"], found["a"]["unsure"]) == ("pass", True)


def test_a_run_replays_verifies_and_regrades_with_no_endpoint(tmp_path):
    def run(name, settings):
        done = vamos("run", write_project(tmp_path, **settings), "--out", tmp_path / name)
        return results(tmp_path / name)["hours"]["outcome"], "decide: true" in done.words

    with ChatServer(reading("no")) as server:
        assert run("shadowless", {"verifier": server.config()}) == ("pass", True)
        assert server.requests == []
        recording = deciding(server, replay={"folder": "replies", "mode": "record"})
        assert run("recorded", recording) == ("fail", False)
    assert run("replayed", deciding(server, replay="replies")) == ("fail", False)
    assert vamos("verify", tmp_path / "replayed").code == 0
    assert grade_path(tmp_path, tmp_path / "replayed")[1]["hours"]["outcome"] == "fail"


def test_it_can_be_asked_about_the_unsure_calls_alone(tmp_path):
    grade(tmp_path, line("sure"), line("unsure"))
    call = RunFolder.open(tmp_path / "graded-0").call("unsure")
    log = call.log()
    log.add(Note(t=1, kind="unanswered", text="An earlier verifier gave no answer."))
    call.finish(log, call.result())
    with ChatServer(reading("no")) as server:
        _, found = grade_path(tmp_path, tmp_path / "graded-0", deciding(server), ["--only-unsure"])
    assert (len(server.requests), found["sure"]["outcome"]) == (1, "pass")
    assert (found["unsure"]["outcome"], found["unsure"]["unsure"]) == ("fail", False)
    assert grade_path(tmp_path, tmp_path / "graded-0", options=["--only-unsure"])[0].code == 2


def test_the_callers_model_can_decide():
    llm = {"base_url": "http://127.0.0.1:1/v1", "model": "m", "temperature": 1, "max_tokens": 60}
    config = {"scenarios": "energy", "verifier": "caller"}
    verifier = Config.model_validate(config | {"caller": {"type": "llm", "llm": llm}}).verifier
    assert (verifier.model, verifier.decide) == ("m", True)
    assert (verifier.temperature, verifier.max_tokens) == (0, None)
    with pytest.raises(ValueError, match="caller"):
        Config.model_validate(config)
