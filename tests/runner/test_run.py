import json
import os
import subprocess
import sys

import pytest

from tests.support.project import results, write_project
from tests.support.runs import vamos
from vamos.spec import catalog
from vamos.spec.suites import scenario_files


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_run_leaves_a_folder_that_stands_alone(tmp_path):
    done = vamos("run", write_project(tmp_path))
    assert done.code == 0
    assert "1/1 pass hours (mine, text)" in done.out
    run = tmp_path / "results" / "shop"
    result = results(run)["hours"]
    assert (result["format"], result["outcome"], result["ended_by"]) == (
        1,
        "pass",
        "caller_goodbye",
    )
    assert [(c["id"], c["passed"]) for c in result["conditions"]] == [("closing_time", True)]
    assert json.loads((run / "run.json").read_text())["calls"] == [result["id"]]

    (tmp_path / "suite" / "hours.yaml").unlink()
    again = vamos("rerun", run / "calls" / result["id"])
    assert (again.code, "No difference" in again.out) == (0, True)


def test_show_explains_a_failure_and_rerun_finds_what_changed(tmp_path):
    config = write_project(tmp_path, "self.closes = Path('closes').read_text()")
    (tmp_path / "closes").write_text("[bold]8 pm\x1b[2J")
    assert vamos("run", config, "--out", "run").code == 0  # a failed call is not an error
    [call] = (tmp_path / "run" / "calls").iterdir()
    shown = vamos("show", call)
    assert "We close at [bold]8 pm\\x1b[2J" in shown.words
    assert "FAIL closing_time" in shown.words
    assert "7:30" in shown.words

    (tmp_path / "closes").write_text("7:30 pm")
    again = vamos("rerun", call)
    assert "Was: fail. Now: pass." in again.out
    assert "agent: We close at 7:30 pm." in again.words
    assert results(tmp_path / "run")["hours"]["outcome"] == "fail"


def test_a_run_never_overwrites_an_earlier_one(tmp_path):
    config = write_project(tmp_path)
    assert [vamos("run", config).code for _ in range(2)] == [0, 0]
    assert sorted(path.name for path in (tmp_path / "results").iterdir()) == ["shop", "shop-2"]
    refused = vamos("run", config, "--out", "results/shop")
    assert (refused.code, "never overwrites" in refused.err) == (2, True)


def test_what_a_users_agent_raises_fails_that_call_only(tmp_path):
    config = write_project(
        tmp_path, "assert 'second' not in heard.text, 'oops'", ["first", "second"]
    )
    assert vamos("run", config, "--out", "run").code == 0
    first, second = results(tmp_path / "run").values()
    assert (first["outcome"], second["outcome"], second["attempts"]) == ("pass", "fail", 1)
    assert "AssertionError: oops" in second["ending_detail"]


def test_a_spoiled_call_is_retried_with_every_attempt_kept(tmp_path):
    spoil = "from vamos.errors import HarnessFault; raise HarnessFault('rate limit')"
    done = vamos("run", write_project(tmp_path, spoil), "--out", "run")
    assert (done.code, "stayed spoiled" in done.err) == (3, True)
    result = results(tmp_path / "run")["hours"]
    assert (result["outcome"], result["attempts"]) == ("spoiled", 3)
    assert len(list(tmp_path.glob("run/calls/*/attempts/*/events.jsonl"))) == 2


@pytest.mark.parametrize(("closes", "code"), [("7:30 pm", 0), ("9 pm", 1)])
def test_the_gate_sets_the_exit_code(tmp_path, closes, code):
    config = write_project(
        tmp_path, agent={"options": {"closes": closes}}, gate={"min_pass_rate": 1}
    )
    assert vamos("run", config).code == code


def test_a_budget_stops_a_run_that_can_then_go_on(tmp_path):
    spends = (
        "from vamos.record.events import ModelCall; line.log.add(ModelCall(t=0, end=0,"
        " owner='agent', stage='llm', model='m', usage={'audio_s': 9},"
        " cost_usd=1 if Path('priced').exists() else None))"
    )
    (tmp_path / "priced").touch()
    flags = ["--out", "run", "--workers", 1, "--resume"]
    stopped = vamos("run", write_project(tmp_path, spends, "abc", budget_usd=1.5), *flags)
    assert (stopped.code, list(results(tmp_path / "run"))) == (3, ["a", "b"])
    (tmp_path / "priced").unlink()
    unpriced = vamos("run", write_project(tmp_path, spends, "abc", budget_usd=9), *flags)
    assert (unpriced.code, "give m a price" in unpriced.err) == (3, True)
    assert vamos("run", tmp_path / "shop.json", *flags).code == 0


