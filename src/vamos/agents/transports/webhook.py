"""Twilio's request for TwiML, and the signature on its requests."""

import asyncio
import hmac
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import urlsplit
from xml.etree import ElementTree

import httpx

from vamos.agents.transports import network
from vamos.agents.transports.network import is_loopback, shown
from vamos.agents.transports.protocol import Handshake, Misconfigured, NotListening, to_base64
from vamos.agents.transports.twilio import TwilioSettings
from vamos.errors import AgentFault
from vamos.models.keys import key_in

_LARGEST_TWIML = 64 << 10


@dataclass(frozen=True)
class Stream:
    url: str
    """The address to dial."""
    named_url: str
    """The address as the TwiML names it, which is what Twilio signs."""
    parameters: dict[str, str]
    had_query: bool


def public(settings: TwilioSettings, url: str) -> str:
    """The address as Twilio would know it, from the far side of the agent's proxy or tunnel."""
    if not settings.public_url:
        return url
    own, outside = urlsplit(url), urlsplit(settings.public_url)
    scheme = "wss" if own.scheme.startswith("ws") else outside.scheme
    return own._replace(scheme=scheme, netloc=outside.netloc).geturl()


def signed(settings: TwilioSettings, url: str, form: Mapping[str, str]) -> dict[str, str]:
    """The signature header, where the config names an auth token."""
    if not settings.auth_token_env:
        return {}
    text = url + "".join(name + form[name] for name in sorted(form))
    secret, key_id = key_in(settings.auth_token_env).encode(), settings.shared_key_id
    digest = hmac.digest(secret, text.encode(), "sha256" if key_id else "sha1")
    headers = {"X-Twilio-Signature": to_base64(digest)}
    if key_id:
        headers["X-Twilio-Webhooks-Signature-Settings"] = f"key={key_id},algorithm=HMAC_SHA256"
    return headers


async def ask_webhook(settings: TwilioSettings, handshake: Handshake, call_sid: str) -> Stream:
    webhook = handshake.fill(settings.tcp_url)
    form = {
        "AccountSid": settings.account_sid,
        "ApiVersion": "2010-04-01",
        "CallSid": call_sid,
        "CallStatus": "ringing",
        "Direction": "inbound",
        **dict.fromkeys(("From", "Caller"), settings.from_number),
        **dict.fromkeys(("To", "Called"), settings.to_number),
    }
    headers = {**handshake.headers, **signed(settings, public(settings, webhook), form)}
    twiml = await _post(webhook, form, headers, settings.connect_within_s)
    try:
        stream = ElementTree.fromstring(twiml.strip()).find("Connect/Stream")
    except (ElementTree.ParseError, ValueError, LookupError):
        stream = None
    if stream is None:
        raise Misconfigured(f"{shown(webhook)} gave no TwiML with <Connect><Stream>")
    parameters = {p.get("name", ""): p.get("value", "") for p in stream.findall("Parameter")}
    chosen = handshake.fill(settings.url) if settings.url else None
    named, _, query = stream.get("url", "").partition("?")
    try:
        outside = settings.public_url and urlsplit(settings.public_url).netloc
        if not chosen and urlsplit(named).netloc == outside:
            hook = urlsplit(webhook)
            chosen = f"{hook.scheme.replace('http', 'ws')}://{hook.netloc}"
        return Stream(_stream_url(named, webhook, chosen), named, parameters, bool(query))
    except ValueError:
        raise Misconfigured(f"{shown(webhook)} named a stream with no valid address") from None


async def _post(
    url: str, form: Mapping[str, str], headers: Mapping[str, str], within_s: float
) -> bytes:
    body = b""
    try:
        async with (
            asyncio.timeout(within_s),
            network.http_client(url, within_s) as client,
            client.stream("POST", url, data=form, headers=headers) as response,
        ):
            if not response.is_success:
                raise network.refused(url, response.status_code)
            async for chunk in response.aiter_bytes():
                if len(body := body + chunk) > _LARGEST_TWIML:
                    raise AgentFault(f"{shown(url)} gave over 64 kB of TwiML")
    except (TimeoutError, httpx.TimeoutException):
        raise AgentFault(f"{shown(url)} did not answer within {within_s:g} s") from None
    except httpx.HTTPError as error:
        raise NotListening(f"nothing answers at {shown(url)} ({type(error).__name__})") from None
    return body


def _stream_url(named: str, webhook: str, chosen: str | None) -> str:
    """The TwiML may choose the path, but never a host that the config does not name."""
    stream, hook = urlsplit(named), urlsplit(webhook)
    if chosen:
        own = urlsplit(chosen)
        return (
            chosen if own.path else stream._replace(scheme=own.scheme, netloc=own.netloc).geturl()
        )
    if stream.scheme not in ("ws", "wss") or stream.port == 0:
        raise ValueError(named)
    if stream.hostname != hook.hostname and not (is_loopback(named) and is_loopback(webhook)):
        raise Misconfigured(
            f"the TwiML names {stream.hostname}, a host that the config does not;"
            " give the stream's address as `url`"
        )
    # Servers write wss:// for Twilio's sake, and leave the encryption to a proxy in front.
    plain = hook.scheme == "http" and stream.netloc == hook.netloc
    return stream._replace(scheme="ws").geturl() if plain else named
