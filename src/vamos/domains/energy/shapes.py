"""How ledger records appear in tool results."""

from datetime import date
from typing import Any

from vamos.domains.energy.billing import Bill, Line
from vamos.domains.energy.lending import Installment, Loan

Result = dict[str, Any]


def dollars(cents: int) -> str:
    return f"${abs(cents) // 100:,}.{abs(cents) % 100:02}"


def money(**amounts: int | None) -> Result:
    """Each amount as `NAME_cents` and, without its sign, `NAME_display`."""
    shown: Result = {}
    for name, cents in amounts.items():
        shown[f"{name}_cents"] = cents
        shown[f"{name}_display"] = None if cents is None else dollars(cents)
    return shown


def period(bill: Bill) -> Result:
    return {
        "period_start": bill.period_start,
        "period_end": bill.issued_on,
        "period_days": bill.days,
    }


def bill(bill: Bill, today: date) -> Result:
    return {
        "bill_id": bill.id,
        "customer_id": f"cus_{bill.account}",
        "number": bill.number,
        "status": bill.status,
        **money(total=bill.cents, amount_due=bill.remaining_cents),
        "due_on": bill.due_on,
        "days_past_due": bill.days_past_due(today),
        "issued_on": bill.issued_on,
        **period(bill),
    }


def line(line: Line) -> Result:
    return {
        "description": line.description,
        **money(amount=line.cents),
        "charge_type": line.charge_type,
        "kwh": line.kwh,
        "rate_cents_per_kwh": line.rate_cents_per_kwh,
        "meter_read_start": line.read_start,
        "meter_read_end": line.read_end,
        "read_type": line.read_type,
    }


def installment(installment: Installment) -> Result:
    return {
        "number": installment.number,
        "due_on": installment.due_on,
        **money(amount=installment.cents, paid=installment.paid_cents),
        "settled": installment.settled,
    }


def arrangement(loan: Loan, today: date) -> Result:
    schedule = loan.schedule
    unsettled = [due for due in schedule if not due.settled]
    overdue = sum(due.due_on < today for due in unsettled)
    return {
        "arrangement_id": loan.id,
        "status": loan.status,
        "active": loan.status == "active",
        "closed": loan.status == "closed",
        **money(
            principal=loan.cents, outstanding=loan.outstanding_cents, paid_to_date=loan.repaid_cents
        ),
        "installments": [installment(due) for due in schedule],
        "installments_total": len(schedule),
        "installments_settled": len(schedule) - len(unsettled),
        "installments_overdue": overdue,
        "in_arrears": overdue > 0,
        "next_due": installment(unsettled[0]) if unsettled else None,
    }
