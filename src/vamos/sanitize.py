"""Makes text safe on its way out: secrets are redacted, and control characters are escaped."""

import json
import os
import re
import threading
from collections.abc import Iterable, Iterator
from errno import EIO, EPIPE
from typing import Any, TextIO
from urllib.parse import quote

SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSW|AUTH|CREDENTIAL|DSN|DATABASE_URL", re.IGNORECASE)
"""Finds an environment variable that may hold a secret."""
HIDDEN = "[hidden]"

_SURELY_SECRET = re.compile(
    r"(KEY|TOKEN|SECRET|PASSW(OR)?D|AUTH|CREDENTIALS?|DSN|DATABASE_URL)S?_?\d*$|API_?KEY",
    re.IGNORECASE,
)
_NO_SECRET = re.compile(r".{0,5}|[A-Za-z]{1,11}|[\d.]+|true|false", re.DOTALL)
"""A placeholder such as `ollama` or `1234`, which would also match innocent words and figures."""
_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
_MOST_HIDDEN = 1000

_key_variables: set[str] = set()
_hidden: dict[str, None] = {}
_hiding = threading.Lock()


def printable(text: str) -> str:
    """One line, with control and direction characters spelt out as escapes."""
    return _ACTIVE.sub(lambda match: " " if match[0] in "\t\n\r" else ascii(match[0])[1:-1], text)


def hide_variable(name: str) -> None:
    """Has this variable's value redacted, whether or not its name looks secret."""
    _key_variables.add(name)


def hide(secret: str) -> None:
    """Has a secret that was made for one call redacted, such as the one in a gateway's address."""
    with _hiding:
        _hidden.pop(secret, None)
        _hidden[secret] = None
        if len(_hidden) > _MOST_HIDDEN:  # The oldest belongs to a call that ended long ago.
            del _hidden[next(iter(_hidden))]


def redact(text: str, also: Iterable[str] = ()) -> str:
    """Puts `${NAME}` in place of each key, and `[hidden]` in place of any other secret.

    The text may be JSON, and a secret is also found where it is quoted for JSON or for a URL.
    """
    secrets = dict(_secrets()) | dict.fromkeys(also, HIDDEN)
    for secret in sorted(secrets, key=len, reverse=True):
        spellings = {secret}
        if not secret.isalnum():
            spellings |= {json.dumps(secret)[1:-1], quote(os.fsencode(secret), safe="")}
        for spelling in sorted(spellings, key=len, reverse=True):
            text = text.replace(spelling, secrets[secret])
    return text


def redact_error(text: str) -> str:
    """As `redact`, but stricter inside addresses, where a config may put a key with `${NAME}`."""

    def hidden(match: re.Match[str]) -> str:
        address = match[0]
        for name, value in os.environ.items():
            if len(value) >= 6 and SECRET_NAME.search(name):
                address = address.replace(value, f"${{{name}}}")
        return address

    return re.sub(r"/\S+", hidden, redact(text))


class SafeStream:
    """Standard output or error that redacts secrets, and goes quiet when its reader has left."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        try:
            self._stream.write(redact(text))
        except OSError as error:
            self._go_quiet(error)
        return len(text)

    def flush(self) -> None:
        try:
            self._stream.flush()
        except OSError as error:
            self._go_quiet(error)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _go_quiet(self, error: OSError) -> None:
        if error.errno not in (EPIPE, EIO):  # A closed pipe, or a closed terminal.
            raise error
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), self._stream.fileno())


def _secrets() -> Iterator[tuple[str, str]]:
    """Each secret, and what stands in its place."""
    with _hiding:
        hidden = list(_hidden)
    yield from ((secret, HIDDEN) for secret in hidden if not _NO_SECRET.fullmatch(secret))
    for name in list(os.environ):
        if name not in _key_variables and not _SURELY_SECRET.search(name):
            continue
        value = os.environ.get(name, "").strip()
        if _NO_SECRET.fullmatch(value) or (value[0] in "/~" and name not in _key_variables):
            continue
        yield value, f"${{{name}}}"
        inner = re.findall(
            r"^(?:Bearer|Basic|Token) (\S+)|(?:://[^:/]*:|password=)([^@\s]+)", value
        )
        parts = ("".join(groups) for groups in inner)
        yield from ((part, HIDDEN) for part in parts if not _NO_SECRET.fullmatch(part))
