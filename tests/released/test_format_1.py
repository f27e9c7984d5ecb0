"""Folders as the first release wrote them. Never write them again: later versions must open them.

In each run the reference agent passed and the silent one failed. `unfinished` lacks one result,
`graded` came from `vamos grade`, and `inputs` has the rubric and the project that were used.
"""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.runs import vamos

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"
PLACED = {
    "energy": ["energy", "--scenario", "paperless_1"],
    "restaurant": ["restaurant", "--scenario", "cancel_on_the_day"],
    "own-domain": ["inputs/vamos.yaml", "--limit", 1],
    "unfinished": ["cards", "--limit", 1],
}
FLAGS = ["--agent", "reference", "--agent", "silent", "--channel", "text", "--repeats", 1]
FINISHED = ["energy", "restaurant", "own-domain", "graded"]


@pytest.fixture(autouse=True)
def copies(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FIXTURES, tmp_path / "copy"))
    Path("runs").mkdir()  # so that `energy` names the suite, not a folder
    for name in {*PLACED, *FINISHED, "baseline"}:
        shutil.move(name, "runs")


def verdicts(run):
    results = [json.loads(file.read_text()) for file in Path(run).glob("calls/*/result.json")]
    return {
        r["id"]: (r["outcome"], {c["id"]: c["passed"] for c in r["conditions"]}) for r in results
    }


def succeeds(*arguments):
    done = vamos(*arguments)
    assert done.code == 0, done.words
    return done


def resume(name, *flags):
    where = ["--out", f"runs/{name}", "--resume", "--workers", 1]
    return vamos("run", *PLACED[name], *FLAGS, *flags, *where)


@pytest.mark.parametrize("name", [*FINISHED, "unfinished", "baseline"])
def test_it_is_reported(name):
    groups = json.loads(vamos("report", f"runs/{name}", "--json").out)["groups"]
    assert sum(group["passed"] for group in groups) == (name != "unfinished")
    vamos("report", f"runs/{name}", "--html", "report.html")
    assert all(call in Path("report.html").read_text() for call in verdicts(f"runs/{name}"))


@pytest.mark.parametrize("name", FINISHED)
def test_it_is_shown_verified_and_blamed(name):
    run = f"runs/{name}"
    for call, (_, conditions) in verdicts(run).items():
        shown = succeeds("show", f"{run}/calls/{call}", "--trace").words
        assert all(condition in shown for condition in conditions)
    assert "another version of the domain" not in succeeds("verify", run).words
    succeeds("blame", run, "--no-replay")


@pytest.mark.parametrize("name", FINISHED)
def test_it_is_graded_alike_and_compared(name):
    run = f"runs/{name}"
    rubric = ["--rubric", "inputs/rubric.yaml"] * (name == "graded")
    vamos("grade", run, *rubric, "--out", "again")
    succeeds("baseline", run, "--out", "kept")
    assert verdicts("again") == verdicts("kept") == verdicts(run)
    succeeds("compare", run, "again")


def test_it_is_verified_when_later_versions_reword_reasons_and_add_metrics():
    file = next(Path("runs/energy").glob("calls/*.reference.*/result.json"))
    result = json.loads(file.read_text())
    result["conditions"][0]["reason"] = "in an older version's words"
    result["metrics"].popitem()
    file.write_text(json.dumps(result))
    assert len(json.loads(succeeds("verify", "runs/energy", "--json").out)["on_trust"]) == 2


def test_a_baseline_is_compared_with_a_run():
    succeeds("compare", "runs/baseline", "runs/energy")


@pytest.mark.parametrize("name", PLACED)
def test_it_is_resumed(name):
    run = Path("runs", name)
    for result in run.glob("calls/*.reference.*/result.json"):
        result.unlink()
    resumed = resume(name)
    assert sorted(outcome for outcome, _ in verdicts(run).values()) == ["fail", "pass"], resumed.err
    succeeds("verify", run)
    placed = json.loads(next(run.glob("calls/*.reference.*/result.json")).read_text())
    assert placed["metrics"]["agent_cost_usd"] == 0


def test_it_is_not_resumed_with_other_settings():
    assert resume("unfinished", "--seed", 99).code == 2


def test_it_is_resumed_when_later_versions_have_more_keys():
    file = Path("runs/unfinished/run.json")
    manifest = json.loads(file.read_text())
    del manifest["config"]["caller"]["llm"]
    del manifest["channels"]["text"]["codec"]
    file.write_text(json.dumps(manifest))
    assert resume("unfinished").code == 0


def test_a_call_is_placed_again():
    call = "runs/energy/calls/paperless_1.distracted_parent.reference.text.1"
    assert "set_paperless_billing(enabled=true)" in vamos("show", call, "--trace").words
    assert "Was: pass. Now: pass." in vamos("rerun", call).out


def test_a_later_format_is_refused_by_name():
    manifest = Path("runs/energy/run.json")
    manifest.write_text(manifest.read_text().replace('"format": 1', '"format": 99'))
    refused = vamos("report", "runs/energy")
    assert (refused.code, "needs a newer vamos" in refused.err) == (2, True)
