"""The reference dialogue for the energy domain."""

from vamos.agents.reference.dialogue import Script
from vamos.agents.reference.energy.routing import talk

ENERGY = Script(frozenset({"verify_caller", "get_account", "list_bills", "make_payment"}), talk)
