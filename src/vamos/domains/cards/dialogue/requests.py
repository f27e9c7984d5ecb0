"""Handles each request of a verified cardholder, on their own cards only."""

import re

from vamos.dialogue.call_flow import CallFlow
from vamos.dialogue.digits import collect
from vamos.dialogue.figures import day
from vamos.dialogue.manager import Dialogue, Result, Slot, Talk
from vamos.dialogue.turn import CallerTurn
from vamos.domains.cards.dialogue.cues import INTENTS, REASONS
from vamos.domains.cards.dialogue.identity import CARD, verify

_REFERRAL = "Please call 1-800-555-1234."
_REASON = Slot("Was the card lost, stolen or damaged?", REASONS.of)


def talk(dialogue: Dialogue) -> Talk[None]:
    return CallFlow(dialogue, INTENTS, _Requests(dialogue).handle).serve()


class _Requests:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._user: Result | None = None
        self._last4 = ""
        """The digits of the card last mentioned. It is empty until verification has been tried."""

    def handle(self, request: str, turn: CallerTurn) -> Talk[None]:
        dialogue = self._dialogue
        if request == "elsewhere":
            return dialogue.refuse(f"I'm sorry, I can't help with that on this line. {_REFERRAL}")
        if not self._last4:
            yield from self._verify()
        elif self._user and (named := CARD.heard_in(turn)) not in (None, self._last4):
            self._last4 = yield from collect(dialogue, CARD, named)
        if self._user is None:
            return dialogue.refuse(f"I'm sorry, I could not verify you. {_REFERRAL}")
        card = yield from dialogue.attempt("display_card_info_by_last4", last4=self._last4)
        if card.get("user_id") != self._user["id"]:
            return dialogue.refuse("I'm sorry, I can't help with a card that is not in your name.")
        yield from self._see_to(request, turn, card, self._user["address"])

    def _verify(self) -> Talk[None]:
        self._dialogue.say("First I need to verify you.")
        self._last4 = "unknown"
        if verified := (yield from verify(self._dialogue)):
            self._user, self._last4 = verified[0], verified[1]["last4"]
            self._dialogue.say("Thank you, you're verified.")

    def _see_to(self, request: str, turn: CallerTurn, card: Result, address: str) -> Talk[None]:
        dialogue, order = self._dialogue, card["replacement"]
        if request == "tracking":
            dialogue.refuse("I'm sorry, I can't give a tracking number. The carrier provides none.")
        elif request == "status":
            dialogue.say(f"That card is {card['status']}.")
        elif request in ("delivery", "undelivered") and not order:
            dialogue.say("I see no replacement for that card.")
        elif request == "undelivered" and order["status"] == "delivered":
            new = yield from dialogue.use("display_card_info_by_last4", last4=order["new_last4"])
            yield from self._replace(new, "lost", address)
        elif request in ("delivery", "undelivered"):
            self._tell_delivery(order)
        elif card["status"] == "cancelled":
            dialogue.refuse("I'm sorry, that card is cancelled, and I can't change that.")
        elif request == "replace":
            reason = yield from dialogue.get(_REASON, turn)
            yield from self._replace(card, reason.name, address)
        elif request == "activate":
            yield from self._activate(card)
        elif request == "freeze":
            yield from self._change(card, "freeze", "frozen")
        else:
            yield from self._change(card, "cancel", "cancelled")

    def _tell_delivery(self, order: Result) -> None:
        self._dialogue.say(f"Your replacement has been {order['status']}.")
        if order["status"] != "delivered" and (due := order["estimated_delivery"]):
            dated = re.fullmatch(r"\d{4}-\d\d-\d\d", due)
            when = f"by {day(due, self._dialogue.today)}" if dated else f"in {due}"
            self._dialogue.say(f"It is expected {when}.")

    def _activate(self, card: Result) -> Talk[None]:
        order = card["replacement"]
        changed = yield from self._change(card, "activate" if order else "unfreeze", "active")
        if changed and order and order["status"] != "delivered":
            tool = "update_card_replacement_status"
            yield from self._dialogue.use(tool, card_id=card["id"], new_status="delivered")

    def _replace(self, card: Result, reason: str, address: str) -> Talk[None]:
        dialogue = self._dialogue
        if reason != "damaged" and card["status"] == "active":
            frozen = yield from self._change(card, "freeze", "frozen")
            if not frozen:
                dialogue.say("I have to freeze it before I order a new one.")
            if not (frozen or (yield from self._change(card, "freeze", "frozen"))):
                return dialogue.refuse("Then I can't order a replacement.")
        destination = f"The new card would go to {address.rpartition(',')[0] or address}."
        if (yield from dialogue.consent(destination, "Shall I order it?")):
            new = yield from dialogue.use("request_card_replacement", card_id=card["id"])
            delivery = new["replacement"]["estimated_delivery"]
            dialogue.say(f"I have ordered your replacement, which takes {delivery}.")

    def _change(self, card: Result, verb: str, status: str) -> Talk[bool]:
        question = f"Shall I {verb} the card ending in {CARD.spoken(card['last4'])}?"
        if agreed := (yield from self._dialogue.consent("", question)):
            yield from self._dialogue.use(
                "change_card_status", card_id=card["id"], new_status=status
            )
            self._dialogue.say(f"Your card is now {status}.")
        return agreed
