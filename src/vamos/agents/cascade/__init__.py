"""The cascade: a listener, a thinker and a speaker that run side by side on one line."""

from vamos.agents.cascade.agent import Cascade

__all__ = ["Cascade"]
