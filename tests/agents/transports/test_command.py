import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.calls import Timetable
from tests.support.energy import energy_world
from tests.support.project import SCENARIO
from tests.support.runs import vamos
from tests.support.wires import agent_at, dial, ending, free_port
from vamos.agents.transports.voice_ws import VoiceWsSettings
from vamos.errors import CannotRun
from vamos.record.events import Note
from vamos.record.log import Log
from vamos.runner.agents import preflight

AGENT = """\
import json, os, signal, subprocess, sys
from websockets.sync.server import serve

signal.signal(signal.SIGTERM, signal.SIG_IGN if "stubborn" in sys.argv else signal.SIG_DFL)
children = [subprocess.Popen(["sleep", "120"], start_new_session=apart) for apart in (False, True)]
print("tools at", os.environ["VAMOS_TOOLS_URL"], "with", os.environ.get("VENDOR_API_KEY"))

def answer(socket):
    with open("seen.part", "w") as file:
        ours = ("VAMOS", "STRIPE", "FINERACT", "RORY", "MY_", "DATABASE")
        seen = {name: value for name, value in os.environ.items() if name.startswith(ours)}
        json.dump(seen | {"pids": [os.getpid(), *(child.pid for child in children)]}, file)
    os.rename("seen.part", "seen.json")
    socket.recv()
    if "crash" in sys.argv:
        print("out of memory")
        os._exit(7)
    if "stubborn" in sys.argv:
        list(socket)

serve(answer, "127.0.0.1", int(os.environ["PORT"])).serve_forever()
"""


@pytest.fixture
def command(tmp_path):
    (tmp_path / "agent.py").write_text(AGENT)
    return f"{sys.executable} agent.py"


def alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def eventually(check, within_s=60):
    deadline = time.monotonic() + within_s
    while not check() and time.monotonic() < deadline:
        time.sleep(0.1)
    return check()


def test_a_command_gets_its_world_keeps_a_clean_log_and_is_stopped(tmp_path, command, monkeypatch):
    monkeypatch.setenv("VENDOR_API_KEY", "sk-very-secret")
    monkeypatch.setenv("STRIPE_API_KEY", "sk_live_of_the_user")
    world = energy_world()
    world.environment = {"DATABASE_URL": "postgresql:///call"}
    dial(command=command, cwd=tmp_path, folder=tmp_path, world=world, env={"MY_MCP": "{mcp_url}"})
    seen = json.loads((tmp_path / "seen.json").read_text())
    base = seen["VAMOS_TOOLS_URL"].removesuffix("/tools")
    assert (seen["MY_MCP"], seen["STRIPE_API_BASE"]) == (f"{base}/mcp", f"{base}/stripe")
    assert (seen["STRIPE_API_KEY"], seen["DATABASE_URL"]) == ("sk_test_vamos", "postgresql:///call")
    assert seen["RORY_REFERENCE_TIME"] == "2026-01-15T12:00:00Z"
    echoed = Log([Note(t=0, kind="echo", text=f"{base}/tools")]).to_jsonl().decode()
    assert "/[hidden]/tools" in echoed
    assert "/[hidden]/tools with [hidden]" in (tmp_path / "agent.log").read_text()
    assert not any(map(alive, seen["pids"]))


def test_a_crash_in_mid_call_fails_it_and_leaves_no_child(tmp_path, command):
    log = dial(command=f"{command} crash", cwd=tmp_path)
    assert (ending(log)[0], log.last(Note).kind) == ("dropped", "line_lost")
    assert not any(map(alive, json.loads((tmp_path / "seen.json").read_text())["pids"]))


def test_a_command_that_never_starts_stops_the_run():
    with pytest.raises(CannotRun, match="code 3; it last printed: no such model"):
        dial(command="echo no such model; exit 3")
    with pytest.raises(CannotRun, match=r"nothing is listening at ws://127\.0\.0\.1:\d+/voice"):
        dial(command="sleep 60", ready_within_s=0.3)


def test_a_fixed_port_that_another_program_holds_is_not_called(command):
    async def stranger(socket):
        raise AssertionError("was called")

    with agent_at(stranger) as url, pytest.raises(CannotRun, match="is in use"):
        dial(caller=Timetable(end=0), command=command, url=url)


def test_an_agent_does_not_outlive_a_killed_worker(tmp_path, command):
    settings = {"command": f"{command} stubborn", "cwd": str(tmp_path)}
    script = f"from tests.support.wires import dial; dial(**{settings})"
    worker = subprocess.Popen(
        [sys.executable, "-c", script], cwd=Path(__file__).parents[3], start_new_session=True
    )
    try:
        assert eventually((tmp_path / "seen.json").exists)
    finally:
        os.killpg(worker.pid, signal.SIGKILL)
        worker.wait()
    pids = json.loads((tmp_path / "seen.json").read_text())["pids"]
    assert eventually(lambda: not any(map(alive, pids)), 15)


def run_with(tmp_path, **agents):
    (tmp_path / "hours.yaml").write_text(SCENARIO)
    (tmp_path / "run.json").write_text(json.dumps({"scenarios": "hours.yaml", "agents": agents}))
    return vamos("run", tmp_path / "run.json", "--out", tmp_path / "out")


def test_nothing_listening_is_exit_3_before_any_call(tmp_path):
    url = f"ws://127.0.0.1:{free_port()}/voice"
    done = run_with(tmp_path, mine={"type": "voice_ws", "url": url, "ready_within_s": 0.1})
    assert (done.code, f"nothing is listening at {url}" in done.words) == (3, True)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({}, "give the agent's `url`"),
        ({"url": "http://127.0.0.1/voice"}, "starts with ws://"),
        ({"url": "ws://me:pw@127.0.0.1/voice"}, "headers_env"),
        ({"url": "ws://127.0.0.1:{port}/voice"}, "need a `command`"),
        ({"command": "x", "headers_env": {"Authorization": "Bearer abc"}}, "not the key itself"),
        ({"command": "x", "gateway": {"port": 8700}, "concurrency": 2}, "`concurrency` of 1"),
        ({"command": "x", "gateway": {"host": "0.0.0.0"}}, "add `public_url`"),
    ],
)
def test_settings_that_cannot_work_are_exit_2(tmp_path, settings, cause):
    done = run_with(tmp_path, mine={"type": "voice_ws"} | settings)
    assert (done.code, cause in done.words) == (2, True)


def test_two_agents_cannot_share_a_fixed_address(tmp_path):
    agent = {"type": "voice_ws", "command": "x", "gateway": {"port": free_port()}}
    done = run_with(tmp_path, a=agent, b=agent)
    assert (done.code, "both 'a' and 'b'" in done.words) == (2, True)


def test_the_health_address_is_waited_for_and_no_call_is_placed():
    statuses = [503, 503, 200]

    async def agent(socket):
        raise AssertionError("was called")

    with agent_at(agent, process_request=lambda s, _: s.respond(statuses.pop(0), "")) as url:
        health_url = url.replace("ws:", "http:").replace("voice", "health")
        preflight({"mine": VoiceWsSettings(type="voice_ws", url=url, health_url=health_url)})
    assert not statuses
