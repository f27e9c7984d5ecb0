import io
import json
import shutil

import pytest

from tests.support.ingest import agent, grade, grade_path, line, user
from tests.support.runs import vamos
from vamos.record.events import Note
from vamos.record.folder import RunFolder

WRONG = [user("What do I owe?"), agent("You owe $240.07.")]
DECIDE = ["--condition", "balance", "--verdict", "pass", "--by", "Ana", "--why", "a fee was added"]


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    grade(folder, line("right"), line("wrong", *WRONG), line("worse", *WRONG))
    return folder / "graded-0"


@pytest.fixture
def run(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "run")


def report(run):
    return json.loads(vamos("report", run, "--json").out)


def pending(run, *flags):
    return [json.loads(each) for each in vamos("review", run, "--json", *flags).out.splitlines()]


def test_a_decision_counts_and_is_disclosed_everywhere_but_edits_no_record(run, tmp_path):
    before = (run / "calls/wrong/result.json").read_bytes()
    assert vamos("review", run, "--call", "wrong", *DECIDE).code == 0
    assert (run / "calls/wrong/result.json").read_bytes() == before
    assert report(run)["groups"][0]["passed"] == 2
    files = {kind: tmp_path / kind for kind in ("markdown", "junit", "csv", "html")}
    shown = vamos("report", run, *(part for k, f in files.items() for part in (f"--{k}", f)))
    verified = vamos("verify", run)
    texts = [shown.words, verified.words, vamos("show", run / "calls/wrong").words]
    texts += [json.dumps(report(run)), *(file.read_text() for file in files.values())]
    assert all("Ana" in text and "a fee was added" in text for text in texts)
    assert verified.code == 0


def test_a_person_steps_through_and_can_stop_at_any_point(run, monkeypatch):
    assert [each["call"] for each in pending(run, "--failed")] == ["worse", "wrong"]
    monkeypatch.setattr("sys.stdin", io.StringIO("huh\nf\n\nthe wrong figure\n"))
    done = vamos("review", run, "--failed", "--by", "Ana")
    assert (done.code, "You owe $240.07." in done.out) == (0, True)
    assert [(r["verdict"], r["why"]) for r in report(run)["reviews"]] == [
        ("fail", "the wrong figure")
    ]
    assert [each["call"] for each in pending(run, "--failed")] == ["wrong"]


def test_a_doubt_about_the_whole_call_is_settled_on_the_call(run, tmp_path):
    call = RunFolder.open(run).call("wrong")
    log = call.log()
    log.add(Note(t=1, kind="unsure_if_failed", text="The caller gave the wrong account."))
    call.finish(log, call.result())
    again = tmp_path / "again"
    vamos("grade", run, "--out", again)
    assert [(each["call"], each["condition"]) for each in pending(again)] == [("wrong", None)]
    vamos("review", again, "--call", "wrong", "--verdict", "spoiled", "--why", "the caller's fault")
    [group] = report(again)["groups"]
    assert (group["judged"], group["unsure"], pending(again)) == (2, 0, [])


def test_a_script_is_stored_whole_or_not_at_all_and_the_latest_decision_stands(run, tmp_path):
    first, script = pending(run, "--failed")[0] | {"why": "fine"}, tmp_path / "script.jsonl"
    good = json.dumps(first | {"verdict": "pass"})
    for bad in (
        "{",
        "[]",
        json.dumps(first | {"call": "other"}),
        json.dumps(first | {"condition": "balanse"}),
        json.dumps(first | {"verdict": "spoiled"}),
        json.dumps(first | {"why": " "}),
        json.dumps({"call": "worse", "conditon": "balance", "verdict": "pass", "why": "fine"}),
    ):
        script.write_text(f"{good}\n{bad}\n")
        refused = vamos("review", run, "--apply", script)
        assert (refused.code, ":2:" in refused.err, report(run)["reviews"]) == (2, True, [])
    script.write_text(f"{json.dumps(first)}\r\n\r\n{good}", encoding="utf-8-sig")
    assert vamos("review", run, "--apply", script).code == 0
    assert [review["verdict"] for review in report(run)["reviews"]] == ["pass"]


def test_decisions_measure_a_reader_as_an_export_and_on_the_run(run, tmp_path):
    vamos("review", run, "--call", "wrong", *DECIDE)
    vamos("review", run, "--call", run / "calls/right", *DECIDE)
    vamos("review", run, "--export", tmp_path / "labelled.jsonl")
    for number, calls in enumerate([tmp_path / "labelled.jsonl", run]):
        grade_path(tmp_path, calls)
        agreement = json.loads((tmp_path / f"graded-{number}/agreement.json").read_text())
        assert (agreement["labels"], agreement["agreed"]) == (2, 1)
    assert len(report(tmp_path / "graded-1")["reviews"]) == 2
    changed = {"success_conditions": [{"id": "balance", "said": {"money": 5}}]}
    grade_path(tmp_path, run, rubric=changed)
    assert report(tmp_path / "graded-2")["reviews"] == []


def test_a_decision_copied_to_another_call_is_refused(run):
    vamos("review", run, "--call", "right", *DECIDE)
    shutil.copy(run / "calls/right/review.jsonl", run / "calls/wrong")
    assert (vamos("verify", run).code, vamos("report", run).code) == (1, 2)
