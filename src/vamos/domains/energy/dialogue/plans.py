"""Opening, reviewing and recording payments on a payment plan."""

from vamos.dialogue.figures import cents_in, count_in, date_in, dollars, plural
from vamos.dialogue.manager import TRIES, Result, Slot, Talk, ToolFailed, Unanswered
from vamos.dialogue.turn import CallerTurn
from vamos.domains.energy.dialogue.account import Account
from vamos.domains.energy.dialogue.payments import extension
from vamos.domains.energy.dialogue.standing import stop_if_in_shut_off

_LEAST_PAST_DUE_CENTS = 5000
_MONTHS = {"month": 1, "installment": 1, "payment": 1, "year": 12}


def new_plan(account: Account, turn: CallerTurn) -> Talk[None]:
    dialogue = account.dialogue
    yield from stop_if_in_shut_off(account)
    profile = yield from account.profile()
    if plan := (yield from account.plan()):
        dialogue.refuse("You already have a payment plan, so I can't open another.")
        _review(account, plan)
        return
    if profile["amount_past_due_cents"] < _LEAST_PAST_DUE_CENTS:
        least = dollars(_LEAST_PAST_DUE_CENTS)
        dialogue.refuse(f"I can't set up a plan. A plan needs at least {least} past due.")
        offer = "I can offer a due date extension instead."
        if (yield from dialogue.consent(offer, "Would you like that?")):
            yield from extension(account, dialogue.turn)
        return
    terms = profile["arrangement_terms"]
    shortest, longest = terms["min_installments"], terms["max_installments"]

    def months_in(turn: CallerTurn, asked: bool = True) -> int | None:
        months = count_in(turn, _MONTHS, asked=asked)
        if months is None and turn.has("longest|maximum|max|most|as (long|many)( months)? as"):
            return int(longest)
        return months

    months = months_in(turn, asked=False)
    for _ in range(TRIES):
        if months is None:
            months = yield from dialogue.get(Slot("Over how many months?", months_in))
        if not shortest <= months <= longest:
            limit = f"longest plan for your account is {longest}"
            limit = limit if months > longest else f"shortest plan is {shortest}"
            dialogue.refuse(
                f"I can't do {plural(months, 'month')}. The {limit} months. That is the limit."
            )
            return
        if (yield from _offer(account, months)):
            return
        months = months_in(dialogue.turn)
        if months is None and not dialogue.turn.has("said|wrong"):
            dialogue.say("Okay, I'll leave it as it is.")
            return
    raise Unanswered


def review_plan(account: Account, turn: CallerTurn) -> Talk[None]:
    if plan := (yield from account.plan()):
        _review(account, plan)
    elif count_in(turn, _MONTHS):
        yield from new_plan(account, turn)
    else:
        account.dialogue.say("You don't have a payment plan at the moment.")


def record_payment(account: Account, turn: CallerTurn) -> Talk[None]:
    dialogue, today = account.dialogue, account.dialogue.today
    if not (yield from account.plan()):
        dialogue.refuse("I can't record that, because you have no payment plan.")
        return
    amount = Slot("How much did you pay?", lambda turn: cents_in(turn, today, asked=True))
    when = Slot("On what date did you pay it?", lambda turn: date_in(turn, today, past=True))
    cents, paid_on = cents_in(turn, today), when.read(turn)
    for _ in range(TRIES):
        if not paid_on or paid_on <= today:
            cents = cents or (yield from dialogue.get(amount))
        paid_on = paid_on or (yield from dialogue.get(when))
        if paid_on > today or not cents:
            yield from promise(account, turn)
            return
        read_back = f"That is a payment of {dollars(cents)}, made on {account.day(paid_on)}."
        if (yield from dialogue.consent(read_back, "Shall I record it?")):
            break
        new_cents, new_day = cents_in(dialogue.turn, today), when.read(dialogue.turn)
        if new_cents or new_day:
            cents, paid_on = new_cents or cents, new_day or paid_on
        else:
            cents = paid_on = None
    else:
        raise Unanswered
    result = yield from account.write(
        "modify_payment_arrangement", amount_cents=cents, payment_date=paid_on.isoformat()
    )
    if "error" in result:
        dialogue.refuse(f"I can't record that: {result['error']}.")
        return
    left = dollars(result["arrangement"]["outstanding_cents"])
    dialogue.say(f"I've recorded that payment. Your plan's outstanding balance is now {left}.")


def promise(account: Account, turn: CallerTurn) -> Talk[None]:
    account.dialogue.refuse("I'm sorry, I can't record a payment that has not been made yet.")
    yield from ()


def _offer(account: Account, months: int) -> Talk[bool]:
    """False if the caller turns the quote down."""
    dialogue = account.dialogue
    quote = yield from dialogue.use("quote_payment_arrangement", installments=months)
    if not quote["allowed"]:
        dialogue.refuse(f"I can't set up that plan: {quote['reason']}.")
        return True
    monthly = (
        f"Over {months} months, that is {dollars(quote['monthly_installment_cents'])} a month."
    )
    if quote["requires_down_payment"]:
        dialogue.say(f"This plan needs a down payment of {dollars(quote['down_payment_cents'])}.")
        dialogue.say(f"{quote['down_payment_reason']} {monthly}")
        dialogue.say("Only a representative can take the down payment.")
        yield from account.transfer("A payment plan needs a down payment.")
    if months == (yield from account.profile())["arrangement_terms"]["max_installments"]:
        monthly = f"The longest plan for your account is {months} months. {monthly}"
    if not (yield from dialogue.consent(monthly, "Shall I set it up?")):
        return False
    result = yield from account.write("create_payment_arrangement", installments=months)
    if "error" in result:
        raise ToolFailed(result["error"])
    first_due = account.day(result["arrangement"]["next_due"]["due_on"])
    dialogue.say(f"Your payment plan is set up. The first installment is due {first_due}.")
    return True


def _review(account: Account, plan: Result) -> None:
    say = account.dialogue.say
    left = plan["installments_total"] - plan["installments_settled"]
    say(f"Your plan's outstanding balance is {dollars(plan['outstanding_cents'])}.")
    say(f"You have {plural(left, 'installment')} left.")
    if due := plan["next_due"]:
        cents = due["amount_cents"] - due["paid_cents"]
        say(f"The next installment is {dollars(cents)}, due {account.day(due['due_on'])}.")
        say("That installment is overdue." if plan["in_arrears"] else "It is not overdue.")
