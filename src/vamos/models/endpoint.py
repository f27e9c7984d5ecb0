"""HTTP to an OpenAI-compatible endpoint: keys, time-outs, retries, and whose fault an error is."""

import json
import os
import random
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any, TypeVar

import httpx

from vamos.deadline import within
from vamos.errors import CannotRun, HarnessFault, VamosError
from vamos.models.keys import read_key
from vamos.models.protocols import ModelError
from vamos.spec.models import ModelSettings

T = TypeVar("T")

MAX_RESPONSE_BYTES = 64_000_000
FIRST_BACKOFF_S = 0.5
LONGEST_WAIT_S = 120
_CONNECT_RETRIES = 2

NO_QUOTA = re.compile(r"insufficient.quota|billing.hard.limit|credit balance|insufficient (bal|cr)")
BAD_SETTINGS = re.compile(
    r"model.not.found|model\b.{0,80}(not found|not exist)|(invalid|unknown|no such) model"
    r"|(invalid|incorrect).api.key|api.key.(not valid|invalid)|valid api key"
    r"|unsupported.(parameter|value)|unrecognized request argument|does not support tools"
    r"|unknown parameter|not a valid model|decommissioned|tool.call.parser"
)
ROLES_OUT_OF_ORDER = "roles must alternate|must start with a user|first message must use the"
_REFUSED_WITH_500 = re.compile(f"response.format|json.schema|--jinja|{ROLES_OUT_OF_ORDER}")
"""Local servers answer HTTP 500 to a schema, tools or a history that their template cannot take."""


class Unreachable(CannotRun):
    """Nothing answers, or only a web page does."""


class Rejected(ModelError):
    """The request itself is at fault, so that sending it again is of no use."""


@dataclass
class _Failure(Exception):
    """One attempt went wrong: what to raise if it lasts, and how often to try again."""

    kind: type[VamosError]
    reason: str
    retries: int = 0
    retry_after_s: float | None = None


class ErrorInReply(Exception):
    """An error's body under HTTP 200, as gateways send once they have begun to answer."""


class Endpoint:
    """One request's dealings with an endpoint."""

    def __init__(
        self, settings: ModelSettings, route: str, headers: Mapping[str, str] | None = None
    ) -> None:
        self._settings, self._headers = settings, dict(headers or {})
        base = httpx.URL(settings.base_url or "")
        self.url = base.copy_with(path=base.path.rstrip("/") + route)
        self._key = read_key(settings)
        self.throttled_s = 0.0
        self.refusal: str | None = None
        """The body with which the endpoint refused the request itself, if it did."""

    def post(self, read: Callable[[bytes], T], **request: Any) -> T:
        """What `read` makes of the whole response."""
        [result] = self.stream(lambda chunks: [read(b"".join(chunks))], **request)
        return result

    def stream(self, read: Callable[[Iterator[bytes]], Iterable[T]], **request: Any) -> Iterator[T]:
        """What `read` makes of the response as it comes; never retried once it has yielded."""
        attempt = 0
        while True:
            started, yielded = time.monotonic(), False
            try:
                for item in self._attempt(read, request):
                    yielded = True
                    yield item
                return
            except _Failure as failure:
                wait_s = failure.retry_after_s
                if wait_s is None:
                    wait_s = backoff_s(attempt)
                if yielded or attempt >= failure.retries or wait_s > LONGEST_WAIT_S:
                    raise self._error(failure, attempts=attempt + 1) from None
                time.sleep(wait_s)
                if failure.kind is HarnessFault:
                    self.throttled_s += time.monotonic() - started
            attempt += 1

    def _attempt(
        self, read: Callable[[Iterator[bytes]], Iterable[T]], request: dict[str, Any]
    ) -> Iterator[T]:
        timeout_s, retries = self._settings.timeout_s, self._settings.retries
        headers = self._headers | ({"Authorization": f"Bearer {self._key}"} if self._key else {})
        client = _client(self.url.host in ("localhost", "127.0.0.1", "::1"), os.getpid())
        deadline = time.monotonic() + timeout_s

        def exchange() -> Iterator[T]:
            with client.stream(
                "POST", self.url, headers=headers, timeout=timeout_s, **request
            ) as response:
                chunks = _bounded(response, deadline)
                if not response.is_success:
                    raise self._refusal(response, b"".join(chunks).decode(errors="replace"))
                try:
                    yield from read(_not_a_page(chunks, retries))
                except ErrorInReply as error:
                    raise self._refusal(response, str(error)) from None

        try:
            yield from within(timeout_s, exchange)
        except (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError) as error:
            reason = f"cannot be reached ({error}); is the server running?"
            raise _Failure(Unreachable, reason, min(retries, _CONNECT_RETRIES)) from None
        except (httpx.TimeoutException, TimeoutError):
            raise _Failure(ModelError, f"did not answer within {timeout_s:g} s", retries) from None
        except httpx.HTTPError as error:
            raise _Failure(ModelError, f"broke off ({self._safe(error)})", retries) from None
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
            reason = f"sent an unusable reply ({self._safe(error)})"
            raise _Failure(ModelError, reason, retries) from None

    def _refusal(self, response: httpx.Response, body: str) -> _Failure:
        status = _status_in(body) if response.is_success else response.status_code
        if status == 500 and _REFUSED_WITH_500.search(body.lower()):
            status = 400
        retries = self._settings.retries
        said = f"HTTP {response.status_code}: {self._safe(error_message(body))}".removesuffix(": ")
        if response.is_redirect:
            return _Failure(CannotRun, f"redirects ({said}); set base_url to the final address")
        if status in (401, 403):
            variable = self._settings.api_key_env
            advice = f"check the key in {variable}" if variable else "set api_key_env"
            return _Failure(CannotRun, f"refused access ({said}); {advice}")
        if status == 402 or NO_QUOTA.search(body.lower()):
            return _Failure(CannotRun, f"has no quota left for this key ({said})")
        if status == 429:
            reason = f"kept limiting the rate ({said})"
            return _Failure(HarnessFault, reason, retries, retry_after_s(response.headers))
        if status == 413 and "rate_limit" in body:
            return _Failure(CannotRun, f"allows this key too few tokens for one request ({said})")
        # Groq answers 400 when its model writes a malformed tool call, which the next may not be.
        if status >= 500 or status in (408, 409) or "tool_use_failed" in body:
            wait_s = retry_after_s(response.headers)
            return _Failure(ModelError, f"failed ({said})", retries, wait_s)
        self.refusal = body
        if status in (404, 405) or BAD_SETTINGS.search(body.lower()):
            return _Failure(CannotRun, f"refused the request ({said}); check base_url and model")
        return _Failure(Rejected, f"rejected the request ({said})")

    def _safe(self, said: object) -> str:
        return without_key(said, self._key)

    def _error(self, failure: _Failure, attempts: int) -> VamosError:
        tries = f" ({attempts} attempts)" if attempts > 1 else ""
        return failure.kind(f"{self.url.copy_with(query=None)} {failure.reason}{tries}")


