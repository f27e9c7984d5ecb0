"""Verifies a cardholder by comparing their answers with the record, without revealing it."""

from contextlib import suppress

from vamos.dialogue.digits import Code, collect, digit_runs
from vamos.dialogue.manager import Dialogue, Result, Slot, Talk, Unanswered
from vamos.dialogue.names import introduced_name, name_in
from vamos.dialogue.turn import CallerTurn

CARD = Code("last four digits of the card", (4,))
_PHONE = Code("phone number on file", (3, 3, 4))
_NAME = Slot("What is your full name?", name_in)
_SPELT_NAME = Slot("Could you spell your first and last name?", name_in)
_ADDRESS = Slot("What is the address on file?", lambda turn: turn if digit_runs(turn) else None)
_ALIKE = 0.85
"""The minimum similarity between a word that was heard and the one on record."""


def verify(dialogue: Dialogue) -> Talk[tuple[Result, Result] | None]:
    """The user and the card that they named. A second try asks for everything again."""
    digresses, dialogue.digresses = dialogue.digresses, lambda turn: turn.has("good ?bye|bye")
    try:
        if verified := (yield from _attempt(dialogue, again=False)):
            return verified
        dialogue.say("I'm sorry, those details don't match. Let's try again.")
        return (yield from _attempt(dialogue, again=True))
    except Unanswered:
        return None
    finally:
        dialogue.digresses = digresses


def _attempt(dialogue: Dialogue, *, again: bool) -> Talk[tuple[Result, Result] | None]:
    since = len(dialogue.turns) if again else 0
    offered = None if again else CARD.heard_in(dialogue.turn)
    last4 = yield from collect(dialogue, CARD, offered)
    name = next(filter(None, map(introduced_name, dialogue.turns[since:])), None)
    name = name or (yield from dialogue.get(_SPELT_NAME if again else _NAME))
    phone = address = None
    with suppress(Unanswered):
        phone = yield from collect(dialogue, _PHONE)
    if phone is None:
        address = yield from dialogue.get(_ADDRESS)
    card = yield from dialogue.attempt("display_card_info_by_last4", last4=last4)
    if "error" in card:
        return None
    user = yield from dialogue.use("display_user_info", user_id=card["user_id"])
    if address:
        number, street, *_ = CallerTurn(user["address"]).plain.split()
        reached = number in digit_runs(address) and _has(address, street)
    else:
        reached = "".join(filter(str.isdigit, user["phone"])).endswith(phone or "none")
    named = all(_has(CallerTurn(name), word) for word in CallerTurn(user["name"]).plain.split())
    return (user, card) if named and reached else None


def _has(turn: CallerTurn, word: str) -> bool:
    from jellyfish import jaro_winkler_similarity, metaphone

    return any(
        metaphone(heard) == metaphone(word) or jaro_winkler_similarity(heard, word) >= _ALIKE
        for heard in turn.plain.split()
    )
