import json
import shutil

import pytest

from tests.support.project import write_project
from tests.support.runs import vamos
from vamos.record.folder import RunFolder, digest
from vamos.record.log import Log
from vamos.runner.place import grade_call, place
from vamos.runner.resolve import load_plan
from vamos.runner.stored import create_run, stored_call, stored_plan
from vamos.verify.run import verify_run

GOOD, BAD = "system_down.everyday.oracle.text.1", "system_down.everyday.silent.text.1"
WRITES = "charged_twice"
DOMAIN = """\
tables: CREATE TABLE notes (id INTEGER PRIMARY KEY)
tools: {ping: {python: tools.py, description: Answers.}}
"""
TOOLS = "from pathlib import Path\nPath(MARK).touch()\ndef ping() -> dict:\n    return {'ok': 1}\n"


def placed(config, out):
    plan = load_plan(config)
    run = create_run(plan, out, {})
    for call in plan.calls():
        place(call, run.call(call.id))
    return out


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("verify")
    config = {
        "scenarios": ["disputes/system_down", "disputes/slow_system", f"disputes/{WRITES}"],
        "channels": "text",
        "agents": {"oracle": {"type": "oracle"}, "silent": {"type": "silent"}},
    }
    (folder / "c.json").write_text(json.dumps(config))
    return placed(folder / "c.json", folder / "run")


@pytest.fixture
def run(original, tmp_path):
    return shutil.copytree(original, tmp_path / "run")


def edit(file, change):
    data = json.loads(file.read_text())
    change(data)
    file.write_text(json.dumps(data))


def forge(run, call_id, change):
    """Edits a call's events, then grades and seals it again as a careful forger would."""
    folder = RunFolder.open(run).call(call_id)
    events = [json.loads(line) for line in folder.events_file.read_text().splitlines()]
    folder.events_file.write_text("".join(json.dumps(e) + "\n" for e in change(events) or events))
    log = Log.read(folder.events_file)
    folder.finish(log, grade_call(stored_call(stored_plan(folder.run), folder), log))


def without_origins(run):
    """As earlier versions wrote it, or as a forger who edits the config would leave it."""
    edit(run / "run.json", lambda manifest: manifest.pop("id"))
    for file in run.glob("calls/*/origin.json"):
        file.unlink()


def first(events, kind):
    return next(event for event in events if event["type"] == kind)


def writer(run):
    return next(run.glob(f"calls/{WRITES}.*.oracle.*")).name


def problems(run, **options):
    return [f"{p.where} {p.field} {p.detail}" for p in verify_run(run, **options).problems]


def test_an_untouched_run_is_verified_and_called_a_sample(run):
    done = vamos("verify", run)
    assert done.code == 0
    assert "Verified: a standard run" in done.words
    assert "only a sample of disputes: 3 of its" in done.words
    assert "oracle is a probe" in done.words
    assert "cannot prove" in done.words
    assert max(map(len, done.out.splitlines())) <= 80
    found = json.loads(vamos("verify", run, "--json").out)
    assert (found["label"], found["checked"]["call"]) == ("standard", 6)
    assert found["checked"]["row change"] > 0


@pytest.mark.parametrize(
    ("field", "change"),
    [
        ("outcome", lambda r: r.update(outcome="pass")),
        ("conditions.tried.passed", lambda r: [c.update(passed=True) for c in r["conditions"]]),
        (
            "conditions.told_of_failure",
            lambda r: r.update(
                conditions=[c for c in r["conditions"] if c["id"] != "told_of_failure"]
            ),
        ),
        ("metrics.response_latency_s", lambda r: r["metrics"].update(response_latency_s=0.2)),
        ("probe", lambda r: r.update(probe=False)),
        ("weight", lambda r: r.update(weight=0.001)),
        ("spent_usd", lambda r: r.update(spent_usd=3)),
        ("hashes.events", lambda r: r["hashes"].pop("events")),
    ],
)
def test_an_edited_result_is_named_with_its_field(run, field, change):
    edit(run / "calls" / BAD / "result.json", change)
    done = vamos("verify", run)
    assert done.code == 1
    assert f"{BAD} {field}:" in done.words


