"""The reference agent's brain: rules behind the chat protocol, so that a run needs no key."""

from vamos.agents.reference.chat import ReferenceChat

__all__ = ["ReferenceChat"]
