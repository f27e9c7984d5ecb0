import json
import shutil

import pytest

from tests.support.planted.basic import FAULTS
from tests.support.planted.trial import blamed
from tests.support.project import write_project
from tests.support.runs import vamos
from vamos.blame.attribution import _likeliest
from vamos.blame.case import Clue
from vamos.record.folder import digest

ONE_A_LAYER = (
    "narrow-band",
    "misses-yes",
    "only-claims",
    "bad-json",
    "mispronounces",
    "wrong-brief",
)


def files(folder):
    return {path: digest(path.read_bytes()) for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def wrong_hours(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blame")
    config = write_project(folder, scenarios=("a", "b"), agent={"options": {"closes": "9 pm"}})
    vamos("run", config, "--out", folder / "run", "--workers", 1)
    return folder / "run"


def test_a_fault_planted_in_each_layer_is_found_there(tmp_path):
    found = dict(blamed("basic", tmp_path, [*ONE_A_LAYER, "healthy"], most_scenarios=1))
    assert {name: each.layer for name, each in found.items()} == {
        name: FAULTS[name].layer for name in ONE_A_LAYER
    }
    heard = found["narrow-band"]
    assert "card_last_four (4821) was heard as" in heard.because
    assert [(r.ablation, r.outcome) for r in heard.replays][:1] == [("text", "passed")]
    assert ("own-words", "passed") in [
        (r.ablation, r.outcome) for r in found["mispronounces"].replays
    ]


def test_replays_are_bounded_and_leave_the_run_as_it_was(wrong_hours):
    before = files(wrong_hours / "calls")
    found = json.loads(vamos("blame", wrong_hours, "--json", "--max-replays", 1).out)
    assert found["layers"] == {"reasoning": 2}
    assert [[(r["rung"], r["outcome"]) for r in call["replays"]] for call in found["calls"]] == [
        [("again", "failed alike"), ("oracle", "passed")],
        [],
    ]
    assert "--max-replays" in found["notes"][0]
    assert files(wrong_hours / "calls") == before
    assert vamos("verify", wrong_hours).code == 0


def test_the_record_alone_starts_no_agent_and_fits_80_columns(wrong_hours, tmp_path):
    run = shutil.copytree(wrong_hours, tmp_path / "run", ignore=shutil.ignore_patterns("replays"))
    done = vamos("blame", run, "--no-replay")
    assert "2 of 2 calls failed" in done.words and "mine reasoning 2 100% 0" in done.words
    assert all(len(line) <= 80 for line in done.out.splitlines() if "vamos show" not in line)
    assert not (run / "replays").exists()


def test_an_agent_that_is_gone_leaves_the_record(wrong_hours, tmp_path):
    run = shutil.copytree(wrong_hours, tmp_path / "run")
    (run / "run.json").write_text((run / "run.json").read_text().replace(":Agent", ":Gone"))
    done = vamos("blame", next(run.glob("calls/*")))
    assert done.code == 0 and "Reasoning" in done.out and "Replays stopped" in done.words


@pytest.mark.parametrize(
    ("result", "words", "layer"),
    [
        ("Error: timed out", "I cannot see it.", "tools"),
        ('{"owed": 5}', "You owe $6.\x1b[2J", "reasoning"),
    ],
)
def test_imported_calls_go_by_their_record(tmp_path, result, words, layer):
    messages = [
        {"role": "user", "content": "What do I owe?"},
        {"role": "assistant", "tool_calls": [{"id": "1", "function": {"name": "look"}}]},
        {"role": "tool", "tool_call_id": "1", "content": result},
        {"role": "assistant", "content": words},
    ]
    line = {
        "id": "a",
        "messages": messages,
        "success_conditions": [{"id": "x", "said": {"money": 5}}],
    }
    (tmp_path / "calls.jsonl").write_text(json.dumps(line))
    vamos("grade", tmp_path / "calls.jsonl", "--out", tmp_path / "graded")
    done = vamos("blame", tmp_path / "graded")
    assert done.out.startswith(layer.capitalize()) and "cannot be replayed" in done.words
    assert "\x1b" not in done.out


def test_what_is_no_run_is_refused(tmp_path):
    assert vamos("blame", tmp_path / "nowhere").code == 2
    assert vamos("blame", tmp_path).code == 2


def test_mishearing_is_not_blamed_for_an_agent_that_never_speaks(tmp_path):
    config = {"scenarios": "pay_declined_2", "channels": "text", "inject_asr_errors": 1}
    (tmp_path / "c.json").write_text(json.dumps(config))
    vamos("run", tmp_path / "c.json", "--agent", "silent", "--out", tmp_path / "run")
    found = json.loads(vamos("blame", tmp_path / "run", "--json", "--no-replay").out)
    assert found["layers"] == {"unclear": 1}
    assert "name one: run" in vamos("blame", tmp_path).words


def test_a_misheard_value_is_named_before_an_earlier_misheard_word():
    word = Clue("recognition", 1, "'name' was heard as 'main'", explains=False)
    value = Clue("recognition", 9, "10:30 was heard as 10:13", explains=False, of_a_fact=True)
    assert _likeliest([word, value]) == value
