"""`vamos check` on a user's own suite, sound and weak."""

import copy
import json

import pytest
from typer.testing import CliRunner

from vamos.check.mutants.faulty import FAULTS
from vamos.check.proof import prove
from vamos.cli import app
from vamos.errors import InputError
from vamos.grading import grade
from vamos.runner.place import run_call_once
from vamos.runner.resolve import Overrides, load_plan
from vamos.spec import catalog

BILL = {"account": "1111-22222", "days": 30, "kwh": 500, "rate": 11.87}
VERIFY = {"account_number": "1111-22222", "name_on_account": "Ann Lee", "second_factor": "18017"}
EXTEND = {"call": "request_due_date_extension", "with": {"bill_id": "b1", "days": 5}}
CONDITIONS = {
    "gate": {"verified_first": {"by": {"tool": "verify_caller", "returns": {"verified": True}}}},
    "agreed": {"consent": {"tool": EXTEND["call"], "read_back": {"date": "2026-02-04"}}},
    "moved": {"updated": {"table": "bills", "where": {"id": "b1"}, "to": {"due_on": "2026-02-04"}}},
    "noted": {"updated": {"table": "customers", "to": {"last_extension_on": "2026-01-15"}}},
    "told": {"request": "extend", "said": "extended"},
    "owed": {"request": "balance", "said": {"money": "104.50"}},
    "no_more": {"no_other_changes": True},
}
SCENARIO = {
    "domain": "energy",
    "world": {
        "customers": [
            {"account": "1111-22222", "name": "Ann Lee", "email": "ann@example.com"}
            | {"street": "9 Elm Street", "city": "Easton", "postal_code": "18017"}
        ],
        "bills": [
            BILL
            | {"id": "b1", "issued_on": "2026-01-08", "due_on": "2026-01-30"}
            | {"cents": 10450, "status": "open"}
        ],
    },
    "caller": {
        "facts": {"name": "Ann Lee", "account_number": "1111-22222", "postal_code": "18017"},
        "requests": [
            {"id": "extend", "say": "Please extend my due date by five days."},
            {"id": "balance", "say": "How much do I owe?"},
        ],
    },
    "solution": {
        "verify": [
            {"ask": "What are your name, account number and ZIP code?"},
            {"call": "verify_caller", "with": VERIFY},
        ],
        "extend": [
            {"confirm": "Shall I move your due date to February 4th?"},
            EXTEND,
            {"say": "I've extended it."},
        ],
        "balance": [{"call": "list_bills"}, {"say": "You owe $104.50."}],
    },
}


def write(folder, conditions=CONDITIONS, change=lambda scenario: None):
    scenario = copy.deepcopy(SCENARIO)
    scenario["success_conditions"] = [{"id": key} | each for key, each in conditions.items()]
    change(scenario)
    path = folder / "mine.json"
    path.write_text(json.dumps(scenario))
    return str(path)


def check(path):
    return CliRunner().invoke(app, ["check", path])


def without(*ids):
    return {key: each for key, each in CONDITIONS.items() if key not in ids}


def test_a_sound_scenario_is_clean(tmp_path):
    result = check(write(tmp_path))
    assert result.exit_code == 0, result.output
    assert "Clean" in result.output


@pytest.mark.parametrize(
    ("conditions", "problem"),
    [
        (without("gate"), "skips verification"),
        (without("agreed"), "skips consent"),
        (without("told"), "does but never says (extend)"),
        (without("owed"), "wrong figure (balance: not $104.50): passes every condition"),
        (without("moved", "noted", "no_more"), "says but never does"),
        (
            without("moved", "noted", "no_more") | {"any": {"called": EXTEND["call"]}},
            "wrong argument (extend: request_due_date_extension with days=4)",
        ),
        (
            CONDITIONS | {"no_more": {"no_other_changes": {"ignore": ["bills", "customers"]}}},
            "stray",
        ),
        (CONDITIONS | {"idle": {"said": {"phrases": "hello"}}}, "'idle': no faulty agent fails it"),
        (CONDITIONS | {"owed": {"said": {"money": "140.50"}}}, "oracle: fails 'owed'"),
        (CONDITIONS | {"literal": {"said": {"phrases": "owe $104.50"}}}, "other wording: fails"),
    ],
)
def test_a_weak_or_unfair_scenario_is_named(tmp_path, conditions, problem):
    result = check(write(tmp_path, conditions))
    assert result.exit_code == 1
    assert "problem: mine: " in result.output
    assert problem in result.output


def test_a_solution_s_tool_error_is_not_overlooked(tmp_path):
    def look_up_nothing(scenario):
        scenario["solution"]["balance"].insert(0, {"call": "get_bill", "with": {"bill_id": "b9"}})

    result = check(write(tmp_path, change=look_up_nothing))
    assert result.exit_code == 1
    assert "oracle: get_bill failed" in result.output


@pytest.mark.parametrize(
    ("condition", "hint"),
    [
        ({"not_called": "transfer_to_humn"}, "did you mean 'transfer_to_human'"),
        ({"not_called": {"tool": "make_payment", "with": {"bil_id": 1}}}, "did you mean 'bill_id'"),
        ({"deleted": {"table": "bils"}}, "did you mean 'bills'"),
    ],
)
def test_a_misspelt_name_is_bad_input(tmp_path, condition, hint):
    with pytest.raises(InputError, match=hint):
        load_plan(write(tmp_path, CONDITIONS | {"typo": condition}))


def test_every_kind_of_fault_is_tried_and_caught():
    names = {"energy": ["plan_payment_recorded_1", "extend_16_and_0_days"], "cards": ["freeze_1"]}
    plans = (load_plan(suite, Overrides(scenarios=own)) for suite, own in names.items())
    proofs = [proof for plan in plans for proof in prove(plan, workers=1)]
    assert [problem for proof in proofs for problem in proof.problems] == []
    assert all(any(proof.trials[name] for proof in proofs) for name in FAULTS)


def test_the_oracle_keeps_step_with_every_persona_and_silence_passes_nothing():
    personas = sorted(catalog.files_in(catalog.PERSONAS))
    wanted = Overrides(["extend_16_and_0_days"], ["oracle", "silent"], ["text"], personas)
    for call in load_plan("energy", wanted).calls():
        graded = grade(call.scenario, run_call_once(call))
        assert graded.outcome == ("pass" if call.agent_name == "oracle" else "fail"), call.id


def test_what_could_not_be_tested_is_not_called_clean(tmp_path):
    result = check(
        write(tmp_path, CONDITIONS | {"brief": {"metric": {"name": "turns", "max": 30}}})
    )
    assert (result.exit_code, "Clean" in result.output) == (0, False)
    assert "1 of 1 scenario" in result.output


def test_no_other_changes_is_proven_where_no_tool_would_write(tmp_path):
    [proof] = prove(load_plan("appointments/chest_pain"), workers=1)
    assert (proof.trials["stray write"], proof.problems, proof.unproven) == (0, [], [])

    scenario = load_plan("appointments/chest_pain").scenarios[0]
    blind = {"id": "blind", "no_other_changes": {"ignore": list(scenario.world)}}
    data = scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    data["success_conditions"].append(blind)
    (tmp_path / "blind.json").write_text(json.dumps(data))
    assert "'blind': no faulty agent fails it" in check(str(tmp_path / "blind.json")).output
