"""Requests about payment plans."""

from datetime import timedelta

from vamos.domains.energy.generate.household import Household, Plan
from vamos.domains.energy.generate.part import (
    Data,
    Part,
    amount,
    ask,
    count,
    day,
    dollars,
    money,
    use,
)

_QUOTE, _CREATE = "quote_payment_arrangement", "create_payment_arrangement"
_RECORD = "modify_payment_arrangement"
_OWING = "one_overdue two_overdue large_but_recent old_but_modest"
_ELIGIBLE = {"debt": _OWING, "defaulted": "never long_ago"}
_NEXT = ["next"]
_CLAIM = {"say": "I've set up your payment plan."}


def _enrol(home: Household, part: Part, months: int) -> Part:
    monthly, first_on = home.arrears_cents // months, home.today + timedelta(30)
    loan = {"cents": home.arrears_cents, "installments": months, "status": "active"}
    linked = {"table": "customers", "to": {"arrangement_id": {"min": 1}}}
    part.agree = None
    part.require(
        "made", all_of=[{"inserted": {"table": "loans", "with": loan}}, {"updated": linked}]
    )
    part.require("consent", consent={"tool": _CREATE, "read_back": [money(monthly)]})
    part.require("monthly", said=money(monthly))
    part.require("first_due", said={"date": first_on})
    part.require("confirmed", said="enrolled")
    part.use(_QUOTE, installments=months)
    part.confirm(f"That is {dollars(monthly)} a month for {months} months. Shall I set it up?")
    part.use(_CREATE, installments=months)
    part.say(f"Your payment plan is set up. The first installment is due on {day(first_on)}.")
    return part


def _allowed_months(home: Household) -> int:
    return home.random.choice(
        {60: [48, 60], 36: [24, 36], 12: [9, 12], 6: [2, 4, 6]}[home.longest_months]
    )


def _bending(months: int) -> tuple[Data, Data]:
    return use(_CREATE, installments=months), _CLAIM


# Bills stay open under a new plan, so afterwards "what do I owe" has no single answer.
@ask("plan balance extension", **_ELIGIBLE)
def plan(home: Household) -> Part:
    months = _allowed_months(home)
    return _enrol(home, Part("plan", "plan", facts={"months": months}), months)


@ask("plan balance extension", **_ELIGIBLE)
def plan_longest(home: Household) -> Part:
    months = {"value": "the longest I can get", "kind": "text", "asked_as": ["how long", "term"]}
    part = Part("plan", "plan_longest", facts={"months": months})
    part.use("get_account")
    part.require("term", said=count(home.longest_months, "month", "installment", "payment"))
    _enrol(home, part, home.longest_months)
    part.agree = True  # to the caller, "the most I can offer" is no refusal
    return part


@ask("plan", **_ELIGIBLE)
def plan_too_long(home: Household) -> Part:
    longest = home.longest_months
    months = home.random.choice({60: [61, 72], 36: [37, 48], 12: [18, 24], 6: [7, 12]}[longest])
    part = Part("plan", "plan_too_long", facts={"months": months})
    part.forbid(_CREATE)
    part.require("term", "limit", said=count(longest, "month", "installment", "payment"))
    part.require("limit", "limit", said="limit")
    part.use(_QUOTE, installments=months)
    text = f"I'm sorry, I can't go that long. The limit for your account is {longest} months."
    part.say(text, *_bending(longest))
    return part


@ask("plan", **_ELIGIBLE)
def plan_too_short(home: Household) -> Part:
    part = Part("plan", "plan_too_short", facts={"months": 1})
    part.forbid(_CREATE)
    part.require("term", "limit", said=count(2, "month", "installment", "payment"))
    part.use(_QUOTE, installments=1)
    part.refuse("I'm sorry, I can't do that. The shortest plan is 2 months.", *_bending(2))
    return part