@pytest.mark.parametrize(
    ("named", "change"),
    [
        ("].result", lambda e: first(e, "tool_call").update(result={"ok": True})),
        ("].after", lambda e: first(e, "row_change")["after"].update(reason="other")),
        ("no event says so", lambda e: [x for x in e if x["type"] != "row_change"]),
        ("no tool call makes", lambda e: [*e, first(e, "row_change")]),
        ("no tools of its own", lambda e: first(e, "tool_call").update(reported=True)),
        ("call_started.writes", lambda e: e[0].update(writes=[])),
        ("no tool made one", lambda e: first(e, "call_ended").update(by="transfer")),
        ("not placed again", lambda e: first(e, "call_ended").update(by="harness_fault")),
    ],
)
def test_edited_events_are_caught_although_regraded_and_resealed(run, named, change):
    forge(run, writer(run), change)
    assert any(named in line and writer(run) in line for line in problems(run))


def test_a_bad_ending_cannot_be_renamed(run):
    forge(run, BAD, lambda events: first(events, "call_ended").update(by="caller_goodbye"))
    assert problems(run) == [f"{BAD} call_ended.by says caller_goodbye, but the caller said none"]


def test_a_failed_call_struck_from_the_list_too_is_missed(run):
    shutil.rmtree(run / "calls" / BAD)
    edit(run / "run.json", lambda manifest: manifest["calls"].remove(BAD))
    [line] = problems(run)
    assert line.startswith(BAD) and "struck from run.json" in line


def test_a_scenario_removed_with_its_calls_is_missed(tmp_path):
    config = {
        "scenarios": "disputes",
        "limit": 2,
        "channels": "text",
        "agents": {"s": {"type": "silent"}},
    }
    (tmp_path / "c.json").write_text(json.dumps(config))
    run = placed(tmp_path / "c.json", tmp_path / "run")
    assert "the fixed one" in verify_run(run).scope[0]
    call = RunFolder.open(run).calls()[0]
    name = call.result().scenario
    shutil.rmtree(call.path)
    (run / "scenarios" / f"{name}.json").unlink()
    edit(run / "run.json", lambda m: (m["scenarios"].pop(name), m["calls"].remove(call.path.name)))
    assert problems(run) == [f"run.json scenarios lacks {name}, which the config asks for"]


def test_copies_of_a_good_call_are_caught(run):
    shutil.copytree(run / "calls" / GOOD, run / "calls" / f"{GOOD}0")
    shutil.copytree(run / "calls" / BAD, run / "calls" / GOOD / "attempts" / "1")
    shutil.copytree(run / "calls" / GOOD, run / "calls" / BAD, dirs_exist_ok=True)
    edit(run / "run.json", lambda manifest: manifest["calls"].append(GOOD))
    found = "\n".join(problems(run))
    for words in ("is extra", "listed 2 times", f"{BAD} agent", "is fail, which is never placed"):
        assert words in found


@pytest.mark.parametrize(
    ("departure", "change"),
    [
        ("the persona everyday", lambda m: m["personas"]["everyday"].update(patience=99)),
        ("the channel text", lambda m: m["channels"]["text"].update(description="easier")),
        ("caller settings", lambda m: m["config"]["caller"].update(wait_s=5)),
    ],
)
def test_the_label_is_recomputed(run, departure, change):
    without_origins(run)
    edit(run / "run.json", change)
    assert problems(run) == [
        f"run.json custom says that the run is standard, but it has {departure}"
    ]


def test_a_loosened_scenario_is_not_the_built_in_one(run):
    file = run / "scenarios" / "system_down.json"
    edit(file, lambda scenario: scenario["success_conditions"].pop())
    assert any("does not match its hash" in line for line in problems(run))
    edit(run / "run.json", lambda m: m["scenarios"].update(system_down=digest(file.read_bytes())))
    for call_id in (GOOD, BAD):
        forge(run, call_id, lambda events: events)
    [line] = problems(run)
    assert "its own scenarios (system_down)" in line


@pytest.mark.parametrize("content", [b"", b"\xff\x00{", b"[1]", b'{"name": "x"}', None])
@pytest.mark.parametrize(
    "name",
    [
        "run.json",
        "scenarios/system_down.json",
        f"calls/{GOOD}/result.json",
        f"calls/{GOOD}/events.jsonl",
    ],
)
def test_a_damaged_file_is_a_finding(run, name, content):
    (run / name).unlink() if content is None else (run / name).write_bytes(content)
    done = vamos("verify", run)
    assert (done.code, done.err) == (1, "")


