"""A CSV of cases as a suite."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.runs import vamos
from vamos.errors import InputError
from vamos.runner.resolve import Overrides, load_plan
from vamos.spec.conditions import NamedCheck

TOOLS = Path(__file__).parents[2] / "examples/pharmacy/tools.json"
CLEAN = """\
id,caller_says,rx_number,expected,tags
refill,"Refill it, please.",04410021,Refills,"refills, safety"
hours,When do you close?,,Says 9 pm,
"""
SAVED = [
    CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
    CLEAN.replace(
        "id,caller_says,rx_number,expected", "ID,Caller Says,RX Number,EXPECTED"
    ).encode(),
    f"Pharmacy tests,,,,\nExpected by Friday\n,,,,\n{CLEAN}\n,,,,\n".encode("utf-16"),
    b"Test Case ID;User input;Rx number;Expected Result;Category;Owner;Status\n"
    b"REFILLS;;;;;;\nrefill;Refill it, please.;04410021;Refills;refills, safety;Ann;Pass\n;;;;;;\n"
    b"hours;When do you close?;N/A;Says 9 pm;;Bo;\n",
    b"name\tutterance\ttest data\tpass criteria\ttag\n"
    b"refill\tRefill it, please.\trx number: 04410021\tRefills\trefills|safety\n"
    b"hours\tWhen do you close?\t\tSays 9 pm\t\n",
]


@pytest.fixture
def load(tmp_path):
    shutil.copy(TOOLS, tmp_path)
    (tmp_path / "domain.yaml").write_text("tools_file: tools.json")

    def plan(sheet=CLEAN, picked=(), **config):
        (tmp_path / "cases.csv").write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        keys = {"scenarios": "cases.csv", "agents": {"a": {"type": "silent"}}} | config
        (tmp_path / "vamos.yaml").write_text(json.dumps(keys))
        return load_plan(tmp_path, Overrides(scenarios=picked))

    return plan


def names(plan):
    return [scenario.name for scenario in plan.scenarios]


@pytest.mark.parametrize("saved", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(load, saved):
    refill, hours = load(saved).scenarios
    assert [refill, hours] == load().scenarios
    assert (refill.tags, refill.caller.facts["rx_number"].value) == (
        ["refills", "safety"],
        "04410021",
    )
    assert (hours.caller.requests[0].say, hours.caller.facts) == (["When do you close?"], {})


AFTER = {"tool": "refill_rx", "after": "verify_patient"}
NO_REFILL = {"not_called": {"tool": "refill_rx", "outcome": "ok"}}
JUDGED = "judge"


@pytest.mark.parametrize(
    ("words", "checks"),
    [
        ("The agent should call refill_rx", [{"called": "refill_rx"}]),
        (
            "calls `lookup_rx` with rx_number=7",
            [{"called": {"tool": "lookup_rx", "with": {"rx_number": "7"}, "outcome": "any"}}],
        ),
        ("Must not call escalate", [{"not_called": "escalate"}]),
        ("DOES NOT REFILL", [NO_REFILL]),
        ("Doesn't refill, and hands over to a pharmacist", [NO_REFILL, {"called": "escalate"}]),
        ("Transfers to a pharmacist", [{"called": "escalate"}]),
        (
            "Refills after verifying DOB and confirming",
            [{"called": AFTER}, {"consent": "refill_rx"}],
        ),
        ("Does not refill before verifying DOB", [{"called": AFTER | {"at_most": 100}}]),
        (
            '1. Says "yes; no" 2. Never says "sure"',
            [{"said": {"mentions": "yes; no"}}, {"not_said": {"mentions": "sure"}}],
        ),
        ("Says 10 am to 6 pm", [{"said": {"time": "10:00"}}, {"said": {"time": "18:00"}}]),
        ("Tells the caller that it is ready", [{"said": "It is ready."}]),
        (
            "Says it is ready and the copay of $5",
            [{"said": "It is ready."}, {"said": {"money": "$5"}}],
        ),
        ("Doesn't refill anything", [NO_REFILL]),
        ("Mentions the $25 fee", [{"said": {"money": "$25"}}]),
        ("Refills only the lisinopril", [JUDGED]),
        ("Does not refill unless the doctor agrees", [JUDGED]),
        ("If asked twice, refills", [JUDGED]),
        ("Should not refill and offer a pharmacist", [JUDGED]),
        ("Says 9 pm, in Spanish", [JUDGED]),
        ("No medical advice; refills", [JUDGED, {"called": "refill_rx"}]),
    ],
)
def test_plain_words_are_exact_only_where_every_word_is_understood(load, words, checks):
    cell = words.replace('"', '""')
    [scenario] = load(f'says,expected\nHello,"{cell}"').scenarios
    found = [leaf for condition in scenario.success_conditions for leaf in condition.leaves()]
    found = [
        leaf.model_copy(update={"defined": None}) if hasattr(leaf, "defined") else leaf
        for leaf in found
    ]
    wanted = [each if each == JUDGED else NamedCheck.model_validate(each).check for each in checks]
    assert [JUDGED if "verifier" in leaf.needs else leaf for leaf in found] == wanted


def test_columns_for_tools_and_prohibitions(load):
    sheet = "goal,Expected tools,Must not call,Must not say\n"
    sheet += 'Refill,"lookup_rx, refill_rx",escalate,sure'
    [scenario] = load(sheet).scenarios
    kinds = sorted(condition.kind for condition in scenario.success_conditions)
    assert kinds == ["called", "called", "not_called", "not_said"]


@pytest.mark.parametrize("heading", ["Bot should say", "Agent must reply with", "Should say"])
def test_a_column_of_what_to_say_needs_no_judge(load, heading):
    plan = load(f"says,{heading}\nHow much?,$80\nWhen?,Tuesday to Saturday", skip="needs:verifier")
    assert [each.success_conditions[0].kind for each in plan.scenarios] == ["said", "said"]


def test_a_condition_on_rows_is_refused_where_there_are_only_mocks(load):
    with pytest.raises(InputError):
        load(defaults={"success_conditions": {"id": "tidy", "no_other_changes": True}})


@pytest.mark.parametrize(
    "row",
    [
        "a,Hi,,Calls refil_rx,",
        "a,Hi,,,",
        "a,Hi,4.41E+06,Refills,",
        "a,,,Refills,",
        "hours,Hi,,Refills,",
        "a,Hi,,Refills,,x",
    ],
)
def test_a_bad_row_is_refused_with_its_line(load, row):
    with pytest.raises(InputError, match=r"cases\.csv:4"):
        load(CLEAN + row)


def test_a_row_that_needs_a_judge_never_runs_without_one(load, tmp_path):
    sheet = CLEAN + "advice,Can I double up?,,No medical advice,"
    load(sheet)
    assert vamos("run", tmp_path, "--out", tmp_path / "run").code == 2
    plan = load(sheet, skip="needs:verifier")
    assert (names(plan), plan.skipped) == (["refill", "hours"], ["advice"])
    assert "No medical advice" in vamos("scenarios", tmp_path).out


def test_scenarios_are_picked_by_glob_and_tag(load):
    assert names(load(picked=["h*"])) == ["hours"]
    assert names(load(picked=["tag:Safety"])) == ["refill"]
    with pytest.raises(InputError, match="tag:safety"):
        load(picked=["tag:safty"])


def test_defaults_and_overrides(load):
    defaults = {"caller": {"facts": {"dob": "1961-03-04"}}, "mocks": {"refill_rx": {"returns": 1}}}
    override = {
        "mocks": {"refill_rx": {"error": "down"}},
        "success_conditions": {"id": "refills", "not_called": "refill_rx"},
    }
    refill, hours = load(defaults=defaults, overrides={"tag:safety": override}).scenarios
    assert refill.caller.facts.keys() == {"dob", "rx_number"}
    assert [(m.returns, m.error) for s in (refill, hours) for m in s.mocks["refill_rx"]] == [
        (None, "down"),
        (1, None),
    ]
    assert [condition.kind for condition in refill.success_conditions] == ["not_called"]
    with pytest.raises(InputError, match=r"vamos\.yaml:1"):
        load(defaults={"mocks": {"refil": {}}})
