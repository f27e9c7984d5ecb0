"""The settings of an agent that is reached by WebRTC."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, IPvAnyAddress

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import Transport
from vamos.agents.transports.settings import TransportSettings
from vamos.spec.base import Json, Spec
from vamos.spec.models import VariableName
from vamos.spec.transports import PORT, HttpUrl


class IceServer(Spec):
    """A STUN or TURN server."""

    url: Annotated[
        str, Field(pattern=r"^(stun:[\w.-]+(:\d+)?|turns?:[\w.-]+(:\d+)?(\?transport=(udp|tcp))?)$")
    ]
    username: str | None = None
    credential_env: VariableName | None = None
    """The variable that holds a TURN server's password."""


class WebRtcSettings(TransportSettings):
    """A WebRTC call to a Pipecat bot, with its words and tool calls from RTVI."""

    type: Literal["webrtc"]
    url: HttpUrl | None = None
    """Where the offer is posted. With `command` it may hold `{port}`, or be left out."""
    request_data: dict[str, Json] = {}
    """Given to the bot as `runner_args.body`, beside the gateway's addresses."""
    ice_servers: list[IceServer] = []
    """No STUN or TURN server is used unless it is named here."""
    local_address: IPvAnyAddress | None = None
    """The one address of this machine to use for audio; by default, all of them."""

    extra: ClassVar[tuple[str, str]] = ("webrtc", "aiortc")

    def transport(self, line: TransportLine) -> Transport:
        from vamos.agents.transports.webrtc.transport import WebRtc

        return WebRtc(self, line)

    @property
    def tcp_url(self) -> str:
        return self.url or f"http://127.0.0.1:{PORT}/api/offer"

    @property
    def variables(self) -> list[str]:
        return [*super().variables, *filter(None, (s.credential_env for s in self.ice_servers))]

    def check_addresses(self) -> None:
        if not (self.command or self.url):
            raise ValueError("give the agent's `url`, or a `command` that starts it")
        super().check_addresses()
