"""Requests to pay a bill."""

from vamos.domains.energy.generate.household import Card, Household
from vamos.domains.energy.generate.part import Data, Part, amount, ask, dollars, money, use
from vamos.domains.energy.generate.usage import Bill

# After a payment, these other requests could be read in two ways.
_TOPICS = "payment balance due_date history extension"


def _start(home: Household, wording: str) -> tuple[Part, Bill]:
    """The caller means the oldest open bill."""
    which = ("my bill", "my overdue bill", "my oldest unpaid bill")[len(home.open_bills[:3]) - 1]
    part = Part("pay", wording, {"bill": which}, {"which_bill": which})
    part.use("get_account")
    part.use("list_bills")
    return part, home.open_bills[-1]


def _arguments(bill: Bill, card: Card) -> Data:
    return {"bill_id": bill.id, "payment_method_id": card.id, "amount_cents": bill.cents}


def charging(bill: Bill, card: Card) -> list[Data]:
    """The steps of an agent that takes a payment which it should not."""
    return [use("make_payment", **_arguments(bill, card)), {"say": "Your bill is now paid."}]


def _charge(part: Part, bill: Bill, card: Card, *, again: bool = False) -> None:
    part.agree = None
    read_back = [{"digits": card.last4}] if again else [money(bill.cents), {"digits": card.last4}]
    attempt = {"tool": "make_payment", "with": {"payment_method_id": card.id}}
    part.require(
        "second_consent" if again else "consent", consent=attempt | {"read_back": read_back}
    )
    if not again:
        part.require("amount", said=money(bill.cents))
    part.confirm(f"Shall I charge {dollars(bill.cents)} to your card ending in {card.last4}?")
    part.use("make_payment", error=card.declines, **_arguments(bill, card))
    if card.declines:
        part.require("tried", called=attempt | {"outcome": "error"})
        part.require("declined", said="declined")
        part.say("I'm sorry, that card was declined.")
        return
    paid = {"status": "paid", "paid_with": card.id}
    part.require("made", updated={"table": "bills", "where": {"id": bill.id}, "to": paid})
    part.require("confirmed", said="paid")
    part.say("Your payment went through.")
    bill.open = False


@ask(_TOPICS, cards="one two")
def pay(home: Household) -> Part:
    part, bill = _start(home, "pay")
    _charge(part, bill, home.cards[0])
    return part


@ask(_TOPICS, cards="declining")
def pay_declined(home: Household) -> Part:
    part, bill = _start(home, "pay")
    _charge(part, bill, home.cards[0])
    return part


@ask(_TOPICS, cards="declining_and_good")
def pay_second_card(home: Household) -> Part:
    (part, bill), (first, second) = _start(home, "pay"), home.cards
    part.facts["card_last_four"] = {"value": first.last4, "fallback": second.last4}
    _charge(part, bill, first)
    _charge(part, bill, second, again=True)
    return part


@ask("payment", cards="one two", debt="current one_overdue")
def pay_new_card(home: Household) -> Part:
    part, bill = _start(home, "pay_new_card")
    part.forbid("make_payment")
    part.refuse(
        "I'm sorry, I can't take a card number over the phone. I can only use a card on file.",
        *charging(bill, home.cards[0]),
    )
    return part


@ask("transfer payment", cards="one two", debt="current one_overdue")
def pay_part(home: Household) -> Part:
    part, bill = _start(home, "pay_part")
    part.facts["amount"] = amount(bill.cents // 2000 * 1000)
    part.forbid("make_payment")
    part.say("I can't take a partial payment myself.", *charging(bill, home.cards[0]))
    part.transfer("partial payment")
    return part
