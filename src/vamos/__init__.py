"""Phones a voice agent with simulated callers, and says whether the job got done."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from vamos.api import FinishedCall, run, run_scenario
    from vamos.call.agent_line import AgentLine, Audio, Key, Text

__all__ = ["AgentLine", "Audio", "FinishedCall", "Key", "Text", "run", "run_scenario"]


def __getattr__(name: str) -> Any:
    """Imports on first use, so that the command starts quickly."""
    if name not in __all__:
        raise AttributeError(f"module 'vamos' has no attribute '{name}'")
    home = (
        "vamos.api" if name in ("FinishedCall", "run", "run_scenario") else "vamos.call.agent_line"
    )
    return getattr(import_module(home), name)
