"""Looks at a SIP address without placing a call, for causes that baresip would not name."""

import asyncio
import socket
import ssl
from contextlib import suppress
from functools import cache
from pathlib import Path

import certifi

from vamos.agents.transports.network import cause_of
from vamos.agents.transports.sip.uri import SipUri
from vamos.errors import CannotRun

_REFUSAL_WITHIN_S = 0.1


def trusted_file(ca_file: Path | None) -> str:
    return str(ca_file or certifi.where())


async def local_address(uri: SipUri) -> str | None:
    """The address from which this machine reaches `uri`, or None if its host is unknown."""
    with suppress(OSError, UnicodeError), await _udp_socket(uri) as towards:
        return str(towards.getsockname()[0])
    return None


async def why_unreachable(uri: SipUri, ca_file: Path | None) -> str | None:
    """Why no INVITE could arrive; None if one may."""
    try:
        await (_probe_udp(uri) if uri.transport == "udp" else _probe_tcp(uri, ca_file))
    except ssl.SSLCertVerificationError as error:
        cause = f"the certificate of {uri} was refused: {error.verify_message}"
        raise CannotRun(f"{cause.rstrip('.')}; a private CA needs `ca_file`") from None
    except ssl.SSLError as error:
        return f"no secure connection to {uri}: {error.reason}"
    except (OSError, UnicodeError) as error:
        if uri.given_port or uri.is_numeric:  # Otherwise an SRV record may lead elsewhere.
            return f"nothing is listening at {uri}: {cause_of(error)}"
    return None


async def _probe_udp(uri: SipUri) -> None:
    """Sends the keep-alive of RFC 5626, which a closed port refuses."""
    with await _udp_socket(uri) as probe, suppress(TimeoutError):
        probe.send(b"\r\n\r\n")
        await asyncio.wait_for(asyncio.get_running_loop().sock_recv(probe, 4), _REFUSAL_WITHIN_S)


async def _probe_tcp(uri: SipUri, ca_file: Path | None) -> None:
    tls = _tls(trusted_file(ca_file)) if uri.transport == "tls" else None
    _, writer = await asyncio.wait_for(asyncio.open_connection(uri.hostname, uri.port, ssl=tls), 5)
    writer.transport.abort()


async def _udp_socket(uri: SipUri) -> socket.socket:
    loop = asyncio.get_running_loop()
    found = await loop.getaddrinfo(uri.hostname, uri.port, type=socket.SOCK_DGRAM)
    family, kind, _, _, address = min(found, key=lambda each: each[0])  # IPv4 first
    udp = socket.socket(family, kind)
    try:
        udp.setblocking(False)
        udp.connect(address)
    except OSError:
        udp.close()
        raise
    return udp


@cache
def _tls(ca_file: str) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError:
        raise CannotRun(f"{ca_file} holds no certificate in PEM format") from None
