"""Tools on the account itself: its standing, protections, supplier and bill delivery."""

from datetime import date
from typing import Annotated

from vamos.domains.energy import rules
from vamos.domains.energy.account import Account
from vamos.domains.energy.billing import Customer
from vamos.domains.energy.shapes import Result, money
from vamos.record.events import Row
from vamos.world.tools import Context, tool

_SHUTOFF_REASON = "In the shut-off process: payments, plans and extensions need a representative."


@tool()
def get_account(context: Context) -> Result:
    """The account: contact details, cards on file, the past-due amount, plan limits, shut-off
    status and protections. It gives no total balance and no due dates (see list_bills), and no
    overdue plan installments (see get_payment_arrangement)."""
    account = Account(context)
    customer, shutoff = account.customer, account.in_shutoff
    return {
        "name": customer.name,
        "account_number": customer.account,
        "email": customer.email,
        "mailing_address": {
            "line1": customer.street,
            "city": customer.city,
            "state": customer.state,
            "postal_code": customer.postal_code,
        },
        "paperless_billing": customer.paperless,
        "supplier": customer.supplier_name,
        "premises": [_premise(row) for row in account.billing.premises(account.number)],
        "payment_methods": [_card(row) for row in account.billing.cards(account.number)],
        **money(amount_past_due=account.arrears_cents),
        "open_bill_count": sum(bill.status == "open" for bill in account.bills),
        "days_past_due": account.days_past_due,
        "has_active_payment_arrangement": account.plan is not None,
        "income_fpl_pct": customer.income_fpl_pct,
        "arrangement_terms": _terms(customer.income_fpl_pct),
        "protections": {
            "seasonal": _winter(customer, context.today),
            "medical_certificate": _medical(customer.medical_certificate_until, context.today),
        },
        "in_shutoff_process": shutoff,
        "must_transfer_to_human": shutoff,
        "transfer_reason": _SHUTOFF_REASON if shutoff else None,
    }


@tool(writes=True)
def set_paperless_billing(
    context: Context, enabled: Annotated[bool, "True for bills by email, false for paper."]
) -> Result:
    """Turns paperless billing on or off."""
    account = Account(context)
    account.billing.update_customer(account.number, paperless=enabled)
    where = account.customer.email if enabled else "the mailing address on file"
    return {"paperless_billing": enabled, "bills_will_go_to": where}


@tool()
def get_supplier_info(context: Context) -> Result:
    """Who supplies the account's electricity."""
    customer = Account(context).customer
    note = (
        f"The customer chose this supplier, which sets the supply rate. {rules.UTILITY} still"
        " delivers the power and sends the bill."
        if customer.supplier
        else "The customer is on the utility's default supply and has chosen no other supplier."
    )
    return {
        "supplier": customer.supplier_name,
        "supplier_type": customer.supplier_type,
        "note": note,
    }


def _premise(row: Row) -> Result:
    return {
        "service_agreement_id": f"sub_{row['id']}",
        "status": "active",
        "premise_id": row["id"],
        "service_address": row["service_address"],
        "meter_number": row["meter_number"],
        "commodity": "electric",
        "rate_plan": "residential",
        "started_on": row["started_on"],
    }


def _card(row: Row) -> Result:
    shown = ("brand", "last4", "exp_month", "exp_year")
    return {"payment_method_id": row["id"]} | {column: row[column] for column in shown}


def _terms(income_fpl_pct: int | None) -> Result:
    reason = (
        "No household income is on record."
        if income_fpl_pct is None
        else f"Household income on record is {income_fpl_pct}% of the federal poverty level."
    )
    return {
        "min_installments": rules.MIN_PLAN_MONTHS,
        "max_installments": rules.longest_plan_months(income_fpl_pct),
        "reason": reason,
    }


def _winter(customer: Customer, today: date) -> Result:
    """The season that is under way, or else the next one."""
    year = today.year - 1 if today.month <= 3 else today.year
    income = customer.income_fpl_pct
    return {
        "name": "winter shut-off protection",
        "starts": date(year, 12, 1),
        "ends": date(year + 1, 3, 31),
        "in_effect_today": today.month in rules.WINTER_MONTHS,
        "covers_this_account": income is not None and income <= rules.WINTER_INCOME_PCT,
        "note": f"For households with income on record at or below {rules.WINTER_INCOME_PCT}% of"
        " the federal poverty level. It stops a shut-off in season; the debt remains.",
    }


def _medical(until: date | None, today: date) -> Result | None:
    if until is None:
        return None
    return {
        "until": until,
        "active": today <= until,
        "days_remaining": max(0, (until - today).days),
        "renewable_for_days": rules.MEDICAL_RENEWAL_DAYS,
        "note": "It stops a shut-off through its end date. Only the physician can renew it.",
    }
