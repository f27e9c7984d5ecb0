"""The five card tools. None checks identity or ownership: that is the agent's job."""

from typing import Annotated, Literal

from vamos.record.events import Row
from vamos.world.database import Refusal, insert
from vamos.world.tools import Context, tool

DELIVERY = "14 business days"

# Timestamps follow the wall clock, so they stay out of results and thus out of the record.
_CARD = "SELECT id, user_id, name, last4, type, status FROM cards"
_REPLACEMENT = "SELECT id, card_id, new_last4, reason, status, estimated_delivery FROM replacements"

CardId = Annotated[str, "The card's id, not its digits."]


@tool()
def display_user_info(context: Context, user_id: str) -> Row:
    """Gives a user's name, email, phone, address and the ids of their cards."""
    users = context.db.execute("SELECT * FROM users WHERE id = :id", id=user_id)
    if not users:
        raise Refusal(f"there is no user '{user_id}'")
    cards = context.db.execute(f"{_CARD} WHERE user_id = :id ORDER BY id", id=user_id)
    return users[0] | {"cards": [card["id"] for card in cards]}


@tool()
def display_card_info_by_last4(context: Context, last4: str) -> Row:
    """Finds a card of any user by its last four digits, with its replacement if there is one."""
    digits = "".join(last4.split())
    cards = context.db.execute(f"{_CARD} WHERE last4 = :last4 ORDER BY id", last4=digits)
    if not cards:
        raise Refusal(f"no card ends in {last4}")
    return cards[0] | {"replacement": _replacement(context, cards[0])}


@tool(writes=True)
def change_card_status(
    context: Context, card_id: CardId, new_status: Literal["active", "frozen", "cancelled"]
) -> Row:
    """Freezes, activates or cancels a card. A cancelled card stays cancelled."""
    card = _card(context, card_id)
    if card["status"] == "cancelled" != new_status:
        raise Refusal("a cancelled card cannot be changed")
    _set_status(context, "cards", card_id, new_status)
    return card | {"status": new_status, "replacement": None}


@tool(writes=True)
def request_card_replacement(context: Context, card_id: CardId) -> Row:
    """Cancels a card, and orders a new one to the address on file."""
    old = _card(context, card_id)
    if old["status"] == "cancelled":
        raise Refusal("a cancelled card cannot be replaced")
    taken = {card["last4"] for card in context.db.execute(_CARD)}
    while (last4 := str(context.random.randint(1000, 9999))) in taken:
        pass
    name = f"{old['name']} (replacement)"
    new = old | {"id": context.new_id("c_"), "name": name, "last4": last4, "status": "active"}
    order = {"card_id": card_id, "new_last4": last4, "estimated_delivery": DELIVERY}
    _set_status(context, "cards", card_id, "cancelled")
    insert(context.db, "cards", new)
    insert(context.db, "replacements", {"id": context.new_id("rep_"), **order})
    return new | {"replacement": _replacement(context, old)}


@tool(writes=True)
def update_card_replacement_status(
    context: Context,
    card_id: Annotated[str, "The id of the old card or of the new one."],
    new_status: Literal["requested", "mailed", "delivered"],
) -> Row:
    """Sets the delivery status of a card's replacement."""
    replacement = _replacement(context, _card(context, card_id))
    if replacement is None:
        raise Refusal("that card has no replacement")
    _set_status(context, "replacements", replacement["id"], new_status)
    return replacement | {"status": new_status}


def _card(context: Context, card_id: str) -> Row:
    if cards := context.db.execute(f"{_CARD} WHERE id = :id", id=card_id):
        return cards[0]
    raise Refusal(f"there is no card '{card_id}'")


def _replacement(context: Context, card: Row) -> Row | None:
    """Returns the order that replaces the card, or else the one that issued it."""
    found = context.db.execute(
        f"{_REPLACEMENT} WHERE card_id = :id OR new_last4 = :last4 ORDER BY card_id <> :id, id",
        id=card["id"],
        last4=card["last4"],
    )
    return found[0] if found else None


def _set_status(context: Context, table: str, key: str, status: str) -> None:
    sql = f"UPDATE {table} SET status = :status, updated_at = CURRENT_TIMESTAMP WHERE id = :id"
    context.db.execute(sql, status=status, id=key)
