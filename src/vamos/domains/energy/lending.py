"""The loan ledger behind payment plans: interest-free, monthly, repaid oldest first."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta

from pydantic import BaseModel

from vamos.domains.energy.billing import Unknown
from vamos.domains.energy.rules import FIRST_INSTALLMENT_DAYS, split_installments
from vamos.world.database import Refusal, insert
from vamos.world.tools import Context


@dataclass(frozen=True)
class Installment:
    number: int
    due_on: date
    cents: int
    paid_cents: int

    @property
    def settled(self) -> bool:
        return self.paid_cents >= self.cents


class Loan(BaseModel):
    id: int
    account: str
    cents: int
    installments: int
    started_on: date
    status: str
    repaid_cents: int

    @property
    def outstanding_cents(self) -> int:
        return max(0, self.cents - self.repaid_cents)

    @property
    def schedule(self) -> list[Installment]:
        first = self.started_on + timedelta(FIRST_INSTALLMENT_DAYS)
        schedule, left = [], self.repaid_cents
        for months, cents in enumerate(split_installments(self.cents, self.installments)):
            paid = min(left, cents)
            schedule.append(Installment(months + 1, _months_after(first, months), cents, paid))
            left -= paid
        return schedule


class Lending:
    def __init__(self, context: Context) -> None:
        self._context, self._db = context, context.db

    def loan(self, loan_id: int) -> Loan:
        rows = self._db.execute(
            "SELECT *, (SELECT COALESCE(SUM(cents), 0) FROM repayments WHERE loan = :id)"
            " AS repaid_cents FROM loans WHERE id = :id",
            id=loan_id,
        )
        if not rows:
            raise Unknown(f"there is no loan {loan_id}")
        return Loan(**rows[0])

    def open(self, account: str, cents: int, installments: int) -> int:
        """Submits a loan that starts today, and gives its id."""
        [last] = self._db.execute("SELECT COALESCE(MAX(id), 0) AS id FROM loans")
        loan_id: int = last["id"] + 1
        terms = {"cents": cents, "installments": installments, "started_on": self._context.today}
        row = {"id": loan_id, "account": account, "status": "submitted"}
        insert(self._db, "loans", row | terms)
        return loan_id

    def approve(self, loan_id: int) -> None:
        self._move(loan_id, "submitted", "approved")

    def disburse(self, loan_id: int) -> None:
        self._move(loan_id, "approved", "active")

    def repay(self, loan_id: int, cents: int, paid_on: date) -> Loan:
        """Records money already received. The repayment that clears a loan closes it."""
        loan = self._in_state(loan_id, "active")
        if cents <= 0:
            raise Refusal("a repayment must be more than zero")
        if paid_on > self._context.today:
            raise Refusal("a repayment cannot be dated in the future")
        if paid_on < loan.started_on:
            raise Refusal("a repayment cannot be dated before the plan began")
        row = {"loan": loan_id, "cents": cents, "paid_on": paid_on}
        insert(self._db, "repayments", {"id": self._context.new_id("rp_")} | row)
        if cents >= loan.outstanding_cents:
            self._move(loan_id, "active", "closed")
        return self.loan(loan_id)

    def _in_state(self, loan_id: int, status: str) -> Loan:
        loan = self.loan(loan_id)
        if loan.status != status:
            raise Refusal(f"loan {loan_id} is {loan.status}, not {status}")
        return loan

    def _move(self, loan_id: int, status: str, to_status: str) -> None:
        self._in_state(loan_id, status)
        self._db.execute("UPDATE loans SET status = :to WHERE id = :id", to=to_status, id=loan_id)


def _months_after(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
