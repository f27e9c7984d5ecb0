"""Tools that quote, open, review and record repayments on payment plans."""

from datetime import date, timedelta
from typing import Annotated

from vamos.domains.energy import rules, shapes
from vamos.domains.energy.account import Account
from vamos.domains.energy.lending import Loan
from vamos.domains.energy.shapes import Result, dollars, money
from vamos.world.database import Refusal
from vamos.world.tools import Context, tool

Months = Annotated[int, "The number of monthly installments."]


@tool()
def quote_payment_arrangement(context: Context, installments: Months) -> Result:
    """Prices a payment plan for the past-due amount, or says why there can be none. It changes
    nothing."""
    account = Account(context)
    try:
        return {"allowed": True} | _quote(account, installments)
    except Refusal as refusal:
        return {"allowed": False, "reason": str(refusal)}


@tool(writes=True)
def create_payment_arrangement(context: Context, installments: Months) -> Result:
    """Enrolls the account in a payment plan that the caller has heard quoted and agreed to."""
    account = Account(context)
    quote = _quote(account, installments)
    if quote["requires_down_payment"]:
        raise Refusal(
            f"this plan needs a down payment of {quote['down_payment_display']},"
            " which only a representative can take"
        )
    loan_id = account.lending.open(account.number, quote["financed_cents"], installments)
    account.lending.approve(loan_id)
    account.lending.disburse(loan_id)
    account.billing.update_customer(account.number, arrangement_id=loan_id)
    loan = account.lending.loan(loan_id)
    return {"arrangement": shapes.arrangement(loan, context.today), "quote": quote}


@tool()
def get_payment_arrangement(context: Context) -> Result:
    """The active payment plan: what is outstanding, its installments and any that are overdue."""
    return {"arrangement": shapes.arrangement(_plan(Account(context)), context.today)}


@tool(writes=True)
def modify_payment_arrangement(
    context: Context,
    amount_cents: Annotated[int, "The amount that was paid, in cents."],
    payment_date: Annotated[str | None, "The day it was paid, as YYYY-MM-DD; else today."] = None,
) -> Result:
    """Records a payment already made toward the active plan. It charges no card and changes no
    terms."""
    account = Account(context)
    plan = _plan(account)
    try:
        paid_on = date.fromisoformat(payment_date.strip()) if payment_date else context.today
    except ValueError:
        raise Refusal("payment_date must be a date in the form YYYY-MM-DD") from None
    loan = account.lending.repay(plan.id, amount_cents, paid_on)
    return {"arrangement": shapes.arrangement(loan, context.today)}


def _plan(account: Account) -> Loan:
    if account.plan is None:
        raise Refusal("the account has no active payment plan")
    return account.plan


def _quote(account: Account, months: int) -> Result:
    customer, arrears = account.customer, account.arrears_cents
    longest = rules.longest_plan_months(customer.income_fpl_pct)
    if account.in_shutoff:
        raise Refusal("the account is in the shut-off process and must go to a representative")
    if account.plan:
        raise Refusal("the account already has an active payment plan")
    if arrears < rules.MIN_PLAN_ARREARS_CENTS:
        raise Refusal(f"a plan needs at least {dollars(rules.MIN_PLAN_ARREARS_CENTS)} past due")
    if months < rules.MIN_PLAN_MONTHS:
        raise Refusal(f"the shortest plan is {rules.MIN_PLAN_MONTHS} months")
    if months > longest:
        raise Refusal(f"the longest plan for this account is {longest} months")
    defaulted = rules.within_a_year(customer.prior_arrangement_default_on, account.today)
    down = round(arrears * rules.DOWN_PAYMENT_SHARE) if defaulted else 0
    first, monthly, *_ = rules.split_installments(arrears - down, months)
    return {
        **money(arrears=arrears, down_payment=down, financed=arrears - down),
        **money(first_installment=first, monthly_installment=monthly),
        "installments": months,
        "requires_down_payment": defaulted,
        "down_payment_reason": "A plan was defaulted in the last 12 months." if defaulted else None,
        "first_due_on": account.today + timedelta(rules.FIRST_INSTALLMENT_DAYS),
        "requires_disclosure": True,
    }
