"""The reference dialogue for the cards domain."""

from vamos.agents.reference.cards.requests import talk
from vamos.agents.reference.dialogue import Script

CARDS = Script(frozenset({"display_card_info_by_last4", "change_card_status"}), talk)
