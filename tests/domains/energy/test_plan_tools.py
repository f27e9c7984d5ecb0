"""Payment plans and the loan ledger."""

import pytest

from tests.support.energy import ACCOUNT, ago, bill, changed, energy_world
from vamos.domains.energy.lending import Lending
from vamos.world.database import Refusal


def quote(world, months):
    return world.call("quote_payment_arrangement", {"installments": months})


def on_a_plan():
    """$300.02 over three months, due on 31 December, 31 January and 28 February."""
    loan = {"id": 4, "account": ACCOUNT, "cents": 30002, "installments": 3}
    return energy_world(arrangement_id=4, rows={"loans": [loan | {"started_on": "2025-12-01"}]})


@pytest.mark.parametrize(
    ("income", "longest"),
    [(0, 60), (150, 60), (151, 36), (250, 36), (251, 12), (300, 12), (301, 6), (None, 6)],
)
def test_the_longest_plan_follows_income(income, longest):
    world = energy_world(income_fpl_pct=income)
    assert world.call("get_account", {})["arrangement_terms"]["max_installments"] == longest
    allowed = [quote(world, months)["allowed"] for months in (1, 2, longest, longest + 1)]
    assert allowed == [False, True, True, False]
    assert "longest" in world.call("create_payment_arrangement", {"installments": 61})["error"]
    assert world.changes() == []


@pytest.mark.parametrize(("cents", "allowed"), [(4999, False), (5000, True)])
def test_a_plan_needs_fifty_dollars_past_due(cents, allowed):
    world = energy_world([bill("new", 90000, 0), bill("late", cents, 5)])
    assert quote(world, 2)["allowed"] == allowed


def test_the_plan_opened_is_the_plan_quoted():
    world = energy_world()
    quoted = quote(world, 4)
    assert (quoted["first_installment_cents"], quoted["monthly_installment_cents"]) == (7503, 7500)
    assert quoted["first_due_on"] == "2026-02-14"
    plan = world.call("create_payment_arrangement", {"installments": 4})["arrangement"]
    assert [due["amount_cents"] for due in plan["installments"]] == [7503, 7500, 7500, 7500]
    assert plan["next_due"]["due_on"] == "2026-02-14"
    assert set(changed(world)) == {"customers", "loans"}
    assert "already has" in quote(world, 4)["reason"]
    assert world.call("get_account", {})["amount_past_due_cents"] == 30003


@pytest.mark.parametrize(
    ("days", "arrears", "down"), [(365, 10002, 2500), (365, 10006, 2502), (366, 10002, 0)]
)
def test_a_recent_default_needs_a_quarter_down(days, arrears, down):
    world = energy_world([bill("late", arrears, 5)], prior_arrangement_default_on=ago(days))
    quoted = quote(world, 2)
    assert (quoted["down_payment_cents"], quoted["financed_cents"]) == (down, arrears - down)
    assert ("error" in world.call("create_payment_arrangement", {"installments": 2})) == bool(down)


def test_an_overdue_installment_shows_only_on_the_plan():
    world = on_a_plan()
    plan = world.call("get_payment_arrangement", {})["arrangement"]
    dates = [due["due_on"] for due in plan["installments"]]
    assert dates == ["2025-12-31", "2026-01-31", "2026-02-28"]
    assert (plan["installments_overdue"], plan["in_arrears"]) == (1, True)
    assert world.call("get_payment_history", {})["arrangement_installments"] == plan["installments"]


def test_repayments_settle_the_oldest_first_and_the_last_closes_the_plan():
    world = on_a_plan()
    arguments = {"amount_cents": 12002, "payment_date": ago(2)}
    plan = world.call("modify_payment_arrangement", arguments)["arrangement"]
    assert [due["paid_cents"] for due in plan["installments"]] == [10002, 2000, 0]
    assert (plan["outstanding_cents"], plan["in_arrears"]) == (18000, False)
    assert changed(world)["repayments"]["paid_on"] == ago(2)
    plan = world.call("modify_payment_arrangement", {"amount_cents": 18000})["arrangement"]
    assert (plan["closed"], plan["next_due"]) == (True, None)
    assert "no active" in world.call("get_payment_arrangement", {})["error"]
    assert quote(world, 2)["allowed"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"payment_date": ago(-1)}, "future"),
        ({"payment_date": ago(400)}, "before the plan"),
        ({"payment_date": "last Friday"}, "YYYY-MM-DD"),
        ({"amount_cents": 0}, "more than zero"),
    ],
)
def test_repayments_that_are_refused(arguments, cause):
    world = on_a_plan()
    result = world.call("modify_payment_arrangement", {"amount_cents": 100} | arguments)
    assert cause in result["error"]
    assert world.changes() == []


def test_the_ledger_makes_the_same_loan_as_the_tool_one_step_at_a_time():
    by_tool, by_ledger = energy_world(), energy_world()
    by_tool.call("create_payment_arrangement", {"installments": 4})
    lending = Lending(by_ledger.context)
    loan_id = lending.open(ACCOUNT, 30003, 4)
    with pytest.raises(Refusal, match="submitted, not approved"):
        lending.disburse(loan_id)
    lending.approve(loan_id)
    lending.disburse(loan_id)
    assert changed(by_ledger)["loans"] == changed(by_tool)["loans"]
