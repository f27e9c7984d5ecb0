"""A household as a scenario's starting rows."""

from datetime import timedelta
from typing import Any

from vamos.domains.energy.generate.household import Household, Plan

Rows = dict[str, list[dict[str, Any]]]


def world_rows(home: Household) -> Rows:
    random, owner = home.random, {"account": home.account}
    customer = owner | {
        "name": home.name,
        "email": home.email,
        "street": home.mailing.street,
        "city": home.mailing.city,
        "postal_code": home.mailing.postal_code,
        "paperless": home.traits["paperless"] == "on",
        "supplier": home.supplier,
        "income_fpl_pct": home.income_pct,
        "prior_arrangement_default_on": home.defaulted_on,
        "last_extension_on": home.extended_on,
        "medical_certificate_until": home.medical_until,
        "arrangement_id": 1 if home.plan else None,
    }
    premise = {
        "id": f"pr_{random.randint(10000, 99999)}",
        **owner,
        "service_address": f"{home.home.street}, {home.home.city}, PA {home.home.postal_code}",
        "meter_number": f"EL-{random.randint(10_000_000, 99_999_999)}",
        "first_read": random.randint(5000, 60000),
        "started_on": home.today - timedelta(random.randint(800, 4000)),
    }
    cards = [
        {"id": card.id, **owner, "brand": card.brand, "last4": card.last4}
        | {"exp_month": random.randint(1, 12), "exp_year": random.randint(2027, 2030)}
        | ({"declines": True} if card.declines else {})
        for card in home.cards
    ]
    bills = [
        {"id": bill.id, **owner, "issued_on": bill.issued_on, "days": bill.days, "kwh": bill.kwh}
        | {"rate": float(bill.rate), "cents": bill.cents, "due_on": bill.due_on}
        | ({"status": "open"} if bill.open else {})
        for bill in home.bills
    ]
    customer = {column: value for column, value in customer.items() if value is not None}
    rows: Rows = {"customers": [customer], "premises": [premise], "cards": cards, "bills": bills}
    return rows | (_plan_rows(home.plan, home.account) if home.plan else {})


def _plan_rows(plan: Plan, account: str) -> Rows:
    loan = {"id": 1, "account": account, "cents": plan.cents, "installments": len(plan.due_dates)}
    return {
        "loans": [loan | {"started_on": plan.due_dates[0] - timedelta(30)}],
        "repayments": [
            {"id": f"rp_{n + 1}", "loan": 1, "cents": plan.amounts[n], "paid_on": plan.due_dates[n]}
            for n in range(plan.settled)
        ],
    }
