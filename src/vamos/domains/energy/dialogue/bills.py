"""Questions about the balance and about bills."""

from collections import Counter

from vamos.dialogue.figures import dollars, plural
from vamos.dialogue.manager import Talk
from vamos.dialogue.turn import CallerTurn
from vamos.domains.energy.dialogue.account import Account, month_of
from vamos.spoken.dates import MONTH_NAMES

_BREAKDOWN = r"charges?|supply|delivery|break\w*|explain|lines?|item\w*|through|costs?|dollars"
_OF_ONE_BILL = "|".join(
    [*MONTH_NAMES, r"(be|get|gets|got|is|been) paid|payment (is )?(due|deadline)|next payment"]
)
_CHARGES = {
    "supply": "The supply charge",
    "delivery": "The delivery charge",
    "fixed": "The customer charge",
    "tax": "The tax",
}


def balance(account: Account, turn: CallerTurn) -> Talk[None]:
    say = account.dialogue.say
    bills = yield from account.open_bills()
    plan = yield from account.plan()
    past_due = sum(bill["amount_due_cents"] for bill in bills if bill["days_past_due"])
    say(f"Your total balance is {dollars(sum(bill['amount_due_cents'] for bill in bills))}.")
    if past_due:
        say(f"You have {dollars(past_due)} past due.")
    if plan and plan["in_arrears"]:
        missed = plan["next_due"]
        say(f"Your plan installment of {dollars(missed['amount_cents'])} is overdue.")
    elif not past_due:
        say("Nothing is past due.")
    if bills and turn.has("when|date|deadline"):
        amount, due = dollars(bills[0]["total_cents"]), account.day(bills[0]["due_on"])
        say(f"Your newest bill is {amount}, due {due}.")


def explain(account: Account, turn: CallerTurn) -> Talk[None]:
    say = account.dialogue.say
    bills = yield from account.bills()
    bill = (account.bills_named(turn, bills) or bills)[0]
    result = yield from account.dialogue.use("explain_bill", bill_id=bill["bill_id"])
    say(f"Your {month_of(bill)} bill is {dollars(result['total_cents'])}.")
    if result["total_kwh"]:
        say(f"You used {result['total_kwh']} kilowatt-hours in {result['period_days']} days.")
    if turn.has("kilowatts?|kwh|how many") and not turn.has(_BREAKDOWN):
        return
    charges = Counter[str]()
    for line in result["charges"]:
        charges[_CHARGES.get(line["charge_type"], line["description"])] += line["amount_cents"]
    for charge, cents in charges.items():
        say(f"{charge} is {'a credit of ' if cents < 0 else ''}{dollars(cents)}.")


def compare(account: Account, turn: CallerTurn) -> Talk[None]:
    say = account.dialogue.say
    bills = yield from account.bills()
    named = sorted(bills.index(bill) for bill in account.bills_named(turn, bills))
    if len(named) == 1 and turn.has(
        f"(than|to|with|from)( \\w+)? {month_of(bills[named[0]]).lower()}"
    ):
        named.insert(0, 0)
    this = named[0] if named else 0
    prior = named[-1] if named and named[-1] > this else this + 1
    if prior >= len(bills):
        say("There is no earlier bill to compare that one with.")
        return
    change = yield from account.dialogue.use(
        "compare_bills", bill_id=bills[this]["bill_id"], compare_to_bill_id=bills[prior]["bill_id"]
    )
    account.explained_change = True
    if not (difference := change["difference_cents"]):
        say("Those two bills are for the same amount.")
        return
    say(f"That bill is {dollars(difference)} {change['direction']} than the one before.")
    sign = 1 if difference > 0 else -1
    effects = {name: sign * (change[f"{name}_effect_cents"] or 0) for name in ("usage", "rate")}
    cause = max(effects, key=lambda name: effects[name])
    if effects[cause] > 0:
        say(f"The main reason is that your {cause} went {'up' if sign > 0 else 'down'}.")
    if sign * effects["usage"] < 0 < sign:
        say("You actually used less electricity.")
    if change["period_days_change"] > 0:
        days = plural(change["this_bill"]["period_days"], "day")
        say(f"The billing period was also longer, at {days}.")


def complaint(account: Account, turn: CallerTurn) -> Talk[None]:
    if account.explained_change or turn.has("complain\\w*"):
        yield from account.transfer("A complaint about a high bill is not settled.")
    else:
        yield from compare(account, turn)


def history(account: Account, turn: CallerTurn) -> Talk[None]:
    say = account.dialogue.say
    bills = yield from account.bills()
    named = account.bills_named(turn, bills)
    if turn.has("payments?|paid|settled|cleared|history") and not turn.has(_OF_ONE_BILL):
        named = [bill for bill in bills if bill["status"] == "paid"][:1]
    elif not named and turn.has("last month|previous|before"):
        named = bills[1:2]
    elif not named:
        named = bills[:1]
    if not named:
        say("I don't see such a bill on your account.")
    for bill in named:
        say(f"Your {month_of(bill)} bill was {dollars(bill['total_cents'])}.")
        due = f"Its due date is {account.day(bill['due_on'])}, and it" if bill["due_on"] else "It"
        say(f"{due} is {'paid' if bill['status'] == 'paid' else 'not paid yet'}.")
