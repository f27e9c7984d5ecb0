"""Agents, files and folders that once gave a wrong result with exit 0, or did harm."""

import io
import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.support.project import results, write_project
from tests.support.runs import vamos
from vamos import run_scenario
from vamos.record.folder import RunFolder
from vamos.sanitize import hide, redact

KEY = "sk-test/3456789+abc"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))


def run(config, *flags, out="run"):
    return vamos("run", config, "--out", out, "--workers", 1, *flags)


def edit(file, change):
    data = json.loads(file.read_text())
    change(data)
    file.write_text(json.dumps(data))


def test_agents_that_change_directory_keep_their_results_and_their_own_files(tmp_path):
    agents = {}
    for name, closes in ("old", "7:30 pm"), ("new", "6 pm"):
        write_project(tmp_path / name, "self.closes = Path('closes').read_text()")
        [file] = (tmp_path / name).glob("*.py")
        file.write_text(file.read_text() + "os.chdir(os.path.dirname(__file__))\n")
        (tmp_path / name / "closes").write_text(closes)
        agents[name] = {"type": "python", "class": f"{file}:Agent"}
    assert run(write_project(tmp_path, agents=agents, repeats=2)).code == 0
    found = {(r.agent, r.outcome) for r in RunFolder.open(tmp_path / "run").results()}
    assert found == {("old", "pass"), ("new", "fail")}


def test_a_run_that_lost_a_call_does_not_exit_0(tmp_path):
    wipes = "[file.unlink() for file in Path('run').glob('calls/*/result.json')]"
    assert run(write_project(tmp_path, wipes, ["a", "b"])).code == 3


def test_resume_takes_the_new_gate_and_places_a_damaged_call_again(tmp_path):
    project = {"scenarios": ["a", "b", "c"], "agent": {"options": {"closes": "6 pm"}}}
    assert run(write_project(tmp_path, **project, gate={"min_pass_rate": 0})).code == 0
    before = results(tmp_path / "run")
    next(tmp_path.glob("run/calls/a.*/result.json")).write_text("")
    next(tmp_path.glob("run/calls/b.*/events.jsonl")).write_text("")
    assert (vamos("report", "run").code, vamos("report", "run", "--gate").code) == (0, 1)

    assert run(write_project(tmp_path, **project, gate={"min_pass_rate": 1}), "--resume").code == 1
    assert results(tmp_path / "run") == before
    assert (vamos("report", "run", "--gate").code, vamos("verify", "run").code) == (1, 0)


def test_resume_does_not_pool_two_versions_of_an_agent(tmp_path):
    run(write_project(tmp_path, scenarios=["a", "b"]))
    shutil.rmtree(next(tmp_path.glob("run/calls/b.*")))
    config = write_project(tmp_path, "self.closes = '6 pm'", ["a", "b"])
    assert run(config, "--resume").code == 2
    shutil.rmtree(next(tmp_path.glob("run/calls/a.*")))  # No call of the old version is left.
    assert run(config, "--resume").code == 0
    assert {result["outcome"] for result in results(tmp_path / "run").values()} == {"fail"}


class Unprintable(Exception):
    def __str__(self):
        raise RuntimeError


@pytest.mark.parametrize("where", ["itself", "task", "forgotten task", "group", "thread"])
@pytest.mark.parametrize(
    "error", [SystemExit(0), KeyboardInterrupt(), Unprintable(), ValueError("\ud83d")], ids=repr
)
def test_whatever_an_agent_raises_fails_its_call(tmp_path, error, where):
    import asyncio

    def throw():
        raise error

    async def fail():
        throw()

    class Agent:
        async def run(self, line):
            if where == "thread":
                await asyncio.to_thread(throw)
            elif where == "group":
                async with asyncio.TaskGroup() as group:
                    group.create_task(fail())
            elif where == "forgotten task" and not isinstance(error, Exception):
                self.task = asyncio.create_task(fail())
                await asyncio.sleep(5)
            else:
                await (fail() if where == "itself" else asyncio.create_task(fail()))

    write_project(tmp_path)
    result = run_scenario(tmp_path / "suite/hours.yaml", Agent()).result
    assert (result.outcome, result.ended_by) == ("fail", "agent_error")
    assert type(error).__name__ in result.model_dump_json()


def test_an_echoed_key_reaches_no_file_and_no_terminal(tmp_path, monkeypatch, capfd):
    monkeypatch.setenv("SHOP_API_KEY", KEY)
    echoes = (
        "key = os.environ['SHOP_API_KEY']; print(key, flush=True); line.say(f'Bad key {key}.');"
        " await line.call_tool(key, {key: key}); await line.drained(); raise RuntimeError(key)"
    )
    done = run(write_project(tmp_path, echoes))
    written = "".join(file.read_text() for file in tmp_path.glob("run/**/*.json*"))
    assert "${SHOP_API_KEY}" in written
    assert "3456789" not in written + done.words + capfd.readouterr().out
    assert vamos("verify", "run").code == 0


