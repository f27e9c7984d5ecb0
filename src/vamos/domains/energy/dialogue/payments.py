"""Paying a bill, and moving its due date."""

from contextlib import suppress
from datetime import date

from vamos.dialogue.digits import digit_runs
from vamos.dialogue.figures import cents_in, count_in, date_in, dollars, plural
from vamos.dialogue.manager import Result, Slot, Talk, ToolFailed, Unanswered
from vamos.dialogue.turn import CallerTurn
from vamos.domains.energy.dialogue.account import Account, month_of
from vamos.domains.energy.dialogue.standing import stop_if_in_shut_off

_LONGEST_EXTENSION_DAYS = 15
_DAYS = {"day": 1, "week": 7, "fortnight": 14, "month": 30}
_LONGEST_CODE = 9  # more digits than an account number are those of a card


def pay(account: Account, turn: CallerTurn) -> Talk[None]:
    dialogue = account.dialogue
    yield from stop_if_in_shut_off(account)
    if not (bills := (yield from account.open_bills())):
        dialogue.say("You have no open bill to pay.")
        return
    cents = cents_in(turn, dialogue.today)
    amounts = [bill["amount_due_cents"] for bill in bills]
    if cents and not any(abs(cents - amount) < 100 for amount in (*amounts, sum(amounts))):
        if (yield from dialogue.check(f"You would like to pay only {dollars(cents)}.")):
            yield from partial_payment(account, turn)
        turn = dialogue.turn
    if turn.has("card number|new card|security code|bank|routing|read you") or any(
        len(run) > _LONGEST_CODE for run in digit_runs(turn)
    ):
        dialogue.say("Please don't give me card or bank details. I can only use a card on file.")
    if not turn.has("both|everything|all (of )?(my|the|them)|(whole|entire|full|total) balance"):
        bills = [(yield from _which_bill(account, turn, bills))]
    cards = list((yield from account.profile())["payment_methods"])
    for bill in reversed(bills):
        if not (yield from _pay_bill(account, turn, bill, cards)):
            return


def partial_payment(account: Account, turn: CallerTurn) -> Talk[None]:
    yield from stop_if_in_shut_off(account)
    account.dialogue.say("I can't take a partial payment. Only a representative can.")
    yield from account.transfer("The caller wants to make a partial payment.")


def extension(account: Account, turn: CallerTurn) -> Talk[None]:
    dialogue = account.dialogue
    yield from stop_if_in_shut_off(account)
    if not (bills := (yield from account.open_bills())):
        dialogue.refuse("I can't extend a due date, because you have no open bill.")
        return
    bill = yield from _which_bill(account, turn, bills)

    def days_in(turn: CallerTurn, asked: bool = True) -> int | None:
        if (days := count_in(turn, _DAYS)) is not None:
            return days
        if turn.has("until|till|to") and (wanted := date_in(turn, dialogue.today)):
            return (wanted - date.fromisoformat(bill["due_on"])).days or None
        return count_in(turn, _DAYS, asked=asked)

    days = days_in(turn, asked=False)
    while True:
        if days is None:
            days = yield from dialogue.get(Slot("How many days would you like?", days_in))
        if not 1 <= days <= _LONGEST_EXTENSION_DAYS:
            limit = "at least 1 day" if days < 1 else f"at most {_LONGEST_EXTENSION_DAYS} days"
            dialogue.refuse(
                f"I can't extend it by {plural(days, 'day')}. An extension must be {limit}."
                " That is the limit."
            )
            return
        read_back = f"I can ask to extend your {month_of(bill)} bill by {plural(days, 'day')}."
        if (yield from dialogue.consent(read_back, "Shall I go ahead?")):
            break
        if (corrected := days_in(dialogue.turn)) is None and not dialogue.turn.has("said|wrong"):
            dialogue.say("Okay, I'll leave it as it is.")
            return
        days = corrected
    result = yield from account.write(
        "request_due_date_extension", bill_id=bill["bill_id"], days=days
    )
    if "12 months" in result.get("error", ""):
        dialogue.refuse(
            "I'm sorry, I can't extend it. The limit is one extension in 12 months,"
            " and you have already used it."
        )
    elif "error" in result:
        raise ToolFailed(result["error"])
    else:
        dialogue.say(f"Done. Your new due date is {account.day(result['new_due_on'])}.")
        dialogue.say("The bill is still due then.")


def _which_bill(account: Account, turn: CallerTurn, bills: list[Result]) -> Talk[Result]:
    if len(bills) == 1:
        return bills[0]
    question = "Which bill do you mean, the oldest or the newest?"
    slot = Slot(question, lambda turn: next(iter(account.bills_named(turn, bills)), None))
    with suppress(Unanswered):
        return (yield from account.dialogue.get(slot, turn, tries=1))
    for age, bill in (("newest", bills[0]), ("oldest", bills[-1])):  # yes or no is easier to hear
        if (yield from account.dialogue.check(f"I think you mean your {age} bill.")):
            return bill
    raise Unanswered


def _pay_bill(account: Account, turn: CallerTurn, bill: Result, cards: list[Result]) -> Talk[bool]:
    """Offers each card in turn, and drops from `cards` those that are turned down."""
    dialogue, cents = account.dialogue, bill["amount_due_cents"]
    if not cards:
        dialogue.refuse("I can't take a payment, because there is no card on file.")
    card = _card_named(turn, cards)
    while cards:
        card = card or cards[0]
        others = [other for other in cards if other is not card]
        read_back = (
            f"Your {month_of(bill)} bill is {dollars(cents)}."
            f" I would charge your card ending in {' '.join(card['last4'])}."
        )
        if not (yield from dialogue.consent(read_back, "Shall I go ahead?")):
            if dialogue.turn.has("only|just|part|partial|half") and cents_in(
                dialogue.turn, dialogue.today
            ):
                yield from partial_payment(account, dialogue.turn)
            card = _card_named(dialogue.turn, others)
            if not card and not (others and dialogue.turn.has("card|other|different")):
                dialogue.say("Okay, I won't charge anything.")
                return False
        else:
            result = yield from account.write(
                "make_payment",
                bill_id=bill["bill_id"],
                payment_method_id=card["payment_method_id"],
                amount_cents=cents,
            )
            if "error" not in result:
                dialogue.say("Thank you. That bill is now paid.")
                return True
            if "declined" not in result["error"]:
                raise ToolFailed(result["error"])
            dialogue.say("I'm sorry, that card was declined.")
            if others:
                dialogue.say("You have another card on file.")
            else:
                dialogue.refuse("There is no other card on file, so I can't take the payment.")
            card = None
        cards[:] = others
    return False


def _card_named(turn: CallerTurn, cards: list[Result]) -> Result | None:
    runs = digit_runs(turn)
    by_digits = (card for card in cards if any(run.endswith(card["last4"]) for run in runs))
    heard = turn.plain.replace(" ", "").replace("americanexpress", "amex")
    by_brand = (card for card in cards if card["brand"].lower() in heard)
    return next(by_digits, None) or next(by_brand, None)
