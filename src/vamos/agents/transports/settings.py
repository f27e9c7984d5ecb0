"""The settings that all transports share."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, PositiveFloat, model_validator

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import Transport
from vamos.spec.agent_base import AgentContext, AgentSettings, ToolSource
from vamos.spec.base import FilePath
from vamos.spec.models import VariableName
from vamos.spec.transports import PORT, GatewaySettings, HeaderName, HttpUrl
from vamos.user_code import script_fingerprint

if TYPE_CHECKING:
    from vamos.call.protocols import Agent

NEED_A_COMMAND = f"`env`, and {PORT} in an address, need a `command`"


def port_of(url: str) -> int:
    parts = urlsplit(url)
    return parts.port or (443 if parts.scheme in ("wss", "https") else 80)


class TransportSettings(AgentSettings):
    """An agent of your own, called over the transport that it uses in production."""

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
    shares_event_loop: ClassVar[bool] = True

    extra: ClassVar[tuple[str, str] | None] = None
    """The extra that installs the transport's library, and that library's module."""

    @abstractmethod
    def transport(self, line: TransportLine) -> Transport:
        """The transport for one call."""

    @property
    def tcp_url(self) -> str | None:
        """The TCP address at which a call begins, if there is one. It is tried before a run."""
        return None

    @property
    def connects_to_us(self) -> bool:
        """Whether the agent opens the connection, so that it is waited for."""
        return False

    @property
    def fixed_port(self) -> int | None:
        """The port on which the agent listens, unless one is chosen for each call."""
        return port_of(self.tcp_url) if self.tcp_url and PORT not in self.tcp_url else None

    @property
    def ports(self) -> list[int]:
        return [*filter(None, [self.gateway.port, self.fixed_port if self.command else None])]

    @property
    def gives_text(self) -> bool:
        return False

    @property
    def shows_tool_calls(self) -> bool:
        return self.tools != "own"

    @property
    def patience_s(self) -> float:
        starts_up = self.command or self.connects_to_us
        return self.ready_within_s or (60 if starts_up else 15 if self.health_url else 2)

    @property
    def variables(self) -> list[str]:
        """The environment variables that must be set."""
        return [*self.headers_env.values(), *filter(None, [self.gateway.secret_env])]

    def fingerprint(self) -> str:
        return script_fingerprint(self.command, self.cwd) if self.command else ""

    def tool_source(self) -> ToolSource | None:
        if self.tools != "gateway":
            return self.tools
        return "world" if "tools" in self.model_fields_set else None

    def preflight(self) -> None:
        from vamos.agents.transports.preflight import preflight

        preflight(self)

    async def why_unreachable(self) -> str | None:
        """Why no call could reach a running agent; None if one may."""
        from vamos.agents.transports.network import why_unreachable_directly

        return await why_unreachable_directly(self.tcp_url) if self.tcp_url else None

    def build(self, context: AgentContext) -> "Agent":
        from vamos.agents.transports.agent import TransportAgent

        return TransportAgent(self, context.folder)

    def check_addresses(self) -> None:
        """Raises ValueError if an address makes no sense with the other settings."""
        if not self.command and (PORT in f"{self.tcp_url} {self.health_url}" or self.env):
            raise ValueError(NEED_A_COMMAND)

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        self.check_addresses()
        if self.ports:
            if (self.concurrency or 1) > 1:
                raise ValueError("calls that share a fixed port need a `concurrency` of 1")
            object.__setattr__(self, "concurrency", 1)
        return self
