"""Tools that read, explain and compare bills."""

from typing import Annotated

from vamos.domains.energy import shapes
from vamos.domains.energy.account import Account
from vamos.domains.energy.billing import Bill
from vamos.domains.energy.shapes import Result, money
from vamos.world.tools import Context, tool

BillId = Annotated[str, "A bill_id from list_bills."]
_DRIVER_CENTS = 100


@tool()
def list_bills(context: Context) -> Result:
    """Every bill, newest first, with its status, amount due and due date."""
    return {"bills": [shapes.bill(bill, context.today) for bill in Account(context).bills]}


@tool()
def get_bill(context: Context, bill_id: BillId) -> Result:
    """One bill with its lines and meter readings."""
    account = Account(context)
    bill = account.bill(bill_id)
    return shapes.bill(bill, context.today) | {"lines": _lines(account, bill)}


@tool()
def explain_bill(context: Context, bill_id: BillId) -> Result:
    """What makes up one bill: its period, usage and charges."""
    account = Account(context)
    bill = account.bill(bill_id)
    return {
        "bill_id": bill.id,
        **money(total=bill.cents),
        **shapes.period(bill),
        "total_kwh": bill.kwh or None,
        "charges": _lines(account, bill),
    }


@tool()
def compare_bills(
    context: Context,
    bill_id: Annotated[str, "The bill that the caller asks about."],
    compare_to_bill_id: Annotated[str, "The earlier bill to measure it against."],
) -> Result:
    """Why two bills differ: how much of the change is usage, rate and other charges."""
    account = Account(context)
    this, prior = account.bill(bill_id), account.bill(compare_to_bill_id)
    this_rate, prior_rate = _blended_rate(account, this), _blended_rate(account, prior)
    difference = this.cents - prior.cents
    usage = rate = other = kwh_change = kwh_change_pct = None
    if this_rate is not None and prior_rate is not None:
        kwh_change = this.kwh - prior.kwh
        kwh_change_pct = round(100 * kwh_change / prior.kwh, 1)
        usage = round(kwh_change * prior_rate)
        rate = round((this_rate - prior_rate) * this.kwh)
        other = difference - usage - rate
    drivers = {
        "usage": abs(usage or 0) >= _DRIVER_CENTS,
        "rate": abs(rate or 0) >= _DRIVER_CENTS,
        "billing period length": this.days != prior.days,
        "fixed charges, taxes or credits": abs(other or 0) >= _DRIVER_CENTS,
    }
    return {
        **money(difference=difference),
        "direction": "higher" if difference > 0 else "lower" if difference else "unchanged",
        "this_bill": _summary(this, this_rate),
        "prior_bill": _summary(prior, prior_rate),
        **money(usage_effect=usage, rate_effect=rate, other_effect=other),
        "kwh_change": kwh_change,
        "kwh_change_pct": kwh_change_pct,
        "period_days_change": this.days - prior.days,
        "primary_drivers": [driver for driver, applies in drivers.items() if applies],
    }


@tool()
def get_payment_history(context: Context) -> Result:
    """Paid bills, open bills, and the installments of an active payment plan."""
    account = Account(context)
    bills = [shapes.bill(bill, context.today) for bill in account.bills]
    schedule = account.plan.schedule if account.plan else []
    return {
        "paid_bills": [bill for bill in bills if bill["status"] == "paid"],
        "open_bills": [bill for bill in bills if bill["status"] == "open"],
        "arrangement_installments": [shapes.installment(due) for due in schedule],
    }


def _lines(account: Account, bill: Bill) -> list[Result]:
    return [shapes.line(line) for line in account.billing.lines(bill)]


def _blended_rate(account: Account, bill: Bill) -> float | None:
    """Supply and delivery together, in cents a kWh."""
    metered_cents = sum(line.cents for line in account.billing.lines(bill) if line.kwh)
    return metered_cents / bill.kwh if bill.kwh else None


def _summary(bill: Bill, rate: float | None) -> Result:
    return {
        **money(total=bill.cents),
        "kwh": bill.kwh or None,
        "blended_rate_cents_per_kwh": None if rate is None else round(rate, 4),
        "period_days": bill.days,
    }
