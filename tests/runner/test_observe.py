"""Runs of an agent whose tool calls cannot be seen."""

import json

from tests.support.project import results
from tests.support.runs import vamos
from tests.support.wires import free_port


def run(folder, **config):
    path = folder / "run.json"
    path.write_text(json.dumps({"scenarios": "pay_bill_1"} | config))
    return vamos("run", path, "--out", folder / "out")


def test_conditions_on_unseen_tool_calls_are_refused_before_the_run(tmp_path):
    agent = {"type": "voice_ws", "url": f"ws://127.0.0.1:{free_port()}/voice", "tools": "own"}
    done = run(tmp_path, agents={"mine": agent})
    assert (done.code, "observe: state" in done.words) == (2, True)
    assert not (tmp_path / "out").exists()


def test_observing_state_grades_rows_and_speech_and_says_what_it_left_out(tmp_path):
    done = run(tmp_path, observe="state", channels="text")
    graded = {each["id"] for each in results(tmp_path / "out")["pay_bill_1"]["conditions"]}
    assert {"pay_made", "pay_amount"} <= graded and "verified_first" not in graded
    assert done.code == 0
    assert "verified_first" in done.words
