"""The settings of an agent that is reached by SIP."""

from typing import Annotated, ClassVar, Literal

from pydantic import Field, PositiveFloat, PositiveInt

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import Transport
from vamos.agents.transports.settings import NEED_A_COMMAND, TransportSettings
from vamos.agents.transports.sip.uri import SipUri, UriText
from vamos.spec.base import FilePath
from vamos.spec.models import VariableName
from vamos.spec.transports import PORT

UserName = Annotated[str, Field(pattern=r"^[\w.+~!*'()%-]+$", coerce_numbers_to_str=True)]


class SipSettings(TransportSettings):
    """A SIP call over UDP, TCP or TLS, placed to the agent or answered from it."""

    type: Literal["sip"]
    uri: UriText | None = None
    """The agent, such as `sip:agent@pbx.example.com;transport=tls`."""
    answer_at: UriText | None = None
    """In place of `uri`, for an agent that places the call: the local address that it dials."""
    proxy: UriText | None = None
    """An outbound proxy."""
    from_user: UserName = "vamos"
    """The caller ID."""
    username: UserName | None = None
    """For digest authentication; by default `from_user`."""
    password_env: VariableName | None = None
    """The variable that holds the password for digest authentication."""
    ca_file: FilePath | None = None
    """The certificates to trust over TLS, in place of the public ones."""
    codecs: list[Literal["pcmu", "pcma"]] = Field(default=["pcmu", "pcma"], min_length=1)
    """In order of preference."""
    connect_within_s: PositiveFloat = Field(default=30, le=160)
    """How long the call may ring."""
    rtp_timeout_s: PositiveInt = 15
    """An agent that sends no RTP for this long has vanished."""

    extra: ClassVar[tuple[str, str]] = ("sip", "baresip")

    def transport(self, line: TransportLine) -> Transport:
        from vamos.agents.transports.sip.transport import Sip

        return Sip(self, line)

    @property
    def first_address(self) -> str:
        """Where the INVITE goes first, whichever side sends it."""
        return self.answer_at or self.proxy or self.uri or ""

    @property
    def connects_to_us(self) -> bool:
        return self.answer_at is not None

    @property
    def fixed_port(self) -> int | None:
        own = self.answer_at or (None if self.proxy else self.uri)
        return SipUri.parse(own).port if own and PORT not in own else None

    @property
    def ports(self) -> list[int]:
        answering = [self.fixed_port] if self.answer_at and self.fixed_port else []
        return sorted({*super().ports, *answering})

    @property
    def variables(self) -> list[str]:
        return [*super().variables, *filter(None, [self.password_env])]

    async def why_unreachable(self) -> str | None:
        from vamos.agents.transports.sip.probe import why_unreachable

        if self.answer_at:
            return None
        return await why_unreachable(SipUri.parse(self.first_address), self.ca_file)

    def check_addresses(self) -> None:
        if bool(self.uri) == bool(self.answer_at):
            raise ValueError("give either the agent's `uri`, or `answer_at` if it places the call")
        if not self.command and PORT in f"{self.uri} {self.answer_at} {self.proxy}":
            raise ValueError(NEED_A_COMMAND)
        if self.username and not self.password_env:
            raise ValueError("`username` needs `password_env`")
        if self.answer_at:
            if self.proxy or self.password_env or self.headers_env:
                raise ValueError("`proxy`, `password_env` and `headers_env` need a `uri` to call")
            SipUri.parse(self.answer_at).check_answerable()
        super().check_addresses()
