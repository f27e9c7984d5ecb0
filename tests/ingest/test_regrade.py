import json
import shutil

import pytest

from tests.support.chat_server import ChatServer
from tests.support.ingest import always, grade, grade_path, line, met, unsealed, verdicts
from tests.support.project import results, write_project
from tests.support.runs import vamos

POLITE = {"id": "polite", "judge": "The agent is polite."}


@pytest.fixture(scope="module")
def placed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    assert vamos("run", write_project(folder), "--out", folder / "run", "--workers", 1).code == 0
    return folder


@pytest.fixture
def project(placed, tmp_path):
    return shutil.copytree(placed, tmp_path, dirs_exist_ok=True)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_unchanged_conditions_give_the_same_results(project):
    done, found = grade_path(project, project / "run")
    assert (done.code, found) == (0, results(project / "run"))
    assert vamos("grade", project / "run", "--out", project / "run").code == 2


@pytest.mark.parametrize("target", ["shop.json", "suite", "suite/hours.yaml"])
def test_a_changed_scenario_changes_the_verdict_in_a_new_folder(project, target):
    before = results(project / "run")
    edit(project / "suite" / "hours.yaml", "19:30", "20:00")
    done, found = grade_path(project, project / "run", options=["--config", project / target])
    assert (done.code, found["hours"]["outcome"]) == (0, "fail")
    assert found["hours"]["metrics"] == before["hours"]["metrics"]
    assert "graded again" in done.words
    assert results(project / "run") == before
    assert grade_path(project, project / "graded-0")[1] == found
    assert vamos("verify", project / "graded-0").code == 0


def test_a_stored_scenario_can_be_edited(project):
    edit(project / "run" / "scenarios" / "hours.json", "19:30", "20:00")
    assert grade_path(project, project / "run")[1]["hours"]["outcome"] == "fail"


def test_conditions_for_another_caller_are_refused(project):
    edit(project / "suite" / "hours.yaml", "02134", "02135")
    done, found = grade_path(project, project / "run", options=["--config", project / "suite"])
    assert (done.code, found, "place them again" in done.err) == (2, {}, True)


def test_a_rubric_adds_to_a_runs_conditions(project):
    _, found = grade_path(project, project / "run", [{"id": "mum", "not_said": {"time": "19:30"}}])
    assert verdicts(found["hours"]) == {"closing_time": True, "mum": False}


def test_a_stored_judgement_stands_only_for_the_same_requirement(tmp_path):
    with ChatServer(always(met("You owe $214.07"))) as server:
        rubric = {"success_conditions": [POLITE], "verifier": server.config()}
        _, first = grade(tmp_path, line("a"), rubric=rubric)
        assert unsealed(grade_path(tmp_path, tmp_path / "graded-0")[1]) == unsealed(first)

        changed = [POLITE | {"judge": "The agent sings."}]
        done, found = grade_path(tmp_path, tmp_path / "graded-0", changed)
        assert (done.code, found, "verifier" in done.err) == (2, {}, True)
        assert len(server.requests) == 1  # the stored address is never used

        grade_path(tmp_path, tmp_path / "graded-0", rubric | {"success_conditions": changed})
        assert "The agent sings." in json.dumps(server.requests[1])


def test_a_damaged_call_costs_no_other(tmp_path):
    grade(tmp_path, line("a"), line("b"))
    (tmp_path / "graded-0" / "calls" / "a" / "events.jsonl").write_text("{")
    done, found = grade_path(tmp_path, tmp_path / "graded-0")
    assert (done.code, list(found), "events.jsonl:1" in done.err) == (2, ["b"], True)
