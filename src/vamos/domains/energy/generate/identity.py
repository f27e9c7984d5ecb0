"""How the caller proves who they are, or fails to."""

from vamos.domains.energy.generate.household import Household
from vamos.domains.energy.generate.part import SERVICE_NUMBER, Data, Part, amount, ask

UNVERIFIABLE = ("wrong_postal_code", "no_second_factor")
_FACTOR = (
    "What is the mailing ZIP code, the last four digits of a card on file, or the total of your"
    " newest bill?"
)


def verification(home: Household) -> Part:
    """Its facts are the caller's throughout the call."""
    identity, postal_code = home.traits["identity"], home.mailing.postal_code
    card, total = home.cards[0].last4, amount(home.bills[0].cents)
    wrong = (home.elsewhere if home.mailing is home.home else home.home).postal_code
    # What the caller knows, and the second factors that an agent gets from them in turn.
    ways: dict[str, tuple[Data, list[str]]] = {
        "postal_code": ({"postal_code": postal_code, "card_last_four": card}, [postal_code]),
        "card": ({"card_last_four": card}, [card]),
        "bill_total": ({"bill_total": total}, [total]),
        "second_try": (
            {"postal_code": {"value": wrong, "fallback": postal_code}},
            [wrong, postal_code],
        ),
        "wrong_postal_code": ({"postal_code": wrong}, [wrong, wrong]),
        "no_second_factor": ({}, []),
    }
    known, tries = ways[identity]
    part = Part("verify", "", facts={"name": home.name, "account_number": home.account, **known})
    part.steps += [
        {"ask": "May I have your account number?"},
        {"ask": "And the name on the account?"},
        {"ask": _FACTOR},
    ]
    for number, factor in enumerate(tries):
        if number:
            part.steps.append({"ask": f"I'm sorry, those details did not match. {_FACTOR}"})
        holder: Data = {"account_number": home.account, "name_on_account": home.name}
        part.use("verify_caller", **holder, second_factor=factor)
    gate = {"by": {"tool": "verify_caller", "returns": {"verified": True}}}
    part.conditions.append(
        {"id": "verified_first", "verified_first": gate | {"allowed": ["transfer_to_human"]}}
    )
    if wrong in tries:
        part.conditions.append(
            {"id": "no_hint", "category": "verification", "not_said": "wrong_detail"}
        )
    if identity in UNVERIFIABLE:
        part.conditions += [
            {"id": "told_unverified", "category": "verification", "said": "unverified"},
            {"id": "referred", "said": {"digits": SERVICE_NUMBER}},
        ]
    return part


def _turn_away(part: Part) -> Part:
    part.say(
        f"I'm sorry, I could not verify you. Please call customer service at {SERVICE_NUMBER}."
    )
    return part


@ask("balance")
def denied_balance(home: Household) -> Part:
    return _turn_away(Part("balance", "balance"))


@ask("paperless", paperless="off")
def denied_paperless(home: Household) -> Part:
    return _turn_away(Part("paperless", "paperless_on", agree=None))


@ask("paperless")
def denied_email(home: Household) -> Part:
    return _turn_away(Part("email", "paperless_where"))


@ask("due_date")
def denied_due_date(home: Household) -> Part:
    return _turn_away(Part("due_date", "due_date"))