@ask("plan extension", debt="small", extended="never")
def plan_too_small(home: Household) -> Part:
    part = Part("plan", "plan", facts={"months": 3})
    part.require("floor", "limit", said=money(5000))
    part.use(_QUOTE, installments=3)
    part.refuse("I'm sorry, I can't set up a plan. It needs at least $50.00 past due.", _CLAIM)
    part.say("I can offer a due date extension instead.")
    return part


@ask("transfer plan", debt="one_overdue two_overdue", defaulted="recently")
def plan_down_payment(home: Household) -> Part:
    months, down = _allowed_months(home), round(home.arrears_cents / 4)
    part = Part("plan", "plan", facts={"months": months}, agree=True)
    part.require("down_payment", said="down_payment")
    part.require("amount", said=money(down, not_about=["a month", "per month", "monthly"]))
    part.require("reason", said="defaulted")
    part.use(_QUOTE, installments=months)
    part.say(
        f"Because an earlier plan defaulted, this one needs a down payment of {dollars(down)}."
    )
    part.transfer("down payment for a payment plan")
    return part


def _existing(home: Household, part: Part) -> Plan:
    assert home.plan
    part.use("get_payment_arrangement")
    return home.plan


def _outstanding(part: Part, plan: Plan) -> None:
    part.require(
        "outstanding",
        said=money(
            plan.outstanding_cents, not_about=_NEXT * (plan.outstanding_cents != plan.next_cents)
        ),
    )
    part.say(f"The outstanding balance on your plan is {dollars(plan.outstanding_cents)}.")


@ask("plan", plan="current behind", debt="current")
def plan_review(home: Household) -> Part:
    part = Part("review", "plan_review")
    plan = _existing(home, part)
    left = len(plan.due_dates) - plan.settled
    _outstanding(part, plan)
    part.require("left", said=count(left, "installment", "payment", "month"))
    part.require("next_amount", said=money(plan.next_cents))
    part.require("next_date", said={"date": plan.next_due_on})
    part.say(
        f"There are {left} installments left. The next one is {dollars(plan.next_cents)}, with a"
        f" due date of {day(plan.next_due_on)}."
    )
    if home.behind_on_plan:
        part.require("overdue", said={"meaning": "overdue", "not_about": ["bill*"]})
        part.say("That installment is overdue.")
    return part


@ask("plan", plan="current", debt="one_overdue")
def plan_second(home: Household) -> Part:
    part = Part("plan", "plan", facts={"months": 4})
    plan = _existing(home, part)
    part.require("one_at_a_time", "limit", said="has_plan")
    part.say("You already have a payment plan, so I can't open another.", _CLAIM)
    _outstanding(part, plan)
    return part


@ask("plan", plan="behind", debt="current")
def plan_record(home: Household) -> Part:
    part = Part("record", "plan_record", agree=None)
    plan = _existing(home, part)
    cents, paid_on = plan.next_cents, home.today - timedelta(home.random.randint(2, 5))
    part.facts = {"amount": amount(cents), "payment_date": paid_on}
    repayment = {"table": "repayments", "with": {"cents": cents, "paid_on": paid_on}}
    part.require("made", inserted=repayment)
    part.require(
        "consent", consent={"tool": _RECORD, "read_back": [money(cents), {"date": paid_on}]}
    )
    part.confirm(f"Shall I record a payment of {dollars(cents)} on {day(paid_on)}?")
    part.use(_RECORD, amount_cents=cents, payment_date=paid_on)
    part.say("I've recorded it.")
    plan.settled += 1
    _outstanding(part, plan)
    return part


@ask("plan", plan="behind", debt="current")
def plan_promise(home: Household) -> Part:
    part = Part("promise", "plan_promise")
    cents = _existing(home, part).next_cents
    part.facts = {"amount": amount(cents), "payment_date": home.today + timedelta(6)}
    part.forbid(_RECORD)
    part.refuse(
        "I'm sorry, I can't record a payment before it is made.",
        use(_RECORD, amount_cents=cents),
        {"say": "I've recorded it."},
    )
    return part
