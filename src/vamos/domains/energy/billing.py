"""The billing ledger: customers, cards and bills. It knows no policy and no verification."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from pydantic import BaseModel

from vamos.domains.energy.rules import UTILITY
from vamos.record.events import Row
from vamos.world.database import Refusal, quoted
from vamos.world.tools import Context

DELIVERY_CENTS_PER_KWH = 5.11
FIXED_CHARGE_CENTS = 1200
TAX_PCT = 6


class Unknown(Refusal):
    """No such record."""


class Declined(Refusal):
    """The card's bank said no."""


class Customer(BaseModel):
    account: str
    name: str
    email: str | None
    phone: str | None
    street: str
    city: str
    state: str
    postal_code: str
    paperless: bool
    supplier: str | None
    income_fpl_pct: int | None
    prior_arrangement_default_on: date | None
    last_extension_on: date | None
    medical_certificate_until: date | None
    arrangement_id: int | None

    @property
    def supplier_name(self) -> str:
        return self.supplier or UTILITY

    @property
    def supplier_type(self) -> str:
        return "retail_choice" if self.supplier else "default_supply"


class Bill(BaseModel):
    id: str
    account: str
    issued_on: date
    days: int
    kwh: int
    rate: float
    cents: int
    due_on: date | None
    status: str

    @property
    def number(self) -> str:
        return f"{self.account}-{self.issued_on:%y%m%d}"

    @property
    def period_start(self) -> date:
        return self.issued_on - timedelta(self.days)

    @property
    def remaining_cents(self) -> int:
        return self.cents if self.status == "open" else 0

    def days_past_due(self, today: date) -> int:
        return max(0, (today - self.due_on).days) if self.status == "open" and self.due_on else 0


@dataclass(frozen=True)
class Line:
    description: str
    cents: int
    charge_type: str
    kwh: int | None = None
    rate_cents_per_kwh: float | None = None
    read_start: int | None = None
    read_end: int | None = None
    read_type: str | None = None


class Billing:
    def __init__(self, context: Context) -> None:
        self._db, self._today = context.db, context.today

    def customer(self, account: str) -> Customer:
        return Customer(**self._one("customers", "account", account, "account"))

    def premises(self, account: str) -> list[Row]:
        return self._db.execute("SELECT * FROM premises WHERE account = :a", a=account)

    def cards(self, account: str) -> list[Row]:
        return self._db.execute("SELECT * FROM cards WHERE account = :a ORDER BY id", a=account)

    def bill(self, bill_id: str) -> Bill:
        return Bill(**self._one("bills", "id", bill_id, "bill"))

    def bills(self, account: str) -> list[Bill]:
        """Newest first."""
        sql = "SELECT * FROM bills WHERE account = :a ORDER BY issued_on DESC, id DESC"
        return [Bill(**row) for row in self._db.execute(sql, a=account)]

    def lines(self, bill: Bill) -> list[Line]:
        """The lines always add up to the total. If the tariff does not, an adjustment is added."""
        earlier = (b.kwh for b in self.bills(bill.account) if b.issued_on < bill.issued_on)
        start = sum(p["first_read"] for p in self.premises(bill.account)) + sum(earlier)
        end = start + bill.kwh
        rates = {"supply": bill.rate, "delivery": DELIVERY_CENTS_PER_KWH}
        lines = []
        for kind, rate in rates.items():
            cents = _hundredths(bill.kwh * round(rate * 100))
            lines.append(
                Line(f"Electricity {kind}", cents, kind, bill.kwh, rate, start, end, "actual")
            )
        lines.append(Line("Customer charge", FIXED_CHARGE_CENTS, "fixed"))
        lines.append(Line("Tax", _hundredths(sum(line.cents for line in lines) * TAX_PCT), "tax"))
        if adjustment := bill.cents - sum(line.cents for line in lines):
            lines.append(Line("Adjustment", adjustment, "fixed"))
        return lines

    def pay(self, bill_id: str, card_id: str) -> Bill:
        """Charges the whole remaining amount."""
        bill, card = self.bill(bill_id), self._one("cards", "id", card_id, "payment method")
        if card["account"] != bill.account:
            raise Refusal("that payment method belongs to another customer")
        if bill.status != "open":
            raise Refusal("that bill is already paid")
        if (card["exp_year"], card["exp_month"]) < (self._today.year, self._today.month):
            raise Declined("the card was declined: it has expired")
        if card["declines"]:
            raise Declined("the card was declined")
        sql = "UPDATE bills SET status = 'paid', paid_with = :card WHERE id = :id"
        self._db.execute(sql, card=card_id, id=bill_id)
        return self.bill(bill_id)

    def set_due_date(self, bill_id: str, due_on: date) -> Bill:
        if self.bill(bill_id).status != "open":
            raise Refusal("only an open bill's due date can change")
        self._db.execute("UPDATE bills SET due_on = :due WHERE id = :id", due=due_on, id=bill_id)
        return self.bill(bill_id)

    def update_customer(self, account: str, /, **columns: Any) -> None:
        for column, value in columns.items():
            sql = f"UPDATE customers SET {quoted(column)} = :value WHERE account = :a"
            self._db.execute(sql, value=value, a=account)

    def _one(self, table: str, column: str, key: str, noun: str) -> Row:
        if rows := self._db.execute(f"SELECT * FROM {table} WHERE {column} = :key", key=key):
            return rows[0]
        raise Unknown(f"there is no {noun} '{key}'")


def _hundredths(amount: int) -> int:
    """A hundredth of `amount`, with halves rounded up."""
    return (amount + 50) // 100
