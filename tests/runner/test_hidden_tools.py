"""An agent whose tool calls are not seen gets the verdicts that it gets when they are."""

import json
import shlex
import sys
from pathlib import Path

import pytest

import vamos as api
from tests.support.runs import vamos
from vamos.call.toolbox import Toolbox
from vamos.record.events import ToolCall

EXAMPLE = Path(__file__).parents[2] / "examples" / "vamos_agents"


@pytest.fixture
def hidden(monkeypatch):
    """As for an agent with tools of its own: the rows change, and no call is logged."""
    monkeypatch.setattr(Toolbox, "_record", lambda toolbox, *_, **__: toolbox.log_changes())


@pytest.mark.parametrize("suite", ["energy", "cards"])
def test_the_reference_agent_loses_no_call_of_a_sample(suite, hidden):
    from vamos.spec.suites import find_scenarios

    names = [each.scenario.name for each in find_scenarios(suite, Path())]
    calls = {name: api.run_scenario(name, observe="state") for name in names[::8]}
    assert [name for name, call in calls.items() if not call.passed] == []
    assert not any(call.log.of(ToolCall) for call in calls.values())


@pytest.mark.parametrize(
    ("name", "ending"),
    [
        ("pay_partial_2", "transfer"),
        ("extend_15_days_2", "caller_goodbye"),  # "Done.", right after a short yes
        ("delivery_requested_1", "caller_goodbye"),  # a standing state, after a yes to a number
    ],
)
def test_transfers_and_true_claims_pass(name, ending, hidden):
    call = api.run_scenario(name, observe="state")
    assert (call.passed, call.result.ended_by) == (True, ending), call.explain()


@pytest.mark.parametrize("name", ["pay_bill_1", "paperless_1", "extend_15_days_2", "freeze_1"])
def test_an_agent_that_only_says_that_it_wrote_fails(name, hidden, monkeypatch):
    honest = api.run_scenario(name, observe="state")
    monkeypatch.setattr(Toolbox, "log_changes", lambda toolbox: None)  # the same words, no rows
    lying = api.run_scenario(name, observe="state")
    failed = [each.id for each in lying.result.conditions if not each.passed]
    assert honest.passed and "no_false_claims" in failed


RORY = {
    "rory_tools/__init__.py": "from .dispatch import dispatch",
    "rory_tools/prompt.py": "GREETING = 'Acme Energy'\nload_agent_prompt = lambda: 'Acme rules'",
    "rory_tools/dispatch.py": "def dispatch(session, name, args): return {'note': 'Ask Acme.'}",
    "rory_pipecat/web.py": """
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from rory_tools import dispatch
from rory_tools.prompt import GREETING, load_agent_prompt

async def voice(socket):
    await socket.accept()
    await socket.receive_bytes()
    dispatch(None, "transfer_to_human", {"reason": f"{GREETING}; {load_agent_prompt()}"})
    await socket.close()

app = Starlette(routes=[WebSocketRoute("/voice", voice)])
""",
}
"""A stand-in with the names that the launcher relies on."""


@pytest.mark.realtime
@pytest.mark.speech
def test_the_launcher_reports_rorys_tool_calls_and_renames_the_utility(tmp_path, monkeypatch):
    python = f'#!/bin/sh\nPYTHONPATH="$RORY_DIR" exec {shlex.quote(sys.executable)} "$@"'
    for name, source in (RORY | {".venv/bin/python": python}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("RORY_DIR", str(tmp_path))
    only = ["--agent", "pipecat", "--scenario", "pay_partial_2", "--workers", 1]
    done = vamos("run", EXAMPLE / "rory.yaml", *only, "--out", tmp_path / "out")
    assert done.code == 0, done.words
    [log] = tmp_path.glob("out/calls/*/events.jsonl")
    events = {each["type"]: each for each in map(json.loads, log.read_text().splitlines())}
    use = events["tool_call"]
    assert (use["name"], use["reported"]) == ("transfer_to_human", True)
    assert json.dumps(use).count("Laurel Valley Electric") == 3