def with_extra(body: Mapping[str, Any], extra: Mapping[str, Any]) -> dict[str, Any]:
    """The user's `extra` goes over a request's body, and its nulls remove keys."""
    return {key: value for key, value in {**body, **extra}.items() if value is not None}


def backoff_s(attempt: int) -> float:
    """The jitter keeps calls in flight from retrying as one."""
    return min(FIRST_BACKOFF_S * 2.0**attempt, 30) * random.uniform(0.75, 1.25)


def without_key(said: object, key: str | None) -> str:
    """One short line without the key, which servers echo whole or with stars in it."""
    text = str(said).replace(key, "[key]") if key else str(said)
    return re.sub(r"\S*\*{3}\S*", "[key]", " ".join(text.split())[:300])


def error_message(body: str) -> str:
    """The message in an error body, in whichever of the usual shapes."""
    try:
        error = json.loads(body)
        error = error[0] if isinstance(error, list) else error
        error = error.get("error") or error.get("detail") or error
        if not isinstance(error, dict):
            return str(error)
        cause = (error.get("metadata") or {}).get("raw")  # OpenRouter's provider's own words
        return str(error.get("message", error)) + (
            f": {error_message(str(cause))}" if cause else ""
        )
    except (ValueError, LookupError, AttributeError):
        return body


def _not_a_page(chunks: Iterator[bytes], retries: int) -> Iterator[bytes]:
    """Many servers answer any path with their web interface, and HTTP 200."""
    for index, chunk in enumerate(chunks):
        if index == 0 and re.match(rb"\s*<(!doctype )?html", chunk, re.IGNORECASE):
            raise _Failure(Unreachable, "answers with a web page; check base_url", retries)
        yield chunk


def _status_in(body: str) -> int:
    """The status that an error would have come with, had it come in time."""
    if code := re.search(r'"code":\s*"?([45]\d\d)\b', body):
        return int(code[1])
    return 429 if re.search("rate.?limit", body, re.IGNORECASE) else 500


def _bounded(response: httpx.Response, deadline: float) -> Iterator[bytes]:
    """Ends a body that is too large, or that drips on after nobody is waiting for it."""
    size = 0
    for chunk in response.iter_bytes():
        size += len(chunk)
        if size > MAX_RESPONSE_BYTES:
            raise ValueError(f"over {MAX_RESPONSE_BYTES // 1_000_000} MB")
        if time.monotonic() > deadline:
            raise TimeoutError
        yield chunk


def retry_after_s(headers: Mapping[str, str]) -> float | None:
    value = headers.get("retry-after", "")
    try:
        if "retry-after-ms" in headers:
            return max(0.0, float(headers["retry-after-ms"]) / 1000)
        if re.fullmatch(r"[\d.]+", value):
            return float(value)
        return max(0.0, (parsedate_to_datetime(value) - datetime.now(UTC)).total_seconds())
    except (ValueError, TypeError):
        return None


@cache
def _client(loopback: bool, process_id: int) -> httpx.Client:
    """Connections are kept for each process. What is meant for this machine skips any proxy."""
    limits = httpx.Limits(max_connections=None, max_keepalive_connections=100)
    return httpx.Client(trust_env=not loopback, follow_redirects=False, limits=limits)
