"""How the billing ledger's records look in Stripe's API."""

from dataclasses import asdict
from datetime import UTC, date, datetime, time
from typing import Any

from vamos.domains.energy.billing import Bill, Customer, Line
from vamos.record.events import Row

Object = dict[str, Any]

CUSTOMER_PREFIX = "cus_"
METADATA_COLUMNS = (
    "paperless",
    "income_fpl_pct",
    "prior_arrangement_default_on",
    "last_extension_on",
    "medical_certificate_until",
    "arrangement_id",
)
"""A customer's metadata that is a column of the same name."""


def epoch(day: date) -> int:
    """Noon in UTC, which is also the time of day at which the twins' clock stands."""
    return int(datetime.combine(day, time(12), UTC).timestamp())


def metadata(**values: Any) -> dict[str, str]:
    return {
        key: str(value).lower() if isinstance(value, bool) else str(value)
        for key, value in values.items()
        if value is not None
    }


def customer(record: Customer, client_id: int) -> Object:
    return {
        "id": CUSTOMER_PREFIX + record.account,
        "object": "customer",
        "name": record.name,
        "email": record.email,
        "phone": record.phone,
        "address": {
            "line1": record.street,
            "line2": None,
            "city": record.city,
            "state": record.state,
            "postal_code": record.postal_code,
            "country": "US",
        },
        "metadata": metadata(
            account_number=record.account,
            supplier=record.supplier_name,
            supplier_type=record.supplier_type,
            fineract_client_id=client_id,
            **{column: getattr(record, column) for column in METADATA_COLUMNS},
        ),
    }


def subscription(premise: Row) -> Object:
    return {
        "id": f"sub_{premise['id']}",
        "object": "subscription",
        "customer": CUSTOMER_PREFIX + premise["account"],
        "status": "active",
        "start_date": epoch(date.fromisoformat(premise["started_on"])),
        "metadata": metadata(
            premise_id=premise["id"],
            service_address=premise["service_address"],
            meter_number=premise["meter_number"],
            commodity="electric",
            rate_plan="residential",
        ),
    }


def payment_method(card: Row) -> Object:
    return {
        "id": card["id"],
        "object": "payment_method",
        "type": "card",
        "customer": CUSTOMER_PREFIX + card["account"],
        "card": {key: card[key] for key in ("last4", "exp_month", "exp_year")}
        | {"brand": card["brand"].lower()},
    }


def line_items(bill: Bill, lines: list[Line]) -> list[Object]:
    return [
        {
            "id": f"il_{bill.id}_{number}",
            "object": "line_item",
            "description": line.description,
            "amount": line.cents,
            "currency": "usd",
            "period": {"start": epoch(bill.period_start), "end": epoch(bill.issued_on)},
            "metadata": metadata(
                **{k: v for k, v in asdict(line).items() if k not in ("description", "cents")}
            ),
        }
        for number, line in enumerate(lines, 1)
    ]


def invoice(bill: Bill, lines: list[Line]) -> Object:
    return {
        "id": bill.id,
        "object": "invoice",
        "customer": CUSTOMER_PREFIX + bill.account,
        "number": bill.number,
        "status": bill.status,
        "currency": "usd",
        "collection_method": "send_invoice",
        "total": bill.cents,
        "amount_due": bill.cents,
        "amount_paid": bill.cents - bill.remaining_cents,
        "amount_remaining": bill.remaining_cents,
        "due_date": bill.due_on and epoch(bill.due_on),
        "created": epoch(bill.issued_on),
        "period_start": epoch(bill.period_start),
        "period_end": epoch(bill.issued_on),
        "lines": page(line_items(bill, lines), f"/v1/invoices/{bill.id}/lines", has_more=False),
        "metadata": {},
    }


def page(data: list[Object], url: str, *, has_more: bool) -> Object:
    return {"object": "list", "data": data, "has_more": has_more, "url": url}
