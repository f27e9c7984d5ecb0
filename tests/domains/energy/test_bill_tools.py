"""Reading, paying and extending bills."""

import pytest

from tests.support.energy import ago, bill, changed, energy_world


def test_bills_are_the_callers_own_and_newest_first():
    world = energy_world([bill("a", 100, 40, status="paid"), bill("b", 121407, 3)])
    newest, oldest = world.call("list_bills", {})["bills"]
    assert (newest["amount_due_display"], newest["days_past_due"]) == ("$1,214.07", 3)
    assert (oldest["amount_due_cents"], oldest["days_past_due"]) == (0, 0)
    history = world.call("get_payment_history", {})
    assert history == {
        "paid_bills": [oldest],
        "open_bills": [newest],
        "arrangement_installments": [],
    }


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("get_bill", {}),
        ("explain_bill", {}),
        ("compare_bills", {"compare_to_bill_id": "new"}),
        ("compare_bills", {"bill_id": "new", "compare_to_bill_id": "theirs"}),
        ("make_payment", {"payment_method_id": "theirs", "amount_cents": 5000}),
        ("request_due_date_extension", {"days": 3}),
    ],
)
def test_someone_elses_bill_is_refused(tool, arguments):
    world = energy_world()
    assert "no bill 'theirs'" in world.call(tool, {"bill_id": "theirs"} | arguments)["error"]
    assert world.changes() == []


def test_lines_follow_the_tariff_and_the_meter():
    world = energy_world([bill("new", 15103, -5), bill("old", 15000, 25)])
    lines = world.call("get_bill", {"bill_id": "new"})["lines"]
    charges = {line["charge_type"]: line["amount_cents"] for line in lines}
    assert charges == {"supply": 8960, "delivery": 4088, "fixed": 1200, "tax": 855}
    assert (lines[0]["meter_read_start"], lines[0]["meter_read_end"]) == (1800, 2600)
    explained = world.call("explain_bill", {"bill_id": "old"})
    assert explained["total_kwh"] == 800
    assert explained["charges"][-1]["description"] == "Adjustment"
    assert sum(charge["amount_cents"] for charge in explained["charges"]) == 15000


def compare(**newest):
    world = energy_world([bill("new", overdue_days=-5, **newest), bill("old", 15103, 25)])
    return world.call("compare_bills", {"bill_id": "new", "compare_to_bill_id": "old"})


def test_a_bill_can_rise_while_usage_falls():
    result = compare(cents=16342, kwh=700, rate=15.2)
    effects = [result[f"{name}_effect_cents"] for name in ("usage", "rate", "other")]
    assert effects == [-1631, 2800, 70]
    assert (result["direction"], result["difference_display"]) == ("higher", "$12.39")
    assert (result["usage_effect_display"], result["kwh_change_pct"]) == ("$16.31", -12.5)
    assert result["primary_drivers"] == ["usage", "rate"]


def test_a_longer_period_has_no_dollar_effect_of_its_own():
    result = compare(cents=15103, days=34)
    assert (result["direction"], result["period_days_change"]) == ("unchanged", 4)
    assert result["primary_drivers"] == ["billing period length"]


def test_a_bill_without_usage_has_no_attribution():
    result = compare(cents=1272, kwh=0)
    assert (result["direction"], result["usage_effect_cents"]) == ("lower", None)


def pay(world, card="good", cents=21400):
    arguments = {"bill_id": "new", "payment_method_id": card, "amount_cents": cents}
    return world.call("make_payment", arguments)


def test_a_bill_is_paid_once():
    world = energy_world()
    assert pay(world)["bill"]["amount_due_cents"] == 0
    assert changed(world) == {"bills": {"status": "paid", "paid_with": "good"}}
    assert "already paid" in pay(world)["error"]


@pytest.mark.parametrize(
    ("card", "cents", "cause"),
    [
        ("good", 21399, "full amount due, $214.00"),
        ("good", 21401, "full amount"),
        ("good", 0, "amount_cents"),
        ("bad", 21400, "declined"),
        ("old", 21400, "expired"),
        ("theirs", 21400, "another customer"),
        ("4242", 21400, "no payment method"),
    ],
)
def test_payments_that_are_refused(card, cents, cause):
    world = energy_world()
    assert cause in pay(world, card, cents)["error"]
    assert world.changes() == []


def extend(world, days):
    return world.call("request_due_date_extension", {"bill_id": "new", "days": days})


@pytest.mark.parametrize(("days", "due_on"), [(1, "2026-01-26"), (15, "2026-02-09")])
def test_an_extension_counts_from_the_due_date_and_is_given_once(days, due_on):
    world = energy_world(last_extension_on=ago(366))
    result = extend(world, days)
    assert (result["current_due_on"], result["new_due_on"]) == ("2026-01-25", due_on)
    assert changed(world) == {
        "bills": {"due_on": due_on},
        "customers": {"last_extension_on": ago(0)},
    }
    assert "12 months" in extend(world, 1)["error"]


@pytest.mark.parametrize(
    ("days", "account", "cause"),
    [
        (0, {}, "at least 1"),
        (16, {}, "at most 15"),
        (5, {"last_extension_on": ago(365)}, "12 months"),
        (5, {"bills": [bill("new", 100, 0, status="paid")]}, "not open"),
        (5, {"bills": [bill("new", 100, 0, due_on=None)]}, "no due date"),
    ],
)
def test_extensions_that_are_refused(days, account, cause):
    world = energy_world(**account)
    assert cause in extend(world, days)["error"]
    assert world.changes() == []
