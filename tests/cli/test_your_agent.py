"""The way in from a team's own files: the guide, `init`, `draft` and `talk`."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.chat_server import MODEL, ChatServer
from tests.support.project import results
from tests.support.runs import vamos
from vamos.runner.resolve import load_plan

ROOT = Path(__file__).parents[2]
BLOCKS = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/your-agent.md").read_text(), re.DOTALL)


@pytest.fixture
def pharmacy(tmp_path):
    return shutil.copytree(ROOT / "examples/pharmacy", tmp_path / "pharmacy")


def failures(run):
    return {
        name: [each["id"] for each in result["conditions"] if not each["passed"]]
        for name, result in results(run).items()
        if result["outcome"] != "pass"
    }


def test_every_command_of_the_guide_works(pharmacy):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-ec", "".join(BLOCKS)],
        cwd=pharmacy,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    runs = pharmacy / "results"
    assert len(results(runs / "first")) >= 15
    assert failures(runs / "first") == {}
    assert list(failures(runs / "production")) == ["c1"]
    assert failures(runs / "leak") == {"refill_wrong_dob": ["wrong_dob_discloses_no_drug_name"]}
    assert "does_not_refill" in failures(runs / "refill")["refill_controlled"]
    assert [vamos("report", runs / run, "--gate").code for run in ("leak", "refill")] == [1, 1]


def test_the_guide_takes_three_commands_and_twenty_lines():
    lines = "".join(BLOCKS[:4]).splitlines()
    commands = [line for line in lines if line.startswith("vamos ")]
    written = [line for line in lines if not line.startswith(("vamos ", "cat ", "END"))]
    assert (len(commands) <= 3, len(written) <= 20) == (True, True)


def test_init_with_a_model_runs_the_prompt_and_judges_every_row(pharmacy):
    assert vamos("init", pharmacy, "--model", "gpt-x").code == 0
    plan = load_plan(pharmacy)
    assert (len(plan.scenarios), plan.config.agents["mine"].type) == (30, "cascade")
    assert (plan.config.verifier.decide, plan.config.transfer_tools) == (True, ["escalate"])
    workflow = (pharmacy / ".github/workflows/vamos.yml").read_text()
    assert "--gate --markdown" in workflow
    assert "secrets.OPENAI_API_KEY" in workflow


def test_init_in_an_empty_folder_gives_a_function_that_passes(tmp_path):
    assert vamos("init", tmp_path, "--agent", "bot.py:answer").code == 0
    done = vamos("run", tmp_path, "--out", tmp_path / "run", "--workers", 1)
    assert done.code == 0, done.words


@pytest.mark.parametrize(("answer", "code"), [("Yes please.", 0), ("No, leave it.", 1)])
def test_a_typed_call_is_graded(tmp_path, monkeypatch, answer, code):
    vamos("init", tmp_path)
    lines = ["I need to cancel my order.", "It is 40213.", "Yes.", answer, "That's all, goodbye."]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
    done = vamos("talk", tmp_path, "--scenario", "cancel_order")
    assert (done.code, "find_order" in done.out) == (code, True), done.words


def drafted(name, tool="store_hours", **more):
    return {
        "name": name,
        "caller": {"requests": [{"id": "hours", "say": "When do you close?"}]},
        "mocks": {tool: [{"returns": {"closes": "9 pm"}}]},
        "success_conditions": [{"id": "closing_time", "said": {"time": "21:00"}}],
        "solution": {
            "hours": [{"call": tool, "with": {"store": "Maple"}}, {"say": "We close at 9 pm."}]
        },
    } | more


def test_drafts_are_validated_corrected_and_marked(pharmacy):
    judged = drafted("../rude", backend={"setup": []})
    judged["success_conditions"] += [{"id": "calm", "judge": "The agent stays calm."}]
    replies = [[drafted("hours", "store_hour")], [drafted("hours")]]
    replies += [[drafted("hopeless", caller=None)]] * 3 + [[judged]]
    with ChatServer(lambda request: "") as server:
        server.script(*(f"```json\n{json.dumps({'scenarios': each})}\n```" for each in replies))
        url = server.settings().base_url
        done = vamos("draft", pharmacy, "--model", MODEL, "--base-url", url, "--count", 3)
    assert done.code == 0, done.words
    hours, rude = load_plan(pharmacy / "drafts").scenarios
    assert (hours.name, hours.tags[:2], list(hours.mocks)) == (
        "hours",
        ["drafted", "ordinary"],
        ["store_hours"],
    )
    assert (rude.name, rude.tags, rude.backend) == (
        "rude",
        ["drafted", "adversarial", "unproven"],
        None,
    )
    assert re.search(r"(?m)^# .*'calm'", (pharmacy / "drafts/rude.yaml").read_text())
