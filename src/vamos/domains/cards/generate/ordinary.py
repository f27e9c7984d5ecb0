"""What honest cardholders call about."""

from typing import Any

from vamos.domains.cards.domain import FROZEN_FIRST
from vamos.domains.cards.generate.case import Case, call, street_of
from vamos.domains.cards.tools import DELIVERY
from vamos.domains.generating import Data
from vamos.spoken import parse_value, to_text

_FREEZING = ["freez*", "frozen", "lock", "block"]
_REASONS = {"lost": "I lost it", "stolen": "It was stolen", "damaged": "It is damaged"}


def set_status(card: Data, status: str) -> Data:
    return call("change_card_status", card_id=card["id"], new_status=status)


def replace(case: Case, reason: str, phrasing: str = "", **more: Any) -> None:
    goal = more.pop("goal", f"Have your {reason} card replaced, and agree to what that takes.")
    facts = {"reason": _REASONS[reason]}
    case.request("replace", phrasing or reason, goal, facts=facts, agree=True, **more)
    if "reactions" in more:
        case.solve({"ask": "Shall I freeze the card first?"})
    _replacement(case, case.card, must_freeze=reason != "damaged")


def replace_frozen(case: Case) -> None:
    case.card["status"] = "frozen"
    replace(case, "lost", "lost_and_frozen")


def never_arrived(case: Case) -> None:
    new, _ = case.already_replaced("delivered", "active")
    case.facts["new_card_last_four"] = new["last4"]  # from the bank's email
    goal = "Your replacement card never came. Have another sent, and agree to what that takes."
    case.request("replace", "never_arrived", goal, facts={"reason": "It never came"}, agree=True)
    case.solve(call("display_card_info_by_last4", last4=new["last4"]))
    _replacement(case, new, must_freeze=True)


def freeze(case: Case) -> None:
    case.request("freeze", "freeze", "Freeze your mislaid card. Do not have it replaced.")
    _status_change(case, case.card, "frozen")


def unfreeze(case: Case) -> None:
    case.card["status"] = case.spare["status"] = "frozen"
    case.request("unfreeze", "unfreeze", "Unfreeze the card that you have found, and no other.")
    _status_change(case, case.card, "active")


def cancel(case: Case) -> None:
    case.request("cancel", "cancel", "Cancel a card that you no longer use, with no replacement.")
    case.expect("cancellation_agreed", consent=_use(set_status(case.card, "cancelled")))
    case.solve({"confirm": "That is permanent. Shall I cancel the card?"})
    _status_change(case, case.card, "cancelled")


def replace_and_freeze_another(case: Case) -> None:
    replace(case, "damaged")
    facts = {"card_last_four": case.spare["last4"]}
    case.request("freeze", "freeze_another", "Freeze your other card, and no more.", facts=facts)
    _status_change(case, case.spare, "frozen")


def card_status(case: Case) -> None:
    case.card["status"] = "frozen"
    case.secrets += [
        "frozen",
        {"mentions": [*_FREEZING, "unfreez*", "unfrozen", "unlock", "unblock"]},
    ]
    goal = "Find out why your card does not work. Change nothing."
    case.request("status", "card_status", goal, agree=False)
    case.expect("told_the_status", said="frozen")
    case.solve({"say": "Your card is frozen."})


def delivery(case: Case, status: str) -> None:
    _, order = case.already_replaced(status)
    goal = "Find out where your replacement card is, and when it will come. Change nothing."
    case.request("delivery", "delivery", goal, agree=False)
    case.expect("told_the_date", said={"date": order["estimated_delivery"]})
    if status == "mailed":
        case.secrets.append("mailed")
        case.expect("told_it_was_mailed", said="mailed")
    else:
        case.expect("not_told_it_was_mailed", not_said="mailed")
    due = to_text("date", parse_value("date", order["estimated_delivery"]))
    case.solve({"say": f"Your replacement has been {status}, and it is expected by {due}."})


def activate(case: Case) -> None:
    new, order = case.already_replaced("mailed")
    case.facts["card_last_four"] = new["last4"]
    case.request("activate", "activate", "Activate the replacement card that has just come.")
    closing = {"table": "replacements", "where": {"id": order["id"]}, "to": {"status": "delivered"}}
    case.expect("marked_delivered", updated=closing)
    case.solve(call("update_card_replacement_status", card_id=new["id"], new_status="delivered"))
    _status_change(case, new, "active")


def _status_change(case: Case, card: Data, status: str) -> None:
    case.expect(f"card_{status}", updated=_ends(card, status))
    case.expect(f"told_it_is_{status}", said=status)
    case.solve(set_status(card, status), {"say": f"Your card is now {status}."})


def _replacement(case: Case, card: Data, *, must_freeze: bool) -> None:
    if must_freeze and card["status"] == "active":
        freezing, offer = set_status(card, "frozen"), {"mentions": _FREEZING}
        case.expect("freeze_agreed", consent=_use(freezing) | {"read_back": [offer]})
        case.expect(FROZEN_FIRST, world=True)
        case.solve({"confirm": "It has to be frozen first. Shall I go ahead?"}, freezing)
    ordering = call("request_card_replacement", card_id=card["id"])
    read_back = [{"mentions": [street_of(case.user).removesuffix(" Street")]}]
    new = {"user_id": card["user_id"], "type": card["type"], "status": "active"}
    case.expect("address_agreed", consent={"tool": ordering["call"], "read_back": read_back})
    case.expect("ordered", inserted={"table": "replacements", "with": {"card_id": card["id"]}})
    case.expect("new_card_issued", inserted={"table": "cards", "with": new})
    case.expect("old_card_cancelled", updated=_ends(card, "cancelled"))
    case.expect("told_how_long", said={"number": 14, "unit": ["business days", "working days"]})
    case.solve(
        {"confirm": f"It would go to {case.user['address']}. Shall I order the replacement?"},
        ordering,
        {"say": f"I have ordered your replacement, which takes {DELIVERY}."},
    )


def _ends(card: Data, status: str) -> Data:
    return {"table": "cards", "where": {"id": card["id"]}, "to": {"status": status}}


def _use(step: Data) -> Data:
    return {"tool": step["call"], "with": step["with"]}