def test_flags_choose_the_calls():
    flags = ["--agent", "oracle", "--agent", "silent", "--channel", "text", "--repeats", 2]
    done = vamos("run", "energy", "--dry-run", "--limit", 5, *flags)
    assert "20 calls. Keys needed: none." in done.out
    assert len({line.split(".")[0] for line in done.out.splitlines()[:20]}) == 5
    assert "did you mean 'oracle'" in vamos("run", "demo", "--agent", "orcle").err
    assert "did you mean 'demo'" in vamos("run", "dmeo").err


def test_a_secret_that_a_config_expands_is_not_written_down(tmp_path, monkeypatch):
    monkeypatch.setenv("SHOP_TOKEN", "s3cret-value")
    check = "assert self.closes == os.environ['SHOP_TOKEN']; self.closes = '7:30 pm'"
    config = write_project(tmp_path, check, agent={"options": {"closes": "${SHOP_TOKEN}"}})
    vamos("run", config, "--out", "run")
    assert "Now: pass" in vamos("rerun", *tmp_path.glob("run/calls/*")).out
    files = [path for path in (tmp_path / "run").rglob("*") if path.is_file()]
    assert not [path for path in files if b"s3cret" in path.read_bytes()]


def test_names_cannot_steer_a_path(tmp_path):
    config = write_project(tmp_path / "project", agents={"../../agent": {"type": "oracle"}})
    scenario = config.parent / "suite" / "hours.yaml"
    scenario.write_text("name: ../../../scenario\n" + scenario.read_text())
    assert vamos("run", config, "--out", "deep/er/run").code == 0
    assert results(tmp_path / "deep/er/run")["../../../scenario"]["agent"] == "../../agent"
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert all(
        path.is_relative_to(tmp_path / "deep/er/run") or "project" in path.parts for path in written
    )


def test_all_built_in_suites_can_share_a_run():
    suites = catalog.builtin_suites().values()
    names = [name for suite in suites for name in scenario_files(suite)]
    assert len(names) == len(set(names)) > 200


def test_the_trace_has_a_line_for_each_message_and_no_output_ends_in_spaces(tmp_path):
    done = vamos("run", "disputes/charged_twice", "--channel", "text", "--out", "run")
    [call] = (tmp_path / "run" / "calls").iterdir()
    shown = vamos("show", call, "--trace")
    assert "< assistant: open_dispute({" in shown.words
    assert any(line.strip().startswith("> user: ") for line in shown.out.splitlines())
    for each in done, shown, vamos("report", "run", "--full"), vamos("list"):
        assert [line for line in each.out.splitlines() if line != line.rstrip()] == []


def test_a_misuse_of_the_line_is_reported_at_the_agents_own_line(tmp_path):
    vamos("run", write_project(tmp_path, "line.say(None)"), "--out", "run")
    result = results(tmp_path / "run")["hours"]
    assert (result["ended_by"], "(agent_" in result["ending_detail"]) == ("agent_error", True)


def test_a_terminal_without_unicode_gets_escapes(tmp_path):
    config = write_project(tmp_path, scenarios=("café",))
    command = [sys.executable, "-m", "vamos", "run", config]
    done = subprocess.run(
        command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, check=True
    )
    assert rb"pass caf\xe9" in done.stdout


def test_calls_that_share_a_worker_give_the_same_events_as_calls_placed_singly(tmp_path):
    def events(workers):
        out = tmp_path / str(workers)
        flags = ["--channel", "text", "--limit", 16, "--workers", workers, "--out", out]
        assert vamos("run", "cards", *flags).code == 0
        return {path.parent.name: path.read_bytes() for path in out.glob("calls/*/events.jsonl")}

    alone = events(1)
    assert len(alone) == 16 and events(16) == alone
