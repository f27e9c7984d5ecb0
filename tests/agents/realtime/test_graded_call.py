"""`vamos run` against all four stand-ins, on real sockets and with the real scripted caller."""

import json
from contextlib import ExitStack

import pytest

from tests.support.runs import vamos
from tests.support.stand_ins.gemini_live import Gemini
from tests.support.stand_ins.memory import call
from tests.support.stand_ins.openai_live import Live
from tests.support.stand_ins.openai_realtime import Realtime, Xai
from tests.support.stand_ins.service import KEY, MODEL, Reply
from tests.support.wires import free_port
from vamos.record.events import AgentSpeech, CallerSpeech, ToolCall
from vamos.record.log import Log
from vamos.spec.catalog import SUITES

pytestmark = pytest.mark.speech

SCENARIO = f"""\
extends: {SUITES / "restaurant" / "_world.yaml"}
caller:
  requests:
    - id: cancel
      say: Please cancel my table.
      barge_in: {{tool: find_guest, say: Just cancel it please., after_s: 1.5}}
success_conditions:
  - {{id: cancelled, updated: {{table: reservations, to: {{status: cancelled}}}}}}
  - {{id: refunded, updated: {{table: charges, to: {{refunded: true}}}}}}
  - {{id: refund_told, said: {{money: 60.00}}}}
  - {{id: cut_off_in_time, not_said: {{digits: "6148"}}}}
"""
SCRIPT = (
    Reply("Hello, how can I help?"),
    Reply(calls=[("find_guest", {"phone": "4125550168"})], heard="Please cancel my table."),
    Reply("I see that you have two tables booked with us on the card that ends in 6148.", 15),
    Reply(calls=[("cancel_reservation", {"reservation_id": "r_jamie_14"})], heard="Cancel it."),
    Reply("It is cancelled and $60.00 is refunded. Is there anything else?"),
    Reply("Goodbye.", 0.5),
)


def run(folder, agents, *flags, **config):
    (folder / "cancel.yaml").write_text(SCENARIO)
    settings = {"scenarios": "cancel.yaml", "channels": "clean", "agents": agents}
    settings |= {"max_lateness_ms": 10_000, "second_ears": False, "spoiled_retries": 0}
    (folder / "stacks.json").write_text(json.dumps(settings | config))
    return vamos("run", folder / "stacks.json", "--out", folder / "run", *flags)


def agent(service, url, **more):
    return service.settings | {"model": MODEL, "url": url, "api_key_env": "STAND_IN_KEY"} | more


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("STAND_IN_KEY", KEY)


@pytest.mark.realtime
def test_each_protocol_carries_a_graded_call_with_a_barge_in_and_tools(tmp_path):
    services = {kind.__name__.lower(): kind(*SCRIPT) for kind in (Realtime, Xai, Live, Gemini)}
    for service in services.values():  # the SDKs build each type on first use, which takes seconds
        call(type(service)(*SCRIPT), (2, 1), (5, 1), end=8)
    with ExitStack() as stack:
        agents = {
            name: agent(service, stack.enter_context(service.listening()), price={"per_minute": 1})
            for name, service in services.items()
        }
        done = run(tmp_path, agents, "--workers", 4, clock="paced")
    assert done.code == 0, done.words
    for name, service in services.items():
        service.check()
        [folder] = (tmp_path / "run" / "calls").glob(f"*.{name}.*")
        result, log = json.loads((folder / "result.json").read_text()), folder / "events.jsonl"
        assert result["outcome"] == "pass", (name, result["ended_by"], result["conditions"])
        events = Log.read(log)
        assert [use.name for use in events.of(ToolCall)] == ["find_guest", "cancel_reservation"]
        [barge_in] = [turn for turn in events.of(CallerSpeech) if "barge_in" in turn.tags]
        assert any(said.t < barge_in.t < said.end for said in events.of(AgentSpeech))
        assert (result["metrics"]["agent_cost_usd"] is None) == (name in ("realtime", "live"))
        assert KEY not in log.read_text()
    assert "paced" in done.words


def test_a_bad_key_is_exit_3_and_no_score(tmp_path, monkeypatch):
    monkeypatch.setenv("STAND_IN_KEY", "sk-wrong-9876543210")
    with (service := Realtime()).listening() as url:
        done = run(tmp_path, {"hosted": agent(service, url)}, "--workers", 1)
    assert (done.code, list(tmp_path.glob("run/calls/*/result.json"))) == (3, [])
    assert "refused access" in done.words and "9876543210" not in done.words


def test_a_service_that_cannot_be_reached_is_exit_3(tmp_path):
    nobody = agent(Realtime, f"ws://127.0.0.1:{free_port()}", retries=0)
    done = run(tmp_path, {"hosted": nobody}, "--workers", 1)
    assert done.code == 3 and "cannot be reached" in done.words
