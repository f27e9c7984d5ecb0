import json
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest

import vamos as api
from tests.support.project import results
from tests.support.runs import vamos
from vamos.errors import CannotRun, InputError

EXAMPLE = Path(__file__).parents[2] / "examples" / "own_backend"


@pytest.fixture
def gym(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "gym", ignore=shutil.ignore_patterns("__pycache__"))


def test_the_example_meets_its_gate_until_a_bug_is_planted(gym, tmp_path):
    assert vamos("run", gym, "--out", tmp_path / "sound", "--workers", 4).code == 0
    assert len(results(tmp_path / "sound")) == 4

    agent = gym / "agent.py"
    agent.write_text(agent.read_text().replace("member = ? AND class", "member = ? OR class"))
    assert vamos("run", gym, "--out", tmp_path / "buggy").code == 1
    [failed] = [r for r in results(tmp_path / "buggy").values() if r["outcome"] != "pass"]
    assert failed["scenario"] == "cancel"
    assert "[] after" in failed["conditions"][0]["reason"]


def test_check_proves_that_doing_nothing_fails(gym):
    assert vamos("check", gym).code == 0
    full = gym / "scenarios" / "full.yaml"
    full.write_text(
        full.read_text().replace(
            "{id: told_no, said: refused}", "{id: quiet, not_said: {digits: 1002}}"
        )
    )
    weak = vamos("check", gym)
    assert (weak.code, "full" in weak.out) == (1, True)


@pytest.fixture
def shop():
    """An HTTP back end with one order."""
    state = {"requests": [], "order": None}

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            state["requests"].append((self.command, self.headers["Authorization"]))
            if self.command != "GET":
                state["order"] = json.loads(
                    self.rfile.read(int(self.headers["Content-Length"] or 0)) or "null"
                )
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps({"order": state["order"]}).encode())

        do_GET = do_PUT = do_DELETE = answer

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        state["url"] = f"http://127.0.0.1:{server.server_port}"
        yield state
        server.shutdown()


CANCEL = """\
caller: {requests: [{id: cancel, say: Cancel my order.}]}
backend:
  setup: [{on: shop, method: PUT, path: /order, body: {status: STATUS}}]
  checks: {cancelled: {on: shop, path: /order, field: order.status, before: open, after: cancelled}}
  teardown: [{on: shop, method: DELETE, path: /order}]
"""


@pytest.mark.parametrize(
    ("starts", "acts", "outcome"),
    [("open", True, "pass"), ("open", False, "fail"), ("cancelled", True, "spoiled")],
)
def test_set_up_checks_and_teardown_over_http(shop, tmp_path, monkeypatch, starts, acts, outcome):
    class Agent:
        async def run(self, line):
            line.say("Hello, how can I help?")
            async for _ in line.listen():
                shop["order"]["status"] = "cancelled" if acts else "open"
                line.say("That is done. Anything else?")

    monkeypatch.setenv("SHOP_AUTH", "Bearer abc")
    (tmp_path / "s.yaml").write_text(CANCEL.replace("STATUS", starts))
    backends = {"shop": {"url": shop["url"], "headers_env": {"Authorization": "SHOP_AUTH"}}}
    call = api.run_scenario(tmp_path / "s.yaml", Agent(), backends=backends)
    assert call.result.outcome == outcome, call.explain()
    assert (shop["requests"][0], shop["requests"][-1]) == (
        ("PUT", "Bearer abc"),
        ("DELETE", "Bearer abc"),
    )


def test_a_scenario_reaches_only_what_the_config_names(tmp_path):
    (tmp_path / "s.yaml").write_text(CANCEL)
    with pytest.raises(InputError, match="has no 'shop'; did you mean 'shops'"):
        api.run_scenario(tmp_path / "s.yaml", "silent", backends={"shops": {"sqlite": "x.db"}})
    (tmp_path / "s.yaml").write_text(CANCEL.replace("path: /order,", "path: '@elsewhere/',"))
    with pytest.raises(InputError, match="pattern"):
        api.run_scenario(tmp_path / "s.yaml", "silent")


def test_a_back_end_that_cannot_be_opened_stops_the_run(gym):
    with pytest.raises(CannotRun, match="cannot open the database"):
        api.run_scenario(
            gym / "scenarios/full.yaml", "silent", backends={"gym": {"sqlite": gym / "no/x.db"}}
        )
