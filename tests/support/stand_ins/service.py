"""What the stand-ins share: a scripted model behind a key, which finds turns in what it hears."""

import asyncio
import base64
import itertools
import json
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from typing import Annotated, get_args, get_origin

from pydantic import BaseModel, ValidationError
from websockets.asyncio.server import serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Response

from tests.support.calls import loud, tone
from tests.support.wires import in_background
from vamos.audio.codecs import decode_pcm16, encode_pcm16

KEY, MODEL = "sk-stand-in-0123456789", "stand-in-model"
CHUNK_S = 0.1


@dataclass(frozen=True)
class Reply:
    """One response. The model gives the next whenever it is its turn."""

    text: str = ""
    seconds: float = 1
    calls: tuple = ()
    """(name, arguments), made after the speech."""
    heard: str = ""
    """The transcript of the caller's turn that this answers."""
    linger_s: float = 0
    """Between writing its calls and finishing, in which it can still be cancelled."""
    error: dict | None = None

    def chunks(self):
        """The words that go with each piece of audio."""
        words, count = self.text.split(), round(self.seconds / CHUNK_S) if self.text else 0
        for n in range(count):
            yield "".join(
                f" {word}" for i, word in enumerate(words) if i * count // len(words) == n
            )


class Rejected(Exception):
    """The client did something that the real service answers with an error."""

    def __init__(self, code, message):
        super().__init__(f"{code}: {message}")
        self.code, self.message = code, message


class Service:
    """A subclass has `converse(socket)`, `caller_began()` and `caller_stopped()`."""

    path: str
    silence_s = 0.6

    def __init__(self, *script, refusals=()):
        """`refusals` are the (status, error, headers) that the first connections get."""
        self.script, self.refusals = list(script), list(refusals)
        self.received, self.rejected, self.crashes = [], [], []
        self.connections, self.heard_s, self.loud_s = 0, 0.0, 0.0
        self.socket = self.caller_speaking = self._quiet_s = None
        self._ids, self._tasks = itertools.count(1), set()

    @contextmanager
    def listening(self):
        """Gives its loopback address."""

        def open_server():
            admit = lambda _, request: self.admit(request.path, request.headers)  # noqa: E731
            return serve(self.handle, "127.0.0.1", 0, process_request=admit, close_timeout=1)

        with in_background(open_server) as server:
            yield f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"

    def admit(self, path, headers):
        """The HTTP response that refuses a connection, or None."""
        self.connections += 1
        self.request = path, headers
        refusal = self.refusals.pop(0) if self.refusals else None
        if path.partition("?")[0] != self.path:
            refusal = 404, {"message": "Invalid URL"}, {}
        elif not refusal:
            refusal = self.unauthorised(headers)
        if refusal:
            status, error, extra = refusal
            body = json.dumps({"error": error}).encode()
            return Response(
                status, "No", Headers({"Content-Length": str(len(body)), **extra}), body
            )
        return None

    def unauthorised(self, headers):
        if (given := headers.get("Authorization")) != f"Bearer {KEY}":
            return 401, {"message": f"Incorrect API key provided: {given}"}, {}
        return None

    async def handle(self, socket):
        self.socket = socket
        try:
            await self._guarded(self.converse(socket))
        finally:
            if self.socket is socket:
                self.stop_work()

    def spawn(self, work):
        task = asyncio.create_task(self._guarded(work))
        self._tasks.add(task)
        task.add_done_callback(lambda _: (self._tasks.discard(task), work.close()))
        return task

    def stop_work(self):
        for task in self._tasks - {asyncio.current_task()}:
            task.cancel()

    async def hear(self, payload, rate):
        data = base64.b64decode(payload, validate=True)
        if not data or len(data) % 2:
            raise Rejected("invalid_value", "the audio is not 16-bit PCM")
        seconds = len(data) / 2 / rate
        self.heard_s += seconds
        if any(data) and loud(decode_pcm16(data)):
            self._quiet_s, self.loud_s = 0, self.loud_s + seconds
            if not self.caller_speaking:
                self.caller_speaking = True
                await self.caller_began()
        elif self.caller_speaking:
            self._quiet_s += seconds
            if self._quiet_s >= self.silence_s:
                self.caller_speaking = False
                await self.caller_stopped()

    def next_reply(self):
        return self.script.pop(0) if self.script else Reply()

    def new_id(self, kind):
        return f"{kind}_{next(self._ids)}"

    def sent(self, kind):
        """The client's messages of one kind."""
        return [m for m in self.received if kind in m or m.get("type") == kind]

    def check(self):
        """Nothing was rejected, and all that the stand-in sent was valid too."""
        if self.crashes:
            raise self.crashes[0]
        assert self.rejected == []

    async def _guarded(self, work):
        try:
            with suppress(ConnectionClosed):
                await work
        except Exception as error:
            self.crashes.append(error)


@cache
def sound(rate, seconds=CHUNK_S, gain=1):
    return base64.b64encode(encode_pcm16(gain * tone(seconds, rate, hz=200))).decode()


def conform(union, event):
    """Holds `event` to the member of one of the `openai` package's unions that it claims to be."""
    model = _by_type(union).get(event.get("type"))
    if model is None:
        raise Rejected("invalid_value", f"no such event: {event.get('type')}")
    try:
        _no_extras(model.model_validate(event, strict=True))
    except ValidationError as error:
        raise Rejected("invalid_value", str(error)) from None


def check_function(tool):
    parameters = tool["parameters"]
    if parameters.get("type") != "object" or "properties" not in parameters:
        raise Rejected("invalid_function_parameters", f"{tool['name']}: object lacks properties")


_UNIONS = {}


def _by_type(union):
    if id(union) not in _UNIONS:
        members = get_args(get_args(union)[0] if get_origin(union) is Annotated else union)
        _UNIONS[id(union)] = {get_args(m.model_fields["type"].annotation)[0]: m for m in members}
    return _UNIONS[id(union)]


def _no_extras(value):
    """The SDK's models let unknown keys through; the service does not."""
    if isinstance(value, BaseModel):
        if value.model_extra:
            raise Rejected("unknown_parameter", f"{type(value).__name__}: {[*value.model_extra]}")
        value = list(vars(value).values())
    for each in value if isinstance(value, list) else ():
        _no_extras(each)
