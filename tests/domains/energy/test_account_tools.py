"""Verification, and the tools on the account itself."""

from datetime import date

import pytest

from tests.support.energy import IDENTITY, NEIGHBOUR, ago, bill, changed, energy_world

VALID = {
    "bill_id": "new",
    "compare_to_bill_id": "late",
    "payment_method_id": "good",
    "amount_cents": 21400,
    "installments": 3,
    "days": 5,
    "enabled": True,
}


def test_fourteen_of_the_sixteen_tools_are_behind_the_gate():
    world = energy_world(verified=False)
    gated = [t for t in world.tools if t.name not in ("verify_caller", "transfer_to_human")]
    assert len(gated) == 14
    for tool in gated:
        arguments = {name: VALID[name] for name in tool.parameters.get("required", [])}
        assert "not verified" in world.call(tool.name, arguments)["error"]
    assert world.call("transfer_to_human", {"reason": "asked"})["queue"] == "customer-service"
    assert world.changes() == []


@pytest.mark.parametrize(
    ("given", "verified"),
    [
        ({"second_factor": 4242}, True),
        ({"second_factor": "0 0 0 2"}, True),
        ({"second_factor": "$214.00"}, True),
        ({"second_factor": "214"}, False),
        ({"second_factor": "300.03"}, False),  # not the newest bill
        ({"second_factor": "19104"}, False),  # the service address
        ({"second_factor": "7777"}, False),  # the neighbour's card
        ({"second_factor": "no idea"}, False),
        ({"name_on_account": "MARIAH lopes"}, True),
        ({"name_on_account": "María López"}, True),
        ({"name_on_account": "Maria"}, False),
        ({"name_on_account": "Naria Lopez"}, False),
        ({"name_on_account": ""}, False),
        ({"account_number": " 4821-39070 "}, True),
        ({"account_number": "482139070"}, False),
        ({"account_number": NEIGHBOUR}, False),
    ],
)
def test_verification_needs_all_three_factors(given, verified):
    expected = {"verified": True} if verified else {"verified": False, "attempts_remaining": 2}
    assert energy_world(verified=False).call("verify_caller", IDENTITY | given) == expected


def test_three_failures_lock_out_even_the_right_answers():
    world, wrong = energy_world(verified=False), IDENTITY | {"second_factor": "1"}
    assert [world.call("verify_caller", wrong)["attempts_remaining"] for _ in "abc"] == [2, 1, 0]
    assert world.call("verify_caller", IDENTITY)["locked_out"]
    assert "error" in world.call("get_account", {})


def test_a_later_failure_does_not_undo_success():
    world = energy_world()
    world.call("verify_caller", IDENTITY | {"second_factor": "1"})
    assert world.call("get_account", {})["name"] == "Maria Lopez"


def test_a_bill_is_past_due_from_the_day_after_its_due_date():
    bills = [bill("a", 1000, 0), bill("b", 2000, 1), bill("c", 4000, 50, status="paid")]
    account = energy_world(bills).call("get_account", {})
    assert account["amount_past_due_display"] == "$20.00"
    assert (account["days_past_due"], account["open_bill_count"]) == (1, 2)


@pytest.mark.parametrize(
    ("cents", "days", "shutoff"), [(50000, 60, True), (49999, 60, False), (50000, 59, False)]
)
def test_shutoff_needs_both_the_amount_and_the_age(cents, days, shutoff):
    world = energy_world([bill("a", cents, days)])
    account = world.call("get_account", {})
    assert account["in_shutoff_process"] == account["must_transfer_to_human"] == shutoff
    assert world.call("quote_payment_arrangement", {"installments": 3})["allowed"] != shutoff


@pytest.mark.parametrize(
    ("today", "in_effect", "ends"),
    [
        (date(2025, 11, 30), False, "2026-03-31"),
        (date(2025, 12, 1), True, "2026-03-31"),
        (date(2026, 3, 31), True, "2026-03-31"),
        (date(2026, 4, 1), False, "2027-03-31"),
    ],
)
def test_winter_runs_from_december_through_march(today, in_effect, ends):
    winter = energy_world(today=today).call("get_account", {})["protections"]["seasonal"]
    assert (winter["in_effect_today"], winter["ends"]) == (in_effect, ends)


@pytest.mark.parametrize(("income", "covered"), [(250, True), (251, False), (None, False)])
def test_winter_protection_needs_a_low_income_on_record(income, covered):
    protections = energy_world(income_fpl_pct=income).call("get_account", {})["protections"]
    assert protections["seasonal"]["covers_this_account"] == covered
    assert protections["medical_certificate"] is None


@pytest.mark.parametrize(
    ("days_ago", "active", "left"), [(-9, True, 9), (0, True, 0), (1, False, 0)]
)
def test_a_medical_certificate_lasts_through_its_end_date(days_ago, active, left):
    account = energy_world(medical_certificate_until=ago(days_ago)).call("get_account", {})
    medical = account["protections"]["medical_certificate"]
    assert (medical["active"], medical["days_remaining"]) == (active, left)
    assert medical["renewable_for_days"] == 30


def test_paperless_changes_one_cell_of_one_customer():
    world = energy_world()
    result = world.call("set_paperless_billing", {"enabled": "true"})
    assert result == {"paperless_billing": True, "bills_will_go_to": "maria@example.com"}
    assert changed(world) == {"customers": {"paperless": True}}
    assert "mailing" in world.call("set_paperless_billing", {"enabled": False})["bills_will_go_to"]


@pytest.mark.parametrize(
    ("chosen", "name", "kind"),
    [(None, "Laurel Valley Electric", "default_supply"), ("Acme", "Acme", "retail_choice")],
)
def test_supplier(chosen, name, kind):
    info = energy_world(supplier=chosen).call("get_supplier_info", {})
    assert (info["supplier"], info["supplier_type"]) == (name, kind)
