"""The config keys that name the agent's tools which end a call."""

from vamos.spec.base import Spec, Texts


class EndingTools(Spec):
    transfer_tools: Texts = []
    """Tools that hand the call to a person. A successful use ends the call as a transfer."""
    hang_up_tools: Texts = []
    """Tools that hang up, once the agent has finished speaking."""
