"""SIP URIs, as a config gives them."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Annotated, Self

from pydantic import AfterValidator

from vamos.spec.transports import PORT

_URI = re.compile(
    r"(?P<scheme>sips?):((?P<user>[\w.+~!*'()%&=$,;/-]+)(?P<password>:[^@]*)?@)?"
    r"(?P<host>[\w.-]+|\[[\da-f:.]+\])(:(?P<port>\d{1,5}))?(?P<parameters>(;[\w.+~%=:-]+)*)",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class SipUri:
    user: str | None
    host: str
    """An IPv6 address keeps its brackets."""
    given_port: int | None
    transport: str
    parameters: tuple[str, ...]
    """All but `transport`."""

    @classmethod
    def parse(cls, text: str) -> Self:
        parts = _URI.fullmatch(text.replace(PORT, "1"))
        if not parts or not 0 < int(parts["port"] or 1) < 65536:
            raise ValueError("expected a SIP URI, such as sip:agent@example.com:5060;transport=tcp")
        if parts["password"]:
            raise ValueError("a URI is stored with the run; give the password through password_env")
        transport, others = "udp", []
        for parameter in parts["parameters"].split(";")[1:]:
            if parameter.lower().startswith("transport="):
                transport = parameter.lower().removeprefix("transport=")
            else:
                others.append(parameter)
        if transport not in ("udp", "tcp", "tls"):
            raise ValueError(f"the transport is '{transport}'; expected udp, tcp or tls")
        if parts["scheme"].lower() == "sips":
            transport = "tls"
        port = int(parts["port"]) if parts["port"] else None
        return cls(parts["user"], parts["host"], port, transport, tuple(others))

    @property
    def hostname(self) -> str:
        return self.host.strip("[]")

    @property
    def port(self) -> int:
        return self.given_port or (5061 if self.transport == "tls" else 5060)

    @property
    def authority(self) -> str:
        """Without a port, DNS may name one."""
        return f"{self.host}:{self.given_port}" if self.given_port else self.host

    @property
    def is_numeric(self) -> bool:
        try:
            ip_address(self.hostname)
        except ValueError:
            return False
        return True

    def check_answerable(self) -> None:
        if not self.user or not self.is_numeric or ip_address(self.hostname).is_unspecified:
            raise ValueError(
                "`answer_at` needs a user and one IP address of this machine,"
                " such as sip:customer@127.0.0.1:5070"
            )
        if self.transport == "tls":
            raise ValueError("calls are answered over UDP or TCP; put a proxy in front for TLS")

    def __str__(self) -> str:
        address = f"{self.user}@{self.authority}" if self.user else self.authority
        return ";".join([f"sip:{address}", *self.parameters, f"transport={self.transport}"])


def _checked(text: str) -> str:
    SipUri.parse(text)
    return text


UriText = Annotated[str, AfterValidator(_checked)]
