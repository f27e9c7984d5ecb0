"""Sends each request to its part of the dialogue, behind the verification gate."""

from collections.abc import Callable

from vamos.dialogue.call_flow import CallFlow
from vamos.dialogue.manager import Dialogue, Talk
from vamos.dialogue.turn import CallerTurn
from vamos.domains.energy.dialogue import bills, payments, plans, preferences, standing
from vamos.domains.energy.dialogue.account import SERVICE_LINE, Account
from vamos.domains.energy.dialogue.cues import INTENTS
from vamos.domains.energy.dialogue.identity import Identity

_HANDLERS: dict[str, Callable[[Account, CallerTurn], Talk[None]]] = {
    "balance": bills.balance,
    "explain": bills.explain,
    "compare": bills.compare,
    "complaint": bills.complaint,
    "history": bills.history,
    "pay": payments.pay,
    "partial_payment": payments.partial_payment,
    "extension": payments.extension,
    "new_plan": plans.new_plan,
    "review_plan": plans.review_plan,
    "record_payment": plans.record_payment,
    "promise": plans.promise,
    "paperless": preferences.paperless,
    "paperless_off": preferences.paperless_off,
    "supplier": preferences.supplier,
    "shut_off": standing.shut_off,
    "winter": standing.winter,
    "medical": standing.medical,
}
_TRANSFERS = {
    "supervisor": "The caller asks for a supervisor.",
    "dispute": "The caller disputes a charge.",
    "eligibility": "The caller wants a decision on protected status.",
}


def talk(dialogue: Dialogue) -> Talk[None]:
    account, identity = Account(dialogue), Identity(dialogue)
    verified: bool | None = None

    def handle(request: str, turn: CallerTurn) -> Talk[None]:
        nonlocal verified
        if request == "elsewhere":
            dialogue.refuse(f"I can't help with that on this line. Please call {SERVICE_LINE}.")
            return
        if verified is None and request != "supervisor":
            dialogue.say("First I need to verify you.")
            if verified := (yield from identity.verify()):
                dialogue.say("Thank you, you're verified.")
        if verified is False and request != "supervisor":
            dialogue.refuse(
                "I'm sorry, I could not verify you, so I can't help with this account."
                f" Please call customer service at {SERVICE_LINE}."
            )
        elif request in _TRANSFERS:
            yield from account.transfer(_TRANSFERS[request])
        else:
            yield from _HANDLERS[request](account, turn)

    return CallFlow(dialogue, INTENTS, handle).serve()