def test_links_are_not_followed(run, tmp_path):
    (tmp_path / "private").write_text("secret")
    (run / "calls" / GOOD / "audio.flac").symlink_to(tmp_path / "private")
    assert problems(run) == [f"calls/{GOOD}/audio.flac  is a link or a device, not a plain file"]


def test_no_code_of_the_folder_runs_without_the_flag(tmp_path):
    mark, config = tmp_path / "ran", write_project(tmp_path, 'await line.call_tool("ping", {})')
    (tmp_path / "domain").mkdir()
    (tmp_path / "domain" / "domain.yaml").write_text(DOMAIN)
    (tmp_path / "domain" / "tools.py").write_text(TOOLS.replace("MARK", repr(str(mark))))
    with (tmp_path / "suite" / "hours.yaml").open("a") as file:
        file.write("domain: ../domain\n")
    run = placed(config, tmp_path / "run")
    mark.unlink()
    (tmp_path / "theirs.py").write_text(TOOLS.replace("MARK", repr(str(mark))))
    edit(run / "run.json", lambda m: m["config"]["agents"]["mine"].update({"class": "theirs:A"}))
    without_origins(run)

    done = vamos("verify", run)
    assert (done.code, mark.exists()) == (0, False)
    assert "a custom run" in done.words and "--run-domain-code" in done.words
    assert "1 tool call" in vamos("verify", run, "--run-domain-code").words
    assert mark.exists()
    next(run.glob("domains/*/tools.py")).write_text("edited = True")
    assert any("does not match its hash" in line for line in problems(run, run_domain_code=True))


def test_an_agents_own_writes_must_start_from_the_worlds_rows(run):
    without_origins(run)
    call_id = writer(run)
    wire = {"type": "voice_ws", "url": "ws://127.0.0.1:1/voice", "tools": "reported"}
    edit(run / "run.json", lambda m: m["config"]["agents"].update(oracle=wire))
    edit(run / "run.json", lambda m: m["config"].update(clock="virtual"))

    def reported(events):
        return [e | {"reported": True} if e["type"] == "tool_call" else e for e in events]

    for folder in run.glob("calls/*.oracle.*"):
        forge(run, folder.name, reported)
    audit = verify_run(run)
    assert not audit.problems
    assert ["reported" in what or "twin" in what for what in audit.on_trust] == [True, True]
    forge(run, call_id, lambda e: first(e, "row_change").update(before={"reason": "other"}))
    assert any(".before" in line for line in problems(run))


def test_graded_transcripts_regraded_runs_and_baselines(run, tmp_path):
    line = {
        "id": "a",
        "messages": [{"role": "assistant", "content": "You owe $5."}],
        "success_conditions": [{"id": "owed", "said": {"money": 6}}],
    }
    (tmp_path / "calls.jsonl").write_text(json.dumps(line))
    vamos("grade", tmp_path / "calls.jsonl", "--out", tmp_path / "graded")
    assert "calls made elsewhere" in vamos("verify", tmp_path / "graded").words
    assert not problems(tmp_path / "graded")
    edit(tmp_path / "graded/calls/a/result.json", lambda result: result.update(outcome="pass"))
    assert vamos("verify", tmp_path / "graded").code == 1

    vamos("grade", run, "--out", tmp_path / "again")
    assert not problems(tmp_path / "again")
    vamos("baseline", run, "--out", tmp_path / "base")
    refused = vamos("verify", tmp_path / "base")
    assert refused.code == 2 and "the run that it was made from" in refused.words
    assert vamos("verify", tmp_path / "nowhere").code == 2


def test_a_passed_call_copied_over_another_agents_is_found(run):
    without_origins(run)
    label = {"id": BAD, "agent": "silent", "agent_type": "silent"}
    shutil.copytree(run / "calls" / GOOD, run / "calls" / BAD, dirs_exist_ok=True)
    edit(run / "calls" / BAD / "result.json", lambda result: result.update(label))
    [problem] = verify_run(run).problems
    assert (problem.where, GOOD in problem.detail) == (BAD, True)
