"""A LiveKit agent in console mode: it connects to the harness, and needs no LiveKit server.

Each message is a four-byte length and an `AgentSessionMessage` of `livekit-protocol`.
"""

import asyncio
from ast import literal_eval
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from vamos.agents.transports.line import TransportLine
from vamos.agents.transports.protocol import (
    ConnectionLost,
    Format,
    Handshake,
    NotListening,
    Transport,
)
from vamos.agents.transports.settings import TransportSettings
from vamos.errors import AgentFault
from vamos.record.events import NO_YIELDING
from vamos.spec.json_text import data_in
from vamos.spec.transports import PORT

if TYPE_CHECKING:
    from livekit.protocol.agent_pb.agent_session import AgentSessionEvent, AgentSessionMessage

_LARGEST_MESSAGE = _MOST_UNREAD = 8 << 20
_USUAL_COMMAND = f"python -m livekit.agents console agent.py --connect-addr 127.0.0.1:{PORT}"


class LiveKitSettings(TransportSettings):
    """An unchanged LiveKit agent file, run in console mode, with its transcripts and tool calls."""

    type: Literal["livekit"]
    resume_false_interruption: bool = True
    """As in the agent's session. While it is on, interruption figures cannot be measured."""

    extra: ClassVar[tuple[str, str]] = ("livekit", "livekit.protocol")

    def transport(self, line: TransportLine) -> "LiveKitConsole":
        return LiveKitConsole(self, line)

    @property
    def connects_to_us(self) -> bool:
        return True

    def check_addresses(self) -> None:
        if not self.command or "port" not in self.command.lower() + str(self.env):
            raise ValueError(f"give a `command` that connects to {PORT}, such as: {_USUAL_COMMAND}")
        super().check_addresses()


class LiveKitConsole(Transport):
    format = Format("pcm16", 48_000)

    def __init__(self, settings: LiveKitSettings, line: TransportLine) -> None:
        from livekit.protocol.agent_pb.agent_session import AgentSessionMessage

        self._settings, self._line, self._message = settings, line, AgentSessionMessage
        self._arrived = asyncio.Event()
        self._clears = 0

    @asynccontextmanager
    async def listening(self, handshake: Handshake) -> AsyncIterator[None]:
        server = await asyncio.start_server(self._on_connection, "127.0.0.1", handshake.port)
        try:
            yield
        finally:
            server.close()

    async def connect(self, handshake: Handshake) -> None:
        try:
            await asyncio.wait_for(self._arrived.wait(), 0.5)
        except TimeoutError:
            raise NotListening("it had not started a session on `--connect-addr`") from None
        if self._settings.resume_false_interruption:
            cause = "LiveKit's console does not say when the agent pauses for an interruption"
            self._line.note(NO_YIELDING, f"{cause}, so yielding and selectivity are not measured.")

    def send_audio(self, data: bytes) -> None:
        frame = {"data": data, "sample_rate": self.format.rate, "num_channels": 1}
        self._send(audio_input=frame | {"samples_per_channel": len(data) // 2})

    async def receive(self) -> None:
        from google.protobuf.message import DecodeError

        try:
            while True:
                size = int.from_bytes(await self._reader.readexactly(4))
                if size > _LARGEST_MESSAGE:
                    raise DecodeError
                data = await self._reader.readexactly(size)
                await self._on_message(self._message.FromString(data))
                await asyncio.sleep(0)  # A whole utterance comes at once, and must not hold us up.
        except DecodeError:
            raise AgentFault("sent a message that is not of LiveKit's console protocol") from None
        except (asyncio.IncompleteReadError, ConnectionError) as error:
            if getattr(error, "partial", b""):
                raise ConnectionLost from None

    async def close(self) -> None:
        self._writer.transport.abort()

    def _on_connection(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        if self._arrived.is_set():
            return writer.close()
        self._reader, self._writer = reader, writer
        return self._arrived.set()

    def _send(self, **fields: Any) -> None:
        if self._writer.is_closing():
            return
        data = self._message(**fields).SerializeToString()
        self._writer.write(len(data).to_bytes(4) + data)
        if self._writer.transport.get_write_buffer_size() > _MOST_UNREAD:
            raise AgentFault("stopped reading from the line")

    async def _on_message(self, message: "AgentSessionMessage") -> None:
        if message.HasField("audio_output"):
            await self._line.play(message.audio_output.data, self.format)
        elif message.HasField("audio_playback_flush"):
            self._line.mark(str(self._clears), self._on_played)
        elif message.HasField("audio_playback_clear"):
            self._clears += 1
            self._line.clear()
        elif message.HasField("event"):
            self._on_event(message.event)

    def _on_played(self, clears: str) -> None:
        if int(clears) == self._clears:  # or the agent would take cleared speech as heard
            self._send(audio_playback_finished={})

    def _on_event(self, event: "AgentSessionEvent") -> None:
        from livekit.protocol.agent_pb.agent_session import ASSISTANT

        if event.user_input_transcribed.is_final:
            self._line.heard(event.user_input_transcribed.transcript)
        if (item := event.conversation_item_added.item.message).role == ASSISTANT:
            self._line.said(" ".join(part.text for part in item.content))
        if event.HasField("error"):
            self._line.note("agent_error", event.error.message[:300])
        tools = event.function_tools_executed
        outputs = {output.call_id: output for output in tools.function_call_outputs}
        for use in tools.function_calls:
            arguments, output = data_in(use.arguments or "{}"), outputs.get(use.call_id)
            result = output and (
                {"error": output.output} if output.is_error else _data(output.output)
            )
            given = arguments if isinstance(arguments, dict) else {"unparsed": use.arguments}
            self._line.tool_called(use.name, given, result)


def _data(output: str) -> Any:
    """LiveKit reports what a tool returned as `str(value)`, which for a dict is not JSON."""
    with suppress(ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        if isinstance(value := literal_eval(output), dict | list):
            return value
    return data_in(output)
