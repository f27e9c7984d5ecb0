"""Classifies a service's errors: whose fault each is, and whether to retry."""

import re
from dataclasses import dataclass
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from vamos.errors import AgentFault, CannotRun, HarnessFault, VamosError
from vamos.models.endpoint import BAD_SETTINGS, NO_QUOTA

_NO_ACCESS = re.compile(
    r"api.?key|unauthori[sz]ed|unauthenticated|authentication|permission|unregistered callers"
)
_NO_MODEL = re.compile(r"invalid.model|models/\S+ is not found|not supported for bidi")
_NO_CREDIT = re.compile(r"credits|spending.(limit|cap)")
_RATE_LIMIT = re.compile(r"rate.?limit|too many|resource.{0,12}exhausted|concurrent")
_SERVER_ERROR = re.compile(r"server.error|internal|unavailable|overloaded")
_WAIT = re.compile(r"(?:again|retry) in (\d+(?:\.\d+)?) ?(ms|s)")


@dataclass
class ServiceError(Exception):
    """An error from the service, before it is retried or reported to the run."""

    fault: type[VamosError] | None
    """The error to raise if it persists. None if only one message was rejected."""
    reason: str
    may_pass: bool = False
    wait_s: float | None = None


def diagnose(said: str, status: int | None = None) -> ServiceError:
    """Classifies an error by its message and any HTTP status."""
    text = said.lower()
    if status == 402 or NO_QUOTA.search(text) or _NO_CREDIT.search(text):
        return ServiceError(CannotRun, f"has no quota left for this key ({said})")
    if "exceeded your current quota" in text:  # Gemini's words for a minute's quota and a day's
        return ServiceError(CannotRun, f"has no quota left for this key ({said})", may_pass=True)
    if status == 429 or _RATE_LIMIT.search(text):
        wait = _WAIT.search(text)
        wait_s = float(wait[1]) / (1000 if wait[2] == "ms" else 1) if wait else None
        return ServiceError(HarnessFault, f"kept limiting the rate ({said})", True, wait_s)
    if status in (401, 403) or _NO_ACCESS.search(text):
        return ServiceError(CannotRun, f"refused access ({said}); check the key and `api_key_env`")
    if status in (404, 405) or BAD_SETTINGS.search(text) or _NO_MODEL.search(text):
        return ServiceError(CannotRun, f"refused the session ({said}); check `model` and `url`")
    if (status or 0) >= 500 or _SERVER_ERROR.search(text):
        return ServiceError(AgentFault, f"failed ({said})", may_pass=True)
    return ServiceError(None, f"rejected a message ({said})")


def of_error(error: Any) -> ServiceError:
    """Classifies an error object in OpenAI's format."""
    if not isinstance(error, dict):
        return diagnose(str(error))
    parts = (error.get("code") or error.get("type"), error.get("message"))
    return diagnose(": ".join(str(part) for part in parts if part))


def of_close(closed: ConnectionClosed) -> ServiceError:
    if closed.rcvd is None:
        return ServiceError(AgentFault, "lost the connection", may_pass=True)
    failure = diagnose(str(closed.rcvd))
    if failure.fault or closed.rcvd.code in (CloseCode.INVALID_DATA, CloseCode.POLICY_VIOLATION):
        return failure
    return ServiceError(AgentFault, f"closed the connection ({closed.rcvd})", may_pass=True)
