"""The errors of vamos. Each class says whose fault it is, and what becomes of the call."""

from collections.abc import Iterable
from difflib import get_close_matches

from vamos.sanitize import redact_error


class VamosError(Exception):
    """A fault that users see as one clear message, never as a traceback."""

    exit_code = 3

    def __str__(self) -> str:
        return redact_error(super().__str__())


class InputError(VamosError):
    """Bad usage or input, found before any call is placed."""

    exit_code = 2


class CannotRun(VamosError):
    """No call could succeed (a bad key, model name or quota), so the whole run stops."""


class HarnessFault(VamosError):
    """The harness ruined this call: it is spoiled and gives no verdict on the agent."""


class AgentFault(VamosError):
    """The agent under test broke this call: it fails and is never retried."""


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A hint to append to a message about the unknown `name`."""
    names = sorted(known)
    if close := get_close_matches(name.lower(), names, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; expected one of: {', '.join(names)}" if 0 < len(names) <= 20 else ""