def test_a_secret_is_redacted_however_it_is_quoted_but_a_placeholder_is_not(monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", KEY)
    monkeypatch.setenv("SHOP_DSN", "postgresql://me:hunter2-x@db/shop")
    monkeypatch.setenv("LOCAL_KEY", "ollama")
    monkeypatch.setenv("GIT_AUTHOR_NAME", "Alex Rivera")
    hide("0f3a9c1d77")
    text = "?k=sk-test%2F3456789%2Babc hunter2-x /0f3a9c1d77/tools ollama Alex Rivera"
    assert redact(text) == "?k=${SHOP_API_KEY} [hidden] /[hidden]/tools ollama Alex Rivera"


def test_our_own_record_verifies_whatever_the_agent_sends(tmp_path):
    odd = ["float('nan')", "'\\ud83d'", "10**5000", "{1: {2}}", "eval('[' * 190 + ']' * 190) * 1"]
    sends = "; ".join(f"await line.call_tool('x\\udc00', {{'a\\ud83d': {each}}})" for each in odd)
    assert run(write_project(tmp_path, f"{sends}; line.say('Hm \\ud83d.')")).code == 0
    [call] = RunFolder.open(tmp_path / "run").calls()
    assert call.result().outcome == "pass"
    assert (vamos("verify", "run").code, vamos("show", call.path).code) == (0, 0)
    for line in call.events_file.read_text().splitlines():
        json.loads(line, parse_constant=pytest.fail)


def test_verify_sees_an_edited_seed_and_a_call_from_another_run(tmp_path):
    config = write_project(tmp_path)
    run(config)
    run(config, out="other")
    shutil.copytree("run", "seeded")
    assert vamos("verify", "seeded").code == 0
    edit(tmp_path / "seeded/run.json", lambda manifest: manifest["config"].update(seed=7))
    shutil.copytree("other/calls", "run/calls", dirs_exist_ok=True)
    assert (vamos("verify", "seeded").code, vamos("verify", "run").code) == (1, 1)


def test_a_closed_pipe_does_not_abandon_the_run(tmp_path):
    config = write_project(tmp_path, "print('thinking', flush=True)", ["a", "b"])
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "vamos", "run", config, "--out", "run", "--workers", "1"]
    assert subprocess.run(command, stdout=writer).returncode == 0
    os.close(writer)
    assert [result["outcome"] for result in results(tmp_path / "run").values()] == ["pass"] * 2


def test_someone_elses_folder_is_named_first_and_at_a_terminal_asked_about(tmp_path, monkeypatch):
    marker = tmp_path / "ran"
    run(write_project(tmp_path, f"Path('{marker}').touch(); self.closes = '6 pm'"))
    [call] = tmp_path.glob("run/calls/*")

    def runs_code(*command, typed=None):
        marker.unlink(missing_ok=True)
        with monkeypatch.context() as patched:
            terminal = type("Terminal", (io.StringIO,), {"isatty": lambda _: typed is not None})
            patched.setattr(io, "StringIO", terminal)
            patched.setattr(sys, "stdin", terminal(typed))
            assert ":Agent" in vamos(*command).err
        return marker.exists()

    assert runs_code("rerun", call, typed="n\n")  # It was made here.
    edit(tmp_path / "run/run.json", lambda manifest: manifest["config"].update(max_turns=9))
    assert not runs_code("rerun", call, typed="\n")
    assert not runs_code("blame", "run", typed="n\n")
    assert runs_code("rerun", call, typed="y\n")
    assert not runs_code("rerun", next(tmp_path.glob("run/reruns/2/calls/*")), typed="")
    assert runs_code("rerun", call, "--trust", typed="n\n")
    assert runs_code("rerun", call)  # A script is told, and goes on.


@pytest.mark.parametrize("name", ["audio.flac", "events.jsonl", "../../scenarios/hours.json"])
def test_links_and_pipes_in_a_folder_are_never_followed(tmp_path, name):
    run(write_project(tmp_path))
    [call] = tmp_path.glob("run/calls/*")
    (call / name).unlink(missing_ok=True)
    if name == "events.jsonl":
        os.mkfifo(call / name)
    else:
        (call / name).symlink_to(tmp_path / "shop.json")
    for command in ["grade", "run", "--out", "g"], ["report", "run"], ["rerun", call]:
        assert vamos(*command).code == 2
    assert (vamos("blame", "run").code, vamos("capture", call).code) == (2, 2)


TEXT = "x" * 50_000
BOMBS = {
    "text by alias": f"description: &s {TEXT}\ntags: [{'*s,' * 2000}]",
    "depth by alias": "a0: &a0 x\n"
    + "".join(f"a{n}: &a{n} {'[' * 40}*a{n - 1}{']' * 40}\n" for n in range(1, 40)),
    "text by vary": f'vary: {{a: [{TEXT}]}}\ndescription: "{"$a " * 50_000}"',
    "values by vary": f"vary: {{a: [[{'x,' * 2000}]]}}\ntags: [{'$a,' * 2000}]",
    "many variants": f"vary: {{a: [{'x,' * 999}]}}\ndescription: &s {TEXT}\ntags: [{'*s,' * 50}]",
    "a chain": "extends: 0.yaml",
}


@pytest.mark.parametrize("name", BOMBS)
def test_a_file_that_expands_past_the_limits_is_refused_with_its_line(tmp_path, name):
    for number in range(1100 if name == "a chain" else 0):
        (tmp_path / f"{number}.yaml").write_text(f"extends: {number + 1}.yaml")
    (tmp_path / "bomb.yaml").write_text(BOMBS[name])
    (tmp_path / "c.yaml").write_text("scenarios: bomb.yaml")
    done = vamos("run", "c.yaml", "--dry-run")
    assert (done.code, ".yaml:" in done.err) == (2, True)
    assert "limit" in done.words or "chain" in done.words
