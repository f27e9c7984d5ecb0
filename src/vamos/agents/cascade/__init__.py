"""The cascade: STT, an LLM and TTS that run side by side on one line."""

from vamos.agents.cascade.agent import Cascade

__all__ = ["Cascade"]
