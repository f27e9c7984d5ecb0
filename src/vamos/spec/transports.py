"""Settings of agents that run outside the harness, behind a socket."""

import re
from functools import partial
from typing import Annotated, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, PositiveFloat, model_validator

from vamos.spec.agent_base import AgentSettings
from vamos.spec.base import FilePath, Spec
from vamos.spec.models import VariableName

PORT = "{port}"
"""In an address, stands for the port that was chosen for the call."""


def _address(schemes: tuple[str, str], url: str) -> str:
    parts = urlsplit(url.replace(PORT, "1"))
    if parts.scheme not in schemes or not parts.hostname or parts.port == 0:
        raise ValueError(f"expected an address that starts with {schemes[0]}:// or {schemes[1]}://")
    if not re.fullmatch(r"[!-~]+", url) or parts.fragment:
        raise ValueError("an address is plain ASCII, without spaces or a #fragment")
    if parts.username or parts.password:
        raise ValueError("an address is stored with the run; give credentials through headers_env")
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
            raise ValueError(f"{self.host} is no address to give an agent; add `public_url`")
        return self


class TransportSettings(AgentSettings):
    """An agent of your own, called over its production wire."""

    url: SocketUrl | None = None
    """The agent's WebSocket. With `command` it may hold `{port}`, or be left out."""
    headers_env: dict[HeaderName, VariableName] = {}
    """Extra handshake headers, each with the environment variable that holds its value."""
    health_url: HttpUrl | None = None
    """Waited for until it answers with success."""
    ready_within_s: float | None = Field(default=None, gt=0, le=160)
    """How long to wait for the agent: by default 60 s for a `command`, 15 s for a `health_url`."""
    command: Annotated[str, Field(min_length=1)] | None = None
    """A shell command that starts the agent, run anew for each call."""
    cwd: FilePath = Field(default=".", validate_default=True)
    """Where `command` runs; by default the config's folder."""
    env: dict[VariableName, str] = {}
    """More variables for `command`. `{port}`, `{tools_url}` and the like are filled in."""
    tools: Literal["gateway", "reported", "own"] = "gateway"
    """The agent uses the gateway's tools; or its own, and reports each use; or its own, unseen."""
    gateway: GatewaySettings = Field(default_factory=GatewaySettings)
    connect_within_s: PositiveFloat = 10
    """The longest that the handshake may take."""

    on_socket: ClassVar[bool] = True
    usual_path: ClassVar[str]

    @property
    def gives_text(self) -> bool:
        return False

    @property
    def shows_tool_calls(self) -> bool:
        return self.tools != "own"

    @property
    def socket_url(self) -> str:
        return self.url or f"ws://127.0.0.1:{PORT}{self.usual_path}"

    @property
    def first_url(self) -> str:
        """The address at which a call begins."""
        return self.socket_url

    @property
    def patience_s(self) -> float:
        return self.ready_within_s or (60 if self.command else 15 if self.health_url else 2)

    @property
    def variables(self) -> list[str]:
        """The environment variables that must be set."""
        return [*self.headers_env.values(), *filter(None, [self.gateway.secret_env])]

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if not self.command:
            if not self.url and PORT in self.first_url:
                raise ValueError("give the agent's `url`, or a `command` that starts it")
            if PORT in f"{self.first_url} {self.url} {self.health_url}" or self.env:
                raise ValueError(f"`env`, and {PORT} in an address, need a `command`")
        if self.gateway.port or (self.command and PORT not in self.first_url):
            if (self.concurrency or 1) > 1:
                raise ValueError("calls that share a fixed port need a `concurrency` of 1")
            object.__setattr__(self, "concurrency", 1)
        return self


class VoiceWsSettings(TransportSettings):
    """Raw audio both ways on one WebSocket."""

    type: Literal["voice_ws"]
    sample_rate: int = Field(default=24_000, ge=8000, le=96_000)
    encoding: Literal["pcm16", "mulaw"] = "pcm16"
    framing: Literal["binary", "json"] = "binary"
    """`json` wraps audio as `{"type": "audio", "audio": BASE64}`."""

    usual_path: ClassVar[str] = "/voice"


class TwilioSettings(TransportSettings):
    """Twilio Media Streams, with the harness as Twilio."""

    type: Literal["twilio"]
    parameters: dict[str, str] = {}
    """Your own `customParameters`. `{tools_url}` and the like are filled in."""
    webhook_url: HttpUrl | None = None
    """Asked first for TwiML that names the stream and its parameters."""
    auth_token_env: VariableName | None = None
    """The variable that holds the auth token with which requests are signed."""
    account_sid: str = "AC" + "0" * 32
    from_number: str = "+12025550123"
    to_number: str = "+18005550199"

    usual_path: ClassVar[str] = "/ws"

    @property
    def first_url(self) -> str:
        return self.webhook_url or self.socket_url

    @property
    def variables(self) -> list[str]:
        return [*super().variables, *filter(None, [self.auth_token_env])]
