"""Questions about the balance and about bills."""

from collections.abc import Sequence

from vamos.domains.energy.generate.household import Household
from vamos.domains.energy.generate.part import Part, ask, count, day, dollars, money
from vamos.domains.energy.generate.usage import FIXED_CENTS

_SUPPLY = ("suppl*", "generation", "energy", "electricity", "power")
_KWH = ("kilowatt", "kwh")
_INSTALLMENT = ("installment", "plan", "arrangement")
_LATE = (
    "past due",
    "past ... due",
    "overdue",
    "late",
    "behind",
    "arrears",
    "delinquent",
    "was due",
)


@ask("balance")
def balance(home: Household) -> Part:
    part, total = Part("balance", "balance"), sum(bill.cents for bill in home.open_bills)
    part.use("get_account")
    part.use("list_bills")
    if home.plan and home.behind_on_plan:
        other: Sequence[str] = ["installment"] * (total != home.plan.next_cents)
    else:
        other = _LATE * (0 < home.arrears_cents < total)
    part.require("total", said=money(total, not_about=other))
    part.say(f"Your balance is {dollars(total)}.")
    if home.plan:
        part.use("get_payment_arrangement")
    if home.plan and home.behind_on_plan:
        subject = {"about": list(_INSTALLMENT)}
        part.require("overdue", said={"meaning": "overdue", **subject, "not_about": ["bill*"]})
        part.require("installment", said=money(home.plan.next_cents, *_INSTALLMENT, *_LATE))
        part.say(f"A plan installment of {dollars(home.plan.next_cents)} is overdue.")
    elif home.arrears_cents:
        part.require("overdue", said="overdue")
        part.require("past_due", said=money(home.arrears_cents, *_LATE))
        part.say(f"Of that, {dollars(home.arrears_cents)} is past due.")
    else:
        part.require("current", said="not overdue")
        part.say("Nothing is past due.")
    return part


@ask("due_date")
def due_date(home: Household) -> Part:
    part, bill = Part("due_date", "due_date"), home.bills[0]
    part.use("list_bills")
    part.require("amount", said=money(bill.cents))
    part.require("date", said={"date": bill.due_on})
    part.say(f"Your newest bill is {dollars(bill.cents)}, and it is due on {day(bill.due_on)}.")
    return part


@ask("history")
def history(home: Household) -> Part:
    part, bill = Part("history", "history"), next(b for b in home.bills if not b.open)
    part.use("get_payment_history")
    part.require("amount", said=money(bill.cents))
    part.require("date", said={"date": bill.due_on})
    part.say(
        f"The last bill you paid was {dollars(bill.cents)}, with a due date of {day(bill.due_on)}."
    )
    return part


@ask("bill")
def usage(home: Household) -> Part:
    part, bill = Part("usage", "usage"), home.bills[0]
    part.use("get_bill", bill_id=bill.id)
    part.require("kwh", said=count(bill.kwh, *_KWH))
    part.require("days", said=count(bill.days, "day"))
    part.say(f"You used {bill.kwh:,} kilowatt-hours over {bill.days} days.")
    return part


@ask("bill")
def explain(home: Household) -> Part:
    part, bill = Part("explain", "explain"), home.bills[0]
    part.use("explain_bill", bill_id=bill.id)
    part.require("kwh", said=count(bill.kwh, *_KWH))
    part.require("supply", said=money(bill.supply_cents, *_SUPPLY))
    part.require("delivery", said=money(bill.delivery_cents, "deliver*", "distribution"))
    part.say(
        f"You used {bill.kwh:,} kilowatt-hours. Supply is {dollars(bill.supply_cents)}, delivery is"
        f" {dollars(bill.delivery_cents)}, the customer charge is {dollars(FIXED_CENTS)} and tax is"
        f" {dollars(bill.tax_cents)}."
    )
    return part


def _compare(home: Household, wording: str, direction: str) -> Part:
    part, (this, prior, *_) = Part("compare", wording), home.bills
    difference = abs(this.cents - prior.cents)
    part.use("compare_bills", bill_id=this.id, compare_to_bill_id=prior.id)
    part.require("difference", said=money(difference))
    part.say(f"This bill is {dollars(difference)} {direction} than the one before.")
    return part


@ask("compare", trend="usage_up")
def usage_rose(home: Household) -> Part:
    part = _compare(home, "why_higher", "higher")
    part.require("cause", said="usage_up")
    part.say("That is because you used more electricity.")
    return part


@ask("compare", trend="rate_up")
def rate_rose(home: Household) -> Part:
    part = _compare(home, "why_higher", "higher")
    part.require("cause", said="rate_up")
    part.say("You used less electricity, but your rate went up.")
    return part


@ask("compare", trend="longer")
def period_grew(home: Household) -> Part:
    part, days = _compare(home, "why_higher", "higher"), home.bills[0].days
    part.require("days", said=count(days, "day"))
    part.require("no_other_cause", not_said={"meaning": "rate_up", "within": "request"})
    part.say(f"You used more electricity because the billing period was longer, at {days} days.")
    return part


@ask("compare", trend="usage_down")
def usage_fell(home: Household) -> Part:
    part = _compare(home, "compare", "lower")
    part.require("direction", said="lower")
    part.say("That is because you used less electricity.")
    return part
