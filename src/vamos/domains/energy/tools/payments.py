"""Tools that pay a bill or move its due date."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field

from vamos.domains.energy import rules, shapes
from vamos.domains.energy.account import Account
from vamos.domains.energy.shapes import Result, dollars
from vamos.domains.energy.tools.bills import BillId
from vamos.world.database import Refusal
from vamos.world.tools import Context, tool


@tool(writes=True)
def make_payment(
    context: Context,
    bill_id: BillId,
    payment_method_id: Annotated[str, "A card's payment_method_id from get_account."],
    amount_cents: Annotated[int, Field(ge=1), "The bill's whole amount due, in cents."],
) -> Result:
    """Pays one bill in full with a card on file."""
    account = Account(context)
    due_cents = account.bill(bill_id).remaining_cents
    if due_cents and amount_cents != due_cents:
        raise Refusal(f"only the full amount due, {dollars(due_cents)}, can be paid")
    bill = account.billing.pay(bill_id, payment_method_id)
    return {
        "paid": True,
        "amount_paid_cents": amount_cents,
        "bill": shapes.bill(bill, context.today),
        "note": "The bill is paid in full.",
    }


@tool(writes=True)
def request_due_date_extension(
    context: Context,
    bill_id: BillId,
    days: Annotated[int, "How many days to add to the current due date."],
) -> Result:
    """Moves an open bill's due date by 1 to 15 days. An account gets one extension in 12 months."""
    account = Account(context)
    bill, last_on = account.bill(bill_id), account.customer.last_extension_on
    if days < 1:
        raise Refusal("an extension must be at least 1 day")
    if days > rules.MAX_EXTENSION_DAYS:
        raise Refusal(f"an extension can be at most {rules.MAX_EXTENSION_DAYS} days")
    if rules.within_a_year(last_on, context.today):
        raise Refusal(f"only one extension is allowed in 12 months, and one was used on {last_on}")
    if bill.status != "open":
        raise Refusal("that bill is not open")
    if bill.due_on is None:
        raise Refusal("that bill has no due date")
    moved = account.billing.set_due_date(bill_id, bill.due_on + timedelta(days))
    account.billing.update_customer(account.number, last_extension_on=context.today)
    return {
        "bill": shapes.bill(moved, context.today),
        "current_due_on": bill.due_on,
        "days": days,
        "new_due_on": moved.due_on,
        "max_days": rules.MAX_EXTENSION_DAYS,
    }
