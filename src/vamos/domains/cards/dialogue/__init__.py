"""The reference dialogue for the cards domain."""

from vamos.dialogue.manager import Script
from vamos.domains.cards.dialogue.requests import talk

SCRIPT = Script(frozenset({"display_card_info_by_last4", "change_card_status"}), talk)
