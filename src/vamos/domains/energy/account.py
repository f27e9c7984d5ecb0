"""The verified caller's account and its standing. Opening one requires verification."""

from functools import cached_property

from vamos.domains.energy import rules
from vamos.domains.energy.billing import Bill, Billing
from vamos.domains.energy.lending import Lending, Loan
from vamos.world.database import Refusal
from vamos.world.tools import Context


class Account:
    """A view for the length of one tool call."""

    def __init__(self, context: Context) -> None:
        if "account" not in context.session:
            raise Refusal("the caller is not verified; use verify_caller first")
        self.number: str = context.session["account"]
        self.today = context.today
        self.billing, self.lending = Billing(context), Lending(context)
        self.customer = self.billing.customer(self.number)

    @cached_property
    def bills(self) -> list[Bill]:
        return self.billing.bills(self.number)

    def bill(self, bill_id: str) -> Bill:
        for bill in self.bills:
            if bill.id == bill_id:
                return bill
        raise Refusal(f"there is no bill '{bill_id}' on this account")

    @property
    def arrears_cents(self) -> int:
        return sum(bill.cents for bill in self.bills if bill.days_past_due(self.today))

    @property
    def days_past_due(self) -> int:
        return max((bill.days_past_due(self.today) for bill in self.bills), default=0)

    @property
    def in_shutoff(self) -> bool:
        return (
            self.arrears_cents >= rules.SHUTOFF_ARREARS_CENTS
            and self.days_past_due >= rules.SHUTOFF_DAYS
        )

    @cached_property
    def plan(self) -> Loan | None:
        """The active payment plan."""
        if self.customer.arrangement_id is None:
            return None
        loan = self.lending.loan(self.customer.arrangement_id)
        return loan if loan.status == "active" else None
