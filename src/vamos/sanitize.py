"""Keeps text from users, callers and agents from acting on whatever displays it."""

import os
import re

SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSW|AUTH|CREDENTIAL|DSN|DATABASE_URL", re.IGNORECASE)
"""Finds an environment variable whose value must never be written down."""

_ACTIVE = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """One line, with control and direction characters spelt out as escapes."""
    return _ACTIVE.sub(lambda match: " " if match[0] in "\t\n\r" else ascii(match[0])[1:-1], text)


def without_keys_in_addresses(text: str) -> str:
    """Some services take their key in the path, where a config puts it with `${NAME}`."""

    def hidden(match: re.Match[str]) -> str:
        address = match[0]
        for name, value in os.environ.items():
            if len(value) >= 6 and SECRET_NAME.search(name):
                address = address.replace(value, f"${{{name}}}")
        return address

    return re.sub(r"/\S+", hidden, text)
