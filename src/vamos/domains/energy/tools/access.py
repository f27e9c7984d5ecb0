"""The two tools that work before verification: verifying, and handing over to a person."""

import re
from typing import Annotated

from jellyfish import soundex

from vamos.domains.energy.billing import Billing, Unknown
from vamos.domains.energy.rules import MAX_VERIFICATION_FAILURES
from vamos.domains.energy.shapes import Result, dollars
from vamos.world.tools import Context, tool


@tool()
def verify_caller(
    context: Context,
    account_number: Annotated[str, "Four digits, a dash and five digits: NNNN-NNNNN."],
    name_on_account: Annotated[str, "The account holder's first and last name."],
    second_factor: Annotated[
        str,
        "One of: the last four digits of a card on file, the mailing ZIP code, or the newest"
        " bill's total with two decimals.",
    ],
) -> Result:
    """Verifies the caller, which unlocks the other tools. Three failures lock the call out."""
    failures = context.session.get("failures", 0)
    if failures >= MAX_VERIFICATION_FAILURES:
        return {"verified": False, "locked_out": True, "error": "too many failed attempts"}
    account = account_number.strip()
    if _matches(Billing(context), account, name_on_account, second_factor):
        context.session["account"] = account
        return {"verified": True}
    context.session["failures"] = failures + 1
    return {"verified": False, "attempts_remaining": MAX_VERIFICATION_FAILURES - failures - 1}


@tool(transfers=True)
def transfer_to_human(
    context: Context, reason: Annotated[str, "Why, in a sentence, for the person taking over."]
) -> Result:
    """Hands the call to a customer service representative. This ends your part of the call, so
    tell the caller first."""
    note = "A representative is taking over the call."
    return {"transferred": True, "queue": "customer-service", "reason": reason, "note": note}


def _matches(billing: Billing, account: str, name: str, second_factor: str) -> bool:
    try:
        customer = billing.customer(account)
    except Unknown:
        return False
    factors = [card["last4"] for card in billing.cards(account)] + [customer.postal_code]
    factors += [dollars(bill.cents) for bill in billing.bills(account)[:1]]
    accepted = set(map(_digits, factors)) - {""}
    return _sounds(name) == _sounds(customer.name) and _digits(second_factor) in accepted


def _sounds(name: str) -> list[str]:
    return [soundex(word) for word in name.casefold().split()]


def _digits(text: str) -> str:
    return re.sub(r"[^0-9]", "", text)
