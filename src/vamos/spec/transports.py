"""Addresses, and the settings of the tool gateway, for agents outside the harness."""

import re
from functools import partial
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from vamos.spec.base import Spec
from vamos.spec.models import VariableName

PORT = "{port}"
"""In an address, stands for the port that was chosen for the call."""


def _address(schemes: tuple[str, str], url: str) -> str:
    parts = urlsplit(url.replace(PORT, "1"))
    if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
        raise ValueError(f"expected an address that starts with {schemes[0]}:// or {schemes[1]}://")
    if not re.fullmatch(r"[!-~]+", url) or parts.fragment:
        raise ValueError("a URL must be plain ASCII, without spaces or a #fragment")
    if parts.username or parts.password:
        raise ValueError(
            "the URL is saved in the run folder, so give credentials through headers_env"
        )
    return url


def _header_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_.-]+", name):
        raise ValueError(f"'{name}' is not the name of a header")
    return name


SocketUrl = Annotated[str, AfterValidator(partial(_address, ("ws", "wss")))]
HttpUrl = Annotated[str, AfterValidator(partial(_address, ("http", "https")))]
HeaderName = Annotated[str, AfterValidator(_header_name)]


class GatewaySettings(Spec):
    """Where a call's world is served."""

    host: str = Field(default="127.0.0.1", min_length=1)
    """The interface to listen on."""
    port: int | None = Field(default=None, ge=1, le=65535)
    """Gives every call the same address, so calls run one at a time."""
    secret_env: VariableName | None = None
    """The variable that holds the first part of the fixed address's path, in place of `call`."""
    public_url: HttpUrl | None = None
    """How the agent reaches the gateway, such as `http://host.docker.internal:{port}`."""

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.secret_env and not self.port:
            raise ValueError("`secret_env` needs a `port`; without one each call has a new secret")
        if self.public_url and not self.port and PORT not in self.public_url:
            raise ValueError(f"`public_url` needs a fixed `port`, or {PORT} in it")
        if self.host in ("0.0.0.0", "::") and not self.public_url:
            raise ValueError(f"an agent cannot connect to {self.host}; add `public_url`")
        return self
