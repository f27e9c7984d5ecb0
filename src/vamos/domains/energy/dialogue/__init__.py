"""The reference dialogue for the energy domain."""

from vamos.dialogue.manager import Script
from vamos.domains.energy.dialogue.routing import talk

SCRIPT = Script(frozenset({"verify_caller", "get_account", "list_bills", "make_payment"}), talk)
